"""A second verifier of Fairroll records, which follows proto/ and shares no code with the first.

This module reads the record of proto/files.md and proto/version-2.md. Start at `verify`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from crypto import digest
from encoding import Invalid, Reader, decode, le, require
from entries import Cause, Entry, Left, read_cause, read_entry
from log import Log
from position import Reason, Throw
from statements import Promise, Statement, read_statement
from terms import read_terms

MAGIC = b"FAIRROLL"


@dataclass(frozen=True)
class Rewind:
    pass


@dataclass(frozen=True)
class Promised:
    statement: Statement
    causes: tuple[Cause, ...]


@dataclass(frozen=True)
class Notice:
    statement: Statement


@dataclass(frozen=True)
class Undo:
    pass


Item = Entry | Rewind | Promised | Notice | Undo


@dataclass(frozen=True)
class Verdict:
    status: str
    id: str
    head: str
    order: list[int]
    # The players' names, by seat.
    names: list[str]
    # Each roll from 1.
    rolls: list[Throw]
    # For each member that no longer deals, why. The result is only a claim against them.
    dropped: dict[int, Reason]
    winner: int | None
    # The winner and its partner.
    winners: list[int]


def head_check(offset: int, length: int) -> bytes:
    return digest("fairroll frame", le(8, offset), le(4, length))[:4]


def checksum(payload: bytes) -> bytes:
    return digest("fairroll sum", payload)[:4]


def version_of(file: bytes) -> int:
    require(file[:10] in (MAGIC + le(2, 1), MAGIC + le(2, 2)), "the magic or the version is wrong")
    return file[8]


def payloads(file: bytes) -> Iterator[bytes]:
    """The payload of each frame, up to where the file ends or is cut short."""
    at = len(MAGIC) + 2
    while len(file) - at >= 8:
        length = int.from_bytes(file[at : at + 4], "little")
        require(file[at + 4 : at + 8] == head_check(at, length), "a frame's head is damaged")
        end = at + 8 + length
        if end + 4 > len(file):
            return
        require(file[end : end + 4] == checksum(file[at + 8 : end]), "a frame is damaged")
        yield file[at + 8 : end]
        at = end + 4


def framed(contents: Iterable[bytes], version: int) -> bytes:
    """The record that has these payloads."""
    file = bytearray(MAGIC + le(2, version))
    for payload in contents:
        file += le(4, len(payload)) + head_check(len(file), len(payload))
        file += payload + checksum(payload)
    return bytes(file)


def read_item(r: Reader) -> Item:
    match r.variant(5):
        case 0:
            return read_entry(r)
        case 1:
            return Rewind()
        case 2:
            return Promised(read_statement(r), r.many(read_cause))
        case 3:
            return Notice(read_statement(r))
        case _:
            return Undo()


def take(log: Log, item: Item) -> None:
    match item:
        case Entry():
            log.append(item)
        case Rewind():
            log.rewind()
        case Promised(Statement(claim=Promise(dropped, latest)) as statement, causes):
            log.terms.check(statement)
            require(latest == log.position.latest, "a promise is not from the latest checkpoint")
            log.check_causes(causes, latest.dropped, dropped)
        case Notice(statement):
            log.effect(Left(statement))
        case Undo():
            log.undo()
        case _:
            raise Invalid("an item holds the wrong kind of statement")


def verify(file: bytes) -> Verdict:
    """Raises `Invalid` unless the record is valid."""
    require(len(file) <= 64 << 20, "the file is too large")
    version, frames = version_of(file), payloads(file)
    log = Log(decode(next(frames, b""), read_terms))
    require(log.terms.version == version, "the header and the terms differ in version")
    for payload in frames:
        for item in decode(payload, lambda r: r.many(read_item)):
            take(log, item)

    end = log.position
    finished = end.finished
    return Verdict(
        status="finished" if finished else "unfinished",
        id=log.terms.table.hex(),
        head=end.head.hex(),
        order=list(end.order),
        names=[log.terms.names[player] for player in end.order],
        rolls=[p.throw for p in log.rounds if p.throw],
        dropped={it: end.reasons[it] for it in log.terms.members if it not in end.dealers},
        winner=end.game.places[0] if finished and end.game.over and end.game.places else None,
        winners=end.game.winners() if finished else [],
    )

"""A second verifier of Fairroll records, which follows proto/ and shares no code with the first.

This module reads the record of proto/files.md. Start at `verify`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from crypto import digest
from encoding import Invalid, Reader, decode, le, require
from entries import Cause, Entry, read_cause, read_entry
from log import Log
from statements import Leave, Promise, Statement, read_statement
from terms import read_terms

HEADER = b"FAIRROLL" + le(2, 1)


@dataclass(frozen=True)
class Rewind:
    pass


@dataclass(frozen=True)
class Promised:
    statement: Statement
    causes: tuple[Cause, ...]


@dataclass(frozen=True)
class Leaving:
    statement: Statement


Item = Entry | Rewind | Promised | Leaving


@dataclass(frozen=True)
class Verdict:
    status: str
    id: str
    head: str
    order: list[int]
    # The players' names, by seat.
    names: list[str]
    # The seat and the dice of each roll from 1.
    rolls: list[tuple[int, list[int]]]
    dropped: list[int]
    winner: int | None
    # The winner and its partner.
    winners: list[int]


def head_check(offset: int, length: int) -> bytes:
    return digest("fairroll frame", le(8, offset), le(4, length))[:4]


def checksum(payload: bytes) -> bytes:
    return digest("fairroll sum", payload)[:4]


def payloads(file: bytes, header: bytes = HEADER) -> Iterator[bytes]:
    """The payload of each frame, up to where the file ends or is cut short."""
    require(file.startswith(header), "the magic or the version is wrong")
    at = len(header)
    while len(file) - at >= 8:
        length = int.from_bytes(file[at : at + 4], "little")
        require(file[at + 4 : at + 8] == head_check(at, length), "a frame's head is damaged")
        end = at + 8 + length
        if end + 4 > len(file):
            return
        require(file[end : end + 4] == checksum(file[at + 8 : end]), "a frame is damaged")
        yield file[at + 8 : end]
        at = end + 4


def framed(contents: Iterable[bytes]) -> bytes:
    """The record that has these payloads."""
    file = bytearray(HEADER)
    for payload in contents:
        file += le(4, len(payload)) + head_check(len(file), len(payload))
        file += payload + checksum(payload)
    return bytes(file)


def read_item(r: Reader) -> Item:
    match r.variant(4):
        case 0:
            return read_entry(r)
        case 1:
            return Rewind()
        case 2:
            return Promised(read_statement(r), r.many(read_cause))
        case _:
            return Leaving(read_statement(r))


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
        case Leaving(Statement(claim=Leave()) as statement):
            log.terms.check(statement)
        case _:
            raise Invalid("an item holds the wrong kind of statement")


def verify(file: bytes) -> Verdict:
    """Raises `Invalid` unless the record is valid."""
    require(len(file) <= 64 << 20, "the file is too large")
    frames = payloads(file)
    log = Log(decode(next(frames, b""), read_terms))
    for payload in frames:
        for item in decode(payload, lambda r: r.many(read_item)):
            take(log, item)

    end = log.position
    finished = end.due() is None
    return Verdict(
        status="finished" if finished else "unfinished",
        id=log.terms.table.hex(),
        head=end.head.hex(),
        order=list(end.order),
        names=[log.terms.names[player] for player in end.order],
        rolls=[(p.throw[0], list(p.throw[1])) for p in log.rounds if p.throw],
        dropped=sorted(end.dropped),
        winner=end.game.places[0] if finished and end.game.over and end.game.places else None,
        winners=end.game.winners() if finished else [],
    )

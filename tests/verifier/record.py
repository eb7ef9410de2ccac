"""A second verifier of Fairroll records, which follows proto/ and shares no code with the first.

This module reads the record of proto/files.md. Start at `verify`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import causes
import older
from attendance import Place, read_attendance
from crypto import digest
from encoding import Invalid, Reader, decode, le, require
from entries import Cause, read_cause, read_entry
from log import Log
from position import Throw
from statements import Back, Goodbye, Promise, PromiseWith, Statement, read_statement
from terms import read_terms

MAGIC = b"FAIRROLL"


@dataclass(frozen=True)
class Verdict:
    status: str
    id: str
    head: str
    order: list[int]
    # The players' names, by seat.
    names: list[str]
    # The dice of each roll from 1, and more about those that are not a side game's origin's.
    dice: list[list[int]]
    throws: list[Throw]
    # The place of each member that does not deal.
    absent: dict[int, Place]
    winner: int | None
    # The winner and its partner.
    winners: list[int]
    counts: bool
    # The id of the game that a side game left.
    origin: str | None
    # Whether a bot made a choice that could only be checked for being legal.
    has_unchecked_bot: bool

    @property
    def rolls(self) -> int:
        return len(self.dice)


def head_check(offset: int, length: int) -> bytes:
    return digest("fairroll frame", le(8, offset), le(4, length))[:4]


def checksum(payload: bytes) -> bytes:
    return digest("fairroll sum", payload)[:4]


def version_of(file: bytes) -> int:
    headers = [MAGIC + le(2, version) for version in (1, 2, 3)]
    require(file[:10] in headers, "the magic or the version is wrong")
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


def take_item(log: Log, r: Reader) -> None:
    """Reads an item, checks it, and applies it to the log."""
    match r.variant(7):
        case 0:
            log.append(read_entry(r))
        case 1:
            log.rewind()
        case 2:
            check_promise(log, read_statement(r), r.many(read_cause))
        case 3:
            check_notice(log, read_statement(r))
        case 4:
            log.undo()
        case 5:
            log.terms.check(read_statement(r))
        case _:
            read_attendance(r)


def check_promise(log: Log, statement: Statement, listed: tuple[Cause, ...]) -> None:
    promise = statement.claim
    if not isinstance(promise, Promise | PromiseWith):
        raise Invalid("this is no promise")
    log.terms.check(statement)
    if log.terms.protocol == 3 or promise.attendance.upgraded:
        for cause in listed:
            causes.effect(log.rounds, cause)
    else:
        at, latest = log.position, promise.latest
        require(latest == at.latest, "a promise is not from the latest checkpoint")
        older.check_causes(log.rounds, at, listed, latest.attendance, promise.attendance)


def check_notice(log: Log, notice: Statement) -> None:
    match notice.claim:
        case Goodbye(stay) | Back(stay) if stay <= log.terms.last_stay(3):
            log.terms.check(notice)
        case _ if log.terms.protocol < 3:
            older.effect_of_notice(log.position, notice)
        case _:
            raise Invalid("this is no goodbye or return that holds")


def verify(file: bytes) -> Verdict:
    """Raises `Invalid` unless the record is valid."""
    require(len(file) <= 64 << 20, "the file is too large")
    version, frames = version_of(file), payloads(file)
    terms = decode(next(frames, b""), read_terms)
    require(terms.protocol == version, "the header and the terms differ in version")
    log = Log(terms)
    for payload in frames:
        decode(payload, lambda r: r.many(lambda r: take_item(log, r)))

    end = log.position
    winners = end.game.winners() if end.finished else []
    throws = [start.throw for start in log.rounds if start.throw]
    absent = [member for member in terms.members if member not in end.dealers]
    return Verdict(
        status="finished" if end.finished else "unfinished",
        id=terms.table.hex(),
        head=end.head.hex(),
        order=list(end.order),
        names=[terms.players[player].name for player in end.order],
        dice=[
            *map(list, terms.origin.rolls if terms.origin else ()),
            *(one.dice for one in throws),
        ],
        throws=throws,
        absent={member: end.attendance.place(member) for member in absent},
        winner=end.game.places[0] if winners else None,
        winners=winners,
        counts=log.counts,
        origin=terms.origin.game.hex() if terms.origin else None,
        has_unchecked_bot=bool(log.unchecked),
    )

"""The shapes of the entries and causes of proto/log.md and proto/older.md."""

from dataclasses import dataclass, field
from enum import IntEnum

from attendance import Attendance, read_attendance
from encoding import Reader
from statements import Mark, Statement, read_mark, read_statement


class Kind(IntEnum):
    START = 0
    ACT = 1
    BOT = 2
    ROLL = 3
    CUT = 4
    END = 5
    MARKED_ACT = 6
    OLDER_CHANGE = 7
    SEAL = 8
    CHANGE = 9


CHOICES = (Kind.ACT, Kind.MARKED_ACT, Kind.BOT)
CHECKPOINTS = (Kind.START, Kind.ROLL, Kind.SEAL, Kind.END)


@dataclass(frozen=True)
class Given:
    member: int
    index: int
    link: bytes


@dataclass
class Step:
    """Only the fields of its kind are set."""

    kind: Kind
    encoded: bytes = b""
    choice: int = 0
    links: tuple[bytes, ...] = ()
    attendance: Attendance = field(default_factory=Attendance)
    given: tuple[Given, ...] = ()
    latest: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Noticed:
    statement: Statement


@dataclass(frozen=True)
class Silence:
    at: Mark
    signatures: tuple[bytes, ...]


@dataclass(frozen=True)
class TwoStories:
    statement: Statement
    other: Statement


@dataclass(frozen=True)
class Illegal:
    from_round: int
    path: tuple[Step, ...]
    statement: Statement


@dataclass(frozen=True)
class Votes:
    statements: tuple[Statement, ...]


Proof = TwoStories | Illegal
Cause = Noticed | Silence | Proof | Votes


@dataclass(frozen=True)
class Entry:
    step: Step
    signatures: tuple[bytes, ...]
    causes: tuple[Cause, ...]


def read_given(r: Reader) -> Given:
    return Given(r.u8(), r.number(32), r.hash())


def read_step(r: Reader) -> Step:
    start = r.at
    step = Step(Kind(r.variant(len(Kind))))
    match step.kind:
        case Kind.ACT | Kind.MARKED_ACT | Kind.BOT:
            step.choice = r.u8()
        case Kind.ROLL:
            step.links = r.many(Reader.hash)
        case Kind.CUT:
            step.attendance, step.latest = read_attendance(r), r.many(read_mark)
        case Kind.OLDER_CHANGE:
            step.attendance, step.links = read_attendance(r), r.many(Reader.hash)
        case Kind.CHANGE:
            step.attendance, step.given = read_attendance(r), r.many(read_given)
    step.encoded = r.data[start : r.at]
    return step


def read_cause(r: Reader) -> Cause:
    match r.variant(5):
        case 0:
            return Noticed(read_statement(r))
        case 1:
            return Silence(read_mark(r), r.many(Reader.signature))
        case 2:
            return TwoStories(read_statement(r), read_statement(r))
        case 3:
            return Illegal(r.number(32), r.many(read_step), read_statement(r))
        case _:
            return Votes(r.many(read_statement))


def read_entry(r: Reader) -> Entry:
    return Entry(read_step(r), r.many(Reader.signature), r.many(read_cause))

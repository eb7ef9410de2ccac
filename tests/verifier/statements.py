"""The statements of proto/log.md and proto/version-2.md."""

from dataclasses import dataclass

from attendance import Attendance, read_attendance
from encoding import Reader, number, require


@dataclass(frozen=True)
class Mark:
    round: int
    dropped: Attendance

    def rank(self) -> tuple[int, int]:
        return self.round, sum(self.dropped.counts)

    def encode(self) -> bytes:
        return number(self.round) + self.dropped.encode()


@dataclass(frozen=True)
class Anchor:
    round: int
    head: bytes

    def encode(self) -> bytes:
        return number(self.round) + self.head


@dataclass(frozen=True)
class Start:
    pass


@dataclass(frozen=True)
class Act:
    """A `MarkedAct` if it is marked."""

    round: int
    head: bytes
    choice: int
    marked: bool = False


@dataclass(frozen=True)
class Link:
    at: Mark
    head: bytes
    link: bytes


@dataclass(frozen=True)
class End:
    at: Mark
    head: bytes


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class Ready:
    at: Mark


@dataclass(frozen=True)
class Promise:
    dropped: Attendance
    latest: Mark


@dataclass(frozen=True)
class Here:
    beat: int


@dataclass(frozen=True)
class Seal:
    at: Mark
    head: bytes


@dataclass(frozen=True)
class LeaveAt:
    at: Anchor


@dataclass(frozen=True)
class PromiseWith(Promise):
    # The encoding of each, since a verifier does not look into them.
    acts: tuple[bytes, ...]


@dataclass(frozen=True)
class Away:
    stay: int
    at: Anchor
    link: bytes


@dataclass(frozen=True)
class Back:
    stay: int


@dataclass(frozen=True)
class Mood:
    beat: int
    stay: int
    resting: int
    nudge: tuple[int, int] | None


# A claim's `round` and `dropped` are encoded as a Mark is, so `at` stands for the two.
Claim = (
    Start | Act | Link | End | Leave | Ready | Promise | Here | Seal | LeaveAt | Away | Back | Mood
)


@dataclass(frozen=True)
class Statement:
    signer: int
    claim: Claim
    signature: bytes


def is_in_version(claim: Claim, version: int) -> bool:
    """Whether the claim can be validly signed at a table of that version."""
    match claim:
        case Act(marked=True) | Seal() | LeaveAt() | PromiseWith() | Away() | Back() | Mood():
            return version == 2
        case Leave():
            return version == 1
        case Promise(dropped, latest):
            return version == 1 and not dropped.is_listed and not latest.dropped.is_listed
        case Link(at) | End(at) | Ready(at):
            return version == 2 or not at.dropped.is_listed
    return True


def encode_claim(claim: Claim) -> bytes:
    match claim:
        case Start():
            return number(0)
        case Act():
            variant = 8 if claim.marked else 1
            return number(variant) + number(claim.round) + claim.head + bytes([claim.choice])
        case Link():
            return number(2) + claim.at.encode() + claim.head + claim.link
        case End():
            return number(3) + claim.at.encode() + claim.head
        case Leave():
            return number(4)
        case Ready():
            return number(5) + claim.at.encode()
        case PromiseWith():
            acts = number(len(claim.acts)) + b"".join(claim.acts)
            return number(11) + claim.dropped.encode() + claim.latest.encode() + acts
        case Promise():
            return number(6) + claim.dropped.encode() + claim.latest.encode()
        case Here():
            return number(7) + number(claim.beat)
        case Seal():
            return number(9) + claim.at.encode() + claim.head
        case LeaveAt():
            return number(10) + claim.at.encode()
        case Away():
            return number(12) + number(claim.stay) + claim.at.encode() + claim.link
        case Back():
            return number(13) + number(claim.stay)
        case Mood():
            nudge = (1, *claim.nudge) if claim.nudge else (0,)
            return b"".join(map(number, (14, claim.beat, claim.stay, claim.resting, *nudge)))


def read_mark(r: Reader) -> Mark:
    return Mark(r.number(32), read_attendance(r))


def read_anchor(r: Reader) -> Anchor:
    return Anchor(r.number(32), r.hash())


def read_acts(r: Reader) -> tuple[bytes, ...]:
    acts = r.many(lambda r: bytes([r.u8(), r.flag()]) + r.signature())
    require(len(acts) <= 2, "a promise has more than two acts")
    return acts


def read_nudge(r: Reader) -> tuple[int, int]:
    return r.number(32), r.number(32)


def read_claim(r: Reader) -> Claim:
    match r.variant(15):
        case 0:
            return Start()
        case 1:
            return Act(r.number(32), r.hash(), r.u8())
        case 2:
            return Link(read_mark(r), r.hash(), r.hash())
        case 3:
            return End(read_mark(r), r.hash())
        case 4:
            return Leave()
        case 5:
            return Ready(read_mark(r))
        case 6:
            return Promise(read_attendance(r), read_mark(r))
        case 7:
            return Here(r.number(64))
        case 8:
            return Act(r.number(32), r.hash(), r.u8(), marked=True)
        case 9:
            return Seal(read_mark(r), r.hash())
        case 10:
            return LeaveAt(read_anchor(r))
        case 11:
            return PromiseWith(read_attendance(r), read_mark(r), read_acts(r))
        case 12:
            return Away(r.number(32), read_anchor(r), r.hash())
        case 13:
            return Back(r.number(32))
        case _:
            return Mood(r.number(64), r.number(32), r.number(32), r.option(read_nudge))


def read_statement(r: Reader) -> Statement:
    return Statement(r.u8(), read_claim(r), r.signature())

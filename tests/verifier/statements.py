"""The statements of proto/log.md, with the older claims of proto/older.md."""

from dataclasses import dataclass
from enum import IntEnum

from attendance import Attendance, read_attendance
from encoding import Reader, number, require


@dataclass(frozen=True)
class Mark:
    """A claim's `round` and `attendance` are encoded as a mark is, so `at` stands for the two."""

    round: int
    attendance: Attendance

    def encode(self) -> bytes:
        return number(self.round) + self.attendance.encode()


@dataclass(frozen=True)
class Checkpoint:
    mark: Mark
    head: bytes


class Parting(IntEnum):
    PLAY_ON = 0
    WAIT = 1
    FOR_GOOD = 2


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
class Here:
    beat: int


@dataclass(frozen=True)
class Seal:
    at: Mark
    head: bytes


@dataclass(frozen=True)
class PromiseWith:
    attendance: Attendance
    latest: Mark
    # The encoding of each, since a verifier does not look into them.
    acts: tuple[bytes, ...] = ()


@dataclass(frozen=True)
class Back:
    stay: int


@dataclass(frozen=True)
class Availability:
    beat: int
    stay: int
    resting: int
    nudge: tuple[int, int] | None
    aside: bool


@dataclass(frozen=True)
class Goodbye:
    stay: int
    at: Checkpoint
    link: bytes
    parting: Parting


@dataclass(frozen=True)
class Resign:
    player: int


@dataclass(frozen=True)
class Vote:
    round: int
    member: int
    stay: int


@dataclass(frozen=True)
class Anchor:
    round: int
    head: bytes

    def encode(self) -> bytes:
        return number(self.round) + self.head


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class Ready:
    at: Mark


@dataclass(frozen=True)
class Promise:
    attendance: Attendance
    latest: Mark


@dataclass(frozen=True)
class LeaveAt:
    at: Anchor


@dataclass(frozen=True)
class Away:
    stay: int
    at: Anchor
    link: bytes


DealersClaim = Link | Seal | End
OlderClaim = Leave | Ready | Promise | LeaveAt | Away
Notice = Goodbye | Back | Resign
Claim = Start | Act | DealersClaim | Here | PromiseWith | Availability | Notice | Vote | OlderClaim


@dataclass(frozen=True)
class Statement:
    signer: int
    claim: Claim
    signature: bytes


def can_be_signed(claim: Claim, protocol: int) -> bool:
    """Whether the claim can be validly signed in a game that began under that version."""
    match protocol, claim:
        case 3, _:
            return not isinstance(claim, OlderClaim)
        case 2, _:
            return not isinstance(claim, Leave | Promise)
        case _, Ready(at):
            return at.attendance.is_plain
        case _, Promise(attendance, latest):
            return attendance.is_plain and latest.attendance.is_plain
        case _, Seal(Mark(_, attendance)) | PromiseWith(attendance):
            return attendance.upgraded
        case _, Link(at) | End(at):
            return at.attendance.is_plain or at.attendance.upgraded
    return not isinstance(claim, LeaveAt | Away)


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
        case Promise():
            return number(6) + claim.attendance.encode() + claim.latest.encode()
        case Here():
            return number(7) + number(claim.beat)
        case Seal():
            return number(9) + claim.at.encode() + claim.head
        case LeaveAt():
            return number(10) + claim.at.encode()
        case PromiseWith():
            acts = number(len(claim.acts)) + b"".join(claim.acts)
            return number(11) + claim.attendance.encode() + claim.latest.encode() + acts
        case Away():
            return number(12) + number(claim.stay) + claim.at.encode() + claim.link
        case Back():
            return number(13) + number(claim.stay)
        case Availability():
            nudge = (1, *claim.nudge) if claim.nudge else (0,)
            fields = (14, claim.beat, claim.stay, claim.resting, *nudge, int(claim.aside))
            return b"".join(map(number, fields))
        case Goodbye():
            at = claim.at.mark.encode() + claim.at.head
            return number(15) + number(claim.stay) + at + claim.link + number(claim.parting)
        case Resign():
            return number(16) + bytes([claim.player])
        case Vote():
            return number(17) + number(claim.round) + bytes([claim.member]) + number(claim.stay)


def read_mark(r: Reader) -> Mark:
    return Mark(r.number(32), read_attendance(r))


def read_checkpoint(r: Reader) -> Checkpoint:
    return Checkpoint(read_mark(r), r.hash())


def read_anchor(r: Reader) -> Anchor:
    return Anchor(r.number(32), r.hash())


def read_acts(r: Reader) -> tuple[bytes, ...]:
    acts = r.many(lambda r: bytes([r.u8(), r.flag()]) + r.signature())
    require(len(acts) <= 2, "a promise has more than two acts")
    return acts


def read_nudge(r: Reader) -> tuple[int, int]:
    return r.number(32), r.number(32)


def read_claim(r: Reader) -> Claim:
    match r.variant(18):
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
        case 14:
            return Availability(
                r.number(64), r.number(32), r.number(32), r.option(read_nudge), r.flag()
            )
        case 15:
            return Goodbye(r.number(32), read_checkpoint(r), r.hash(), Parting(r.variant(3)))
        case 16:
            return Resign(r.u8())
        case _:
            return Vote(r.number(32), r.u8(), r.number(32))


def read_statement(r: Reader) -> Statement:
    return Statement(r.u8(), read_claim(r), r.signature())

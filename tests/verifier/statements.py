"""The statements of proto/log.md."""

from dataclasses import dataclass

from encoding import Members, Reader, member_bits, number


@dataclass(frozen=True)
class Mark:
    round: int
    dropped: Members

    def rank(self) -> tuple[int, int]:
        return self.round, len(self.dropped)

    def encode(self) -> bytes:
        return number(self.round) + member_bits(self.dropped)


@dataclass(frozen=True)
class Start:
    pass


@dataclass(frozen=True)
class Act:
    round: int
    head: bytes
    choice: int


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
    dropped: Members
    latest: Mark


@dataclass(frozen=True)
class Here:
    beat: int


# A claim's `round` and `dropped` are encoded as a Mark is, so `at` stands for the two.
Claim = Start | Act | Link | End | Leave | Ready | Promise | Here


@dataclass(frozen=True)
class Statement:
    signer: int
    claim: Claim
    signature: bytes


def encode_claim(claim: Claim) -> bytes:
    match claim:
        case Start():
            return number(0)
        case Act():
            return number(1) + number(claim.round) + claim.head + bytes([claim.choice])
        case Link():
            return number(2) + claim.at.encode() + claim.head + claim.link
        case End():
            return number(3) + claim.at.encode() + claim.head
        case Leave():
            return number(4)
        case Ready():
            return number(5) + claim.at.encode()
        case Promise():
            return number(6) + member_bits(claim.dropped) + claim.latest.encode()
        case Here():
            return number(7) + number(claim.beat)


def read_mark(r: Reader) -> Mark:
    return Mark(r.number(32), r.members())


def read_claim(r: Reader) -> Claim:
    match r.variant(8):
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
            return Promise(r.members(), read_mark(r))
        case _:
            return Here(r.number(64))


def read_statement(r: Reader) -> Statement:
    return Statement(r.u8(), read_claim(r), r.signature())

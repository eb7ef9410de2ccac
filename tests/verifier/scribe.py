"""For the tests: writes records as a table would that has every secret and need obey no rule."""

from collections.abc import Sequence
from contextlib import suppress

from nacl.signing import SigningKey

from attendance import Attendance
from crypto import digest
from dice import link_from_seed
from encoding import Invalid, decode, number
from entries import Kind
from games import ROLL
from log import Log
from position import Position
from record import framed, read_item, take
from statements import Act, Anchor, Away, Claim, End, Link, Mark, Ready, Seal, Start, encode_claim
from terms import read_terms

SEED = bytes(32)
# No program has this revision, so both verifiers ask only that a bot's choice be legal.
BOT_REVISION = 250
UNDO = number(4)


def many(items: Sequence[bytes]) -> bytes:
    return number(len(items)) + b"".join(items)


def string(text: str) -> bytes:
    return number(len(text)) + text.encode()


def counts(*first: int) -> Attendance:
    return Attendance(first + (0,) * (5 - len(first)))


class Scribe:
    """A method whose name is a noun gives an encoding. One whose name is a verb writes an item."""

    def __init__(
        self,
        *,
        version: int = 2,
        members: int = 3,
        owners: Sequence[int | None] = (0, 1, 2),
        game: str = "hog",
        options: Sequence[tuple[str, int]] = (),
        max_rolls: int = 40,
        forfeit: bool = False,
        clock: int = 0,
        grace: int = 30_000,
        colours: Sequence[int | None] = (),
    ) -> None:
        self.version = version
        self.secrets = [SigningKey(bytes([member]) * 32) for member in range(members)]
        stays = max_rolls // 8 + 8 if version == 2 else 0
        self.length = (max_rolls + 4 + 2 * stays + 15) // 16 * 16
        terms = number(version) + string("Den") + string(game)
        terms += many([string(name) + number(value) for name, value in options])
        terms += b"\0" + number(max_rolls) + number(BOT_REVISION)
        terms += many([self.key(member) + self.link(member, 0) for member in range(members)])
        seats = [b"\1\2" if owner is None else bytes([0, owner]) for owner in owners]
        terms += many([string(f"P{player}") + seat for player, seat in enumerate(seats)])
        if version == 2:
            terms += number(int(forfeit)) + number(clock) + number(grace)
            terms += many([b"\0" if it is None else bytes([1, it]) for it in colours])
        self.frames = [terms]
        with suppress(Invalid):
            self.log = Log(decode(terms, read_terms))

    @property
    def file(self) -> bytes:
        return framed(self.frames, self.version)

    @property
    def at(self) -> Position:
        return self.log.position

    def key(self, member: int) -> bytes:
        return bytes(self.secrets[member].verify_key)

    def link(self, member: int, index: int) -> bytes:
        return link_from_seed(self.key(member), SEED, self.length, index)

    def signature(self, signer: int, claim: Claim) -> bytes:
        table = digest("fairroll table", self.frames[0])
        message = b"fairroll statement\0" + bytes([self.version, 0]) + table + encode_claim(claim)
        return self.secrets[signer].sign(message).signature

    def statement(self, signer: int, claim: Claim) -> bytes:
        return bytes([signer]) + encode_claim(claim) + self.signature(signer, claim)

    def anchor(self) -> Anchor:
        return Anchor(self.at.now.round, self.log.rounds[max(self.at.now.round - 1, 0)].head)

    def away(self, member: int, stay: int = 0) -> Away:
        index = self.log.terms.index(self.at.now.round + 1, stay)
        return Away(stay, self.anchor(), self.link(member, index))

    def notice(self, signer: int, claim: Claim) -> bytes:
        return number(0) + self.statement(signer, claim)

    def goodbye(self, member: int, stay: int = 0) -> bytes:
        return self.notice(member, self.away(member, stay))

    def silence(self, after: Attendance) -> bytes:
        at = Mark(self.at.now.round, after)
        votes = [self.signature(dealer, Ready(at)) for dealer in self.log.terms.dealers(after)]
        return number(1) + at.encode() + many(votes)

    def stories(self, signer: int, first: Claim, second: Claim) -> bytes:
        return number(2) + self.statement(signer, first) + self.statement(signer, second)

    def proof(self, signer: int, claim: Claim, path: Sequence[bytes] = ()) -> bytes:
        return number(3) + number(self.at.now.round) + many(path) + self.statement(signer, claim)

    def write(self, item: bytes) -> None:
        """The log stays as it is if the item is not valid."""
        self.frames.append(many([item]))
        with suppress(Invalid):
            take(self.log, decode(item, read_item))

    def append(
        self, step: bytes, claims: Sequence[tuple[int, Claim]] = (), causes: Sequence[bytes] = ()
    ) -> None:
        signatures = [self.signature(signer, claim) for signer, claim in claims]
        self.write(number(0) + step + many(signatures) + many(causes))

    def change(
        self, after: Attendance, *causes: bytes, links: Sequence[bytes] | None = None
    ) -> None:
        if links is None:
            links = [self.link(*share) for share in (self.at.owed(after) or {}).items()]
        self.append(number(Kind.CHANGE) + after.encode() + many(links), causes=causes)

    def take(self, kind: Kind | None = None, choice: int = ROLL) -> None:
        """Appends a step of this kind, or else the one that is due."""
        at = self.at
        kind = at.due() if kind is None else kind
        assert kind is not None
        step = number(kind)
        match kind:
            case Kind.START:
                self.append(step, [(dealer, Start()) for dealer in at.dealers])
            case Kind.SEAL:
                self.append(step, [(dealer, Seal(at.now, at.head)) for dealer in at.dealers])
            case Kind.END:
                self.append(step, [(dealer, End(at.now, at.head)) for dealer in at.dealers])
            case Kind.ROLL:
                links = {dealer: self.link(dealer, at.index(dealer)) for dealer in at.dealers}
                claims = [(dealer, Link(at.now, at.head, it)) for dealer, it in links.items()]
                self.append(step + many(list(links.values())), claims)
            case Kind.BOT:
                self.append(step + bytes([choice]))
            case _:
                act = Act(at.now.round, at.head, choice, kind == Kind.MARKED_ACT)
                self.append(step + bytes([choice]), [(at.owner(at.game.turn) or 0, act)])

    def play(self, steps: int) -> "Scribe":
        for _ in range(steps):
            self.take()
        return self

"""For the tests: writes records as a table would that has every secret and need obey no rule."""

from collections.abc import Sequence
from contextlib import suppress

from nacl.signing import SigningKey

from attendance import LEFT, MOST_MEMBERS, Attendance
from bots import Level
from crypto import digest
from dice import link_from_seed
from encoding import Invalid, decode, number
from entries import Given, Kind
from games import ROLL
from log import MISSING, Log
from position import Position
from record import framed, take_item
from statements import (
    Act,
    Anchor,
    Away,
    Claim,
    End,
    Goodbye,
    Link,
    Mark,
    Parting,
    Ready,
    Seal,
    Start,
    Vote,
    encode_claim,
)
from terms import chain_length, read_terms

SEED = bytes(32)
REWIND, UNDO = number(1), number(4)
# After this many steps the first choice is due, and after one more the first throw.
TO_CHOOSE, TO_THROW = 2, 3


def many(items: Sequence[bytes]) -> bytes:
    return number(len(items)) + b"".join(items)


def string(text: str) -> bytes:
    return number(len(text)) + text.encode()


def counts(*first: int, resigned: int = 0, upgraded: bool = False) -> Attendance:
    return Attendance(first + (0,) * (MOST_MEMBERS - len(first)), resigned, upgraded)


def origin(order: Sequence[int], *plays: bytes) -> bytes:
    return bytes(32) + many([bytes([player]) for player in order]) + many(plays)


class Scribe:
    """A method whose name is a noun gives a value. One whose name is a verb writes an item."""

    def __init__(
        self,
        *,
        version: int = 3,
        members: int = 3,
        owners: Sequence[int | None] = (0, 1, 2),
        level: Level = Level.NORMAL,
        bot_revision: int = 3,
        game: str = "hog",
        options: Sequence[tuple[str, int]] = (),
        max_rolls: int = 40,
        forfeit: bool = False,
        clock: int = 0,
        grace: int = 30_000,
        colours: Sequence[int | None] = (),
        scored: int = 0,
        origin: bytes | None = None,
    ) -> None:
        """An owner of None is a bot of that level."""
        self.version = version
        self.secrets = [SigningKey(bytes([member]) * 32) for member in range(members)]
        self.length = chain_length(version, max_rolls)
        terms = number(version) + string("Den") + string(game)
        terms += many([string(name) + number(value) for name, value in sorted(options)])
        terms += b"\0" + number(max_rolls) + number(bot_revision)
        terms += many([self.key(member) + self.link(member, 0) for member in range(members)])
        seats = [bytes([1, level] if owner is None else [0, owner]) for owner in owners]
        terms += many([string(f"P{player}") + seat for player, seat in enumerate(seats)])
        if version >= 2:
            terms += number(int(forfeit)) + number(clock) + number(grace)
            terms += many([b"\0" if colour is None else bytes([1, colour]) for colour in colours])
        if version == 3:
            terms += number(1_800_000_000) + many([bytes([1, bot, 1]) for bot in range(scored)])
            terms += b"\0" if origin is None else b"\1" + origin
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

    def notice(self, signer: int, claim: Claim) -> bytes:
        return number(0) + self.statement(signer, claim)

    def given(self, member: int, round: int = -1) -> Given:
        """What a goodbye gives that is said at the start of that round."""
        index = self.log.rounds[round].index(member) + 1
        return Given(member, index, self.link(member, index))

    def parting(self, member: int, parting: Parting = Parting.WAIT, round: int = -1) -> Goodbye:
        then = self.log.rounds[round]
        stay = then.attendance.stay(member)
        return Goodbye(stay, then.checkpoint, self.given(member, round).link, parting)

    def goodbye(self, member: int, parting: Parting = Parting.WAIT, round: int = -1) -> bytes:
        return self.notice(member, self.parting(member, parting, round))

    def votes(self, against: int, *voters: int, stay: int = 0) -> bytes:
        vote = Vote(self.at.now.round, against, stay)
        return number(4) + many([self.statement(voter, vote) for voter in voters])

    def stories(self, signer: int, first: Claim, second: Claim) -> bytes:
        return number(2) + self.statement(signer, first) + self.statement(signer, second)

    def proof(self, signer: int, claim: Claim, path: Sequence[bytes] = ()) -> bytes:
        return number(3) + number(self.at.now.round) + many(path) + self.statement(signer, claim)

    def anchor(self) -> Anchor:
        return Anchor(self.at.now.round, self.log.rounds[max(self.at.now.round - 1, 0)].head)

    def away(self, member: int, stay: int = 0) -> Away:
        index = self.at.older_index(self.at.now.round + 1, stay)
        return Away(stay, self.anchor(), self.link(member, index))

    def older_goodbye(self, member: int, stay: int = 0) -> bytes:
        return self.notice(member, self.away(member, stay))

    def silence(self, after: Attendance) -> bytes:
        at = Mark(self.at.now.round, after)
        votes = [self.signature(dealer, Ready(at)) for dealer in self.log.terms.dealers(after)]
        return number(1) + at.encode() + many(votes)

    def write(self, item: bytes) -> None:
        """The log stays as it is if the item is not valid."""
        self.frames.append(many([item]))
        with suppress(Invalid):
            decode(item, lambda r: take_item(self.log, r))

    def append(
        self, step: bytes, claims: Sequence[tuple[int, Claim]] = (), causes: Sequence[bytes] = ()
    ) -> None:
        signatures = [self.signature(signer, claim) for signer, claim in claims]
        self.write(number(0) + step + many(signatures) + many(causes))

    def change(self, after: Attendance, *causes: bytes, given: Sequence[Given] = ()) -> None:
        links = [bytes([item.member]) + number(item.index) + item.link for item in given]
        self.append(number(Kind.CHANGE) + after.encode() + many(links), causes=causes)

    def part(self, member: int, parting: Parting = Parting.WAIT) -> None:
        """A dealer says goodbye, and the others seal that."""
        count = LEFT if parting == Parting.FOR_GOOD else self.at.attendance.counts[member] + 1
        after = self.at.attendance.join(counts(*[0] * member, count))
        self.change(after, self.goodbye(member, parting), given=[self.given(member)])
        self.take(Kind.SEAL)

    def change_as_before(
        self, after: Attendance, *causes: bytes, links: Sequence[bytes] | None = None
    ) -> None:
        if links is None:
            links = [self.link(*share) for share in (self.at.older_links(after) or {}).items()]
        self.append(number(Kind.OLDER_CHANGE) + after.encode() + many(links), causes=causes)

    def end(self, *signers: int) -> None:
        claim = End(self.at.now, self.at.head)
        signatures = [
            self.signature(dealer, claim) if dealer in signers else MISSING
            for dealer in self.at.dealers
        ]
        self.write(number(0) + number(Kind.END) + many(signatures) + many([]))

    def take(self, kind: Kind | None = None, choice: int = ROLL) -> None:
        """Appends a step of this kind, or else the one that is due."""
        at = self.at
        kind = at.due() if kind is None else kind
        assert kind is not None
        step = number(kind)
        match kind:
            case Kind.START:
                self.append(step, [(member, Start()) for member in at.terms.members])
            case Kind.SEAL:
                self.append(step, [(dealer, Seal(at.now, at.head)) for dealer in at.dealers])
            case Kind.END:
                self.end(*at.dealers)
            case Kind.ROLL:
                links = {dealer: self.link(dealer, at.index(dealer)) for dealer in at.dealers}
                claims = [(dealer, Link(at.now, at.head, link)) for dealer, link in links.items()]
                self.append(step + many(list(links.values())), claims)
            case Kind.BOT:
                self.append(step + bytes([choice]))
            case _:
                act = Act(at.now.round, at.head, choice, kind == Kind.MARKED_ACT)
                self.append(step + bytes([choice]), [(at.owner(at.game.turn) or 0, act)])

    def play(self, steps: int) -> "Scribe":
        """Each member makes its first legal choice, and each bot its own."""
        for _ in range(steps):
            due = self.at.due()
            bots = self.at.bot_choice() if due == Kind.BOT else None
            self.take(due, self.at.game.choices()[0] if bots is None else bots)
        return self

    def play_until(self, kind: Kind) -> "Scribe":
        while self.at.due() != kind:
            before = self.at
            assert self.play(1).at is not before
        return self

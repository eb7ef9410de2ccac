"""Where a log stands, and what may come next: the rules of steps in proto/log.md and older.md."""

from copy import copy
from dataclasses import dataclass

from attendance import Attendance, Place
from bots import Level, choice_of
from crypto import digest
from dice import Draw, by_colour, hash_back
from encoding import require
from entries import CHECKPOINTS, CHOICES, Kind, Step
from games import ROLL
from statements import Act, Checkpoint, Claim, DealersClaim, End, Link, Mark, Promise, Seal, Start
from terms import Player, Terms

# For each member that has a share in a roll, in order, the index of its link.
Shares = dict[int, int]
NOT_IN_VERSION = {
    1: (Kind.MARKED_ACT, Kind.OLDER_CHANGE),
    2: (Kind.CUT,),
    3: (Kind.CUT, Kind.OLDER_CHANGE),
}


@dataclass(frozen=True)
class Throw:
    seat: int
    dice: list[int]
    shares: Shares
    by_stand_in: bool


class Position:
    """It knows nothing of evidence, so it also serves for the path of a proof.

    No field is changed in place, so a shallow copy is a snapshot.
    """

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.head = terms.table
        self.last: Kind | None = None
        self.attendance = terms.first_attendance
        self.latest = Mark(0, self.attendance)
        # For each member, the index of its highest known link, and that link.
        self.known = {member: (0, tip) for member, tip in enumerate(terms.tips)}
        self.offsets = dict.fromkeys(terms.members, 0)
        self.skipped = 0
        self.order: tuple[int, ...] = ()
        self.game = terms.opening
        self.rolls = 0
        self.toss = 0
        # Whether a roll is called for and not yet made, and its shares if a change has kept it.
        self.roll_waits = False
        self.kept: Shares | None = None
        # Whether the latest choice was a stand-in's.
        self.by_stand_in = False
        # The dice, if the last step threw any.
        self.throw: Throw | None = None
        if terms.origin and terms.origin.order:
            self.order = by_colour(terms.origin.order, terms.colours)
            self.rolls = len(terms.origin.rolls)

    @property
    def version(self) -> int:
        return 3 if self.attendance.upgraded else self.terms.protocol

    @property
    def now(self) -> Mark:
        return Mark(self.latest.round, self.attendance)

    @property
    def checkpoint(self) -> Checkpoint:
        """The name of this place, if it is the start of a round."""
        return Checkpoint(self.latest, self.head)

    @property
    def dealers(self) -> list[int]:
        return self.terms.dealers(self.attendance)

    @property
    def finished(self) -> bool:
        return self.last == Kind.END

    @property
    def next_roll(self) -> int:
        return self.rolls + 1 if self.order else 0

    @property
    def must_end(self) -> bool:
        most = self.terms.max_rolls
        if self.version < 3:
            return self.game.over or self.now.round >= most + 2
        return self.game.over or self.rolls >= (most // 2 if self.attendance.upgraded else most)

    def player(self, seat: int) -> Player:
        return self.terms.players[self.order[seat]]

    def owner(self, seat: int) -> int | None:
        return self.player(seat).member

    def due(self) -> Kind | None:
        """`ACT` stands for `MARKED_ACT` too."""
        if self.last is None:
            return Kind.START
        if self.finished:
            return None
        if self.last in (Kind.CHANGE, Kind.OLDER_CHANGE):
            return Kind.SEAL
        if self.roll_waits:
            return Kind.ROLL
        if self.must_end:
            return Kind.END
        if not self.order:
            return Kind.ROLL
        if self.owner(self.game.turn) in self.dealers:
            return Kind.ACT
        in_play = {self.owner(seat) for seat in self.game.playing} - {None}
        is_won = self.version == 3 and self.game.places
        return None if in_play and in_play.isdisjoint(self.dealers) and not is_won else Kind.BOT

    def bot_choice(self) -> int | None:
        """None if this verifier can't tell."""
        level = self.player(self.game.turn).level
        if not self.terms.has_known_bots:
            return None
        return choice_of(Level.NORMAL if level is None else level, self.game, self.toss)

    def index(self, member: int) -> int:
        if self.version == 3:
            return self.next_roll + 1 + self.offsets[member]
        return self.older_index(self.now.round, self.attendance.stay(member))

    def older_index(self, round: int, stay: int) -> int:
        if self.terms.protocol == 1:
            return round + len(self.terms.members) - len(self.dealers)
        return min(round, self.terms.max_rolls + 2) + 2 * stay

    def is_known(self, member: int, index: int) -> bool:
        return index <= self.known[member][0]

    def fits(self, member: int, index: int, link: bytes) -> bool:
        (to, earlier), (start, later) = sorted([(index, link), self.known[member]])
        return hash_back(self.terms.keys[member], later, start, to) == earlier

    def shares(self) -> Shares:
        return self.kept or {
            member: self.index(member)
            for member in self.terms.members
            if self.attendance.deals(member)
            or (self.version == 3 and self.is_known(member, self.index(member)))
        }

    def owed(self, shares: Shares, after: Attendance) -> Shares:
        return {
            member: index
            for member, index in shares.items()
            if not after.deals(member) and not self.is_known(member, index)
        }

    def allows(self, signer: int, claim: Act | DealersClaim) -> bool:
        """Whether the step that is due asks this of the signer."""
        due = self.due()
        if signer not in self.dealers or claim.head != self.head:
            return False
        match claim:
            case Act() if due == Kind.ACT and claim.round == self.now.round:
                return signer == self.owner(self.game.turn) and claim.choice in self.game.choices()
            case Link() if due == Kind.ROLL and claim.at == self.now:
                return self.fits(signer, self.index(signer), claim.link)
            case Seal():
                return due == Kind.SEAL and claim.at == self.now
            case End():
                return due == Kind.END and claim.at == self.now
        return False

    def claims(self, step: Step) -> list[tuple[int, Claim]]:
        """Who must have signed what, for a step that `after` has accepted."""
        match step.kind:
            case Kind.START:
                return [(member, Start()) for member in self.terms.members]
            case Kind.ACT | Kind.MARKED_ACT if (owner := self.owner(self.game.turn)) is not None:
                marked = step.kind == Kind.MARKED_ACT
                return [(owner, Act(self.now.round, self.head, step.choice, marked))]
            case Kind.ROLL:
                links = [Link(self.now, self.head, link) for link in step.links]
                return list(zip(self.dealers, links, strict=True))
            case Kind.SEAL:
                return [(dealer, Seal(self.now, self.head)) for dealer in self.dealers]
            case Kind.END:
                return [(dealer, End(self.now, self.head)) for dealer in self.dealers]
            case Kind.CUT:
                promises = [Promise(step.attendance, mark) for mark in step.latest]
                return list(zip(self.terms.dealers(step.attendance), promises, strict=True))
        return []

    def after(self, step: Step) -> "Position":
        """Where the log stands after the step. Raises `Invalid` if it breaks a rule of steps."""
        require(step.kind not in NOT_IN_VERSION[self.version], "a step is of another version")
        then = copy(self)
        then.game, then.throw = copy(self.game), None
        match step.kind:
            case Kind.CHANGE:
                then.change(step)
            case Kind.OLDER_CHANGE:
                then.older_change(step)
            case Kind.CUT:
                then.cut(step)
            case kind:
                unmarked = Kind.ACT if kind == Kind.MARKED_ACT else kind
                require(unmarked == self.due(), "this step is not due")
        if step.kind in CHOICES:
            then.choose(step)
        if step.kind == Kind.ROLL:
            then.roll(step.links)
        if step.kind in CHECKPOINTS:
            then.latest = Mark(self.now.round + 1, self.attendance)
        if step.kind == Kind.SEAL:
            then.seal(self.latest.attendance)
        then.head, then.last = digest("fairroll entry", self.head, step.encoded), step.kind
        return then

    def choose(self, step: Step) -> None:
        require(step.choice in self.game.choices(), "the choice is not legal")
        for_a_member = step.kind == Kind.BOT and self.owner(self.game.turn) is not None
        self.by_stand_in = for_a_member or step.kind == Kind.MARKED_ACT
        self.roll_waits = step.choice == ROLL
        if not self.roll_waits:
            self.game.choose(step.choice)

    def learn(self, member: int, index: int, link: bytes) -> None:
        require(self.fits(member, index, link), "a link does not fit")
        if not self.is_known(member, index):
            self.known = self.known | {member: (index, link)}

    def roll(self, links: tuple[bytes, ...]) -> None:
        require(len(links) == len(self.dealers), "a roll needs one link of each dealer")
        shares = self.shares()
        for dealer, link in zip(self.dealers, links, strict=True):
            self.learn(dealer, self.index(dealer), link)
        mixed = []
        for member, index in shares.items():
            known, link = self.known[member]
            mixed.append(hash_back(self.terms.keys[member], link, known, index))
        draw = Draw(self.terms.table, self.next_roll, tuple(mixed))
        if self.order:
            dice = draw.dice(self.game.dice_in_a_roll)
            self.throw = Throw(self.game.turn, list(dice), shares, self.by_stand_in)
            self.game.roll(dice)
            self.rolls += 1
        else:
            self.order = by_colour(draw.order(self.game.seats), self.terms.colours)
            self.forfeit()
        self.toss, self.roll_waits, self.kept = draw.toss, False, None

    def check_place_of_change(self, after: Attendance, version: int) -> None:
        is_open = self.last is not None and not self.finished
        require(is_open and self.attendance == self.latest.attendance, "a change is out of place")
        require(self.attendance.is_before(after), "a change must raise a count, and lower none")
        require(self.terms.admits(after, version), "the table does not admit the attendance")

    def change(self, step: Step) -> None:
        after = step.attendance
        self.check_place_of_change(after, 3)
        self.roll_waits, shares = self.due() == Kind.ROLL, self.shares()
        wordless = {dealer for dealer in self.dealers if not after.deals(dealer)}
        for given in step.given:
            require(given.member in wordless, "a given link is not that of a parting member")
            require(given.index <= self.index(given.member) + 1, "a given link is too far ahead")
            self.learn(given.member, given.index, given.link)
            wordless.remove(given.member)
        self.kept = shares if self.roll_waits and not self.owed(shares, after) else None
        is_upgrade = self.version < 3
        if is_upgrade:
            self.skipped += max(self.older_index(self.now.round, 0) - (self.next_roll + 1), 0)
        self.attendance = after
        if is_upgrade:
            self.set_offsets(list(self.terms.members))
        if wordless:
            self.skip()
        if len(self.dealers) > 1:
            self.set_offsets(self.dealers)

    def skip(self) -> None:
        self.skipped += 1
        self.offsets = self.offsets | {dealer: self.offsets[dealer] + 1 for dealer in self.dealers}

    def set_offsets(self, members: list[int]) -> None:
        offsets = {member: self.skipped + 4 * self.attendance.stay(member) for member in members}
        self.offsets = self.offsets | offsets

    def seal(self, before: Attendance) -> None:
        turn = self.game.turn
        if self.version < 3 or not self.must_end:
            self.forfeit()
        if self.must_end or self.game.turn != turn:
            if self.kept and len(self.terms.dealers(before)) > 1:
                self.skip()
            self.roll_waits, self.kept = False, None

    def is_lost(self, seat: int) -> bool:
        member = self.owner(seat)
        if self.attendance.resigned >> self.order[seat] & 1:
            return True
        if member is None or self.attendance.deals(member):
            return False
        return self.attendance.is_gone(member) or not self.terms.stand_ins

    def forfeit(self) -> None:
        if self.order and not self.game.over:
            self.game.forfeit(frozenset(filter(self.is_lost, self.game.playing)))

    def older_links(self, after: Attendance) -> Shares | None:
        """The shares whose links a change of version 2 must have, or None if it keeps no roll."""
        owed = self.owed(self.shares(), after)
        are_away = all(after.place(member) == Place.AWAY for member in owed)
        return owed if self.due() == Kind.ROLL and are_away else None

    def older_change(self, step: Step) -> None:
        self.check_place_of_change(step.attendance, 2)
        owed = self.older_links(step.attendance)
        require(len(step.links) == len(owed or {}), "a change needs just the links that are owed")
        self.roll_waits, self.kept = (
            self.due() == Kind.ROLL,
            None if owed is None else self.shares(),
        )
        for (member, index), link in zip((owed or {}).items(), step.links, strict=True):
            self.learn(member, index, link)
        self.attendance = step.attendance

    def cut(self, step: Step) -> None:
        def rank(mark: Mark) -> tuple[int, int]:
            return mark.round, sum(mark.attendance.counts)

        stayers = self.terms.dealers(step.attendance)
        require(self.last in (Kind.START, Kind.ROLL), "a cut is out of place")
        require(self.terms.admits(step.attendance, 1), "the table does not admit the attendance")
        require(len(step.latest) == len(stayers), "a cut needs one mark of each stayer")
        require(self.latest in step.latest, "no mark is the latest checkpoint")
        for mark in step.latest:
            require(mark.attendance.is_before(step.attendance), "a promise drops nobody new")
            require(rank(mark) <= rank(self.latest), "a mark is above the latest checkpoint")
        self.attendance = step.attendance
        self.forfeit()

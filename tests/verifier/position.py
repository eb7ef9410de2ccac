"""Where a log stands, and what may come next: the entries of proto/log.md and version-2.md."""

from copy import copy
from dataclasses import dataclass
from enum import IntEnum

from attendance import Attendance, Place
from crypto import digest
from dice import Draw, by_colour, hash_back
from encoding import require
from entries import CHECKPOINTS, CHOICES, Kind, Step
from games import ROLL
from statements import Act, Claim, End, Link, Mark, Promise, Seal, Start, is_in_version
from terms import Terms

# For each member that deals a roll, in order, the index of its link.
Shares = dict[int, int]
NOT_IN_VERSION = {1: (Kind.MARKED_ACT, Kind.CHANGE, Kind.SEAL), 2: (Kind.CUT,)}


class Reason(IntEnum):
    """Why a member no longer deals. Of several, the highest is reported."""

    SILENCE = 0
    GOODBYE = 1
    LEFT = 2
    CHEATING = 3


@dataclass(frozen=True)
class Throw:
    seat: int
    dice: list[int]
    shares: Shares
    by_stand_in: bool


class Position:
    """It knows nothing of signatures or causes, so it also serves for the path of a proof."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.head = terms.table
        self.last: Kind | None = None
        self.dropped = Attendance()
        self.latest = Mark(0, self.dropped)
        # The log fills this in from the causes.
        self.reasons: dict[int, Reason] = {}
        # For each member, the index of its last known link, and that link.
        self.known = {member: (0, tip) for member, tip in enumerate(terms.tips)}
        self.order: tuple[int, ...] = ()
        self.game = terms.opening
        self.next_roll = 0
        # Whether a roll is called for and not yet made, and its shares if a change has kept it.
        self.roll_waits = False
        self.kept: Shares | None = None
        # Whether the latest choice was a stand-in's.
        self.by_stand_in = False
        # The dice, if the last step threw any.
        self.throw: Throw | None = None

    @property
    def now(self) -> Mark:
        return Mark(self.latest.round, self.dropped)

    @property
    def dealers(self) -> list[int]:
        return self.terms.dealers(self.dropped)

    @property
    def finished(self) -> bool:
        return self.last == Kind.END

    @property
    def must_end(self) -> bool:
        return self.game.over or self.now.round >= self.terms.max_rolls + 2

    def owner(self, seat: int) -> int | None:
        return self.terms.owners[self.order[seat]]

    def due(self) -> Kind | None:
        """`ACT` stands for `MARKED_ACT` too."""
        if self.last is None:
            return Kind.START
        if self.finished:
            return None
        if self.last == Kind.CHANGE:
            return Kind.SEAL
        if self.roll_waits:
            return Kind.ROLL
        if self.must_end:
            return Kind.END
        if self.owner(self.game.turn) in self.dealers:
            return Kind.ACT
        in_play = {self.owner(seat) for seat in self.game.playing} - {None}
        return None if in_play and in_play.isdisjoint(self.dealers) else Kind.BOT

    def index(self, dealer: int) -> int:
        """Which link the dealer reveals in the open round."""
        if self.terms.version == 2:
            return self.terms.index(self.now.round, self.dropped.stay(dealer))
        # Round n + 1 ends in roll n.
        return self.now.round + len(self.terms.members) - len(self.dealers)

    def fits(self, member: int, index: int, link: bytes) -> bool:
        (to, earlier), (start, later) = sorted([(index, link), self.known[member]])
        return hash_back(self.terms.keys[member], later, start, to) == earlier

    def shares(self) -> Shares:
        return self.kept or {dealer: self.index(dealer) for dealer in self.dealers}

    def owed(self, after: Attendance) -> Shares | None:
        """The shares whose links a change must give, or None if it keeps no roll."""
        if not self.roll_waits:
            return None
        owed = {
            member: index
            for member, index in self.shares().items()
            if after.place(member) != Place.DEALING and index > self.known[member][0]
        }
        return owed if all(after.place(member) == Place.AWAY for member in owed) else None

    def allows(self, signer: int, claim: Act | Link | Seal | End) -> bool:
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
        """Checks that the step may come next, and says who must have signed what."""
        require(step.kind not in NOT_IN_VERSION[self.terms.version], "a step is of another version")
        if step.kind == Kind.CUT:
            return self.promises(step)
        if step.kind == Kind.CHANGE:
            self.check_change(step)
            return []
        marked = step.kind == Kind.MARKED_ACT
        require((Kind.ACT if marked else step.kind) == self.due(), "this step is not due")
        dealers = self.dealers
        match step.kind:
            case Kind.START:
                return [(member, Start()) for member in dealers]
            case Kind.SEAL:
                return [(member, Seal(self.now, self.head)) for member in dealers]
            case Kind.END:
                return [(member, End(self.now, self.head)) for member in dealers]
            case Kind.ROLL:
                require(len(step.links) == len(dealers), "a roll needs one link of each dealer")
                links = [Link(self.now, self.head, link) for link in step.links]
                require(all(map(self.allows, dealers, links)), "a link was not committed to")
                return list(zip(dealers, links, strict=True))
            case _:
                require(step.choice in self.game.choices(), "the choice is not legal")
                owner = self.owner(self.game.turn)
                act = Act(self.now.round, self.head, step.choice, marked)
                return [] if owner is None or step.kind == Kind.BOT else [(owner, act)]

    def promises(self, cut: Step) -> list[tuple[int, Claim]]:
        stayers = self.terms.dealers(cut.dropped)
        require(self.last in (Kind.START, Kind.ROLL), "a cut is out of place")
        require(self.terms.admits(cut.dropped), "a cut's set is not a proper subset")
        require(len(cut.latest) == len(stayers), "a cut needs one mark of each stayer")
        require(self.latest in cut.latest, "no mark is the latest checkpoint")
        for mark in cut.latest:
            require(mark.dropped.is_before(cut.dropped), "a promise drops nobody new")
            require(mark.rank() <= self.latest.rank(), "a mark is above the latest checkpoint")
        promises = [Promise(cut.dropped, mark) for mark in cut.latest]
        # The path of a proof has no signatures whose check would find this.
        require(all(is_in_version(it, 1) for it in promises), "a mark is of another version")
        return list(zip(stayers, promises, strict=True))

    def check_change(self, change: Step) -> None:
        require(self.last not in (None, Kind.CHANGE, Kind.END), "a change is out of place")
        require(
            self.dropped.is_before(change.dropped), "a change must raise a count, and lower none"
        )
        require(self.terms.admits(change.dropped), "the table does not admit the attendance")
        owed = self.owed(change.dropped) or {}
        require(len(change.links) == len(owed), "a change needs exactly the links that are owed")
        require(all(map(self.fits, owed, owed.values(), change.links)), "an owed link does not fit")

    def after(self, step: Step) -> "Position":
        """Where the log stands after a step that `claims` has accepted."""
        then = copy(self)
        then.game = copy(self.game)
        then.head = digest("fairroll entry", self.head, step.encoded)
        then.last, then.throw = step.kind, None
        if step.kind in CHECKPOINTS:
            then.latest = Mark(self.now.round + 1, self.dropped)
        match step.kind:
            case Kind.START:
                then.roll_waits = True
            case kind if kind in CHOICES:
                then.choose(step)
            case Kind.ROLL:
                then.learn({dealer: self.index(dealer) for dealer in self.dealers}, step.links)
                then.roll(self.shares())
            case Kind.CUT:
                then.dropped = step.dropped
                then.forfeit()
            case Kind.CHANGE:
                owed = self.owed(step.dropped)
                then.learn(owed or {}, step.links)
                then.dropped, then.kept = step.dropped, None if owed is None else self.shares()
            case Kind.SEAL:
                then.forfeit()
                if then.must_end or then.game.turn != self.game.turn:
                    then.roll_waits, then.kept = False, None
        return then

    def choose(self, step: Step) -> None:
        for_a_member = step.kind == Kind.BOT and self.owner(self.game.turn) is not None
        self.by_stand_in = for_a_member or step.kind == Kind.MARKED_ACT
        self.roll_waits = step.choice == ROLL
        if not self.roll_waits:
            self.game.choose(step.choice)

    def learn(self, shares: Shares, links: tuple[bytes, ...]) -> None:
        revealed = zip(shares.items(), links, strict=True)
        self.known = self.known | {member: (index, link) for (member, index), link in revealed}

    def roll(self, shares: Shares) -> None:
        links = []
        for member, index in shares.items():
            known, link = self.known[member]
            links.append(hash_back(self.terms.keys[member], link, known, index))
        draw = Draw(self.terms.table, self.next_roll, tuple(links))
        if self.next_roll == 0:
            self.order = by_colour(draw.order(len(self.terms.owners)), self.terms.colours)
            self.forfeit()
        else:
            dice = draw.dice(self.game.dice_in_a_roll)
            self.throw = Throw(self.game.turn, list(dice), shares, self.by_stand_in)
            self.game.roll(dice)
        self.next_roll += 1
        self.roll_waits, self.kept = False, None

    def forfeit(self) -> None:
        if self.order and not self.game.over:
            out = [it for it in self.terms.members if self.dropped.place(it) == Place.OUT]
            self.game.forfeit(frozenset(s for s in self.game.playing if self.owner(s) in out))

"""Where a log stands, and what may come next: the table of entries in proto/log.md."""

from copy import copy

from crypto import digest
from dice import Draw, hash_back
from encoding import Members, require
from entries import Kind, Step
from games import ROLL
from statements import Act, Claim, End, Link, Mark, Promise, Start
from terms import Terms


class Position:
    """It knows nothing of signatures or causes, so it also serves for the path of a proof."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.head = terms.table
        self.last: Step | None = None
        self.latest = Mark(0, frozenset())
        self.dropped: Members = frozenset()
        # For each member, the index of its last used link, and that link.
        self.used = {member: (0, tip) for member, tip in enumerate(terms.tips)}
        self.order: tuple[int, ...] = ()
        self.game = terms.opening
        self.rolls = 0
        # The seat and the dice, if the last step threw any.
        self.throw: tuple[int, tuple[int, ...]] | None = None

    @property
    def now(self) -> Mark:
        return Mark(self.latest.round, self.dropped)

    def outside(self, members: Members) -> list[int]:
        return sorted(self.terms.members - members)

    def owner(self, seat: int) -> int | None:
        return self.terms.owners[self.order[seat]]

    def due(self) -> Kind | None:
        if self.last is None:
            return Kind.START
        if self.last.kind == Kind.END:
            return None
        if not self.order or (self.last.kind in (Kind.ACT, Kind.BOT) and self.last.choice == ROLL):
            return Kind.ROLL
        if self.game.over or self.rolls == self.terms.max_rolls:
            return Kind.END
        return Kind.BOT if self.owner(self.game.turn) is None else Kind.ACT

    def link_index(self) -> int:
        # Round n + 1 ends in roll n.
        return self.now.round + len(self.dropped)

    def allows(self, signer: int, claim: Act | Link | End) -> bool:
        """Whether the step that is due asks this of the signer."""
        due = self.due()
        if signer in self.dropped or claim.head != self.head:
            return False
        match claim:
            case Act() if due == Kind.ACT and claim.round == self.now.round:
                return signer == self.owner(self.game.turn) and claim.choice in self.game.choices()
            case Link() if due == Kind.ROLL and claim.at == self.now:
                index, link = self.used[signer]
                key = self.terms.keys[signer]
                return hash_back(key, claim.link, self.link_index(), index) == link
            case End():
                return due == Kind.END and claim.at == self.now
        return False

    def claims(self, step: Step) -> list[tuple[int, Claim]]:
        """Checks that the step may come next, and says who must have signed what."""
        if step.kind == Kind.CUT:
            return self.promises(step)
        require(step.kind == self.due(), "this step is not due")
        stayers = self.outside(self.dropped)
        match step.kind:
            case Kind.START:
                return [(member, Start()) for member in stayers]
            case Kind.END:
                return [(member, End(self.now, self.head)) for member in stayers]
            case Kind.ROLL:
                require(len(step.links) == len(stayers), "a roll needs one link of each stayer")
                links = [Link(self.now, self.head, link) for link in step.links]
                require(all(map(self.allows, stayers, links)), "a link was not committed to")
                return list(zip(stayers, links, strict=True))
            case _:
                require(step.choice in self.game.choices(), "the choice is not legal")
                owner = self.owner(self.game.turn)
                act = Act(self.now.round, self.head, step.choice)
                return [] if owner is None else [(owner, act)]

    def promises(self, cut: Step) -> list[tuple[int, Claim]]:
        stayers = self.outside(cut.dropped)
        require(self.last and self.last.kind in (Kind.START, Kind.ROLL), "a cut is out of place")
        require(cut.dropped < self.terms.members, "a cut's set is not a proper subset")
        require(len(cut.latest) == len(stayers), "a cut needs one mark of each stayer")
        require(self.latest in cut.latest, "no mark is the latest checkpoint")
        for mark in cut.latest:
            require(mark.dropped < cut.dropped, "a promise drops nobody new")
            require(mark.rank() <= self.latest.rank(), "a mark is above the latest checkpoint")
        promises = [Promise(cut.dropped, mark) for mark in cut.latest]
        return list(zip(stayers, promises, strict=True))

    def after(self, step: Step) -> "Position":
        """Where the log stands after a step that `claims` has accepted."""
        then = copy(self)
        then.game = copy(self.game)
        then.head = digest("fairroll entry", self.head, step.encoded)
        then.last, then.throw = step, None
        match step.kind:
            case Kind.ACT | Kind.BOT if step.choice != ROLL:
                then.game.choose(step.choice)
            case Kind.ROLL:
                then.roll(step.links)
            case Kind.CUT:
                then.dropped = step.dropped
                then.forfeit()
        if step.kind in (Kind.START, Kind.ROLL, Kind.END):
            then.latest = Mark(self.now.round + 1, self.dropped)
        return then

    def roll(self, links: tuple[bytes, ...]) -> None:
        revealed = zip(self.outside(self.dropped), links, strict=True)
        self.used = {member: (self.link_index(), link) for member, link in revealed}
        self.rolls = self.now.round - 1
        draw = Draw(self.terms.table, self.rolls, links)
        if self.rolls == 0:
            self.order = draw.order(len(self.terms.owners))
            self.forfeit()
        else:
            dice = draw.dice(self.game.dice_in_a_roll)
            self.throw = self.game.turn, dice
            self.game.roll(dice)

    def forfeit(self) -> None:
        if self.order and not self.game.over:
            gone = frozenset(s for s in self.game.playing if self.owner(s) in self.dropped)
            self.game.forfeit(gone)

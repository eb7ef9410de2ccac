"""A log that checks the evidence of each entry, and whether its result counts, by proto/log.md."""

import causes
import older
from attendance import Attendance
from encoding import Invalid, require
from entries import Entry, Given, Kind, Proof
from position import Position
from soundness import covered_by, is_sound
from statements import Statement
from terms import Terms

MISSING = bytes(64)


class Log:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.position = Position(terms)
        # Where the log stood at the start of each round.
        self.rounds = [self.position]
        # The rounds in which an older version made a change that is not sound.
        self.unsound: set[int] = set()
        # The rounds with a bot's choice that could only be checked for being legal.
        self.unchecked: set[int] = set()
        # Those who signed the last entry.
        self.signers: set[int] = set()

    def append(self, entry: Entry) -> None:
        after = self.position.after(entry.step)
        signers = self.check_signatures(entry)
        match entry.step.kind:
            case Kind.CHANGE:
                self.check_change(entry)
            case Kind.CUT | Kind.OLDER_CHANGE:
                self.check_older_change(entry)
            case _ if entry.causes:
                raise Invalid("only a change has causes")
            case Kind.BOT:
                self.check_bot(entry.step.choice)
            case Kind.END:
                is_half = 2 * len(signers) >= len(self.terms.electorate(after.attendance))
                require(is_half or signers == set(after.dealers), "too few have signed the End")
        if after.latest != self.position.latest:
            self.rounds.append(after)
        self.position, self.signers = after, signers

    def rewind(self) -> None:
        require(self.position is not self.rounds[-1], "there is no tail to remove")
        self.go_back_to(len(self.rounds) - 1)

    def undo(self) -> None:
        require(len(self.rounds) > 2, "there is no round to undo")
        require(not self.position.finished or self.position.version < 3, "an End is never undone")
        self.go_back_to(len(self.rounds) - 2)

    def go_back_to(self, start: int) -> None:
        del self.rounds[start + 1 :]
        self.position = self.rounds[start]
        self.unsound = {round for round in self.unsound if round < start}
        self.unchecked = {round for round in self.unchecked if round < start}

    @property
    def counts(self) -> bool:
        end = self.position
        if not end.finished or self.terms.origin:
            return False
        losers = set(range(len(end.order))) - set(end.game.winners())
        return not self.unsound or {end.owner(seat) for seat in losers} <= {None, *self.signers}

    def check_signatures(self, entry: Entry) -> set[int]:
        """Gives the members that signed."""
        claims, signers = self.position.claims(entry.step), set()
        require(len(claims) == len(entry.signatures), "there are too many signatures or too few")
        may_be_missing = entry.step.kind == Kind.END and self.position.version == 3
        for (signer, claim), signature in zip(claims, entry.signatures, strict=True):
            if signature != MISSING or not may_be_missing:
                self.terms.check(Statement(signer, claim, signature))
                signers.add(signer)
        return signers

    def check_bot(self, choice: int) -> None:
        expected = self.position.bot_choice()
        require(expected in (None, choice), "the choice is not the bot's")
        if expected is None:
            self.unchecked.add(self.position.now.round)

    def check_change(self, entry: Entry) -> None:
        before, after = self.position.attendance, entry.step.attendance
        require(len(entry.causes) <= 32, "there are too many causes")
        effects = [causes.effect(self.rounds, cause) for cause in entry.causes]
        upgrade = Attendance(upgraded=self.terms.protocol < 3)
        require(before.join(upgrade, *effects) == after, "the causes lead elsewhere")

        covered: set[int] = set()
        given: dict[int, Given] = {}
        for cause, effect in zip(entry.causes, effects, strict=True):
            link = causes.last_word(self.rounds, cause)
            if link or isinstance(cause, Proof):
                covered |= covered_by([effect], after)
            if link and covered_by([effect], after) and before.deals(link.member):
                given.setdefault(link.member, link)
        expected = tuple(given[member] for member in sorted(given))
        require(entry.step.given == expected, "the given links are not those of the goodbyes")
        require(is_sound(self.terms, before, after, covered), "the change is not sound")

    def check_older_change(self, entry: Entry) -> None:
        at, after = self.position, entry.step.attendance
        older.check_causes(self.rounds, at, entry.causes, at.attendance, after)
        if not older.would_be_sound(self.rounds, at, entry.causes, after):
            self.unsound.add(at.now.round)

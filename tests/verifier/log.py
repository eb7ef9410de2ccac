"""A log that checks the signatures and causes of proto/log.md and proto/version-2.md."""

from collections.abc import Sequence

from attendance import Attendance, Place
from encoding import Invalid, require
from entries import Cause, Entry, Illegal, Kind, Left, Silence, TwoStories
from position import Position, Reason
from statements import (
    Act,
    Anchor,
    Away,
    Back,
    Claim,
    End,
    Leave,
    LeaveAt,
    Link,
    Promise,
    Ready,
    Seal,
    Statement,
)
from terms import Terms


class Log:
    """It has no bot, so it checks only that a bot's choice is legal."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.position = Position(terms)
        # Where the log stood at the start of each round.
        self.rounds = [self.position]

    def append(self, entry: Entry) -> None:
        before, step = self.position, entry.step
        self.check_signatures(before.claims(step), entry.signatures)
        after = before.after(step)
        if step.kind in (Kind.CUT, Kind.CHANGE):
            self.check_causes(entry.causes, before.dropped, step.dropped)
            after.reasons = before.reasons | self.reasons(entry.causes, step.dropped)
        else:
            require(not entry.causes, "only a cut or a change has causes")
        self.position = after
        if self.position.latest != before.latest:
            self.rounds.append(self.position)

    def rewind(self) -> None:
        require(self.position is not self.rounds[-1], "there is no tail to remove")
        self.position = self.rounds[-1]

    def undo(self) -> None:
        require(self.terms.stand_ins, "a forfeit table undoes nothing")
        require(len(self.rounds) > 2, "there is no round to undo")
        self.rounds.pop()
        self.position = self.rounds[-1]

    def check_signatures(
        self, claims: Sequence[tuple[int, Claim]], signatures: Sequence[bytes]
    ) -> None:
        require(len(claims) == len(signatures), "there are too many signatures or too few")
        for (signer, claim), signature in zip(claims, signatures, strict=True):
            self.terms.check(Statement(signer, claim, signature))

    def check_causes(self, causes: Sequence[Cause], before: Attendance, after: Attendance) -> None:
        most = 10 if self.terms.version == 2 else sum(map(bool, after.counts))
        require(len(causes) <= most, "there are too many causes")
        require(before.join(*map(self.effect, causes)) == after, "the causes lead elsewhere")

    def effect(self, cause: Cause) -> Attendance:
        """Checks that the cause holds, and gives the counts that it raises."""
        match cause:
            case Silence(at, signatures):
                dealers = self.terms.dealers(at.dropped)
                require(self.terms.admits(at.dropped), "silence names a bad attendance")
                require(len(dealers) < len(self.terms.members), "silence names nobody")
                self.check_signatures([(member, Ready(at)) for member in dealers], signatures)
                return at.dropped.only(Place.SILENT) if self.terms.stand_ins else at.dropped
            case Left(statement):
                self.terms.check(statement)
                return self.effect_of_notice(statement.signer, statement.claim)
            case TwoStories(statement, other):
                self.terms.check(statement)
                self.terms.check(other)
                require(statement.signer == other.signer, "the stories have two signers")
                a, b = statement.claim, other.claim
                signer = statement.signer
                require(contradicts(signer, a, b) or contradicts(signer, b, a), "the stories agree")
            case Illegal(statement=statement):
                self.terms.check(statement)
                self.check_illegal(cause)
        return Attendance.of(statement.signer, Place.OUT)

    def effect_of_notice(self, signer: int, claim: Claim) -> Attendance:
        if isinstance(claim, Leave | LeaveAt):
            return Attendance.of(signer, Place.OUT)
        if not isinstance(claim, Away | Back):
            raise Invalid("this is no notice")
        require(self.terms.stand_ins, "a forfeit table has no goodbye or return")
        require(claim.stay <= self.terms.most_stays, "the stay is too high")
        if isinstance(claim, Back):
            return Attendance.of(signer, Place.DEALING, claim.stay)
        index = self.terms.index(claim.at.round + 1, claim.stay)
        require(self.position.fits(signer, index, claim.link), "a goodbye's link does not fit")
        return Attendance.of(signer, Place.AWAY, claim.stay)

    def reasons(self, causes: Sequence[Cause], after: Attendance) -> dict[int, Reason]:
        """Why each member's count has risen to where it is."""
        found: dict[int, Reason] = {}
        for cause in causes:
            for member, count in enumerate(self.effect(cause).counts):
                if self.position.dropped.counts[member] < count == after.counts[member]:
                    found[member] = max(found.get(member, Reason.SILENCE), self.reason(cause))
        return found

    def reason(self, cause: Cause) -> Reason:
        match cause:
            case TwoStories() | Illegal():
                return Reason.CHEATING
            case Left(Statement(claim=Leave())):
                return Reason.LEFT
            case Left(Statement(claim=LeaveAt(at))) if self.is_in_place(at):
                return Reason.LEFT
            case Left(Statement(claim=Away(at=at))) if self.is_in_place(at):
                return Reason.GOODBYE
        return Reason.SILENCE

    def is_in_place(self, at: Anchor) -> bool:
        before = max(at.round - 1, 0)
        return before < len(self.rounds) and self.rounds[before].head == at.head

    def check_illegal(self, proof: Illegal) -> None:
        signer, claim = proof.statement.signer, proof.statement.claim
        if not isinstance(claim, Act | Link | Seal | End):
            raise Invalid("the claim has no head")
        require(proof.from_round < len(self.rounds), "the log has not reached the proof's round")
        require(len(proof.path) <= 16, "the path is too long")
        position = self.rounds[proof.from_round]
        for step in proof.path:
            position.claims(step)
            position = position.after(step)
        require(position.head == claim.head, "the path does not lead to the claim")
        require(not position.allows(signer, claim), "the claim is allowed")


def contradicts(signer: int, a: Claim, b: Claim) -> bool:
    """In version 1 every stay is 0, which leaves its four cases."""
    match a, b:
        case Act(), Act():
            return a != b and a.head == b.head
        case (Link(at, head), Link(other, its_head)) | (Seal(at, head), Seal(other, its_head)):
            return at == other and head != its_head
        case Promise(one), Promise(two) if one.stay(signer) == two.stay(signer):
            return a != b and not one.is_before(two) and not two.is_before(one)
        case Link(at) | Seal(at), Promise(dropped, latest):
            same_stay = at.dropped.stay(signer) == dropped.stay(signer)
            return same_stay and at.round > latest.round and at.dropped.is_before(dropped)
        case Link(at) | Seal(at) | End(at), Away(stay, anchor):
            return at.round > anchor.round and at.dropped.stay(signer) <= stay
    return False

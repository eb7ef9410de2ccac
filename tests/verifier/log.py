"""A log that checks the signatures and causes of proto/log.md."""

from collections.abc import Sequence

from encoding import Invalid, Members, require
from entries import Cause, Entry, Illegal, Kind, Left, Silence, TwoStories
from position import Position
from statements import Act, Claim, End, Leave, Link, Promise, Ready, Statement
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
        if step.kind == Kind.CUT:
            self.check_causes(entry.causes, before.dropped, step.dropped)
        else:
            require(not entry.causes, "only a cut has causes")
        self.position = before.after(step)
        if self.position.latest != before.latest:
            self.rounds.append(self.position)

    def rewind(self) -> None:
        require(self.position is not self.rounds[-1], "there is no tail to remove")
        self.position = self.rounds[-1]

    def check_signatures(
        self, claims: Sequence[tuple[int, Claim]], signatures: Sequence[bytes]
    ) -> None:
        require(len(claims) == len(signatures), "there are too many signatures or too few")
        for (signer, claim), signature in zip(claims, signatures, strict=True):
            self.terms.check(Statement(signer, claim, signature))

    def check_causes(self, causes: Sequence[Cause], before: Members, after: Members) -> None:
        require(len(causes) <= len(after), "there are too many causes")
        require(before.union(*map(self.against, causes)) == after, "the causes are for another set")

    def against(self, cause: Cause) -> Members:
        """Checks that the cause holds, and says whom it is against."""
        match cause:
            case Silence(at, signatures):
                require(frozenset() < at.dropped < self.terms.members, "silence names a bad set")
                others = self.position.outside(at.dropped)
                self.check_signatures([(member, Ready(at)) for member in others], signatures)
                return at.dropped
            case Left(statement):
                self.terms.check(statement)
                require(statement.claim == Leave(), "this is no leave notice")
            case TwoStories(statement, other):
                self.terms.check(statement)
                self.terms.check(other)
                require(statement.signer == other.signer, "the stories have two signers")
                a, b = statement.claim, other.claim
                require(contradicts(a, b) or contradicts(b, a), "the stories agree")
            case Illegal(statement=statement):
                self.terms.check(statement)
                self.check_illegal(cause)
        return frozenset([statement.signer])

    def check_illegal(self, proof: Illegal) -> None:
        signer, claim = proof.statement.signer, proof.statement.claim
        if not isinstance(claim, Act | Link | End):
            raise Invalid("the claim has no head")
        require(proof.from_round < len(self.rounds), "the log has not reached the proof's round")
        require(len(proof.path) <= 16, "the path is too long")
        position = self.rounds[proof.from_round]
        for step in proof.path:
            position.claims(step)
            position = position.after(step)
        require(position.head == claim.head, "the path does not lead to the claim")
        require(not position.allows(signer, claim), "the claim is allowed")


def contradicts(a: Claim, b: Claim) -> bool:
    if isinstance(a, Act) and isinstance(b, Act):
        return a != b and a.head == b.head
    if isinstance(a, Link) and isinstance(b, Link):
        return a.at == b.at and a.head != b.head
    if isinstance(a, Promise) and isinstance(b, Promise):
        return a != b and not a.dropped < b.dropped and not b.dropped < a.dropped
    if isinstance(a, Link) and isinstance(b, Promise):
        return a.at.round > b.latest.round and a.at.dropped < b.dropped
    return False

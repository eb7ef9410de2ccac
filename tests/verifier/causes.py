"""Whether a cause holds, and its effect, by proto/log.md."""

from collections.abc import Sequence

from attendance import Attendance, Place
from encoding import Invalid, require
from entries import Cause, Given, Illegal, Kind, Noticed, TwoStories, Votes
from position import Position
from statements import Act, Back, DealersClaim, Goodbye, Parting, Resign, Statement, Vote
from stories import contradict
from terms import Terms

# Where a log stood at the start of each round.
Rounds = Sequence[Position]


def effect(rounds: Rounds, cause: Cause) -> Attendance:
    """Raises `Invalid` unless the cause holds."""
    terms = rounds[0].terms
    match cause:
        case Noticed(statement):
            return effect_of_notice(terms, statement)
        case Votes(statements):
            return effect_of_votes(terms, statements)
        case TwoStories(statement, other):
            terms.check(statement)
            terms.check(other)
            require(statement.signer == other.signer, "the stories have two signers")
            differ = contradict(terms.protocol, statement.signer, statement.claim, other.claim)
            require(differ, "the stories agree")
        case Illegal(statement=statement):
            terms.check(statement)
            check_illegal(rounds, cause)
        case _:
            raise Invalid("a cause is of another version")
    return Attendance.of(statement.signer, Place.OUT)


def effect_of_notice(terms: Terms, notice: Statement) -> Attendance:
    terms.check(notice)
    match notice.claim:
        case Goodbye(stay) | Back(stay) if stay > terms.last_stay(3):
            raise Invalid("the stay is too high")
        case Goodbye(parting=Parting.FOR_GOOD):
            return Attendance.of(notice.signer, Place.LEFT)
        case Goodbye(stay):
            return Attendance.of(notice.signer, Place.AWAY, stay)
        case Back(stay):
            return Attendance.of(notice.signer, Place.DEALING, stay)
        case Resign(player):
            is_own = player < len(terms.players) and terms.players[player].member == notice.signer
            require(is_own, "a member resigns a player that is not its own")
            return Attendance(resigned=1 << player)
    raise Invalid("this is no notice")


def effect_of_votes(terms: Terms, votes: Sequence[Statement]) -> Attendance:
    against = set()
    for vote in votes:
        terms.check(vote)
        if not isinstance(vote.claim, Vote):
            raise Invalid("this is no vote")
        against.add((vote.claim.member, vote.claim.stay))
    require(len(against) == 1, "the votes are not against one member in one stay")
    ((member, stay),) = against
    voters = [vote.signer for vote in votes]
    require(voters == sorted(set(voters)), "the voters don't rise")
    require(member in terms.members and member not in voters, "a vote is against no other member")
    require(stay <= terms.last_stay(3), "the stay is too high")
    return Attendance.of(member, Place.SILENT, stay)


def check_illegal(rounds: Rounds, proof: Illegal) -> None:
    signer, claim = proof.statement.signer, proof.statement.claim
    if not isinstance(claim, Act | DealersClaim):
        raise Invalid("the claim has no head")
    require(proof.from_round < len(rounds), "the log has not reached the proof's round")
    require(len(proof.path) <= 16, "the path is too long")
    position = rounds[proof.from_round]
    for step in proof.path:
        position = position.after(step)
    require(position.head == claim.head, "the path does not lead to the claim")
    require(not position.allows(signer, claim), "the claim is allowed")


def last_word(rounds: Rounds, cause: Cause) -> Given | None:
    """The link that the cause gives, if it is a goodbye that is its signer's last word."""
    if not isinstance(cause, Noticed) or not isinstance(cause.statement.claim, Goodbye):
        return None
    signer, goodbye = cause.statement.signer, cause.statement.claim
    said_in = goodbye.at.mark.round
    if said_in >= len(rounds) or rounds[said_in].checkpoint != goodbye.at:
        return None
    later = rounds[said_in + 1 :]
    if later and later[0].last == Kind.ROLL:
        later = later[1:]
    if any(checkpoint.attendance.deals(signer) for checkpoint in later):
        return None
    index = rounds[said_in].index(signer) + 1
    is_its_link = rounds[said_in].fits(signer, index, goodbye.link)
    return Given(signer, index, goodbye.link) if is_its_link else None

"""Which two claims of one signer contradict each other, by proto/log.md and proto/older.md."""

from statements import (
    Act,
    Away,
    Claim,
    DealersClaim,
    End,
    Goodbye,
    Link,
    Mark,
    Parting,
    Promise,
    PromiseWith,
    Seal,
)


def contradict(protocol: int, signer: int, one: Claim, other: Claim) -> bool:
    if differ_at_one_place(one, other):
        return True
    is_present = is_of_version_3(protocol, one)
    if is_present != is_of_version_3(protocol, other):
        return False
    rule = rules_out if is_present else ruled_out_before_version_3
    return rule(signer, one, other) or rule(signer, other, one)


def is_of_version_3(protocol: int, claim: Claim) -> bool:
    match claim:
        case PromiseWith(attendance):
            return protocol == 3 or attendance.upgraded
        case Link(at) | Seal(at) | End(at):
            return protocol == 3 or at.attendance.upgraded
    return isinstance(claim, Goodbye)


def differ_at_one_place(one: Claim, other: Claim) -> bool:
    match one, other:
        case Act(), Act():
            return one != other and one.head == other.head
        case (Link(at, head), Link(its_at, its_head)) | (Seal(at, head), Seal(its_at, its_head)):
            return at == its_at and head != its_head
    return False


def binding(claim: Claim) -> Mark | None:
    """The attendance to which a promise or a seal binds its signer, and from which round on."""
    match claim:
        case PromiseWith(attendance, latest):
            return Mark(latest.round, attendance)
        case Seal(at):
            return at
    return None


def rules_out(signer: int, first: Claim, second: Claim) -> bool:
    if bound := binding(first):
        also = binding(second)
        if also and bound.attendance.is_unordered_with(also.attendance):
            return True
        if also and type(first) is type(second) and bound.attendance == also.attendance:
            return first != second
        return (
            isinstance(second, DealersClaim)
            and second.at.attendance.is_before(bound.attendance)
            and second.at.round > bound.round
        )
    if not isinstance(first, Goodbye):
        return False
    for_good = first.parting == Parting.FOR_GOOD
    if isinstance(second, Goodbye):
        is_alike = for_good == (second.parting == Parting.FOR_GOOD)
        return first != second and is_alike and (for_good or first.stay == second.stay)
    if isinstance(second, DealersClaim):
        said, dealt = first.at.mark, second.at
        comes_after = dealt.round > said.round or not dealt.attendance.is_within(said.attendance)
        comes_after |= isinstance(second, End) and dealt == said
        return comes_after and (for_good or dealt.attendance.stay(signer) <= first.stay)
    return False


def ruled_out_before_version_3(signer: int, first: Claim, second: Claim) -> bool:
    match first, second:
        case Promise(one) | PromiseWith(one), Promise(two) | PromiseWith(two):
            is_ordered = one.is_before(two) or two.is_before(one)
            return first != second and one.stay(signer) == two.stay(signer) and not is_ordered
        case Promise(promised, latest) | PromiseWith(promised, latest), Link(at) | Seal(at):
            same_stay = at.attendance.stay(signer) == promised.stay(signer)
            return same_stay and at.round > latest.round and at.attendance.is_before(promised)
        case Away(stay, anchor), Link(at) | Seal(at) | End(at):
            return at.round > anchor.round and at.attendance.stay(signer) <= stay
    return False

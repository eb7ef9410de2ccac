"""Which changes are sound, by proto/log.md."""

from collections.abc import Iterable

from attendance import Attendance
from terms import Terms


def covered_by(effects: Iterable[Attendance], after: Attendance) -> set[int]:
    """The members whose count in a change is the effect of one of these causes."""
    return {
        member
        for effect in effects
        for member, count in enumerate(effect.counts)
        if count and count == after.counts[member]
    }


def is_sound(terms: Terms, before: Attendance, after: Attendance, covered: set[int]) -> bool:
    electorate, sealers = terms.electorate(before), set(terms.dealers(after))
    excused = {member for member in covered if after.is_gone(member)}
    if electorate - excused <= sealers:
        return True
    raised = {member for member in terms.members if after.counts[member] > before.counts[member]}
    dealers = set(terms.dealers(before))
    are_all_back = len(dealers) > 1 and set() < dealers - excused <= sealers
    is_anchored = bool(sealers - raised) or are_all_back
    cut = raised - sealers - covered
    return is_anchored and (not cut or 2 * len(sealers) > len(electorate))

"""The causes of versions 1 and 2, by proto/older.md."""

from collections.abc import Sequence

import causes
from attendance import Attendance, Place
from causes import Rounds
from encoding import Invalid, require
from entries import Cause, Noticed, Proof, Silence
from position import Position
from soundness import covered_by, is_sound
from statements import Away, Back, Leave, LeaveAt, Ready, Statement
from terms import Terms


def check_causes(
    rounds: Rounds, at: Position, listed: Sequence[Cause], before: Attendance, after: Attendance
) -> None:
    most = sum(map(after.is_gone, range(len(after.counts)))) if at.terms.protocol == 1 else 10
    require(len(listed) <= most, "there are too many causes")
    effects = [effect(rounds, at, cause) for cause in listed]
    require(before.join(*effects) == after, "the causes lead elsewhere")


def effect(rounds: Rounds, at: Position, cause: Cause) -> Attendance:
    """Raises `Invalid` unless the cause holds."""
    if isinstance(cause, Proof):
        return causes.effect(rounds, cause)
    if isinstance(cause, Noticed):
        return effect_of_notice(at, cause.statement)
    if isinstance(cause, Silence):
        return effect_of_silence(at.terms, cause)
    raise Invalid("a cause is of another version")


def effect_of_notice(at: Position, notice: Statement) -> Attendance:
    terms, signer, claim = at.terms, notice.signer, notice.claim
    terms.check(notice)
    if isinstance(claim, Leave | LeaveAt):
        return Attendance.of(signer, Place.OUT)
    if not isinstance(claim, Away | Back):
        raise Invalid("this is no notice")
    require(terms.stand_ins, "a forfeit table has no goodbye or return")
    require(claim.stay <= terms.last_stay(2), "the stay is too high")
    if isinstance(claim, Back):
        return Attendance.of(signer, Place.DEALING, claim.stay)
    index = at.older_index(claim.at.round + 1, claim.stay)
    require(at.fits(signer, index, claim.link), "a goodbye's link does not fit")
    return Attendance.of(signer, Place.AWAY, claim.stay)


def effect_of_silence(terms: Terms, silence: Silence) -> Attendance:
    attendance = silence.at.attendance
    dealers = terms.dealers(attendance)
    require(terms.admits(attendance, min(terms.protocol, 2)), "silence names a bad attendance")
    require(len(dealers) < len(terms.members), "silence names nobody")
    require(len(dealers) == len(silence.signatures), "there are too many signatures or too few")
    for dealer, signature in zip(dealers, silence.signatures, strict=True):
        terms.check(Statement(dealer, Ready(silence.at), signature))
    return attendance.only(Place.SILENT) if terms.stand_ins else attendance


def would_be_sound(
    rounds: Rounds, at: Position, listed: Sequence[Cause], after: Attendance
) -> bool:
    """Whether a valid cut or change is one that version 3 would allow."""
    covering = [cause for cause in listed if isinstance(cause, Proof) or is_in_place(rounds, cause)]
    covered = covered_by((effect(rounds, at, cause) for cause in covering), after)
    return is_sound(at.terms, at.attendance, after, covered)


def is_in_place(rounds: Rounds, cause: Cause) -> bool:
    if not isinstance(cause, Noticed) or not isinstance(cause.statement.claim, LeaveAt | Away):
        return False
    anchor = cause.statement.claim.at
    before = max(anchor.round - 1, 0)
    return before < len(rounds) and rounds[before].head == anchor.head

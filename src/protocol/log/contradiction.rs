//! The pairs of claims that no honest member signs, even if it crashes and restarts between them.
//! Two such claims prove cheating. `proto/log.md` lists the cases, at the end of "Causes".

use std::mem::discriminant;

use super::{Attendance, Claim, Genesis, MemberId, Parting, Statement, older};

impl Genesis {
    /// Whether one member made both claims, as no honest one would. Signatures are not looked at.
    pub fn contradiction(&self, one: &Statement, other: &Statement) -> bool {
        let signer = one.signer;
        signer == other.signer
            && (differ_at_one_place(&one.claim, &other.claim)
                || self.rules_out(&one.claim, &other.claim, signer)
                || self.rules_out(&other.claim, &one.claim, signer))
    }

    /// Whether a member that signs `first` binds itself not to sign `second`. A claim binds only
    /// under the version in which it was made.
    fn rules_out(&self, first: &Claim, second: &Claim, signer: MemberId) -> bool {
        match (self.is_current_claim(first), self.is_current_claim(second)) {
            (true, true) => {
                are_rival_changes(first, second)
                    || deals_behind_change(first, second)
                    || are_rival_goodbyes(first, second)
                    || deals_after_goodbye(first, second, signer)
            }
            (false, false) => older::rules_out(first, second, signer),
            _ => false,
        }
    }
}

/// Two different acts over one head, or two links or two seals with one round and attendance and
/// different heads. These contradict each other in every version.
fn differ_at_one_place(one: &Claim, other: &Claim) -> bool {
    match one {
        Claim::Act { .. } | Claim::MarkedAct { .. } => {
            other.choice().is_some() && other.head() == one.head() && one != other
        }
        Claim::Link { .. } | Claim::Seal { .. } => {
            is_same_kind(one, other)
                && one.dealer_claim() == other.dealer_claim()
                && one.head() != other.head()
        }
        _ => false,
    }
}

/// Promises or seals with unordered attendances, or two different ones of a kind for one attendance.
/// An honest member's attendance only rises, and it promises and seals each just once.
fn are_rival_changes(first: &Claim, second: &Claim) -> bool {
    let (Some(one), Some(other)) = (binds_to(first), binds_to(second)) else { return false };
    let is_retold = one == other && is_same_kind(first, second) && first != second;
    one.is_unordered_with(other) || is_retold
}

/// The attendance that a promise or a seal binds its signer to.
fn binds_to(claim: &Claim) -> Option<Attendance> {
    match *claim {
        Claim::PromiseWith { attendance, .. } | Claim::Seal { attendance, .. } => Some(attendance),
        _ => None,
    }
}

/// A dealer's claim in a later round than a promise or a seal, yet under an earlier attendance. An
/// honest member plays no further round under an attendance that it has left behind.
fn deals_behind_change(binding: &Claim, other: &Claim) -> bool {
    let (attendance, round) = match *binding {
        Claim::PromiseWith { attendance, latest, .. } => (attendance, latest.round),
        Claim::Seal { attendance, round, .. } => (attendance, round),
        _ => return false,
    };
    other
        .dealer_claim()
        .is_some_and(|dealt| dealt.round > round && dealt.attendance.is_before(attendance))
}

/// Two different goodbyes that are both for good, or that both end one stay and are not. A member
/// that is away may still leave for good, so one of each is no contradiction.
fn are_rival_goodbyes(first: &Claim, second: &Claim) -> bool {
    let Claim::Goodbye { stay, parting, .. } = *first else { return false };
    let Claim::Goodbye { stay: other_stay, parting: other_parting, .. } = *second else {
        return false;
    };
    let ends_the_same = match (parting, other_parting) {
        (Parting::ForGood, Parting::ForGood) => true,
        (Parting::ForGood, _) | (_, Parting::ForGood) => false,
        _ => stay == other_stay,
    };
    ends_the_same && first != second
}

/// A dealer's claim that comes after a goodbye, in a stay that the goodbye has ended.
fn deals_after_goodbye(goodbye: &Claim, other: &Claim, signer: MemberId) -> bool {
    let Claim::Goodbye { stay, at, parting, .. } = *goodbye else { return false };
    let Some(dealt) = other.dealer_claim() else { return false };
    let is_stay_ended = parting == Parting::ForGood || dealt.attendance.of(signer).stay() <= stay;
    let is_later = dealt.round > at.mark.round || !dealt.attendance.is_within(at.mark.attendance);
    // An honest member says no goodbye once the End is due, so it can't sign both in one round.
    let is_end_of_that_round = matches!(other, Claim::End { .. })
        && dealt.round == at.mark.round
        && dealt.attendance == at.mark.attendance;
    is_stay_ended && (is_later || is_end_of_that_round) && !planted!(GoodbyeAfterOpenSeal)
}

fn is_same_kind(one: &Claim, other: &Claim) -> bool {
    discriminant(one) == discriminant(other)
}

//! The pairs of claims that no honest member signs.

use super::{Attendance, Claim, Genesis, Mark, MemberId, Parting, Statement, older};

impl Genesis {
    /// Whether one member made both claims, as no honest one would. Signatures are not looked at.
    pub fn contradiction(&self, one: &Statement, other: &Statement) -> bool {
        let signer = one.signer;
        let rules_out = |first: &Claim, second: &Claim| match (
            self.is_current_claim(first),
            self.is_current_claim(second),
        ) {
            (true, true) => first.rules_out(second, signer),
            (false, false) => older::rules_out(first, second, signer),
            _ => false,
        };
        signer == other.signer
            && (one.claim.differs_from(&other.claim)
                || rules_out(&one.claim, &other.claim)
                || rules_out(&other.claim, &one.claim))
    }
}

impl Claim {
    /// Whether these say different things of one place in the log. That is so in every version.
    pub(super) fn differs_from(&self, other: &Self) -> bool {
        match self {
            Self::Act { .. } | Self::MarkedAct { .. } => {
                other.choice().is_some() && other.head() == self.head() && self != other
            }
            Self::Link { .. } | Self::Seal { .. } => {
                std::mem::discriminant(self) == std::mem::discriminant(other)
                    && self.share() == other.share()
                    && other.head() != self.head()
            }
            _ => false,
        }
    }

    /// Whether no honest `signer` signs `other` as well as this, crashed and restarted or not.
    pub(super) fn rules_out(&self, other: &Self, signer: MemberId) -> bool {
        // An honest node's log only ever moves to a later attendance or a later round.
        let is_left_behind = |attendance: Attendance, round: u32| {
            other.share().is_some_and(|(later, under)| later > round && under.is_before(attendance))
        };
        let is_unordered =
            |one: Attendance, two: Attendance| !one.is_within(two) && !two.is_within(one);
        match (*self, *other) {
            (Self::PromiseWith { attendance, .. }, Self::PromiseWith { attendance: also, .. }) => {
                is_unordered(attendance, also) || (attendance == also && self != other)
            }
            (Self::PromiseWith { attendance, .. }, Self::Seal { attendance: also, .. })
            | (Self::Seal { attendance, .. }, Self::Seal { attendance: also, .. })
                if is_unordered(attendance, also) =>
            {
                true
            }
            (Self::Seal { attendance, .. }, Self::Seal { attendance: also, .. })
                if attendance == also =>
            {
                self != other
            }
            (Self::PromiseWith { attendance, latest, .. }, _) => {
                is_left_behind(attendance, latest.round)
            }
            (Self::Seal { attendance, round, .. }, _) => is_left_behind(attendance, round),
            (
                Self::Goodbye { stay, parting, .. },
                Self::Goodbye { stay: also, parting: second, .. },
            ) => {
                let for_good = [parting, second].map(|parting| parting == Parting::ForGood);
                self != other && (for_good == [true; 2] || (for_good == [false; 2] && stay == also))
            }
            (Self::Goodbye { stay, at, parting, .. }, _) => {
                let Some((round, under)) = other.share() else { return false };
                let is_ended = parting == Parting::ForGood || under.of(signer).stay() <= stay;
                let is_later = !under.is_within(at.mark.attendance) || round > at.mark.round;
                let holds_result = matches!(other, Self::End { .. })
                    && at.mark == Mark { round, attendance: under };
                is_ended && (is_later || holds_result) && !planted!(GoodbyeAfterOpenSeal)
            }
            _ => false,
        }
    }
}

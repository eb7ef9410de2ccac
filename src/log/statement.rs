//! What a member can sign.

use serde::{Deserialize, Serialize};

use super::{Attendance, MemberId, Signature, codec};
use crate::dice::{Hash, Link};
use crate::game::Choice;
use crate::limits::ROUND_ACTS;

/// Names a checkpoint: how many the log holds with it, and who dealt by then.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub round: u32,
    pub attendance: Attendance,
}

impl Mark {
    /// A later checkpoint has a higher rank.
    pub fn rank(self) -> (u32, u64) {
        (self.round, self.attendance.weight())
    }
}

/// Where a member was when it went: its open round, and the head at the start of the round before,
/// which every dealer is sure to hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    pub round: u32,
    pub head: Hash,
}

/// A member's choice with its signature, as a promise carries it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    pub choice: Choice,
    pub by_stand_in: bool,
    pub signature: Signature,
}

/// The members' choices of one round, in order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Act>", into = "Vec<Act>")]
pub struct Acts([Option<Act>; ROUND_ACTS]);

impl TryFrom<Vec<Act>> for Acts {
    type Error = &'static str;

    fn try_from(acts: Vec<Act>) -> Result<Self, Self::Error> {
        if acts.len() > ROUND_ACTS {
            return Err("it has more choices than a round can");
        }
        Ok(Self(std::array::from_fn(|at| acts.get(at).copied())))
    }
}

impl From<Acts> for Vec<Act> {
    fn from(acts: Acts) -> Self {
        acts.0.into_iter().flatten().collect()
    }
}

/// The body of a statement. A `round` is the number of checkpoints in the signer's log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// I accept these terms.
    Start,
    /// My seat makes this choice.
    Act { round: u32, head: Hash, choice: Choice },
    /// This is my share of the roll that the log asks for.
    Link { round: u32, attendance: Attendance, head: Hash, link: Link },
    /// The game is over.
    End { round: u32, attendance: Attendance, head: Hash },
    /// I give up my seats. Version 1 only.
    Leave,
    /// I would go on with this attendance, unless this round ends first.
    Ready { round: u32, attendance: Attendance },
    /// I sign nothing more under an earlier attendance, and this is my latest checkpoint. Version 1 only.
    Promise { attendance: Attendance, latest: Mark },
    /// I am running. Each beat is higher than the last.
    Here { beat: u64 },

    // The rest are of version 2.
    /// My seat makes this choice, which my stand-in picked.
    MarkedAct { round: u32, head: Hash, choice: Choice },
    /// The change that the log ends in stands.
    Seal { round: u32, attendance: Attendance, head: Hash },
    /// I give up my seats, from here on.
    LeaveAt(Anchor),
    /// A promise, with the choices that I hold after that checkpoint.
    PromiseWith { attendance: Attendance, latest: Mark, acts: Acts },
    /// I stop dealing. The link is that of my next round, so it completes any roll that waits for me.
    Away { stay: u32, at: Anchor, link: Link },
    /// I would deal again, in this stay.
    Back { stay: u32 },
    /// For screens, and never for the log: which of my players have stepped away, a bit for each by
    /// its place in the terms, and the decision that I ask its player to get on with.
    Mood { beat: u64, stay: u32, resting: u32, nudge: Option<(u32, u32)> },
}

impl Claim {
    /// The place in the log that the claim is about, if it is about one.
    pub fn head(&self) -> Option<Hash> {
        match *self {
            Self::Act { head, .. }
            | Self::MarkedAct { head, .. }
            | Self::Link { head, .. }
            | Self::Seal { head, .. }
            | Self::End { head, .. } => Some(head),
            _ => None,
        }
    }

    /// The round with which the claim lapses, if it does.
    pub fn round(&self) -> Option<u32> {
        match *self {
            Self::Act { round, .. } | Self::MarkedAct { round, .. } | Self::Ready { round, .. } => {
                Some(round)
            }
            _ => Some(self.share()?.0),
        }
    }

    /// The choice of an act, and whether it is marked as a stand-in's.
    pub fn choice(&self) -> Option<(Choice, bool)> {
        match *self {
            Self::Act { choice, .. } => Some((choice, false)),
            Self::MarkedAct { choice, .. } => Some((choice, true)),
            _ => None,
        }
    }

    /// The attendance and the checkpoint that a promise names.
    pub fn promise(&self) -> Option<(Attendance, Mark)> {
        match *self {
            Self::Promise { attendance, latest } | Self::PromiseWith { attendance, latest, .. } => {
                Some((attendance, latest))
            }
            _ => None,
        }
    }

    /// The round and the attendance of a share in a checkpoint.
    pub fn share(&self) -> Option<(u32, Attendance)> {
        match *self {
            Self::Link { round, attendance, .. }
            | Self::Seal { round, attendance, .. }
            | Self::End { round, attendance, .. } => Some((round, attendance)),
            _ => None,
        }
    }

    /// Whether a table of this protocol version has such a claim.
    pub fn exists_in(&self, protocol: u16) -> bool {
        match *self {
            Self::Start | Self::Act { .. } | Self::Here { .. } => true,
            Self::Link { attendance, .. }
            | Self::End { attendance, .. }
            | Self::Ready { attendance, .. } => protocol > 1 || attendance.is_plain(),
            Self::Leave => protocol == 1,
            Self::Promise { attendance, latest } => {
                protocol == 1 && attendance.is_plain() && latest.attendance.is_plain()
            }
            _ => protocol > 1,
        }
    }

    /// Whether no honest `signer` signs both, crashed and restarted or not.
    pub fn contradicts(&self, other: &Self, signer: MemberId) -> bool {
        self.rules_out(other, signer) || other.rules_out(self, signer)
    }

    /// A member that comes back begins afresh, so a promise binds for its stay alone.
    fn rules_out(&self, other: &Self, signer: MemberId) -> bool {
        let stay = |attendance: Attendance| attendance.of(signer).stay();
        let is_end = matches!(other, Self::End { .. });
        match (*self, self.promise()) {
            (Self::Act { head, .. } | Self::MarkedAct { head, .. }, _) => {
                other.choice().is_some() && other.head() == Some(head) && self != other
            }
            (Self::Link { head, .. } | Self::Seal { head, .. }, _) => {
                std::mem::discriminant(self) == std::mem::discriminant(other)
                    && self.share() == other.share()
                    && other.head() != Some(head)
            }
            (Self::Away { stay: last, at, .. }, _) => {
                other.share().is_some_and(|(round, under)| round > at.round && stay(under) <= last)
            }
            (_, Some((promised, latest))) => match (other.promise(), other.share()) {
                (Some((also, _)), _) => {
                    let is_ordered = promised.is_before(also) || also.is_before(promised);
                    stay(also) == stay(promised) && self != other && !is_ordered
                }
                (_, Some((round, under))) if !is_end => {
                    stay(under) == stay(promised)
                        && round > latest.round
                        && under.is_before(promised)
                }
                _ => false,
            },
            _ => false,
        }
    }
}

/// A claim with a member's signature.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub signer: MemberId,
    pub claim: Claim,
    pub signature: Signature,
}

impl Statement {
    /// A short name, by which nodes tell each other what they hold. It leaves the signature out,
    /// since a dishonest signer can make many for one claim.
    pub fn fingerprint(&self) -> [u8; 8] {
        Hash::of("fairroll held", &[&[self.signer], &codec::encode(&self.claim)]).prefix()
    }
}

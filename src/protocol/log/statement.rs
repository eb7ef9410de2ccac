//! What a member can sign.

use serde::{Deserialize, Serialize};

use super::{Attendance, MemberId, Signature, codec};
use crate::base::limits::ROUND_ACTS;
use crate::game::Choice;
use crate::protocol::dice::{Hash, Link};

/// Names a checkpoint: how many the log holds with it, and who dealt by then.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub round: u32,
    pub attendance: Attendance,
}

/// How far a log has got. The game goes on from the checkpoint of the highest rank. The fields are
/// compared in order, so a change outranks all that was signed under an earlier attendance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// The sum of the attendance's parts, which every change raises.
    weight: u64,
    round: u32,
}

impl Mark {
    pub fn rank(self) -> Rank {
        Rank { weight: self.attendance.weight(), round: self.round }
    }
}

/// Where a dealer stood when it signed a `Link`, a `Seal` or an `End`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DealerClaim {
    pub round: u32,
    pub attendance: Attendance,
}

/// Names a checkpoint, and with its head the whole log that leads to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub mark: Mark,
    pub head: Hash,
}

/// What a member asks for when it stops dealing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parting {
    /// Play on at once.
    PlayOn,
    /// Wait for me, unless your players agree to go on.
    Wait,
    /// I give up my seats.
    ForGood,
}

/// Where a member of version 2 was when it went: its open round, and the head at the start of the
/// round before.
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

/// The body of a statement. A `round` is the number of checkpoints in the signer's log. The order of
/// the variants is their encoding, so those of older versions keep their places.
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
    /// I would go on with this attendance, unless this round ends first. Versions 1 and 2 only.
    Ready { round: u32, attendance: Attendance },
    /// I sign nothing more under an earlier attendance, and this is my latest checkpoint. Version 1 only.
    Promise { attendance: Attendance, latest: Mark },
    /// I am running. Each beat is higher than the last.
    Here { beat: u64 },
    /// My seat makes this choice, which my stand-in picked.
    MarkedAct { round: u32, head: Hash, choice: Choice },
    /// The change that the log ends in stands.
    Seal { round: u32, attendance: Attendance, head: Hash },
    /// I give up my seats, from here on. Version 2 only.
    LeaveAt(Anchor),
    /// I sign nothing more under an earlier attendance. This is my latest checkpoint, and these are
    /// the choices that I hold after it.
    PromiseWith { attendance: Attendance, latest: Mark, acts: Acts },
    /// I stop dealing, and this is the link of my next round. Version 2 only.
    Away { stay: u32, at: Anchor, link: Link },
    /// I would deal again, in this stay.
    Back { stay: u32 },
    /// For screens, and never for the log: which of my players have stepped away, a bit for each by
    /// its place in the terms, the decision that I ask its player to get on with, and whether my
    /// players are in a side game.
    Availability { beat: u64, stay: u32, resting: u32, nudge: Option<(u32, u32)>, is_aside: bool },
    /// I stop dealing, and this is my latest checkpoint. The link is my share in the next two rolls,
    /// since the table may have made the first of them already.
    Goodbye { stay: u32, at: Checkpoint, link: Link, parting: Parting },
    /// This player of mine, by its place in the terms, gives up.
    Resign { player: u8 },
    /// My player would go on without this member, which deals in this stay.
    Vote { round: u32, member: MemberId, stay: u32 },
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
            Self::Act { round, .. } | Self::MarkedAct { round, .. } | Self::Vote { round, .. } => {
                Some(round)
            }
            _ => Some(self.dealer_claim()?.round),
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

    /// The round and the attendance of a `Link`, a `Seal` or an `End`.
    pub fn dealer_claim(&self) -> Option<DealerClaim> {
        match *self {
            Self::Link { round, attendance, .. }
            | Self::Seal { round, attendance, .. }
            | Self::End { round, attendance, .. } => Some(DealerClaim { round, attendance }),
            _ => None,
        }
    }

    /// The member and the stay that a vote is against.
    pub fn vote(&self) -> Option<(MemberId, u32)> {
        match *self {
            Self::Vote { member, stay, .. } => Some((member, stay)),
            _ => None,
        }
    }

    pub fn is_goodbye(&self) -> bool {
        matches!(self, Self::Goodbye { .. })
    }

    /// Whether a game that began under this protocol version can have such a claim.
    pub(super) fn exists_in(&self, protocol: u16) -> bool {
        match *self {
            Self::Leave => protocol == 1,
            Self::Promise { attendance, latest } => {
                protocol == 1 && attendance.is_plain() && latest.attendance.is_plain()
            }
            Self::Ready { attendance, .. } => {
                protocol == 2 || (protocol == 1 && attendance.is_plain())
            }
            Self::LeaveAt(_) | Self::Away { .. } => protocol == 2,
            Self::Link { attendance, .. } | Self::End { attendance, .. } => {
                protocol > 1 || attendance.is_plain() || attendance.is_upgraded()
            }
            Self::Seal { attendance, .. } | Self::PromiseWith { attendance, .. } => {
                protocol > 1 || attendance.is_upgraded()
            }
            _ => true,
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

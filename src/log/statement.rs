//! What a member can sign.

use serde::{Deserialize, Serialize};

use super::{MemberId, Members, Signature, codec};
use crate::dice::{Hash, Link};
use crate::game::Choice;

/// Names a checkpoint: how many the log holds with it, and who had been dropped by then.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub round: u32,
    pub dropped: Members,
}

impl Mark {
    /// A later checkpoint has a higher rank.
    pub fn rank(self) -> (u32, u32) {
        (self.round, self.dropped.len())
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
    Link { round: u32, dropped: Members, head: Hash, link: Link },
    /// The game is over.
    End { round: u32, dropped: Members, head: Hash },
    /// I give up my seats.
    Leave,
    /// I would go on without these members, unless this round ends first.
    Ready { round: u32, dropped: Members },
    /// I sign nothing more with these members, and this is my latest checkpoint.
    Promise { dropped: Members, latest: Mark },
    /// I am running. Each beat is higher than the last.
    Here { beat: u64 },
}

impl Claim {
    /// The place in the log that the claim is about, if it is about one.
    pub fn head(&self) -> Option<Hash> {
        match *self {
            Self::Act { head, .. } | Self::Link { head, .. } | Self::End { head, .. } => Some(head),
            _ => None,
        }
    }

    /// The round with which the claim lapses, if it does.
    pub fn round(&self) -> Option<u32> {
        match *self {
            Self::Act { round, .. }
            | Self::Link { round, .. }
            | Self::End { round, .. }
            | Self::Ready { round, .. } => Some(round),
            _ => None,
        }
    }

    /// Whether no honest node signs both, crashed and restarted or not.
    pub fn contradicts(&self, other: &Self) -> bool {
        use Claim::{Act, Link, Promise};
        match (*self, *other) {
            (Act { head, .. }, Act { head: same, .. }) => head == same && self != other,
            (Link { round, dropped, head, .. }, Link { round: r, dropped: d, head: h, .. }) => {
                (round, dropped) == (r, d) && head != h
            }
            (Promise { dropped: a, .. }, Promise { dropped: b, .. }) => {
                self != other && !a.is_proper_subset(b) && !b.is_proper_subset(a)
            }
            (Promise { dropped: promised, latest }, Link { round, dropped, .. })
            | (Link { round, dropped, .. }, Promise { dropped: promised, latest }) => {
                round > latest.round && dropped.is_proper_subset(promised)
            }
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

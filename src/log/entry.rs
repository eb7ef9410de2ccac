//! The entries of the log, and the ways in which one can be wrong.

use serde::{Deserialize, Serialize};

use super::{Cause, Mark, MemberId, Members, Signature};
use crate::dice::Link;
use crate::game::{Choice, Illegal};

/// The part of an entry that the log's hash covers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Start,
    /// A member's choice for its seat.
    Act(Choice),
    /// A table bot's choice.
    Bot(Choice),
    /// The link of each member still at the table.
    Roll(Vec<Link>),
    /// The table goes on without `dropped`. Each stayer's promise named one of `latest`.
    Cut {
        dropped: Members,
        latest: Vec<Mark>,
    },
    End,
}

impl Step {
    /// Whether every member signs the whole history with it. A checkpoint ends a round, and is
    /// never undone.
    pub fn is_checkpoint(&self) -> bool {
        matches!(self, Self::Start | Self::Roll(_) | Self::End)
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Start => "the start",
            Self::Act(_) => "a player's choice",
            Self::Bot(_) => "a bot's choice",
            Self::Roll(_) => "a roll",
            Self::Cut { .. } => "a drop",
            Self::End => "the end",
        }
    }
}

/// A step with its evidence. Two honest logs can hold different evidence for one step.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub step: Step,
    /// One for each statement that the step stands for, in member order.
    pub signatures: Vec<Signature>,
    /// Why a cut drops whom it drops. Other steps have none.
    pub causes: Vec<Cause>,
}

/// Why something can't go into a log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it can't come at this point of the game")]
    OutOfPlace,
    #[error("{0}")]
    Illegal(#[from] Illegal),
    #[error("it does not have exactly one share from each member who must sign it")]
    Count,
    #[error("the signature of member {0} does not match")]
    Signature(MemberId),
    #[error("the number that member {0} revealed is not the one it committed to")]
    Link(MemberId),
    #[error("the bot would have chosen `{0}`")]
    Bot(Choice),
    #[error("the promises to go on do not lead to this point")]
    Promises,
    #[error("it has no valid cause for dropping those it drops")]
    Cause,
}

//! The entries of the log, and the ways in which one can be wrong.

use serde::{Deserialize, Serialize};

use super::{Attendance, Cause, Mark, MemberId, Signature};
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
    /// In version 1: the table goes on with fewer members. Each stayer's promise named one of `latest`.
    Cut {
        attendance: Attendance,
        latest: Vec<Mark>,
    },
    End,

    // The rest are of version 2.
    /// A member's choice for its seat, marked as its stand-in's.
    MarkedAct(Choice),
    /// Members go or come back. `links` are those that the ones who said goodbye owe a waiting roll.
    Change {
        attendance: Attendance,
        links: Vec<Link>,
    },
    /// Everyone who deals after a change signs it.
    Seal,
}

impl Step {
    /// Whether every member signs the whole history with it. A checkpoint ends a round, and is
    /// never undone.
    pub fn is_checkpoint(&self) -> bool {
        matches!(self, Self::Start | Self::Roll(_) | Self::Seal | Self::End)
    }

    pub fn act(choice: Choice, by_stand_in: bool) -> Self {
        if by_stand_in { Self::MarkedAct(choice) } else { Self::Act(choice) }
    }

    /// The attendance that a cut or a change leads to.
    pub fn attendance(&self) -> Option<Attendance> {
        match *self {
            Self::Cut { attendance, .. } | Self::Change { attendance, .. } => Some(attendance),
            _ => None,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Start => "the start",
            Self::Act(_) | Self::MarkedAct(_) => "a player's choice",
            Self::Change { .. } => "a change of who deals",
            Self::Seal => "the seal of a change",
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
    /// Why a cut or a change is made. Other steps have none.
    pub causes: Vec<Cause>,
}

impl Entry {
    pub fn new(step: Step, signatures: Vec<Signature>) -> Self {
        Self { step, signatures, causes: Vec::new() }
    }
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

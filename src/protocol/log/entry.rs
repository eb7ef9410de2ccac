//! The entries of the log, and the ways in which one can be wrong.

use serde::{Deserialize, Serialize};

use super::{Attendance, Cause, Mark, MemberId, RevealedLink, Signature};
use crate::base::phrase::{Argument, Phrase};
use crate::game::{Choice, Illegal};
use crate::protocol::dice::Link;

/// The part of an entry that the log's hash covers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Start,
    /// A member's choice for its seat.
    Act(Choice),
    /// The choice of a table bot, or of an absent member's stand-in. Every node computes it.
    Bot(Choice),
    /// Each dealer's link, in member order.
    Roll(Vec<Link>),
    /// In version 1: the table goes on with fewer members. Each stayer's promise named one of `latest`.
    Cut {
        attendance: Attendance,
        latest: Vec<Mark>,
    },
    End,
    /// A member's choice for its seat, marked as its stand-in's.
    MarkedAct(Choice),
    /// The change of version 2.
    OlderChange {
        attendance: Attendance,
        links: Vec<Link>,
    },
    /// Everyone who deals after a change signs it.
    Seal,
    /// Members go or come back, or players resign. `given` has the link in the goodbye of each
    /// member that stops dealing, which is its share in each roll that the link reaches to.
    Change {
        attendance: Attendance,
        given: Vec<RevealedLink>,
    },
}

impl Step {
    /// Whether the dealers sign the whole history with this step. A checkpoint ends a round.
    pub fn is_checkpoint(&self) -> bool {
        matches!(self, Self::Start | Self::Roll(_) | Self::Seal | Self::End)
    }

    pub fn act(choice: Choice, by_stand_in: bool) -> Self {
        if by_stand_in { Self::MarkedAct(choice) } else { Self::Act(choice) }
    }

    /// The attendance that a cut or a change leads to.
    pub fn attendance(&self) -> Option<Attendance> {
        match *self {
            Self::Cut { attendance, .. }
            | Self::OlderChange { attendance, .. }
            | Self::Change { attendance, .. } => Some(attendance),
            _ => None,
        }
    }

    pub fn name(&self) -> Phrase {
        match self {
            Self::Start => phrase!("entry-start"),
            Self::Act(_) | Self::MarkedAct(_) => phrase!("entry-act"),
            Self::OlderChange { .. } | Self::Change { .. } => phrase!("entry-change"),
            Self::Seal => phrase!("entry-seal"),
            Self::Bot(_) => phrase!("entry-bot"),
            Self::Roll(_) => phrase!("entry-roll"),
            Self::Cut { .. } => phrase!("entry-drop"),
            Self::End => phrase!("entry-end"),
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
#[error("{}", self.to_phrase())]
pub enum Fault {
    /// It is not what is due here.
    OutOfPlace,
    /// The game's rules forbid the choice.
    Illegal(#[from] Illegal),
    /// Its signatures or links are not those of the members who must give them.
    Count,
    Signature(MemberId),
    /// The link does not fit this member's chain.
    Link(MemberId),
    /// The bot would have made this choice instead.
    Bot(Choice),
    /// A promise of an older version does not lead here.
    Promises,
    /// Its causes don't hold, or don't lead to its attendance.
    Cause,
    /// Too few members stand behind this change or End.
    Unsound,
}

impl Argument for Fault {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::OutOfPlace => phrase!("fault-out-of-place"),
            Self::Illegal(why) => why.to_phrase(),
            Self::Count => phrase!("fault-count"),
            Self::Signature(member) => phrase!("fault-signature", member),
            Self::Link(member) => phrase!("fault-link", member),
            Self::Bot(choice) => phrase!("fault-bot", choice = choice.to_string()),
            Self::Promises => phrase!("fault-promises"),
            Self::Cause => phrase!("fault-cause"),
            Self::Unsound => phrase!("fault-unsound"),
        }
    }
}

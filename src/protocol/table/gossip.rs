//! What members tell each other. Statements certify themselves, so anyone may pass them on.

use serde::{Deserialize, Serialize};

use crate::protocol::log::{Attendance, Cause, Checkpoint, Cursor, Entry, Members, Statement};

/// A message about a game in progress. Any of them may be lost, repeated or late.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "each is handled at once, and none is kept")]
pub enum Gossip {
    Status(Status),
    Statements(Vec<Statement>),
    Cause(Cause),
    /// A stretch of the sender's log, from the start of this round.
    Page {
        round: u32,
        entries: Vec<Entry>,
    },
}

/// What a node holds. The answer to it is whatever is missing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// Its latest checkpoint.
    pub at: Checkpoint,
    pub promised: Attendance,
    /// The members that it hears directly, whose statements need not be passed on to it.
    pub direct: Members,
    /// The members that it believes to hold the End.
    pub finished: Members,
    /// Whether too few deal to go on, so that it asks even those with no seat in play to come back.
    pub is_short: bool,
    /// The fingerprints of its pool.
    pub held: Vec<[u8; 8]>,
}

impl Status {
    /// Of a node that only wants the log after a checkpoint.
    pub fn asking(checkpoint: &Cursor) -> Self {
        Self {
            at: checkpoint.checkpoint_name(),
            promised: Attendance::FULL,
            direct: Members::NONE,
            finished: Members::NONE,
            is_short: false,
            held: Vec::new(),
        }
    }
}

//! What members tell each other. Statements certify themselves, so anyone may pass them on.

use serde::{Deserialize, Serialize};

use crate::dice::Hash;
use crate::log::{Attendance, Cause, Entry, Log, Members, Statement};

/// A message about a game in progress. Any of them may be lost, repeated or late.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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
    pub table: Hash,
    pub round: u32,
    pub promised: Attendance,
    /// The members that it hears directly, whose statements need not be passed on to it.
    pub direct: Members,
    /// The members that it believes to hold the End.
    pub finished: Members,
    /// The fingerprints of its pool.
    pub held: Vec<[u8; 8]>,
}

impl Status {
    /// Of a node that only wants the log from `round` on.
    pub fn asking(log: &Log, round: u32) -> Self {
        let (table, none) = (log.genesis().id(), Members::NONE);
        Self {
            table,
            round,
            promised: Attendance::FULL,
            direct: none,
            finished: none,
            held: Vec::new(),
        }
    }
}

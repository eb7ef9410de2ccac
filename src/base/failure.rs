//! What every layer reports when it can't do what was asked.

use serde::Serialize;

use crate::base::phrase::{Argument, Phrase};

/// Why a session could not start or go on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Failure {
    pub code: ErrorCode,
    /// The cause and the next step.
    pub message: Phrase,
}

impl Failure {
    pub fn new(code: ErrorCode, message: impl Into<Phrase>) -> Self {
        Self { code, message: message.into() }
    }
}

impl Argument for Failure {
    fn to_phrase(&self) -> Phrase {
        self.message.clone()
    }
}

/// The stable name of each kind of refusal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// The line or the argument could not be understood.
    BadInput,
    IllegalChoice,
    NotYourTurn,
    /// The request is not on offer now.
    NotNow,
    NoSuchTable,
    NoSuchGame,
    TableFull,
    TableClosed,
    TurnedAway,
    /// The table is private, and no code was given.
    NeedsCode,
    WrongCode,
    Version,
    Network,
    Storage,
    BadRecord,
    /// The others went on without this node.
    Dropped,
}

//! How a command fails, and the exit status that says so.

use std::process::ExitCode;

use crate::base::phrase::Phrase;
use crate::game::RulesError;
use crate::ui::language::say;
use crate::ui::out;
use crate::view::{ErrorCode, EventKind, Failure};

pub const FAILED: u8 = 1;
const WRONG_USAGE: u8 = 2;
/// Of `verify` alone.
pub const UNFINISHED: u8 = 3;

/// Why a command ends early, or with a status other than 0.
#[derive(Debug)]
pub enum Error {
    /// The arguments ask for something that can't be. The text says what to change.
    Usage(String),
    Failed(Failure),
    /// The command has said all there is to say, and ends with this status.
    Status(u8),
}

impl Error {
    /// A failure that standard output has told of already.
    pub fn printed(failure: Failure) -> Self {
        out::complain(failure);
        Self::Status(FAILED)
    }

    /// Tells the user, and a script too if it reads `json`.
    pub fn report(self, json: bool) -> ExitCode {
        let (status, Failure { code, message }) = match self {
            Self::Usage(message) => (
                WRONG_USAGE,
                Failure { code: ErrorCode::BadInput, message: Phrase::Verbatim(message) },
            ),
            Self::Failed(failure) => (FAILED, failure),
            Self::Status(status) => return status.into(),
        };
        out::complain(&message);
        if json {
            let _ = out::json(&EventKind::Error { code, message });
        }
        status.into()
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Self {
        Self::Usage(say(error))
    }
}

impl From<out::WriteError> for Error {
    fn from(error: out::WriteError) -> Self {
        error.failure().map_or(Self::Status(0), Self::Failed)
    }
}

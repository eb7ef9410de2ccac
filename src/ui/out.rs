//! Standard output and standard error. `println!` panics when the reader has gone; these don't.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::view::{ErrorCode, Failure};

/// Standard output takes no more.
#[derive(Debug, thiserror::Error)]
#[error("can't write the output: {0}; send it somewhere else")]
pub struct Error(#[from] io::Error);

impl Error {
    /// A reader that has seen enough, such as `head`, is no failure.
    pub fn failure(self) -> Option<Failure> {
        let failed = self.0.kind() != io::ErrorKind::BrokenPipe;
        failed.then(|| Failure { code: ErrorCode::Storage, message: self.to_string().into() })
    }
}

/// Writes and flushes.
pub fn bytes(bytes: &[u8]) -> Result<(), Error> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes)?;
    Ok(stdout.flush()?)
}

pub fn line(text: impl Display) -> Result<(), Error> {
    bytes(format!("{text}\n").as_bytes())
}

/// One object on one line.
pub fn json(object: &impl Serialize) -> Result<(), Error> {
    line(serde_json::to_string(object).map_err(io::Error::from)?)
}

/// Tells of a failure on standard error.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "error: {message}");
}

//! Standard output and standard error. `println!` panics when the reader has gone; these don't.

use std::io::{self, Write};

use serde::Serialize;

use crate::base::phrase::Argument;
use crate::base::text;
use crate::ui::language::say;
use crate::view::{ErrorCode, Failure};

/// Standard output takes no more.
#[derive(Debug)]
pub struct WriteError(io::Error);

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self(error)
    }
}

impl WriteError {
    /// A reader that has seen enough, such as `head`, is no failure.
    pub fn failure(self) -> Option<Failure> {
        let failed = self.0.kind() != io::ErrorKind::BrokenPipe;
        let message = phrase!("term-cannot-write", why = self.0.to_string());
        failed.then(|| Failure::new(ErrorCode::Storage, message))
    }
}

/// Writes and flushes.
pub fn bytes(bytes: &[u8]) -> Result<(), WriteError> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes)?;
    Ok(stdout.flush()?)
}

pub fn line(text: impl Argument) -> Result<(), WriteError> {
    bytes(format!("{}\n", say(text)).as_bytes())
}

/// One object on one line.
pub fn json(object: &impl Serialize) -> Result<(), WriteError> {
    line(serde_json::to_string(object).map_err(io::Error::from)?)
}

/// Tells of a failure on standard error. It may quote any argument, which stays text.
pub fn complain(message: impl Argument) {
    for line in say!("term-error", message = message).lines() {
        let _ = writeln!(io::stderr(), "{}", text::escaped(line));
    }
}

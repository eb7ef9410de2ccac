//! The few things that a record asks of a file. The simulator has a faulty disk that does the same.

use std::{io, time::Duration};

pub trait Medium {
    /// The whole file, or more than a record may hold of it.
    fn read(&mut self) -> io::Result<Vec<u8>>;
    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()>;
    fn truncate(&mut self, length: u64) -> io::Result<()>;
    /// Until this returns, a crash may lose or tear whatever was written since the last call.
    fn sync(&mut self) -> io::Result<()>;
    /// Puts a new, synced file in place at one stroke. A file that was there is kept aside.
    fn replace(&mut self, bytes: &[u8]) -> io::Result<()>;
}

/// How carefully a file is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    /// It can be rebuilt, so a power cut may lose it.
    Cached,
    Synced,
    /// Synced, and readable by its owner alone.
    Secret,
}

/// What is known of a file without reading it.
pub(super) struct Facts {
    pub is_file: bool,
    pub length: u64,
    /// When it was last written, as the time since 1970.
    pub modified: Duration,
}

impl Facts {
    /// When it was last written, in milliseconds since 1970.
    pub fn millis(&self) -> u64 {
        self.modified.as_millis().try_into().unwrap_or(u64::MAX)
    }
}

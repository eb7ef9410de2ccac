//! The data folder: settings, keys and records. `proto/files.md` defines the formats.

mod delete;
mod folder;
pub mod frames;
mod key;
mod medium;
mod note;
mod record;
mod scorecards;
mod settings;

use std::{
    io,
    path::{Path, PathBuf},
};

pub use folder::{Folder, GameFiles};
pub use key::KeyFile;
pub use medium::{Disk, Medium};
pub use record::{Reading, Record, RecordError, Recovered};
pub use scorecards::Scorecards;
pub use settings::{Pace, Settings};

use crate::failure::{ErrorCode, Failure};

/// Why a file could not be used.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("can't {action} {}: {source}; {}", path.display(), advice(source))]
    Io { action: &'static str, path: PathBuf, source: io::Error },
    #[error("this system has no data folder; name one with --data-dir")]
    NoFolder,
    #[error("{} was written by a newer Fairroll (format {version}); update Fairroll to open it", path.display())]
    Newer { path: PathBuf, version: u64 },
    #[error("{} is not valid: {why}; correct it, or delete it to start afresh", path.display())]
    Settings { path: PathBuf, why: String },
    #[error("the key in {} is damaged, so this seat can't be played; the others can go on without it", .0.display())]
    Key(PathBuf),
    #[error("this data folder holds no seat in that game; `fairroll replay` can show it")]
    NoKey,
    #[error("this game is open in another Fairroll; close that one first")]
    Locked,
    #[error("{}: {source}", path.display())]
    Record { path: PathBuf, source: RecordError },
}

impl StoreError {
    fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { action, path: path.to_owned(), source }
    }
}

fn advice(error: &io::Error) -> &'static str {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "free some space on the disk",
        io::ErrorKind::NotFound | io::ErrorKind::IsADirectory => "check the path",
        _ => "check the permissions, or choose another folder with --data-dir",
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        let code = match &error {
            StoreError::Newer { .. } => ErrorCode::Version,
            StoreError::Record { source: RecordError::Newer(_), .. } => ErrorCode::Version,
            StoreError::Record { .. } => ErrorCode::BadRecord,
            _ => ErrorCode::Storage,
        };
        Self { code, message: error.to_string() }
    }
}

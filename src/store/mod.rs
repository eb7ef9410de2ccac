//! The data folder: settings, keys and records. `proto/files.md` defines the formats.

#[cfg(not(target_family = "wasm"))]
mod certificate;
mod delete;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod folder;
pub mod frames;
pub mod games;
#[cfg(target_family = "wasm")]
mod indexed;
mod key;
mod listing;
mod medium;
pub mod note;
mod record;
mod scorecards;
mod settings;
mod site;

use std::{
    io,
    path::{Path, PathBuf},
};

#[cfg(not(target_family = "wasm"))]
use disk as files;
#[cfg(target_family = "wasm")]
use indexed as files;

pub use files::Disk;
pub use folder::{Folder, GameFiles};
#[cfg(target_family = "wasm")]
pub use indexed::{Pending, attempt};
pub use key::KeyFile;
pub use listing::SavedGames;
pub use medium::Medium;
pub use record::{Reading, Record, RecordError, Recovered};
pub use scorecards::Scorecards;
#[cfg(any(test, fuzzing))]
pub use settings::SettingsDocument;
pub use settings::{Pace, Settings};
pub use site::Site;

use crate::base::failure::{ErrorCode, Failure};
use crate::base::phrase::{Argument, Phrase};

/// Why a file could not be used.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_phrase())]
pub enum StoreError {
    Io {
        action: Attempt,
        path: PathBuf,
        source: io::Error,
    },
    NoFolder,
    Newer {
        path: PathBuf,
        version: u64,
    },
    Settings {
        path: PathBuf,
        why: Phrase,
    },
    Key(PathBuf),
    NoKey,
    Locked,
    /// A browser gives the site no storage.
    #[cfg(target_family = "wasm")]
    Refused,
    Record {
        path: PathBuf,
        source: RecordError,
    },
}

/// What could not be done to a file.
#[derive(Debug, Clone, Copy)]
pub enum Attempt {
    Read,
    Write,
    Lock,
    Use,
    CreateFolder,
    WriteTo,
    LockIn,
    Open,
    Delete,
}

impl Argument for StoreError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Io { action, path, source } => {
                let why = source.to_string();
                let advice = advice(source);
                match action {
                    Attempt::Read => phrase!("store-cannot-read", path, why, advice),
                    Attempt::Write => phrase!("store-cannot-write", path, why, advice),
                    Attempt::Lock => phrase!("store-cannot-lock", path, why, advice),
                    Attempt::Use => phrase!("store-cannot-use", path, why, advice),
                    Attempt::CreateFolder => {
                        phrase!("store-cannot-create-folder", path, why, advice)
                    }
                    Attempt::WriteTo => phrase!("store-cannot-write-to", path, why, advice),
                    Attempt::LockIn => phrase!("store-cannot-lock-in", path, why, advice),
                    Attempt::Open => phrase!("store-cannot-open", path, why, advice),
                    Attempt::Delete => phrase!("store-cannot-delete", path, why, advice),
                }
            }
            Self::NoFolder => phrase!("store-no-folder"),
            Self::Newer { path, version } => phrase!("store-newer", path, version),
            Self::Settings { path, why } => phrase!("store-settings", path, why),
            Self::Key(path) => phrase!("store-key", path),
            Self::NoKey => phrase!("store-no-key"),
            Self::Locked if cfg!(target_family = "wasm") => phrase!("site-other-tab"),
            Self::Locked => phrase!("store-locked"),
            #[cfg(target_family = "wasm")]
            Self::Refused => phrase!("site-no-storage"),
            Self::Record { path, source } => {
                phrase!("store-record", path, why = source)
            }
        }
    }
}

impl StoreError {
    fn io(action: Attempt, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { action, path: path.to_owned(), source }
    }
}

fn advice(error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => phrase!("store-free-space"),
        io::ErrorKind::NotFound | io::ErrorKind::IsADirectory => phrase!("store-check-path"),
        _ => phrase!("store-check-permissions"),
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
        Self { code, message: error.to_phrase() }
    }
}

//! The cache behind the standings. One that is missing, unreadable or of another version is empty.

use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Folder;
use super::files::{read_own, write_whole};
use super::medium::Keep;

/// It is in the file's name, so that two versions which share a folder don't undo each other's
/// work. Raise it with any change to a scorecard's fields, to a review's figures or to what a claim is.
const VERSION: u16 = 1;
/// Room for half a million games.
const MOST_BYTES: u64 = 256 << 20;

/// A `T` for each finished record, which never changes again.
#[derive(Serialize, Deserialize)]
pub struct Scorecards<T> {
    pub by_handle: BTreeMap<String, T>,
}

impl<T: Serialize + DeserializeOwned> Scorecards<T> {
    pub fn load(folder: &Folder) -> Self {
        let bytes = read_own(&path(folder), MOST_BYTES).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or(Self { by_handle: BTreeMap::new() })
    }

    /// A failure only makes the next count slow, so there is no error.
    pub fn save(&self, folder: &Folder) {
        if let Ok(json) = serde_json::to_vec(self) {
            let _ = write_whole(&path(folder), &json, Keep::Cached);
        }
    }
}

fn path(folder: &Folder) -> PathBuf {
    folder.games().with_file_name(format!("standings-{VERSION}.json"))
}

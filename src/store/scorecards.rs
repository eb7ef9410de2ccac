//! The cache behind the standings. One that is missing, unreadable or of another version is empty.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Folder;
use super::files::{read_own, write_whole};
use super::frames::{self, Frame};
use super::medium::Keep;
use crate::protocol::log::codec;
use crate::view::saved::SavedGame;

/// It is in the file's name, so that two versions which share a folder don't undo each other's
/// work. Raise it with any change to a scorecard's fields, to a review's figures or to which games count.
const VERSION: u16 = 2;
/// Room for two million games.
const MOST_BYTES: u64 = 256 << 20;

/// A `T` for each record that has been counted.
#[derive(Serialize, Deserialize)]
pub struct Scorecards<T> {
    by_handle: BTreeMap<String, Cached<T>>,
}

#[derive(Serialize, Deserialize)]
struct Cached<T> {
    /// The bytes that the record had. It only grows, so another length means another story.
    length: u64,
    card: T,
}

impl<T: Serialize + DeserializeOwned> Scorecards<T> {
    pub fn load(folder: &Folder) -> Self {
        let bytes = read_own(&path(folder), MOST_BYTES).unwrap_or_default();
        let config = bincode::config::standard().with_limit::<{ MOST_BYTES as usize }>();
        if let Frame::Whole { payload, .. } = frames::read(&bytes, 0)
            && let Ok((cards, _)) = bincode::serde::decode_from_slice(payload, config)
        {
            return cards;
        }
        Self { by_handle: BTreeMap::new() }
    }

    pub fn get(&self, game: &SavedGame) -> Option<&T> {
        let cached = self.by_handle.get(&game.handle)?;
        (cached.length == game.length).then_some(&cached.card)
    }

    pub fn insert(&mut self, game: &SavedGame, card: T) {
        self.by_handle.insert(game.handle.clone(), Cached { length: game.length, card });
    }

    /// Forgets the cards of all other games, and says whether there were any.
    pub fn keep_only(&mut self, games: &[&SavedGame]) -> bool {
        let wanted: HashSet<&str> = games.iter().map(|game| game.handle.as_str()).collect();
        let before = self.by_handle.len();
        self.by_handle.retain(|handle, _| wanted.contains(handle.as_str()));
        self.by_handle.len() < before
    }

    /// A failure only makes the next count slow, so there is no error.
    pub fn save(&self, folder: &Folder) {
        let _ = write_whole(&path(folder), &frames::wrap(0, &codec::encode(self)), Keep::Cached);
    }
}

fn path(folder: &Folder) -> PathBuf {
    folder.games().with_file_name(format!("standings-{VERSION}.bin"))
}

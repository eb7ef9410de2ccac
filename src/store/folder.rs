//! Where each file lives. No file name holds any text of a peer's.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::files::{self, Lock};
use super::medium::Keep;
use super::{Attempt, Disk, KeyFile, Reading, Record, Recovered, StoreError, note};
use crate::base::limits::RECORD_BYTES;
use crate::protocol::log::{Genesis, Key, Terms, Trust};
use crate::view::saved::{self, Note, RECORD_EXTENSION as RECORD, SavedStatus};

pub(super) const KEY: &str = "key";
pub(super) const NOTE: &str = "note";
/// An empty file that a spectator locks, since it has no key file to lock.
pub(super) const WATCHING: &str = "watching";

/// The data folder.
#[derive(Debug, Clone)]
pub struct Folder {
    path: PathBuf,
}

/// The files of one node's copy of one game. The game is locked for as long as this lives.
pub struct GameFiles {
    record: PathBuf,
    /// For each player, whether it plays on this node.
    mine: Vec<bool>,
    _lock: Lock,
}

impl Folder {
    /// The given folder, or the platform's. Nothing is created yet.
    pub fn new(chosen: Option<&Path>) -> Result<Self, StoreError> {
        Ok(Self { path: files::data_folder(chosen)? })
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.path.join("settings.json")
    }

    pub fn games(&self) -> PathBuf {
        self.path.join("games")
    }

    pub(super) fn create(&self) -> Result<(), StoreError> {
        files::create_folder(&self.games())
            .map_err(StoreError::io(Attempt::CreateFolder, &self.path))
    }

    /// Finds out before anyone sits down whether a game could be saved and locked.
    pub fn check_writable(&self) -> Result<(), StoreError> {
        self.create()?;
        files::probe(&self.path, &self.games())
    }

    /// Stores a new game. A spectator has no key file.
    pub fn create_game(
        path: PathBuf,
        genesis: &Arc<Genesis>,
        key: Option<&KeyFile>,
    ) -> Result<(GameFiles, Record<Disk>), StoreError> {
        // The record comes last. One that a crash had left without its key would be listed as the
        // latest game, and could never be resumed.
        let lock = match key {
            Some(key) => key.save(&path.with_extension(KEY))?,
            None => {
                let watching = path.with_extension(WATCHING);
                files::write_whole(&watching, &[], Keep::Cached)
                    .map_err(StoreError::io(Attempt::Write, &watching))?;
                Lock::take(&watching)?
            }
        };
        let game = GameFiles::new(path.clone(), key, lock);
        let record = Record::create(Disk::new(path), genesis.clone());
        let record = record.map_err(|error| game.write_error(error))?;
        Ok((game, record))
    }

    /// Reopens a game in which this folder holds a seat.
    pub fn open_game(record: &Path) -> Result<(GameFiles, KeyFile, Recovered<Disk>), StoreError> {
        let (key, lock) = KeyFile::open(&record.with_extension(KEY))?;
        let recovered = Record::recover(Disk::new(record.to_owned()), key.genesis.clone())
            .map_err(StoreError::io(Attempt::Open, record))?
            .map_err(|source| StoreError::Record { path: record.to_owned(), source })?;
        Ok((GameFiles::new(record.to_owned(), Some(&key), lock), key, recovered))
    }

    /// The terms of a game in which this folder holds a seat, even while it is open.
    pub fn terms(record: &Path) -> Option<Terms> {
        KeyFile::peek_terms(&record.with_extension(KEY))
    }

    /// The key of the node whose seat this folder holds, even while the game is open.
    pub fn node_key(record: &Path) -> Option<Key> {
        KeyFile::peek_key(&record.with_extension(KEY))
    }

    /// Checks any record, without changing it.
    pub fn read_record(path: &Path, trust: Trust) -> Result<Reading, StoreError> {
        let file = Self::record_bytes(path)?;
        Reading::trusting(&file, trust)
            .map_err(|source| StoreError::Record { path: path.to_owned(), source })
    }

    /// A record as it stands, unchecked.
    pub fn record_bytes(path: &Path) -> Result<Vec<u8>, StoreError> {
        files::read_up_to(path, RECORD_BYTES + 1).map_err(StoreError::io(Attempt::Read, path))
    }
}

impl GameFiles {
    /// A spectator has no key file.
    fn new(record: PathBuf, key: Option<&KeyFile>, lock: Lock) -> Self {
        let mine = key.map(|key| saved::players_on(key.genesis.terms(), key.secrets.member));
        Self { record, mine: mine.unwrap_or_default(), _lock: lock }
    }

    pub fn record(&self) -> &Path {
        &self.record
    }

    pub fn load_note(&self) -> Option<Note> {
        note::load(&self.record.with_extension(NOTE))
    }

    /// Saves a session's note, with what only the store knows. A game that goes on outgrows its
    /// note at once, so only a finished game's is marked as true of the record.
    pub fn save_note(&self, note: &Note) {
        let Some(facts) = files::facts(&self.record) else { return };
        let unchanged = self.load_note().filter(|earlier| {
            earlier.status == SavedStatus::Finished && earlier.length == Some(facts.length)
        });
        let note = Note {
            mine: self.mine.clone(),
            length: (note.status == SavedStatus::Finished).then_some(facts.length),
            touched: unchanged.and_then(|earlier| earlier.touched).or(Some(facts.millis())),
            computer: self.record.parent().and_then(files::computer_mark),
            ..note.clone()
        };
        note::save(&note, &self.record.with_extension(NOTE));
    }

    /// Deletes a game that never started.
    pub fn discard(self) {
        let record = self.record.clone();
        drop(self);
        for extension in [RECORD, KEY, NOTE] {
            let _ = files::remove(&record.with_extension(extension));
        }
    }

    /// The error for a write to the record that failed.
    pub fn write_error(&self, error: io::Error) -> StoreError {
        StoreError::io(Attempt::Write, &self.record)(error)
    }
}

impl Drop for GameFiles {
    fn drop(&mut self) {
        let _ = files::remove(&self.record.with_extension(WATCHING));
    }
}

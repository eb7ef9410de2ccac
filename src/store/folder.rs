//! Where each file lives. No file name holds any text of a peer's.

use std::{
    cmp::Reverse,
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use super::files::{self, Lock};
use super::medium::Keep;
use super::{Attempt, Disk, KeyFile, Reading, Record, Recovered, StoreError, note};
use crate::limits::RECORD_BYTES;
use crate::log::{Genesis, Journal, Terms};
use crate::saved::{Note, RECORD_EXTENSION as RECORD, SavedGame, SavedStatus};

pub(super) const KEY: &str = "key";
pub(super) const NOTE: &str = "note";
/// An empty file that a spectator locks, since it has no key file to lock.
pub(super) const WATCHING: &str = "watching";

/// The data folder.
#[derive(Debug, Clone)]
pub struct Folder(PathBuf);

/// The files of one node's copy of one game. The game is locked for as long as this lives.
pub struct GameFiles {
    record: PathBuf,
    _lock: Lock,
}

impl Folder {
    /// The given folder, or the platform's. Nothing is created yet.
    pub fn new(chosen: Option<&Path>) -> Result<Self, StoreError> {
        files::data_folder(chosen).map(Self)
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub(super) fn create(&self) -> Result<(), StoreError> {
        files::create_folder(&self.games()).map_err(StoreError::io(Attempt::CreateFolder, &self.0))
    }

    /// Finds out before anyone sits down whether a game could be saved and locked.
    pub fn check_writable(&self) -> Result<(), StoreError> {
        self.create()?;
        files::probe(&self.0, &self.games())
    }

    /// Stores a new game. A spectator has no key file.
    pub fn create_game(
        path: PathBuf,
        genesis: &Arc<Genesis>,
        key: Option<&KeyFile>,
    ) -> Result<(GameFiles, Record<Disk>), StoreError> {
        let record = Record::create(Disk::new(path.clone()), genesis.clone());
        let record = record.map_err(StoreError::io(Attempt::Write, &path))?;
        let lock = match key {
            Some(key) => key.save(&path.with_extension(KEY))?,
            None => {
                let watching = path.with_extension(WATCHING);
                files::write_whole(&watching, &[], Keep::Cached)
                    .map_err(StoreError::io(Attempt::Write, &watching))?;
                Lock::take(&watching)?
            }
        };
        Ok((GameFiles { record: path, _lock: lock }, record))
    }

    /// Reopens a game in which this folder holds a seat.
    pub fn open_game(record: &Path) -> Result<(GameFiles, KeyFile, Recovered<Disk>), StoreError> {
        let (key, lock) = KeyFile::open(&record.with_extension(KEY))?;
        let recovered = Record::recover(Disk::new(record.to_owned()), key.genesis.clone())
            .map_err(StoreError::io(Attempt::Open, record))?
            .map_err(|source| StoreError::Record { path: record.to_owned(), source })?;
        Ok((GameFiles { record: record.to_owned(), _lock: lock }, key, recovered))
    }

    /// The terms of a game in which this folder holds a seat, even while it is open.
    pub fn terms(record: &Path) -> Option<Terms> {
        KeyFile::peek_terms(&record.with_extension(KEY))
    }

    /// Checks any record, without changing it.
    pub fn read_record(path: &Path) -> Result<Reading, StoreError> {
        let file = Self::record_bytes(path)?;
        Reading::new(&file).map_err(|source| StoreError::Record { path: path.to_owned(), source })
    }

    /// A record as it stands, unchecked.
    pub fn record_bytes(path: &Path) -> Result<Vec<u8>, StoreError> {
        files::read_up_to(path, RECORD_BYTES + 1).map_err(StoreError::io(Attempt::Read, path))
    }

    /// The saved games, the latest first.
    pub fn list(&self) -> Result<Vec<SavedGame>, StoreError> {
        let files = match files::list(&self.games()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            files => files.map_err(StoreError::io(Attempt::Read, &self.games()))?,
        };
        let records =
            files.into_iter().filter(|path| path.extension().is_some_and(|it| it == RECORD));
        let mut games: Vec<_> = records.filter_map(saved_game).collect();
        games.sort_by_key(|&(played, _)| Reverse(played));
        Ok(games.into_iter().map(|(_, game)| game).collect())
    }
}

fn saved_game(record: PathBuf) -> Option<(Duration, SavedGame)> {
    // Opening a named pipe would wait for a writer for ever.
    let played = files::facts(&record).filter(|it| it.is_file)?.modified;
    let mut note = note::load(&record.with_extension(NOTE)).or_else(|| rebuild_note(&record))?;
    if note.rules.is_none()
        && let Some(terms) = Folder::terms(&record)
    {
        note.complete(&terms);
    }
    let took_part = files::facts(&record.with_extension(KEY)).is_some();
    Some((played, SavedGame::new(note, record, played.as_secs(), took_part)?))
}

fn rebuild_note(record: &Path) -> Option<Note> {
    let key = record.with_extension(KEY);
    let journal = match Folder::read_record(record) {
        Ok(reading) => reading.journal,
        Err(_) => Journal::new(KeyFile::open(&key).ok()?.0.genesis),
    };
    let status = match journal.leave() {
        Some(_) => SavedStatus::Left,
        None if files::facts(&key).is_some() => SavedStatus::Unfinished,
        None => SavedStatus::Watched,
    };
    let (note, path) = (Note::new(journal.log(), status), record.with_extension(NOTE));
    // One that can't be read may be a newer version's.
    if files::facts(&path).is_none_or(|it| it.is_empty) {
        note::save(&note, &path);
    }
    Some(note)
}

impl GameFiles {
    pub fn record(&self) -> &Path {
        &self.record
    }

    pub fn load_note(&self) -> Option<Note> {
        note::load(&self.record.with_extension(NOTE))
    }

    pub fn save_note(&self, note: &Note) {
        note::save(note, &self.record.with_extension(NOTE));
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

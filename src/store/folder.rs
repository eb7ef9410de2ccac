//! Where each file lives. No file name holds any text of a peer's.

use std::{
    cmp::Reverse,
    fs::{self, DirBuilder, File, Metadata},
    io,
    path::{Path, PathBuf},
    sync::Arc,
    sync::atomic::{AtomicUsize, Ordering},
    time::SystemTime,
};

use super::medium::{Keep, read_up_to, write_whole};
use super::{Attempt, Disk, KeyFile, Reading, Record, Recovered, StoreError, key, note};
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
    _lock: File,
}

impl Folder {
    /// The given folder, or the platform's. Nothing is created yet.
    pub fn new(chosen: Option<&Path>) -> Result<Self, StoreError> {
        let platform = || {
            directories::ProjectDirs::from("", "", "fairroll").map(|it| it.data_local_dir().into())
        };
        let path: PathBuf =
            chosen.map(Path::to_owned).or_else(platform).ok_or(StoreError::NoFolder)?;
        Ok(Self(std::path::absolute(&path).map_err(StoreError::io(Attempt::Use, &path))?))
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub(super) fn create(&self) -> Result<(), StoreError> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder
            .recursive(true)
            .create(self.games())
            .map_err(StoreError::io(Attempt::CreateFolder, &self.0))
    }

    /// Finds out before anyone sits down whether a game could be saved and locked.
    pub fn check_writable(&self) -> Result<(), StoreError> {
        // Several players of one process may check at once.
        static PROBES: AtomicUsize = AtomicUsize::new(0);
        self.create()?;
        let number = PROBES.fetch_add(1, Ordering::Relaxed);
        let probe = self.games().join(format!("probe-{}-{number}", std::process::id()));
        write_whole(&probe, b"?", Keep::Cached)
            .map_err(StoreError::io(Attempt::WriteTo, &self.0))?;
        let locked = key::lock(&probe).map(drop);
        let _ = fs::remove_file(probe);
        match locked {
            Err(StoreError::Io { source, .. }) => {
                Err(StoreError::io(Attempt::LockIn, &self.0)(source))
            }
            locked => locked,
        }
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
                File::create(&watching).map_err(StoreError::io(Attempt::Write, &watching))?;
                key::lock(&watching)?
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
        let file =
            read_up_to(path, RECORD_BYTES + 1).map_err(StoreError::io(Attempt::Read, path))?;
        Reading::new(&file).map_err(|source| StoreError::Record { path: path.to_owned(), source })
    }

    /// The saved games, the latest first.
    pub fn list(&self) -> Result<Vec<SavedGame>, StoreError> {
        let files = match fs::read_dir(self.games()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            files => files.map_err(StoreError::io(Attempt::Read, &self.games()))?,
        };
        let records = files.flatten().map(|file| file.path());
        let records = records.filter(|path| path.extension().is_some_and(|it| it == RECORD));
        let mut games: Vec<_> = records.filter_map(saved_game).collect();
        games.sort_by_key(|&(played, _)| Reverse(played));
        Ok(games.into_iter().map(|(_, game)| game).collect())
    }
}

fn saved_game(record: PathBuf) -> Option<(SystemTime, SavedGame)> {
    // Opening a named pipe would wait for a writer for ever.
    let played = record.metadata().ok().filter(Metadata::is_file)?.modified().ok()?;
    let mut note = note::load(&record.with_extension(NOTE)).or_else(|| rebuild_note(&record))?;
    if note.rules.is_none()
        && let Some(terms) = Folder::terms(&record)
    {
        note.complete(&terms);
    }
    let seconds = played.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |it| it.as_secs());
    let took_part = record.with_extension(KEY).exists();
    Some((played, SavedGame::new(note, record, seconds, took_part)?))
}

fn rebuild_note(record: &Path) -> Option<Note> {
    let key = record.with_extension(KEY);
    let journal = match Folder::read_record(record) {
        Ok(reading) => reading.journal,
        Err(_) => Journal::new(KeyFile::open(&key).ok()?.0.genesis),
    };
    let status = match journal.leave() {
        Some(_) => SavedStatus::Left,
        None if key.exists() => SavedStatus::Unfinished,
        None => SavedStatus::Watched,
    };
    let (note, path) = (Note::new(journal.log(), status), record.with_extension(NOTE));
    // One that can't be read may be a newer version's.
    if path.metadata().map_or(true, |it| it.len() == 0) {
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
            let _ = fs::remove_file(record.with_extension(extension));
        }
    }

    /// The error for a write to the record that failed.
    pub fn write_error(&self, error: io::Error) -> StoreError {
        StoreError::io(Attempt::Write, &self.record)(error)
    }
}

impl Drop for GameFiles {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.record.with_extension(WATCHING));
    }
}

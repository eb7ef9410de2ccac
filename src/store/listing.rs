//! The list of saved games. A note stands in for its record only while the record has not changed.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folder::{KEY, NOTE};
use super::medium::Facts;
use super::{Attempt, Folder, RecordError, StoreError, files, note};
use crate::base::phrase::Label;
use crate::base::progress::Stage;
use crate::base::sorting::SortBy;
use crate::protocol::log::{Genesis, Journal, MemberId};
use crate::view::saved::{
    self, Computer, Note, RECORD_EXTENSION as RECORD, SavedFiles, SavedGame, SavedStatus, Titles,
};

/// What the folder of games holds.
#[derive(Clone)]
pub struct SavedGames {
    /// The latest first.
    pub games: Vec<SavedGame>,
    /// The records of which nothing can be said.
    pub unreadable: usize,
}

impl Folder {
    /// The saved games, the latest first.
    pub fn list(&self) -> Result<Vec<SavedGame>, StoreError> {
        Ok(self.saved_games()?.games)
    }

    pub fn saved_games(&self) -> Result<SavedGames, StoreError> {
        files::unless_unchanged(|| self.read_games())
    }

    /// The record of the game with this handle. Only a name in the folder can match.
    pub fn record_of(&self, handle: &str) -> Result<Option<PathBuf>, StoreError> {
        let name = format!("{handle}.{RECORD}");
        let record = self.names()?.contains(&name).then(|| self.games().join(name));
        Ok(record.filter(|record| record_facts(record).is_some()))
    }

    fn names(&self) -> Result<Vec<String>, StoreError> {
        match files::list(&self.games()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            names => names.map_err(StoreError::io(Attempt::Read, &self.games())),
        }
    }

    fn read_games(&self) -> Result<SavedGames, StoreError> {
        let folder = self.games();
        let mark = files::computer_mark(&folder);
        let names = self.names()?;
        let handles_with = |ending: &'static str| {
            names.iter().filter_map(move |name| name.strip_suffix(ending)?.strip_suffix('.'))
        };
        let keys: HashSet<&str> = handles_with(KEY).collect();
        let handles: Vec<&str> = handles_with(RECORD).collect();
        let read = |part: &[&str]| read_part(&folder, part, &keys, mark.as_deref());
        let mut games = files::in_parts(&handles, &read);
        games.order_by(|game| Reverse(recency(game)));
        point_out_seats(&mut games);
        Ok(SavedGames { unreadable: handles.len() - games.len(), games })
    }
}

/// `keys` are the handles that have a key file, and `mark` is this computer's.
fn read_part(
    folder: &Path,
    handles: &[&str],
    keys: &HashSet<&str>,
    mark: Option<&str>,
) -> Vec<SavedGame> {
    let mut stage = Stage::new(Label("progress-listing"), handles.len());
    let mut titles = Titles::default();
    let read = |(done, &handle): (usize, &&str)| {
        stage.reach(done);
        let record = folder.join([handle, RECORD].join("."));
        let facts = record_facts(&record)?;
        let mut note = match note::load(&folder.join([handle, NOTE].join("."))) {
            Some(note) if note.length == Some(facts.length) => note,
            stale => renew_note(&record, &facts, stale)?,
        };
        // Nothing copies a browser's files, so there the record's own time is the better one.
        if cfg!(target_family = "wasm") {
            note.touched = None;
        }
        let files = SavedFiles {
            record,
            length: facts.length,
            modified: facts.millis(),
            has_key: keys.contains(handle),
            played_on: played_on(&note, mark),
        };
        SavedGame::new(note, files, &mut titles)
    };
    handles.iter().enumerate().filter_map(read).collect()
}

/// Opening a named pipe would wait for a writer for ever.
fn record_facts(record: &Path) -> Option<Facts> {
    files::facts(record).filter(|facts| facts.is_file)
}

/// A game that goes on is as recent as its last sitting. Any other keeps the place of its date.
fn recency(game: &SavedGame) -> (u64, u64, String) {
    let is_open = game.status == SavedStatus::Unfinished;
    let second = if is_open { game.touched / 1000 } else { game.played };
    (second, game.touched, game.handle.clone())
}

/// Where the folder holds several seats of one game, each copy says whose it is.
fn point_out_seats(games: &mut [SavedGame]) {
    let mut seats = HashMap::<String, Vec<Computer>>::new();
    for game in games.iter().filter(|game| game.took_part) {
        seats.entry(game.id.clone()).or_default().push(game.played_on);
    }
    for game in games {
        let Some(computers) = seats.get(&game.id) else { continue };
        if game.played_on == Computer::Another && computers.contains(&Computer::This) {
            game.mark_elsewhere();
        } else if computers.len() > 1 {
            game.point_out_mine();
        }
    }
}

/// `mark` is this computer's.
fn played_on(note: &Note, mark: Option<&str>) -> Computer {
    match note.computer.as_deref() {
        theirs if theirs == mark => Computer::This,
        Some(_) => Computer::Another,
        None => Computer::Unknown,
    }
}

fn renew_note(record: &Path, facts: &Facts, stale: Option<Note>) -> Option<Note> {
    let reading = match Folder::read_record(record, super::record::SAVED) {
        Ok(reading) => reading,
        Err(why) => return without_record(record, &why, stale),
    };
    let mut note = Note { length: Some(facts.length), ..summary(&reading.journal, record) };
    let path = record.with_extension(NOTE);
    // The check took a while, and a running game may have learnt new addresses meanwhile.
    if let Some(earlier) = note::load(&path) {
        note = note.with_hints_of(earlier);
    }
    note.touched.get_or_insert(facts.millis());
    if !note::is_newer(&path) {
        note::save(&note, &path);
    }
    Some(note)
}

/// A record that is damaged at its start has no result, and its key file can mend it. Of one that
/// is out of reach, or newer than this program, the note is the best that is known.
fn without_record(record: &Path, why: &StoreError, stale: Option<Note>) -> Option<Note> {
    let from_key = || {
        let genesis = Genesis::new(Folder::terms(record)?).ok()?;
        Some(summary(&Journal::new(Arc::new(genesis)), record))
    };
    let is_damaged = match why {
        StoreError::Record { source, .. } => !matches!(source, RecordError::Newer(_)),
        _ => false,
    };
    match stale {
        Some(stale) if is_damaged && let Some(note) = from_key() => Some(note.with_hints_of(stale)),
        Some(stale) => Some(stale),
        None => from_key(),
    }
}

fn summary(journal: &Journal, record: &Path) -> Note {
    let log = journal.log();
    let Some(member) = writer(log.genesis(), record) else {
        return Note::new(log, SavedStatus::Watched);
    };
    let mine = saved::players_on(log.genesis().terms(), member);
    let status = match journal.leave() {
        Some(_) => SavedStatus::Left,
        None if log.has_dropped(member) => SavedStatus::Dropped,
        None => SavedStatus::Unfinished,
    };
    Note { mine, ..Note::new(log, status) }
}

/// The member whose copy this is. The record's name says so even if the key file is lost.
fn writer(genesis: &Genesis, record: &Path) -> Option<MemberId> {
    let is_named = |&member: &MemberId| {
        record.ends_with(saved::record_name(genesis.id(), genesis.key(member)))
    };
    let named = genesis.members().iter().find(is_named);
    named.or_else(|| genesis.member_with(Folder::node_key(record)?))
}

//! What can be done with the data folder and with records, with no table running.

use std::path::Path;

use super::Config;
use crate::base::progress::{self, Progress, Watching};
use crate::protocol::log::Trust;
use crate::session::{self, Report};
use crate::store::record::SAVED;
use crate::store::{Folder, Reading, StoreError, files};
use crate::view::{ErrorCode, Export, Failure, Replay, SavedGame, SavedStatus};

/// In a browser, the handle and the path of the file that the player has picked or dropped.
pub const PICKED: &str = "picked";

/// Tells how far this thread's work with saved games has come, until the result is dropped.
pub fn watch(tell: Box<dyn FnMut(Progress)>) -> Watching {
    progress::watch(files::now, tell)
}

/// The saved games, the latest first.
pub fn saved_games(config: &Config) -> Result<Vec<SavedGame>, Failure> {
    Ok(Folder::new(config.data_dir.as_deref())?.list()?)
}

/// Deletes one copy of a game by its handle, or every copy by its id, and says what went. An
/// unfinished game needs `force`, and one that is open in any Fairroll is never deleted.
pub fn delete_game(config: &Config, id: &str, force: bool) -> Result<Vec<SavedGame>, Failure> {
    let mut games = saved_games(config)?;
    games.retain(|game| game.has_id(id));
    let Some(first) = games.first() else {
        let message = phrase!("games-short-id");
        return Err(Failure::new(ErrorCode::NoSuchGame, message));
    };
    if games.iter().any(|game| game.id != first.id) {
        let message = phrase!("games-several");
        return Err(Failure::new(ErrorCode::NoSuchGame, message));
    }
    if !force && games.iter().any(|game| game.status == SavedStatus::Unfinished) {
        let message = phrase!("games-unfinished");
        return Err(Failure::new(ErrorCode::NotNow, message));
    }
    Folder::delete(&games.iter().map(|game| game.record.as_path()).collect::<Vec<_>>())?;
    Ok(games)
}

fn check(record: &Path, trust: Trust) -> Result<Reading, Failure> {
    let reading = Folder::read_record(record, trust)?;
    match reading.fault {
        Some(source) => Err(StoreError::Record { path: record.to_owned(), source }.into()),
        None => Ok(reading),
    }
}

/// Checks a record, finished or not, and tells its game.
pub fn open_replay(record: &Path) -> Result<Replay, Failure> {
    let trust = if record == Path::new(PICKED) { Trust::Nothing } else { SAVED };
    session::replay(&check(record, trust)?.journal, record)
}

/// Checks a record, finished or not, and lists its links and dice.
pub fn export(record: &Path) -> Result<Export, Failure> {
    Ok(Export::new(check(record, Trust::Nothing)?.journal.log()))
}

/// Checks every signature, roll and move of a record. A failure names the first bad entry.
pub fn verify(record: &Path) -> Result<Report, Failure> {
    let reading = check(record, Trust::Nothing)?;
    let mut report = Report::new(&reading.journal);
    if reading.is_cut_short {
        report.warn(phrase!("report-cut-short"));
    }
    Ok(report)
}

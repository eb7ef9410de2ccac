//! What can be done with the data folder and with records, with no table running.

use std::path::Path;

use super::{Config, present};
use crate::bot;
use crate::game::{DropCause, Happening};
use crate::log::{Journal, Members};
use crate::store::{Disk, Folder, GameFiles, KeyFile, Recovered, Settings, StoreError};
use crate::text;
use crate::view::{ErrorCode, Failure, Replay, SavedGame, SavedStatus};

/// The saved games, the latest first.
pub fn saved_games(config: &Config) -> Result<Vec<SavedGame>, Failure> {
    Ok(Folder::new(config.data_dir.as_deref())?.list()?)
}

/// The defaults, if nothing has been saved.
pub fn load_settings(config: &Config) -> Result<Settings, Failure> {
    Ok(Settings::load(&Folder::new(config.data_dir.as_deref())?)?)
}

pub fn save_settings(config: &Config, settings: &Settings) -> Result<(), Failure> {
    Ok(settings.save(&Folder::new(config.data_dir.as_deref())?)?)
}

/// Opens the latest game that fits and that no other copy of the program has open. A finished
/// game opens only by name, which lets this node hand the End to a member that missed it.
pub(super) fn open_to_resume(
    folder: &Folder,
    wanted: Option<&str>,
) -> Result<(GameFiles, KeyFile, Recovered<Disk>), Failure> {
    let mut games = folder.list()?;
    let wanted = wanted.map(|id| id.trim().to_lowercase());
    games.retain(|game| match &wanted {
        Some(id) => game.handle.starts_with(id) || game.id.starts_with(id),
        None => game.status == SavedStatus::Unfinished,
    });
    let no_game = |message: &str| Failure::new(ErrorCode::NoSuchGame, message);
    if wanted.is_some() && games.iter().any(|game| game.id != games[0].id) {
        return Err(no_game(
            "several saved games begin so; give more of the id, as `fairroll games` shows it",
        ));
    }
    let mut refusal = no_game(match wanted {
        Some(_) => "no saved game has that id; `fairroll games` lists them",
        None => "there is no unfinished game; start one with `fairroll`",
    });
    games.sort_by_key(|game| game.status != SavedStatus::Unfinished);
    for game in games {
        refusal = match Folder::open_game(&game.record) {
            _ if game.status == SavedStatus::Left => left_for_good(),
            Err(StoreError::Locked) => StoreError::Locked.into(),
            Err(StoreError::NoKey) => StoreError::NoKey.into(),
            opened => return Ok(opened?),
        };
    }
    Err(refusal)
}

pub(super) fn left_for_good() -> Failure {
    Failure::new(
        ErrorCode::NoSuchGame,
        "you left that game for good; start another with `fairroll`",
    )
}

fn check(record: &Path) -> Result<Journal, Failure> {
    let reading = Folder::read_record(record)?;
    match reading.fault {
        Some(source) => Err(StoreError::Record { path: record.to_owned(), source }.into()),
        None => Ok(reading.journal),
    }
}

/// Checks a record, finished or not, and tells its game.
pub fn open_replay(record: &Path) -> Result<Replay, Failure> {
    let journal = check(record)?;
    let (log, cursor) = (journal.log(), journal.log().cursor());
    let empty = || {
        Failure::new(
            ErrorCode::BadRecord,
            "that game has not begun, so there is nothing to show; resume it",
        )
    };
    let scene = present::scene(log, record, None).ok_or_else(empty)?;
    Ok(Replay::new(scene, log.moments(), cursor.is_finished().then(|| cursor.head.to_string())))
}

/// What checking a record found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The table's id.
    pub id: String,
    /// The hash of the whole log.
    pub head: String,
    /// Whether every member signed the end.
    pub finished: bool,
    /// How many times the dice were thrown.
    pub rolls: u32,
    /// The players' names, in the order of play.
    pub seats: Vec<String>,
    /// The winner's seat, in a finished game that has one.
    pub winner: Option<usize>,
    /// What a reader should know, a sentence each: every drop, each cheat, what is not proved.
    pub notes: Vec<String>,
}

/// Checks every signature, roll and move of a record. A failure names the first bad entry.
pub fn verify(record: &Path) -> Result<Report, Failure> {
    let journal = check(record)?;
    let (genesis, cursor) = (journal.log().genesis(), journal.log().cursor());
    let names = genesis.names();
    let seats = cursor.order().unwrap_or_default().iter().map(|&it| names[usize::from(it)].clone());
    let seats: Vec<String> = seats.collect();
    Ok(Report {
        id: genesis.id().to_string(),
        head: cursor.head.to_string(),
        finished: cursor.is_finished(),
        rolls: cursor.rolls(),
        winner: cursor.state.winner().filter(|_| cursor.is_finished()),
        notes: notes(&journal, &seats),
        seats,
    })
}

fn notes(journal: &Journal, seats: &[String]) -> Vec<String> {
    let (log, genesis) = (journal.log(), journal.log().genesis());
    let (mut notes, mut rolls, mut silence) = (Vec::new(), 0, false);
    let moments = if log.cursor().dropped.is_empty() { Vec::new() } else { log.moments() };
    for moment in moments {
        match moment.happening {
            Happening::Rolled { number, .. } => rolls = number,
            Happening::Dropped { seats: gone, cause } => {
                let who = text::list(&gone.iter().map(|&seat| &seats[seat]).collect::<Vec<_>>());
                silence |= cause == DropCause::Silence;
                notes.push(match cause {
                    DropCause::Left => format!("{who} left after {rolls} rolls."),
                    DropCause::Silence => format!("The others went on without {who}, for silence, after {rolls} rolls."),
                    DropCause::Cheating => format!("{who} cheated after {rolls} rolls. The proof is in the record, and it holds."),
                });
            }
            _ => {}
        }
    }
    let names = |members| text::list(&genesis.names_on(members));
    let proofs = journal.causes().iter().filter(|cause| cause.kind() == DropCause::Cheating);
    let told = log.cursor().order().map_or(Members::NONE, |_| log.cursor().dropped);
    for cheat in proofs.map(|proof| proof.against() - told).filter(|it| !it.is_empty()) {
        notes.push(format!("{} cheated. The proof is in the record, and it holds.", names(cheat)));
    }
    if silence {
        let signers = names(genesis.members() - log.cursor().dropped);
        notes.push(format!(
            "After a drop for silence the result is a claim, signed by {signers} alone."
        ));
    }
    if let Some(notice) = journal.leave() {
        notes.push(format!(
            "{} left here, so this copy ends early.",
            names(Members::one(notice.signer))
        ));
    }
    let bots = bot::Revision::from_number(genesis.terms().bot_revision);
    if !bots.is_some_and(|it| it.can_play(&genesis.terms().rules)) {
        notes.push(
            "Any bots are of another version, so their choices were only checked to be legal."
                .to_owned(),
        );
    }
    notes.extend(present::trust(log));
    notes
}

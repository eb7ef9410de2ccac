//! Which saved game a player means to go back to.

use super::{Config, records::Records};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::phrase::Phrase;
use crate::base::sorting::SortBy;
use crate::gateway::{Invite, Room};
use crate::protocol::log::{Key, Owner, Terms};
use crate::session::{Resumed, UnfinishedGame};
use crate::store::{Folder, Recovered, StoreError};
use crate::view::saved::{Computer, SavedGame, SavedStatus};

/// A saved game, locked and ready to be written to.
pub struct Opened {
    pub resumed: Resumed,
    /// Its record, and for a side game that of the game that it left.
    pub records: Records,
    /// The words of a private table.
    pub code: Option<String>,
}

impl Opened {
    /// The keys of everyone at the table, this node included. A side game may have fewer members
    /// than the game that it left.
    pub fn members(&self) -> Vec<Key> {
        let whole = self.resumed.origin.as_deref().unwrap_or(&self.resumed);
        let genesis = whole.journal.log().genesis();
        genesis.keys(genesis.members())
    }

    /// The room on a relay that the game had, if any.
    pub fn saved_room(&self) -> Option<Room> {
        Invite::find(self.resumed.note.as_ref()?.link.as_deref()?)?.room
    }

    /// The room in which it now goes on, if any.
    pub fn room(&self, config: &Config) -> Option<Room> {
        let last = self.saved_room();
        if !config.moves_saved_games {
            return last;
        }
        let name = last.map_or_else(|| self.members()[0], |room| room.name);
        Some(Room { relay: config.relay.clone()?, name })
    }
}

fn no_game(message: Phrase) -> Failure {
    Failure::new(ErrorCode::NoSuchGame, message)
}

/// The unfinished games with other nodes, the latest first.
pub fn with_others(games: &[SavedGame]) -> Vec<UnfinishedGame> {
    let unfinished = games.iter().filter(|game| game.status == SavedStatus::Unfinished);
    let readable = unfinished.filter_map(|game| {
        let terms = Folder::terms(&game.record)?;
        Some(UnfinishedGame { handle: game.handle.clone(), terms })
    });
    readable.filter(|game| game.terms.members.len() > 1).collect()
}

/// Opens this computer's seat in the latest game that fits, or says why not. It never opens an older
/// game in its place. The game must have `member` at its table, if one is given. A finished game
/// opens only by name, which lets this node hand the End to a member that missed it.
pub fn open(folder: &Folder, id: Option<&str>, member: Option<Key>) -> Result<Opened, Failure> {
    let all = folder.list()?;
    let mut games = match id {
        Some(id) => named(&all, id)?,
        None => unfinished(&all)?,
    };
    if let Some(member) = member {
        games.retain(|game| plays_with(game, member));
    }
    let Some(&latest) = games.first() else { return Err(no_game(phrase!("games-none-at-table"))) };
    // A game runs on beside its side game, so either may have been written to last.
    let side_game = games.iter().find(|game| game.origin.as_ref() == Some(&latest.id));
    let meant = side_game.unwrap_or(&latest);
    let copies: Vec<_> = games.iter().copied().filter(|game| game.id == meant.id).collect();
    if id.is_none() && member.is_none() {
        check_not_a_friends(&copies, &games)?;
    }
    let mut refusal = no_game(phrase!("games-left"));
    for game in own_seats(copies)? {
        match open_copy(game, &all) {
            Err(error @ StoreError::Locked) => refusal = error.into(),
            opened => return checked(opened?),
        }
    }
    Err(refusal)
}

fn named<'a>(all: &'a [SavedGame], id: &str) -> Result<Vec<&'a SavedGame>, Failure> {
    let id = id.trim().to_lowercase();
    let fits = |game: &&SavedGame| game.handle.starts_with(&id) || game.id.starts_with(&id);
    let games: Vec<_> = all.iter().filter(fits).collect();
    match games.first() {
        None => Err(no_game(phrase!("games-unknown-id"))),
        Some(first) if games.iter().all(|game| game.id == first.id) => Ok(games),
        Some(_) => Err(no_game(phrase!("games-several"))),
    }
}

fn unfinished(all: &[SavedGame]) -> Result<Vec<&SavedGame>, Failure> {
    let games: Vec<_> = all.iter().filter(|game| game.is_waiting()).collect();
    if games.is_empty() { Err(no_game(phrase!("games-none-unfinished"))) } else { Ok(games) }
}

/// Whether `member` sits at this copy's table, and is not the node whose copy it is.
fn plays_with(game: &SavedGame, member: Key) -> bool {
    let seats_it = |terms: Terms| terms.members.iter().any(|other| other.key == member);
    Folder::terms(&game.record).is_some_and(seats_it)
        && Folder::node_key(&game.record) != Some(member)
}

/// In a folder that two computers sync, the latest game may be the other's alone.
fn check_not_a_friends(copies: &[&SavedGame], games: &[&SavedGame]) -> Result<(), Failure> {
    let is_foreign = copies.iter().all(|game| game.played_on == Computer::Another);
    match games.iter().find(|game| game.played_on == Computer::This) {
        Some(own) if is_foreign => {
            let choices = choices(&[copies, &[own]].concat());
            Err(no_game(phrase!("games-played-elsewhere", choices)))
        }
        _ => Ok(()),
    }
}

/// The copies of one game that this computer may take. There are several if two of its windows
/// played at one table, and none if it has left.
fn own_seats(mut copies: Vec<&SavedGame>) -> Result<Vec<&SavedGame>, Failure> {
    if copies.iter().any(|game| game.played_on == Computer::This && is_members(game)) {
        copies.retain(|game| game.played_on == Computer::This);
    }
    let seats: Vec<_> = copies.iter().copied().filter(|game| game.took_part).collect();
    if seats.is_empty() {
        return Err(match copies.iter().find(|game| is_members(game)) {
            Some(game) if game.status == SavedStatus::Unfinished => key_lost(game),
            _ => StoreError::NoKey.into(),
        });
    }
    let mut seats: Vec<_> =
        seats.into_iter().filter(|game| game.status != SavedStatus::Left).collect();
    if seats.len() > 1 && seats[0].played_on != Computer::This {
        return Err(no_game(phrase!("games-which-seat", choices = choices(&seats))));
    }
    seats.order_by(|game| game.status != SavedStatus::Unfinished);
    Ok(seats)
}

fn is_members(game: &SavedGame) -> bool {
    game.took_part || game.status == SavedStatus::Unfinished
}

fn key_lost(game: &SavedGame) -> Failure {
    let message = phrase!("games-key-lost", title = &game.title, company = &game.company);
    Failure::new(ErrorCode::Storage, message)
}

/// The command that opens each of these copies, and whose seat that is.
fn choices(copies: &[&SavedGame]) -> Phrase {
    let choice = |game: &&SavedGame| {
        let players = game.own_players();
        let who =
            if players.is_empty() { phrase!("games-the-board") } else { Phrase::list(players) };
        phrase!("games-choice", handle = &game.handle, who, game = game.game.title())
    };
    Phrase::Series(copies.iter().map(choice).collect())
}

fn open_copy(game: &SavedGame, all: &[SavedGame]) -> Result<Opened, StoreError> {
    let mut opened = open_alone(game, Records::default())?;
    let is_origin = |other: &&SavedGame| {
        Some(&other.id) == game.origin.as_ref()
            && other.status == SavedStatus::Unfinished
            && Folder::node_key(&other.record) == Some(opened.resumed.secrets.identity.key())
    };
    if let Some(origin) = all.iter().find(is_origin) {
        let Opened { resumed, records, .. } = open_alone(origin, opened.records)?;
        opened.records = records;
        opened.resumed.origin = Some(Box::new(resumed));
    }
    if opened.members().len() > 1 {
        let is_other = |other: &&SavedGame| {
            other.id != game.id
                && Some(&other.id) != game.origin.as_ref()
                && other.origin.as_ref() != Some(&game.id)
                && other.status == SavedStatus::Unfinished
        };
        let others: Vec<_> = all.iter().filter(is_other).cloned().collect();
        opened.resumed.other_games = with_others(&others);
    }
    Ok(opened)
}

/// Adds the game's record to `records`.
fn open_alone(game: &SavedGame, mut records: Records) -> Result<Opened, StoreError> {
    let (files, key, recovered) = Folder::open_game(&game.record)?;
    let Recovered { record, journal, memory, damage } = recovered;
    let resumed = Resumed {
        record: game.record.clone(),
        secrets: key.secrets,
        journal,
        memory,
        damage: damage.map(|fault| fault.cause()),
        note: files.load_note(),
        origin: None,
        other_games: Vec::new(),
    };
    records.add(files, record);
    Ok(Opened { resumed, records, code: key.code })
}

/// Another window may have left the game since it was listed.
fn checked(opened: Opened) -> Result<Opened, Failure> {
    let journal = &opened.resumed.journal;
    if journal.leave().is_some() {
        return Err(no_game(phrase!("games-left")));
    }
    check_bots(journal.log().genesis().terms())?;
    Ok(opened)
}

fn check_bots(terms: &Terms) -> Result<(), Failure> {
    let has_bots = terms.players.iter().any(|player| matches!(player.owner, Owner::Bot(_)));
    if (has_bots || terms.has_stand_ins()) && terms.bots().is_none() {
        let message = phrase!("games-newer-bots");
        return Err(Failure::new(ErrorCode::Version, message));
    }
    Ok(())
}

//! Which saved game a player means to go back to.

use crate::failure::{ErrorCode, Failure};
use crate::log::{Key, Owner, Terms};
use crate::phrase::Phrase;
use crate::saved::{SavedGame, SavedStatus};
use crate::session::Resumed;
use crate::store::{Disk, Folder, GameFiles, Record, Recovered, StoreError};

/// A saved game, locked and ready to be written to.
pub struct Opened {
    pub resumed: Resumed,
    pub files: GameFiles,
    pub record: Record<Disk>,
    /// The words of a private table.
    pub code: Option<String>,
}

fn no_game(message: Phrase) -> Failure {
    Failure::new(ErrorCode::NoSuchGame, message)
}

/// The unfinished games with other nodes, the latest first.
pub fn with_others(games: &[SavedGame]) -> Vec<(String, Terms)> {
    let unfinished = games.iter().filter(|game| game.status == SavedStatus::Unfinished);
    let terms =
        unfinished.filter_map(|game| Some((game.handle.clone(), Folder::terms(&game.record)?)));
    terms.filter(|(_, terms)| terms.members.len() > 1).collect()
}

/// Opens the latest game that fits and that no other copy of the program has open. It must have
/// `member` at its table, if one is given. A finished game opens only by name, which lets this node
/// hand the End to a member that missed it.
pub fn open(folder: &Folder, id: Option<&str>, member: Option<Key>) -> Result<Opened, Failure> {
    let all = folder.list()?;
    let id = id.map(|id| id.trim().to_lowercase());
    let mut games: Vec<&SavedGame> = all.iter().collect();
    games.retain(|game| match &id {
        Some(id) => game.handle.starts_with(id) || game.id.starts_with(id),
        None => game.status == SavedStatus::Unfinished,
    });
    if id.is_some() && games.iter().any(|game| game.id != games[0].id) {
        return Err(no_game(phrase!("games-several")));
    }
    let mut refusal = no_game(match id {
        Some(_) => phrase!("games-unknown-id"),
        None => phrase!("games-none-unfinished"),
    });
    if let (Some(key), false) = (member, games.is_empty()) {
        let plays_in = |terms: Terms| terms.members.iter().any(|member| member.key == key);
        games.retain(|game| Folder::terms(&game.record).is_some_and(plays_in));
        refusal = no_game(phrase!("games-none-at-table"));
    }
    games.sort_by_key(|game| game.status != SavedStatus::Unfinished);
    let left = || no_game(phrase!("games-left"));
    for game in games {
        if game.status == SavedStatus::Left {
            refusal = left();
            continue;
        }
        let (files, key, recovered) = match Folder::open_game(&game.record) {
            Err(error @ (StoreError::Locked | StoreError::NoKey)) => {
                refusal = error.into();
                continue;
            }
            opened => opened?,
        };
        let Recovered { record, journal, memory, damage } = recovered;
        if journal.leave().is_some() {
            refusal = left();
            continue;
        }
        check_bots(key.genesis.terms())?;
        let mut other_games =
            if key.genesis.members().len() > 1 { with_others(&all) } else { Vec::new() };
        other_games.retain(|(_, terms)| terms != key.genesis.terms());
        let resumed = Resumed {
            record: game.record.clone(),
            secrets: key.secrets,
            journal,
            memory,
            damage: damage.map(|it| it.cause()),
            note: files.load_note(),
            origin: None,
            other_games,
        };
        return Ok(Opened { resumed, files, record, code: key.code });
    }
    Err(refusal)
}

fn check_bots(terms: &Terms) -> Result<(), Failure> {
    let has_bots = terms.players.iter().any(|player| matches!(player.owner, Owner::Bot(_)));
    if (has_bots || terms.has_stand_ins()) && terms.bots().is_none() {
        let message = phrase!("games-newer-bots");
        return Err(Failure::new(ErrorCode::Version, message));
    }
    Ok(())
}

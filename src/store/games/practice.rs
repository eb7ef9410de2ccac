//! What a player practises, from the saved games and the deck that remembers their answers.

use super::{Config, load_settings, open_replay};
use crate::store::Folder;
use crate::store::files::{read_own, write_whole};
use crate::store::medium::Keep;
use crate::store::{Attempt, StoreError};
use crate::view::{Deck, Failure, Lesson, SavedGame, SavedStatus};

/// A version that changes the format gives it another number, and reads this one.
const FILE: &str = "practice-1.json";
const MOST_BYTES: u64 = 16 << 20;
/// The most games that are reviewed for one round, so that it opens at once however many there are.
const NEW_GAMES: usize = 3;

/// The next round. `now` is in seconds since 1970.
pub fn practice_round(config: &Config, now: u64) -> Result<Vec<Lesson>, Failure> {
    let folder = Folder::new(config.data_dir.as_deref())?;
    let name = load_settings(config).unwrap_or_default().name;
    let games = folder.list()?;
    let mut deck = load(&folder);
    deck.keep_games(&|id| games.iter().any(|game| game.id == id));
    let is_over = |game: &&SavedGame| game.took_part && game.status != SavedStatus::Unfinished;
    let mut reviewed = 0;
    for game in games.iter().filter(is_over) {
        if reviewed == NEW_GAMES || !deck.has_room(now) {
            break;
        }
        if !deck.knows(&game.id) {
            // Of several who shared this computer, the one whose settings these are is practising.
            let mut players = game.own_players();
            if let Some(name) = name.as_ref().filter(|name| players.contains(&name.as_str())) {
                players = vec![name.as_str()];
            }
            deck.learn(&game.id, open_replay(&game.record).ok().as_ref(), &players);
            reviewed += 1;
        }
    }
    let round = deck.deal(now, name.as_ref());
    // A folder that can't be written is no reason not to practise. The first answer reports it.
    let _ = save(&folder, &deck);
    Ok(round)
}

/// Notes the answer to the lesson of this id.
pub fn practised(config: &Config, id: u32, is_right: bool, now: u64) -> Result<(), Failure> {
    let folder = Folder::new(config.data_dir.as_deref())?;
    let mut deck = load(&folder);
    deck.mark(id, is_right, now);
    save(&folder, &deck)
}

/// A deck that is missing or spoilt is made again from the saved games.
fn load(folder: &Folder) -> Deck {
    let bytes = read_own(&folder.games().with_file_name(FILE), MOST_BYTES).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

fn save(folder: &Folder, deck: &Deck) -> Result<(), Failure> {
    let path = folder.games().with_file_name(FILE);
    #[cfg(not(target_family = "wasm"))]
    folder.create()?;
    let json = serde_json::to_vec(deck).unwrap_or_default();
    let written = write_whole(&path, &json, Keep::Synced);
    Ok(written.map_err(StoreError::io(Attempt::Write, &path))?)
}

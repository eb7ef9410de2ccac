//! Which saved games count towards the standings, and the cache of their scorecards.

use std::collections::BTreeMap;

use super::Config;
use crate::base::phrase::Label;
use crate::base::progress::Stage;
use crate::base::sorting::SortBy;
use crate::store::record::SAVED;
use crate::store::{Folder, SavedGames, Scorecards};
use crate::view::saved::SavedGame;
use crate::view::{Ending, Failure, KnownGame, LeftOut, Scorecard, Standings};

/// The fewest games that are reviewed between saves of the cache, so that an interruption loses little.
const SAVE_EVERY: usize = 100;
/// The most saves in one count. Each writes the whole cache.
const MOST_SAVES: usize = 20;

/// The standings of the games at whose table this computer was.
///
/// A game's first count takes a review, so a screen calls this from another thread.
pub fn standings(config: &Config) -> Result<Standings, Failure> {
    let folder = Folder::new(config.data_dir.as_deref())?;
    let SavedGames { games: saved, unreadable } = folder.saved_games()?;
    let mut left_out = LeftOut { unreadable: unreadable as u32, ..LeftOut::default() };

    let mut copies_by_id = BTreeMap::<&str, Vec<&SavedGame>>::new();
    for game in &saved {
        copies_by_id.entry(&game.id).or_default().push(game);
    }
    let mut own_games = Vec::new();
    for copies in copies_by_id.into_values() {
        if copies.iter().any(|copy| copy.took_part) {
            own_games.push(copies);
        } else if copies.iter().any(|copy| copy.mine.contains(&true)) {
            left_out.copies += 1;
        } else {
            left_out.watched += 1;
        }
    }
    own_games.order_by(|copies| (copies[0].played, copies[0].touched));

    let cards = scorecards(&folder, &own_games.concat());
    let mut entries = Vec::new();
    for copies in &own_games {
        // The seat and the end can be in different copies, as when one who was cut watched on.
        let readable = copies.iter().filter_map(|copy| cards.get(copy));
        let Some(card) = readable.max_by_key(|card| card.authority()) else {
            left_out.unreadable += 1;
            continue;
        };
        match card.ending {
            Ending::SideGame => left_out.side_games += 1,
            Ending::TooFewSigned => left_out.too_few_signed += 1,
            Ending::Unfinished => left_out.unfinished += 1,
            Ending::GivenUp | Ending::Counts => {}
        }
        entries.push(KnownGame { date: copies[0].played, card, mine: own_players(copies) });
    }
    Ok(Standings::new(&entries, left_out))
}

/// For each player of a game, whether this folder holds the key to its seat.
fn own_players(copies: &[&SavedGame]) -> Vec<bool> {
    let holds =
        |player| copies.iter().any(|copy| copy.took_part && copy.mine.get(player) == Some(&true));
    (0..copies[0].players.len()).map(holds).collect()
}

/// The card of each of these copies whose record is valid.
fn scorecards(folder: &Folder, copies: &[&SavedGame]) -> Scorecards<Scorecard> {
    let mut cards = Scorecards::load(folder);
    let has_forgotten = cards.keep_only(copies);
    let new: Vec<_> = copies.iter().filter(|copy| cards.get(copy).is_none()).collect();
    let save_every = SAVE_EVERY.max(new.len() / MOST_SAVES);
    let mut stage = Stage::new(Label("progress-counting"), copies.len());
    let mut unsaved = 0;
    for (done, copy) in new.iter().enumerate() {
        stage.reach(copies.len() - new.len() + done);
        if let Ok(reading) = Folder::read_record(&copy.record, SAVED)
            && reading.fault.is_none()
        {
            let has_left = reading.journal.leave().is_some();
            cards.insert(copy, Scorecard::new(reading.journal.log(), &copy.mine, has_left));
            unsaved += 1;
        }
        if unsaved == save_every {
            cards.save(folder);
            unsaved = 0;
        }
    }
    if has_forgotten || unsaved > 0 {
        cards.save(folder);
    }
    cards
}

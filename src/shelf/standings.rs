//! Which saved games count towards the standings, and the cache of their scorecards.

use std::collections::{BTreeMap, HashSet};

use super::Config;
use crate::saved::{SavedGame, SavedStatus};
use crate::store::{Folder, Scorecards};
use crate::view::{Failure, LeftOut, Scorecard, Standings};

/// How many games are reviewed between saves of the cache, so that an interruption loses little.
const SAVE_EVERY: usize = 100;

/// The standings of the finished games in which this computer held a seat.
///
/// A game's first count takes a review, so a screen calls this from another thread. Before each
/// review, `progress` gets the number that are done and the number in all.
pub fn standings(
    config: &Config,
    mut progress: impl FnMut(usize, usize),
) -> Result<Standings, Failure> {
    let folder = Folder::new(config.data_dir.as_deref())?;
    let saved = folder.list()?;
    let finished = finished_games(&saved);
    let mut cache = Scorecards::<Option<Scorecard>>::load(&folder);
    let cached = cache.by_handle.len();
    let wanted: HashSet<&str> = finished.iter().map(|game| game.handle.as_str()).collect();
    cache.by_handle.retain(|handle, _| wanted.contains(handle.as_str()));

    let is_new = |game: &&SavedGame| !game.own_copy && !cache.by_handle.contains_key(&game.handle);
    let new: Vec<&SavedGame> = finished.iter().copied().filter(is_new).collect();
    for (done, game) in new.iter().enumerate() {
        progress(done, new.len());
        if let Ok(reading) = Folder::read_record(&game.record)
            && reading.fault.is_none()
            && reading.journal.log().cursor().is_finished()
        {
            cache.by_handle.insert(game.handle.clone(), Scorecard::new(reading.journal.log()));
        }
        if (done + 1) % SAVE_EVERY == 0 {
            cache.save(&folder);
        }
    }
    if !new.is_empty() || cache.by_handle.len() != cached {
        cache.save(&folder);
    }

    let (mut counted, mut left_out) = (Vec::new(), LeftOut::default());
    for game in finished {
        match cache.by_handle.get(&game.handle) {
            _ if game.own_copy => left_out.own_copies += 1,
            Some(Some(card)) => counted.push((game.played, card)),
            Some(None) => left_out.claims += 1,
            None => left_out.unreadable += 1,
        }
    }
    Ok(Standings::new(&counted, left_out))
}

/// One finished copy of each game in which this computer held a seat, the oldest first. `saved` is
/// the latest first. The seat and the end can be in different copies, as a dropped player watches on.
fn finished_games(saved: &[SavedGame]) -> Vec<&SavedGame> {
    let seated: HashSet<&str> =
        saved.iter().filter(|game| game.took_part).map(|game| game.id.as_str()).collect();
    let doubt = |game: &SavedGame| (game.own_copy, game.claim);
    let mut best = BTreeMap::<&str, (usize, &SavedGame)>::new();
    for (place, game) in saved.iter().rev().enumerate() {
        if game.status == SavedStatus::Finished && seated.contains(game.id.as_str()) {
            let chosen = best.entry(&game.id).or_insert((place, game));
            if doubt(game) < doubt(chosen.1) {
                *chosen = (place, game);
            }
        }
    }
    let mut games: Vec<_> = best.into_values().collect();
    games.sort_by_key(|&(place, _)| place);
    games.into_iter().map(|(_, game)| game).collect()
}

//! Counts, tables and saved games, in words.

use std::time::{SystemTime, UNIX_EPOCH};

pub use crate::client::sentence;
use crate::game::Game;
use crate::view::{NearbyTable, SavedGame};

/// "1 point", "2 points".
pub fn count(number: impl Into<i64>, thing: &str) -> String {
    let number = number.into();
    format!("{number} {thing}{}", if number.abs() == 1 { "" } else { "s" })
}

pub fn nearby_table(table: &NearbyTable) -> String {
    let NearbyTable { name, game, seats, taken, .. } = table;
    let game = game.parse::<Game>().map_or(game.as_str(), |game| game.title());
    let private = if table.private { ", private" } else { "" };
    let started = if table.started { ", under way" } else { "" };
    let problem = table.problem.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
    format!("{name}: {game}, {taken} of {seats} seats taken{private}{started}{problem}")
}

pub fn saved_game(game: &SavedGame) -> String {
    game.describe(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs())
}

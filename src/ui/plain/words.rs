//! Counts, tables and saved games, in words.

use std::time::{SystemTime, UNIX_EPOCH};

pub use crate::client::sentence;
use crate::game::Game;
use crate::text;
use crate::view::{NearbyTable, SavedGame, SavedStatus};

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
    let status = match (game.status, &game.winner) {
        (SavedStatus::Finished, Some(winner)) => &format!("{winner} won"),
        (SavedStatus::Finished, None) => "no winner",
        (SavedStatus::Unfinished, _) => "unfinished",
        (SavedStatus::Left, _) => "you left",
        (SavedStatus::Dropped, _) => "the others went on without you",
        (SavedStatus::Watched, _) => "you watched",
    };
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let when = ago(now.saturating_sub(game.played).try_into().unwrap_or(u32::MAX));
    format!("{} with {}: {status}, {when}", game.game.title(), text::list(&game.players))
}

fn ago(seconds: u32) -> String {
    let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
    match units.into_iter().find(|&(length, _)| seconds >= length) {
        Some((length, unit)) => format!("{} ago", count(seconds / length, unit)),
        None => "just now".to_owned(),
    }
}

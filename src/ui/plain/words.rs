//! Tables and saved games, in words.

pub use crate::client::sentence;
use crate::game::Game;
use crate::ui;
use crate::view::{NearbyTable, SavedGame};

pub fn nearby_table(table: &NearbyTable) -> String {
    let NearbyTable { name, game, seats, taken, .. } = table;
    let game = game.parse::<Game>().map_or(game.clone(), |game| game.title().to_string());
    let private = if table.private { ", private" } else { "" };
    let started = if table.started { ", under way" } else { "" };
    let problem = table.problem.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
    format!("{name}: {game}, {taken} of {seats} seats taken{private}{started}{problem}")
}

pub fn saved_game(game: &SavedGame) -> String {
    game.describe(ui::now()).to_string()
}

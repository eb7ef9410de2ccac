//! Tables and saved games, in words.

use crate::base::phrase::Phrase;
use crate::game::Game;
use crate::ui;
use crate::ui::language::say;
use crate::view::{NearbyTable, SavedGame};

pub fn nearby_table(table: &NearbyTable) -> String {
    let NearbyTable { name, game, seats, taken, .. } = table;
    let game = game.parse::<Game>().map_or(Phrase::verbatim(game), |game| game.title());
    let mut parts =
        vec![say!("plain-nearby-table", name = name, game = game, taken = *taken, seats = *seats)];
    parts.extend(table.private.then(|| say!("term-table-private")));
    parts.extend(table.started.then(|| say!("plain-nearby-started")));
    let problem =
        table.problem.as_ref().map(|problem| format!(" ({})", say(problem))).unwrap_or_default();
    say(Phrase::series(parts)) + &problem
}

pub fn saved_game(game: &SavedGame) -> String {
    say(game.describe(ui::now()))
}

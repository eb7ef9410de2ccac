//! `fairroll games`: the saved games.

use super::{Common, Error};
use crate::node;
use crate::ui::{json::Tagged, out, plain::words};

pub fn run(common: &Common) -> Result<(), Error> {
    let games = node::saved_games(&common.config())?;
    if games.is_empty() && !common.json {
        out::line("No games are saved yet. Start one with `fairroll`.")?;
    }
    for game in &games {
        if common.json {
            out::json(&Tagged { event: "game", fields: game })?;
        } else {
            out::line(format_args!("{}  {}", game.handle, words::saved_game(game)))?;
        }
    }
    Ok(())
}

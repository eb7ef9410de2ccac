//! `fairroll games`: lists, searches and deletes the saved games.

use super::{Common, Error};
use crate::node;
use crate::ui::language::{self, say};
use crate::ui::{self, json::Tagged, out};
use crate::view::{self, SavedGame};

#[derive(clap::Args)]
pub struct Args {
    /// List only the games that have all these words, as in `ludo ann won`
    #[arg(conflicts_with_all = ["delete", "force"])]
    words: Vec<String>,
    /// Delete the game with this id, as the list shows it
    #[arg(long, value_name = "ID")]
    delete: Option<String>,
    /// Delete it even if it is unfinished
    #[arg(long, requires = "delete")]
    force: bool,
}

pub fn run(Args { words, delete, force }: Args, common: &Common) -> Result<(), Error> {
    if let Some(id) = delete {
        let deleted = node::delete_game(&common.config(), &id, force)?;
        return print(&deleted, "deleted", common);
    }
    let mut games = node::saved_games(&common.config())?;
    let search = words.join(" ");
    let nothing = match games.len() {
        0 => say!("cli-games-empty"),
        _ => say!("cli-games-no-match"),
    };
    view::search(&mut games, &search, language::current());
    if games.is_empty() && !common.json {
        out::line(nothing)?;
    }
    print(&games, "game", common)
}

fn print(games: &[SavedGame], event: &'static str, common: &Common) -> Result<(), Error> {
    let now = ui::now();
    for game in games {
        if common.json {
            out::json(&Tagged { event, fields: game })?;
        } else {
            let line = format!("{}  {}", game.handle, say(game.describe(now)));
            out::line(if event == "deleted" {
                say!("cli-games-deleted", game = line)
            } else {
                line
            })?;
        }
    }
    Ok(())
}

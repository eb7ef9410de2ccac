//! `fairroll resume`: goes back into an unfinished game.

use super::{Common, Error};
use crate::node::Plan;
use crate::ui::Start;

#[derive(clap::Args)]
pub struct Args {
    /// The game's id, or the start of it, as `fairroll games` shows it [default: the latest]
    id: Option<String>,
    /// Another player's invite or ADDRESS:PORT, if they can't be found nearby. It may stand alone
    table: Option<String>,
}

pub fn run(Args { id, table }: Args, common: &Common) -> Result<(), Error> {
    let plan = match (id, table) {
        (Some(table), Some(id)) if is_table(&table) => Plan::ResumeAt(Some(id), table),
        (id, Some(table)) => Plan::ResumeAt(id, table),
        (Some(table), None) if is_table(&table) => Plan::ResumeAt(None, table),
        (id, None) => Plan::Resume(id),
    };
    common.launch(Start::Session(plan))
}

fn is_table(word: &str) -> bool {
    word.contains([':', '.']) || word.to_lowercase().contains("fr1")
}

//! `fairroll resume`: goes back into an unfinished game.

use super::{Common, Error};
use crate::node::Plan;
use crate::ui::Start;

#[derive(clap::Args)]
pub struct Args {
    /// The game's id, or the start of it, as `fairroll games` shows it [default: the latest]
    id: Option<String>,
}

pub fn run(Args { id }: Args, common: &Common) -> Result<(), Error> {
    common.launch(Start::Session(Plan::Resume(id)))
}

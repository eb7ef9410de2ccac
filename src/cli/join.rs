//! `fairroll join`: takes a seat at a table.

use super::{
    Common, Error,
    options::{PlayerArgs, TableArgs},
};
use crate::base::limits::MAX_SEATS;
use crate::node::{Destination, Plan};
use crate::ui::FirstStep;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    players: PlayerArgs,
}

pub fn run(Args { table, players }: Args, common: &Common) -> Result<(), Error> {
    if players.count() >= MAX_SEATS {
        let most = MAX_SEATS - 1;
        return Err(Error::Usage(say!("cli-join-too-many-players", most = most)));
    }
    let Destination { table, code } = table.destination(common);
    // The live list seats one person, so several go straight to the only open table.
    common.launch(if table.is_none() && players.names.is_empty() && !common.is_scripted() {
        FirstStep::Pick { watch: false, code }
    } else {
        FirstStep::Session(Plan::Join(Destination { table, code }, players.names))
    })
}

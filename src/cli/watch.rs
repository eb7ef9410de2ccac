//! `fairroll watch`: spectates.

use super::{Common, Error, options};
use crate::node::{Destination, Plan};
use crate::ui::FirstStep;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    table: options::TableArgs,
}

pub fn run(Args { table }: Args, common: &Common) -> Result<(), Error> {
    let Destination { table, code } = table.destination(common);
    common.launch(if table.is_none() && !common.is_scripted() {
        FirstStep::Pick { watch: true, code }
    } else {
        FirstStep::Session(Plan::Watch(Destination { table, code }))
    })
}

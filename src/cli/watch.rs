//! `fairroll watch`: spectates.

use super::{Common, Error};
use crate::node::{Destination, Plan};
use crate::ui::Start;

#[derive(clap::Args)]
pub struct Args {
    /// A table's name, an invite or ADDRESS:PORT [default: pick from the nearby tables]
    table: Option<String>,
}

pub fn run(Args { table }: Args, common: &Common) -> Result<(), Error> {
    let code = common.code.clone();
    common.launch(if table.is_none() && !common.is_scripted() {
        Start::Pick { watch: true, code }
    } else {
        Start::Session(Plan::Watch(Destination { table, code }))
    })
}

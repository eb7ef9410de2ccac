//! `fairroll export`: every link and die of a game, as JSON.

use super::{Common, Error, options::RecordArgs};
use crate::node;
use crate::ui::out;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    record: RecordArgs,
}

pub fn run(Args { record }: Args, common: &Common) -> Result<(), Error> {
    Ok(out::json(&node::export(&record.path(common)?)?)?)
}

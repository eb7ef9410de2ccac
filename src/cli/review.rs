//! `fairroll review`: each player's luck and mistakes.

use super::{Common, Error, options::RecordArgs};
use crate::node;
use crate::ui::{FirstStep, out};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    record: RecordArgs,
}

pub fn run(Args { record }: Args, common: &Common) -> Result<(), Error> {
    let replay = node::open_replay(&record.path(common)?)?;
    if common.json {
        return Ok(out::json(&replay.review())?);
    }
    common.launch(FirstStep::Review(replay))
}

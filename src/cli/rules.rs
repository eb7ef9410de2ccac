//! `fairroll rules`: the rules in force.

use super::{Common, Error, options::GameArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(_args: Args, _common: &Common) -> Result<(), Error> {
    todo!()
}

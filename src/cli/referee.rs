//! `fairroll referee`: applies dice and moves read from standard input.

use super::options::{self, GameArgs};
use super::{Common, Error};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many play
    #[arg(long, value_name = "N", value_parser = options::seats)]
    seats: usize,
    /// A state at the start of a turn, in JSON [default: the start of the game]
    #[arg(long, value_name = "STATE")]
    from: Option<String>,
}

pub fn run(_args: Args, _common: &Common) -> Result<(), Error> {
    todo!()
}

//! `fairroll simulate`: bots against bots.

use super::options::{self, GameArgs};
use super::{Common, Error};
use crate::bot::Level;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The level of each of 2 to 4 bots
    #[arg(long, value_name = "LEVEL,LEVEL", value_delimiter = ',', required = true)]
    #[arg(ignore_case = true, value_parser = options::level())]
    bots: Vec<Level>,
    /// How many games to play
    #[arg(long, value_name = "N")]
    games: u64,
    /// The same seed gives the same result [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(_args: Args, _common: &Common) -> Result<(), Error> {
    todo!()
}

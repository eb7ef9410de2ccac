//! `fairroll web`: the game in a browser.

use super::{Common, Error};

#[derive(clap::Args)]
pub struct Args {
    /// Let phones on this network take seats
    #[arg(long)]
    guests: bool,
}

pub fn run(_args: Args, _common: &Common) -> Result<(), Error> {
    todo!()
}

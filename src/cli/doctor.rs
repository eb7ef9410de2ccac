//! `fairroll doctor`: why can't we see each other?

use super::{Common, Error};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _common: &Common) -> Result<(), Error> {
    todo!()
}

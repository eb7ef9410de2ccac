//! `fairroll completions`: a shell's completion script.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Error};
use crate::ui::out;

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(Args { shell }: Args) -> Result<(), Error> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "fairroll", &mut script);
    Ok(out::bytes(&script)?)
}

//! `fairroll man`: one manual page that covers every command.

use std::io;

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Cli, Error};
use crate::ui::out;

const EXIT_STATUS: &str = "\
.SH EXIT STATUS
0 done; 1 failed or refused; 2 wrong usage.
verify gives 0 for a valid finished game, 3 for a valid unfinished one, and 1 otherwise.
";

pub fn run() -> Result<(), Error> {
    Ok(out::bytes(page().map_err(out::WriteError::from)?.as_bytes())?)
}

fn page() -> io::Result<String> {
    let program = Cli::command();
    let man = Man::new(program.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned() + ".SH COMMANDS\n";
    for command in program.get_subcommands() {
        let name = command.get_name();
        let about = command.get_about().unwrap_or_default();
        page += &format!(".SS fairroll {name}\n{about}.\n");
        let mut options = Vec::new();
        Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options);
        page.extend(options.split_inclusive('\n').filter(|line| !line.starts_with(".SH")));
    }
    Ok(page + EXIT_STATUS)
}

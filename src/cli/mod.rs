//! The command line: the arguments, and one file for each command.

mod bots;
mod common;
mod completions;
mod doctor;
mod error;
mod export;
mod games;
mod host;
mod join;
mod list;
mod man;
mod options;
mod play;
mod referee;
mod relay;
mod replay;
mod resume;
mod review;
mod rules;
mod simulate;
mod stats;
mod values;
mod verify;
mod watch;
mod web;

use std::{process::ExitCode, sync::LazyLock};

use clap::{Parser, Subcommand};

use self::{common::Common, error::Error};
use crate::base::text;
use crate::protocol::log::PROTOCOL;
use crate::ui::{FirstStep, language};

static VERSION: LazyLock<String> =
    LazyLock::new(|| format!("{} (protocol {PROTOCOL})", env!("CARGO_PKG_VERSION")));

/// Ludo and Double Hog with friends, with no server and dice that nobody can cheat
///
/// With no command it opens a menu, from which everything is reachable.
#[derive(Parser)]
#[command(name = "fairroll", version = VERSION.as_str(), args_override_self = true)]
#[command(propagate_version = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Play on this machine, against bots or sharing the keyboard
    Play(play::Args),
    /// Open a table on this network
    Host(host::Args),
    /// Take a seat at a table
    Join(join::Args),
    /// List the nearby tables
    List(list::Args),
    /// Watch a table, checking every roll
    Watch(watch::Args),
    /// Go back into an unfinished game
    Resume(resume::Args),
    /// List, search or delete the saved games
    Games(games::Args),
    /// Show wins, streaks, head to head, and luck against skill
    Stats,
    /// Check every signature, roll and move of a game's record
    Verify(verify::Args),
    /// Write every link and die of a game as JSON, for anyone to recompute
    Export(export::Args),
    /// Step through a game
    Replay(replay::Args),
    /// Show each player's luck and mistakes
    Review(review::Args),
    /// Find the best move in positions from your own past mistakes
    #[command(alias = "practice")]
    Practise,
    /// Print the rules in force
    Rules(rules::Args),
    /// Apply dice and moves read from standard input
    Referee(referee::Args),
    /// Play bots against bots
    Simulate(simulate::Args),
    /// Play in a browser
    Web(web::Args),
    /// Pass messages on between homes, from a machine with a public address
    Relay(relay::Args),
    /// Find out why two machines can't see each other
    Doctor(doctor::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
    /// Print the manual page, in roff
    Man,
}

/// Runs the `fairroll` program with the process's arguments.
pub fn main() -> ExitCode {
    let Cli { command, common } = parse();
    language::set(common.language());
    let _progress = crate::ui::progress::show(!common.plain);
    match run(command, &common) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(common.json),
    }
}

/// A usage error quotes the argument at fault, so it is made from arguments that are safe to print.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let printable = std::env::args_os().map(|word| text::escaped(&word.to_string_lossy()));
        Cli::try_parse_from(printable).err().unwrap_or(error).exit()
    })
}

fn run(command: Option<Command>, common: &Common) -> Result<(), Error> {
    let Some(command) = command else { return common.launch(FirstStep::Menu) };
    match command {
        Command::Play(args) => play::run(args, common),
        Command::Host(args) => host::run(args, common),
        Command::Join(args) => join::run(args, common),
        Command::List(args) => list::run(args, common),
        Command::Watch(args) => watch::run(args, common),
        Command::Resume(args) => resume::run(args, common),
        Command::Games(args) => games::run(args, common),
        Command::Stats => stats::run(common),
        Command::Verify(args) => verify::run(args, common),
        Command::Export(args) => export::run(args, common),
        Command::Replay(args) => replay::run(args, common),
        Command::Review(args) => review::run(args, common),
        Command::Practise => common.launch(FirstStep::Practise),
        Command::Rules(args) => rules::run(args, common),
        Command::Referee(args) => referee::run(args, common),
        Command::Simulate(args) => simulate::run(args, common),
        Command::Web(args) => web::run(args, common),
        Command::Relay(args) => relay::run(args, common),
        Command::Doctor(args) => doctor::run(args, common),
        Command::Completions(args) => completions::run(args),
        Command::Man => man::run(),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_arguments_are_consistent() {
        super::Cli::command().debug_assert();
    }
}

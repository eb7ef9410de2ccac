//! `fairroll simulate`: bots against bots.

mod play;

use std::io::{self, Write};
use std::{ffi::OsStr, fmt, num::NonZero, thread, time::Duration};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use serde_json::json;

use self::play::Match;
use super::bots::Bot;
use super::{Common, Error};
use super::{options::GameArgs, values};
use crate::base::limits::{MAX_SEATS, MAX_SIMULATED_GAMES, MAX_THREADS, MIN_SEATS};
use crate::bot::Level;
use crate::bot::arena::{Series, Tally};
use crate::ui::out;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Each of 2 to 6 bots: random, easy, normal, expert, or exec:COMMAND for a program that gets
    /// `ask` events and answers with choices
    #[arg(long, value_name = "BOT,BOT", value_delimiter = ',', required = true)]
    #[arg(value_parser = BotParser, hide_possible_values = true)]
    bots: Vec<Bot>,
    /// How many games to play
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_SIMULATED_GAMES))]
    games: u64,
    /// The same seed gives the same result [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_THREADS))]
    threads: Option<u64>,
    /// How long a program has for each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds)]
    timeout: Duration,
}

/// Takes any [`Bot`], and offers the levels to a shell's completion.
#[derive(Clone)]
struct BotParser;

impl TypedValueParser for BotParser {
    type Value = Bot;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        typed: &OsStr,
    ) -> Result<Bot, clap::Error> {
        str::parse::<Bot>.parse_ref(command, arg, typed)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.into_iter().map(|level| PossibleValue::new(level.name()))))
    }
}

pub fn run(args: Args, common: &Common) -> Result<(), Error> {
    if !(MIN_SEATS..=MAX_SEATS).contains(&args.bots.len()) {
        return Err(Error::Usage(say!(
            "cli-simulate-bad-count",
            least = MIN_SEATS,
            most = MAX_SEATS
        )));
    }
    let seed = args.seed.unwrap_or_else(any_seed);
    let series = Series { rules: args.game.rules(common)?, bots: args.bots.len(), seed };
    series.rules.check_seats(args.bots.len())?;
    let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u64;
    let threads = args.threads.unwrap_or_else(cores);
    let contest = Match::new(series, &args.bots, args.games, args.timeout);

    let bar = if common.plain { ProgressBar::hidden() } else { progress_bar(args.games) };
    let played = contest.play(threads, |done| bar.set_position(done));
    let elapsed = bar.elapsed();
    bar.finish_and_clear();
    let tally = played?;

    if common.json {
        return Ok(print_json(&series, &tally)?);
    }
    print_table(&series, &args.bots, &tally)?;
    print_speed(tally.games, elapsed);
    Ok(())
}

/// It is drawn on standard error, and only if that is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    let time_left = |state: &ProgressState, line: &mut dyn fmt::Write| {
        let seconds = state.eta().as_secs_f64().ceil() as u64;
        let _ = line.write_str(&say!("term-table-seconds-left", seconds));
    };
    let style = ProgressStyle::with_template("[{bar:30}] {percent:>3}%  {time_left}")
        .expect("the template is well formed")
        .with_key("time_left", time_left)
        .progress_chars("#.");
    ProgressBar::new(games).with_style(style)
}

fn print_json(series: &Series, tally: &Tally) -> Result<(), out::WriteError> {
    let wins = &tally.wins[..series.bots];
    let intervals: Vec<_> = wins.iter().map(|&wins| interval(wins, tally.games)).collect();
    out::json(&json!({
        "games": tally.games,
        "rolls": tally.rolls,
        "wins": wins,
        "intervals": intervals,
        "seed": series.seed,
    }))
}

fn print_table(series: &Series, bots: &[Bot], tally: &Tally) -> Result<(), out::WriteError> {
    let title = say!(
        "cli-simulate-title",
        title = series.rules.title(),
        games = tally.games,
        seed = series.seed.to_string()
    );
    out::line(format!("{title}\n"))?;
    let names: Vec<_> = bots.iter().map(Bot::to_string).collect();
    let width = names.iter().map(|name| name.chars().count()).fold(8, usize::max);
    out::line(format!(
        "{:<width$}{:>10}{:>9}   {}",
        say!("cli-simulate-bot"),
        say!("cli-simulate-wins"),
        say!("cli-simulate-rate"),
        say!("cli-simulate-interval")
    ))?;
    let games = tally.games as f64;
    let percent = |share: f64| format!("{:.1}", 100.0 * share);
    for (name, wins) in names.iter().zip(tally.wins) {
        let rate = percent(wins as f64 / games);
        let [low, high] = interval(wins, tally.games).map(percent);
        let range = say!("cli-simulate-percent-range", low, high);
        out::line(format!("{name:<width$}{wins:>10}{rate:>8}%   {range}"))?;
    }
    let rolls = format!("{:.0}", tally.rolls as f64 / games);
    out::line(format!("\n{}", say!("cli-simulate-length", rolls)))
}

/// This goes to standard error, so that standard output depends on the seed alone.
fn print_speed(games: u64, elapsed: Duration) {
    let seconds = format!("{:.2}", elapsed.as_secs_f64());
    let rate = format!("{:.0}", games as f64 / elapsed.as_secs_f64());
    let _ = writeln!(io::stderr(), "{}", say!("cli-simulate-speed", seconds, rate));
}

/// A seed of at most nine digits, so that it is easy to type again.
fn any_seed() -> u64 {
    u64::from_le_bytes(crate::net::random()) % 1_000_000_000
}

/// Wilson's 95% interval for a rate. Unlike the usual formula it holds near 0 and 1.
fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let wins = wins as f64;
    let games = games as f64;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::interval;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |wins, games| interval(wins, games).map(|end| (end * 1e4).round());
        assert_eq!(rounded(50, 100), [4038.0, 5962.0]);
        assert_eq!(rounded(0, 10), [0.0, 2775.0]);
        assert_eq!(rounded(10, 10), [7225.0, 10000.0]);
    }
}

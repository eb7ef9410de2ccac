//! `fairroll simulate`: bots against bots.

mod bar;
mod play;
mod program;

use std::io::{self, IsTerminal, Write};
use std::{ffi::OsStr, num::NonZero, thread, time::Duration};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use serde_json::json;

use self::bar::Bar;
use self::play::{Bot, Match};
use super::options::{self, GameArgs};
use super::{Common, Error};
use crate::base::limits::{MAX_SEATS, MAX_SIMULATED_GAMES, MAX_THREADS, MIN_SEATS};
use crate::bot::Level;
use crate::bot::arena::{Series, Tally};
use crate::ui::out;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Each of 2 to 4 bots: random, easy, normal, expert, or exec:COMMAND for a program that gets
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
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = options::seconds)]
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
            "term-a-game-has-min-seats",
            least = MIN_SEATS,
            most = MAX_SEATS
        )));
    }
    let seed = args.seed.unwrap_or_else(any_seed);
    let series = Series { rules: args.game.rules(common)?, bots: args.bots.len(), seed };
    series.rules.check_seats(args.bots.len())?;
    let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u64;
    let mut bar = Bar::new(args.games, io::stderr().is_terminal() && !common.plain);
    let contest = Match::new(series, &args.bots, args.games, args.timeout);
    let played = contest.play(args.threads.unwrap_or_else(cores), |done| bar.draw(done));
    let seconds = bar.finish().as_secs_f64();
    let tally = played?;

    let wins = &tally.wins[..args.bots.len()];
    let intervals: Vec<_> = wins.iter().map(|&wins| interval(wins, tally.games)).collect();
    if common.json {
        let Tally { games, rolls, .. } = tally;
        return Ok(out::json(&json!({
            "games": games, "rolls": rolls, "wins": wins, "intervals": intervals, "seed": seed
        }))?);
    }
    let games = tally.games as f64;
    let title = say!(
        "term-simulated",
        title = series.rules.title(),
        games = tally.games,
        seed = seed.to_string()
    );
    out::line(format!("{title}\n"))?;
    let names: Vec<_> = args.bots.iter().map(Bot::to_string).collect();
    let width = names.iter().map(|name| name.chars().count()).fold(8, usize::max);
    out::line(format!(
        "{:<width$}{:>10}{:>9}   {}",
        say!("term-bot"),
        say!("term-wins"),
        say!("term-rate"),
        say!("term-interval")
    ))?;
    for ((name, &wins), [low, high]) in names.iter().zip(wins).zip(intervals) {
        let [rate, low, high] = [wins as f64 / games, low, high].map(|share| 100.0 * share);
        let range =
            say!("term-percent-range", low = format!("{low:.1}"), high = format!("{high:.1}"));
        out::line(format!("{name:<width$}{wins:>10}{rate:>8.1}%   {range}"))?;
    }
    let (rolls, rate) = (tally.rolls as f64 / games, games / seconds);
    out::line(format!("\n{}", say!("term-rolls-rolls-a-game", rolls = format!("{rolls:.0}"))))?;
    // Standard output depends on the seed alone.
    let _ = writeln!(
        io::stderr(),
        "{}",
        say!("term-games-a-second", seconds = format!("{seconds:.2}"), rate = format!("{rate:.0}"))
    );
    Ok(())
}

/// Short, so that it is easy to type again.
fn any_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0) % 1_000_000_000
}

/// Wilson's 95% interval for a rate. Unlike the usual formula it holds near 0 and 1.
fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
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

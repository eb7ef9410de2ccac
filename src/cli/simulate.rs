//! `fairroll simulate`: bots against bots.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{num::NonZero, sync::mpsc, thread};

use serde_json::json;

use super::options::{self, GameArgs};
use super::{Common, Error};
use crate::bot::Level;
use crate::bot::arena::{Series, Tally};
use crate::limits::{MAX_SEATS, MAX_SIMULATED_GAMES, MAX_THREADS, MIN_SEATS};
use crate::ui::out;
use crate::view::RulesView;

/// Games that a thread takes at a time: few enough that slow bots still share the work evenly.
const BATCH: u64 = 64;
const REDRAW: Duration = Duration::from_millis(100);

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
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_SIMULATED_GAMES))]
    games: u64,
    /// The same seed gives the same result [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_THREADS))]
    threads: Option<u64>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Error> {
    if !(MIN_SEATS..=MAX_SEATS).contains(&args.bots.len()) {
        return Err(Error::Usage(format!(
            "a game has {MIN_SEATS} to {MAX_SEATS} bots; give that many levels, as in --bots expert,normal"
        )));
    }
    let seed = args.seed.unwrap_or_else(any_seed);
    let series = Series { rules: args.game.rules()?, bots: &args.bots, seed };
    series.rules.check_seats(args.bots.len())?;
    let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u64;
    let mut bar = Bar::new(args.games, io::stderr().is_terminal() && !common.plain);
    let tally = play(series, args.games, args.threads.unwrap_or_else(cores), |done| bar.draw(done));
    let seconds = bar.finish().as_secs_f64();

    let wins = &tally.wins[..args.bots.len()];
    let intervals: Vec<_> = wins.iter().map(|&wins| interval(wins, tally.games)).collect();
    if common.json {
        let Tally { games, rolls, .. } = tally;
        return Ok(out::json(&json!({
            "games": games, "rolls": rolls, "wins": wins, "intervals": intervals, "seed": seed
        }))?);
    }
    let games = tally.games as f64;
    let plural = if tally.games == 1 { "" } else { "s" };
    let title = RulesView::new(series.rules).title;
    out::line(format!("{title}: {games} game{plural}, seats rotated, seed {seed}\n"))?;
    out::line(format!("{:<8}{:>10}{:>9}   95% interval", "Bot", "Wins", "Rate"))?;
    for ((level, &wins), [low, high]) in args.bots.iter().zip(wins).zip(intervals) {
        let [rate, low, high] = [wins as f64 / games, low, high].map(|share| 100.0 * share);
        out::line(format!("{:<8}{wins:>10}{rate:>8.1}%   {low:.1}% to {high:.1}%", level.name()))?;
    }
    out::line(format!("\n{:.0} rolls a game.", tally.rolls as f64 / games))?;
    // Standard output depends on the seed alone.
    let _ = writeln!(io::stderr(), "{seconds:.2} s, {:.0} games a second.", games / seconds);
    Ok(())
}

/// Short, so that it is easy to type again.
fn any_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0) % 1_000_000_000
}

/// `progress` is told how many games are done, on the calling thread.
fn play(series: Series, games: u64, threads: u64, mut progress: impl FnMut(u64)) -> Tally {
    let next = AtomicU64::new(0);
    let batch = || {
        let first = next.fetch_add(BATCH, Ordering::Relaxed);
        (first < games).then(|| series.play(first..games.min(first + BATCH)))
    };
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 1..threads.min(games.div_ceil(BATCH)) {
            let sender = sender.clone();
            let work = move || std::iter::from_fn(batch).try_for_each(|tally| sender.send(tally));
            // If the system has no thread to spare, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        drop(sender);
        let mut total = Tally::default();
        while let Some(own) = batch() {
            total = results.try_iter().fold(total.plus(own), Tally::plus);
            progress(total.games);
        }
        results.iter().fold(total, Tally::plus)
    })
}

/// Wilson's 95% interval for a rate. Unlike the usual formula it holds near 0 and 1.
fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

/// A progress bar on standard error.
struct Bar {
    games: u64,
    shown: bool,
    started: Instant,
    drawn: Instant,
}

impl Bar {
    const CELLS: usize = 30;
    const COLUMNS: usize = Self::CELLS + 30;

    fn new(games: u64, shown: bool) -> Self {
        Self { games, shown, started: Instant::now(), drawn: Instant::now() }
    }

    fn draw(&mut self, done: u64) {
        if self.drawn.elapsed() < REDRAW {
            return;
        }
        self.drawn = Instant::now();
        let share = done as f64 / self.games as f64;
        let left = (self.started.elapsed().as_secs_f64() * (1.0 - share) / share).ceil();
        let (filled, cells) = ("#".repeat((share * Self::CELLS as f64) as usize), Self::CELLS);
        self.overwrite(&format!("[{filled:.<cells$}] {:3.0}%  {left} s left", 100.0 * share));
    }

    /// Clears the bar, and says how long it all took.
    fn finish(self) -> Duration {
        self.overwrite("");
        self.started.elapsed()
    }

    fn overwrite(&self, line: &str) {
        if self.shown {
            let _ = write!(io::stderr(), "{line:<width$}\r", width = Self::COLUMNS);
        }
    }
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

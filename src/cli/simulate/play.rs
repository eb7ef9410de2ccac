//! Shares a series of games out among threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::{fmt, str::FromStr, sync::mpsc, thread, time::Duration};

use super::program::{CommandLine, Program};
use crate::bot::arena::{BotTurn, Series, Tally};
use crate::bot::{self, Level};
use crate::game::Choice;
use crate::view::Failure;

/// Games that a thread takes at a time: few enough that slow bots still share the work evenly.
const BATCH: u64 = 64;

/// One entry of `--bots`.
#[derive(Debug, Clone)]
pub enum Bot {
    BuiltIn(Level),
    Program(CommandLine),
}

impl FromStr for Bot {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let typed = typed.trim();
        if let Some(command) = typed.strip_prefix("exec:") {
            return command.parse().map(Self::Program);
        }
        let level = Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(typed));
        level.map(Self::BuiltIn).ok_or("give random, easy, normal, expert or exec:COMMAND")
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(level) => f.write_str(level.name()),
            Self::Program(command) => command.fmt(f),
        }
    }
}

/// A bot as one thread has it. Each thread runs its own copy of a program.
enum RunningBot<'a> {
    BuiltIn(Level),
    Program(Program<'a>),
}

/// What the threads share.
pub struct Match<'a> {
    series: Series,
    bots: &'a [Bot],
    games: u64,
    timeout: Duration,
    /// The number of the first game that no thread has taken.
    next: AtomicU64,
    failed: AtomicBool,
}

impl<'a> Match<'a> {
    pub fn new(series: Series, bots: &'a [Bot], games: u64, timeout: Duration) -> Self {
        Self {
            series,
            bots,
            games,
            timeout,
            next: AtomicU64::new(0),
            failed: AtomicBool::new(false),
        }
    }

    /// `progress` is told how many games are done, on the calling thread.
    pub fn play(&self, threads: u64, mut progress: impl FnMut(u64)) -> Result<Tally, Failure> {
        let (sender, results) = mpsc::channel();
        let mut total = Tally::default();
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            for _ in 1..threads.min(self.games.div_ceil(BATCH)) {
                let sender = sender.clone();
                let work = move || self.work(|tally| _ = sender.send(tally));
                // If the system has no thread to spare, the others do its share.
                helpers.extend(thread::Builder::new().spawn_scoped(scope, work).ok());
            }
            self.work(|own| {
                total = results.try_iter().fold(total.plus(own), Tally::plus);
                progress(total.games);
            })?;
            for helper in helpers {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            }
            Ok(results.try_iter().fold(total, Tally::plus))
        })
    }

    /// One thread's share. If it fails, the others stop after the game that they are in.
    fn work(&self, report: impl FnMut(Tally)) -> Result<(), Failure> {
        self.play_batches(report).inspect_err(|_| self.failed.store(true, Ordering::Relaxed))
    }

    fn play_batches(&self, mut report: impl FnMut(Tally)) -> Result<(), Failure> {
        let seat = |bot: &'a Bot| match bot {
            Bot::BuiltIn(level) => Ok(RunningBot::BuiltIn(*level)),
            Bot::Program(command) => Program::start(command, self.timeout).map(RunningBot::Program),
        };
        let mut players = self.bots.iter().map(seat).collect::<Result<Vec<_>, _>>()?;
        let mut choose = |ask: BotTurn| match &mut players[ask.bot] {
            // There is always a choice, since nobody is asked once the game is over.
            RunningBot::BuiltIn(level) => {
                Ok(bot::choose(*level, ask.state, ask.entropy).unwrap_or(Choice::Roll))
            }
            RunningBot::Program(program) => program.choose(&ask),
        };
        loop {
            let first = self.next.fetch_add(BATCH, Ordering::Relaxed);
            if first >= self.games {
                break;
            }
            let mut tally = Tally::default();
            for number in first..self.games.min(first + BATCH) {
                if self.failed.load(Ordering::Relaxed) {
                    return Ok(());
                }
                tally = tally.plus(self.series.game(number, &mut choose)?);
            }
            report(tally);
        }
        for player in &mut players {
            if let RunningBot::Program(program) = player {
                program.wait();
            }
        }
        Ok(())
    }
}

//! Shares a series of games out among threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::{sync::mpsc, thread, time::Duration};

use crate::base::phrase::Phrase;
use crate::bot::arena::{BotTurn, Series, Tally};
use crate::bot::{self, Level};
use crate::cli::bots::Bot;
use crate::game::Choice;
use crate::node::programs::{Ask, Program, Start};
use crate::view::{Failure, RulesView};

/// Games that a thread takes at a time: few enough that slow bots still share the work evenly.
const BATCH: u64 = 64;

/// A bot as one thread has it. Each thread runs its own copy of a program.
enum RunningBot {
    BuiltIn(Level),
    Program(Program),
}

/// What the threads share.
pub struct Match<'a> {
    series: Series,
    rules: RulesView,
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
            rules: RulesView::new(series.rules),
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

    fn game(&self, number: u64, players: &mut [RunningBot]) -> Result<Tally, Failure> {
        let count = self.bots.len();
        let shift = self.series.shift(number);
        for seat in 0..count {
            if let RunningBot::Program(program) = &mut players[(seat + shift) % count] {
                let names = (0..count).map(|seat| self.bots[(seat + shift) % count].to_string());
                program.tell(&Start::new(&self.rules, names, seat));
            }
        }
        self.series.game(number, |turn: BotTurn| match &mut players[turn.bot] {
            // There is always a choice, since nobody is asked once the game is over.
            RunningBot::BuiltIn(level) => {
                Ok(bot::choose(*level, turn.state, turn.entropy).unwrap_or(Choice::Roll))
            }
            RunningBot::Program(program) => ask(program, &turn),
        })
    }

    fn play_batches(&self, mut report: impl FnMut(Tally)) -> Result<(), Failure> {
        let seat = |bot: &Bot| match bot {
            Bot::BuiltIn(level) => Ok(RunningBot::BuiltIn(*level)),
            Bot::Program(command) => {
                Program::start(command, self.timeout, false).map(RunningBot::Program)
            }
        };
        let mut players = self.bots.iter().map(seat).collect::<Result<Vec<_>, _>>()?;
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
                tally = tally.plus(self.game(number, &mut players)?);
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

/// A failure quotes the question, so that the program's author can put it again.
fn ask(program: &mut Program, BotTurn { state, dice, .. }: &BotTurn) -> Result<Choice, Failure> {
    let ask = Ask {
        seat: state.turn(),
        choices: state.choices().to_vec(),
        state: state.position(),
        dice: dice.as_deref().unwrap_or_default().to_vec(),
    };
    program.choose(&ask).map_err(|Failure { code, message }| {
        let ask = Phrase::Verbatim(serde_json::to_string(&ask).unwrap_or_default());
        Failure::new(code, phrase!("cli-simulate-program-asked", failure = message, ask))
    })
}

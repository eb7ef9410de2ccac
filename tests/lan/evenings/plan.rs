//! What a seed decides: the table, its players' habits, and what goes wrong.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// The points that win a game of Pig. It takes a few dozen rolls.
pub const GOAL: i64 = 30;

#[derive(Debug)]
pub struct Plan {
    pub seats: usize,
    /// Whether the opener is one more computer, with no seat.
    pub has_board: bool,
    /// The value of `--absent`.
    pub absent: &'static str,
    /// One for each computer.
    pub habits: Vec<Habit>,
    pub faults: Vec<Fault>,
}

/// What a player does once a game has its result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    Stays,
    /// Closes the table, and leaves Fairroll running.
    GoesToMenu,
    /// Asks for a second game.
    PlaysAgain,
}

#[derive(Debug, Clone)]
pub struct Fault {
    pub trigger: Trigger,
    pub kind: Kind,
    /// The computers that it strikes.
    pub victims: Vec<usize>,
    pub lasts: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    /// This long after the first game has begun.
    After(Duration),
    /// The instant at which a player first asks for a roll that can win.
    MatchPoint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Kill,
    CtrlC,
    Goodbye,
    Sleep,
    /// The victims reach only each other.
    Split,
    NewAddress,
}

impl Plan {
    pub fn draw(seed: u64) -> Self {
        let random = &mut SmallRng::seed_from_u64(seed);
        let seats = random.random_range(2..=4);
        let has_board = random.random_ratio(1, 6);
        let computers = seats + usize::from(has_board);
        let absent = if random.random_ratio(1, 4) { "forfeit" } else { "stand-in" };
        let plays_again = random.random_ratio(1, 3);
        let mut habit = || match (plays_again, random.random()) {
            (true, _) => Habit::PlaysAgain,
            (false, true) => Habit::GoesToMenu,
            (false, false) => Habit::Stays,
        };
        let habits = (0..computers).map(|_| habit()).collect();
        let count = random.random_range(1..=4);
        let faults = (0..count).map(|_| Fault::draw(random, computers)).collect();
        Self { seats, has_board, absent, habits, faults }
    }
}

impl Fault {
    fn draw(random: &mut SmallRng, computers: usize) -> Self {
        use Kind::*;
        let kinds = [Kill, Kill, CtrlC, Goodbye, Sleep, Sleep, Split, Split, Split, NewAddress];
        let kind = kinds[random.random_range(0..kinds.len())];
        let trigger = if random.random_ratio(1, 5) {
            Trigger::MatchPoint
        } else {
            Trigger::After(Duration::from_millis(random.random_range(0..5_000)))
        };
        let first = random.random_range(0..computers);
        let mut victims = vec![first];
        if computers > 2 && random.random_ratio(1, 3) {
            victims.push((first + random.random_range(1..computers)) % computers);
        }
        // Some end before anyone notices, and some outlast a connection and the rest of the game.
        let lasts = Duration::from_millis(random.random_range(200..14_000));
        Self { trigger, kind, victims, lasts }
    }
}

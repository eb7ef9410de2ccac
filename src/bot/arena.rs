//! Bots against bots, on seeded dice.

use std::ops::Range;

use super::{Level, choose};
use crate::game::{Choice, Rules, Seeded, State};
use crate::limits::{MAX_ROLLS, MAX_SEATS};

/// A series of games. Each depends only on the seed and its own number, so any split of the
/// numbers among threads gives the same total.
#[derive(Debug, Clone, Copy)]
pub struct Series<'a> {
    pub rules: Rules,
    /// Two to four. They move on by one seat with each game.
    pub bots: &'a [Level],
    pub seed: u64,
}

/// The result of some games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub rolls: u64,
    /// In the order of the bots. A team's win counts for both partners.
    pub wins: [u64; MAX_SEATS],
}

impl Tally {
    pub fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            rolls: self.rolls + other.rolls,
            wins: std::array::from_fn(|bot| self.wins[bot] + other.wins[bot]),
        }
    }
}

impl Series<'_> {
    pub fn play(&self, numbers: Range<u64>) -> Tally {
        numbers.map(|number| self.game(number, |_| ())).fold(Tally::default(), Tally::plus)
    }

    /// Plays one game. `watch` sees every state, the first and the last included.
    pub fn game(&self, number: u64, mut watch: impl FnMut(&State)) -> Tally {
        let shift = (number % self.bots.len() as u64) as usize;
        let bot_in: [usize; MAX_SEATS] =
            std::array::from_fn(|seat| (seat + shift) % self.bots.len());
        let mut random = Seeded::new(self.seed, number);
        let mut state = State::new(self.rules, self.bots.len());
        let mut tally = Tally { games: 1, ..Tally::default() };
        while tally.rolls < MAX_ROLLS.into() {
            watch(&state);
            let level = self.bots[bot_in[state.turn()]];
            let legal = match choose(level, &state, random.number()) {
                Some(Choice::Roll) => {
                    tally.rolls += 1;
                    state.roll(random.dice(state.dice_count())).is_ok()
                }
                Some(choice) => state.play(choice).is_ok(),
                None => break,
            };
            assert!(legal, "a bot chooses only among the legal choices");
        }
        for winner in state.winners() {
            tally.wins[bot_in[winner]] = 1;
        }
        tally
    }
}

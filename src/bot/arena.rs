//! Bots against bots, on seeded dice.

use crate::base::limits::{MAX_ROLLS, MAX_SEATS};
use crate::game::{Choice, Dice, Rules, Seeded, State};

/// A series of games. The dice of each depend only on the seed and its own number, so any split of
/// the numbers among threads gives the same total.
#[derive(Debug, Clone, Copy)]
pub struct Series {
    pub rules: Rules,
    /// How many bots play. They move on by one seat with each game.
    pub bots: usize,
    pub seed: u64,
}

/// A choice that a bot must make.
pub struct BotTurn<'a> {
    /// The bot's place in the list of bots, which is not its seat.
    pub bot: usize,
    pub state: &'a State,
    /// The latest throw.
    pub dice: Option<Dice>,
    /// A uniform number, for a bot that tosses a coin.
    pub entropy: u64,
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

impl Series {
    /// The place in the list of the bot that has the first seat in this game.
    pub fn shift(&self, number: u64) -> usize {
        (number % self.bots as u64) as usize
    }

    /// Plays one game, unless `choose` fails. It must answer with a legal choice.
    pub fn game<E>(
        &self,
        number: u64,
        mut choose: impl FnMut(BotTurn) -> Result<Choice, E>,
    ) -> Result<Tally, E> {
        let shift = self.shift(number);
        let bot_in: [usize; MAX_SEATS] = std::array::from_fn(|seat| (seat + shift) % self.bots);
        let mut random = Seeded::new(self.seed, number);
        let mut state = State::new(self.rules, self.bots);
        let mut dice = None;
        let mut tally = Tally { games: 1, ..Tally::default() };
        while !state.is_over() && tally.rolls < MAX_ROLLS.into() {
            let ask = BotTurn {
                bot: bot_in[state.turn()],
                state: &state,
                dice,
                entropy: random.number(),
            };
            let legal = match choose(ask)? {
                Choice::Roll => {
                    tally.rolls += 1;
                    state.roll(*dice.insert(random.dice(state.dice_count()))).is_ok()
                }
                choice => state.play(choice).is_ok(),
            };
            assert!(legal, "a bot chooses only among the legal choices");
        }
        for winner in state.winners() {
            tally.wins[bot_in[winner]] = 1;
        }
        Ok(tally)
    }
}

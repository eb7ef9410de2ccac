//! Finds positions worth asking about, in games that bots play with seeded dice.

use crate::bot::{self, Level};
use crate::game::{Choice, Dice, Game, Rules, Seeded, State};
use crate::protocol::table::lobby::BOT_NAMES;
use crate::view::hint::Tenths;
use crate::view::{Hint, reason};

/// One choice in so many is weighed, so that positions come from every part of a game.
const SAMPLED: usize = 6;
/// What the choice of a `normal` bot must cost, for a position to be a trap.
const TRAP: Tenths = 10;
/// What every other choice must cost, for a position to have one clear answer.
const CLEAR: Tenths = 20;
/// It bounds the search, which takes a few hundred as a rule.
const MOST_STEPS: usize = 20_000;

/// The position of this number for a seed, with the roll that led to it. Traps and clear answers
/// take turns, and every fourth is of Big pig.
pub fn position(seed: u64, number: usize) -> Option<(State, Dice)> {
    let start = if number % 4 == 3 {
        State::new(Rules::parse::<&str>(Game::Hog, Some("big-pig"), &[]).ok()?, 2)
    } else {
        State::new(Rules::classic(Game::Ludo), Game::Ludo.profile().usual_seats)
    };
    let names = BOT_NAMES.map(str::to_owned);
    let mut random = Seeded::new(seed, number as u64);
    let mut state = start;
    let mut dice = None;
    for _ in 0..MOST_STEPS {
        let Some(usual) = bot::choose(Level::Normal, &state, 0) else {
            state = start;
            continue;
        };
        if reason::is_real_choice(&state) && random.below(SAMPLED) == 0 {
            let hint = Hint::new(&state, &names)?;
            let is_worse = |&other: &Choice| {
                reason::same(&state, other, hint.best) || hint.cost(other) >= CLEAR
            };
            let is_telling = if number % 2 == 1 {
                hint.cost(usual) >= TRAP
            } else {
                state.choices().iter().all(is_worse)
            };
            if is_telling {
                return Some((state, dice?));
            }
        }
        if usual == Choice::Roll {
            state.roll(*dice.insert(random.dice(state.dice_count()))).ok()?;
        } else {
            state.play(usual).ok()?;
        }
    }
    None
}

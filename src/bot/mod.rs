//! Computer players. A choice is a pure function of its arguments, in integer arithmetic, so every
//! node computes the same one.

pub mod arena;
mod chances;
mod hog;
mod ludo;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use chances::{CERTAIN, Chances, chances, luck, weigh};
pub use ludo::chaser;

use crate::game::{Choice, State};

/// Names the choices that the bots make. Any change to one of them needs a new revision.
pub const REVISION: u16 = 1;

/// How well a bot plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Random,
    Easy,
    #[default]
    Normal,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Normal, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Expert => "expert",
        }
    }

    /// How it plays, in a line.
    pub fn about(self) -> &'static str {
        match self {
            Self::Random => "Picks any legal choice.",
            Self::Easy => "Often misses its chances. A child can beat it.",
            Self::Normal => "A sensible player.",
            Self::Expert => "Weighs the odds of every choice.",
        }
    }
}

/// The bot's choice for the seat on turn, or `None` if the game is over. `entropy` is a uniform
/// number, fresh with each roll, for the levels that toss a coin.
#[inline]
pub fn choose(level: Level, state: &State, entropy: u64) -> Option<Choice> {
    let choices = state.choices();
    if choices.len() < 2 {
        return choices.first().copied();
    }
    let (heads, rest) = (entropy & 1 == 1, entropy >> 1);
    let any = choices[(rest % choices.len() as u64) as usize];
    match (level, state) {
        (Level::Random, _) => Some(any),
        (Level::Easy, _) if heads => Some(any),
        (Level::Expert, State::Ludo(game)) => ludo::expert(game),
        (Level::Expert, State::Hog(game)) => Some(hog::expert(game)),
        (_, State::Ludo(game)) => ludo::sensible(game),
        (_, State::Hog(game)) => Some(hog::sensible(game)),
    }
}

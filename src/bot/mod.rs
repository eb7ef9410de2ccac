//! Computer players. A choice is a pure function of its arguments, in integer arithmetic, so every
//! node computes the same one.

pub mod arena;
mod chances;
mod first;
mod ludo;
mod revision;
mod second;
#[cfg(test)]
mod tests;
mod third;

use serde::{Deserialize, Serialize};

pub use chances::{CERTAIN, Chances, chances, luck, weigh};
pub use revision::Revision;
pub use second::chaser;

use crate::base::phrase::Phrase;
use crate::game::{Choice, State};

/// How well a bot plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

    /// Its name as a player reads it.
    pub fn label(self) -> Phrase {
        match self {
            Self::Random => phrase!("level-random"),
            Self::Easy => phrase!("level-easy"),
            Self::Normal => phrase!("level-normal"),
            Self::Expert => phrase!("level-expert"),
        }
    }

    /// How it plays, in a line.
    pub fn about(self) -> Phrase {
        match self {
            Self::Random => phrase!("level-random-about"),
            Self::Easy => phrase!("level-easy-about"),
            Self::Normal => phrase!("level-normal-about"),
            Self::Expert => phrase!("level-expert-about"),
        }
    }
}

/// The latest revision's choice, for hints and simulations. A recorded game uses its own revision.
#[inline]
pub fn choose(level: Level, state: &State, entropy: u64) -> Option<Choice> {
    Revision::LATEST.choose(level, state, entropy)
}

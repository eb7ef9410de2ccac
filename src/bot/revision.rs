//! The revisions of the bots. A game always runs the one that its terms name.

use super::{Level, first, second};
use crate::game::{Choice, Rules, State};

/// Names the choices that the bots make. Any change to one of them needs a new revision.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Revision {
    First = 1,
    Second = 2,
}

impl Revision {
    /// The only one that the first release has.
    pub const FIRST: Self = Self::First;
    /// The one for a new game, unless the first release must be able to join it.
    pub const LATEST: Self = Self::Second;

    /// The revision of this number, if this program has it.
    pub fn from_number(number: u16) -> Option<Self> {
        [Self::First, Self::Second].into_iter().find(|revision| revision.number() == number)
    }

    /// The oldest revision that can play these rules, which the most programs have.
    pub fn oldest_for(rules: &Rules) -> Self {
        if Self::FIRST.can_play(rules) { Self::FIRST } else { Self::LATEST }
    }

    /// The number that a game's terms hold.
    pub const fn number(self) -> u16 {
        self as u16
    }

    /// Whether it knows every house rule that is on.
    pub fn can_play(self, rules: &Rules) -> bool {
        self != Self::First || rules.is_in_first_release()
    }

    /// The bot's choice for the seat on turn, or `None` if the game is over or this revision can't
    /// play it. `entropy` is a uniform number, fresh with each roll, for the levels that toss a coin.
    #[inline]
    pub fn choose(self, level: Level, state: &State, entropy: u64) -> Option<Choice> {
        match self {
            Self::First if self.can_play(&state.rules()) => first::choose(level, state, entropy),
            Self::First => None,
            Self::Second => second::choose(level, state, entropy),
        }
    }
}

//! The revisions of the bots. A game always runs the one that its terms name.

use super::{Level, first, second};
use crate::game::{Choice, Rules, State};

/// The most seats that the first two revisions play.
const OLDER_SEATS: usize = 4;

/// Names the choices that the bots make. Any change to one of them needs a new revision.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Revision {
    First = 1,
    Second = 2,
    Third = 3,
}

impl Revision {
    const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];
    /// It plays every game.
    pub const LATEST: Self = Self::Third;

    /// The revision of this number, if this program has it.
    pub fn from_number(number: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|revision| revision.number() == number)
    }

    /// The oldest revision that can play such a game, which the most programs have.
    pub fn oldest_for(rules: &Rules, seats: usize) -> Self {
        let able = Self::ALL.into_iter().find(|revision| revision.can_play(rules, seats));
        able.unwrap_or(Self::LATEST)
    }

    /// The number that a game's terms hold.
    pub const fn number(self) -> u16 {
        self as u16
    }

    /// Whether it knows every house rule that is on, and so many seats.
    pub fn can_play(self, rules: &Rules, seats: usize) -> bool {
        match self {
            Self::First => seats <= OLDER_SEATS && rules.is_in_first_release(),
            Self::Second => seats <= OLDER_SEATS,
            Self::Third => true,
        }
    }

    /// The bot's choice for the seat on turn, or `None` if the game is over or this revision can't
    /// play it. `entropy` is a uniform number, fresh with each roll, for the levels that toss a coin.
    #[inline]
    pub fn choose(self, level: Level, state: &State, entropy: u64) -> Option<Choice> {
        match self {
            _ if !self.can_play(&state.rules(), state.seats()) => None,
            Self::First => first::choose(level, state, entropy),
            Self::Second | Self::Third => second::choose(level, state, entropy),
        }
    }
}

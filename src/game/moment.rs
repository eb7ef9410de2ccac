//! What happened in a game, step by step. Screens, replays and reviews are all built from this.

use serde::Serialize;

use super::{Dice, Seat, State, hog, ludo};

/// What a roll did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RollOutcome {
    Ludo(ludo::LudoRoll),
    Hog(hog::HogRoll),
}

/// Why a table went on without someone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DropCause {
    Cheating,
    Resigned,
    Left,
    Silence,
}

/// One step of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Happening {
    /// The seat on turn threw the dice. Rolls are numbered from 1.
    Rolled { number: u32, dice: Dice, effect: RollOutcome },
    /// The seat on turn moved a token.
    Moved(ludo::Move),
    /// The seat on turn ended it, and banked this many points.
    Held { banked: i32 },
    /// These seats were dropped.
    Dropped { seats: Vec<Seat>, cause: DropCause },
    /// The stand-in takes these seats. Without a goodbye, a roll that was waiting is `redrawn`.
    Away { seats: Vec<Seat>, said_goodbye: bool, redrawn: bool },
    /// Their players take them back.
    Back { seats: Vec<Seat> },
}

/// A step, with the game on both sides of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moment {
    pub happening: Happening,
    pub before: State,
    pub after: State,
    /// Whether a stand-in chose it for a person.
    pub stand_in: bool,
}

impl Moment {
    pub fn new(happening: Happening, before: State, after: State) -> Self {
        Self { happening, before, after, stand_in: false }
    }
}

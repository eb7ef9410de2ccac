//! The expert's advice on a choice.

use serde::Serialize;

use crate::game::{Choice, State};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Hint {
    pub best: Choice,
    /// "captures Blue", "gets out of Red's reach".
    pub reason: String,
    /// Every legal choice, in the order of the offers.
    pub chances: Vec<ChoiceChance>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct ChoiceChance {
    pub choice: Choice,
    /// The chance of winning after it, 0 to 1.
    pub chance: f64,
}

impl Hint {
    /// Advice for the seat on turn, unless the game is over. `names` are by seat.
    pub fn new(_state: &State, _names: &[String]) -> Option<Self> {
        None
    }
}

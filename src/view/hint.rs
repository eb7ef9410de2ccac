//! The expert's advice on a choice.

use serde::Serialize;

use super::reason;
use crate::bot::{self, Level};
use crate::game::{Choice, State};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Hint {
    pub best: Choice,
    /// "captures Ben", "gets out of Ann's reach".
    pub reason: String,
    /// Every legal choice, in the order of the offers.
    pub chances: Vec<ChoiceChance>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct ChoiceChance {
    pub choice: Choice,
    /// The chance of winning after it, 0 to 1. When play goes on after a winner, it is the chance
    /// of taking the next place.
    pub chance: f64,
}

impl Hint {
    /// Advice for the seat on turn, unless the game is over. `names` are by seat.
    pub fn new(state: &State, names: &[String]) -> Option<Self> {
        let best = bot::choose(Level::Expert, state, 0)?;
        let weighed = bot::weigh(state).into_iter();
        let chances: Vec<_> = weighed
            .map(|(choice, chance)| ChoiceChance { choice, chance: share(chance) })
            .collect();
        let others = chances.iter().filter(|it| !reason::same(state, it.choice, best));
        let runner_up = others.max_by(|a, b| a.chance.total_cmp(&b.chance)).map(|it| it.choice);
        Some(Self { best, reason: reason::why(state, best, runner_up, names), chances })
    }

    pub(super) fn chance(&self, choice: Choice) -> f64 {
        self.chances.iter().find(|it| it.choice == choice).map_or(0.0, |it| it.chance)
    }

    /// The chance of winning that `choice` gives away.
    pub(super) fn cost(&self, choice: Choice) -> f64 {
        (self.chance(self.best) - self.chance(choice)).max(0.0)
    }
}

/// A chance in the bots' fixed point, as a share of 1.
pub(super) fn share(chance: impl Into<i64>) -> f64 {
    chance.into() as f64 / f64::from(bot::CERTAIN)
}

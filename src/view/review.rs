//! Luck and mistakes in a game that has been played.

use serde::Serialize;

use super::SeatDice;
use crate::game::{Choice, Moment};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Review {
    /// By seat.
    pub players: Vec<PlayerReview>,
    /// Each seat's chance of winning, 0 to 1, at the start and after each roll and its move.
    pub chart: Vec<Vec<f64>>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PlayerReview {
    pub name: String,
    pub dice: SeatDice,
    /// How far all the rolls moved this player's chance of winning. 0.1 is ten points.
    pub luck: f64,
    /// The chance of winning that all the player's mistakes gave away.
    pub lost: f64,
    /// The worst few, the costliest first.
    pub mistakes: Vec<Mistake>,
    /// "Was it rigged?" and "did I play well?", answered in a few sentences.
    pub lines: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Mistake {
    /// The number of the roll that it followed.
    pub roll: u32,
    pub played: Choice,
    pub better: Choice,
    /// The chance of winning that it gave away.
    pub cost: f64,
    pub text: String,
}

impl Review {
    /// `names` are by seat.
    pub fn new(_moments: &[Moment], _names: &[String]) -> Self {
        Self { players: Vec::new(), chart: Vec::new() }
    }
}

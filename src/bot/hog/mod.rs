//! Strategies for Double Hog.

use crate::game::{Choice, hog::State};

/// Holds at 20. In `classic` nothing is ever at risk, so it never holds.
pub fn sensible(game: &State) -> Choice {
    if game.at_risk() >= 20 { Choice::Hold } else { Choice::Roll }
}

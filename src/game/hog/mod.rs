//! Double Hog and its two relatives: roll for points until you hold or throw a single 1.

mod rules;
mod state;

pub use rules::{OPTIONS, PRESETS, Rules, Variant};
pub use state::{HogRoll, State};

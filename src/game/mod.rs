//! The rules of both games. [`State::choices`] alone says what is legal.

mod choice;
pub mod hog;
pub mod ludo;
mod moment;
mod options;
mod position;
mod profile;
mod rules;
mod seeded;
mod sets;
mod state;
#[cfg(test)]
pub mod tests;

pub use choice::{Choice, Choices, Dice};
pub use moment::{DropCause, Happening, Moment, RollOutcome};
pub use options::{Group, OptionKind, OptionSpec, Preset};
pub use position::{Position, PositionError};
pub use profile::{Game, Profile};
pub use rules::{Rules, RulesError};
pub use seeded::Seeded;
pub use sets::{NamedRules, RuleSets};
pub use state::{Illegal, State};

/// A place in the order of play, from 0.
pub type Seat = usize;

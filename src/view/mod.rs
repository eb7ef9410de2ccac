//! What a screen shows, and what it may ask for. Every interface gets the same [`Update`]s and
//! sends the same [`Intent`]s.

mod coach;
mod event;
mod export;
mod fairness;
mod hint;
mod odds;
mod picture;
mod prompt;
pub mod qr;
mod reason;
mod review;
pub mod saved;
pub mod saved_setup;
mod scene;
mod screen;
mod search;
mod standings;
pub mod story;

pub use crate::base::failure::{ErrorCode, Failure};
#[cfg(not(target_family = "wasm"))]
pub use coach::Comparison;
pub use coach::{Deck, Lesson};
pub use event::{Event, EventKind, Intent, Speaker, StartSeat, Update};
pub use export::Export;
pub use fairness::{Contributor, DiceReport, RollCheck, SeatDice};
pub use hint::Hint;
pub use picture::{Board, Colour, Picture, TokenRef};
pub use prompt::{Landing, Prompt};
pub use review::{Finale, Review};
pub use scene::{Replay, Scene, ScenePlayer};
pub use screen::*;
pub use search::search;
#[cfg(test)]
pub use standings::Rival;
pub use standings::{Ending, KnownGame, LeftOut, Period, PlayerResults, Scorecard, Standings};
#[cfg(test)]
pub use {
    coach::Situation,
    hint::ChoiceChance,
    review::{Mistake, PlayerReview},
};

//! Ludo: four tokens race once round a cross and up their home column.

mod arrange;
mod moves;
mod options;
mod rules;
mod state;
mod track;

pub use moves::{Move, Stuck};
pub use options::{OPTIONS, PRESETS};
pub use rules::Rules;
pub use state::{LudoRoll, State};
pub use track::{
    ARM, CORNER, FINISH, Progress, RING, RING_END, SAFE_SQUARES, YARD, arm, is_in_column,
    ring_offset, squares_left,
};

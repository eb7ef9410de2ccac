//! Ludo: four tokens race once round a cross and up their home column.

mod moves;
mod rules;
mod state;

pub use moves::{Move, Stuck};
pub use rules::{OPTIONS, PRESETS, Rules};
pub use state::{LudoRoll, State};

/// How far a token has come, from [`YARD`] to [`FINISH`].
pub type Progress = i8;

pub const YARD: Progress = -1;
/// The last progress on the ring. The home column follows.
pub const RING_END: Progress = 50;
pub const FINISH: Progress = 56;
/// Squares on the ring.
pub const RING: u8 = 52;
/// Ring squares from one arm's start to the next.
pub const ARM: u8 = 13;
/// Where nothing is captured under `safe-squares`.
pub const SAFE_SQUARES: [u8; 8] = [0, 8, 13, 21, 26, 34, 39, 47];

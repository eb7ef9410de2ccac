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
    ARM, ARMS, CORNER, FINISH, Progress, RING, RING_END, SAFE_SQUARES, TEAM_SEATS, TEAM_SIZE,
    TOKENS, YARD, arm, is_in_column, partner, ring_offset, squares_left,
};

use super::Profile;
use crate::base::phrase::Label;

pub(super) const PROFILE: Profile = Profile {
    name: "ludo",
    title: Label("game-ludo"),
    presets: PRESETS,
    options: OPTIONS,
    app_preset: Some("star"),
    usual_seats: ARMS,
    is_usually_against_bots: true,
    rolling_is_a_choice: false,
    position_field: "tokens",
};

//! Ludo: four tokens race once round the board and up their home column.

mod arrange;
mod moves;
mod options;
mod rules;
mod shape;
mod state;
mod track;

pub use moves::{Move, Stuck};
pub use options::{OPTIONS, PRESETS};
pub use rules::Rules;
pub use shape::{ARM, Progress, Shape, YARD, arm};
pub use state::{LudoRoll, State};

use super::Profile;
use crate::base::phrase::Label;

/// The tokens of a seat, unless a house rule gives it fewer.
pub const TOKENS: usize = 4;
/// The seats of a team.
pub const TEAM_SIZE: usize = 2;

pub(super) const PROFILE: Profile = Profile {
    name: "ludo",
    title: Label("game-ludo"),
    presets: PRESETS,
    options: OPTIONS,
    app_preset: Some("star"),
    usual_seats: Shape::FOUR_ARMS.arms(),
    is_usually_against_bots: true,
    rolling_is_a_choice: false,
    position_field: "tokens",
};

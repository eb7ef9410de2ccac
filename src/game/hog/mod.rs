//! Double Hog and its two relatives: roll for points until you hold or throw a single 1.

mod rules;
mod state;

pub use rules::{OPTIONS, PRESETS, Rules, Variant};
pub use state::{HogRoll, State};

use super::Profile;
use crate::base::phrase::Label;

pub(super) const PROFILE: Profile = Profile {
    name: "hog",
    title: Label("game-hog"),
    presets: PRESETS,
    options: OPTIONS,
    app_preset: None,
    usual_seats: 2,
    is_usually_against_bots: false,
    rolling_is_a_choice: true,
    position_field: "scores",
};

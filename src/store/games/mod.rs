//! What is done with the saved games and the settings, on a computer and in a browser alike.

mod config;
mod practice;
pub mod proof;
pub mod records;
pub mod resume;
mod saved;
mod settings;
mod standings;

pub use config::{Config, ProgramSeat};
pub use practice::{practice_round, practised};
pub use saved::{PICKED, delete_game, export, open_replay, saved_games, verify, watch};
pub use settings::{add_rule_set, change_rule_sets, change_settings, load_settings};
pub use standings::standings;

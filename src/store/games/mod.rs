//! What is done with the saved games and the settings, on a computer and in a browser alike.

mod config;
pub mod proof;
pub mod records;
pub mod resume;
mod saved;
mod standings;

pub use config::Config;
pub use saved::{
    change_rule_sets, delete_game, export, load_settings, open_replay, save_settings, saved_games,
    verify,
};
pub use standings::standings;

//! Carries out a session's effects with real sockets and files. The interfaces use nothing below
//! this module.

mod config;
mod nearby;
mod network;
mod records;
mod resume;
mod running;
mod saved;
mod standings;
mod start;

pub use config::Config;
pub use nearby::Nearby;
pub use network::gateway_link;
pub use running::{Intents, Node};
pub use saved::{
    change_rule_sets, delete_game, export, load_settings, open_replay, save_settings, saved_games,
    verify,
};
pub use standings::standings;

pub use crate::session::{Destination, Opening, Plan, Report, Setup};

//! Drives a table with the network and the disk. The interfaces use nothing below this module.

mod driver;
mod game;
mod intents;
mod lobby;
mod messages;
mod nearby;
mod network;
mod plan;
mod present;
mod reach;
mod rematch;
mod saved;
mod session;
mod start;
pub mod wire;

pub use nearby::Nearby;
pub use plan::{Config, Destination, Opening, Plan, Setup};
pub use saved::{Report, load_settings, open_replay, save_settings, saved_games, verify};
pub use session::{Intents, Session};

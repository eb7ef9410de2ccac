//! Runs a session on a computer, with real sockets and files. The interfaces use nothing below
//! this module.

mod clock;
mod courier;
pub mod input;
mod nearby;
mod network;
mod platform;
pub mod programs;
mod relay;
mod running;
mod start;

pub use courier::start_courier;
pub use nearby::Nearby;
pub use network::gateway_link;
pub use relay::RelayServer;
pub use running::{Intents, Node, block_on};

pub use crate::session::{Destination, Opening, Plan, Report};
pub use crate::store::games::{
    Config, ProgramSeat, add_rule_set, change_rule_sets, change_settings, delete_game, export,
    load_settings, open_replay, practice_round, practised, saved_games, standings, verify,
};
use crate::store::games::{records, resume};

//! A set-up as it is kept from one day to the next.

use serde::{Deserialize, Serialize};

use crate::bot::Level;
use crate::game::Game;
use crate::protocol::log::Absent;

/// The rules are kept as the command line takes them, so that a later version reads them the same.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedSetup {
    pub game: Game,
    pub preset: String,
    /// Each `NAME=VALUE` that differs from the preset.
    pub rules: Vec<String>,
    /// The names of the people at this screen.
    pub people: Vec<String>,
    /// The seats for friends on other computers.
    pub open: u8,
    pub bots: u8,
    pub level: Level,
    pub hints: bool,
    /// Whether the table asks for its words. Opening it to the internet is asked for each time.
    pub private: bool,
    /// Each bot's level. `level` holds for any more.
    #[serde(default)]
    pub levels: Vec<Level>,
    /// The colour of each person, open seat and bot, numbered clockwise.
    #[serde(default)]
    pub colours: Vec<Option<u8>>,
    /// Seconds for each choice.
    #[serde(default)]
    pub clock: Option<u32>,
    #[serde(default)]
    pub absent: Absent,
}

//! A set-up as it is kept from one day to the next.

use serde::{Deserialize, Serialize};

use crate::base::text::Name;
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

impl SavedSetup {
    /// Gives the seat of this computer's own player their new name. A player who had no name
    /// before is the first of the people.
    pub fn rename(&mut self, old: Option<&Name>, new: &Name) {
        let seat_of = |name: &Name| {
            self.people.iter().position(|typed| Name::new(typed).as_ref() == Ok(name))
        };
        if seat_of(new).is_some() {
            return;
        }
        let seat = old.map_or(Some(0), seat_of);
        if let Some(typed) = seat.and_then(|at| self.people.get_mut(at)) {
            *typed = new.to_string();
        }
    }
}

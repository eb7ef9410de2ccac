//! The interfaces. Each sees the same view and sends the same intents, and none knows a rule.

pub mod json;
pub mod out;
pub mod plain;

pub mod tui;

pub mod web;

use crate::node::{Config, Plan, Setup};
use crate::text::Name;
use crate::view::Replay;

/// What the command line hands to an interface.
pub struct Launch {
    pub config: Config,
    /// From `--name` or the settings. If none, the interface asks when it needs one, and saves it.
    pub name: Option<Name>,
    pub start: Start,
}

/// The first thing that an interface does.
pub enum Start {
    Menu,
    /// Where the plan has no players yet, the interface puts in the player's own name.
    Session(Plan),
    /// Asks how many play and their names, then plays on this machine.
    AskPlayers(Setup),
    /// A live list of nearby tables, to join one or only to watch.
    Pick {
        watch: bool,
        code: Option<String>,
    },
    Replay(Replay),
    Review(Replay),
}

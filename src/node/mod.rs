//! Drives a table with the network and the disk. The interfaces use nothing below this module.

mod nearby;
mod plan;

use std::path::Path;

use tokio::sync::mpsc;

pub use nearby::Nearby;
pub use plan::{Config, Destination, Opening, Plan, Setup};

use crate::store::Settings;
use crate::view::{Failure, Intent, Replay, SavedGame, Update};

/// A node at one table, running on a thread of its own. Dropping it pauses the game, and waits
/// for the node to say goodbye to its peers.
pub struct Session {
    intents: Intents,
}

/// Sends intents to a session, from any thread.
#[derive(Clone)]
pub struct Intents(mpsc::UnboundedSender<Intent>);

impl Intents {
    /// Does nothing once the session has closed.
    pub fn send(&self, intent: Intent) {
        let _ = self.0.send(intent);
    }
}

impl Session {
    /// Returns at once. `deliver` is called on the node's thread with each update, and must not
    /// block. The last update has the stage `Closed`, which also reports a failure to start.
    pub fn start(
        _config: &Config,
        _plan: Plan,
        _deliver: impl FnMut(Update) + Send + 'static,
    ) -> Self {
        todo!()
    }

    pub fn intents(&self) -> Intents {
        self.intents.clone()
    }

    pub fn send(&self, intent: Intent) {
        self.intents.send(intent);
    }
}

/// The saved games, the latest first.
pub fn saved_games(_config: &Config) -> Result<Vec<SavedGame>, Failure> {
    todo!()
}

/// The defaults, if nothing has been saved.
pub fn load_settings(_config: &Config) -> Result<Settings, Failure> {
    todo!()
}

pub fn save_settings(_config: &Config, _settings: &Settings) -> Result<(), Failure> {
    todo!()
}

/// Checks a record, finished or not, and tells its game.
pub fn open_replay(_record: &Path) -> Result<Replay, Failure> {
    todo!()
}

/// What checking a record found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The table's id.
    pub id: String,
    /// The hash of the whole log.
    pub head: String,
    /// Whether every member signed the end.
    pub finished: bool,
    /// How many times the dice were thrown.
    pub rolls: u32,
    /// The players' names, in the order of play.
    pub seats: Vec<String>,
    /// The winner's seat, in a finished game that has one.
    pub winner: Option<usize>,
    /// What a reader should know, a sentence each: every drop, each cheat, what is not proved.
    pub notes: Vec<String>,
}

/// Checks every signature, roll and move of a record. A failure names the first bad entry.
pub fn verify(_record: &Path) -> Result<Report, Failure> {
    todo!()
}

//! What holds for a whole run of the program.

use std::{path::PathBuf, time::Duration};

use crate::base::text::Name;
use crate::bot::Level;
use crate::gateway::Relay;
use crate::store::Pace;

/// What holds for every session of a run of the program.
#[derive(Debug, Clone, Default)]
pub struct Config {
    /// The platform's data folder, if none.
    pub data_dir: Option<PathBuf>,
    /// The only interface to use.
    pub interface: Option<String>,
    /// The UDP port to listen on. Any free one, if none.
    pub port: Option<u16>,
    /// The table's own, if none.
    pub grace: Option<Duration>,
    /// It stands in for the saved name.
    pub name: Option<Name>,
    /// A bot of this level makes this node's choices.
    pub auto: Option<Level>,
    /// Whether joining counts as accepting the table, with however many come.
    pub accept: bool,
    /// It stands in for the saved pace, which stays as it is.
    pub pace: Option<Pace>,
    /// The address of the site from which phones take their page. With none, no browser is let in.
    pub site: Option<String>,
    /// The relay through which the tables that are opened here can also be reached.
    pub relay: Option<Relay>,
    /// Whether `relay` was named for this run. A saved game then goes on through it, or with none
    /// through none, in place of the relay that it had.
    pub moves_saved_games: bool,
    /// The UDP port for browsers. The one after the table's own, or any, if none.
    pub gateway_port: Option<u16>,
    /// Whether a thread may outlive the session, to tell a member who resumes a finished game how
    /// it ended.
    pub has_courier: bool,
    pub programs: Vec<ProgramSeat>,
}

/// A seat that another program plays.
#[derive(Debug, Clone)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub struct ProgramSeat {
    /// Which of a new game's bots it stands for.
    pub bot: usize,
    pub command: String,
    /// How long it has for each answer.
    pub timeout: Duration,
}

//! What an interface tells a node before it starts.

use std::time::Duration;

use crate::base::text::Name;
use crate::bot::Level;
use crate::game::Rules;
use crate::protocol::log::Absent;
use crate::view::Colour;

/// A game to set up.
#[derive(Debug, Clone)]
pub struct Setup {
    pub rules: Rules,
    /// The people who play on this node. A table whose opener is only the board has none.
    pub players: Vec<Name>,
    pub bots: Vec<Level>,
    /// The colour that each of the people, and then each bot, has chosen. It may end early.
    pub colours: Vec<Option<Colour>>,
    pub hints: bool,
    pub absent: Absent,
    /// The time for each choice.
    pub clock: Option<Duration>,
}

/// The program itself makes every set-up from a draft.
#[cfg(any(test, fuzzing))]
impl Setup {
    pub fn new(rules: Rules, players: Vec<Name>, bots: Vec<Level>, hints: bool) -> Self {
        Self {
            rules,
            players,
            bots,
            colours: Vec::new(),
            hints,
            absent: Absent::default(),
            clock: None,
        }
    }
}

/// How a table is opened to others.
#[derive(Debug, Clone, Default)]
pub struct Opening {
    /// Named after the first player, if none.
    pub name: Option<Name>,
    /// Everyone counts, bots too.
    pub seats: usize,
    pub private: bool,
    /// The words of a private table. They are drawn, if none.
    pub code: Option<String>,
    /// Whether to ask the router for a port. It makes the table private.
    pub internet: bool,
    /// `HOST:PORT` at which distant friends reach this node.
    pub address: Option<String>,
    /// Whether this computer is only the board, and nobody plays on it.
    pub seatless: bool,
}

/// A table to go to.
#[derive(Debug, Clone, Default)]
pub struct Destination {
    /// A name, an invite or `ADDRESS:PORT`, as typed. The only table nearby, if none.
    pub table: Option<String>,
    pub code: Option<String>,
}

/// What a session is for.
#[derive(Debug, Clone)]
pub enum Plan {
    /// A game on this machine. It opens no socket.
    Local(Setup),
    Host(Setup, Opening),
    Join(Destination, Vec<Name>),
    Watch(Destination),
    /// A saved game's handle, or the start of its id. The latest unfinished game, if none.
    Resume(Option<String>),
    /// The same, with the invite or `ADDRESS:PORT` of another member, which mDNS may not find.
    ResumeAt(Option<String>, String),
}

//! What is known of a saved game without checking its record.

use std::{net::SocketAddr, path::PathBuf};

use serde::{Deserialize, Serialize};

use crate::dice::Hash;
use crate::game::Game;
use crate::log::{Key, Log};

/// The ending of a record's file name.
pub const RECORD_EXTENSION: &str = "fairroll";
pub const NOTE_VERSION: u16 = 1;

/// The name has the node's key in it, since two nodes of one table may share a folder.
pub fn record_name(table: Hash, node: Key) -> String {
    format!("{table:.12}-{node:?}.{RECORD_EXTENSION}")
}

/// A game in the data folder.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedGame {
    /// The table's id.
    pub id: String,
    /// Names this copy of the game to `resume`, even if two nodes of the table share the folder.
    pub handle: String,
    pub game: Game,
    pub table: String,
    pub players: Vec<String>,
    pub status: SavedStatus,
    pub winner: Option<String>,
    /// When it was last played, in seconds since 1970.
    pub played: u64,
    pub record: PathBuf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SavedStatus {
    /// It can be resumed.
    Unfinished,
    Finished,
    /// This node left it for good.
    Left,
    /// The others went on without this node.
    Dropped,
    /// This node watched it, and did not see the end.
    Watched,
}

/// A small summary beside each record, so that a thousand games can be listed without checking any.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub version: u16,
    pub id: String,
    pub game: Game,
    pub table: String,
    pub players: Vec<String>,
    pub status: SavedStatus,
    pub winner: Option<String>,
    /// Whether this node played on alone after the others may have gone on without it.
    #[serde(default)]
    pub own_copy: bool,
    /// The port on which the others knew this node.
    pub port: Option<u16>,
    /// Whether the player asked the router for that port, which a resumed game then does again.
    #[serde(default)]
    pub internet: bool,
    /// Where each member was last seen, for a network on which mDNS does not work.
    pub addresses: Vec<Vec<SocketAddr>>,
}

impl Note {
    /// `status` holds unless the log is finished.
    pub fn new(log: &Log, status: SavedStatus) -> Self {
        let (genesis, cursor) = (log.genesis(), log.cursor());
        let players = genesis.names().to_vec();
        let (mut status, mut winner) = (status, None);
        if cursor.is_finished() {
            let seat = cursor.state.winner().zip(cursor.order());
            winner = seat.map(|(seat, order)| players[usize::from(order[seat])].clone());
            status = SavedStatus::Finished;
        }
        Self {
            version: NOTE_VERSION,
            id: genesis.id().to_string(),
            game: genesis.terms().rules.game(),
            table: genesis.terms().name.to_string(),
            players,
            status,
            winner,
            own_copy: false,
            port: None,
            internet: false,
            addresses: Vec::new(),
        }
    }
}

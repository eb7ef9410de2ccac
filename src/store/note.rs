//! A small file beside each record, so that a thousand games can be listed without checking any.
//! Nothing depends on it: a note that is missing or unreadable is made again from the record.

use std::{net::SocketAddr, path::Path};

use serde::{Deserialize, Serialize};

use super::medium::{Keep, read_up_to, write_whole};
use crate::game::Game;
use crate::limits::SMALL_FILE_BYTES;
use crate::log::Log;
use crate::view::SavedStatus;

const VERSION: u16 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    version: u16,
    pub id: String,
    pub game: Game,
    pub table: String,
    pub players: Vec<String>,
    pub status: SavedStatus,
    pub winner: Option<String>,
    /// The port on which the others knew this node.
    pub port: Option<u16>,
    /// Whether the player asked the router for that port, which a resumed game then does again.
    #[serde(default)]
    pub internet: bool,
    /// Where each member was last seen, for a network on which mDNS does not work.
    pub addresses: Vec<Vec<SocketAddr>>,
}

impl Note {
    pub fn new(log: &Log, has_seat: bool, has_left: bool) -> Self {
        let (genesis, cursor) = (log.genesis(), log.cursor());
        let players = genesis.names().to_vec();
        let winner = cursor.state.winner().filter(|_| cursor.is_finished());
        Self {
            version: VERSION,
            id: genesis.id().to_string(),
            game: genesis.terms().rules.game(),
            table: genesis.terms().name.to_string(),
            status: match () {
                () if cursor.is_finished() => SavedStatus::Finished,
                () if has_left => SavedStatus::Left,
                () if has_seat => SavedStatus::Unfinished,
                () => SavedStatus::Watched,
            },
            winner: winner
                .zip(cursor.order())
                .map(|(seat, order)| players[usize::from(order[seat])].clone()),
            players,
            port: None,
            internet: false,
            addresses: Vec::new(),
        }
    }

    pub(super) fn load(path: &Path) -> Option<Self> {
        let note = serde_json::from_slice(&read_up_to(path, SMALL_FILE_BYTES).ok()?);
        note.ok().filter(|note: &Self| note.version == VERSION)
    }

    /// A failure is of no consequence, so there is no error.
    pub(super) fn save(&self, path: &Path) {
        if let Ok(json) = serde_json::to_vec(self) {
            let _ = write_whole(path, &json, Keep::Cached);
        }
    }
}

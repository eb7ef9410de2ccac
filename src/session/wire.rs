//! Everything that one node can send another.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::log::{Key, PlayerId, Statement, Terms};
use crate::table::{Gossip, chat, lobby};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    Gossip(Gossip),
    Lobby(lobby::Message),
    Chat(chat::Line),
    /// From a spectator, on each new connection.
    Watch,
    /// To a spectator: the game that is being played.
    Terms(Terms),
    /// Where members have been seen. These are only hints: the handshake proves who answers.
    Addresses(Vec<(Key, Vec<SocketAddr>)>),

    // The rest are of version 2.
    Mood(Box<Statement>),
    /// From the opener of a rematch: the games won at this table, for those who came late.
    Score(Vec<(PlayerId, u32)>),
}

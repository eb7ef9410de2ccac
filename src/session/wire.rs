//! Everything that one node can send another.

use serde::{Deserialize, Serialize};

use super::side_game::Proposal;
use crate::base::address::Address;
use crate::protocol::log::{Genesis, Key, Signature, Statement, Terms};
use crate::protocol::table::{Gossip, chat, lobby};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "most are gossip, and none is kept")]
pub enum Message {
    Gossip(GameTag, Gossip),
    Lobby(lobby::Message),
    Chat(chat::Line),
    /// From a spectator, on each new connection.
    Watch,
    /// To a spectator: the game that is being played.
    Terms(Terms),
    /// Where members have been seen. These are only hints: the handshake proves who answers.
    Addresses(Vec<(Key, Vec<Address>)>),
    Availability(Box<Statement>),
    /// From a player of an earlier game, who has come back during this one: keep my seat in the next.
    Reserve,
    /// On its way to or from a browser. This and the next are for `gateway`, and reach no session.
    Envelope(Box<Envelope>),
    /// From a gateway: it can't pass envelopes on to this node.
    Lost(Key),
    /// From a member of that game, which has too few to go on.
    SideGame(GameTag, Proposal),
}

/// The start of a game's id. A node can be in several games with the same peer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameTag([u8; 4]);

impl GameTag {
    pub fn of(genesis: &Genesis) -> Self {
        Self(genesis.id().prefix())
    }
}

/// What one node sends another through a third.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Envelope {
    pub letter: Letter,
    pub signature: Signature,
}

/// The part of an envelope that its sender signs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub from: Key,
    pub to: Key,
    /// The sender's challenge.
    pub nonce: Nonce,
    /// The receiver's.
    pub echo: Nonce,
    /// Counts from 1 after the handshake.
    pub seq: u64,
    pub body: LetterBody,
}

pub type Nonce = [u8; 16];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum LetterBody {
    /// Send me a `Hello`.
    Call,
    /// I have your challenge, and this is mine.
    Hello,
    /// An encoded [`Message`]. As bytes, envelopes can't nest to overflow a reader's stack.
    Message(Vec<u8>),
    /// I am still here, and have sent this many.
    Beat,
    /// I leave on purpose.
    Bye,
}

//! Everything that one node can send another.

use serde::{Deserialize, Serialize};

use super::side_game::Proposal;
use crate::base::address::Address;
use crate::base::phrase::Phrase;
use crate::protocol::log::{Genesis, Key, Statement, Terms};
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
    /// On its way through a gateway.
    Envelope(Envelope),
    /// From a gateway: it can't pass envelopes on to this node.
    Lost(Key),
    /// From a member of that game, which has too few to go on.
    SideGame(GameTag, Proposal),
    /// To a relay, first on each connection: the name of the table's room.
    Enter(Key),
    /// From a relay: its answer, or later why it hangs up.
    Room(RelayState),
}

impl Message {
    /// The others are for `gateway`, and go through no tunnel.
    pub fn is_for_a_session(&self) -> bool {
        !matches!(self, Self::Envelope(_) | Self::Lost(_) | Self::Enter(_) | Self::Room(_))
    }
}

/// The start of a game's id. A node can be in several games with the same peer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameTag([u8; 4]);

impl GameTag {
    pub fn of(genesis: &Genesis) -> Self {
        Self(genesis.id().prefix())
    }
}

/// What one node sends another through a gateway.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Envelope {
    pub from: Key,
    pub to: Key,
    pub body: EnvelopeBody,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum EnvelopeBody {
    /// The first message of a tunnel's handshake.
    Call(Vec<u8>),
    /// The second.
    Answer(Vec<u8>),
    /// Any later one, encrypted. Each end counts its own from 0.
    Sealed { seq: u64, bytes: Vec<u8> },
}

/// How a node stands with its relay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RelayState {
    /// It is in its room, or has been out for only a moment.
    Fine,
    /// The relay, or the room, has no space.
    Full,
    /// This node's address has had its share.
    TooMuch,
    /// Nothing has passed to or from this node for too long. It does not come back by itself.
    Idle,
    /// A node finds these three out for itself.
    Silent,
    OtherVersion,
    /// Another key answers at the relay's address.
    WrongKey,
}

impl RelayState {
    /// What a player is told, with what to do.
    pub fn trouble(self) -> Option<Phrase> {
        Some(match self {
            Self::Fine => return None,
            Self::Full => phrase!("relay-full"),
            Self::TooMuch => phrase!("relay-too-much"),
            Self::Idle => phrase!("relay-idle"),
            Self::Silent => phrase!("relay-silent"),
            Self::OtherVersion => phrase!("relay-other-version"),
            Self::WrongKey => phrase!("relay-wrong-key"),
        })
    }
}

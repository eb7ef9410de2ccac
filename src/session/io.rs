//! What goes into a session, and what comes out of it. `driver` carries out the effects.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::{Message, RelayState, Setup};
use crate::base::address::Address;
use crate::base::failure::Failure;
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::bot::Level;
use crate::game::Game;
use crate::protocol::dice::Hash;
use crate::protocol::log::{Genesis, Identity, Item, Journal, Key, Terms};
use crate::protocol::table::{Memory, Secrets};
use crate::view::saved::Note;
use crate::view::{Event, Intent, Invitation};

/// What holds for the whole of a session.
#[derive(Clone)]
pub struct Options {
    pub identity: Identity,
    /// The folder in which new records go.
    pub folder: PathBuf,
    /// It stands in for the table's grace time, and is that of a table that this node opens.
    pub grace: Option<Duration>,
    /// Who speaks from this computer without a seat.
    pub name: Name,
    /// A bot of this level makes this node's choices.
    pub auto: Option<Level>,
    /// Whether a program reads the events. It accepts any table, and lets anyone back in.
    pub scripted: bool,
    /// The length of a new game's chains.
    pub max_rolls: u32,
}

/// How a session begins. Whatever had to be looked up or dialled first has been.
pub enum Start {
    /// A game on this machine alone.
    Local(Setup),
    Host {
        setup: Setup,
        name: Option<Name>,
        seats: usize,
    },
    Join {
        opener: Key,
        names: Vec<Name>,
    },
    Watch {
        opener: Key,
    },
    Resume(Box<Resumed>),
}

/// A saved game, read back.
pub struct Resumed {
    pub record: PathBuf,
    pub secrets: Secrets,
    pub journal: Journal,
    pub memory: Memory,
    /// What is wrong with the record, beyond a torn last write.
    pub damage: Option<Phrase>,
    pub note: Option<Note>,
    /// For a side game: the game that it left, whose seat is offered once it can go on.
    pub origin: Option<Box<Resumed>>,
    /// This computer's other unfinished games. A friend may be waiting in one.
    pub other_games: Vec<UnfinishedGame>,
}

/// A saved game with other nodes that can still go on.
pub struct UnfinishedGame {
    /// What `fairroll resume` takes.
    pub handle: String,
    pub terms: Terms,
}

#[derive(Debug, Clone)]
#[allow(clippy::large_enum_variant, reason = "most are messages, and none is kept")]
pub enum Input {
    Intent(Intent),
    /// Also when a new connection replaces the last. What was sent before it may have been lost.
    Connected {
        peer: Key,
        /// Where it can be dialled. A browser can't be, and nor can a node behind a gateway.
        address: Option<Address>,
    },
    Message {
        peer: Key,
        message: Message,
    },
    Disconnected {
        peer: Key,
        on_purpose: bool,
    },
    /// A node is said to be at these addresses. A node's own are given in the same way.
    Located {
        node: Key,
        addresses: Vec<Address>,
    },
    /// Why others nearby may not see the lobby that this node announces, with what to do.
    Hidden(Option<Phrase>),
    /// This node is a browser, and reaches everyone through this other node.
    #[cfg(target_family = "wasm")]
    Gateway(Key),
    /// This node uses a relay, and this is how it now stands with that.
    Relay(RelayState),
    /// Whether this computer is on no network.
    Offline(bool),
    /// A peer that this node dials speaks the version `theirs`, and so can't be connected with.
    OtherVersion {
        peer: Key,
        theirs: u16,
    },
    /// The answer to [`Effect::Invite`].
    Invitation(Invitation),
    /// The answer to an [`Effect::Store`]. No later effect comes out until it is in.
    Stored(Result<(), Failure>),
}

/// To be carried out in the order given.
#[derive(Clone)]
pub enum Effect {
    /// Answer with [`Input::Stored`] once it would survive a power cut.
    Store(Write),
    /// Replaces a game's note. It needs no answer, and a power cut may lose it.
    Note {
        record: PathBuf,
        note: Note,
    },
    /// This session will not write to the game again.
    Release {
        record: PathBuf,
        delete: bool,
    },
    Send {
        to: Vec<Key>,
        message: Message,
    },
    HangUp(Key),
    /// Replaces the last of its kind.
    Dial(Dialling),
    /// Replaces the last of its kind.
    Announce(Option<Listing>),
    /// Answer with [`Input::Invitation`], which leads friends to the node `via`.
    Invite {
        table: Name,
        via: Key,
        addresses: Vec<Address>,
    },
    /// Show these events with [`super::Session::view`], which may have changed even if there are none.
    Show(Vec<Event>),
    /// The last effect.
    Close(Result<(), Failure>),
}

#[derive(Clone)]
pub enum Write {
    /// A spectator has no secrets to store.
    Create { record: PathBuf, genesis: Arc<Genesis>, secrets: Option<Box<Secrets>> },
    /// One frame. If the record is damaged, these items replace it whole.
    Append { record: PathBuf, items: Vec<Item> },
}

/// Whom a node wants to be connected with.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Dialling {
    /// To dial whenever they are not connected, each with where it has been seen.
    pub peers: Vec<(Key, Vec<Address>)>,
    /// Nodes with a seat. They need no code, always have room, and are heard first.
    pub seated: Vec<Key>,
    /// Whether to look for peers on the local network, and report each with [`Input::Located`].
    pub search: bool,
}

/// What the local network is told of a table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub table: Name,
    pub game: Game,
    pub seats: u8,
    pub taken: u8,
    pub started: bool,
    /// The opener's key, which is the same for every member.
    pub room: Key,
    /// The unfinished game for which this node lacks a member. Whoever holds its end may bring it.
    pub seeking: Option<Hash>,
}

//! What every phase of a session shares.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use super::{Effect, GameTag, Message, Options, RelayState, Write, outbox::Outbox, peers::Peers};
use crate::base::failure::Failure;
use crate::base::limits::{DEFAULT_GRACE, UNREACHABLE};
use crate::base::text::Name;
use crate::protocol::dice::Seeds;
use crate::protocol::log::{Genesis, Key, Terms};
use crate::protocol::table::lobby::{self, Consent, Entrant, Rejection};
use crate::protocol::table::{Gossip, Patience, Secrets};
use crate::view::Event;
use crate::view::saved;

pub struct Context {
    pub options: Options,
    pub key: Key,
    /// A game on this machine alone has no network, and so no timers.
    pub is_networked: bool,
    pub now: Duration,
    pub seeds: Seeds,
    pub peers: Peers,
    /// For a browser: the node through which it reaches all the others.
    pub gateway: Option<Key>,
    /// For a node that uses a relay.
    pub relay: Option<RelayState>,
    /// Whether the table has a code for phones to scan.
    pub admits_phones: bool,
    pub outbox: Outbox,
    /// What the interface has not been told yet.
    pub events: Vec<Event>,
    /// Players of earlier games who have come back, each with the seats to keep for it in the next.
    pub reserved: BTreeMap<Key, usize>,
    /// Those of this node's players who have stepped away, by their place in its list.
    pub stepped_away: BTreeSet<usize>,
    /// How the session ends, once that is decided.
    pub closing: Option<Result<(), Failure>>,
}

impl Context {
    pub fn new(options: Options, is_networked: bool, entropy: [u8; 32], now: Duration) -> Self {
        Self {
            key: options.identity.key(),
            options,
            is_networked,
            now,
            seeds: Seeds::new(entropy),
            peers: Peers::default(),
            gateway: None,
            relay: None,
            admits_phones: false,
            outbox: Outbox::default(),
            events: Vec::new(),
            reserved: BTreeMap::new(),
            stepped_away: BTreeSet::new(),
            closing: None,
        }
    }

    pub fn patience(&self, terms: &Terms) -> Patience {
        let Options { grace, auto, scripted, .. } = self.options;
        let grace = grace.unwrap_or(terms.policy().grace());
        Patience { grace, automatic: auto.is_some(), has_player: !scripted }
    }

    /// How long a game that has not started is waited for, once it is out of reach.
    pub fn lobby_patience(&self) -> Duration {
        self.options.grace.unwrap_or(DEFAULT_GRACE) + UNREACHABLE
    }

    /// Whether nobody whom this node dials has answered for so long that the player needs advice.
    pub fn is_unreachable(&self) -> bool {
        self.peers.alone_for(self.now) >= UNREACHABLE
    }

    pub fn entrant(&mut self, names: Vec<Name>, consent: Consent) -> Entrant {
        Entrant {
            identity: self.options.identity.clone(),
            names,
            consent,
            seeds: Seeds::new(self.seeds.draw()),
            max_rolls: self.options.max_rolls,
            accepts_anything: self.options.scripted,
        }
    }

    /// Starts a record, and returns its path. A spectator has no secrets to store with it.
    pub fn create(&mut self, genesis: &Arc<Genesis>, me: Option<Secrets>) -> PathBuf {
        let record = self.options.folder.join(saved::record_name(genesis.id(), self.key));
        self.outbox.push(Effect::Store(Write::Create {
            record: record.clone(),
            genesis: genesis.clone(),
            secrets: me.map(Box::new),
        }));
        record
    }

    /// Sends to those who are connected. The others ask for what they lack when they are back.
    pub fn send(&mut self, to: impl IntoIterator<Item = Key>, message: Message) {
        let to: Vec<Key> = to.into_iter().filter(|peer| self.peers.is_connected(*peer)).collect();
        if !to.is_empty() {
            self.outbox.push(Effect::Send { to, message });
        }
    }

    pub fn send_gossip(&mut self, game: &Genesis, all: Vec<(Vec<Key>, Gossip)>) {
        for (to, gossip) in all {
            self.send(to, Message::Gossip(GameTag::of(game), gossip));
        }
    }

    pub fn reject(&mut self, to: impl IntoIterator<Item = Key>, why: Rejection) {
        self.send(to, Message::Lobby(lobby::Message::Rejected(why)));
    }

    /// Ends the session. The first failure is the one that the player is told.
    pub fn fail(&mut self, failure: Failure) {
        self.closing.get_or_insert(Err(failure));
    }

    /// Tells the player why this node can't play on. With a bot in the seat nobody would read it,
    /// so the session ends.
    pub fn report(&mut self, trouble: &Failure) {
        self.events.push(Event::error(trouble.code, trouble.message.clone()));
        if self.options.auto.is_some() {
            self.fail(trouble.clone());
        }
    }
}

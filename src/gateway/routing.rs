//! Which way each message goes: straight to its peer, through a tunnel, or on to another node.

use std::{collections::BTreeSet, time::Duration};

use super::tunnels::{Route, Tunnels};
use crate::base::limits::{MAX_STRANGERS, STRANGER_ALLOWANCE, STRANGERS_ENVELOPES};
use crate::protocol::log::{Identity, Key, codec};
use crate::session::{Dialling, Envelope, Input, Letter, LetterBody, Message};

/// Stands between a session and its connections. Give it what happens on those and what the session
/// sends, then poll it and carry out each [`RouterOutput`] in order.
pub struct Router {
    key: Key,
    /// The peers to which the transport has a connection.
    direct: BTreeSet<Key>,
    /// The peers that have a seat, or that the session dials. All others are strangers.
    known_peers: BTreeSet<Key>,
    /// The nodes between which this one has passed an envelope on. Each is told if the other is lost.
    served: BTreeSet<Passage>,
    /// When the strangers will have their whole allowance of envelopes again.
    strangers_rested_at: Duration,
    tunnels: Tunnels,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Passage {
    from: Key,
    to: Key,
}

#[derive(Debug, Clone)]
#[allow(clippy::large_enum_variant, reason = "most are messages, and none is kept")]
pub enum RouterOutput {
    /// For the transport.
    Send { to: Vec<Key>, message: Message },
    /// For the transport too: another node's envelope, which may be dropped if `to` lags.
    PassOn { to: Key, message: Message },
    /// For the transport, which reports the disconnection.
    HangUp(Key),
    /// For the session.
    Input(Input),
}

impl Router {
    /// `entropy` must come from the system's generator, and be used for nothing else.
    pub fn new(identity: Identity, entropy: [u8; 32]) -> Self {
        Self {
            key: identity.key(),
            direct: BTreeSet::new(),
            known_peers: BTreeSet::new(),
            served: BTreeSet::new(),
            strangers_rested_at: Duration::ZERO,
            tunnels: Tunnels::new(identity, entropy),
        }
    }

    /// Takes a message as it came from a peer. Bytes that are no message are dropped.
    pub fn receive(&mut self, peer: Key, bytes: &[u8], now: Duration) {
        if let Ok(message) = codec::decode(bytes) {
            self.handle(Input::Message { peer, message }, now);
        }
    }

    /// Takes an input from the network. Unless it is about a tunnel, it comes out unchanged.
    pub fn handle(&mut self, input: Input, now: Duration) {
        self.tunnels.now = now;
        match input {
            Input::Message { peer, message: Message::Envelope(envelope) } => {
                return if envelope.letter.to == self.key {
                    self.accept(peer, *envelope);
                } else {
                    self.pass_on(peer, envelope);
                };
            }
            Input::Message { peer, message: Message::Lost(lost) } => {
                // Only the node that a tunnel goes through can say that its far end is lost.
                if self.tunnels.routes().contains(&Route { peer: lost, via: peer }) {
                    self.tunnels.end(lost, planted!(LostTakenForBye));
                }
                return;
            }
            Input::Connected { peer, .. } => {
                // If it replaces another connection, what was on its way through that is lost.
                self.lose(peer);
                self.tunnels.forget(peer);
                self.direct.insert(peer);
            }
            Input::Disconnected { peer, .. } => self.lose(peer),
            _ => {}
        }
        self.tunnels.out.push(RouterOutput::Input(input));
    }

    pub fn send(&mut self, to: &[Key], message: Message) {
        let (tunnelled, direct): (Vec<Key>, _) =
            to.iter().partition(|peer| self.tunnels.is_open(**peer));
        for peer in tunnelled {
            self.tunnels.send(peer, LetterBody::Message(codec::encode(&message)));
        }
        if !direct.is_empty() {
            self.tunnels.out.push(RouterOutput::Send { to: direct, message });
        }
    }

    pub fn hang_up(&mut self, peer: Key) {
        if self.tunnels.is_open(peer) {
            self.tunnels.send(peer, LetterBody::Bye);
            self.tunnels.end(peer, false);
        } else {
            self.tunnels.out.push(RouterOutput::HangUp(peer));
        }
    }

    /// Ends every tunnel on purpose, before the transport closes.
    pub fn say_goodbye(&mut self) {
        for route in self.tunnels.routes() {
            self.hang_up(route.peer);
        }
    }

    /// Notes who is no stranger. The transport does the dialling.
    pub fn dial(&mut self, Dialling { peers, seated, .. }: &Dialling) {
        let dialled = peers.iter().map(|(peer, _)| *peer);
        self.known_peers.clear();
        self.known_peers.extend(dialled.chain(seated.iter().copied()));
    }

    pub fn poll(&mut self, now: Duration) -> Vec<RouterOutput> {
        self.tunnels.now = now;
        self.tunnels.tick();
        std::mem::take(&mut self.tunnels.out)
    }

    /// When to poll even if nothing happens.
    pub fn deadline(&self) -> Option<Duration> {
        if self.tunnels.out.is_empty() { self.tunnels.deadline() } else { Some(self.tunnels.now) }
    }

    /// Whether this node has a connection with the peer, or a tunnel.
    pub fn reaches(&self, peer: Key) -> bool {
        self.direct.contains(&peer) || self.tunnels.is_open(peer)
    }

    /// Asks for a tunnel, as a browser does through its gateway.
    pub(super) fn call(&mut self, peer: Key, via: Key, now: Duration) {
        self.tunnels.now = now;
        self.tunnels.call(peer, via);
    }

    /// Takes an envelope that is addressed to this node, unless a stranger passed it on.
    ///
    /// Its sender may be a stranger, even at a private table. It has then proved the code to `via`,
    /// which this node trusts that far, since `via` could as well have told it the words.
    fn accept(&mut self, via: Key, envelope: Envelope) {
        let from = envelope.letter.from;
        let needs_tunnel = from != self.key && !self.direct.contains(&from);
        if !needs_tunnel || !self.known_peers.contains(&via) {
            return;
        }
        if self.known_peers.contains(&from) || self.admits_stranger(&envelope.letter) {
            self.tunnels.receive(via, envelope);
        }
    }

    /// Keys cost nothing to make, so all strangers share one allowance.
    fn admits_stranger(&mut self, letter: &Letter) -> bool {
        let strangers = self.tunnels.held().filter(|peer| !self.known_peers.contains(peer));
        let has_room = self.tunnels.holds(letter.from) || strangers.count() < MAX_STRANGERS;
        let is_short = !matches!(&letter.body, LetterBody::Message(bytes)
            if bytes.len() > STRANGER_ALLOWANCE.message_bytes);
        let now = self.tunnels.now;
        let rate = STRANGERS_ENVELOPES;
        let rested_at = self.strangers_rested_at.max(now) + rate.every;
        let is_within_rate = rested_at <= now + rate.every * rate.burst;
        let is_admitted = has_room && is_short && is_within_rate;
        if is_admitted {
            self.strangers_rested_at = rested_at;
        }
        is_admitted
    }

    /// An envelope makes one hop, and never between two strangers. Only its receiver checks it.
    fn pass_on(&mut self, sender: Key, envelope: Box<Envelope>) {
        let Letter { from, to, .. } = envelope.letter;
        if from != sender || from == to {
            return;
        }
        let is_of_this_table = self.known_peers.contains(&from) || self.known_peers.contains(&to);
        if is_of_this_table && self.direct.contains(&to) {
            self.served.insert(Passage { from, to });
            self.tunnels
                .out
                .push(RouterOutput::PassOn { to, message: Message::Envelope(envelope) });
        } else {
            self.tunnels
                .out
                .push(RouterOutput::Send { to: vec![from], message: Message::Lost(to) });
        }
    }

    /// A connection has ended, and with it every tunnel that used it.
    fn lose(&mut self, peer: Key) {
        self.direct.remove(&peer);
        let ended =
            self.served.extract_if(.., |passage| passage.from == peer || passage.to == peer);
        let far_end = |Passage { from, to }| if from == peer { to } else { from };
        let mut far_ends = BTreeSet::new();
        far_ends.extend(ended.map(far_end));
        if !far_ends.is_empty() {
            let to = far_ends.into_iter().collect();
            self.tunnels.out.push(RouterOutput::Send { to, message: Message::Lost(peer) });
        }
        for route in self.tunnels.routes() {
            if route.via == peer {
                self.tunnels.end(route.peer, false);
            }
        }
    }
}

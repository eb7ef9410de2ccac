//! Which way each message goes: straight to its peer, through a tunnel, or on to another node.

use std::{collections::BTreeSet, time::Duration};

use super::tunnels::Tunnels;
use crate::base::limits::{MAX_STRANGERS, STRANGER_ALLOWANCE, STRANGERS_ENVELOPES};
use crate::protocol::log::{Identity, Key, codec};
use crate::session::{Body, Dialling, Envelope, Input, Letter, Message};

/// Stands between a session and its transport. Give it the transport's news and the session's
/// effects, then poll it and carry out the [`RouterOutput`]s in order.
pub struct Router {
    key: Key,
    /// The peers to which the transport has a connection.
    direct: BTreeSet<Key>,
    /// The peers that are seated or sought. All others are strangers.
    company: BTreeSet<Key>,
    /// Each sender and receiver between which this node has passed an envelope on.
    served: BTreeSet<(Key, Key)>,
    /// When the strangers will have their whole allowance of envelopes again.
    strangers_rested_at: Duration,
    tunnels: Tunnels,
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
            company: BTreeSet::new(),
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

    /// Takes the transport's news. What is none of the router's business comes out as it went in.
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
                if self.tunnels.routes().contains(&(lost, peer)) {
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
            self.tunnels.send(peer, Body::Message(codec::encode(&message)));
        }
        if !direct.is_empty() {
            self.tunnels.out.push(RouterOutput::Send { to: direct, message });
        }
    }

    pub fn hang_up(&mut self, peer: Key) {
        if self.tunnels.is_open(peer) {
            self.tunnels.send(peer, Body::Bye);
            self.tunnels.end(peer, false);
        } else {
            self.tunnels.out.push(RouterOutput::HangUp(peer));
        }
    }

    /// Ends every tunnel on purpose, before the transport closes.
    pub fn say_goodbye(&mut self) {
        for (peer, _) in self.tunnels.routes() {
            self.hang_up(peer);
        }
    }

    /// Notes who is no stranger. The transport does the dialling.
    pub fn dial(&mut self, Dialling { peers, seated, .. }: &Dialling) {
        self.company = peers.iter().map(|it| it.0).chain(seated.iter().copied()).collect();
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

    /// A stranger opens no tunnel for others. At a private table it has proved the code to the node
    /// that does, which could as well have told it the words.
    fn accept(&mut self, via: Key, envelope: Envelope) {
        let from = envelope.letter.from;
        let is_wanted = self.company.contains(&via)
            && from != self.key
            && !self.direct.contains(&from)
            && (self.company.contains(&from) || self.admits_stranger(&envelope.letter));
        if is_wanted {
            self.tunnels.receive(via, envelope);
        }
    }

    /// Keys cost nothing to make, so all strangers share one allowance.
    fn admits_stranger(&mut self, letter: &Letter) -> bool {
        let strangers = self.tunnels.held().filter(|peer| !self.company.contains(peer));
        let has_room = self.tunnels.holds(letter.from) || strangers.count() < MAX_STRANGERS;
        let is_short = !matches!(&letter.body, Body::Message(bytes)
            if bytes.len() > STRANGER_ALLOWANCE.message_bytes);
        let (now, rate) = (self.tunnels.now, STRANGERS_ENVELOPES);
        let rested_at = self.strangers_rested_at.max(now) + rate.every;
        let is_admitted = has_room && is_short && rested_at <= now + rate.every * rate.burst;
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
        let is_of_this_table = self.company.contains(&from) || self.company.contains(&to);
        if is_of_this_table && self.direct.contains(&to) {
            self.served.insert((from, to));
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
        let mut bereft = BTreeSet::new();
        self.served.retain(|&(from, to)| {
            bereft.extend((from == peer).then_some(to).or((to == peer).then_some(from)));
            from != peer && to != peer
        });
        if !bereft.is_empty() {
            let to = bereft.into_iter().collect();
            self.tunnels.out.push(RouterOutput::Send { to, message: Message::Lost(peer) });
        }
        for (far, via) in self.tunnels.routes() {
            if via == peer {
                self.tunnels.end(far, false);
            }
        }
    }
}

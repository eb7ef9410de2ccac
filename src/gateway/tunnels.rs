//! Connections made of envelopes: how each opens, stays in order, and ends.
//!
//! Each end draws a challenge, and opens the tunnel once the other has signed it. Every later
//! envelope names both challenges and its own place in the row. So the node between them can lose an
//! envelope, which ends the tunnel, but can't make one count twice, out of turn or in another tunnel.

use std::{collections::BTreeMap, time::Duration};

use super::RouterOutput;
use crate::base::limits::{IDLE_TIMEOUT, KEEP_ALIVE, OPENING_TIMEOUT};
use crate::protocol::dice::{Hash, Seeds};
use crate::protocol::log::{Identity, Key, codec};
use crate::session::{Envelope, Input, Letter, LetterBody, Message, Nonce};

pub struct Tunnels {
    identity: Identity,
    key: Key,
    seeds: Seeds,
    /// The challenge that each peer has yet to sign. Each opens one tunnel.
    challenges: BTreeMap<Key, OpenChallenge>,
    open: BTreeMap<Key, Tunnel>,
    pub now: Duration,
    pub out: Vec<RouterOutput>,
}

struct OpenChallenge {
    nonce: Nonce,
    lapses_at: Duration,
}

/// The two challenges that name a tunnel.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Nonces {
    own: Nonce,
    theirs: Nonce,
}

/// The far end of a tunnel, and the node that it goes through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Route {
    pub peer: Key,
    pub via: Key,
}

struct Tunnel {
    via: Key,
    nonces: Nonces,
    /// The numbers of the last envelope each way.
    sent: u64,
    received: u64,
    sent_at: Duration,
    heard_at: Duration,
}

impl Tunnels {
    pub fn new(identity: Identity, entropy: [u8; 32]) -> Self {
        Self {
            key: identity.key(),
            identity,
            seeds: Seeds::new(entropy),
            challenges: BTreeMap::new(),
            open: BTreeMap::new(),
            now: Duration::ZERO,
            out: Vec::new(),
        }
    }

    pub fn is_open(&self, peer: Key) -> bool {
        self.open.contains_key(&peer)
    }

    /// The route of each open tunnel.
    pub fn routes(&self) -> Vec<Route> {
        self.open.iter().map(|(&peer, tunnel)| Route { peer, via: tunnel.via }).collect()
    }

    /// Whether this node remembers anything of the peer.
    pub fn holds(&self, peer: Key) -> bool {
        self.is_open(peer) || self.challenges.contains_key(&peer)
    }

    /// Every peer that has a tunnel, or has been challenged to open one.
    pub fn held(&self) -> impl Iterator<Item = Key> {
        let opening = self.challenges.keys().filter(|peer| !self.is_open(**peer));
        self.open.keys().chain(opening).copied()
    }

    /// Asks `peer` for a tunnel.
    pub fn call(&mut self, peer: Key, via: Key) {
        let own = self.challenge(peer);
        self.post(via, peer, Nonces { own, theirs: Nonce::default() }, 0, LetterBody::Call);
    }

    /// Does nothing if there is no tunnel.
    pub fn send(&mut self, peer: Key, body: LetterBody) {
        let Some(tunnel) = self.open.get_mut(&peer) else { return };
        tunnel.sent += 1;
        tunnel.sent_at = self.now;
        let Tunnel { via, nonces, sent, .. } = *tunnel;
        self.post(via, peer, nonces, sent, body);
    }

    /// The signature is checked last, since it costs the most.
    pub fn receive(&mut self, via: Key, envelope: Envelope) {
        let Letter { from, nonce, echo, .. } = envelope.letter;
        match envelope.letter.body {
            // A call may be the replay of an old one, so it leaves an open tunnel as it is.
            LetterBody::Call => {
                let is_answered =
                    self.open.get(&from).is_some_and(|tunnel| tunnel.nonces.theirs == nonce);
                if !is_answered && envelope.is_genuine() {
                    let own = self.challenge(from);
                    self.post(via, from, Nonces { own, theirs: nonce }, 0, LetterBody::Hello);
                }
            }
            LetterBody::Hello => {
                let is_fresh = self.outstanding(from) == Some(echo) || planted!(OldHelloTaken);
                if is_fresh && envelope.is_genuine() {
                    self.begin(via, from, Nonces { own: echo, theirs: nonce });
                }
            }
            LetterBody::Message(_) | LetterBody::Beat | LetterBody::Bye => {
                self.receive_in_turn(via, envelope)
            }
        }
    }

    fn begin(&mut self, via: Key, peer: Key, nonces: Nonces) {
        let now = self.now;
        self.challenges.remove(&peer);
        let tunnel = Tunnel { via, nonces, sent: 0, received: 0, sent_at: now, heard_at: now };
        let is_repeat =
            self.open.insert(peer, tunnel).is_some_and(|old| old.nonces.own == nonces.own);
        if !is_repeat {
            // This opens the other end, unless an earlier copy has.
            self.post(via, peer, nonces, 0, LetterBody::Hello);
        }
        self.out.push(RouterOutput::Input(Input::Connected { peer, address: None }));
    }

    fn receive_in_turn(&mut self, via: Key, envelope: Envelope) {
        let Letter { from: peer, nonce, echo, seq, .. } = envelope.letter;
        let Some(tunnel) = self.open.get_mut(&peer) else { return };
        let is_new = seq > tunnel.received || planted!(EnvelopeTakenTwice);
        let is_of_this_tunnel =
            via == tunnel.via && tunnel.nonces == Nonces { own: echo, theirs: nonce };
        if !is_of_this_tunnel || !is_new || !envelope.is_genuine() {
            return;
        }
        if seq > tunnel.received + 1 && !planted!(GapNotNoticed) {
            return self.begin_again(peer, via);
        }
        tunnel.received = tunnel.received.max(seq);
        tunnel.heard_at = self.now;
        match envelope.letter.body {
            LetterBody::Message(bytes) => match codec::decode(&bytes) {
                // A tunnel carries no other tunnel.
                Ok(Message::Envelope(_) | Message::Lost(_)) | Err(_) => {}
                Ok(message) => self.out.push(RouterOutput::Input(Input::Message { peer, message })),
            },
            LetterBody::Bye => self.end(peer, true),
            LetterBody::Call | LetterBody::Hello | LetterBody::Beat => {}
        }
    }

    /// Something was lost. The peer may not know that, and would not call by itself.
    fn begin_again(&mut self, peer: Key, via: Key) {
        self.end(peer, false);
        self.call(peer, via);
    }

    pub fn end(&mut self, peer: Key, on_purpose: bool) {
        if self.open.remove(&peer).is_some() {
            self.out.push(RouterOutput::Input(Input::Disconnected { peer, on_purpose }));
        }
    }

    /// Ends a tunnel without telling the peer or the session, for a connection that takes its place.
    pub fn forget(&mut self, peer: Key) {
        self.open.remove(&peer);
        self.challenges.remove(&peer);
    }

    /// A quiet tunnel carries beats, or the loss of its last envelope would never show.
    pub fn tick(&mut self) {
        let now = self.now;
        self.challenges.retain(|_, challenge| now < challenge.lapses_at);
        for Route { peer, via } in self.routes() {
            let Tunnel { heard_at, sent_at, .. } = self.open[&peer];
            if now >= heard_at + IDLE_TIMEOUT {
                self.begin_again(peer, via);
            } else if now >= sent_at + KEEP_ALIVE {
                self.send(peer, LetterBody::Beat);
            }
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        let due =
            |tunnel: &Tunnel| (tunnel.heard_at + IDLE_TIMEOUT).min(tunnel.sent_at + KEEP_ALIVE);
        self.open.values().map(due).min()
    }

    fn outstanding(&self, peer: Key) -> Option<Nonce> {
        let &OpenChallenge { nonce, lapses_at } = self.challenges.get(&peer)?;
        (self.now < lapses_at).then_some(nonce)
    }

    /// It stays the same until it is used or lapses, so a replayed call can't spoil a handshake.
    fn challenge(&mut self, peer: Key) -> Nonce {
        self.outstanding(peer).unwrap_or_else(|| {
            let nonce = Hash(self.seeds.draw()).prefix();
            self.challenges
                .insert(peer, OpenChallenge { nonce, lapses_at: self.now + OPENING_TIMEOUT });
            nonce
        })
    }

    fn post(&mut self, via: Key, to: Key, nonces: Nonces, seq: u64, body: LetterBody) {
        let Nonces { own: nonce, theirs: echo } = nonces;
        let envelope = Letter { from: self.key, to, nonce, echo, seq, body }.sign(&self.identity);
        self.out.push(RouterOutput::Send {
            to: vec![via],
            message: Message::Envelope(envelope.into()),
        });
    }
}

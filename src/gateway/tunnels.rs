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
use crate::session::{Body, Envelope, Input, Letter, Message, Nonce};

pub struct Tunnels {
    identity: Identity,
    key: Key,
    seeds: Seeds,
    /// The challenge that each peer has yet to sign, and when it lapses. Each opens one tunnel.
    challenges: BTreeMap<Key, (Nonce, Duration)>,
    open: BTreeMap<Key, Tunnel>,
    pub now: Duration,
    pub out: Vec<RouterOutput>,
}

struct Tunnel {
    via: Key,
    own: Nonce,
    theirs: Nonce,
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

    /// The peers that have a tunnel, each with the node that it goes through.
    pub fn routes(&self) -> Vec<(Key, Key)> {
        self.open.iter().map(|(&peer, tunnel)| (peer, tunnel.via)).collect()
    }

    /// Whether this node remembers anything of the peer.
    pub fn holds(&self, peer: Key) -> bool {
        self.is_open(peer) || self.challenges.contains_key(&peer)
    }

    /// Every peer of which it does.
    pub fn held(&self) -> impl Iterator<Item = Key> {
        let opening = self.challenges.keys().filter(|peer| !self.is_open(**peer));
        self.open.keys().chain(opening).copied()
    }

    /// Asks `peer` for a tunnel.
    pub fn call(&mut self, peer: Key, via: Key) {
        let own = self.challenge(peer);
        self.post(via, peer, [own, Nonce::default()], 0, Body::Call);
    }

    /// Does nothing if there is no tunnel.
    pub fn send(&mut self, peer: Key, body: Body) {
        let Some(tunnel) = self.open.get_mut(&peer) else { return };
        (tunnel.sent, tunnel.sent_at) = (tunnel.sent + 1, self.now);
        let Tunnel { via, own, theirs, sent, .. } = *tunnel;
        self.post(via, peer, [own, theirs], sent, body);
    }

    /// The signature is checked last, since it costs the most.
    pub fn receive(&mut self, via: Key, envelope: Envelope) {
        let Letter { from, nonce, echo, .. } = envelope.letter;
        match envelope.letter.body {
            // It may be an old one, so it leaves an open tunnel as it is.
            Body::Call => {
                let is_answered = self.open.get(&from).is_some_and(|it| it.theirs == nonce);
                if !is_answered && envelope.is_genuine() {
                    let own = self.challenge(from);
                    self.post(via, from, [own, nonce], 0, Body::Hello);
                }
            }
            Body::Hello => {
                let is_fresh = self.outstanding(from) == Some(echo) || planted!(OldHelloTaken);
                if is_fresh && envelope.is_genuine() {
                    self.begin(via, from, [echo, nonce]);
                }
            }
            Body::Message(_) | Body::Beat | Body::Bye => self.receive_in_turn(via, envelope),
        }
    }

    fn begin(&mut self, via: Key, peer: Key, [own, theirs]: [Nonce; 2]) {
        let now = self.now;
        self.challenges.remove(&peer);
        let tunnel = Tunnel { via, own, theirs, sent: 0, received: 0, sent_at: now, heard_at: now };
        let is_repeat = self.open.insert(peer, tunnel).is_some_and(|old| old.own == own);
        if !is_repeat {
            // This opens the other end, unless an earlier copy has.
            self.post(via, peer, [own, theirs], 0, Body::Hello);
        }
        self.out.push(RouterOutput::Input(Input::Connected { peer, address: None }));
    }

    fn receive_in_turn(&mut self, via: Key, envelope: Envelope) {
        let Letter { from: peer, nonce, echo, seq, .. } = envelope.letter;
        let Some(tunnel) = self.open.get_mut(&peer) else { return };
        let is_new = seq > tunnel.received || planted!(EnvelopeTakenTwice);
        if (via, echo, nonce) != (tunnel.via, tunnel.own, tunnel.theirs)
            || !is_new
            || !envelope.is_genuine()
        {
            return;
        }
        if seq > tunnel.received + 1 && !planted!(GapNotNoticed) {
            return self.begin_again(peer, via);
        }
        (tunnel.received, tunnel.heard_at) = (tunnel.received.max(seq), self.now);
        match envelope.letter.body {
            Body::Message(bytes) => match codec::decode(&bytes) {
                // A tunnel carries no other tunnel.
                Ok(Message::Envelope(_) | Message::Lost(_)) | Err(_) => {}
                Ok(message) => self.out.push(RouterOutput::Input(Input::Message { peer, message })),
            },
            Body::Bye => self.end(peer, true),
            Body::Call | Body::Hello | Body::Beat => {}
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

    /// Ends a tunnel without a word, for a connection that takes its place.
    pub fn forget(&mut self, peer: Key) {
        self.open.remove(&peer);
        self.challenges.remove(&peer);
    }

    /// A quiet tunnel carries beats, or the loss of its last envelope would never show.
    pub fn tick(&mut self) {
        let now = self.now;
        self.challenges.retain(|_, (_, lapses_at)| now < *lapses_at);
        for (peer, via) in self.routes() {
            let Tunnel { heard_at, sent_at, .. } = self.open[&peer];
            if now >= heard_at + IDLE_TIMEOUT {
                self.begin_again(peer, via);
            } else if now >= sent_at + KEEP_ALIVE {
                self.send(peer, Body::Beat);
            }
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.open.values().map(|it| (it.heard_at + IDLE_TIMEOUT).min(it.sent_at + KEEP_ALIVE)).min()
    }

    fn outstanding(&self, peer: Key) -> Option<Nonce> {
        let &(nonce, lapses_at) = self.challenges.get(&peer)?;
        (self.now < lapses_at).then_some(nonce)
    }

    /// It stays the same until it is used or lapses, so a replayed call can't spoil a handshake.
    fn challenge(&mut self, peer: Key) -> Nonce {
        self.outstanding(peer).unwrap_or_else(|| {
            let nonce = Hash(self.seeds.draw()).prefix();
            self.challenges.insert(peer, (nonce, self.now + OPENING_TIMEOUT));
            nonce
        })
    }

    fn post(&mut self, via: Key, to: Key, [nonce, echo]: [Nonce; 2], seq: u64, body: Body) {
        let envelope = Letter { from: self.key, to, nonce, echo, seq, body }.sign(&self.identity);
        self.out.push(RouterOutput::Send {
            to: vec![via],
            message: Message::Envelope(envelope.into()),
        });
    }
}

//! Connections made of envelopes: how each opens, stays in order, and ends.
//!
//! Each envelope is sealed with its place in the row. So the gateway can lose one, which ends the
//! tunnel, but can't read one, or make one count twice, out of turn or in another tunnel.

use std::{collections::BTreeMap, time::Duration};

use super::frames::{Frames, TooLong, frame};
use super::handshake::{Handshake, OwnEnd, Progress};
use super::noise::Pipe;
use super::{Admission, Refused, RouterOutput};
use crate::base::limits::{
    CALL_PAUSE, HANDSHAKE_STEP, IDLE_TIMEOUT, KEEP_ALIVE, MESSAGE_BYTES, STRANGER_ALLOWANCE,
    TUNNEL_PIECE_BYTES,
};
use crate::protocol::log::{Key, codec};
use crate::session::{Envelope, EnvelopeBody, Input, Message};

// The first byte of what an open tunnel seals.
/// The next bytes of the stream of messages. With none, it only shows that the sender is there.
const PIECE: u8 = 0;
/// The sender leaves on purpose.
const BYE: u8 = 1;

pub struct Tunnels {
    pub own: OwnEnd,
    /// At most one on each route. An open tunnel stays until one of these has proved who calls.
    attempts: Vec<Attempt>,
    open: BTreeMap<Key, Tunnel>,
    pub now: Duration,
    pub out: Vec<RouterOutput>,
}

/// The far end of a tunnel, and the gateway that it goes through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Route {
    pub peer: Key,
    pub via: Key,
}

struct Attempt {
    route: Route,
    handshake: Handshake,
    /// When this end last sent something for it.
    moved_at: Duration,
}

struct Tunnel {
    via: Key,
    pipe: Pipe,
    /// Messages in a row share one envelope.
    unsent: Vec<u8>,
    unread: Frames,
    sent_at: Duration,
    heard_at: Duration,
}

/// What an envelope came to, as far as limits care.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Receipt {
    Ordinary,
    /// It began a handshake, which costs far more.
    Answered,
    WrongGuess,
}

impl Tunnels {
    pub fn new(own: OwnEnd) -> Self {
        let open = BTreeMap::new();
        Self { own, attempts: Vec::new(), open, now: Duration::ZERO, out: Vec::new() }
    }

    pub fn is_open(&self, peer: Key) -> bool {
        self.open.contains_key(&peer)
    }

    /// The route of each open tunnel.
    pub fn routes(&self) -> Vec<Route> {
        self.open.iter().map(|(&peer, tunnel)| Route { peer, via: tunnel.via }).collect()
    }

    /// The far end of each tunnel, open or opening.
    pub fn held(&self) -> impl Iterator<Item = Key> {
        let opening = self.attempts.iter().map(|attempt| attempt.route.peer);
        self.open.keys().copied().chain(opening.filter(|&peer| !self.is_open(peer)))
    }

    /// Asks for a tunnel, unless one is already opening on this route.
    pub fn call(&mut self, route: Route) {
        let begun = self.take_attempt(route);
        let fresh = || {
            Some(Attempt { route, handshake: Handshake::call(&mut self.own)?, moved_at: self.now })
        };
        let Some(mut attempt) = begun.or_else(fresh) else { return };
        if let Handshake::Calling { call, .. } = &attempt.handshake {
            self.post(route, EnvelopeBody::Call(call.clone()));
            attempt.moved_at = self.now;
        }
        self.attempts.push(attempt);
    }

    /// It goes out at the next [`Self::tick`]. Does nothing if there is no tunnel.
    pub fn send(&mut self, peer: Key, message: &[u8]) {
        if let Some(tunnel) = self.open.get_mut(&peer) {
            tunnel.unsent.extend(frame(message));
        }
    }

    pub fn say_bye(&mut self, peer: Key) {
        self.flush(peer);
        self.seal(peer, &[BYE]);
        self.end(peer, false);
    }

    /// `is_stranger` says that the sender may send only short messages.
    pub fn receive(
        &mut self,
        route: Route,
        body: EnvelopeBody,
        admission: Admission,
        is_stranger: bool,
    ) -> Receipt {
        if let EnvelopeBody::Call(call) = body {
            return self.answer(route, call);
        }
        let tunnel = self.open.get_mut(&route.peer).filter(|tunnel| tunnel.via == route.via);
        let Some(unsealed) = tunnel.and_then(|tunnel| tunnel.pipe.unseal(&body)) else {
            return self.advance(route, &body, admission);
        };
        let longest = if is_stranger { STRANGER_ALLOWANCE.message_bytes } else { MESSAGE_BYTES };
        match unsealed.bytes.split_first() {
            _ if unsealed.follows_gap => self.begin_again(route),
            Some((&PIECE, piece)) => self.read(route.peer, piece, longest),
            rest => self.end(route.peer, rest == Some((&BYE, &[]))),
        }
        Receipt::Ordinary
    }

    fn answer(&mut self, route: Route, call: Vec<u8>) -> Receipt {
        let attempt = self.attempts.iter().find(|attempt| attempt.route == route);
        if let Some(Attempt { handshake, moved_at, .. }) = attempt {
            match handshake {
                // Anyone on the way can make up calls, so a route gets only a few answers a second.
                Handshake::Challenging { call: answered, .. } => {
                    if *answered == call || self.now < *moved_at + CALL_PAUSE / 2 {
                        return Receipt::Ordinary;
                    }
                }
                // Of two that call each other, the one with the lesser key goes on.
                Handshake::Calling { .. } | Handshake::Answered { .. } => {
                    if self.own.key < route.peer {
                        self.call(route);
                        return Receipt::Ordinary;
                    }
                }
            }
        }
        let mut replies = Vec::new();
        if let Some(handshake) = Handshake::answer(call, route.peer, &mut self.own, &mut replies) {
            self.take_attempt(route);
            self.attempts.push(Attempt { route, handshake, moved_at: self.now });
        }
        self.post_all(route, replies);
        Receipt::Answered
    }

    fn advance(&mut self, route: Route, body: &EnvelopeBody, admission: Admission) -> Receipt {
        let Some(Attempt { handshake, moved_at, .. }) = self.take_attempt(route) else {
            return Receipt::Ordinary;
        };
        let peer = route.peer;
        let mut replies = Vec::new();
        let progress = handshake.receive(body, peer, admission, &self.own, &mut replies);
        self.post_all(route, replies);
        match progress {
            Progress::Unchanged(handshake) => {
                self.attempts.push(Attempt { route, handshake, moved_at });
            }
            Progress::Advanced(handshake) => {
                self.attempts.push(Attempt { route, handshake, moved_at: self.now });
            }
            Progress::Open { pipe, entrance } => {
                let greeted = |entrance| RouterOutput::Greeted { peer, outcome: Ok(entrance) };
                self.out.extend(entrance.map(greeted));
                self.begin(route, pipe);
            }
            Progress::Refused(why) => {
                self.out.push(RouterOutput::Greeted { peer, outcome: Err(why) });
            }
            Progress::TurnedAway(Refused::WrongCode) => return Receipt::WrongGuess,
            Progress::TurnedAway(_) | Progress::Spoilt => {}
        }
        Receipt::Ordinary
    }

    fn begin(&mut self, Route { peer, via }: Route, pipe: Pipe) {
        self.forget(peer);
        let now = self.now;
        let unread = Frames::default();
        let tunnel = Tunnel { via, pipe, unsent: Vec::new(), unread, sent_at: now, heard_at: now };
        self.open.insert(peer, tunnel);
        self.out.push(RouterOutput::Input(Input::Connected { peer, address: None }));
    }

    fn read(&mut self, peer: Key, piece: &[u8], longest: usize) {
        let Some(tunnel) = self.open.get_mut(&peer) else { return };
        tunnel.heard_at = self.now;
        tunnel.unread.push(piece);
        loop {
            match tunnel.unread.take(longest) {
                Ok(Some(bytes)) => {
                    let message = codec::decode(&bytes).ok().filter(Message::is_for_a_session);
                    let heard = |message| RouterOutput::Input(Input::Message { peer, message });
                    self.out.extend(message.map(heard));
                }
                Ok(None) => return,
                Err(TooLong) => return self.end(peer, false),
            }
        }
    }

    /// Something was lost. The peer may not know that, and would not call by itself.
    fn begin_again(&mut self, route: Route) {
        self.end(route.peer, false);
        self.call(route);
    }

    fn end(&mut self, peer: Key, on_purpose: bool) {
        if self.open.remove(&peer).is_some() {
            self.out.push(RouterOutput::Input(Input::Disconnected { peer, on_purpose }));
        }
    }

    /// Ends what runs on each route that `is_lost`. A call that has had no answer is still good.
    pub fn lose(&mut self, is_lost: impl Fn(Route) -> bool, on_purpose: bool) {
        let is_calling = |attempt: &Attempt| matches!(attempt.handshake, Handshake::Calling { .. });
        self.attempts.retain(|attempt| !is_lost(attempt.route) || is_calling(attempt));
        for route in self.routes() {
            if is_lost(route) {
                self.end(route.peer, on_purpose);
            }
        }
    }

    /// Ends a tunnel without telling the peer or the session, for a connection that takes its place.
    pub fn forget(&mut self, peer: Key) {
        self.open.remove(&peer);
        self.attempts.retain(|attempt| attempt.route.peer != peer);
    }

    /// Sends what waits. A quiet tunnel carries beats, or the loss of its last envelope would never
    /// show.
    pub fn tick(&mut self) {
        let now = self.now;
        self.attempts.retain(|attempt| now < attempt.moved_at + HANDSHAKE_STEP);
        for route in self.routes() {
            self.flush(route.peer);
            let Tunnel { heard_at, sent_at, .. } = self.open[&route.peer];
            if now >= heard_at + IDLE_TIMEOUT {
                self.begin_again(route);
            } else if now >= sent_at + KEEP_ALIVE {
                self.seal(route.peer, &[PIECE]);
            }
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        let due = |tunnel: &Tunnel| match tunnel.unsent[..] {
            [] => (tunnel.heard_at + IDLE_TIMEOUT).min(tunnel.sent_at + KEEP_ALIVE),
            _ => self.now,
        };
        self.open.values().map(due).min()
    }

    fn take_attempt(&mut self, route: Route) -> Option<Attempt> {
        let at = self.attempts.iter().position(|attempt| attempt.route == route)?;
        let attempt = self.attempts.swap_remove(at);
        (self.now < attempt.moved_at + HANDSHAKE_STEP).then_some(attempt)
    }

    fn flush(&mut self, peer: Key) {
        let Some(tunnel) = self.open.get_mut(&peer) else { return };
        for piece in std::mem::take(&mut tunnel.unsent).chunks(TUNNEL_PIECE_BYTES) {
            self.seal(peer, &[&[PIECE], piece].concat());
        }
    }

    fn seal(&mut self, peer: Key, plain: &[u8]) {
        let Some(tunnel) = self.open.get_mut(&peer) else { return };
        tunnel.sent_at = self.now;
        let route = Route { peer, via: tunnel.via };
        let body = tunnel.pipe.seal(plain);
        self.post(route, body);
    }

    fn post_all(&mut self, route: Route, bodies: Vec<EnvelopeBody>) {
        for body in bodies {
            self.post(route, body);
        }
    }

    fn post(&mut self, Route { peer, via }: Route, body: EnvelopeBody) {
        let message = Message::Envelope(Envelope { from: self.own.key, to: peer, body });
        self.out.push(RouterOutput::Send { to: vec![via], message });
    }
}

//! Which way each message goes: straight to its peer, through a tunnel, or on to another node.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::handshake::OwnEnd;
use super::passing::Passages;
use super::tunnels::{Receipt, Route, Tunnels};
use super::visit::Visit;
use super::{Admission, Code, Refused};
use crate::base::limits::{
    CALL_PAUSE, ENVELOPES_PER_ANSWER, GUESSES_IN_ALL, MAX_STRANGERS, REFUSAL_PAUSE,
    STRANGERS_ENVELOPES,
};
use crate::base::rate::Bucket;
use crate::protocol::dice::Seeds;
use crate::protocol::log::{Identity, Key, codec};
use crate::session::{Dialling, Envelope, Input, Message, RelayState};

/// Stands between a session and its connections. Give it what happens on those and what the session
/// sends, then poll it and carry out each [`RouterOutput`] in order.
pub struct Router {
    /// The peers to which the transport has a connection.
    direct: BTreeSet<Key>,
    /// The peers that have a seat, or that the session dials. All others are strangers. Each has the
    /// time from which it is called, if nothing reaches it.
    company: BTreeMap<Key, Duration>,
    /// Those of them who need no code.
    seated: Vec<Key>,
    /// The gateway through which this node calls.
    gateway: Option<Key>,
    /// If that is a relay. The session is told nothing of its connection, and hears no word of its.
    visit: Option<Visit>,
    passages: Passages,
    /// Keys cost nothing to make, so all strangers share these.
    strangers_envelopes: Bucket<Duration>,
    wrong_guesses: Bucket<Duration>,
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
    /// For a newcomer, whose session has yet to begin. A peer that it called has named the node that
    /// leads the lobby, or will not let it in.
    Greeted { peer: Key, outcome: Result<Key, Refused> },
    /// For the session.
    Input(Input),
}

impl Router {
    /// `entropy` must come from the system's generator, and be used for nothing else.
    pub fn new(identity: Identity, code: Option<Code>, entropy: [u8; 32]) -> Self {
        let key = identity.key();
        let own = OwnEnd { identity, key, code, entrance: key, seeds: Seeds::new(entropy) };
        Self {
            direct: BTreeSet::new(),
            company: BTreeMap::new(),
            seated: Vec::new(),
            gateway: None,
            visit: None,
            passages: Passages::default(),
            strangers_envelopes: Bucket::default(),
            wrong_guesses: Bucket::default(),
            tunnels: Tunnels::new(own),
        }
    }

    /// One that claims a key which it does not hold.
    #[cfg(test)]
    pub fn impostor(claimed: Key, entropy: [u8; 32]) -> Self {
        let mut router = Self::new(Identity::from_secret(&entropy), None, entropy);
        router.tunnels.own.key = claimed;
        router
    }

    /// Calls go through this peer, whenever it is connected.
    pub fn set_gateway(&mut self, gateway: Key) {
        self.gateway = Some(gateway);
    }

    /// Says that the gateway is a relay, and which of its rooms to enter on each connection.
    pub fn set_room(&mut self, room: Key, now: Duration) {
        self.visit = Some(Visit::new(room, now));
    }

    /// The node that leads the lobby, which each caller is told.
    pub fn set_entrance(&mut self, entrance: Key) {
        self.tunnels.own.entrance = entrance;
    }

    /// The relay has let this node in, or has refused it a room or a connection.
    pub fn hear_relay(&mut self, state: RelayState, now: Duration) {
        if let Some(visit) = &mut self.visit {
            visit.hear(state, now);
        }
    }

    /// Takes a message as it came from a peer. Bytes that are no message are dropped.
    pub fn receive(&mut self, peer: Key, bytes: &[u8], now: Duration) {
        if let Ok(message) = codec::decode(bytes) {
            self.handle(Input::Message { peer, message }, now);
        }
    }

    /// Takes an input from the network. Unless it is about a tunnel or the relay, it comes out
    /// unchanged.
    pub fn handle(&mut self, input: Input, now: Duration) {
        self.tunnels.now = now;
        let peer = match input {
            Input::Message { peer, message } => return self.take_message(peer, message),
            Input::Connected { peer, .. } => {
                // If it replaces another connection, what was on its way through that is lost.
                self.lose(peer);
                self.tunnels.forget(peer);
                self.direct.insert(peer);
                peer
            }
            Input::Disconnected { peer, .. } => {
                self.lose(peer);
                peer
            }
            _ => return self.tunnels.out.push(RouterOutput::Input(input)),
        };
        match &mut self.visit {
            Some(visit) if self.gateway == Some(peer) && self.direct.contains(&peer) => {
                let message = Message::Enter(visit.room);
                self.tunnels.out.push(RouterOutput::Send { to: vec![peer], message });
            }
            Some(visit) if self.gateway == Some(peer) => visit.lose(now),
            _ => self.tunnels.out.push(RouterOutput::Input(input)),
        }
    }

    pub fn send(&mut self, to: &[Key], message: Message) {
        let (tunnelled, mut direct): (Vec<Key>, _) =
            to.iter().partition(|peer| self.tunnels.is_open(**peer));
        if !tunnelled.is_empty() {
            let bytes = codec::encode(&message);
            for peer in tunnelled {
                self.tunnels.send(peer, &bytes);
            }
        }
        direct.retain(|&peer| !self.is_relay(peer));
        if !direct.is_empty() {
            self.tunnels.out.push(RouterOutput::Send { to: direct, message });
        }
    }

    pub fn hang_up(&mut self, peer: Key) {
        if self.tunnels.is_open(peer) {
            self.tunnels.say_bye(peer);
        } else {
            self.tunnels.out.push(RouterOutput::HangUp(peer));
        }
    }

    /// Ends every tunnel on purpose, before the transport closes.
    pub fn say_goodbye(&mut self) {
        self.company.clear();
        for route in self.tunnels.routes() {
            self.hang_up(route.peer);
        }
    }

    /// Notes who is no stranger. The transport does the dialling.
    ///
    /// A node with a gateway may be one that nobody can dial. So it calls all who have a seat, and not
    /// only those whom it seeks: one of them may be coming back.
    pub fn dial(&mut self, Dialling { peers, seated, .. }: &Dialling) {
        let before = std::mem::take(&mut self.company);
        let wanted = peers.iter().map(|(peer, _)| peer).chain(seated);
        for &peer in wanted.filter(|&&peer| peer != self.tunnels.own.key) {
            self.company.insert(peer, before.get(&peer).copied().unwrap_or_default());
        }
        self.seated.clone_from(seated);
    }

    pub fn poll(&mut self, now: Duration) -> Vec<RouterOutput> {
        self.tunnels.now = now;
        self.tunnels.tick();
        for output in &self.tunnels.out {
            if let RouterOutput::Greeted { peer, outcome: Err(_) } = output {
                self.company.entry(*peer).and_modify(|due| *due = now + REFUSAL_PAUSE);
            }
        }
        let due: Vec<_> = self.calls().filter(|call| now >= call.due).collect();
        for Call { route, .. } in due {
            self.tunnels.call(route);
            self.company.insert(route.peer, now + CALL_PAUSE);
        }
        let news = self.visit.as_mut().and_then(|visit| visit.news(now));
        self.tunnels.out.extend(news.map(|state| RouterOutput::Input(Input::Relay(state))));
        std::mem::take(&mut self.tunnels.out)
    }

    /// When to poll even if nothing happens.
    pub fn deadline(&self) -> Option<Duration> {
        let now = self.tunnels.now;
        let waiting = (!self.tunnels.out.is_empty()).then_some(now);
        let visit = self.visit.as_ref().and_then(Visit::deadline);
        let calls = self.calls().map(|call| call.due);
        let earliest = calls.chain(waiting).chain(visit).chain(self.tunnels.deadline()).min();
        earliest.map(|due| due.max(now))
    }

    fn is_relay(&self, peer: Key) -> bool {
        self.visit.is_some() && self.gateway == Some(peer)
    }

    /// Those of the company whom nothing reaches, while there is a gateway to call them through.
    fn calls(&self) -> impl Iterator<Item = Call> {
        let gateway = self.gateway.filter(|gateway| self.direct.contains(gateway));
        self.company.iter().filter_map(move |(&peer, &due)| {
            let is_missing = !self.direct.contains(&peer) && !self.tunnels.is_open(peer);
            is_missing.then_some(Call { route: Route { peer, via: gateway? }, due })
        })
    }

    fn take_message(&mut self, peer: Key, message: Message) {
        match message {
            Message::Envelope(envelope) if envelope.to == self.tunnels.own.key => {
                self.accept(peer, envelope);
            }
            // Only the gateway that a tunnel goes through can say that its far end is lost.
            Message::Lost(lost) => {
                let lost = Route { peer: lost, via: peer };
                self.tunnels.lose(|route| route == lost, planted!(LostTakenForBye));
            }
            // A room is idle while all its players reach each other, and must be there if they no
            // longer do. So such a node enters it again, and has nothing to tell.
            Message::Room(RelayState::Idle) if self.direct.len() > 1 => {}
            Message::Room(state) if self.is_relay(peer) => self.hear_relay(state, self.tunnels.now),
            _ if self.is_relay(peer) => {}
            Message::Envelope(envelope) => {
                let Envelope { from, to, .. } = envelope;
                let is_of_this_table = [from, to].iter().any(|end| self.company.contains_key(end));
                let is_open = is_of_this_table && self.direct.contains(&to) && !self.is_relay(to);
                self.tunnels.out.extend(self.passages.pass_on(peer, envelope, is_open));
            }
            message if message.is_for_a_session() => {
                self.tunnels.out.push(RouterOutput::Input(Input::Message { peer, message }));
            }
            _ => {}
        }
    }

    /// Takes an envelope that is addressed to this node, unless a stranger passed it on.
    fn accept(&mut self, via: Key, Envelope { from, body, .. }: Envelope) {
        let needs_tunnel = from != self.tunnels.own.key && !self.direct.contains(&from);
        let is_by_stranger = self.gateway != Some(via) && !self.company.contains_key(&via);
        let is_stranger = !self.company.contains_key(&from);
        if !needs_tunnel || is_by_stranger || (is_stranger && !self.admits_stranger(from)) {
            return;
        }
        let now = self.tunnels.now;
        let admission = Admission {
            is_member: self.seated.contains(&from),
            may_guess: !self.wrong_guesses.is_empty(GUESSES_IN_ALL, now),
            // With no words to ask for, the relay itself could come and watch.
            has_room: !self.is_relay(via) || self.tunnels.own.code.is_some() || !is_stranger,
        };
        match self.tunnels.receive(Route { peer: from, via }, body, admission, is_stranger) {
            Receipt::Answered if is_stranger => {
                self.strangers_envelopes.take_many(ENVELOPES_PER_ANSWER, STRANGERS_ENVELOPES, now);
            }
            Receipt::WrongGuess => self.wrong_guesses.take(GUESSES_IN_ALL, now),
            Receipt::Answered | Receipt::Ordinary => {}
        }
    }

    fn admits_stranger(&mut self, stranger: Key) -> bool {
        let is_another_stranger =
            |peer: &Key| *peer != stranger && !self.company.contains_key(peer);
        self.tunnels.held().filter(is_another_stranger).count() < MAX_STRANGERS
            && self.strangers_envelopes.try_take(STRANGERS_ENVELOPES, self.tunnels.now)
    }

    /// A connection has ended, and with it every tunnel that used it.
    fn lose(&mut self, peer: Key) {
        self.direct.remove(&peer);
        self.tunnels.out.extend(self.passages.lose(peer));
        self.tunnels.lose(|route| route.via == peer, false);
    }
}

struct Call {
    route: Route,
    due: Duration,
}

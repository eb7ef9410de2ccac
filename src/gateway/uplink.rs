//! A browser's end: its one connection, and its tunnels through that.

use std::time::Duration;

use super::frames::{Frames, TooLong, frame};
use super::greeting::Expected;
use super::{Code, DiallerGreeting, Refused, Router, RouterOutput};
use crate::base::limits::{GREETING_BYTES, MESSAGE_BYTES, OPENING_TIMEOUT};
use crate::protocol::dice::Seeds;
use crate::protocol::log::{Identity, Key, codec};
use crate::session::{Dialling, Input, Message, RelayState};

/// All that a browser needs between its session and a stream of bytes to its gateway. Poll it
/// after each call, and at its deadline. It outlives its connections, which the caller dials.
///
/// Either end leaves **on purpose** by finishing its direction of the stream, and the other end then
/// closes the connection. Wait for that: a browser drops what is unsent when a page closes it.
pub struct Uplink {
    identity: Identity,
    code: Option<Code>,
    /// The only gateways to answer, once the table is known.
    known: Option<Vec<Key>>,
    /// The gateway that answered last, if it was none of those.
    stranger: Option<Key>,
    seeds: Seeds,
    state: UplinkState,
    frames: Frames,
    router: Router,
    /// Whether the gateway is a relay, which has no part in the table.
    is_relayed: bool,
    /// Whether a session has said whom it wants to reach.
    has_dialled: bool,
    events: Vec<UplinkEvent>,
    now: Duration,
}

enum UplinkState {
    Closed,
    Greeting { greeting: Box<DiallerGreeting>, certificate: [u8; 32], give_up_at: Duration },
    Admitted { gateway: Key },
}

/// To be carried out in the order given.
#[derive(Debug, Clone)]
#[allow(clippy::large_enum_variant, reason = "most are messages, and none is kept")]
pub enum UplinkEvent {
    /// Bytes for the stream.
    Write(Vec<u8>),
    /// A node of the table has let this one in, and nothing of that node has come before. `entrance`
    /// leads the lobby, and is the node to join or to watch.
    Admitted { entrance: Key },
    /// By a node of the table. If that is the gateway, `Close` follows.
    Refused(Refused),
    /// For the session.
    Input(Input),
    /// Close the connection, which the uplink has given up. Without a refusal before it, the gateway
    /// did not answer in time.
    Close,
}

impl Uplink {
    /// `code` is a private table's words, as typed. On resume, `members` are the only gateways to
    /// answer. `entropy` must come from the system's generator, and be used for nothing else.
    pub fn new(
        identity: Identity,
        code: Option<&str>,
        members: Option<Vec<Key>>,
        entropy: [u8; 32],
    ) -> Self {
        let mut seeds = Seeds::new(entropy);
        let code = code.and_then(Code::read);
        Self {
            router: Router::new(identity.clone(), code.clone(), seeds.draw()),
            identity,
            code,
            known: members,
            stranger: None,
            seeds,
            state: UplinkState::Closed,
            frames: Frames::default(),
            is_relayed: false,
            has_dialled: false,
            events: Vec::new(),
            now: Duration::ZERO,
        }
    }

    /// Says that the gateway is a relay. `first` is called in its `room` until a session dials.
    pub fn set_room(&mut self, room: Key, first: Key, now: Duration) {
        self.is_relayed = true;
        self.router.set_room(room, now);
        self.call_only(first);
    }

    /// A stream is open to the holder of the certificate with this hash. It replaces any other.
    pub fn opened(&mut self, certificate: [u8; 32], now: Duration) {
        self.now = now;
        self.closed(false);
        let (greeting, hello) = DiallerGreeting::new(self.identity.key(), &mut self.seeds);
        self.state = UplinkState::Greeting {
            greeting: Box::new(greeting),
            certificate,
            give_up_at: now + OPENING_TIMEOUT,
        };
        self.write(&hello);
    }

    /// Takes bytes of the stream, in pieces of any length.
    pub fn receive(&mut self, bytes: &[u8], now: Duration) {
        self.now = now;
        if !matches!(self.state, UplinkState::Closed) {
            self.frames.push(bytes);
        }
        let Err(why) = self.read_frames() else { return };
        self.closed(false);
        match why {
            _ if !self.is_relayed => self.events.push(UplinkEvent::Refused(why)),
            Refused::Version { .. } => self.router.hear_relay(RelayState::OtherVersion, now),
            Refused::Full => self.router.hear_relay(RelayState::Full, now),
            _ => {}
        }
        self.events.push(UplinkEvent::Close);
    }

    /// The connection has ended: on purpose, if the stream was read to its end.
    pub fn closed(&mut self, on_purpose: bool) {
        self.frames = Frames::default();
        if let UplinkState::Admitted { gateway: peer } =
            std::mem::replace(&mut self.state, UplinkState::Closed)
        {
            self.router.handle(Input::Disconnected { peer, on_purpose }, self.now);
            self.take_output();
        }
        // What was meant for this connection must not be done to the next.
        self.events.retain(|event| !matches!(event, UplinkEvent::Write(_) | UplinkEvent::Close));
    }

    pub fn send(&mut self, to: &[Key], message: Message) {
        self.router.send(to, message);
    }

    pub fn dial(&mut self, dialling: Dialling) {
        self.has_dialled = true;
        self.router.dial(&dialling);
    }

    /// The node that leads the lobby, which each caller is told.
    pub fn set_entrance(&mut self, entrance: Key) {
        self.router.set_entrance(entrance);
    }

    /// The gateway is never hung up on, since everyone else is reached through it.
    pub fn hang_up(&mut self, peer: Key) {
        self.router.hang_up(peer);
    }

    /// Tells each peer that this node leaves on purpose. Poll, write, and then finish the stream.
    pub fn say_goodbye(&mut self) {
        self.router.say_goodbye();
        self.take_output();
        if let Some(peer) = self.gateway() {
            self.router.handle(Input::Disconnected { peer, on_purpose: false }, self.now);
        }
        self.state = UplinkState::Closed;
        self.frames = Frames::default();
    }

    pub fn poll(&mut self, now: Duration) -> Vec<UplinkEvent> {
        self.now = now;
        if matches!(self.state, UplinkState::Greeting { give_up_at, .. } if now >= give_up_at) {
            self.closed(false);
            self.events.push(UplinkEvent::Close);
        }
        self.take_output();
        std::mem::take(&mut self.events)
    }

    /// When to poll even if nothing happens.
    pub fn deadline(&self) -> Option<Duration> {
        let own = match self.state {
            _ if !self.events.is_empty() => Some(self.now),
            UplinkState::Closed | UplinkState::Admitted { .. } => None,
            UplinkState::Greeting { give_up_at, .. } => Some(give_up_at),
        };
        own.into_iter().chain(self.router.deadline()).min()
    }

    /// The node at the other end, while this one is admitted.
    pub fn gateway(&self) -> Option<Key> {
        if let UplinkState::Admitted { gateway } = self.state { Some(gateway) } else { None }
    }

    /// Who answered, after [`Refused::OtherTable`]. It tells which saved game a link leads back to.
    pub fn stranger(&self) -> Option<Key> {
        self.stranger
    }

    fn read_frames(&mut self) -> Result<(), Refused> {
        loop {
            let limit = if self.gateway().is_some() { MESSAGE_BYTES } else { GREETING_BYTES };
            match self.frames.take(limit) {
                Ok(Some(bytes)) => self.read(&bytes)?,
                Ok(None) => return Ok(()),
                Err(TooLong) => return Err(Refused::Broken),
            }
        }
    }

    fn read(&mut self, bytes: &[u8]) -> Result<(), Refused> {
        match &mut self.state {
            UplinkState::Closed => {}
            UplinkState::Greeting { greeting, certificate, .. } => match greeting.challenger {
                None => {
                    // A relay is known by its certificate alone, and must get no guess at the words.
                    let code = self.code.as_ref().filter(|_| !self.is_relayed);
                    let keys = self.known.as_deref().filter(|_| !self.is_relayed);
                    let expected = Expected { keys, is_vouched_for: keys.is_some() };
                    let answer =
                        greeting.answer(bytes, *certificate, &self.identity, code, expected);
                    self.stranger = greeting.stranger;
                    self.write(&answer?);
                }
                Some(gateway) => {
                    gateway.check_verdict(bytes)?;
                    self.admit(gateway.key, gateway.entrance);
                }
            },
            &mut UplinkState::Admitted { gateway } => self.router.receive(gateway, bytes, self.now),
        }
        Ok(())
    }

    fn admit(&mut self, gateway: Key, entrance: Key) {
        // What the session sent while there was no connection is dropped, as on any other node.
        self.take_output();
        self.state = UplinkState::Admitted { gateway };
        if !self.is_relayed {
            self.known.get_or_insert_with(|| vec![gateway]);
            self.call_only(entrance);
            self.events.push(UplinkEvent::Admitted { entrance });
        }
        self.router.set_gateway(gateway);
        self.router.handle(Input::Connected { peer: gateway, address: None }, self.now);
    }

    fn call_only(&mut self, peer: Key) {
        if !self.has_dialled {
            self.router.dial(&Dialling { peers: vec![(peer, Vec::new())], ..Dialling::default() });
        }
    }

    fn take_output(&mut self) {
        for output in self.router.poll(self.now) {
            match output {
                RouterOutput::Send { to, message } => {
                    if self.gateway().is_some_and(|gateway| to.contains(&gateway)) {
                        self.write(&codec::encode(&message));
                    }
                }
                RouterOutput::Input(input) => self.events.push(UplinkEvent::Input(input)),
                RouterOutput::Greeted { outcome, .. } if self.is_relayed => {
                    let admitted = |entrance| UplinkEvent::Admitted { entrance };
                    self.events.push(outcome.map_or_else(UplinkEvent::Refused, admitted));
                }
                RouterOutput::Greeted { .. }
                | RouterOutput::PassOn { .. }
                | RouterOutput::HangUp(_) => {}
            }
        }
    }

    /// Messages in a row share one write, and so one packet.
    fn write(&mut self, message: &[u8]) {
        match self.events.last_mut() {
            Some(UplinkEvent::Write(bytes)) => bytes.extend(frame(message)),
            _ => self.events.push(UplinkEvent::Write(frame(message))),
        }
    }
}

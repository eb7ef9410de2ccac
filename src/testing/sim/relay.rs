//! Evenings in several homes, which reach each other only through a relay. Its rooms are real, and
//! more often than not it is modified. Where the weather cuts two homes apart, it splits the room.

use std::collections::BTreeMap;
use std::time::Duration;

use super::meddling::{Meddler, Passed};
use super::verdict::{Verdict, require};
use super::world::{SimEvent, Simulation};
use crate::base::limits::RELAY;
use crate::gateway::{Rooms, RouterOutput};
use crate::protocol::log::{Key, codec};
use crate::session::{Envelope, EnvelopeBody, Input, Message};

/// Seeds with this bit have a relay.
pub const FIRST_SEED: u64 = 1 << 30;
pub const RELAY_KEY: Key = Key([7; 32]);
pub const ROOM: Key = Key([8; 32]);
pub const WORDS: &str = "otter-lamp";

pub struct SimRelay {
    rooms: Rooms,
    meddler: Option<Meddler>,
    /// By computer.
    homes: Vec<usize>,
    connections: BTreeMap<usize, RelayConnection>,
    opened: u64,
}

struct RelayConnection {
    number: u64,
    run: u64,
    key: Key,
    opened_at: Duration,
    /// When the last message arrives, at the relay and at the computer.
    up_until: Duration,
    down_until: Duration,
}

pub struct RelayPacket {
    at: usize,
    connection: u64,
    is_for_relay: bool,
    message: Message,
}

impl Simulation<'_> {
    pub fn open_relay(&mut self) {
        self.relay = Some(SimRelay {
            rooms: Rooms::new(RELAY),
            meddler: self.random.percent(70).then(Meddler::default),
            homes: (0..self.computers.len()).map(|_| self.random.below(4)).collect(),
            connections: BTreeMap::new(),
            opened: 0,
        });
    }

    pub fn share_a_home(&self, one: usize, other: usize) -> bool {
        self.relay.as_ref().is_none_or(|relay| relay.homes[one] == relay.homes[other])
    }

    /// For how long a computer has been connected with the relay.
    pub fn relayed_for(&self, at: usize) -> Option<Duration> {
        let connection = self.relay.as_ref()?.connections.get(&at)?;
        self.computers[at].is_run(connection.run).then(|| self.now - connection.opened_at)
    }

    /// Connections open and end, and now and then the relay restarts.
    pub fn tend_relay(&mut self) -> Verdict {
        let Some(relay) = &mut self.relay else { return Ok(()) };
        let restarts = self.weather.healed_at.is_none() && self.random.percent(2);
        if restarts {
            relay.rooms = Rooms::new(RELAY);
            self.weather.has_struck = true;
            self.count("relays restarted");
        }
        for at in 0..self.computers.len() {
            let is_awake = self.can_reach(at, at);
            let computer = &self.computers[at];
            match self.relay.as_ref().and_then(|relay| relay.connections.get(&at)) {
                Some(_) if restarts => self.leave_relay(at)?,
                Some(open) if is_awake && computer.is_run(open.run) => {}
                Some(open) if open.up_until < self.now => self.leave_relay(at)?,
                None if is_awake => self.reach_relay(at)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn reach_relay(&mut self, at: usize) -> Verdict {
        let now = self.now;
        let computer = &self.computers[at];
        let (Some(relay), Some(process)) = (&mut self.relay, &computer.process) else {
            return Ok(());
        };
        relay.opened += 1;
        relay.rooms.connected(process.key, computer.address.ip(), now);
        let connection = RelayConnection {
            number: relay.opened,
            run: process.run,
            key: process.key,
            opened_at: now,
            up_until: now,
            down_until: now,
        };
        relay.connections.insert(at, connection);
        self.arrive(at, Input::Connected { peer: RELAY_KEY, address: None })
    }

    fn leave_relay(&mut self, at: usize) -> Verdict {
        let relay = self.relay.as_mut().unwrap();
        let RelayConnection { key, run, .. } = relay.connections.remove(&at).unwrap();
        relay.rooms.disconnected(key);
        self.carry_out_relay();
        if !self.computers[at].is_run(run) {
            return Ok(());
        }
        self.arrive(at, Input::Disconnected { peer: RELAY_KEY, on_purpose: false })
    }

    pub fn post_relayed(&mut self, at: usize, is_for_relay: bool, message: Message) {
        let arrival = self.now + self.weather.delay(&mut self.random) / 2;
        let Some(connection) = self.relay.as_mut().unwrap().connections.get_mut(&at) else {
            return;
        };
        let until =
            if is_for_relay { &mut connection.up_until } else { &mut connection.down_until };
        *until = arrival.max(*until);
        let delay = *until - self.now;
        let packet = RelayPacket { at, connection: connection.number, is_for_relay, message };
        self.after(delay, SimEvent::Relayed(packet));
    }

    pub fn deliver_relayed(&mut self, packet: RelayPacket) -> Verdict {
        let RelayPacket { at, connection, is_for_relay, message } = packet;
        let relay = self.relay.as_mut().unwrap();
        let Some(open) = relay.connections.get(&at).filter(|open| open.number == connection) else {
            return Ok(());
        };
        if is_for_relay {
            let is_blind = matches!(message, Message::Enter(_) | Message::Envelope(_));
            require!(Authentic, is_blind, "{at} tells the relay {message:?}");
            relay.rooms.receive(open.key, &codec::encode(&message), self.now);
            self.carry_out_relay();
        } else if self.computers[at].is_run(open.run) {
            if !self.can_reach(at, at) {
                return self.leave_relay(at);
            }
            self.arrive(at, Input::Message { peer: RELAY_KEY, message })?;
        }
        Ok(())
    }

    fn carry_out_relay(&mut self) {
        let relay = self.relay.as_mut().unwrap();
        let mut meddler = relay.meddler.take();
        let mut all = Vec::new();
        for output in relay.rooms.take_output() {
            match output {
                RouterOutput::Send { to, message } => {
                    all.extend(to.into_iter().map(|to| Passed { to, message: message.clone() }));
                }
                RouterOutput::PassOn { to, message } => {
                    all.extend(self.meddle(meddler.as_mut(), to, message));
                }
                other => panic!("no evening is past a relay's limits, and it says {other:?}"),
            }
        }
        self.relay.as_mut().unwrap().meddler = meddler;
        for Passed { to, message } in all {
            let Some(at) = self.runner_of(to) else { continue };
            if !self.is_split_off(at, &message) {
                self.post_relayed(at, false, message);
            }
        }
    }

    fn is_split_off(&mut self, at: usize, message: &Message) -> bool {
        let Message::Envelope(Envelope { from, body, .. }) = message else { return false };
        let is_split = self.runner_of(*from).is_some_and(|from| self.weather.is_blocked(from, at));
        if is_split && matches!(body, EnvelopeBody::Sealed { .. }) {
            self.count("envelopes lost to a split room");
        }
        is_split
    }
}

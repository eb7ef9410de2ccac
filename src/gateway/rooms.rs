//! A relay: a gateway with no seat, and a room for each table.
//!
//! It passes envelopes between the members of a room, and says nothing else but whether there is
//! space. An *address* here is whatever the transport counts as one sender.

use std::collections::HashMap;
use std::{net::IpAddr, time::Duration};

use super::RouterOutput;
use super::passing::Passages;
use crate::base::limits::{OPENING_TIMEOUT, RelayLimits};
use crate::base::rate::Bucket;
use crate::protocol::log::{Key, codec};
use crate::session::{Envelope, Message, RelayState};

/// Bytes are counted in these units, and the least that any message costs is one.
const UNIT_BYTES: usize = 512;

/// Give it what happens on the connections, and carry out what [`Self::take_output`] returns.
pub struct Rooms {
    limits: RelayLimits,
    visitors: HashMap<Key, Visitor>,
    rooms: HashMap<Key, OpenRoom>,
    addresses: HashMap<IpAddr, AddressUse>,
    traffic: Bucket<Duration>,
    counts: RelayCounts,
    out: Vec<RouterOutput>,
}

struct Visitor {
    address: IpAddr,
    room: Option<Key>,
    /// When it is sent away, unless an envelope passes to or from it first.
    idle_at: Duration,
}

struct OpenRoom {
    /// The address of its first member, against which it counts.
    opened_by: IpAddr,
    /// The address of each.
    members: Vec<IpAddr>,
    passages: Passages,
}

#[derive(Default)]
struct AddressUse {
    connections: usize,
    rooms: usize,
    traffic: Bucket<Duration>,
    /// The smaller allowance that it keeps while the relay as a whole is past its own.
    assured_traffic: Bucket<Duration>,
}

/// All that a relay reports. The last three count from its start.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RelayCounts {
    pub rooms: usize,
    pub connections: usize,
    pub envelopes: u64,
    pub bytes: u64,
    pub refusals: u64,
}

impl Rooms {
    pub fn new(limits: RelayLimits) -> Self {
        Self {
            limits,
            visitors: HashMap::new(),
            rooms: HashMap::new(),
            addresses: HashMap::new(),
            traffic: Bucket::default(),
            counts: RelayCounts::default(),
            out: Vec::new(),
        }
    }

    /// It replaces any other connection with this key.
    pub fn connected(&mut self, peer: Key, address: IpAddr, now: Duration) {
        self.disconnected(peer);
        let usage = self.addresses.entry(address).or_default();
        if usage.connections >= self.limits.connections_each {
            return self.refuse(peer, RelayState::TooMuch);
        }
        if self.visitors.len() >= self.limits.connections {
            return self.refuse(peer, RelayState::Full);
        }
        usage.connections += 1;
        self.visitors.insert(peer, Visitor { address, room: None, idle_at: now + OPENING_TIMEOUT });
    }

    pub fn disconnected(&mut self, peer: Key) {
        let Some(Visitor { address, room: name, .. }) = self.visitors.remove(&peer) else { return };
        self.addresses.entry(address).and_modify(|usage| usage.connections -= 1);
        let Some(name) = name else { return };
        let Some(room) = self.rooms.get_mut(&name) else { return };
        self.out.extend(room.passages.lose(peer));
        if let Some(at) = room.members.iter().position(|&member| member == address) {
            room.members.swap_remove(at);
        }
        if room.members.is_empty() {
            self.addresses.entry(room.opened_by).and_modify(|usage| usage.rooms -= 1);
            self.rooms.remove(&name);
        }
    }

    pub fn receive(&mut self, peer: Key, bytes: &[u8], now: Duration) {
        let Some(&Visitor { address, room, .. }) = self.visitors.get(&peer) else { return };
        if let Err(why) = self.charge(address, bytes.len(), now) {
            return self.refuse(peer, why);
        }
        match (codec::decode(bytes), room) {
            (Ok(Message::Enter(room)), None) => match self.enter(peer, address, room, now) {
                Ok(()) => self.tell(peer, RelayState::Fine),
                Err(why) => self.refuse(peer, why),
            },
            (Ok(Message::Envelope(envelope)), Some(room)) => {
                self.pass_on(peer, envelope, room, bytes.len(), now);
            }
            _ => self.hang_up(peer),
        }
    }

    /// Call it about once a second.
    pub fn tick(&mut self, now: Duration) {
        let idle = self.visitors.iter().filter(|(_, visitor)| now >= visitor.idle_at);
        let idle: Vec<_> = idle.map(|(&peer, visitor)| (peer, visitor.room)).collect();
        for (peer, room) in idle {
            match room {
                Some(_) => self.refuse(peer, RelayState::Idle),
                None => self.hang_up(peer),
            }
        }
        // An address that has spent its allowance can't get a new one by hanging up.
        self.addresses.retain(|_, usage| {
            let is_rested = usage.traffic.is_full(now) && usage.assured_traffic.is_full(now);
            usage.connections > 0 || usage.rooms > 0 || !is_rested
        });
    }

    pub fn take_output(&mut self) -> Vec<RouterOutput> {
        std::mem::take(&mut self.out)
    }

    pub fn counts(&self) -> RelayCounts {
        RelayCounts { rooms: self.rooms.len(), connections: self.visitors.len(), ..self.counts }
    }

    fn charge(&mut self, address: IpAddr, bytes: usize, now: Duration) -> Result<(), RelayState> {
        let RelayLimits { traffic, traffic_each, assured_traffic, .. } = self.limits;
        let units = bytes.div_ceil(UNIT_BYTES).max(1) as u32;
        let usage = self.addresses.entry(address).or_default();
        if usage.traffic.is_empty(traffic_each, now) {
            return Err(RelayState::TooMuch);
        }
        if !self.traffic.is_empty(traffic, now) {
            self.traffic.take_many(units, traffic, now);
        } else if !usage.assured_traffic.is_empty(assured_traffic, now) {
            usage.assured_traffic.take_many(units, assured_traffic, now);
        } else {
            return Err(RelayState::Full);
        }
        usage.traffic.take_many(units, traffic_each, now);
        Ok(())
    }

    fn enter(
        &mut self,
        peer: Key,
        address: IpAddr,
        name: Key,
        now: Duration,
    ) -> Result<(), RelayState> {
        if !self.rooms.contains_key(&name) {
            let usage = self.addresses.entry(address).or_default();
            if usage.rooms >= self.limits.rooms_each {
                return Err(RelayState::TooMuch);
            }
            if self.rooms.len() >= self.limits.rooms {
                return Err(RelayState::Full);
            }
            usage.rooms += 1;
        }
        let new =
            || OpenRoom { opened_by: address, members: Vec::new(), passages: Passages::default() };
        let room = self.rooms.entry(name).or_insert_with(new);
        if room.members.len() >= self.limits.room_members {
            return Err(RelayState::Full);
        }
        let neighbours = room.members.iter().filter(|&&member| member == address);
        if neighbours.count() >= self.limits.room_members_each {
            return Err(RelayState::TooMuch);
        }
        room.members.push(address);
        let idle_at = now + self.limits.idle;
        self.visitors.insert(peer, Visitor { address, room: Some(name), idle_at });
        Ok(())
    }

    fn pass_on(&mut self, peer: Key, envelope: Envelope, name: Key, bytes: usize, now: Duration) {
        let Some(room) = self.rooms.get_mut(&name) else { return };
        let to = envelope.to;
        let is_in_room = self.visitors.get(&to).is_some_and(|other| other.room == Some(name));
        let output = room.passages.pass_on(peer, envelope, is_in_room);
        if let Some(RouterOutput::PassOn { .. }) = output {
            self.counts.envelopes += 1;
            self.counts.bytes += bytes as u64;
            for end in [peer, to] {
                self.visitors.entry(end).and_modify(|end| end.idle_at = now + self.limits.idle);
            }
        }
        self.out.extend(output);
    }

    fn refuse(&mut self, peer: Key, why: RelayState) {
        self.counts.refusals += 1;
        self.tell(peer, why);
        self.hang_up(peer);
    }

    fn tell(&mut self, peer: Key, state: RelayState) {
        self.out.push(RouterOutput::Send { to: vec![peer], message: Message::Room(state) });
    }

    fn hang_up(&mut self, peer: Key) {
        self.disconnected(peer);
        self.out.push(RouterOutput::HangUp(peer));
    }
}

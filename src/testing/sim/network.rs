//! Connections as QUIC gives them: in order, and noticed to be dead only after a while. Gossip is
//! also lost, repeated and reordered, which the protocol must bear.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::verdict::Verdict;
use super::world::{SimEvent, Simulation};
use crate::base::limits::IDLE_TIMEOUT;
use crate::protocol::log::Key;
use crate::session::{Input, Message};

#[derive(Default)]
pub struct SimNetwork {
    /// By the two computers, the lower first.
    connections: BTreeMap<(usize, usize), SimConnection>,
    opened: u64,
}

struct SimConnection {
    number: u64,
    /// The lower computer first.
    ends: [ConnectionEnd; 2],
    opened_at: Duration,
    /// When packets last passed.
    alive_at: Duration,
    /// When the last message in each direction arrives.
    busy_until: Duration,
    /// What has been held up, in order.
    backlog: VecDeque<Packet>,
}

#[derive(Clone, Copy)]
struct ConnectionEnd {
    run: u64,
    key: Key,
}

pub struct Packet {
    connection: u64,
    from: usize,
    to: usize,
    /// The end of the stream, if none.
    message: Option<Message>,
}

fn pair(one: usize, other: usize) -> (usize, usize) {
    (one.min(other), one.max(other))
}

impl Simulation<'_> {
    /// Whether packets pass between two computers that are awake.
    pub fn can_reach(&self, one: usize, other: usize) -> bool {
        let is_awake = |at: usize| {
            self.computers[at].process.as_ref().is_some_and(|process| !process.is_asleep)
        };
        is_awake(one) && is_awake(other) && !self.weather.is_cut(one, other)
    }

    /// Whether the connection still joins the two programs that opened it.
    fn is_current(&self, (low, high): (usize, usize)) -> bool {
        let run = |at: usize| self.computers[at].process.as_ref().map(|process| process.run);
        let connection = self.network.connections.get(&(low, high));
        connection.is_some_and(|connection| {
            connection.ends.map(|end| Some(end.run)) == [run(low), run(high)]
        })
    }

    /// For how long two running programs have been connected, as their sessions see it.
    pub fn connected_for(&self, one: usize, other: usize) -> Option<Duration> {
        self.linked_for(one, other).or_else(|| self.tunnelled_for(one, other))
    }

    /// The same, with no node between them.
    pub fn linked_for(&self, one: usize, other: usize) -> Option<Duration> {
        let connection = self.network.connections.get(&pair(one, other))?;
        let works = self.is_current(pair(one, other)) && self.can_reach(one, other);
        works.then(|| self.now - connection.opened_at)
    }

    pub fn connect(&mut self, one: usize, other: usize) -> Verdict {
        let (low, high) = pair(one, other);
        let ends = [low, high].map(|at| {
            let process = self.computers[at].process.as_ref().unwrap();
            ConnectionEnd { run: process.run, key: process.key }
        });
        // The same key on a new connection replaces the old one, and no disconnection is reported.
        let old = self.network.connections.get(&(low, high));
        if old.is_some_and(|old| old.ends.map(|end| end.key) != ends.map(|end| end.key)) {
            self.close((low, high), None)?;
        }
        self.network.opened += 1;
        let number = self.network.opened;
        let now = self.now;
        let backlog = VecDeque::new();
        let connection =
            SimConnection { number, ends, opened_at: now, alive_at: now, busy_until: now, backlog };
        self.network.connections.insert((low, high), connection);
        self.log(|_| format!("{low} and {high} connect"));
        for (at, peer, key) in [(low, high, ends[1].key), (high, low, ends[0].key)] {
            let peer = &self.computers[peer];
            let address = peer.gateway.is_none().then_some(peer.address.into());
            self.arrive(at, Input::Connected { peer: key, address })?;
        }
        Ok(())
    }

    /// `closer` is the end that finished its stream, if one did.
    fn close(&mut self, (low, high): (usize, usize), closer: Option<usize>) -> Verdict {
        let Some(SimConnection { ends, .. }) = self.network.connections.remove(&(low, high)) else {
            return Ok(());
        };
        self.log(|_| format!("{low} and {high} are disconnected"));
        for (at, run, peer) in [(low, ends[0].run, ends[1].key), (high, ends[1].run, ends[0].key)] {
            if self.computers[at].is_run(run) {
                self.arrive(
                    at,
                    Input::Disconnected {
                        peer,
                        on_purpose: closer.is_some_and(|closer| closer != at),
                    },
                )?;
            }
        }
        Ok(())
    }

    /// The computer at the other end of `from`'s connection with this key.
    pub fn peer_of(&self, from: usize, key: Key) -> Option<usize> {
        (0..self.computers.len()).find(|&other| {
            let connection = self.network.connections.get(&pair(from, other));
            let own = usize::from(from > other);
            let theirs = usize::from(from < other);
            connection.is_some_and(|connection| {
                connection.ends[theirs].key == key
                    && self.computers[from].is_run(connection.ends[own].run)
            })
        })
    }

    /// With no message, it finishes the stream.
    pub fn transmit(&mut self, from: usize, to: usize, message: Option<Message>) {
        let Some(connection) = self.network.connections.get_mut(&pair(from, to)) else { return };
        let number = connection.number;
        let is_gossip = matches!(message, Some(Message::Gossip(..)));
        let delays = if is_gossip && self.weather.healed_at.is_none() {
            self.weather.gossip_delays(from, to, &mut self.random)
        } else {
            let arrival = self.now + self.weather.delay(&mut self.random);
            connection.busy_until = connection.busy_until.max(arrival);
            vec![connection.busy_until - self.now]
        };
        for delay in delays {
            let message = message.clone();
            self.after(delay, SimEvent::Deliver(Packet { connection: number, from, to, message }));
        }
    }

    pub fn transmit_to(&mut self, from: usize, peer: Key, message: Option<Message>) {
        if let Some(to) = self.peer_of(from, peer) {
            self.transmit(from, to, message);
        }
    }

    /// A program that closes finishes each of its streams.
    pub fn hang_up_on_all(&mut self, from: usize) {
        for to in 0..self.computers.len() {
            if self.is_current(pair(from, to)) {
                self.transmit(from, to, None);
            }
        }
    }

    pub fn deliver(&mut self, packet: Packet) -> Verdict {
        let Packet { from, to, .. } = packet;
        let is_asleep =
            self.computers[to].process.as_ref().is_some_and(|process| process.is_asleep);
        let is_held_up = is_asleep || self.weather.is_cut(from, to);
        let Some(connection) = self.network.connections.get_mut(&pair(from, to)) else {
            return Ok(());
        };
        if connection.number != packet.connection {
            return Ok(());
        }
        if is_held_up || !connection.backlog.is_empty() {
            connection.backlog.push_back(packet);
            return Ok(());
        }
        let peer = connection.ends[usize::from(from > to)].key;
        let run = connection.ends[usize::from(to > from)].run;
        match packet.message {
            None => self.close(pair(from, to), Some(from)),
            Some(message) if self.computers[to].is_run(run) => {
                self.arrive(to, Input::Message { peer, message })
            }
            Some(_) => Ok(()),
        }
    }

    /// A computer's address has changed, so the packets of its connections go astray.
    pub fn strand(&mut self, at: usize) {
        self.weather.stranded.extend(
            self.network.connections.keys().filter(|&&(low, high)| low == at || high == at),
        );
    }

    pub fn pulse(&mut self) -> Verdict {
        for high in 0..self.computers.len() {
            for low in 0..high {
                self.tend(low, high)?;
                if self.can_reach(low, high)
                    && self.share_a_home(low, high)
                    && !self.is_current((low, high))
                {
                    self.dial(low, high)?;
                }
            }
        }
        Ok(())
    }

    fn tend(&mut self, low: usize, high: usize) -> Verdict {
        let works = self.can_reach(low, high) && self.is_current((low, high));
        let Some(connection) = self.network.connections.get_mut(&(low, high)) else {
            return Ok(());
        };
        if works {
            connection.alive_at = self.now;
            for packet in std::mem::take(&mut connection.backlog) {
                self.deliver(packet)?;
            }
        } else if self.now >= connection.alive_at + IDLE_TIMEOUT {
            self.weather.stranded.remove(&(low, high));
            self.close((low, high), None)?;
        }
        Ok(())
    }

    fn dial(&mut self, low: usize, high: usize) -> Verdict {
        if self.computers[low].gateway.is_some() || self.computers[high].gateway.is_some() {
            self.dial_gateway(low, high)?;
            return self.dial_gateway(high, low);
        }
        for (from, to) in [(low, high), (high, low)] {
            let (Some(dialler), Some(listener)) =
                (&self.computers[from].process, &self.computers[to].process)
            else {
                break;
            };
            let key = listener.key;
            let address = self.computers[to].address.into();
            if dialler
                .dialling
                .peers
                .iter()
                .any(|(peer, hints)| *peer == key && hints.contains(&address))
            {
                return self.connect(from, to);
            }
            if dialler.dialling.search && listener.listing.is_some() {
                self.tell(from, Input::Located { node: key, addresses: vec![address] })?;
            }
        }
        Ok(())
    }
}

//! What the hub shares with its tasks.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use quinn::Endpoint;
use tokio::sync::{Notify, watch};
use tokio::task::AbortHandle;

use super::HubEvent;
use super::carrier::Carrier;
use super::channel::{Channel, DialRank};
use super::inbox::Inbox;
use super::redial::Redialler;
use crate::base::limits::{
    Allowance, MAX_STRANGERS, MEMBER_ALLOWANCE, RELAY_ALLOWANCE, STRANGER_ALLOWANCE,
};
use crate::net::opening::{Farewell, OpenStream, OwnEnd};
use crate::net::rate::{self, Guesses};
use crate::net::{Code, random};
use crate::protocol::log::Key;

pub struct HubShared {
    pub key: Key,
    pub endpoint: Endpoint,
    pub interface: Option<String>,
    /// Notified after each push to the inbox.
    pub arrived: Notify,
    /// The first [`OwnEnd::run`] that each peer is told.
    pub run: u64,
    /// Each channel's task holds a receiver until it ends.
    running: watch::Sender<()>,
    state: Mutex<HubState>,
}

#[derive(Default)]
pub struct HubState {
    pub code: Option<Code>,
    /// Whether this hub is a relay's.
    pub is_relay: bool,
    /// The relay that this node uses.
    pub relay: Option<Key>,
    /// The node that leads the lobby, if that is another. Browsers are sent on to it.
    pub entrance: Option<Key>,
    pub channels: HashMap<Key, Channel>,
    pub kept: HashMap<Key, Redialler>,
    pub inbox: Inbox,
    pub guesses: Guesses,
    pub dials: u64,
    /// The task that answers knocks.
    pub knock_task: Option<AbortHandle>,
    members: Vec<Key>,
    shut: bool,
}

impl HubShared {
    pub fn new(key: Key, endpoint: Endpoint, interface: Option<&str>) -> Self {
        Self {
            key,
            endpoint,
            interface: interface.map(str::to_owned),
            arrived: Notify::new(),
            run: u64::from_be_bytes(random()),
            running: watch::Sender::new(()),
            state: Mutex::default(),
        }
    }

    /// Never held across an await.
    pub fn state(&self) -> MutexGuard<'_, HubState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn side(&self, peer: Key) -> OwnEnd {
        let state = self.state();
        let code = state.code.clone().filter(|_| state.relay != Some(peer));
        let peer_is_member = state.is_member(peer);
        let run = state.kept.get(&peer).map_or(self.run, Redialler::run);
        OwnEnd { own: self.key, peer, run, code, peer_is_member }
    }

    /// Makes an opened connection the channel to `peer`, unless the present one outranks it.
    pub fn adopt(self: &Arc<Self>, peer: Key, from: IpAddr, carrier: Carrier, opened: OpenStream) {
        let dialled = carrier.is_dialled();
        let rank = DialRank {
            own_run: opened.own_run,
            peer_run: opened.peer_run,
            by_lower_key: dialled == (self.key < peer),
            serial: opened.serial,
        };
        let mut state = self.state();
        if state.shut {
            return carrier.close(Farewell::Goodbye);
        }
        match state.channels.get(&peer) {
            Some(old) if !rank.replaces(old.rank) => {
                return carrier.close(Farewell::Replaced);
            }
            Some(old) => old.carrier.close(Farewell::Replaced),
            None => {}
        }
        let running = self.running.subscribe();
        let channel =
            Channel::start(self.clone(), peer, rate::source(from), carrier, opened, rank, running);
        let address = channel.carrier.address();
        state.channels.insert(peer, channel);
        if let Some(kept) = state.kept.get_mut(&peer) {
            kept.reached_at(address);
        }
        let stranger = state.is_stranger(peer);
        if !stranger {
            state.inbox.promote(peer);
        }
        state.inbox.push(HubEvent::Connected { peer, address }, stranger, None);
        self.arrived.notify_one();
    }

    pub async fn channels_ended(&self) {
        self.running.closed().await;
    }
}

impl HubState {
    pub fn is_member(&self, peer: Key) -> bool {
        self.members.contains(&peer)
    }

    pub fn is_stranger(&self, peer: Key) -> bool {
        !self.is_member(peer)
            && !self.channels.get(&peer).is_some_and(|channel| channel.carrier.is_dialled())
    }

    pub fn allowance(&self, peer: Key) -> &'static Allowance {
        if self.is_relay {
            &RELAY_ALLOWANCE
        } else if self.is_stranger(peer) {
            &STRANGER_ALLOWANCE
        } else {
            &MEMBER_ALLOWANCE
        }
    }

    /// A relay's rooms keep its count, and say why they refuse.
    pub fn has_room_for(&self, peer: Key) -> bool {
        let others =
            self.channels.keys().filter(|&&other| other != peer && self.is_stranger(other));
        self.is_relay || self.is_member(peer) || others.count() < MAX_STRANGERS
    }

    pub fn set_members(&mut self, members: &[Key]) {
        if self.members != members {
            self.members = members.to_vec();
            for &member in members {
                self.inbox.promote(member);
            }
        }
    }

    /// Whether `carrier` is still the one that stands for `peer`.
    pub fn is_current(&self, peer: Key, carrier: &Carrier) -> bool {
        self.channels.get(&peer).is_some_and(|channel| channel.carrier.is_same(carrier))
    }

    /// The channel to a kept peer stays, but any new connection will replace it.
    pub fn doubt(&mut self, peer: Key) {
        if let (Some(kept), Some(channel)) = (self.kept.get_mut(&peer), self.channels.get(&peer)) {
            kept.give_up_on(channel);
        }
    }

    /// The channel's task goes on until it has delivered its queue.
    pub fn remove(&mut self, peer: Key, on_purpose: bool) {
        let stranger = self.is_stranger(peer);
        let Some(channel) = self.channels.remove(&peer) else { return };
        self.inbox.push(HubEvent::Disconnected { peer, on_purpose }, stranger, None);
        if let Some(kept) = self.kept.get_mut(&peer) {
            kept.give_up_on(&channel);
        }
    }

    /// Lets go of every peer, for good.
    pub fn shut(&mut self) {
        self.shut = true;
        if let Some(task) = &self.knock_task {
            task.abort();
        }
        self.kept.clear();
        self.channels.clear();
        self.inbox = Inbox::default();
    }
}

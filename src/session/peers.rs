//! Who is connected, where each node has been seen, and who is out of reach.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::Dialling;
use crate::base::address::Address;
use crate::base::limits::{IDLE_TIMEOUT, MAX_SPECTATORS, MEMBER_ADDRESSES, QUIET, TICK};
use crate::protocol::log::Key;

#[derive(Default)]
pub struct Peers {
    /// Each with the time at which it connected.
    connected: BTreeMap<Key, Duration>,
    /// The connected peers that have asked to watch.
    spectators: BTreeSet<Key>,
    /// Seated peers whose connection has ended.
    departures: BTreeMap<Key, Disconnection>,
    /// Where each node has been seen, the latest first.
    addresses: BTreeMap<Key, Vec<Address>>,
    /// Counts the changes to `addresses`.
    moves: u64,
    /// The peers that this node keeps dialling, and since when each has been out of reach.
    sought: BTreeMap<Key, Option<Duration>>,
    seated: Vec<Key>,
    searching: bool,
    /// Whether this node has been told its own addresses.
    is_located: bool,
    /// After a move it searches until then, even if nobody is missing.
    searches_until: Duration,
}

#[derive(Debug, Clone, Copy)]
pub struct Disconnection {
    pub at: Duration,
    pub on_purpose: bool,
}

/// Whom a phase wants to reach.
#[derive(Default)]
pub struct Wanted {
    pub peers: Vec<Key>,
    pub search: Search,
}

/// When to look for missing peers on the local network, as well as dialling them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Search {
    #[default]
    Never,
    IfAnyIsMissing,
    IfAllAreMissing,
}

impl Peers {
    pub fn connect(&mut self, peer: Key, now: Duration) {
        self.connected.insert(peer, now);
        self.spectators.remove(&peer);
        self.departures.remove(&peer);
    }

    pub fn disconnect(&mut self, peer: Key, on_purpose: bool, now: Duration) {
        self.connected.remove(&peer);
        self.spectators.remove(&peer);
        if self.is_of_interest(peer) {
            self.departures.insert(peer, Disconnection { at: now, on_purpose });
        } else {
            self.addresses.remove(&peer);
        }
    }

    pub fn is_connected(&self, peer: Key) -> bool {
        self.connected.contains_key(&peer)
    }

    pub fn connected(&self) -> Vec<Key> {
        self.connected.keys().copied().collect()
    }

    pub fn departure(&self, peer: Key) -> Option<Disconnection> {
        self.departures.get(&peer).copied()
    }

    pub fn has_gone_on_purpose(&self, peer: Key) -> bool {
        self.departure(peer).is_some_and(|departure| departure.on_purpose)
    }

    /// Those whose connection was lost after `since`.
    pub fn lost_since(&self, since: Duration) -> Vec<Key> {
        let is_lost = |departure: &Disconnection| !departure.on_purpose && departure.at > since;
        let lost = self.departures.iter().filter(|(_, departure)| is_lost(departure));
        lost.map(|(&peer, _)| peer).collect()
    }

    pub fn spectators(&self) -> Vec<Key> {
        self.spectators.iter().copied().collect()
    }

    pub fn is_spectator(&self, peer: Key) -> bool {
        self.spectators.contains(&peer)
    }

    /// Returns whether there is room.
    pub fn admit_spectator(&mut self, peer: Key) -> bool {
        let has_room = self.spectators.len() < MAX_SPECTATORS || self.seated.contains(&peer);
        has_room && self.spectators.insert(peer)
    }

    /// Those who connected before `time`, and have neither taken a seat nor asked to watch.
    pub fn idle_since(&self, time: Duration) -> Vec<Key> {
        let early = self.connected.iter().filter(|&(_, &connected_at)| connected_at < time);
        let is_idle = |&peer: &Key| !self.is_of_interest(peer) && !self.is_spectator(peer);
        early.map(|(&peer, _)| peer).filter(is_idle).collect()
    }

    /// Whether this node dials the peer, or it has a seat.
    pub fn is_of_interest(&self, peer: Key) -> bool {
        self.sought.contains_key(&peer) || self.seated.contains(&peer)
    }

    /// Notes where a node may be. Returns whether any of it is new.
    pub fn learn(&mut self, node: Key, seen: &[Address]) -> bool {
        let seen = &seen[..seen.len().min(MEMBER_ADDRESSES)];
        let known = self.addresses.entry(node).or_default();
        let is_news = seen.iter().any(|address| !known.contains(address));
        known.retain(|address| !seen.contains(address));
        known.splice(..0, seen.iter().copied());
        known.truncate(MEMBER_ADDRESSES);
        self.moves += u64::from(is_news);
        is_news
    }

    /// Forgets where this node was, before it learns the whole new list. Any list but the first is a
    /// move. Its peers may have moved with it, and would seem connected until they time out.
    pub fn relocate(&mut self, own: Key, now: Duration) {
        self.addresses.remove(&own);
        if std::mem::replace(&mut self.is_located, true) {
            self.searches_until = now + IDLE_TIMEOUT + TICK;
        }
    }

    pub fn addresses_of(&self, node: Key) -> Vec<Address> {
        self.addresses.get(&node).cloned().unwrap_or_default()
    }

    /// Changes whenever a node is seen at a new address.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// For how long a peer that this node dials has been out of reach.
    pub fn missing_for(&self, peer: Key, now: Duration) -> Duration {
        if self.is_connected(peer) {
            return Duration::ZERO;
        }
        let since = self.sought.get(&peer).copied().flatten();
        since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    /// For how long every peer that this node dials has been out of reach.
    pub fn alone_for(&self, now: Duration) -> Duration {
        self.sought.keys().map(|&peer| self.missing_for(peer, now)).min().unwrap_or_default()
    }

    pub fn is_any_missing(&self) -> bool {
        self.sought.keys().any(|&peer| !self.is_connected(peer))
    }

    /// Call it when this node has been asleep. That time must not count as a peer's absence, so the
    /// count starts again.
    pub fn wake(&mut self) {
        for since in self.sought.values_mut() {
            *since = None;
        }
    }

    pub fn is_searching(&self) -> bool {
        self.searching
    }

    /// Takes up what the phase wants. Returns whether that changes the [`Self::dialling`].
    pub fn seek(&mut self, wanted: Wanted, seated: Vec<Key>, now: Duration) -> bool {
        let mut changed = self.seated != seated || self.sought.len() != wanted.peers.len();
        self.sought.retain(|peer, _| wanted.peers.contains(peer));
        for &peer in &wanted.peers {
            changed |= !self.sought.contains_key(&peer);
            let since = self.sought.entry(peer).or_default();
            *since = if self.connected.contains_key(&peer) { None } else { since.or(Some(now)) };
        }
        self.seated = seated;

        // Every table nearby answers an mDNS query, so a search is not cheap. It starts only after
        // dialling, and the addresses that other members pass on, have had time to work.
        let longest = self.sought.keys().map(|&peer| self.missing_for(peer, now)).max();
        let searching = match wanted.search {
            Search::Never => false,
            _ if now < self.searches_until => true,
            Search::IfAllAreMissing => self.alone_for(now) >= TICK / 2,
            Search::IfAnyIsMissing => self.alone_for(now) >= TICK / 2 || longest >= Some(QUIET),
        };
        changed |= std::mem::replace(&mut self.searching, searching) != searching;
        if changed {
            self.forget_strangers();
        }
        changed
    }

    /// Keeps a lobby that many have passed through from growing without end.
    fn forget_strangers(&mut self) {
        let gone: Vec<Key> = self.departures.keys().copied().collect();
        for peer in gone {
            if !self.is_of_interest(peer) {
                self.departures.remove(&peer);
                self.addresses.remove(&peer);
            }
        }
    }

    pub fn dialling(&self) -> Dialling {
        let peers = self.sought.keys().map(|&peer| (peer, self.addresses_of(peer))).collect();
        Dialling { peers, seated: self.seated.clone(), search: self.searching }
    }
}

//! Keeping a peer connected: by patient dials while it is missing, and by quick ones just after
//! either end may have lost its network.

use std::net::SocketAddr;
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::sync::Notify;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep, timeout_at};

use super::carrier::Carrier;
use super::channel::{Channel, DialRank};
use super::state::HubShared;
use super::{HubEvent, Target, dial};
use crate::base::limits::{ADDRESS_HINTS, IDLE_TIMEOUT, QUIET, REDIAL_MAX, REDIAL_MIN};
use crate::base::limits::{KEEP_ALIVE, RETURN_CHECK, RETURN_WATCH};
use crate::net::{NetError, interfaces};
use crate::protocol::log::Key;

/// A new hint is dialled without waiting for older dials to fail, up to this many at a time.
const DIALS_AT_ONCE: usize = 4;
/// A quick dial to a neighbour ends before QUIC would repeat its first packet, at 300 ms.
const QUICK_PATIENCE: Duration = Duration::from_millis(250);

/// A peer that is dialled whenever it is not connected, until this is dropped.
pub struct Redialler {
    /// The newest first.
    hints: Vec<SocketAddr>,
    /// Kept apart, so that no number of false hints can push it out.
    last_good: Option<SocketAddr>,
    /// What the peer is told as [`crate::net::opening::OwnEnd::run`].
    run: u64,
    /// Notified when the peer's addresses or its channel change.
    changed: Arc<Notify>,
    /// Notified when this machine's addresses change.
    moved: Arc<Notify>,
    task: AbortHandle,
}

impl Redialler {
    pub fn start(shared: Arc<HubShared>, peer: Key, last_good: Option<SocketAddr>) -> Self {
        let changed = Arc::new(Notify::new());
        let moved = Arc::new(Notify::new());
        let run = shared.run;
        let patient = dial_patiently(shared.clone(), peer, changed.clone());
        let quick = dial_quickly(shared, peer, moved.clone());
        let task = tokio::spawn(async { tokio::join!(patient, quick) }).abort_handle();
        Self { hints: Vec::new(), last_good, run, changed, moved, task }
    }

    pub fn run(&self) -> u64 {
        self.run
    }

    pub fn renew(&self) {
        self.moved.notify_one();
    }

    pub fn add_hints(&mut self, addresses: &[SocketAddr]) {
        let addresses = &addresses[..addresses.len().min(ADDRESS_HINTS)];
        if addresses.iter().any(|address| !self.hints.contains(address)) {
            self.hints = interfaces::distinct(addresses.iter().chain(&self.hints).copied());
            self.hints.truncate(ADDRESS_HINTS);
            self.changed.notify_one();
        }
    }

    /// The channel has ended, or may have. The next connection replaces it at both ends.
    pub fn give_up_on(&mut self, channel: &Channel) {
        self.run = channel.rank.own_run.wrapping_add(1);
        self.reached_at(channel.carrier.address());
    }

    /// A channel at this address has just begun or ended.
    pub fn reached_at(&mut self, address: Option<SocketAddr>) {
        self.last_good = address;
        self.changed.notify_one();
    }
}

impl Drop for Redialler {
    fn drop(&mut self) {
        self.task.abort();
    }
}

fn target(shared: &HubShared, peer: Key) -> Target {
    let state = shared.state();
    let known = state.kept.get(&peer).into_iter();
    let addresses = known.flat_map(|kept| kept.last_good.iter().chain(&kept.hints));
    Target { key: Some(peer), addresses: addresses.copied().collect() }
}

async fn dial_patiently(shared: Arc<HubShared>, peer: Key, changed: Arc<Notify>) {
    let connected = || shared.state().channels.contains_key(&peer);
    let mut dials = JoinSet::new();
    let mut pause = Duration::ZERO;
    let mut is_crowded = false;
    loop {
        if connected() {
            let since = Instant::now();
            while connected() {
                changed.notified().await;
            }
            // A peer that hangs up as soon as it answers is not dialled in a tight loop.
            pause = if since.elapsed() > REDIAL_MAX { Duration::ZERO } else { longer(pause) };
            sleep(pause).await;
            continue;
        }
        while dials.try_join_next().is_some() {}
        // This dial uses every hint so far. Clear any notification of them that is still waiting,
        // which would otherwise start a second dial to the same addresses.
        std::pin::pin!(changed.notified()).enable();
        if dials.len() < DIALS_AT_ONCE {
            dials.spawn(dial::once(shared.clone(), target(&shared, peer), IDLE_TIMEOUT));
        }
        let began = Instant::now();
        let failed = async {
            let failure = dials.join_next().await.and_then(|dial| dial.ok()?.err());
            // A peer that is closing refuses too, but only once.
            let was_crowded =
                std::mem::replace(&mut is_crowded, failure == Some(NetError::Crowded));
            if let Some(why) = failure
                && (matches!(why, NetError::Version { .. } | NetError::WrongKey)
                    || (was_crowded && is_crowded))
            {
                shared.state().inbox.push(HubEvent::Refused { peer, why }, false, None);
                shared.arrived.notify_one();
            }
            pause = longer(pause);
            tokio::time::sleep_until(began + pause).await;
        };
        tokio::select! {
            () = changed.notified() => {}
            () = failed => {}
        }
    }
}

fn longer(pause: Duration) -> Duration {
    (pause * 2).clamp(REDIAL_MIN, REDIAL_MAX)
}

/// What was last seen of a QUIC channel.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pulse {
    rank: DialRank,
    packets_received: u64,
}

/// QUIC doubles its pauses while it hears nothing, and a connection that can no longer work takes
/// seconds to time out. So a network that comes back would go unused for that long. This dials
/// afresh when the machine has moved or slept, and again and again once the peer has fallen silent.
async fn dial_quickly(shared: Arc<HubShared>, peer: Key, moved: Arc<Notify>) {
    let mut last_pulse: Option<Pulse> = None;
    // The own address that packets to the peer leave from, and how long they take there and back.
    let mut source = None;
    let mut round_trip = Duration::ZERO;
    // When to dial, unless the peer is heard meanwhile.
    let mut watch: Option<Range<Instant>> = None;
    let mut next_check = Instant::now();
    loop {
        let waited_from = SystemTime::now();
        let mut has_moved = timeout_at(next_check, moved.notified()).await.is_ok();
        // On some systems `Instant` stands still during sleep.
        let has_slept = waited_from.elapsed().is_ok_and(|waited| waited > QUIET);
        let now = Instant::now();
        next_check = now + RETURN_CHECK;

        let channel =
            shared.state().channels.get(&peer).map(|open| (open.rank, open.carrier.clone()));
        match channel {
            // A browser can't be dialled.
            Some((_, Carrier::Browser(_))) => {
                watch = None;
                continue;
            }
            Some((rank, Carrier::Quic(connection))) => {
                let remote = interfaces::canonical(connection.remote_address());
                let present_source = || interfaces::source_for(remote, shared.interface.as_deref());
                if last_pulse.is_none_or(|last| last.rank != rank) {
                    source = present_source();
                    round_trip = connection.rtt().min(KEEP_ALIVE);
                }
                // An address that comes or goes elsewhere, as a VPN's does, is no reason to dial.
                has_moved = has_moved && present_source() != source;
                let pulse = Pulse { rank, packets_received: connection.stats().udp_rx.datagrams };
                if last_pulse.replace(pulse) != Some(pulse) {
                    // A connection that works is heard again within `KEEP_ALIVE` and a round trip.
                    watch = Some(now + QUIET + round_trip..now + RETURN_WATCH);
                }
            }
            // The first dial after a loss is a patient one.
            None => watch = watch.map(|watch| watch.start.min(next_check)..watch.end),
        }
        if has_moved || has_slept {
            watch = Some(now..now + RETURN_WATCH);
        }
        if !watch.as_ref().is_some_and(|watch| watch.contains(&now)) {
            continue;
        }

        shared.state().doubt(peer);
        // A relay sends each dialler back once, to prove its address.
        let patience = QUICK_PATIENCE + 2 * round_trip;
        let dialled = dial::once(shared.clone(), target(&shared, peer), patience).await;
        // A peer that refuses, or answers and hangs up, is left to the patient dials.
        if !matches!(dialled, Err(NetError::Unreachable(_))) {
            watch = None;
        }
    }
}

//! Dialling: once, or again and again.

use std::net::SocketAddr;
use std::{sync::Arc, time::Duration};

use quinn::{Connection, ConnectionError, TransportErrorCode};
use tokio::sync::Notify;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep, timeout};

use super::carrier::Carrier;
use super::state::HubShared;
use super::{HubEvent, Target};
use crate::base::limits::{ADDRESS_HINTS, IDLE_TIMEOUT, OPENING_TIMEOUT, REDIAL_MAX, REDIAL_MIN};
use crate::net::{NetError, interfaces, opening, tls};
use crate::protocol::log::Key;

/// A new hint is dialled without waiting for older dials to fail, up to this many at a time.
const DIALS_AT_ONCE: usize = 4;

pub async fn once(shared: Arc<HubShared>, target: Target) -> Result<Key, NetError> {
    let began_connected = target.key.is_some_and(|key| shared.state().channels.contains_key(&key));
    let (peer, connection) = race(&shared, &target).await?;
    let serial = {
        let mut state = shared.state();
        // Another dial, from either end, won meanwhile.
        if !began_connected && target.key.is_some() && state.channels.contains_key(&peer) {
            return Ok(peer);
        }
        state.dials += 1;
        state.dials
    };
    let side = shared.side(peer);
    let opened = timeout(OPENING_TIMEOUT, opening::dial(&connection, &side, serial)).await;
    match opened.unwrap_or(Err(NetError::Interrupted)) {
        Ok(opened) => {
            let at = connection.remote_address().ip();
            shared.adopt(peer, at, Carrier::Quic(connection), opened);
        }
        // The peer dialled at the same time, and its dial is the one that stays.
        Err(NetError::Interrupted) if shared.state().channels.contains_key(&peer) => {}
        Err(error) => return Err(error),
    }
    Ok(peer)
}

/// The first handshake that ends with the right key. Only that one goes on to the opening
/// exchange, so a code is tried once however many addresses there are.
pub async fn race(shared: &HubShared, target: &Target) -> Result<(Key, Connection), NetError> {
    let mut handshakes = JoinSet::new();
    for address in interfaces::dialable(&target.addresses, shared.interface.as_deref()) {
        if let Ok(connecting) = shared.endpoint.connect(address, tls::SERVER_NAME) {
            handshakes.spawn(timeout(IDLE_TIMEOUT, connecting));
        }
    }
    let mut failure = NetError::Unreachable(target.addresses.clone());
    while let Some(ended) = handshakes.join_next().await {
        let connection = match ended {
            Ok(Ok(Ok(connection))) => connection,
            Ok(Ok(Err(ConnectionError::ConnectionClosed(close))))
                if close.error_code == TransportErrorCode::CONNECTION_REFUSED =>
            {
                failure = NetError::Crowded;
                continue;
            }
            _ => continue,
        };
        match tls::peer_key(&connection) {
            // Addresses such as a container bridge's are the same on many machines.
            Some(key) if key == shared.key => {}
            Some(key) if target.key.is_none_or(|pinned| pinned == key) => {
                return Ok((key, connection));
            }
            _ => failure = NetError::WrongKey,
        }
    }
    Err(failure)
}

/// A peer that is dialled whenever it is not connected, until this is dropped.
pub struct Redialler {
    /// The newest first.
    hints: Vec<SocketAddr>,
    /// Kept apart, so that no number of false hints can push it out.
    last_good: Option<SocketAddr>,
    changed: Arc<Notify>,
    task: AbortHandle,
}

impl Redialler {
    pub fn start(shared: Arc<HubShared>, peer: Key, last_good: Option<SocketAddr>) -> Self {
        let changed = Arc::new(Notify::new());
        let task = tokio::spawn(redial(shared, peer, changed.clone())).abort_handle();
        Self { hints: Vec::new(), last_good, changed, task }
    }

    pub fn add_hints(&mut self, addresses: &[SocketAddr]) {
        let addresses = &addresses[..addresses.len().min(ADDRESS_HINTS)];
        if addresses.iter().any(|address| !self.hints.contains(address)) {
            self.hints = interfaces::distinct(addresses.iter().chain(&self.hints).copied());
            self.hints.truncate(ADDRESS_HINTS);
            self.changed.notify_one();
        }
    }

    /// A channel at this address has just begun or ended.
    pub fn reached_at(&mut self, address: Option<SocketAddr>) {
        self.last_good = address;
        self.changed.notify_one();
    }

    fn addresses(&self) -> Vec<SocketAddr> {
        self.last_good.iter().chain(&self.hints).copied().collect()
    }
}

impl Drop for Redialler {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn redial(shared: Arc<HubShared>, peer: Key, changed: Arc<Notify>) {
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
            let addresses =
                shared.state().kept.get(&peer).map(Redialler::addresses).unwrap_or_default();
            dials.spawn(once(shared.clone(), Target { key: Some(peer), addresses }));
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

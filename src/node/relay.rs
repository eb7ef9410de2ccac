//! Runs a relay: its rooms, behind the same connections that a node has.

use std::net::SocketAddr;

use tokio::time::{MissedTickBehavior, interval};

use super::network::transmit;
use super::{Config, clock};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::limits::{MESSAGES_PER_WRITE, RELAY_PORT, RELAY_REPORT, RelayLimits, TICK};
use crate::gateway::{GatewayLink, Relay, RelayCounts, Rooms};
use crate::net::{self, Certificate, Hub, HubEvent, interfaces};
use crate::store::Folder;

pub struct RelayServer {
    hub: Hub,
    rooms: Rooms,
    /// What its users are given.
    pub word: Relay,
}

impl RelayServer {
    /// Must be called inside the runtime. `address` is the `HOST:PORT` at which others reach it.
    pub async fn open(
        config: &Config,
        address: Option<&str>,
        limits: RelayLimits,
    ) -> Result<Self, Failure> {
        let interface = config.interface.as_deref();
        let named = match address {
            Some(address) => Some(net::look_up(interface, address).await?),
            None => None,
        };
        let certificate = own_certificate(&Folder::new(config.data_dir.as_deref())?)?;
        let identity = certificate.identity();
        let hub = Hub::bind_relay(&certificate, interface, config.port.unwrap_or(RELAY_PORT))?;
        let addresses = one_of_each_family(named.unwrap_or_else(|| hub.addresses()));
        let link = GatewayLink::new(certificate.hash(), addresses)
            .ok_or_else(|| Failure::new(ErrorCode::Network, phrase!("node-relay-no-address")))?;
        Ok(Self { hub, rooms: Rooms::new(limits), word: Relay { key: identity.key(), link } })
    }

    pub fn port(&self) -> u16 {
        self.hub.port()
    }

    /// Serves until it is cancelled. `report` is given the counts now and then, if they have changed.
    pub async fn serve(&mut self, mut report: impl FnMut(RelayCounts)) {
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut reports = interval(RELAY_REPORT);
        reports.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut reported = RelayCounts::default();
        loop {
            tokio::select! {
                biased;
                _ = ticks.tick() => self.rooms.tick(clock::now()),
                _ = reports.tick() => {
                    let counts = self.rooms.counts();
                    if std::mem::replace(&mut reported, counts) != counts {
                        report(counts);
                    }
                }
                first = self.hub.next() => self.take_events(first),
            }
            for output in self.rooms.take_output() {
                transmit(&self.hub, output);
            }
        }
    }

    pub fn counts(&self) -> RelayCounts {
        self.rooms.counts()
    }

    /// Its visitors are told, so that they are back as soon as it is.
    pub async fn close(self) {
        self.hub.close().await;
    }

    fn take_events(&mut self, first: HubEvent) {
        let now = clock::now();
        let more: Vec<_> =
            std::iter::from_fn(|| self.hub.try_next()).take(MESSAGES_PER_WRITE).collect();
        for event in [first].into_iter().chain(more) {
            match event {
                HubEvent::Connected { peer, .. } => {
                    if let Some(source) = self.hub.source_of(peer) {
                        self.rooms.connected(peer, source, now);
                    }
                }
                HubEvent::Message { peer, bytes } => self.rooms.receive(peer, &bytes, now),
                HubEvent::Disconnected { peer, .. } => self.rooms.disconnected(peer),
                HubEvent::Refused { .. } => {}
            }
        }
    }
}

/// The word must not change between starts, so it holds no more addresses than it needs. One that
/// the internet routes comes first.
fn one_of_each_family(mut addresses: Vec<SocketAddr>) -> Vec<SocketAddr> {
    if addresses.iter().any(|address| interfaces::is_public(address.ip())) {
        addresses.retain(|address| interfaces::is_public(address.ip()));
    }
    let families = [SocketAddr::is_ipv4, SocketAddr::is_ipv6];
    families.into_iter().filter_map(|family| addresses.iter().copied().find(family)).collect()
}

/// A file that can't be read is never replaced, since every word and link that is out would lapse.
fn own_certificate(folder: &Folder) -> Result<Certificate, Failure> {
    let unusable = || {
        let message = phrase!("node-relay-bad-key", path = folder.relay_key_path());
        Failure::new(ErrorCode::Storage, message)
    };
    if folder.relay_key_path().symlink_metadata().is_err() {
        folder.save_relay_key(&Certificate::new().ok_or_else(unusable)?.encode())?;
    }
    folder.relay_key().and_then(|saved| Certificate::decode(&saved)).ok_or_else(unusable)
}

//! A node's connections: one to each peer key, whoever dialled.

mod accept;
mod carrier;
mod channel;
mod dial;
mod gateway;
mod inbox;
mod knock;
mod redial;
mod state;
#[cfg(test)]
mod tests;

use std::net::{IpAddr, SocketAddr};
use std::{sync::Arc, time::Duration};

use tokio::task::AbortHandle;
use tokio::time::timeout;

use super::discovery::Service;
use super::opening::Farewell;
use super::webrtc::Listener;
use super::{Certificate, Code, Discovery, NetError, endpoint, interfaces, tls};
use crate::base::limits::{CLOSE_WAIT, IDLE_TIMEOUT};
use crate::gateway::GatewayLink;
use crate::protocol::log::{Identity, Key};
use gateway::BrowserSocket;
use state::HubShared;

/// Where a node may be, and who it must be, if that is known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Target {
    pub key: Option<Key>,
    pub addresses: Vec<SocketAddr>,
}

/// A peer's events come in order, and its messages only while it is connected.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum HubEvent {
    /// Also when a new connection replaces the last. What was sent before it may have been lost.
    Connected {
        peer: Key,
        /// A browser has none that can be dialled.
        address: Option<SocketAddr>,
    },
    Message {
        peer: Key,
        bytes: Vec<u8>,
    },
    Disconnected {
        peer: Key,
        /// Whether the peer ended its stream, as a node does when it closes.
        on_purpose: bool,
    },
    /// Someone answered where this node keeps dialling `peer`, and no connection came of it.
    Refused {
        peer: Key,
        why: NetError,
    },
}

/// A **stranger** is a peer that dialled this node and is not a member. Strangers are few, slow and
/// heard last. A peer that this node chose to dial has a member's allowance.
pub struct Hub {
    shared: Arc<HubShared>,
    port: u16,
    port_was_chosen: bool,
    listener: AbortHandle,
    gateway: Option<BrowserSocket>,
}

impl Hub {
    /// Must be called inside the runtime.
    pub fn bind(
        identity: &Identity,
        interface: Option<&str>,
        port: Option<u16>,
    ) -> Result<Self, NetError> {
        let configs = tls::configs(identity.key(), identity);
        let endpoint = endpoint::bind(configs, interface, port.unwrap_or(0))?;
        Self::listen(HubShared::new(identity.key(), endpoint, interface), port.is_some())
    }

    /// Programs and browsers share its one port. All are strangers, with a relay's allowance.
    pub fn bind_relay(
        certificate: &Certificate,
        interface: Option<&str>,
        port: u16,
    ) -> Result<Self, NetError> {
        let identity = certificate.identity();
        let (endpoint, browsers) = endpoint::bind_relay(certificate, interface, port)?;
        let shared = HubShared::new(identity.key(), endpoint, interface);
        shared.state().is_relay = true;
        let mut hub = Self::listen(shared, false)?;
        let shared = hub.shared.clone();
        hub.gateway = Some(BrowserSocket::new(shared, &identity, certificate, browsers, hub.port));
        Ok(hub)
    }

    fn listen(shared: HubShared, port_was_chosen: bool) -> Result<Self, NetError> {
        let port = shared.endpoint.local_addr()?.port();
        let shared = Arc::new(shared);
        let listener = tokio::spawn(accept::run(shared.clone())).abort_handle();
        Ok(Self { shared, port, port_was_chosen, listener, gateway: None })
    }

    /// Lets browsers in as well, on a port of their own, or on any if that is 0.
    pub fn open_gateway(
        &mut self,
        identity: &Identity,
        certificate: &Certificate,
        port: u16,
    ) -> Result<(), NetError> {
        let socket = endpoint::socket(self.shared.interface.as_deref(), port)?;
        let port = socket.local_addr()?.port();
        let browsers = Listener::new(socket, certificate.for_dtls(), None)?;
        let shared = self.shared.clone();
        self.gateway = Some(BrowserSocket::new(shared, identity, certificate, browsers, port));
        Ok(())
    }

    /// Where browsers reach this node now, if they can.
    pub fn link(&self) -> Option<GatewayLink> {
        let BrowserSocket { port, certificate, .. } = *self.gateway.as_ref()?;
        GatewayLink::new(
            certificate,
            interfaces::own_addresses(self.shared.interface.as_deref(), port),
        )
    }

    /// The node that leads the lobby, which a browser is told in its greeting.
    pub fn set_entrance(&self, entrance: Key) {
        self.shared.state().entrance = Some(entrance);
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// This node's addresses now, best first.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        interfaces::own_addresses(self.shared.interface.as_deref(), self.port)
    }

    /// Every new peer that is not a member must prove this code, whichever end dials.
    pub fn set_code(&self, code: Option<Code>) {
        self.shared.state().code = code;
    }

    /// Members need no code, always have room, and are heard before strangers.
    pub fn set_members(&self, members: &[Key]) {
        self.shared.state().set_members(members);
    }

    /// Dials every address at once, one time. Success also brings a `Connected`, unless the peer
    /// was connected already.
    pub fn connect(&self, target: Target) -> impl Future<Output = Result<Key, NetError>> + use<> {
        let shared = self.shared.clone();
        async move {
            tokio::select! {
                never = knock::knock(&shared, target.key) => match never {},
                dialled = dial::once(shared.clone(), target, IDLE_TIMEOUT) => dialled,
            }
        }
    }

    /// The key of the node at `target`. It takes only a handshake, so no code is needed.
    pub async fn identify(&self, target: &Target) -> Result<Key, NetError> {
        let (key, _connection) = dial::race(&self.shared, target, IDLE_TIMEOUT).await?;
        Ok(key)
    }

    /// Lets newcomers in through this machine's own firewall, for as long as `discovery` runs.
    pub fn answer_knocks(&self, discovery: &Discovery) {
        let knocks = discovery.overhear(Service::Knocks);
        let task = tokio::spawn(knock::answer(Arc::downgrade(&self.shared), knocks));
        if let Some(earlier) = self.shared.state().knock_task.replace(task.abort_handle()) {
            earlier.abort();
        }
    }

    /// Dials `peer` whenever it is not connected, at these addresses and those given before.
    pub fn keep(&self, peer: Key, addresses: &[SocketAddr]) {
        if peer != self.shared.key {
            let mut state = self.shared.state();
            let last = state.channels.get(&peer).and_then(|channel| channel.carrier.address());
            let start = || redial::Redialler::start(self.shared.clone(), peer, last);
            state.kept.entry(peer).or_insert_with(start).add_hints(addresses);
        }
    }

    /// Call it when this machine's addresses have changed. Each kept peer that is missing, or is now
    /// reached from another address, is dialled afresh. QUIC follows only the end that dialled.
    pub fn renew(&self) {
        self.shared.state().kept.values().for_each(redial::Redialler::renew);
    }

    /// Keeps a relay connected. It is never asked for the code, nor given a guess at it.
    pub fn keep_relay(&self, relay: Key, addresses: &[SocketAddr]) {
        self.shared.state().relay = Some(relay);
        self.keep(relay, addresses);
    }

    /// Whom a peer's connection is counted against.
    pub fn source_of(&self, peer: Key) -> Option<IpAddr> {
        Some(self.shared.state().channels.get(&peer)?.source)
    }

    /// Stops dialling `peer`. An open connection stays.
    pub fn forget(&self, peer: Key) {
        self.shared.state().kept.remove(&peer);
    }

    /// Queues a message, if the peer is connected. A peer that lets too many wait is disconnected.
    pub fn send(&self, peer: Key, bytes: Arc<[u8]>) {
        let mut state = self.shared.state();
        let queue_bytes = state.allowance(peer).queue_bytes;
        if let Some(channel) = state.channels.get(&peer)
            && !channel.queue(bytes, queue_bytes)
        {
            channel.carrier.close(Farewell::Violation);
            state.remove(peer, false);
            self.shared.arrived.notify_one();
        }
    }

    /// Queues another node's message, unless the peer lags. That node could otherwise have the peer
    /// disconnected, by sending faster than it reads.
    pub fn pass_on(&self, peer: Key, bytes: Arc<[u8]>) {
        let state = self.shared.state();
        let queue_bytes = state.allowance(peer).queue_bytes;
        if let Some(channel) = state.channels.get(&peer)
            && channel.queued_bytes() < queue_bytes / 2
        {
            channel.queue(bytes, queue_bytes);
        }
    }

    /// Delivers what is queued, then closes. `Disconnected` follows at once.
    pub fn disconnect(&self, peer: Key) {
        self.shared.state().remove(peer, false);
        self.shared.arrived.notify_one();
    }

    /// Safe to cancel: no event is lost.
    pub async fn next(&mut self) -> HubEvent {
        loop {
            if let Some(event) = self.try_next() {
                return event;
            }
            self.shared.arrived.notified().await;
        }
    }

    pub fn try_next(&mut self) -> Option<HubEvent> {
        self.shared.state().inbox.pop()
    }

    /// Delivers what is queued, waiting at most `CLOSE_WAIT`, then closes.
    pub async fn close(self) {
        self.stop();
        let _ = timeout(CLOSE_WAIT, self.shared.channels_ended()).await;
        let endpoint = self.shared.endpoint.clone();
        // QUIC holds the socket for a while after it closes. That is worth waiting out only if the
        // next hub will want the same port; else it is enough that the last packets leave.
        let linger = if self.port_was_chosen { CLOSE_WAIT } else { Duration::from_millis(5) };
        drop(self);
        let _ = timeout(linger, endpoint.wait_idle()).await;
        drop(endpoint);
        tokio::task::yield_now().await;
    }

    fn stop(&self) {
        self.listener.abort();
        self.shared.state().shut();
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        self.stop();
        self.shared.endpoint.close((Farewell::Goodbye as u8).into(), &[]);
        if let Some(gateway) = &self.gateway {
            gateway.listener.abort();
        }
    }
}

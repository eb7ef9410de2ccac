//! Accepts TCP connections, as many and for as long as the limits allow.

use std::{
    collections::HashMap,
    io,
    net::IpAddr,
    sync::{Arc, Weak},
    time::Duration,
};

use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use tokio::{net::TcpListener, task::JoinHandle, time};

use super::router::{self, RouterConfig};
use crate::base::limits::{
    PAGE_CONNECTIONS, PAGE_CONNECTIONS_EACH, PAGE_REQUEST_BYTES, PAGE_REQUEST_TIME,
    PAGE_SEND_BUFFER,
};

/// A connection's slot under the limits. A WebSocket holds a clone for as long as it lives.
#[derive(Clone)]
pub struct ConnectionSlot {
    pub peer: IpAddr,
    _held: Arc<SlotCount>,
}

/// One count of its peer's connections. The router clones a [`ConnectionSlot`] many times, and those clones
/// must not count as more.
struct SlotCount {
    _count: Arc<()>,
}

/// The slots that are taken at one listener. Each listener counts its own, so that a crowd on the
/// LAN can't lock the owner out of loopback.
#[derive(Default)]
struct ConnectionSlots(HashMap<IpAddr, Weak<()>>);

impl ConnectionSlots {
    fn take(&mut self, peer: IpAddr) -> Option<ConnectionSlot> {
        self.0.retain(|_, held| held.strong_count() > 0);
        let all: usize = self.0.values().map(Weak::strong_count).sum();
        let held = self.0.entry(peer).or_default();
        // Everyone behind a reverse proxy comes from loopback.
        let greedy = !peer.is_loopback() && held.strong_count() >= PAGE_CONNECTIONS_EACH;
        if greedy || all >= PAGE_CONNECTIONS {
            return None;
        }
        let slot = held.upgrade().unwrap_or_default();
        *held = Arc::downgrade(&slot);
        Some(ConnectionSlot { peer, _held: Arc::new(SlotCount { _count: slot }) })
    }
}

/// Listens until it is dropped.
pub struct Listening(JoinHandle<()>);

impl Drop for Listening {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub fn bind(address: IpAddr, port: u16) -> io::Result<TcpListener> {
    let listener = std::net::TcpListener::bind((address, port))?;
    listener.set_nonblocking(true)?;
    TcpListener::from_std(listener)
}

pub fn serve(listener: TcpListener, site: RouterConfig) -> io::Result<Listening> {
    let router = router::new(site, listener.local_addr()?.ip());
    Ok(Listening(tokio::spawn(async move {
        let mut slots = ConnectionSlots::default();
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                // Out of file handles, most likely, and asking again at once would spin.
                time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let Some(slot) = slots.take(peer.ip()) else { continue };
            // The page works without either, only less well.
            let _ = stream.set_nodelay(true);
            let _ = socket2::SockRef::from(&stream).set_send_buffer_size(PAGE_SEND_BUFFER);
            let service = TowerToHyperService::new(router.clone().layer(Extension(slot)));
            let connection = http1::Builder::new()
                .max_buf_size(PAGE_REQUEST_BYTES)
                .serve_connection(TokioIo::new(stream), service)
                .with_upgrades();
            // This ends when a WebSocket takes the connection over, so it limits plain requests.
            tokio::spawn(time::timeout(PAGE_REQUEST_TIME, connection));
            // A proxy may ask for all of the page's files at once, for several guests. Answering
            // between one connection and the next keeps such a burst under the limits.
            tokio::task::yield_now().await;
        }
    })))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_slot() {
        let greedy = IpAddr::from([192, 0, 2, 1]);
        let other = IpAddr::from([192, 0, 2, 2]);
        let mut slots = ConnectionSlots::default();
        let mut held: Vec<_> = std::iter::from_fn(|| slots.take(greedy)).collect();
        assert_eq!(held.len(), PAGE_CONNECTIONS_EACH);
        assert!(slots.take(other).is_some());
        held.pop();
        assert!(slots.take(greedy).is_some());
    }

    #[test]
    fn the_clones_of_a_place_are_one_connection() {
        let peer = IpAddr::from([192, 0, 2, 1]);
        let mut slots = ConnectionSlots::default();
        let _clones = vec![slots.take(peer); PAGE_CONNECTIONS];
        assert!(slots.take(peer).is_some());
    }
}

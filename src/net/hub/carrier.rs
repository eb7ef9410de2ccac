//! What a channel runs on: QUIC to another computer, or WebRTC to a browser.

use std::{future::pending, net::SocketAddr, sync::Arc};

use tokio::time::sleep;

use crate::base::limits::IDLE_TIMEOUT;
use crate::net::interfaces::canonical;
use crate::net::opening::Farewell;
use crate::net::webrtc;

#[derive(Clone)]
pub enum Carrier {
    Quic(quinn::Connection),
    Browser(Arc<webrtc::Connection>),
}

impl Carrier {
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Quic(one), Self::Quic(other)) => one.stable_id() == other.stable_id(),
            (Self::Browser(one), Self::Browser(other)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }

    /// Where the peer can be dialled, which a browser can't.
    pub fn address(&self) -> Option<SocketAddr> {
        match self {
            Self::Quic(connection) => Some(canonical(connection.remote_address())),
            Self::Browser(_) => None,
        }
    }

    pub fn is_dialled(&self) -> bool {
        matches!(self, Self::Quic(connection) if connection.side().is_client())
    }

    /// Closes at once. A browser is not told why.
    pub fn close(&self, farewell: Farewell) {
        match self {
            Self::Quic(connection) => farewell.close(connection),
            Self::Browser(connection) => connection.close(),
        }
    }

    /// Whether the peer closed it in favour of another connection to this node.
    pub fn was_replaced(&self) -> bool {
        matches!(self, Self::Quic(connection) if Farewell::Replaced.ended(connection))
    }

    /// Whether a stream that has been read to its end was ended on purpose. QUIC gives an error if not.
    pub fn ended_on_purpose(&self) -> bool {
        match self {
            Self::Quic(_) => true,
            Self::Browser(connection) => connection.has_peer_finished(),
        }
    }

    /// Ends after a whole `IDLE_TIMEOUT` with no packet. QUIC's own timeout is usually sooner, but it
    /// grows with the round trip, and a process that was stopped measures the whole stop as one. Until
    /// then the dead connection could outrank every new dial of the peer's.
    pub async fn silence(&self) {
        // A browser's connection keeps that time itself.
        let Self::Quic(connection) = self else { return pending().await };
        let received = || connection.stats().udp_rx.datagrams;
        loop {
            let before = received();
            sleep(IDLE_TIMEOUT).await;
            if received() == before {
                return;
            }
        }
    }
}

//! Getting in to a table whose own firewall drops newcomers.
//!
//! Such firewalls pass mDNS, and replies to what the machine sent. So a newcomer who gets no answer
//! says over mDNS whom it wants, that node sends it a packet, and the newcomer's next try passes.

use std::convert::Infallible;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use tokio::time::{sleep, timeout};

use super::state::HubShared;
use crate::base::limits::KNOCKS;
use crate::net::discovery::Service;
use crate::net::rate::Bucket;
use crate::net::{Announcement, Discovery, ScanEvent, Scanner, interfaces, tls};
use crate::protocol::log::Key;

/// Long enough that a table which can answer has done so.
const PATIENCE: Duration = Duration::from_millis(1_500);
/// Long enough for a dial's first packet to leave.
const FIRST_PACKET: Duration = Duration::from_millis(100);

/// Knocks until it is dropped.
pub async fn knock(shared: &HubShared, wanted: Option<Key>) -> Infallible {
    sleep(PATIENCE).await;
    let _knocking = wanted.and_then(|room| {
        let port = shared.endpoint.local_addr().ok()?.port();
        let mut discovery = Discovery::of(Service::Knocks, shared.interface.as_deref()).ok()?;
        discovery.announce(&Announcement { room, ..Announcement::bare(shared.key, port) });
        Some(discovery)
    });
    std::future::pending().await
}

pub async fn answer(shared: Weak<HubShared>, mut knocks: Scanner) {
    let mut bucket = Bucket::default();
    loop {
        let ScanEvent::Seen(knock) = knocks.next().await else { continue };
        let Some(shared) = shared.upgrade() else { return };
        if knock.announcement.room == shared.key && bucket.try_take(KNOCKS, Instant::now()) {
            reply(&shared, &knock.addresses);
        }
    }
}

/// Only to neighbours, so that a knock can't aim this node at the internet.
fn reply(shared: &Arc<HubShared>, addresses: &[std::net::SocketAddr]) {
    let own = interfaces::usable(shared.interface.as_deref());
    for &address in addresses {
        let mut networks = own.iter().filter(|interface| !interface.is_loopback());
        let is_neighbour = networks.any(|interface| interfaces::on_link(interface, address.ip()));
        if is_neighbour && let Ok(connecting) = shared.endpoint.connect(address, tls::SERVER_NAME) {
            tokio::spawn(timeout(FIRST_PACKET, connecting));
        }
    }
}

//! Real hubs on loopback, and hand-driven endpoints that misbehave.

use std::net::{Ipv4Addr, UdpSocket};
use std::time::Instant;

use quinn::{Connection, ConnectionError, Endpoint};

use super::*;
use crate::base::limits::{GUESSES_PER_ADDRESS, MAX_STRANGERS, MESSAGE_BYTES};
use crate::base::limits::{PENDING_HANDSHAKES, STRANGER_ALLOWANCE};
use crate::net::opening::{self, OpenStream, OwnEnd};
use crate::net::tests::{LOOPBACK, soon};
use crate::protocol::log::PROTOCOL;

fn identity(number: u8) -> Identity {
    Identity::from_secret(&[number; 32])
}

fn key(number: u8) -> Key {
    identity(number).key()
}

fn hub(number: u8) -> Hub {
    Hub::bind(&identity(number), LOOPBACK, None).unwrap()
}

fn private_hub(number: u8, code: &str) -> Hub {
    let hub = hub(number);
    hub.set_code(Some(Code::parse(code).unwrap()));
    hub
}

fn at(hub: &Hub) -> Target {
    Target { key: Some(hub.shared.key), addresses: hub.addresses() }
}

async fn connected(hub: &mut Hub) -> Key {
    match soon(hub.next()).await {
        HubEvent::Connected { peer, .. } => peer,
        other => panic!("expected a connection, not {other:?}"),
    }
}

async fn message(hub: &mut Hub) -> Vec<u8> {
    match soon(hub.next()).await {
        HubEvent::Message { bytes, .. } => bytes,
        other => panic!("expected a message, not {other:?}"),
    }
}

/// Hubs 1 and 2, after 2 has dialled 1.
async fn pair() -> (Hub, Hub) {
    let mut one = hub(1);
    let mut two = hub(2);
    assert_eq!(two.connect(at(&one)).await, Ok(key(1)));
    assert_eq!((connected(&mut one).await, connected(&mut two).await), (key(2), key(1)));
    (one, two)
}

/// Presents the key of `claims`, and signs with that of `holds`.
fn raw(claims: u8, holds: u8) -> Endpoint {
    endpoint::bind(tls::configs(key(claims), &identity(holds)), LOOPBACK, 0).unwrap()
}

fn raw_at(endpoint: &Endpoint) -> Target {
    let port = endpoint.local_addr().unwrap().port();
    Target { key: None, addresses: vec![(Ipv4Addr::LOCALHOST, port).into()] }
}

async fn raw_dial(from: &Endpoint, hub: &Hub) -> Connection {
    from.connect(hub.addresses()[0], tls::SERVER_NAME).unwrap().await.unwrap()
}

async fn raw_open(number: u8, hub: &mut Hub) -> (Connection, OpenStream) {
    let connection = raw_dial(&raw(number, number), hub).await;
    let side = OwnEnd {
        own: key(number),
        peer: hub.shared.key,
        run: 0,
        code: None,
        peer_is_member: false,
    };
    let opened = opening::dial(&connection, &side, 1).await.unwrap();
    assert_eq!(connected(hub).await, key(number));
    (connection, opened)
}

mod admission;
mod browsers;
mod messages;
mod reconnecting;
mod relay;

//! Where a node can be reached, as the layers above the transport carry it.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};

use serde::{Deserialize, Serialize};

/// A place at which a transport may find a node. A session compares, stores, shows and passes on
/// addresses, and only a transport looks inside one.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Address(SocketAddr);

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self(socket)
    }
}

impl From<Address> for SocketAddr {
    fn from(Address(socket): Address) -> Self {
        socket
    }
}

/// As a player would type it.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// Whether an address names one socket on one machine.
pub fn is_unicast(address: &SocketAddr) -> bool {
    let ip = address.ip().to_canonical();
    address.port() != 0 && !ip.is_unspecified() && !ip.is_multicast() && ip != Ipv4Addr::BROADCAST
}

/// The first of each, in order. It is for a handful.
pub fn distinct(addresses: impl IntoIterator<Item = SocketAddr>) -> Vec<SocketAddr> {
    let mut seen = Vec::new();
    for address in addresses {
        if !seen.contains(&address) {
            seen.push(address);
        }
    }
    seen
}

/// The host's name and the port.
pub fn split_address(typed: &str) -> Option<(&str, u16)> {
    let (host, port) = typed.rsplit_once(':')?;
    let port = port.parse().ok()?;
    let plain = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
    let named = host.len() <= 253 && host.bytes().any(|byte| byte.is_ascii_alphabetic());
    (plain && named && port != 0).then_some((host, port))
}

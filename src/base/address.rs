//! Where a node can be reached, as the layers above the transport carry it.

use std::{fmt, net::SocketAddr};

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

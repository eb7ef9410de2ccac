//! What can go wrong on the network. `phrases.rs` has the words for each.

use std::net::SocketAddr;

use super::Obstacle;
use crate::base::failure::{ErrorCode, Failure};
use crate::base::phrase::Argument;
use crate::session::RelayState;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NetError {
    UnknownInterface {
        name: String,
        known: Vec<String>,
    },
    PortInUse(u16),
    /// With the system's own words.
    Socket(String),
    /// mDNS could not start, for a reason that the library gives in its own words.
    Discovery(String),
    /// mDNS could not start, because another program holds its port.
    DiscoveryPortHeld,
    Unreachable(Vec<SocketAddr>),
    Interrupted,
    WrongKey,
    Version {
        theirs: u16,
    },
    NeedsCode,
    WrongCode,
    TooManyGuesses,
    NotPrivate,
    BadCode,
    Crowded,
    BadInvite,
    SeveralInvites,
    /// A link for a browser, to the site or to a guest's page, was given in place of a table.
    Page,
    BadAddress(String),
    UnknownHost(String),
    /// A host's name can't be looked up by one interface alone.
    LookupConfined(String),
    NoSuchTable(String),
    NoTable,
    /// No table was found, and this is a reason why none would be.
    Unseen(Obstacle),
    /// Each table's name and invite.
    Ambiguous(Vec<(String, String)>),
    NoSeat(String),
    NoMapping(RouterFault),
    /// The table was not reached through its relay. If the relay is fine, nobody answered there.
    Relay(RelayState),
}

/// Why a router gave no port.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RouterFault {
    NoRouter,
    Refused,
    BehindAnother,
}

impl std::error::Error for NetError {}

impl From<std::io::Error> for NetError {
    fn from(error: std::io::Error) -> Self {
        Self::Socket(error.to_string())
    }
}

impl From<NetError> for Failure {
    fn from(error: NetError) -> Self {
        use NetError::*;
        let code = match error {
            Version { .. } => ErrorCode::Version,
            NeedsCode => ErrorCode::NeedsCode,
            WrongCode | TooManyGuesses | NotPrivate => ErrorCode::WrongCode,
            Crowded | NoSeat(_) => ErrorCode::TableFull,
            NoSuchTable(_) | NoTable | Unseen(_) | Ambiguous(_) | WrongKey => {
                ErrorCode::NoSuchTable
            }
            BadCode | BadInvite | SeveralInvites | Page | BadAddress(_) => ErrorCode::BadInput,
            UnknownInterface { .. } | PortInUse(_) | Socket(_) => ErrorCode::Network,
            Discovery(_) | DiscoveryPortHeld => ErrorCode::Network,
            Unreachable(_) | Interrupted | NoMapping(_) => ErrorCode::Network,
            Relay(RelayState::Fine) => ErrorCode::NoSuchTable,
            Relay(RelayState::OtherVersion) => ErrorCode::Version,
            Relay(_) | UnknownHost(_) | LookupConfined(_) => ErrorCode::Network,
        };
        Self { code, message: error.to_phrase() }
    }
}

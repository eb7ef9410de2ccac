//! What can go wrong on the network, in words for a player.

use std::net::SocketAddr;

use crate::failure::{ErrorCode, Failure};
use crate::limits::MAX_SPECTATORS;
use crate::log::PROTOCOL;
use crate::text;

/// Each message names the cause and the next step.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("there is no network interface called {name:?}; give --interface one of: {known}")]
    UnknownInterface { name: String, known: String },
    #[error("UDP port {0} is in use; choose another with --port, or leave --port out")]
    PortInUse(u16),
    #[error("can't open a network socket ({0}); try another --port, or run `fairroll doctor`")]
    Socket(String),
    #[error("can't look for nearby tables ({0}); join by invite, or run `fairroll doctor`")]
    Discovery(String),
    #[error(
        "nobody answered at {}; check that the table is still open. On the same network, run \
         `fairroll doctor` on both machines. Across the internet, one of you must be reachable: \
         open the table with --internet, or forward a UDP port and name it with --address",
        some_of(.0)
    )]
    Unreachable(Vec<SocketAddr>),
    #[error("the connection broke while it was being set up; try again")]
    Interrupted,
    #[error("another table now answers at that address; ask for a new invite")]
    WrongKey,
    #[error(
        "that table speaks protocol version {theirs} and this program version {PROTOCOL}; {}",
        if *.theirs > PROTOCOL { "update fairroll on this machine" }
        else { "ask its players to update fairroll" }
    )]
    Version { theirs: u16 },
    #[error("that table is private; ask its players for the code words, and give them with --code")]
    NeedsCode,
    #[error("those are not the table's code words; check them with its players and try again")]
    WrongCode,
    #[error("that table has had too many wrong codes; wait a minute and try again")]
    TooManyGuesses,
    #[error(
        "that table doesn't know any code words; check that it is the right table, or join \
         without --code"
    )]
    NotPrivate,
    #[error("a code is a few words of letters or digits; type them as the table shows them")]
    BadCode,
    #[error("that table already has {MAX_SPECTATORS} onlookers; try again later")]
    Crowded,
    #[error("that invite is damaged or cut short; copy the whole of it again")]
    BadInvite,
    #[error("that text holds the invites of several tables; paste only the one that you mean")]
    SeveralInvites,
    #[error(
        "that link is for a browser; open it in one, or ask for the table's invite to join from here"
    )]
    Page,
    #[error("{0:?} is not an address; write HOST:PORT, such as 192.168.1.20:4000")]
    BadAddress(String),
    #[error("can't find the host {0:?}; check its spelling, or give its IP address")]
    UnknownHost(String),
    #[error(
        "looking up {0:?} could send packets by another interface; give its IP address, or leave \
         --interface out"
    )]
    LookupConfined(String),
    #[error(
        "no table called {0:?} is nearby; see `fairroll list`, ask for an invite, or run \
         `fairroll doctor`"
    )]
    NoSuchTable(String),
    #[error(
        "no open table is nearby; open one with `fairroll host`, ask for an invite, or run \
         `fairroll doctor`"
    )]
    NoTable,
    /// Each table's name and invite.
    #[error("several tables fit; give the invite of the one you mean:{}", offers(.0))]
    Ambiguous(Vec<(String, String)>),
    #[error("{0:?} is full or has started; you can still watch it with `fairroll watch`")]
    NoSeat(String),
    #[error(
        "the router gave no port ({0}); switch on UPnP or NAT-PMP in the router, forward a UDP \
         port and name it with --port and --address, or let a friend open the table"
    )]
    NoMapping(String),
}

fn some_of(addresses: &[SocketAddr]) -> String {
    const SHOWN: usize = 3;
    let mut told: Vec<String> = addresses.iter().take(SHOWN).map(ToString::to_string).collect();
    match addresses.len() {
        0 => told.push("any known address".to_owned()),
        count if count > SHOWN => told.push(format!("{} more", count - SHOWN)),
        _ => {}
    }
    text::list(&told)
}

fn offers(tables: &[(String, String)]) -> String {
    tables.iter().map(|(name, invite)| format!("\n  {name}: {invite}")).collect()
}

impl From<NetError> for Failure {
    fn from(error: NetError) -> Self {
        use NetError::*;
        let code = match error {
            Version { .. } => ErrorCode::Version,
            NeedsCode => ErrorCode::NeedsCode,
            WrongCode | TooManyGuesses | NotPrivate => ErrorCode::WrongCode,
            Crowded | NoSeat(_) => ErrorCode::TableFull,
            NoSuchTable(_) | NoTable | Ambiguous(_) | WrongKey => ErrorCode::NoSuchTable,
            BadCode | BadInvite | SeveralInvites | Page | BadAddress(_) => ErrorCode::BadInput,
            UnknownInterface { .. } | PortInUse(_) | Socket(_) | Discovery(_) => ErrorCode::Network,
            Unreachable(_) | Interrupted | NoMapping(_) => ErrorCode::Network,
            UnknownHost(_) | LookupConfined(_) => ErrorCode::Network,
        };
        Self { code, message: error.to_string() }
    }
}

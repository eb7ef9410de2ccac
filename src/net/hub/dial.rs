//! Dialling a node once.

use std::{sync::Arc, time::Duration};

use quinn::{Connection, ConnectionError, TransportErrorCode};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::Target;
use super::carrier::Carrier;
use super::state::HubShared;
use crate::base::limits::OPENING_TIMEOUT;
use crate::net::{NetError, interfaces, opening, tls};
use crate::protocol::log::Key;

/// `patience` is how long each address has to finish its handshake.
pub async fn once(
    shared: Arc<HubShared>,
    target: Target,
    patience: Duration,
) -> Result<Key, NetError> {
    let present_rank = || Some(shared.state().channels.get(&target.key?)?.rank);
    let rank_before = present_rank();
    let (peer, connection) = race(&shared, &target, patience).await?;
    // Another dial, from either end, won meanwhile.
    if present_rank().is_some_and(|rank| Some(rank) != rank_before) {
        return Ok(peer);
    }
    let serial = {
        let mut state = shared.state();
        state.dials += 1;
        state.dials
    };
    let side = shared.side(peer);
    let opened = timeout(OPENING_TIMEOUT, opening::dial(&connection, &side, serial)).await;
    match opened.unwrap_or(Err(NetError::Interrupted)) {
        Ok(opened) => {
            let at = connection.remote_address().ip();
            shared.adopt(peer, at, Carrier::Quic(connection), opened);
        }
        // The peer dialled at the same time, and its dial is the one that stays.
        Err(NetError::Interrupted) if shared.state().channels.contains_key(&peer) => {}
        Err(error) => return Err(error),
    }
    Ok(peer)
}

/// The first handshake that ends with the right key. Only that one goes on to the opening
/// exchange, so a code is tried once however many addresses there are.
pub async fn race(
    shared: &HubShared,
    target: &Target,
    patience: Duration,
) -> Result<(Key, Connection), NetError> {
    let mut handshakes = JoinSet::new();
    for address in interfaces::dialable(&target.addresses, shared.interface.as_deref()) {
        if let Ok(connecting) = shared.endpoint.connect(address, tls::SERVER_NAME) {
            handshakes.spawn(timeout(patience, connecting));
        }
    }
    let mut failure = NetError::Unreachable(target.addresses.clone());
    while let Some(ended) = handshakes.join_next().await {
        let connection = match ended {
            Ok(Ok(Ok(connection))) => connection,
            Ok(Ok(Err(ConnectionError::ConnectionClosed(close))))
                if close.error_code == TransportErrorCode::CONNECTION_REFUSED =>
            {
                failure = NetError::Crowded;
                continue;
            }
            _ => continue,
        };
        match tls::peer_key(&connection) {
            // Addresses such as a container bridge's are the same on many machines.
            Some(key) if key == shared.key => {}
            Some(key) if target.key.is_none_or(|pinned| pinned == key) => {
                return Ok((key, connection));
            }
            _ => failure = NetError::WrongKey,
        }
    }
    Err(failure)
}

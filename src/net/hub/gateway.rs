//! A second socket, for browsers. Once a browser has been greeted, it is a peer like any other.

use std::net::IpAddr;
use std::{sync::Arc, time::Instant};

use quinn::{Endpoint, Incoming, RecvStream, SendStream};
use tokio::task::AbortHandle;
use tokio::time::timeout;

use super::{accept, state::HubShared};
use crate::base::limits::{CLOSE_WAIT, GREETING_BYTES};
use crate::gateway::{Admission, GatewayGreeting, GatewayReply, Refused, frame};
use crate::net::opening::{Farewell, OpenStream};
use crate::net::{Certificate, NetError, endpoint, random, tls, webtransport};
use crate::protocol::log::{Identity, Key, codec};

pub struct BrowserSocket {
    pub endpoint: Endpoint,
    pub listener: AbortHandle,
    pub port: u16,
    pub certificate: [u8; 32],
}

/// What each greeting needs.
struct BrowserAcceptor {
    shared: Arc<HubShared>,
    identity: Identity,
    certificate: [u8; 32],
}

impl BrowserSocket {
    pub fn open(
        shared: Arc<HubShared>,
        identity: &Identity,
        certificate: &Certificate,
        port: u16,
    ) -> Result<Self, NetError> {
        let config = tls::for_browsers(certificate).map_err(NetError::Socket)?;
        let endpoint = endpoint::bind_for_browsers(config, shared.interface.as_deref(), port)?;
        let local = endpoint.local_addr().map_err(|error| NetError::Socket(error.to_string()))?;
        let certificate = certificate.hash();
        let host = Arc::new(BrowserAcceptor { shared, identity: identity.clone(), certificate });
        let listening =
            accept::each(endpoint.clone(), move |incoming| host.clone().answer(incoming));
        let listener = tokio::spawn(listening).abort_handle();
        Ok(Self { endpoint, listener, port: local.port(), certificate })
    }
}

impl BrowserAcceptor {
    async fn answer(self: Arc<Self>, incoming: Incoming) {
        let from = incoming.remote_address().ip();
        let Ok(connection) = incoming.await else { return };
        let Some((mut send, mut recv, upkeep)) = webtransport::accept(&connection).await else {
            return Farewell::Violation.close(&connection);
        };
        match self.greet(&mut send, &mut recv, from).await {
            Ok(peer) => {
                // A browser has one connection at a time, so its newest always replaces the last.
                let peer_run = u64::from_be_bytes(random());
                let opened = OpenStream { send, recv, peer_run, serial: 0, is_browser: true };
                self.shared.adopt(peer, connection.clone(), opened);
                tokio::spawn(async move {
                    upkeep.hold().await;
                    Farewell::Goodbye.close(&connection);
                });
            }
            // A page can't read QUIC's close code, so the reason goes on the stream, and must arrive.
            Err(why) => {
                let _ = write(&mut send, &GatewayReply::Refused(why)).await;
                let _ = send.finish();
                let _ = timeout(CLOSE_WAIT, upkeep.hold()).await;
                Farewell::Goodbye.close(&connection);
            }
        }
    }

    async fn greet(
        &self,
        send: &mut SendStream,
        recv: &mut RecvStream,
        from: IpAddr,
    ) -> Result<Key, Refused> {
        let hello = read(recv).await?;
        let (code, entrance) = {
            let state = self.shared.state();
            (state.code.clone(), state.entrance.unwrap_or(self.shared.key))
        };
        let Self { identity, certificate, .. } = self;
        let (greeting, challenge) = GatewayGreeting::new(
            &hello,
            identity,
            *certificate,
            entrance,
            code.as_ref(),
            random(),
        )?;
        write(send, &challenge).await?;
        let peer = greeting.browser;
        let welcome = self.judge(greeting, &read(recv).await?, from)?;
        write(send, &welcome).await?;
        Ok(peer)
    }

    /// Browsers and other nodes share one count of wrong guesses, and one room for strangers.
    fn judge(
        &self,
        greeting: GatewayGreeting,
        answer: &[u8],
        from: IpAddr,
    ) -> Result<GatewayReply, Refused> {
        let mut state = self.shared.state();
        let now = Instant::now();
        let admission = Admission {
            is_member: state.is_member(greeting.browser),
            may_guess: state.guesses.allowed(from, now),
            has_room: state.has_room_for(greeting.browser),
        };
        let verdict = greeting.judge(answer, admission);
        if verdict == Err(Refused::WrongCode) {
            state.guesses.count_wrong(from, now);
        }
        verdict
    }
}

async fn read(recv: &mut RecvStream) -> Result<Vec<u8>, Refused> {
    let mut length = [0; 4];
    recv.read_exact(&mut length).await.map_err(|_| Refused::Broken)?;
    let length = u32::from_be_bytes(length) as usize;
    if length > GREETING_BYTES {
        return Err(Refused::Broken);
    }
    let mut bytes = vec![0; length];
    recv.read_exact(&mut bytes).await.map_err(|_| Refused::Broken)?;
    Ok(bytes)
}

async fn write(send: &mut SendStream, reply: &GatewayReply) -> Result<(), Refused> {
    send.write_all(&frame(&codec::encode(reply))).await.map_err(|_| Refused::Broken)
}

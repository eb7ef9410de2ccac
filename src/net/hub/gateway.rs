//! The way in for browsers. Once a browser has been greeted, it is a peer like any other.

use std::net::IpAddr;
use std::{sync::Arc, time::Instant};

use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio::task::AbortHandle;
use tokio::time::timeout;

use super::{accept::Handshakes, carrier::Carrier, state::HubShared};
use crate::base::limits::{CLOSE_WAIT, GREETING_BYTES};
use crate::gateway::{Admission, ListenerGreeting, ListenerReply, Refused, frame};
use crate::net::opening::OpenStream;
use crate::net::webrtc::{Listener, Stream};
use crate::net::{Certificate, random};
use crate::protocol::log::{Identity, Key, codec};

pub struct BrowserSocket {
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
    pub fn new(
        shared: Arc<HubShared>,
        identity: &Identity,
        certificate: &Certificate,
        listener: Listener,
        port: u16,
    ) -> Self {
        let certificate = certificate.hash();
        let acceptor = BrowserAcceptor { shared, identity: identity.clone(), certificate };
        let listener = tokio::spawn(Arc::new(acceptor).run(listener)).abort_handle();
        Self { listener, port, certificate }
    }
}

impl BrowserAcceptor {
    async fn run(self: Arc<Self>, mut listener: Listener) {
        let mut handshakes = Handshakes::new(&self.shared);
        loop {
            let (from, stream) = listener.accept().await;
            handshakes.start(from, self.clone().answer(stream, from));
        }
    }

    async fn answer(self: Arc<Self>, mut stream: Stream, from: IpAddr) {
        match self.greet(&mut stream, from).await {
            Ok(peer) => {
                // A browser has one connection at a time, so its newest always replaces the last.
                let peer_run = u64::from_be_bytes(random());
                let Stream { connection, send, recv } = stream;
                let opened = OpenStream {
                    send: Box::new(send),
                    recv: Box::new(recv),
                    own_run: 0,
                    peer_run,
                    serial: 0,
                };
                self.shared.adopt(peer, from, Carrier::Browser(connection), opened);
            }
            // The reason must arrive, so the browser is the one to close.
            Err(why) => {
                let _ = write(&mut stream, &ListenerReply::Refused(why)).await;
                let _ = stream.send.shutdown().await;
                let _ = timeout(CLOSE_WAIT, copy(&mut stream.recv, &mut sink())).await;
            }
        }
    }

    async fn greet(&self, stream: &mut Stream, from: IpAddr) -> Result<Key, Refused> {
        let hello = read(stream).await?;
        let (code, entrance) = {
            let state = self.shared.state();
            (state.code.clone(), state.entrance.unwrap_or(self.shared.key))
        };
        let Self { identity, certificate, .. } = self;
        let (greeting, challenge) = ListenerGreeting::new(
            &hello,
            identity,
            *certificate,
            entrance,
            code.as_ref(),
            random(),
        )?;
        write(stream, &challenge).await?;
        let peer = greeting.dialler;
        let welcome = self.judge(greeting, &read(stream).await?, from)?;
        write(stream, &welcome).await?;
        Ok(peer)
    }

    /// Browsers and other nodes share one count of wrong guesses, and one room for strangers.
    fn judge(
        &self,
        greeting: ListenerGreeting,
        answer: &[u8],
        from: IpAddr,
    ) -> Result<ListenerReply, Refused> {
        let mut state = self.shared.state();
        let now = Instant::now();
        let admission = Admission {
            is_member: state.is_member(greeting.dialler),
            may_guess: state.guesses.allowed(from, now),
            has_room: state.has_room_for(greeting.dialler),
        };
        let verdict = greeting.judge(answer, admission);
        if verdict == Err(Refused::WrongCode) {
            state.guesses.count_wrong(from, now);
        }
        verdict
    }
}

async fn read(stream: &mut Stream) -> Result<Vec<u8>, Refused> {
    let length = stream.recv.read_u32().await.map_err(|_| Refused::Broken)? as usize;
    if length > GREETING_BYTES {
        return Err(Refused::Broken);
    }
    let mut bytes = vec![0; length];
    stream.recv.read_exact(&mut bytes).await.map_err(|_| Refused::Broken)?;
    Ok(bytes)
}

async fn write(stream: &mut Stream, reply: &ListenerReply) -> Result<(), Refused> {
    stream.send.write_all(&frame(&codec::encode(reply))).await.map_err(|_| Refused::Broken)
}

//! As much of HTTP/3 as it takes for a browser to open one WebTransport stream.

use quinn::{Connection, RecvStream, SendStream};
use tokio::io::{AsyncReadExt, copy, sink};
use web_transport_proto::{ConnectRequest, ConnectResponse, Frame, Settings, VarInt};

use crate::base::limits::CAPSULE_BYTES;

/// The streams that must stay open. A browser gives the session up if one of them ends.
pub struct Upkeep {
    _control: SendStream,
    _response: SendStream,
    request: RecvStream,
}

/// Answers a browser's request for a session, and waits for its stream.
///
/// The browser's own control streams are never accepted. They say nothing that matters here, and to
/// drop one would stop it, which HTTP/3 forbids.
pub async fn accept(connection: &Connection) -> Option<(SendStream, RecvStream, Upkeep)> {
    let mut settings = Settings::default();
    settings.enable_webtransport(1);
    let mut control = connection.open_uni().await.ok()?;
    settings.write(&mut control).await.ok()?;

    // Any origin may ask, since the site can be anywhere. The greeting decides who is let in.
    let (mut response, mut request) = connection.accept_bi().await.ok()?;
    // The library takes at most 16 KiB of headers, and holds at most 64 KiB of any other frame.
    ConnectRequest::read(&mut request).await.ok()?;
    ConnectResponse::OK.write(&mut response).await.ok()?;

    let (send, mut recv) = connection.accept_bi().await.ok()?;
    let kind = Frame(VarInt::read(&mut recv).await.ok()?);
    let session = VarInt::read(&mut recv).await.ok()?.into_inner();
    let is_of_the_session = kind == Frame::WEBTRANSPORT && session == u64::from(request.id());
    is_of_the_session.then_some((
        send,
        recv,
        Upkeep { _control: control, _response: response, request },
    ))
}

impl Upkeep {
    /// Returns when the session ends. A browser may keep the connection for a while after that.
    ///
    /// The bytes are dropped as they come. quinn's `read_to_end` would keep the whole packet of each
    /// piece, so that a peer who sent them one at a time could hold a thousand times the limit.
    pub async fn hold(mut self) {
        let _ = copy(&mut (&mut self.request).take(CAPSULE_BYTES as u64 + 1), &mut sink()).await;
    }
}

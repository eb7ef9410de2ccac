//! A stand-in for a browser in tests: a real WebTransport client around an [`Uplink`].

use std::time::Duration;
use std::{collections::VecDeque, sync::Arc};

use quinn::crypto::rustls::QuicClientConfig;
use quinn::{Connection, Endpoint, RecvStream, SendStream};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{CertificateError, DigitallySignedStruct, Error, SignatureScheme};
use sha2::{Digest, Sha256};
use web_transport_proto::{ConnectRequest, ConnectResponse, Frame, Settings, VarInt};

use super::{endpoint, tests::LOOPBACK, tls};
use crate::gateway::{GatewayLink, Uplink, UplinkEvent};

pub struct Phone {
    pub uplink: Uplink,
    pub stream: Stream,
    events: VecDeque<UplinkEvent>,
}

/// One stream of a WebTransport session.
pub struct Stream {
    pub connection: Connection,
    pub send: SendStream,
    pub recv: RecvStream,
    /// Finishing it ends the session.
    pub request: SendStream,
    _held: (RecvStream, RecvStream),
}

pub fn now() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap()
}

impl Stream {
    pub async fn open(link: &GatewayLink) -> Self {
        let mut crypto = rustls::ClientConfig::builder_with_provider(tls::provider())
            .with_protocol_versions(&[&rustls::version::TLS13])
            .unwrap()
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(ByHash(link.certificate)))
            .with_no_client_auth();
        crypto.alpn_protocols = vec![b"h3".to_vec()];
        let config =
            quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(crypto).unwrap()));
        let socket = endpoint::socket(LOOPBACK, 0).unwrap();
        let runtime = quinn::TokioRuntime;
        let endpoint = Endpoint::new(Default::default(), None, socket, Arc::new(runtime)).unwrap();
        let address = link.addresses[0];
        let connection = endpoint.connect_with(config, address, "any").unwrap().await.unwrap();

        let mut control = connection.accept_uni().await.unwrap();
        assert_eq!(Settings::read(&mut control).await.unwrap().supports_webtransport(), 1);
        assert!(connection.max_datagram_size().is_some());
        let (mut request, mut response) = connection.open_bi().await.unwrap();
        let asking = ConnectRequest::new(parse_as(
            &format!("https://{address}/"),
            |request: ConnectRequest| request.url,
        ));
        asking.write(&mut request).await.unwrap();
        assert_eq!(ConnectResponse::read(&mut response).await.unwrap().status, 200);

        let (mut send, recv) = connection.open_bi().await.unwrap();
        Frame::WEBTRANSPORT.0.write(&mut send).await.unwrap();
        VarInt::from_u32(0).write(&mut send).await.unwrap();
        Self { connection, send, recv, request, _held: (control, response) }
    }
}

/// Parses into a type of a crate that this one does not depend on, and so can't name.
fn parse_as<A, T: std::str::FromStr>(text: &str, _like: fn(A) -> T) -> T {
    text.parse().ok().unwrap()
}

impl Phone {
    pub async fn dial(link: &GatewayLink, mut uplink: Uplink) -> Self {
        let stream = Stream::open(link).await;
        uplink.opened(link.certificate, now());
        Self { uplink, stream, events: VecDeque::new() }
    }

    /// Writes what the uplink has to say.
    pub async fn flush(&mut self) {
        for event in self.uplink.poll(now()) {
            match event {
                UplinkEvent::Write(bytes) => _ = self.stream.send.write_all(&bytes).await,
                event => self.events.push_back(event),
            }
        }
    }

    /// The next event that is no write, unless the deadline comes first.
    pub async fn next_before(&mut self, deadline: Duration) -> Option<UplinkEvent> {
        loop {
            self.flush().await;
            if !self.events.is_empty() || now() >= deadline {
                return self.events.pop_front();
            }
            let wait =
                self.uplink.deadline().unwrap_or(deadline).min(deadline).saturating_sub(now());
            match tokio::time::timeout(wait, self.stream.recv.read_chunk(4096, true)).await {
                Ok(Ok(Some(chunk))) => self.uplink.receive(&chunk.bytes, now()),
                Ok(ending) => {
                    self.uplink.closed(ending.is_ok());
                    self.stream.connection.close(0u8.into(), &[]);
                    self.flush().await;
                    return self.events.pop_front();
                }
                Err(_) => {}
            }
        }
    }

    pub async fn next(&mut self) -> UplinkEvent {
        self.next_before(now() + Duration::from_secs(60)).await.expect("it never happened")
    }
}

/// What `serverCertificateHashes` does, less the check of the dates.
#[derive(Debug)]
struct ByHash([u8; 32]);

impl ServerCertVerifier for ByHash {
    fn verify_server_cert(
        &self,
        presented: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let is_pinned = Sha256::digest(presented)[..] == self.0;
        is_pinned.then(ServerCertVerified::assertion).ok_or(CertificateError::UnknownIssuer.into())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        unreachable!("QUIC needs TLS 1.3")
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        presented: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let algorithms = tls::provider().signature_verification_algorithms;
        rustls::crypto::verify_tls13_signature(message, presented, signed, &algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ECDSA_NISTP256_SHA256]
    }
}

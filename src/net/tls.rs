//! TLS 1.3 with raw Ed25519 keys (RFC 7250): each end proves that it holds the key it presents.
//!
//! There are no authorities. Whether that key is the right one is decided by the hub, before it
//! sends or accepts a message.

use std::{fmt, sync::Arc};

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{AlwaysResolvesClientRawPublicKeys, Resumption};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::AlwaysResolvesServerRawPublicKeys;
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::sign::{CertifiedKey, Signer, SigningKey};
use rustls::{
    CertificateError, DigitallySignedStruct, DistinguishedName, Error, PeerIncompatible,
    SignatureAlgorithm, SignatureScheme,
};

use crate::protocol::log::{Identity, Key, Signature};

/// The same in every version, so that two versions get far enough to say who should update.
const ALPN: &[u8] = b"fairroll";
/// TLS wants a name for the listener. Nobody reads it.
pub const SERVER_NAME: &str = "fairroll";
/// The DER of a SubjectPublicKeyInfo for Ed25519, up to the key's 32 bytes.
const SPKI_PREFIX: [u8; 12] = [0x30, 0x2a, 0x30, 5, 6, 3, 0x2b, 0x65, 0x70, 3, 0x21, 0];

/// Presents `key` and signs with `signer`. Only a test passes a key that is not the signer's.
pub fn configs(key: Key, signer: &Identity) -> (QuicClientConfig, QuicServerConfig) {
    const SUPPORTED: &str = "ring supports TLS 1.3 and the cipher that QUIC starts with";
    let provider = provider();
    let presented = CertificateDer::from([&SPKI_PREFIX[..], &key.0].concat());
    let own = Arc::new(CertifiedKey::new(vec![presented], Arc::new(OwnKey(signer.clone()))));

    let mut client = rustls::ClientConfig::builder_with_provider(provider.clone())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .expect(SUPPORTED)
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(PeerKey))
        .with_client_cert_resolver(Arc::new(AlwaysResolvesClientRawPublicKeys::new(own.clone())));
    client.alpn_protocols = vec![ALPN.to_vec()];
    client.enable_sni = false;
    // A resumed session would skip the proof of the key.
    client.resumption = Resumption::disabled();

    let mut server = rustls::ServerConfig::builder_with_provider(provider)
        .with_protocol_versions(&[&rustls::version::TLS13])
        .expect(SUPPORTED)
        .with_client_cert_verifier(Arc::new(PeerKey))
        .with_cert_resolver(Arc::new(AlwaysResolvesServerRawPublicKeys::new(own)));
    server.alpn_protocols = vec![ALPN.to_vec()];
    server.send_tls13_tickets = 0;

    (client.try_into().expect(SUPPORTED), server.try_into().expect(SUPPORTED))
}

#[allow(deprecated, reason = "ring has no post-quantum exchange; a game's secrets last an evening")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// The key that the other end proved in the handshake.
pub fn peer_key(connection: &quinn::Connection) -> Option<Key> {
    let presented = connection.peer_identity()?.downcast::<Vec<CertificateDer>>().ok()?;
    parse_key(presented.first()?).ok()
}

fn parse_key(presented: &[u8]) -> Result<Key, Error> {
    let bytes = presented.strip_prefix(&SPKI_PREFIX).and_then(|key| key.try_into().ok());
    bytes.map(Key).ok_or(CertificateError::BadEncoding.into())
}

/// TLS 1.3 allows one raw key and no more (RFC 8446, section 4.4.2). rustls leaves that check to us.
fn check_key(presented: &[u8], more: &[CertificateDer<'_>]) -> Result<(), Error> {
    if more.is_empty() {
        parse_key(presented).map(drop)
    } else {
        Err(CertificateError::BadEncoding.into())
    }
}

fn check_signature(
    message: &[u8],
    presented: &[u8],
    signed: &DigitallySignedStruct,
) -> Result<HandshakeSignatureValid, Error> {
    let verifier = parse_key(presented)?.verifier().ok_or(CertificateError::BadEncoding)?;
    match (signed.scheme, signed.signature().as_chunks()) {
        (SignatureScheme::ED25519, (&[r, s], []))
            if verifier.verifies(message, &Signature(r, s)) =>
        {
            Ok(HandshakeSignatureValid::assertion())
        }
        _ => Err(CertificateError::BadSignature.into()),
    }
}

#[derive(Clone)]
struct OwnKey(Identity);

impl fmt::Debug for OwnKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.key().fmt(f)
    }
}

impl SigningKey for OwnKey {
    fn choose_scheme(&self, offered: &[SignatureScheme]) -> Option<Box<dyn Signer>> {
        offered.contains(&SignatureScheme::ED25519).then(|| Box::new(self.clone()) as _)
    }

    fn algorithm(&self) -> SignatureAlgorithm {
        SignatureAlgorithm::ED25519
    }
}

impl Signer for OwnKey {
    /// What TLS 1.3 signs begins with 64 spaces, so it can never pass for a statement.
    fn sign(&self, message: &[u8]) -> Result<Vec<u8>, Error> {
        let Signature(r, s) = self.0.sign(message);
        Ok([r, s].concat())
    }

    fn scheme(&self) -> SignatureScheme {
        SignatureScheme::ED25519
    }
}

#[derive(Debug)]
struct PeerKey;

/// The methods that rustls asks of both verifiers, in two traits that share nothing.
macro_rules! signature_checks {
    () => {
        fn verify_tls12_signature(
            &self,
            _: &[u8],
            _: &CertificateDer<'_>,
            _: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            Err(PeerIncompatible::Tls13RequiredForQuic.into())
        }

        fn verify_tls13_signature(
            &self,
            message: &[u8],
            presented: &CertificateDer<'_>,
            signed: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            check_signature(message, presented, signed)
        }

        fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
            vec![SignatureScheme::ED25519]
        }

        fn requires_raw_public_keys(&self) -> bool {
            true
        }
    };
}

impl ServerCertVerifier for PeerKey {
    fn verify_server_cert(
        &self,
        presented: &CertificateDer<'_>,
        more: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        check_key(presented, more).map(|()| ServerCertVerified::assertion())
    }

    signature_checks!();
}

impl ClientCertVerifier for PeerKey {
    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        presented: &CertificateDer<'_>,
        more: &[CertificateDer<'_>],
        _: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        check_key(presented, more).map(|()| ClientCertVerified::assertion())
    }

    signature_checks!();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_one_ed25519_key_is_accepted_from_either_end() {
        let key = CertificateDer::from([&SPKI_PREFIX[..], &[7; 32]].concat());
        let longer = CertificateDer::from([&key[..], &[0]].concat());
        let name = ServerName::try_from(SERVER_NAME).unwrap();
        let now = UnixTime::now();
        for (first, more, accepted) in
            [(&key, vec![], true), (&key, vec![key.clone()], false), (&longer, vec![], false)]
        {
            assert_eq!(PeerKey.verify_server_cert(first, &more, &name, &[], now).is_ok(), accepted);
            assert_eq!(PeerKey.verify_client_cert(first, &more, now).is_ok(), accepted);
        }
        assert!(PeerKey.client_auth_mandatory());
    }
}

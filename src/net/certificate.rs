//! The certificate by which a browser knows a gateway. No authority vouches for it: the browser is
//! given its hash.

use std::time::Duration;

use rcgen::{CertificateParams, KeyPair, PKCS_ECDSA_P256_SHA256, date_time_ymd};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::base::limits::{CERTIFICATE_BACKDATING, CERTIFICATE_LIFE, CERTIFICATE_RESERVE};
use crate::protocol::log::codec;

#[derive(Clone, Serialize, Deserialize)]
pub struct Certificate {
    pub(super) der: Vec<u8>,
    /// In PKCS #8.
    pub(super) secret: Vec<u8>,
    /// When it became valid, in seconds since 1970.
    begins: u64,
}

impl Certificate {
    /// `now` is the time since 1970. Browsers take a certificate by its hash only if it is ECDSA.
    pub fn new(now: Duration) -> Option<Self> {
        let begins = now.saturating_sub(CERTIFICATE_BACKDATING).as_secs();
        let mut params = CertificateParams::new(["fairroll".to_owned()]).ok()?;
        params.not_before = date_time_ymd(1970, 1, 1) + Duration::from_secs(begins);
        params.not_after = params.not_before + CERTIFICATE_LIFE;
        let pair = KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256).ok()?;
        let der = params.self_signed(&pair).ok()?.der().to_vec();
        Some(Self { der, secret: pair.serialize_der(), begins })
    }

    pub fn encode(&self) -> Vec<u8> {
        codec::encode(self)
    }

    pub fn decode_if_fresh(encoded: &[u8], now: Duration) -> Option<Self> {
        let certificate: Self = codec::decode(encoded).ok()?;
        certificate.is_fresh(now).then_some(certificate)
    }

    pub fn hash(&self) -> [u8; 32] {
        Sha256::digest(&self.der).into()
    }

    /// Whether it is valid, and will be for long enough to begin a table with.
    fn is_fresh(&self, now: Duration) -> bool {
        let age = now.checked_sub(Duration::from_secs(self.begins));
        age.is_some_and(|age| age <= CERTIFICATE_LIFE - CERTIFICATE_RESERVE)
    }
}

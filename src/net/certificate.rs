//! The certificate by which a browser knows a gateway. No authority vouches for it: the browser is
//! given its hash, and looks at nothing else. So it never has to be replaced.

use dimpl::DtlsCertificate;
use rcgen::{CertificateParams, KeyPair, PKCS_ECDSA_P256_SHA256};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::protocol::dice::Hash;
use crate::protocol::log::{Identity, codec};

#[derive(Clone, Serialize, Deserialize)]
pub struct Certificate {
    der: Vec<u8>,
    /// In PKCS #8.
    secret: Vec<u8>,
    /// The stored form has room for a date, which nothing reads.
    unused: u64,
}

impl Certificate {
    pub fn new() -> Option<Self> {
        let params = CertificateParams::new(["fairroll".to_owned()]).ok()?;
        let pair = KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256).ok()?;
        let der = params.self_signed(&pair).ok()?.der().to_vec();
        Some(Self { der, secret: pair.serialize_der(), unused: 0 })
    }

    pub fn encode(&self) -> Vec<u8> {
        codec::encode(self)
    }

    pub fn decode(encoded: &[u8]) -> Option<Self> {
        codec::decode(encoded).ok()
    }

    pub fn hash(&self) -> [u8; 32] {
        Sha256::digest(&self.der).into()
    }

    /// A secret for one purpose, which lasts as long as the certificate.
    pub fn derive(&self, label: &str) -> [u8; 32] {
        Hash::of(label, &[&self.secret]).0
    }

    /// The key that a relay with this certificate proves to programs.
    pub fn identity(&self) -> Identity {
        Identity::from_secret(&self.derive("fairroll relay key"))
    }

    pub fn for_dtls(&self) -> DtlsCertificate {
        DtlsCertificate { certificate: self.der.clone(), private_key: self.secret.clone() }
    }
}

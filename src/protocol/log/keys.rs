//! Ed25519 keys and signatures.

use std::fmt;

use data_encoding::HEXLOWER;
use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

/// A node's public key.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(pub [u8; 32]);

impl Key {
    /// `None` for bytes that are no point of the curve, or one that anybody can sign for.
    pub fn verifier(&self) -> Option<Verifier> {
        VerifyingKey::from_bytes(&self.0).ok().filter(|key| !key.is_weak()).map(Verifier)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEXLOWER.encode(&self.0[..4]))
    }
}

/// A public key, unpacked once to check many signatures.
#[derive(Debug, Clone)]
pub struct Verifier(VerifyingKey);

impl Verifier {
    pub fn verifies(&self, message: &[u8], signature: &Signature) -> bool {
        let Signature(r, s) = *signature;
        let parsed = ed25519_dalek::Signature::from_components(r, s);
        let check = || self.0.verify_strict(message, &parsed).is_ok();
        #[cfg(any(test, fuzzing))]
        let check = || super::memo::verdict(self.0.as_bytes(), signature, message, check);
        check()
    }
}

/// The two halves of a signature, R and S.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature(pub [u8; 32], pub [u8; 32]);

impl Signature {
    /// Stands in an End for a dealer that did not sign it. It is valid for no key.
    pub const MISSING: Self = Self([0; 32], [0; 32]);
}

impl fmt::Debug for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEXLOWER.encode(&self.0[..4]))
    }
}

/// A node's secret key. It signs the node's statements and authenticates its connections.
#[derive(Clone)]
pub struct Identity(SigningKey);

impl Identity {
    pub fn from_secret(secret: &[u8; 32]) -> Self {
        Self(SigningKey::from_bytes(secret))
    }

    pub fn secret(&self) -> [u8; 32] {
        self.0.to_bytes()
    }

    pub fn key(&self) -> Key {
        Key(self.0.verifying_key().to_bytes())
    }

    pub fn sign(&self, message: &[u8]) -> Signature {
        let sign = || {
            let signature = self.0.sign(message);
            Signature(*signature.r_bytes(), *signature.s_bytes())
        };
        #[cfg(any(test, fuzzing))]
        let sign = || super::memo::signature(&self.key().0, message, sign);
        sign()
    }
}

//! An envelope's signature.

use crate::protocol::log::{Identity, Signature, codec};
use crate::session::{Envelope, Letter};

const LABEL: &[u8] = b"fairroll envelope\0";

impl Letter {
    pub fn sign(self, identity: &Identity) -> Envelope {
        Envelope { signature: identity.sign(&self.signed_bytes()), letter: self }
    }

    fn is_signed_by_sender(&self, signature: &Signature) -> bool {
        self.from.verifier().is_some_and(|sender| sender.verifies(&self.signed_bytes(), signature))
    }

    fn signed_bytes(&self) -> Vec<u8> {
        [LABEL, &codec::encode(self)].concat()
    }
}

impl Envelope {
    pub fn is_genuine(&self) -> bool {
        planted!(EnvelopeNotChecked) || self.letter.is_signed_by_sender(&self.signature)
    }
}

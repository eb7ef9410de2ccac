//! How two nodes show each other that they hold the same code, without sending it: SPAKE2.

use std::convert::Infallible;

use rand_core::{TryCryptoRng, TryRng, utils};
use sha2::{Digest, Sha256};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::Code;
use crate::protocol::dice::Seeds;
use crate::protocol::log::Key;

const DIALLER_LABEL: &[u8] = b"fairroll code dialler";
const LISTENER_LABEL: &[u8] = b"fairroll code listener";
pub const SHARE_BYTES: usize = 33;

#[derive(Clone, Copy)]
pub enum ExchangeRole {
    Dialler,
    Listener,
}

/// One end's secret, between sending its share and getting the other's.
pub struct Exchange(Spake2<Ed25519Group>);

/// Each is good for one comparison on one connection, so the time that the comparison takes gives
/// nothing away.
pub struct Proofs {
    pub dialler: [u8; 32],
    pub listener: [u8; 32],
}

impl Exchange {
    /// Also returns this end's share. `session` names the connection, so that a proof is of no use
    /// on another.
    pub fn start(
        role: ExchangeRole,
        code: &Code,
        session: [u8; 32],
        [dialler, listener]: [Key; 2],
        entropy: [u8; 32],
    ) -> (Self, Vec<u8>) {
        let identity = |key: Key| Identity::new(&[session, key.0].concat());
        let password = Password::new(code.password());
        let dialler = identity(dialler);
        let listener = identity(listener);
        let random = Seeds::new(entropy);
        let (secret, share) = match role {
            ExchangeRole::Dialler => {
                Spake2::start_a_with_rng(&password, &dialler, &listener, random)
            }
            ExchangeRole::Listener => {
                Spake2::start_b_with_rng(&password, &dialler, &listener, random)
            }
        };
        (Self(secret), share)
    }

    /// `None` if the bytes are no share of the other end's.
    pub fn finish(self, theirs: &[u8]) -> Option<Proofs> {
        let secret = self.0.finish(theirs).ok()?;
        let proof =
            |label| Sha256::new().chain_update(label).chain_update(&secret).finalize().into();
        Some(Proofs { dialler: proof(DIALLER_LABEL), listener: proof(LISTENER_LABEL) })
    }
}

/// Entropy that was passed in, in the form in which `spake2` takes it.
impl TryRng for Seeds {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.fill(bytes);
        Ok(())
    }
}

impl TryCryptoRng for Seeds {}

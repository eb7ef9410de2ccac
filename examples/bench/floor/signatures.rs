//! The floor of `verify`: it reads a file of signatures, and checks each strictly.

use std::fs;
use std::time::{Duration, Instant};

use ed25519_dalek::{Signature, Signer, SigningKey};
use tempfile::NamedTempFile;

use super::{Outcome, SIGNED_BYTES};
use crate::lan::Host;

const SECRET: [u8; 32] = [1; 32];

pub struct Signatures(NamedTempFile);

impl Signatures {
    pub fn new(count: u32) -> Self {
        let key = SigningKey::from_bytes(&SECRET);
        let signatures = (0..count).flat_map(|number| key.sign(&message(number)).to_bytes());
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, signatures.collect::<Vec<_>>()).unwrap();
        Self(file)
    }

    pub fn time(&self, host: &Host) -> Duration {
        let started = Instant::now();
        let mut checker = super::start(host, "signatures", self.0.path());
        checker.wait_for_text("valid");
        checker.arrived - started
    }
}

pub(super) fn run(file: &str) -> Outcome {
    let key = SigningKey::from_bytes(&SECRET).verifying_key();
    for (number, signature) in (0..).zip(fs::read(file)?.as_chunks().0) {
        key.verify_strict(&message(number), &Signature::from_bytes(signature))?;
    }
    println!("valid");
    Ok(())
}

fn message(number: u32) -> [u8; SIGNED_BYTES] {
    std::array::from_fn(|at| number.to_le_bytes()[at % 4])
}

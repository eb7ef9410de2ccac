//! Remembers the verdict on each signature. In a schedule every node checks the same ones, again
//! after each restart, and that would be most of its cost.

use std::{cell::RefCell, collections::BTreeMap};

use crate::dice::Hash;
use crate::log::Signature;

thread_local! {
    /// There is none outside a schedule, so every other test checks each signature in full.
    static VERDICTS: RefCell<Option<BTreeMap<Hash, bool>>> = const { RefCell::new(None) };
}

fn name(key: &[u8; 32], signature: &Signature, message: &[u8]) -> Hash {
    Hash::of("memo", &[key, &signature.0, &signature.1, message])
}

pub fn verdict(
    key: &[u8; 32],
    signature: &Signature,
    message: &[u8],
    check: impl FnOnce() -> bool,
) -> bool {
    VERDICTS.with_borrow_mut(|known| match known {
        Some(known) => *known.entry(name(key, signature, message)).or_insert_with(check),
        None => check(),
    })
}

/// What a secret key has just signed is valid for its public key.
pub fn note_signed(key: &[u8; 32], signature: &Signature, message: &[u8]) {
    VERDICTS
        .with_borrow_mut(|known| Some(known.as_mut()?.insert(name(key, signature, message), true)));
}

/// Runs `schedule` with a memory of its own.
pub fn within<T>(schedule: impl FnOnce() -> T) -> T {
    VERDICTS.set(Some(BTreeMap::new()));
    let outcome = schedule();
    VERDICTS.set(None);
    outcome
}

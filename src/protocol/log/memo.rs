//! Remembers signatures and the verdicts on them, for the simulator and the fuzz targets. They make
//! and check the same ones again and again, and that would be most of their cost.

use std::{cell::RefCell, collections::BTreeMap};

use super::Signature;
use crate::protocol::dice::Hash;

/// A memo starts afresh at this size, since a fuzzer never runs out of new signatures.
const MOST_VERDICTS: usize = 100_000;

#[derive(Default)]
pub struct Memo {
    verdicts: BTreeMap<Hash, bool>,
    signatures: BTreeMap<Hash, Signature>,
}

thread_local! {
    /// There is none outside [`Memo::during`], so every other test checks each signature in full.
    static IN_USE: RefCell<Option<Memo>> = const { RefCell::new(None) };
}

impl Memo {
    /// Runs `work` with this memo, which keeps what it learns.
    pub fn during<T>(&mut self, work: impl FnOnce() -> T) -> T {
        if self.verdicts.len() > MOST_VERDICTS {
            *self = Self::default();
        }
        let outer = IN_USE.replace(Some(std::mem::take(self)));
        let outcome = work();
        *self = IN_USE.replace(outer).unwrap_or_default();
        outcome
    }
}

fn verdict_id(key: &[u8; 32], Signature(r, s): &Signature, message: &[u8]) -> Hash {
    Hash::of("memo", &[key, r, s, message])
}

pub fn verdict(
    key: &[u8; 32],
    signature: &Signature,
    message: &[u8],
    check: impl FnOnce() -> bool,
) -> bool {
    IN_USE.with_borrow_mut(|memo| match memo {
        Some(memo) => {
            *memo.verdicts.entry(verdict_id(key, signature, message)).or_insert_with(check)
        }
        None => check(),
    })
}

/// Ed25519 gives a message the same signature each time, and it is valid for the signer's `key`.
pub fn signature(key: &[u8; 32], message: &[u8], sign: impl FnOnce() -> Signature) -> Signature {
    IN_USE.with_borrow_mut(|memo| {
        let Some(Memo { verdicts, signatures }) = memo else { return sign() };
        *signatures.entry(Hash::of("memo", &[key, message])).or_insert_with(|| {
            let signature = sign();
            verdicts.insert(verdict_id(key, &signature, message), true);
            signature
        })
    })
}

//! Remembers the verdict on each signature. In a schedule every node checks the same ones, again
//! after each restart, and that would be most of its cost.

use std::{cell::RefCell, collections::BTreeMap};

use crate::dice::Hash;

thread_local! {
    static VERDICTS: RefCell<BTreeMap<Hash, bool>> = const { RefCell::new(BTreeMap::new()) };
}

/// `inputs` are all that `check` depends on.
pub fn verdict(inputs: &[&[u8]], check: impl FnOnce() -> bool) -> bool {
    VERDICTS.with_borrow_mut(|known| *known.entry(Hash::of("memo", inputs)).or_insert_with(check))
}

pub fn forget() {
    VERDICTS.take();
}

//! For tests: the texts that did not fit their room.

use std::cell::RefCell;

thread_local! {
    static CUTS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn note(text: &str) {
    CUTS.with_borrow_mut(|cuts| cuts.push(text.to_owned()));
}

/// Those of this thread since the last call.
pub fn take() -> Vec<String> {
    CUTS.take()
}

//! The entry points of the fuzz targets in `.ci/fuzz/`. Each takes any bytes, and panics only on
//! a bug.
//!
//! An input is a row of pieces with [`NEXT`] between them, so that a mutation can change the length
//! of one piece and leave the others whole.

mod envelopes;
mod files;
mod forger;
mod gateway;
mod record;
mod requests;
mod sample;
mod scripts;
mod typed;
mod victim;
mod webrtc;
mod wire;

use std::cell::RefCell;

pub use self::envelopes::{envelopes, relay};
pub use self::files::files;
pub use self::gateway::{greeting, link};
pub use self::typed::{announcement, pasted};
pub use self::{record::record, requests::requests, webrtc::browser, wire::wire};
use crate::base::text;
use crate::protocol::log::memo::Memo;

/// The inputs from which each target starts.
pub mod seeds {
    pub use super::envelopes::{envelopes_seeds as envelopes, relay_seeds as relay};
    pub use super::files::seeds as files;
    pub use super::gateway::{greeting_seeds as greeting, link_seeds as link};
    pub use super::record::seeds as record;
    pub use super::requests::seeds as requests;
    pub use super::scripts::seeds as wire;
    pub use super::typed::{announcement_seeds as announcement, pasted_seeds as pasted};
    pub use super::webrtc::browser_seeds as browser;
}

const NEXT: &[u8; 4] = b"\xffNXT";

fn pieces(mut bytes: &[u8]) -> Vec<&[u8]> {
    let mut pieces = Vec::new();
    while let Some(at) = bytes.array_windows().position(|window| window == NEXT) {
        pieces.push(&bytes[..at]);
        bytes = &bytes[at + NEXT.len()..];
    }
    pieces.push(bytes);
    pieces
}

/// A mutation leaves most of an input as it was, so most of its signatures have been seen before.
fn with_memo<T>(work: impl FnOnce() -> T) -> T {
    thread_local! {
        static MEMO: RefCell<Memo> = RefCell::default();
    }
    MEMO.with_borrow_mut(|memo| memo.during(work))
}

/// For text that may have spaces anywhere, and several lines.
fn assert_printable(shown: &str) {
    assert!(shown.split('\n').all(text::is_safe), "{shown:?} is not safe to print");
}

fn assert_safe(shown: &str) {
    assert_eq!(text::clean(shown, usize::MAX), shown, "this text is not safe to show");
}

#[cfg(test)]
mod tests;

//! The signed game log.

pub mod codec;
mod keys;

pub use keys::{Identity, Key, Signature};

/// The version of the table protocol: the statements, the log and the messages.
pub const PROTOCOL: u16 = 1;

//! The signed game log. [`Journal::apply`] checks it, whether it is live, being recovered or given
//! to `verify`. `proto/log.md` is its specification.

mod cause;
mod claim;
pub mod codec;
mod cursor;
mod entry;
mod genesis;
mod history;
mod journal;
mod keys;
mod members;
mod statement;

pub use cause::Cause;
pub use cursor::{Cursor, Next};
pub use entry::{Entry, Fault, Step};
pub use genesis::{Genesis, Member, Owner, Player, PlayerId, Terms};
pub use history::{Log, Trust};
pub use journal::{Item, Journal};
pub use keys::{Identity, Key, Signature};
pub use members::{MemberId, Members};
pub use statement::{Claim, Mark, Statement};

/// The version of the table protocol: the statements, the log and the messages.
pub const PROTOCOL: u16 = 1;

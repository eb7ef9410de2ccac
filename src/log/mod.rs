//! The signed game log. [`Journal::apply`] checks it, whether it is live, being recovered or given
//! to `verify`. `proto/log.md` is its specification.

mod attendance;
mod cause;
mod claim;
pub mod codec;
mod cursor;
mod customs;
mod entry;
mod genesis;
mod goings;
mod history;
mod journal;
mod keys;
mod members;
#[cfg(any(test, fuzzing))]
pub mod memo;
mod shares;
mod statement;

pub use attendance::{Attendance, Place};
pub use cause::Cause;
pub use cursor::{Cursor, Next};
pub use customs::{Absent, Customs};
pub use entry::{Entry, Fault, Step};
pub use genesis::{Genesis, Member, Owner, Player, PlayerId, Terms};
pub use history::{Log, Trust};
pub use journal::{Item, Journal};
pub use keys::{Identity, Key, Signature};
pub use members::{MemberId, Members};
pub use statement::{Act, Acts, Anchor, Claim, Mark, Statement};

/// The latest version of the table protocol: the statements, the log and the messages. This
/// program speaks every version from 1.
pub const PROTOCOL: u16 = 2;

pub fn speaks(protocol: u16) -> bool {
    (1..=PROTOCOL).contains(&protocol)
}

//! The signed game log. [`Journal::apply`] checks it, whether it is live, being recovered or given
//! to `verify`. `proto/log.md` is its specification, and the files follow its sections:
//!
//! | Section | Files |
//! |---|---|
//! | Terms | `terms`, `policy`, `origin`, and `genesis` for their validity |
//! | Attendance | `attendance`, `members` |
//! | Chains and dice | `shares`, `seating` |
//! | Statements | `statement`, `keys` |
//! | Entries, Changes | `entry`, `cursor`, `steps` for the rules of steps, `signing` and `history` for evidence |
//! | Soundness | `soundness` |
//! | Causes | `cause`, `contradiction` |
//! | Results | `results` |

mod attendance;
mod cause;
pub mod codec;
mod contradiction;
mod cursor;
mod entry;
mod genesis;
mod history;
mod journal;
mod keys;
mod members;
#[cfg(any(test, fuzzing))]
pub mod memo;
mod older;
mod origin;
mod policy;
mod results;
mod seat_changes;
mod seating;
mod shares;
mod signing;
mod soundness;
mod statement;
mod steps;
mod terms;

pub use attendance::{Attendance, Place};
pub use cause::{Cause, join_effects};
pub use cursor::{Cursor, Decision, Next};
pub use entry::{Entry, Fault, Step};
pub use genesis::Genesis;
pub use history::{Log, Trust};
pub use journal::{Item, Journal};
pub use keys::{Identity, Key, Signature};
pub use members::{MemberId, Members};
pub use origin::Origin;
pub use policy::{Absent, TablePolicy};
pub use results::is_enough_to_end;
pub use shares::RevealedLink;
pub use soundness::is_sound;
pub use statement::{Act, Acts, Anchor, Checkpoint, Claim, Mark, Parting, Rank, Statement};
pub use terms::{Member, Owner, Player, PlayerId, Terms};

/// The version of the table protocol that this program speaks: the statements, the log and the
/// messages. It also reads the logs of every older one.
pub const PROTOCOL: u16 = 3;

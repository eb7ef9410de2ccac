//! What stands behind the page: its requests and replies, and who may ask for what.
//!
//! The same [`Server`] runs in a node, where tabs reach it by WebSocket, and in a browser's own
//! worker. A [`Machine`] is what differs between the two. Read `messages.rs` first.

mod admission;
mod catalogue;
mod guests;
mod machine;
mod messages;
mod owner;
mod plan;
mod saved;
mod screen;
mod seating;
mod setup;
mod shared;
mod show;
mod sleeping;
mod state;
mod token;
mod words;

pub use machine::{Errand, Machine, Running, TabSender};
pub use messages::{AddressView, Hello, Reply};
pub use state::{Server, TabEvent, TabId};
pub use token::AccessToken;
pub use words::Words;

//! Ludo and Double Hog with no server and no trusted host.
//!
//! Most people want the `fairroll` program. The library does two things for other programs:
//! [`verify`] checks a game's record, and a [`Player`] takes a seat at a real table.
//!
//! ```no_run
//! let outcome = fairroll::Player::new("Hasty").play(|turn| turn.choices[0])?;
//! let report = fairroll::verify(&outcome.record)?;
//! println!("{} rolls, each of them checked", report.rolls);
//! # Ok::<(), fairroll::Error>(())
//! ```

#[macro_use]
mod planted;

mod limits;
mod text;

mod failure;

mod game;

mod bot;

mod dice;

mod log;

mod table;

mod saved;

mod view;

mod session;

mod net;

mod store;

mod node;

mod ui;

mod cli;

mod api;

#[cfg(test)]
mod sim;

#[cfg(any(test, fuzzing))]
pub mod fuzz;

pub use api::{Error, Outcome, Player, Turn, verify};
#[doc(hidden)]
pub use cli::main;
pub use game::{Choice, Position};
pub use node::Report;

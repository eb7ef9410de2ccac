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

// Built for a browser, the pure layers have no caller in this crate.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[macro_use]
mod planted;

#[macro_use]
mod phrase;

mod words;

mod limits;
mod text;

mod failure;

mod game;

mod bot;

mod dice;

mod log;

mod table;

mod saved;

mod recipe;

mod view;

mod session;

mod relay;

mod client;

#[cfg(not(target_family = "wasm"))]
mod net;

#[cfg(not(target_family = "wasm"))]
mod store;

#[cfg(not(target_family = "wasm"))]
mod node;

#[cfg(not(target_family = "wasm"))]
#[macro_use]
mod ui;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
mod api;

#[cfg(test)]
mod sim;

#[cfg(any(test, fuzzing))]
pub mod fuzz;

#[cfg(not(target_family = "wasm"))]
pub use api::{Error, Outcome, Player, Turn, verify};
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main;
pub use game::{Choice, Position};
pub use session::Report;

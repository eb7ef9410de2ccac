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

// The fuzz targets leave out the interfaces, and so most callers. `cargo test` lints the same code.
#![cfg_attr(fuzzing, allow(dead_code, unused_imports))]
// Only the way into and out of WebAssembly needs it.
#![cfg_attr(not(target_family = "wasm"), forbid(unsafe_code))]

// A browser uses only part of some modules. The build for a computer uses all of those, and so is the
// one that finds their dead code.

#[macro_use]
mod base;

#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod game;

#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod bot;

mod protocol;

#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod view;

#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod session;

#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod gateway;

mod driver;

#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod client;

#[cfg(not(target_family = "wasm"))]
mod net;

#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod store;

#[cfg(not(any(target_family = "wasm", fuzzing)))]
mod node;

#[cfg(not(any(target_family = "wasm", fuzzing)))]
#[macro_use]
mod ui;

mod web;

#[cfg(not(any(target_family = "wasm", fuzzing)))]
mod cli;

#[cfg(not(any(target_family = "wasm", fuzzing)))]
mod api;

#[cfg(any(test, fuzzing))]
mod testing;

#[cfg(not(any(target_family = "wasm", fuzzing)))]
pub use api::{Error, Outcome, Player, Turn, verify};
#[cfg(not(any(target_family = "wasm", fuzzing)))]
#[doc(hidden)]
pub use cli::main;
pub use game::{Choice, Position};
pub use session::Report;
#[cfg(any(test, fuzzing))]
pub use testing::fuzz;

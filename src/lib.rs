//! Ludo and Double Hog with no server and no trusted host.
#![allow(dead_code, unused_imports)]

#[macro_use]
mod planted;

mod limits;
mod text;

mod game;

mod bot;

mod dice;

mod log;

mod table;

mod view;

mod net;

mod store;

mod node;

mod ui;

mod cli;

#[doc(hidden)]
pub use cli::main;

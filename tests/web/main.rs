//! The real program's page and WebSocket, on loopback alone. Browsers are in `tests/browser`.

#[path = "../support/mod.rs"]
mod support;

mod client;

mod access;
mod evening;
mod guests;
mod languages;
mod limits;
mod serving;
mod take_back;

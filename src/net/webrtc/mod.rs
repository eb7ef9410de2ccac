//! As much of WebRTC as it takes for a browser to open one data channel, with no signalling.
//!
//! A [`Listener`] answers a browser's connectivity checks, and sorts its other packets into a task
//! of that browser's own. The task runs DTLS and SCTP, and shows the channel as a [`Stream`] of bytes.

pub mod checks;
mod connection;
pub mod data_channel;
mod listener;
mod shared_port;
pub mod socket;
mod window;

#[cfg(test)]
pub use connection::drive;
pub use connection::{Connection, Stream, is_panic_contained};
pub use listener::Listener;
pub use shared_port::SharedPort;

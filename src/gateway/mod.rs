//! Messages by way of another machine, for nodes that can't reach each other.
//!
//! That machine is a **gateway**: a node at the table, or a **relay**, which has no seat and keeps a
//! room for each table. It is not trusted. What it passes on travels in encrypted envelopes, and the
//! envelopes between two nodes make a **tunnel**, which a session takes for a connection like any
//! other. Read [`Router`] first, which every node has between its session and its connections. Then
//! [`Uplink`] is a browser's end, and [`Rooms`] a relay's. `proto/gateway.md` has the bytes.

mod code;
mod frames;
mod greeting;
mod handshake;
mod invite;
mod link;
mod noise;
mod passing;
mod proof;
mod relay;
#[cfg(not(target_family = "wasm"))]
mod rooms;
mod routing;
#[cfg(test)]
mod tests;
mod tunnels;
// A computer is only ever the gateway. The build for a browser finds the dead code of this end.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod uplink;
mod visit;
pub mod word;

pub use code::Code;
pub use frames::frame;
use greeting::DiallerGreeting;
pub use greeting::{Admission, ListenerGreeting, ListenerReply, Refused};
pub use invite::Invite;
pub use link::GatewayLink;
pub use proof::{Exchange, ExchangeRole, SHARE_BYTES};
pub use relay::{Relay, Room};
#[cfg(not(target_family = "wasm"))]
pub use rooms::{RelayCounts, Rooms};
pub use routing::{Router, RouterOutput};
#[cfg(any(target_family = "wasm", test, fuzzing))]
pub use uplink::{Uplink, UplinkEvent};

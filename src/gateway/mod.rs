//! Messages by way of another node, for a browser that can reach only one.
//!
//! That node is the browser's **gateway**, and it is not trusted. What it passes on travels in signed
//! envelopes, and the envelopes between two nodes make a **tunnel**, which a session takes for a
//! connection like any other. Read [`Router`] first, which every node has between its session and
//! its connections, and then [`Uplink`], which is a browser's end. `proto/gateway.md` has the bytes.

mod code;
mod envelope;
mod frames;
mod greeting;
mod link;
mod proof;
mod routing;
#[cfg(test)]
mod tests;
mod tunnels;
// A computer is only ever the gateway. The build for a browser finds the dead code of this end.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod uplink;

pub use code::Code;
pub use frames::frame;
pub use greeting::{Admission, BrowserGreeting, GatewayGreeting, GatewayReply, Refused};
pub use link::GatewayLink;
pub use proof::{Exchange, ExchangeRole, SHARE_BYTES};
pub use routing::{Router, RouterOutput};
#[cfg(any(target_family = "wasm", test, fuzzing))]
pub use uplink::{Uplink, UplinkEvent};

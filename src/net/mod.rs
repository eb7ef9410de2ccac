//! Finding tables and reaching their members. It carries opaque messages and knows no table logic.
//!
//! `proto/transport.md` and `proto/gateway.md` define every byte that this module sends.

mod announcement;
mod certificate;
mod code;
mod directory;
mod discovery;
pub mod doctor;
mod endpoint;
mod error;
mod hub;
pub mod interfaces;
mod locate;
mod lookout;
mod mapping;
mod opening;
mod pasted;
#[cfg(test)]
pub mod phone;
mod phrases;
mod rate;
#[cfg(test)]
pub mod tests;
mod tls;
pub mod webrtc;

pub use announcement::Announcement;
pub use certificate::Certificate;
pub use directory::Directory;
pub use discovery::{Discovery, ScanEvent, Scanner, Sighting};
pub use error::NetError;
pub use hub::{Hub, HubEvent, Target};
pub use locate::{locate, look_up};
pub use lookout::{Lookout, Obstacle};
pub use mapping::{Mapping, map_port};
pub use pasted::{Pasted, PastedTarget, check_address};
pub use rate::Bucket;

pub use crate::gateway::{Code, Invite};

/// Bytes from the operating system's generator.
pub fn random<const N: usize>() -> [u8; N] {
    use rand::TryRng;
    let mut bytes = [0; N];
    rand::rngs::SysRng.try_fill_bytes(&mut bytes).expect("the system supplies random bytes");
    bytes
}

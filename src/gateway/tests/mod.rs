//! Routers and uplinks that are wired to each other by hand.

mod frozen;
mod greeting;
mod link;
mod rooms;
mod tunnels;
mod vectors;

use std::time::Duration;

use super::*;
use crate::protocol::log::{Identity, Key, codec};
use crate::session::{Dialling, Input, Message};

const CERTIFICATE: [u8; 32] = [9; 32];
const START: Duration = Duration::from_secs(1000);
const STRANGER: Admission = Admission { is_member: false, may_guess: true, has_room: true };

fn identity(number: u8) -> Identity {
    Identity::from_secret(&[number; 32])
}

fn key(number: u8) -> Key {
    identity(number).key()
}

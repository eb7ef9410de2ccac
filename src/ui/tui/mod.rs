//! The full-screen terminal interface.

use super::Launch;
use crate::view::Failure;

/// Runs until the player exits. The terminal is restored however it ends.
pub fn run(_launch: Launch) -> Result<(), Failure> {
    todo!()
}

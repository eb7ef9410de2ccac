//! The line-based interface, for screen readers, pipes and simple terminals.

pub mod words;

use super::Launch;
use crate::view::Failure;

pub fn run(_launch: Launch) -> Result<(), Failure> {
    todo!()
}

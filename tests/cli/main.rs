//! The real program, driven through its command line, on loopback alone.

#[path = "../support/mod.rs"]
mod support;

mod usage;

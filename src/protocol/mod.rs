//! The protocol that `proto/` defines. Each module here uses only those before it.

pub mod dice;

pub mod log;

pub mod table;

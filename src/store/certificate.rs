//! The certificate by which browsers know this computer.

//! The simulator and the fuzz targets. Both drive the same session as the program does.

#[cfg(test)]
pub mod sim;

pub mod fuzz;

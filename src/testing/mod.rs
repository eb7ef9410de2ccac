//! The simulator and the fuzz targets. Both run the program's own session and driver.

#[cfg(test)]
pub mod sim;

pub mod fuzz;

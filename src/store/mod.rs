//! The data folder: settings, keys and records.

mod settings;

pub use settings::{Pace, Settings};

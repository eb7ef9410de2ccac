//! What every other module stands on: limits, safe text, errors and the words of each language.

#[macro_use]
pub mod planted;

#[cfg(target_family = "wasm")]
pub mod wasm;

#[macro_use]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub mod phrase;

pub mod words;

pub mod progress;

#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub mod limits;

pub mod sorting;

pub mod text;

#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub mod failure;

pub mod address;

#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub mod rate;

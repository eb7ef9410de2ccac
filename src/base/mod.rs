//! What every other module stands on: limits, safe text, errors and the words of each language.

#[macro_use]
pub mod planted;

#[cfg(target_family = "wasm")]
pub mod wasm;

#[macro_use]
pub mod phrase;

pub mod words;

pub mod limits;

pub mod text;

pub mod failure;

pub mod address;

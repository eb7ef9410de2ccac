//! The game in a browser.
//!
//! The scripts in `page/` draw it, and [`server`] answers their requests. That server runs either
//! on a computer, behind `http`, or in the browser's own worker, behind `site`.

#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub mod server;

#[cfg(not(any(target_family = "wasm", fuzzing)))]
pub mod http;

#[cfg(target_family = "wasm")]
mod site;

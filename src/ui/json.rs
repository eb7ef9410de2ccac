//! The interface for scripts: one JSON object a line out, one choice a line in.

use serde::Serialize;

use crate::node::{Config, Plan};
use crate::text::Name;
use crate::view::Failure;

/// An object with an `event` field before its own.
#[derive(Serialize)]
pub struct Tagged<T> {
    pub event: &'static str,
    #[serde(flatten)]
    pub fields: T,
}

pub fn run(_config: &Config, _name: Option<Name>, _plan: Plan) -> Result<(), Failure> {
    todo!()
}

//! The floors: bare programs that do only what can't be avoided. Each is this program, run again.

pub mod browse;
pub mod forwarder;
mod gateway;
#[cfg(unix)]
mod member;
pub mod roll;
pub mod signatures;
pub mod tables;

use std::ffi::OsStr;

use crate::support::Node;
use crate::{Outcome, lan::Host, process};

pub const FLAG: &str = "--floor";

/// The length of what a statement's signature covers: a label, the table, the head and a link.
const SIGNED_BYTES: usize = 120;

pub fn run(args: &[&str]) -> Outcome {
    match *args {
        ["browse", table] => browse::run(table),
        ["forwarder", players] => forwarder::run(&serde_json::from_str::<Vec<_>>(players)?),
        ["tables", port] => tables::run(port.parse()?),
        ["gateway"] => gateway::run(),
        #[cfg(unix)]
        ["member", plan] => member::run(&serde_json::from_str(plan)?),
        ["signatures", file] => signatures::run(file),
        _ => Err(format!("no floor takes {args:?}").into()),
    }
}

pub fn start(host: &Host, floor: &str, argument: impl AsRef<OsStr>) -> Node {
    let mut command = host.command(process::this_program());
    command.args([FLAG, floor]).arg(argument);
    Node::spawn(command, None)
}

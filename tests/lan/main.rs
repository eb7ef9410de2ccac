//! Real processes on several machines, made of network namespaces.
//!
//!     cargo test --release --test lan -- --ignored
#![cfg(target_os = "linux")]

mod harness;
#[path = "../support/mod.rs"]
mod support;

mod doctor;
mod evenings;
mod finding;
mod games;
mod internet;
mod late;
mod obstacles;
mod relay;
mod splits;
mod staying;

use std::time::Duration;

use harness::Lan;
use serde_json::Value;
use support::{Finished, Home, Node, eventually};

/// A game of about a hundred rolls, in which every seat is sure to have several turns.
const SHORT_GAME: [&str; 4] = ["host", "ludo", "--preset", "quick"];
const MULTICAST: &str = "udp dport 5353";

fn home(lan: &Lan, host: &str) -> Home {
    Home::behind(&lan.prefix(host).iter().map(String::as_str).collect::<Vec<_>>())
}

/// A network, and a data folder on each of its hosts.
fn machines<const N: usize>() -> (Lan, [Home; N]) {
    let lan = Lan::new(N);
    let homes = std::array::from_fn(|at| home(&lan, &format!("h{}", at + 1)));
    (lan, homes)
}

/// A bot's table, and its `table` event.
fn open(home: &Home, seats: usize, more: &[&str]) -> (Node, Value) {
    let seats = seats.to_string();
    let mut node = home.node(&[&SHORT_GAME[..], &["--auto", "--seats", &seats], more].concat());
    let table = node.wait_for("table");
    (node, table)
}

fn join(home: &Home, more: &[&str]) -> Node {
    home.node(&[&["join", "--auto"], more].concat())
}

fn text<'a>(event: &'a Value, field: &str) -> &'a str {
    event[field].as_str().unwrap_or_else(|| panic!("no `{field}` in {event}"))
}

/// Waits for the nodes to end one and the same game with a winner, and verifies each record.
#[track_caller]
fn finish_together<'a>(nodes: impl IntoIterator<Item = (&'a Home, Node)>) -> Vec<Finished> {
    let mut runs: Vec<Finished> = Vec::new();
    for (home, node) in nodes {
        let run = node.finish().expect(0);
        let (status, report) = home.verify(text(&run.one("start"), "record"));
        assert_eq!((status, &report["head"]), (0, &run.one("end")["head"]), "{report}");
        assert!(run.one("end")["winner"].is_u64() && !run.all("roll").is_empty());
        if let Some(first) = runs.first() {
            assert_eq!(run.all("roll"), first.all("roll"));
            assert_eq!(run.one("end")["head"], first.one("end")["head"]);
        }
        runs.push(run);
    }
    runs
}

/// The same, with nobody cut on the way.
#[track_caller]
fn all_finish<'a>(
    homes: impl IntoIterator<Item = &'a Home>,
    nodes: impl IntoIterator<Item = Node>,
) {
    for run in finish_together(homes.into_iter().zip(nodes)) {
        assert_eq!([run.all("dropped"), run.all("away")].concat(), [] as [Value; 0]);
    }
}

/// The script that moves a host to a new address, of both families.
fn renumber(address: &str) -> String {
    format!(
        "ip address flush dev lan0
         ip address add 10.77.0.{address}/24 dev lan0
         ip address add fe80::{address}/64 dev lan0"
    )
}

/// The tables that `list` shows.
fn list(home: &Home) -> Vec<Value> {
    home.run(&["list", "--json"], "").expect(0).all("table")
}

/// Runs `zeroconf_peer.py`, an mDNS stack that shares no code with ours.
fn zeroconf(lan: &Lan, host: &str, args: &[&str]) -> Node {
    let mut command = lan.command(host, "/usr/bin/python3");
    command.args(["-uc", include_str!("zeroconf_peer.py")]).args(args);
    Node::spawn(command, None)
}

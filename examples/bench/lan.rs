//! The hosts of a private network. Every process that is measured runs on one.

#[path = "../../tests/lan/harness/mod.rs"]
mod harness;

use std::{ffi::OsStr, net::Ipv4Addr, process::Command, sync::Arc, time::Duration};

use harness::Lan;
use serde_json::Value;

use crate::support::Home;

/// The network lasts as long as any of its hosts.
pub struct Host {
    lan: Arc<Lan>,
    name: String,
    pub address: Ipv4Addr,
    /// The words before each command that runs on it.
    pub wrapper: Vec<String>,
}

pub fn hosts(count: usize) -> Vec<Host> {
    hosts_apart(count, Duration::ZERO)
}

/// A packet takes `one_way` from any of them to any other.
pub fn hosts_apart(count: usize, one_way: Duration) -> Vec<Host> {
    let lan = Arc::new(Lan::with_delay(count, one_way));
    let host = |k| Host {
        lan: lan.clone(),
        name: format!("h{k}"),
        address: [10, 77, 0, k].into(),
        wrapper: Vec::new(),
    };
    (1..=count as u8).map(host).collect()
}

impl Host {
    /// A new, empty data folder.
    pub fn home(&self) -> Home {
        Home::behind(&self.prefix().iter().map(String::as_str).collect::<Vec<_>>())
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let prefix = self.prefix();
        let mut command = Command::new(&prefix[0]);
        command.args(&prefix[1..]).arg(program);
        command
    }

    fn prefix(&self) -> Vec<String> {
        [self.lan.prefix(&self.name), self.wrapper.clone()].concat()
    }

    /// Drops what any other host sends it.
    pub fn hear_only(&self, other: &Host) {
        let rules = format!(
            "add table inet wall; add chain inet wall input {{ type filter hook input priority 0; }};
             add rule inet wall input iifname lan0 ip saddr != {} drop;
             add rule inet wall input iifname lan0 meta nfproto ipv6 drop",
            other.address
        );
        self.lan.on(&self.name, &format!("nft '{rules}'"));
    }

    pub fn unplug(&self) {
        self.lan.on(&self.name, "ip link set lan0 down");
    }

    pub fn plug_in(&self) {
        self.lan.on(&self.name, "ip link set lan0 up");
    }

    /// Changes its address of each family. It must be unplugged.
    pub fn renumber(&self) {
        let number = self.address.octets()[3] + 100;
        let script = format!(
            "ip address flush dev lan0
             ip link set lan0 address 02:00:00:00:00:{number:02x}
             ip address add 10.77.0.{number}/24 dev lan0"
        );
        self.lan.on(&self.name, &script);
    }

    /// The switch drops all that comes from it or goes to it.
    pub fn cut_off(&self) {
        self.lan.split(&[self.address.octets()[3].into()]);
    }

    pub fn heal(&self) {
        self.lan.heal();
    }

    pub fn packets_received(&self) -> u64 {
        let links = self.lan.on(&self.name, "ip -json -statistics link show lan0");
        let counters = &serde_json::from_str::<Value>(&links).unwrap()[0]["stats64"];
        counters["rx"]["packets"].as_u64().unwrap()
    }
}

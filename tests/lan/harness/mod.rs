//! Private networks made of Linux namespaces, which no packet can leave.
//!
//! A [`Lan`] lives in mount, network and process namespaces of its own, held open by one process
//! that reads a pipe. However this program ends, the pipe closes, and the kernel removes every
//! host, cable and daemon. It needs root or user namespaces, iproute2 and nftables; delay needs
//! vde-switch and vde-wirefilter. It uses nothing from the crate, so an example can include it.

// Each program uses a different part.
#![allow(dead_code)]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// Shell functions for every script.
const PRELUDE: &str = include_str!("prelude.sh");

/// Host K is the namespace `hK`, with the interface `lan0`, the address `10.77.0.K/24` and no
/// default route. Its cable ends at the port `pK` of the bridge `switch`.
pub struct Lan {
    holder: Child,
}

impl Lan {
    /// Up to 250 hosts.
    pub fn new(hosts: usize) -> Self {
        Self::with_delay(hosts, Duration::ZERO)
    }

    /// A packet takes `one_way` from any host to any other.
    pub fn with_delay(hosts: usize, one_way: Duration) -> Self {
        let mut holder = Command::new("unshare")
            .args((!is_root()).then_some("--map-root-user"))
            .args(["--net", "--mount", "--pid", "--fork", "--kill-child", "sh", "-ec"])
            .arg("mount -t tmpfs lan /run; echo ready; exec cat")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("`unshare` is needed");
        let mut line = String::new();
        BufReader::new(holder.stdout.take().unwrap()).read_line(&mut line).unwrap();
        assert_eq!(line, "ready\n", "namespaces need root, or user namespaces");

        let lan = Self { holder };
        let each_cable = one_way.as_secs_f64() * 1_000.0 / 2.0;
        lan.run(&format!(
            "make_switch
             for k in $(seq {hosts}); do
               make_host h$k
               cable h$k lan0 p$k {each_cable}
               ip -n h$k address add 10.77.0.$k/24 dev lan0
             done"
        ));
        lan
    }

    /// Runs a shell script beside the switch, and returns what it prints. What it leaves running in
    /// the background ends with the network.
    #[track_caller]
    pub fn run(&self, script: &str) -> String {
        let spaces = format!("/proc/{}/ns", self.holder.id());
        let output = Command::new("nsenter")
            .args(self.as_owner())
            .arg(format!("--net={spaces}/net"))
            .arg(format!("--mount={spaces}/mnt"))
            .arg(format!("--pid={spaces}/pid_for_children"))
            .args(["sh", "-ec", &format!("{PRELUDE}\n{script}")])
            .output()
            .expect("`nsenter` is needed");
        assert!(output.status.success(), "{script}\n{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs a shell script on a host.
    #[track_caller]
    pub fn on(&self, host: &str, script: &str) -> String {
        self.run(&format!("on {host} <<'END_OF_SCRIPT'\n{PRELUDE}\n{script}\nEND_OF_SCRIPT"))
    }

    /// The words that put a command on a host. They `exec` it, so its process id is the child's.
    pub fn prefix(&self, host: &str) -> Vec<String> {
        let network = format!("--net=/proc/{}/root/run/netns/{host}", self.holder.id());
        ["nsenter".to_owned()].into_iter().chain(self.as_owner()).chain([network]).collect()
    }

    pub fn command(&self, host: &str, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let prefix = self.prefix(host);
        let mut command = Command::new(&prefix[0]);
        command.args(&prefix[1..]).arg(program);
        command
    }

    /// Has the switch drop, and count, the frames that match an nftables expression.
    #[track_caller]
    pub fn block(&self, matching: &str) {
        self.run(&format!("nft 'add rule bridge switch faults {matching} counter drop'"));
    }

    /// Parts the hosts with these numbers from the rest.
    #[track_caller]
    pub fn split(&self, side: &[usize]) {
        let ports = Vec::from_iter(side.iter().map(|number| format!("p{number}"))).join(", ");
        self.block(&format!("iifname {{ {ports} }} oifname != {{ {ports} }}"));
        self.block(&format!("iifname != {{ {ports} }} oifname {{ {ports} }}"));
    }

    /// How many frames the switch has dropped.
    pub fn blocked(&self) -> u64 {
        packets(&self.run("nft list chain bridge switch faults"))
    }

    pub fn heal(&self) {
        self.run("nft flush chain bridge switch faults");
    }

    fn as_owner(&self) -> Vec<String> {
        let user = format!("--user=/proc/{}/ns/user", self.holder.id());
        if is_root() { Vec::new() } else { vec![user, "--preserve-credentials".to_owned()] }
    }
}

impl Drop for Lan {
    fn drop(&mut self) {
        drop(self.holder.stdin.take());
        let _ = self.holder.wait();
    }
}

/// The sum of the counters in a listing from `nft`.
pub fn packets(listing: &str) -> u64 {
    let counts = listing.split("counter packets ").skip(1);
    counts.map(|rest| rest.split(' ').next().unwrap().parse::<u64>().unwrap()).sum()
}

fn is_root() -> bool {
    std::fs::read_to_string("/proc/self/status").is_ok_and(|own| own.contains("\nUid:\t0\t"))
}

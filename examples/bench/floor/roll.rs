//! Starts the floor of a roll: a bare member on each host.

use std::process::{Command, Stdio};
use std::{net::SocketAddr, path::PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::{lan::Host, process, table::Table};

/// The name in the one certificate that all members share.
pub(super) const NAME: &str = "floor";
pub(super) const CERTIFICATE: &str = "certificate.pem";
pub(super) const KEY: &str = "key.pem";

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Work {
    /// The messages alone.
    RoundTrip,
    /// The messages, the signatures and the syncs.
    Unavoidable,
}

/// What a member is told.
#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    pub me: usize,
    pub members: usize,
    /// The members that were started earlier, whom this one dials.
    pub earlier: Vec<SocketAddr>,
    pub work: Work,
    /// It holds the certificate and its key, and takes the member's record.
    pub folder: PathBuf,
}

pub struct Floor {
    pub table: Table,
    _folder: TempDir,
}

impl Floor {
    pub fn start(hosts: &[Host], work: Work) -> Self {
        let folder = TempDir::new().unwrap();
        let mut openssl = Command::new("openssl");
        openssl.args(["req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=floor"]);
        openssl.args(["-addext", &format!("subjectAltName=DNS:{NAME}")]);
        openssl.args(["-addext", "basicConstraints=CA:FALSE", "-keyout", KEY, "-out", CERTIFICATE]);
        process::run(openssl.current_dir(&folder).stderr(Stdio::null())).unwrap();
        let mut nodes = Vec::new();
        let mut earlier = Vec::new();
        for (me, host) in hosts.iter().enumerate() {
            let plan = Plan {
                me,
                members: hosts.len(),
                earlier: earlier.clone(),
                work,
                folder: folder.path().to_owned(),
            };
            let mut node = super::start(host, "member", serde_json::to_string(&plan).unwrap());
            let port = node.wait_for("table")["port"].as_u64().unwrap();
            earlier.push((host.address, port as u16).into());
            nodes.push(node);
        }
        Self { table: Table::new(nodes), _folder: folder }
    }
}

//! The comparison with a server: boardgame.io, which is installed outside the repository.

use std::{cell::OnceCell, env, fs, process::Command};

use tempfile::TempDir;

use crate::support::Node;
use crate::{lan::Host, process, table::Table};

/// The second is what `FlatFile` storage runs on. Later releases of it can hold a write back for a
/// second, and the next move with it, which would flatter Fairroll.
const PACKAGES: [&str; 2] = ["boardgame.io@0.50.2", "node-persist@3.1.0"];
const PORT: u16 = 8000;

/// The folder that holds `node_modules`. It is filled when it is first needed.
#[derive(Default)]
pub struct Boardgame(OnceCell<TempDir>);

pub struct Match {
    pub table: Table,
    pub server: Node,
    _folder: TempDir,
}

fn install() -> TempDir {
    let folder = TempDir::new_in(env::temp_dir()).unwrap();
    let mut npm = Command::new("npm");
    npm.args(["install", "--silent", "--ignore-scripts", "--prefer-offline", "--no-audit"]);
    process::run(npm.arg("--prefix").arg(folder.path()).args(PACKAGES)).unwrap();
    folder
}

impl Boardgame {
    pub fn start(&self, server: &Host, clients: &[Host]) -> Match {
        let modules = self.0.get_or_init(install).path().join("node_modules");
        let folder = TempDir::new().unwrap();
        let script = folder.path().join("dice.cjs");
        fs::write(&script, include_str!("boardgame.cjs")).unwrap();
        let start = |host: &Host, args: &[&str]| {
            let mut command = host.command("node");
            command
                .arg(&script)
                .args(args)
                .env("NODE_ENV", "production")
                .env("NODE_PATH", &modules);
            let mut node = Node::spawn(command, None);
            node.wait_for_text("ready");
            node
        };
        let url = format!("http://{}:{PORT}", server.address);
        let players = clients.len().to_string();
        let store = folder.path().join("store");
        let server = start(server, &["server", &PORT.to_string(), store.to_str().unwrap()]);
        let client =
            |(seat, host): (usize, _)| start(host, &["client", &url, &players, &seat.to_string()]);
        let table = Table::new(clients.iter().enumerate().map(client).collect());
        Match { table, server, _folder: folder }
    }
}

//! `fairroll relay`: passes messages on between homes that can't reach each other.

use std::sync::Arc;

use serde_json::json;
use tokio::sync::Notify;

use super::{Common, Error};
use crate::base::limits::RELAY;
use crate::base::phrase::Phrase;
use crate::gateway::RelayCounts;
use crate::net::interfaces;
use crate::node::{self, RelayServer};
use crate::ui::{out, signals};

#[derive(clap::Args)]
pub struct Args {
    /// The address at which others reach this machine, if it is not one of its own
    #[arg(long, value_name = "HOST:PORT")]
    address: Option<String>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Error> {
    let config = common.config();
    let stop = Arc::new(Notify::new());
    let stopper = stop.clone();
    signals::on_stop(move || stopper.notify_one());
    node::block_on(async {
        let mut server = RelayServer::open(&config, args.address.as_deref(), RELAY).await?;
        introduce(&server, config.site.as_deref(), common.json);
        tokio::select! {
            () = server.serve(|counts| report(counts, common.json)) => {}
            () = stop.notified() => {}
        }
        report(server.counts(), common.json);
        server.close().await;
        Ok(())
    })
}

/// A relay serves whether or not anyone reads its output.
fn introduce(server: &RelayServer, site: Option<&str>, is_json: bool) {
    let relay = server.word.to_string();
    let port = server.port();
    let addresses = &server.word.link.addresses;
    let link = site.map(|site| format!("{site}#{relay}"));
    if is_json {
        let event = json!({ "event": "relay", "relay": relay, "port": port, "addresses": addresses, "link": link });
        let _ = out::json(&event);
        return;
    }
    let shown = Phrase::series(addresses.iter().map(ToString::to_string));
    let mut lines = vec![say!("cli-relay-open", addresses = shown, port = port.to_string())];
    if !addresses.iter().any(|address| interfaces::is_public(address.ip())) {
        lines.push(say!("cli-relay-not-public"));
    }
    lines.push(say!("cli-relay-word"));
    lines.push(format!("\n  fairroll --relay {relay}\n"));
    lines.extend(link.map(|link| format!("{}\n\n  {link}\n", say!("cli-relay-link"))));
    let _ = out::line(lines.join("\n"));
}

fn report(counts: RelayCounts, is_json: bool) {
    let RelayCounts { rooms, connections, envelopes, bytes, refusals } = counts;
    let _ = if is_json {
        out::json(&json!({
            "event": "counts", "rooms": rooms, "connections": connections,
            "envelopes": envelopes, "bytes": bytes, "refusals": refusals,
        }))
    } else {
        out::line(say!("cli-relay-counts", rooms, connections, envelopes, bytes, refusals))
    };
}

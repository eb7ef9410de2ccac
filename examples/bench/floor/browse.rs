//! The floor of `join`: an mdns-sd browse that stops at the first sight of a table.

use std::time::{Duration, Instant};

use mdns_sd::{ServiceDaemon, ServiceEvent};

use super::Outcome;
use crate::lan::Host;

pub fn time(host: &Host, table: &str) -> Duration {
    let started = Instant::now();
    let mut browser = super::start(host, "browse", table);
    browser.wait_for_text("found");
    browser.arrived - started
}

pub(super) fn run(table: &str) -> Outcome {
    let events = ServiceDaemon::new()?.browse("_fairroll._udp.local.")?;
    loop {
        if let ServiceEvent::ServiceResolved(service) = events.recv()?
            && service.get_property_val_str("name") == Some(table)
        {
            println!("found");
            return Ok(());
        }
    }
}

//! `fairroll list`: the nearby tables.

use std::{sync::mpsc, thread, time::Duration};

use super::{Common, Error, values};
use crate::net::{Lookout, Obstacle};
use crate::node::Nearby;
use crate::ui::language::say;
use crate::ui::{json::Tagged, out, plain::words};

#[derive(clap::Args)]
pub struct Args {
    /// How long to listen for tables
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = values::seconds)]
    wait: Duration,
}

pub fn run(Args { wait }: Args, common: &Common) -> Result<(), Error> {
    let (sender, lists) = mpsc::channel();
    let _nearby = Nearby::start(&common.config(), move |tables| drop(sender.send(tables)))?;
    let obstacle = look_out(common.interface.as_deref(), wait);
    let tables = lists.try_iter().last().unwrap_or_default();
    if tables.is_empty() && !common.json {
        out::line(say!("cli-list-empty"))?;
        out::line(obstacle.map_or_else(|| say!("cli-list-advice"), say))?;
    }
    for table in &tables {
        if common.json {
            out::json(&Tagged { event: "table", fields: table })?;
        } else {
            out::line(words::nearby_table(table))?;
        }
    }
    Ok(())
}

/// Waits, and then says what would keep tables from being seen.
fn look_out(interface: Option<&str>, wait: Duration) -> Option<Obstacle> {
    let mut lookout = Lookout::default();
    lookout.obstacle(interface);
    thread::sleep(wait);
    lookout.obstacle(interface)
}

//! `fairroll list`: the nearby tables.

use std::{sync::mpsc, thread, time::Duration};

use super::{Common, Error, options};
use crate::node::Nearby;
use crate::ui::{json::Tagged, out, plain::words};

#[derive(clap::Args)]
pub struct Args {
    /// How long to listen for tables
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = options::seconds)]
    wait: Duration,
}

pub fn run(Args { wait }: Args, common: &Common) -> Result<(), Error> {
    let (sender, lists) = mpsc::channel();
    let _nearby = Nearby::start(&common.config(), move |tables| drop(sender.send(tables)))?;
    thread::sleep(wait);
    let tables = lists.try_iter().last().unwrap_or_default();
    if tables.is_empty() && !common.json {
        out::line("No tables are nearby. Open one with `fairroll host ludo`.")?;
        out::line(
            "If a friend's table should be here, `fairroll doctor` finds out why it is not.",
        )?;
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

//! `fairroll doctor`: why can't we see each other?

use std::time::Duration;

use serde_json::json;

use super::{Common, Error, error::FAILED, values};
use crate::net::doctor::{Diagnosis, Doctor};
use crate::node;
use crate::ui::language::say;
use crate::ui::out;
use crate::view::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// The other machine's IP address, if it runs `doctor` too; or a table's invite or ADDRESS:PORT;
    /// or a message that holds one
    other: Vec<String>,
    /// How long to wait for the other machine to appear
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = values::seconds)]
    wait: Duration,
}

pub fn run(Args { other, wait }: Args, common: &Common) -> Result<(), Error> {
    let other = (!other.is_empty()).then(|| other.join(" "));
    let findings = node::block_on(async {
        let doctor =
            Doctor::start(common.interface.as_deref(), common.port).map_err(Failure::from)?;
        introduce(&doctor, other.is_none().then_some(wait), common.json)?;
        Ok::<_, Error>(doctor.examine(other.as_deref(), wait).await.map_err(Failure::from)?)
    })?;
    for finding in &findings {
        let cause = finding.cause();
        let message = finding.message();
        let advice = finding.advice();
        if common.json {
            out::json(&json!({
                "event": "finding", "cause": cause, "message": message, "advice": advice,
            }))?;
        } else {
            out::line(format!("\n{}\n{}", say(message), say(advice)))?;
        }
    }
    if findings.iter().all(|finding| finding.cause() == Diagnosis::None) {
        return Ok(());
    }
    out::complain(say!("cli-doctor-failed"));
    Err(Error::Status(FAILED))
}

fn introduce(doctor: &Doctor, wait: Option<Duration>, json: bool) -> Result<(), out::WriteError> {
    let addresses = doctor.addresses();
    let command = doctor.command();
    if json {
        return out::json(&json!({"event": "doctor", "addresses": addresses, "command": command}));
    }
    for own in &addresses {
        out::line(say!(
            "cli-doctor-own-address",
            address = own.address,
            interface = own.interface
        ))?;
    }
    match (command, wait) {
        (None, _) => Ok(()),
        (Some(command), Some(wait)) => {
            out::line(format!("\n{}", say!("cli-doctor-run-there")))?;
            out::line(format!("\n    {command}\n"))?;
            out::line(say!("cli-doctor-waiting", seconds = wait.as_secs()))
        }
        (Some(_), None) => out::line(format!("\n{}", say!("cli-doctor-probing"))),
    }
}

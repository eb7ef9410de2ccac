//! `fairroll verify`: checks a record offline.

use serde_json::json;

use super::error::UNFINISHED;
use super::{Common, Error, options::Record};
use crate::node::{self, Report};
use crate::text;
use crate::ui::{out, proof};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    record: Record,
}

pub fn run(Args { record }: Args, common: &Common) -> Result<(), Error> {
    let report = match record.path(common).and_then(|path| node::verify(&path)) {
        Ok(report) => report,
        Err(failure) if common.json => {
            let _ = out::json(&json!({ "status": "invalid", "message": failure.message }));
            return Err(Error::printed(failure));
        }
        Err(failure) => return Err(failure.into()),
    };
    let printed =
        if common.json { out::json(&object(&report, common)) } else { out::line(words(&report)) };
    // The status is the verdict, even if nobody reads the rest.
    match printed.err().and_then(out::Error::failure) {
        Some(failure) => Err(failure.into()),
        None if report.finished => Ok(()),
        None => Err(Error::Status(UNFINISHED)),
    }
}

fn object(report: &Report, common: &Common) -> serde_json::Value {
    let saved = node::saved_games(&common.config()).unwrap_or_default();
    json!({
        "status": if report.finished { "finished" } else { "unfinished" },
        "id": report.id,
        "head": report.head,
        "rolls": report.rolls,
        "winner": report.winner,
        "winners": report.winners,
        "claim": report.claim,
        "took_part": saved.iter().any(|game| game.id == report.id && game.took_part),
        "seats": report.seats,
        "notes": report.notes,
    })
}

fn words(report: &Report) -> String {
    let mut lines = proof::verdict(report);
    lines.extend([
        format!("Players: {}", text::list(&report.seats)),
        format!("Rolls:   {}", report.rolls),
        format!("Id:      {}", report.id),
        format!("Head:    {}", report.head),
    ]);
    lines.join("\n")
}

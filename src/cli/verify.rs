//! `fairroll verify`: checks a record offline.

use serde_json::json;

use super::error::UNFINISHED;
use super::{Common, Error, options::Record};
use crate::node::{self, Report};
use crate::text;
use crate::ui::out;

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
    let printed = if common.json { out::json(&object(&report)) } else { out::line(words(&report)) };
    // The status is the verdict, even if nobody reads the rest.
    match printed.err().and_then(out::Error::failure) {
        Some(failure) => Err(failure.into()),
        None if report.finished => Ok(()),
        None => Err(Error::Status(UNFINISHED)),
    }
}

fn object(report: &Report) -> serde_json::Value {
    json!({
        "status": if report.finished { "finished" } else { "unfinished" },
        "id": report.id,
        "head": report.head,
        "rolls": report.rolls,
        "winner": report.winner,
        "seats": report.seats,
        "notes": report.notes,
    })
}

fn words(report: &Report) -> String {
    let result = match report.winner.and_then(|seat| report.seats.get(seat)) {
        Some(winner) => format!("The game is finished, and {winner} won."),
        None if report.finished => "The game is finished, with no winner.".to_owned(),
        None => "The game is unfinished.".to_owned(),
    };
    let mut lines = vec![format!("Valid: every signature, roll and move checks out. {result}")];
    lines.extend(report.notes.iter().cloned());
    lines.extend([
        format!("Players: {}", text::list(&report.seats)),
        format!("Rolls:   {}", report.rolls),
        format!("Id:      {}", report.id),
        format!("Head:    {}", report.head),
    ]);
    lines.join("\n")
}

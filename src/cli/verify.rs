//! `fairroll verify`: checks a record offline.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::error::UNFINISHED;
use super::{Common, Error, options::RecordArgs};
use crate::node::{self, Report};
use crate::store::games::proof;
use crate::ui::language::say;
use crate::ui::out;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    record: RecordArgs,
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
    let printed = if common.json {
        out::json(&object(&report, common))
    } else {
        out::line(words(&report, common))
    };
    // The status is the verdict, even if nobody reads the rest.
    match printed.err().and_then(out::WriteError::failure) {
        Some(failure) => Err(failure.into()),
        None if report.finished => Ok(()),
        None => Err(Error::Status(UNFINISHED)),
    }
}

/// Whether this computer holds the key of one of the game's members.
fn took_part(report: &Report, common: &Common) -> bool {
    let saved = node::saved_games(&common.config()).unwrap_or_default();
    saved.iter().any(|game| game.id == report.id && game.took_part)
}

fn object(report: &Report, common: &Common) -> serde_json::Value {
    json!({
        "status": if report.finished { "finished" } else { "unfinished" },
        "id": report.id,
        "head": report.head,
        "rolls": report.rolls,
        "winner": report.winner,
        "winners": report.winners,
        "counts": report.counts,
        "claim": report.claim,
        "own_copy": report.side_game,
        "took_part": took_part(report, common),
        "seats": report.seats,
        "notes": report.notes,
    })
}

fn words(report: &Report, common: &Common) -> String {
    let facts = [
        (say!("cli-verify-players"), say(&report.seats)),
        (say!("cli-verify-rolls"), report.rolls.to_string()),
        (say!("cli-verify-id"), report.id.to_string()),
        (say!("cli-verify-head"), report.head.to_string()),
    ];
    let width = facts.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
    let fact = |(label, value): &(String, String)| {
        format!("{label}{} {value}", " ".repeat(width - label.width()))
    };
    let mut lines: Vec<_> = proof::verdict(report).iter().map(say).collect();
    lines.push(if took_part(report, common) {
        say!("cli-verify-took-part")
    } else {
        say!("cli-verify-outsider")
    });
    lines.extend(facts.iter().map(fact));
    lines.join("\n")
}

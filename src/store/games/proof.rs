//! What a check of a whole record found, in words.

use std::path::Path;

use crate::base::phrase::Phrase;
use crate::base::text;
use crate::session::Report;
use crate::view::Failure;

/// The verdict, and then what a reader should know.
pub fn verdict(report: &Report) -> Vec<Phrase> {
    let winners: Vec<_> = report.winners.iter().map(|&seat| report.seats[seat].clone()).collect();
    let verdict = if !report.finished {
        phrase!("verdict-unfinished")
    } else if winners.is_empty() {
        phrase!("verdict-no-winner")
    } else {
        phrase!("verdict-won", winners = winners)
    };
    let standing = if report.side_game {
        Some(phrase!("verdict-side-game"))
    } else if !report.finished {
        None
    } else if report.counts {
        Some(phrase!("verdict-counts"))
    } else {
        Some(phrase!("verdict-does-not-count"))
    };
    [verdict].into_iter().chain(standing).chain(report.phrases.iter().cloned()).collect()
}

/// Checks a record afresh from the disk, and says how someone else can do the same.
pub fn check(record: &Path) -> Result<Vec<Phrase>, Failure> {
    let report = super::verify(record)?;
    let mut lines = verdict(&report);
    lines.push(phrase!("verdict-id", id = &report.id));
    if report.finished {
        lines.push(phrase!("verdict-head", head = &report.head));
    }
    // A browser's files have no place that a player could go to.
    if cfg!(not(target_family = "wasm")) {
        let path = text::clean(&record.to_string_lossy(), usize::MAX);
        lines.push(phrase!("verdict-file", path));
    }
    lines.push(phrase!("verdict-how-to-check"));
    Ok(lines)
}

//! What a check of a whole record found, in words.

use std::path::Path;

use crate::node::{self, Report};
use crate::text;
use crate::view::Failure;

/// The verdict, and then what a reader should know.
pub fn verdict(report: &Report) -> Vec<String> {
    let winners: Vec<_> = report.winners.iter().map(|&seat| &report.seats[seat]).collect();
    let result = if !report.finished {
        "The game is unfinished.".to_owned()
    } else if winners.is_empty() {
        "The game is finished, with no winner.".to_owned()
    } else {
        format!("The game is finished, and {} won.", text::list(&winners))
    };
    let verdict = format!("Valid: every signature, roll and move checks out. {result}");
    [verdict].into_iter().chain(report.notes.iter().cloned()).collect()
}

/// Checks a record afresh from the disk, and says how someone else can do the same.
pub fn check(record: &Path) -> Result<Vec<String>, Failure> {
    let report = node::verify(record)?;
    let mut lines = verdict(&report);
    lines.extend([
        format!("The game's id is {}.", report.id),
        format!("Its file is {}", text::clean(&record.to_string_lossy(), usize::MAX)),
        "The file holds no secret. Anyone can check it with: fairroll verify FILE".to_owned(),
    ]);
    Ok(lines)
}

//! Checks the records of games, and says who won each.
//!
//!     cargo run --example verify -- RECORD...

use std::{env, path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for record in env::args_os().skip(1).map(PathBuf::from) {
        let verdict = match fairroll::verify(&record) {
            Ok(report) => match report.winner {
                Some(seat) => format!("{} won in {} rolls", report.seats[seat], report.rolls),
                None if report.finished => "nobody won".to_owned(),
                None => format!("unfinished after {} rolls", report.rolls),
            },
            Err(error) => {
                status = ExitCode::FAILURE;
                error.to_string()
            }
        };
        println!("{}: {verdict}", record.display());
    }
    status
}

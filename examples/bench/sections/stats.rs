//! `stats` over many saved games.

use std::time::{Duration, Instant};
use std::{fs, path::Path};

use serde_json::Value;

use crate::report::{Row, interleave};
use crate::support::Home;

const SAVED_GAMES: usize = 10_000;
const LIMIT_MS: f64 = 1_000.0;

pub fn run() {
    let home = Home::new();
    save_games(&home);
    let cold = time_stats(&home);
    let [warm, reading] = interleave(7, [&mut || [time_stats(&home)], &mut || [time_notes(&home)]]);
    Row::new(format!("`stats`, {SAVED_GAMES} saved games"), &warm)
        .beside("reading their notes", &reading)
        .judge("< 1 s", warm.median() < LIMIT_MS);
    Row::new("The same with no cache", format!("{:.1} s", cold.as_secs_f64())).without_target();
}

/// Copies of one short game of four people. Each note has an id of its own, so that each counts.
fn save_games(home: &Home) {
    let play = "play hog --rule goal=20 --players Ann,Ben,Cy,Di --auto --json";
    let start = home.run(&play.split(' ').collect::<Vec<_>>(), "").expect(0).one("start");
    let record = Path::new(start["record"].as_str().unwrap());
    let mut note: Value =
        serde_json::from_slice(&fs::read(record.with_extension("note")).unwrap()).unwrap();
    for number in 1..SAVED_GAMES {
        let copy = record.with_file_name(format!("{number:012x}-00000000"));
        for extension in ["fairroll", "key"] {
            fs::copy(record.with_extension(extension), copy.with_extension(extension)).unwrap();
        }
        note["id"] = format!("{number:064x}").into();
        fs::write(copy.with_extension("note"), note.to_string()).unwrap();
    }
}

fn time_stats(home: &Home) -> Duration {
    let started = Instant::now();
    // With no cache it may take longer than the deadline of `Home::run`.
    let output = home.command(&["stats"]).output().unwrap();
    let time = started.elapsed();
    let told = String::from_utf8_lossy(&output.stdout);
    assert!(told.contains(&format!("From {SAVED_GAMES} games")), "{told}");
    time
}

fn time_notes(home: &Home) -> Duration {
    let started = Instant::now();
    for file in fs::read_dir(home.path().join("games")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "note") {
            fs::read(path).unwrap();
        }
    }
    started.elapsed()
}

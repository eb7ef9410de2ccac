//! The static site: its download, its first screen, and a roll between two browsers.

use std::process::{Command, Stdio};
use std::time::Duration;

use serde::Deserialize;

use crate::process;
use crate::report::{Row, Samples};

const MOST_BYTES: u64 = 600_000;
const FIRST_SCREEN_MS: f64 = 2000.0;

/// What `tests/browser/site/bench.js` prints. Times are in milliseconds.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Figures {
    /// In English, and in Hindi, which is the largest language.
    bytes: [u64; 2],
    first_screen: Vec<f64>,
    roll: Vec<f64>,
    floor: Vec<f64>,
}

fn samples(millis: Vec<f64>) -> Samples {
    let mut samples = Samples::default();
    samples.extend(millis.into_iter().map(|time| Duration::from_secs_f64(time / 1e3)));
    samples
}

pub fn run() {
    let root = env!("CARGO_MANIFEST_DIR");
    process::run(Command::new("npm").args(["run", "site"]).current_dir(root).stdout(Stdio::null()))
        .unwrap();
    let this = process::this_program();
    let mut browsers = Command::new(format!("{root}/tests/browser/run"));
    browsers
        .arg("bench")
        .env("FAIRROLL", this.parent().unwrap().with_file_name("fairroll"))
        .env("FLOOR", &this);
    let output = browsers.stderr(Stdio::inherit()).output().unwrap();
    let Figures { bytes, first_screen, roll, floor } =
        serde_json::from_slice(&output.stdout).unwrap();

    for (figure, bytes) in
        ["The site's download before the first roll", "The same in Hindi"].into_iter().zip(bytes)
    {
        Row::new(figure, format!("{} KB", bytes / 1000)).judge("< 600 KB", bytes < MOST_BYTES);
    }
    let first_screen = samples(first_screen);
    Row::new("Its first screen, at 4 Mbit/s and a quarter of a core", &first_screen)
        .judge("≤ 2 s", first_screen.median() <= FIRST_SCREEN_MS);
    let roll = samples(roll);
    let floor = samples(floor);
    Row::new("A roll, 2 browsers and a laptop", roll.with_tail())
        .beside("floor", floor.with_tail())
        .judge_ratio(roll.median() / floor.median(), 1.5);
}

//! The static site: its download, its waits and its memory on a slow phone, and a roll between two browsers.

use std::process::{Command, Stdio};
use std::time::Duration;

use serde::Deserialize;

use crate::process;
use crate::report::{Row, Samples};

const MOST_BYTES: u64 = 600_000;
const FIRST_SCREEN_MS: f64 = 800.0;
const SECOND_VISIT_MS: f64 = 1000.0;
const TAP_MS: f64 = 100.0;
const FRAME_MS: f64 = 33.0;
/// Memory counts as flat if an evening ends with less than this many times its early size.
const MOST_GROWTH: f64 = 1.2;

/// What `tests/browser/site/bench.js` prints. Times are in milliseconds.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Figures {
    /// In English, and in Hindi, which is the largest language.
    bytes: [u64; 2],
    worker_slowdown: f64,
    first_screen: Vec<f64>,
    first_roll: Vec<f64>,
    second_screen: Vec<f64>,
    second_roll: Vec<f64>,
    resumed_roll: Vec<f64>,
    taps: Vec<f64>,
    frames: Vec<f64>,
    late_frames: Vec<f64>,
    /// How many had been played at each look at the memory.
    games: [u32; 2],
    memory: [Memory; 2],
    roll: Vec<f64>,
    floor: Vec<f64>,
}

/// The heaps and the program's memory are in bytes.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Memory {
    page_heap: u32,
    nodes: u32,
    listeners: u32,
    worker_heap: u32,
    program: u32,
}

fn samples(millis: &[f64]) -> Samples {
    let mut samples = Samples::default();
    samples.extend(millis.iter().map(|time| Duration::from_secs_f64(time / 1e3)));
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
    let figures: Figures = serde_json::from_slice(&output.stdout).unwrap();

    let downloads = ["The site's download before the first roll", "The same in Hindi"];
    for (figure, bytes) in downloads.into_iter().zip(figures.bytes) {
        Row::new(figure, format!("{} KB", bytes / 1000)).judge("< 600 KB", bytes < MOST_BYTES);
    }
    report_visits(&figures);
    report_play(&figures);
    report_memory(&figures);
    let roll = samples(&figures.roll);
    let floor = samples(&figures.floor);
    Row::new("A roll, 2 browsers and a laptop", roll.with_tail())
        .beside("floor", floor.with_tail())
        .judge_ratio(roll.median() / floor.median(), 1.5);
}

fn report_visits(figures: &Figures) {
    let slowdown = format!("{:.1}×", figures.worker_slowdown);
    Row::new("A worker's slowdown on a quarter of a core", slowdown).without_target();
    let first_screen = samples(&figures.first_screen);
    Row::new("The first screen, at 4 Mbit/s and a quarter of a core", &first_screen)
        .judge("≤ 0.8 s", first_screen.median() <= FIRST_SCREEN_MS);
    Row::new("The same until Roll", samples(&figures.first_roll)).without_target();
    Row::new("A second visit's first screen", samples(&figures.second_screen)).without_target();
    for (figure, millis) in [
        ("The same until Roll, in a new game", &figures.second_roll),
        ("The same in a game that is resumed at roll 100", &figures.resumed_roll),
    ] {
        let times = samples(millis);
        Row::new(figure, &times).judge("≤ 1 s", times.median() <= SECOND_VISIT_MS);
    }
}

fn report_play(figures: &Figures) {
    for (figure, millis, limit) in [
        ("From a tap to the frame that answers it", &figures.taps, TAP_MS),
        ("A frame while a token moves, 4 players", &figures.frames, FRAME_MS),
        ("The same with 6 players at roll 2,000", &figures.late_frames, FRAME_MS),
    ] {
        let times = samples(millis);
        Row::new(figure, times.with_tail())
            .judge(&format!("p99 < {limit} ms"), times.percentile(99) < limit);
    }
}

fn report_memory(Figures { games: [few, many], memory: [early, late], .. }: &Figures) {
    for (part, early, late) in [
        ("The page's heap in KB", early.page_heap / 1000, late.page_heap / 1000),
        ("Its nodes", early.nodes, late.nodes),
        ("Its listeners", early.listeners, late.listeners),
        ("The worker's heap in KB", early.worker_heap / 1000, late.worker_heap / 1000),
        ("The WebAssembly's memory in KB", early.program / 1000, late.program / 1000),
    ] {
        Row::new(format!("{part}, after {many} games"), late)
            .beside(&format!("after {few}"), early)
            .judge_ratio(f64::from(late) / f64::from(early), MOST_GROWTH);
    }
}

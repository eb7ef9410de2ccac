//! The full-screen interface, on a pseudo-terminal of 80 by 24.

#[path = "../../../tests/terminal/pty.rs"]
pub mod pty;

use std::time::{Duration, Instant};
use std::{fs, thread};

use pty::{DOWN, ESCAPE, Pty};

use crate::lan::{self, Host};
use crate::process::{cpu_time, peak_megabytes};
use crate::report::{Row, Samples, interleave};
use crate::support::Home;

const SAVED_GAMES: usize = 1_000;
const FIRST_SCREEN_MS: f64 = 50.0;
const KEY_MS: f64 = 16.0;
const KEYS: usize = 100;
/// The pause between keys.
const TYPING: Duration = Duration::from_millis(10);
/// The start of a game is acted out, and announced, for less than this.
const SETTLE: Duration = Duration::from_secs(3);
const IDLE: Duration = Duration::from_secs(10);

pub fn run() {
    let hosts = lan::hosts(4);
    menu(&hosts[0]);
    table(&hosts);
}

fn menu(host: &Host) {
    let fresh = host.home();
    let full = host.home();
    save_copies_of_a_game(&full, SAVED_GAMES - 1);
    // With no input it pauses. The menu offers this game once it has looked at them all.
    full.run(&["play", "ludo", "--json"], "").expect(0);
    assert_eq!(full.node(&["games"]).finish().events().len(), SAVED_GAMES);

    let until = |home: &Home, text: &str| {
        let mut pty = open(home, &[]);
        [pty.wait_for(text).arrived - pty.started]
    };
    let [first, first_of_full, offer] = interleave(
        21,
        [&mut || until(&fresh, "Welcome"), &mut || until(&full, "Welcome"), &mut || {
            until(&full, "to continue")
        }],
    );
    for (figure, times) in [
        ("The first screen", first),
        ("The same, with 1,000 saved games", first_of_full),
        ("The same, until it offers the unfinished one", offer),
    ] {
        Row::new(figure, &times).judge("≤ 50 ms", times.median() <= FIRST_SCREEN_MS);
    }
    keys("A key in the menu", open(&full, &[]).wait_for("to continue"), DOWN, None);
}

fn save_copies_of_a_game(home: &Home, copies: usize) {
    home.run(&["play", "ludo", "--auto", "--json"], "").expect(0);
    let files: Vec<_> = fs::read_dir(home.path().join("games")).unwrap().flatten().collect();
    for file in files {
        for copy in 1..copies {
            let name = format!("{copy}-{}", file.file_name().display());
            fs::copy(file.path(), file.path().with_file_name(name)).unwrap();
        }
    }
}

fn table(hosts: &[Host]) {
    let home = hosts[0].home();
    let mut pty = open(&home, &["host", "ludo", "--table", "den", "--name", "Ann"]);
    pty.wait_for("fairroll join");
    let join = |host: &Host| host.home().node(&["join", "den"]);
    let mut guests: Vec<_> = hosts[1..].iter().map(join).collect();
    for guest in &mut guests {
        guest.wait_for("start");
    }
    thread::sleep(SETTLE);
    while pty.next_frame(TYPING).is_ok() {}
    // It covers the board. Esc is not timed, since it waits for the rest of an arrow key on purpose.
    keys("A key at a Ludo table", &mut pty, "f", Some(ESCAPE));

    let before = cpu_time(pty.id());
    thread::sleep(IDLE);
    let percent = 100.0 * (cpu_time(pty.id()) - before).div_duration_f64(IDLE);
    Row::new("Processor time at an idle table of 4 nodes", format!("{percent:.2}% of a core"))
        .judge("< 0.5%", percent < 0.5);
    let memory = peak_megabytes(pty.id()).unwrap();
    Row::new("Memory of that node", format!("{memory:.1} MB")).judge("< 20 MB", memory < 20.0);
}

pub fn open(home: &Home, args: &[&str]) -> Pty {
    let on_host = home.command(args);
    let words: Vec<_> = on_host.get_args().map(|word| word.to_str().unwrap()).collect();
    Pty::spawn(pty::command(on_host.get_program().as_ref(), home.path(), &words), 80, 24)
}

/// Times `key` again and again, with `undo` after each.
fn keys(figure: &str, pty: &mut Pty, key: &str, undo: Option<&str>) {
    let mut times = Samples::default();
    for _ in 0..KEYS {
        times.extend([time_key(pty, key)]);
        if let Some(undo) = undo {
            time_key(pty, undo);
        }
    }
    Row::new(figure, times.with_tail()).judge("p99 ≤ 16 ms", times.percentile(99) <= KEY_MS);
}

/// Until the end of the first frame that looks different.
fn time_key(pty: &mut Pty, key: &str) -> Duration {
    thread::sleep(TYPING);
    let before = pty.text();
    let pressed = Instant::now();
    pty.press(key).wait_until("a change", |screen| screen != before).arrived - pressed
}

//! The saved games in each interface: the list, a search and the standings, and opening a long game.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, path::Path, path::PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::terminal::open;
use super::terminal::pty::{DOWN, ENTER, Pty};
use crate::lan::{self, Host};
use crate::report::{Row, Samples, interleave};
use crate::support::{Home, LOOPBACK, Node, binary};

const SAVED_GAMES: usize = 10_000;
const LIST_MS: f64 = 300.0;
/// Work that takes longer must show its progress by then.
const OPENING_MS: f64 = 1_000.0;
const CACHE: &str = "standings-2.bin";

/// Short games, so that counting them all takes seconds. A note is as long for a long one.
const GAMES: [(&str, &str); 4] = [
    ("hog --rule goal=20 --players Ann,Ben,Cy,Di --auto", ""),
    ("hog --preset pig --rule goal=20 --players Zoë --bots normal --auto", ""),
    ("ludo --preset star --players Ann,Ben", "roll\nresign 0\n"),
    ("ludo --preset quick --rule tokens=3 --players Cy,Zoë", "roll\nresign 0\n"),
];

pub fn run() {
    let host = &lan::hosts(1)[0];
    let [few, many] = [GAMES.len(), SAVED_GAMES].map(|count| save_games(host, count));
    let long = play_long_game(host);

    let counting = open_screen(&many, "w", "Ann");
    counting.print(&format!("The full-screen standings of {SAVED_GAMES} games, with no cache"));
    for (home, count) in [(&few, GAMES.len()), (&many, SAVED_GAMES)] {
        commands(home, count);
        full_screen(home, count);
    }
    let to_saved = format!("{DOWN}{DOWN}{ENTER}");
    for (figure, keys, text) in [
        ("replay", format!("{to_saved}|p"), "Chance of winning"),
        ("review", format!("{to_saved}|v"), "Luck or skill?"),
        ("practice", "p".to_owned(), "Position 1"),
    ] {
        open_screen(&long, &keys, text).print(&format!("Its {figure}, full-screen"));
    }
    browsers(&few, &many, &long);
}

/// Copies of `GAMES`. Each note has an id of its own, so that each counts.
fn save_games(host: &Host, count: usize) -> Home {
    let home = host.home();
    let play = |(game, input): (&str, &str)| {
        let line = format!("play {game} --json");
        let start = home.run(&line.split(' ').collect::<Vec<_>>(), input).expect(0).one("start");
        PathBuf::from(start["record"].as_str().unwrap())
    };
    let records = GAMES.map(play);
    for (number, record) in (GAMES.len()..count).zip(records.iter().cycle()) {
        let copy = record.with_file_name(format!("{number:012x}-00000000"));
        for extension in ["fairroll", "key"] {
            fs::copy(record.with_extension(extension), copy.with_extension(extension)).unwrap();
        }
        let mut note: Value =
            serde_json::from_slice(&fs::read(record.with_extension("note")).unwrap()).unwrap();
        note["id"] = format!("{number:064x}").into();
        fs::write(copy.with_extension("note"), note.to_string()).unwrap();
    }
    home
}

/// Six nodes play on for every place, so each roll has the most signatures that it can.
fn play_long_game(host: &Host) -> Home {
    let start = |home: &Home, line: &str| {
        let line = format!("{line} --auto --level random --interface {LOOPBACK}");
        home.node(&line.split(' ').collect::<Vec<_>>())
    };
    let home = host.home();
    let mut opener = start(&home, "host ludo --rule play-on=on --seats 6 --name Ann");
    let invite = opener.wait_for("table")["invite"].take();
    let join =
        |name| start(&host.home(), &format!("join {} --name {name}", invite.as_str().unwrap()));
    let _others: [Node; 5] = ["Ben", "Cy", "Di", "Ed", "Flo"].map(join);
    let rolls = opener.finish().expect(0).all("roll").len();
    Row::new("A long game of Ludo among six nodes", format!("{rolls} rolls")).without_target();
    home
}

fn judge_list(figure: &str, count: usize, times: &Samples) {
    Row::new(format!("{figure}, {count} games"), times).judge("≤ 0.3 s", times.median() <= LIST_MS);
}

fn commands(home: &Home, count: usize) {
    let time = |args: &[&str], text: &str| {
        let mut command = Command::new(binary());
        command.args(args).env("FAIRROLL_DATA_DIR", home.path()).env("LANGUAGE", "en");
        let started = Instant::now();
        let output = command.output().unwrap();
        let time = started.elapsed();
        assert!(String::from_utf8_lossy(&output.stdout).contains(text), "{args:?}");
        [time]
    };
    let [list, search, stats, reading] = interleave(
        5,
        [
            &mut || time(&["games"], "Ludo"),
            &mut || time(&["games", "zoe", "pig"], "Zoë"),
            &mut || time(&["stats"], &format!("From {count} games")),
            &mut || [time_notes(home.path())],
        ],
    );
    Row::new(format!("`games`, {count} games"), &list)
        .beside("reading their notes", &reading)
        .judge("≤ 0.3 s", list.median() <= LIST_MS);
    judge_list("`games WORDS`", count, &search);
    judge_list("`stats`", count, &stats);
}

fn time_notes(folder: &Path) -> Duration {
    let started = Instant::now();
    for file in fs::read_dir(folder.join("games")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "note") {
            fs::read(path).unwrap();
        }
    }
    started.elapsed()
}

fn menu(home: &Home) -> Pty {
    let mut pty = open(home, &[]);
    pty.wait_for("Welcome");
    settle(&mut pty);
    pty
}

/// Each return to the menu lists the games, and a person takes a moment to choose.
fn settle(pty: &mut Pty) {
    while pty.next_frame(Duration::from_millis(300)).is_ok() {}
}

fn full_screen(home: &Home, count: usize) {
    let mut pty = menu(home);
    let mut times: [Samples; 3] = Default::default();
    let [list, search, standings] = &mut times;
    let time = |pty: &mut Pty, key: &str, texts: [&str; 2]| {
        let pressed = Instant::now();
        let has_both = |screen: &str| texts.iter().all(|text| screen.contains(text));
        [pty.press(key).wait_until(texts[0], has_both).arrived - pressed]
    };
    pty.press(DOWN).press(DOWN);
    for _ in 0..3 {
        list.extend(time(&mut pty, ENTER, ["Saved games", " won"]));
        pty.press("/zoe pig").wait_for("zoe pig");
        search.extend(time(&mut pty, ENTER, ["Saved games with", " won"]));
        settle(pty.press("qq").wait_for("Welcome"));
        standings.extend(time(&mut pty, "w", ["Standings", "Ann"]));
        settle(pty.press("q").wait_for("Welcome"));
    }
    for (figure, times) in ["list", "search", "standings"].into_iter().zip(&times) {
        judge_list(&format!("The full-screen {figure}"), count, times);
    }
}

/// A wait that may be long. Times are in milliseconds.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Opening {
    /// None if it was not waited for.
    whole: Option<f64>,
    first_progress: Option<f64>,
    /// In a browser, the longest time between two frames.
    longest_frame: Option<f64>,
}

impl Opening {
    fn print(&self, figure: &str) {
        let part = |words: &str, time: Option<f64>| Some(format!("{words} {:.0} ms", time?));
        let parts = [
            part("done in", self.whole),
            part("progress from", self.first_progress),
            part("longest frame", self.longest_frame),
        ];
        let answered = self.first_progress.or(self.whole);
        Row::new(figure, parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
            .judge("1 s, or progress", answered.is_some_and(|time| time <= OPENING_MS));
    }
}

/// Times the keys after the last `|`, from the menu until the screen has `text`.
fn open_screen(home: &Home, keys: &str, text: &str) -> Opening {
    let (way, key) = keys.rsplit_once('|').unwrap_or(("", keys));
    let mut pty = menu(home);
    settle(pty.press(way));
    let pressed = Instant::now();
    let millis = || Some(pressed.elapsed().as_secs_f64() * 1e3);
    let mut first_progress = None;
    pty.press(key).wait_until(text, |screen| {
        if screen.contains('…') && screen.contains("····") {
            first_progress = first_progress.or_else(millis);
        }
        screen.contains(text)
    });
    Opening { whole: millis(), first_progress, longest_frame: None }
}

/// A line of what `tests/browser/site/saved.js` prints.
#[derive(Deserialize)]
#[serde(untagged)]
enum BrowserFigure {
    List { figure: String, count: usize, times: Vec<f64> },
    Opening { figure: String, opening: Opening },
}

fn browsers(few: &Home, many: &Home, long: &Home) {
    let root = env!("CARGO_MANIFEST_DIR");
    let mut site = Command::new("npm");
    crate::process::run(site.args(["run", "site"]).current_dir(root).stdout(Stdio::null()))
        .unwrap();
    assert!(many.path().join(CACHE).exists());
    fs::remove_file(long.path().join("practice-1.json")).unwrap();
    let mut browser = Command::new(format!("{root}/tests/browser/run"));
    browser.args(["site", "saved"]).env("FAIRROLL", binary());
    browser.env("FEW", few.path()).env("MANY", many.path()).env("LONG", long.path());
    let output = browser.stderr(Stdio::inherit()).output().unwrap();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        match serde_json::from_str(line).unwrap() {
            BrowserFigure::Opening { figure, opening } => opening.print(&figure),
            BrowserFigure::List { figure, count, times } => {
                let mut samples = Samples::default();
                samples.extend(times.into_iter().map(|time| Duration::from_secs_f64(time / 1e3)));
                judge_list(&figure, count, &samples);
            }
        }
    }
    assert!(output.status.success());
}

//! How long the expert thinks, and how fast `simulate` plays.

use std::time::{Duration, Instant};

use crate::lan;
use crate::report::{Row, Samples, interleave};
use crate::support::Home;

const GAMES: [(&str, &str); 4] = [
    ("classic Ludo", "ludo"),
    ("`star` with `blockades`", "ludo --preset star --rule blockades=on"),
    ("`teams` with `must-capture`", "ludo --preset teams --rule must-capture=on"),
    ("`big-pig` to 500", "hog --preset big-pig --rule goal=500"),
];
const HINTS: usize = 1_000;
const SIMULATED: u32 = 100_000;

pub fn run() {
    let hosts = lan::hosts(1);
    let home = hosts[0].home();
    for (name, game) in GAMES {
        let mut times = Samples::default();
        times.extend(std::iter::repeat_with(|| hints(&home, game)).flatten().take(HINTS));
        Row::new(format!("The expert's hint, {name}"), times.with_tail())
            .judge("p99 ≤ 2 ms", times.percentile(99) <= 2.0);
    }

    let line = format!(
        "simulate ludo --bots random,random,random,random --games {SIMULATED} --seed 1 --threads 1"
    );
    let mut simulate = || {
        let started = Instant::now();
        home.run(&Vec::from_iter(line.split(' ')), "").expect(0);
        [started.elapsed()]
    };
    let [times] = interleave(5, [&mut simulate]);
    let rate = f64::from(SIMULATED) * 1e3 / times.median();
    Row::new("`simulate`, random Ludo on one core", format!("{rate:.0} games a second"))
        .without_target();

    let bots = "exec:python3 examples/bot.py,normal,normal,normal";
    let started = Instant::now();
    home.run(&["simulate", "ludo", "--bots", bots, "--games", "1000", "--seed", "1"], "").expect(0);
    let seconds = started.elapsed().as_secs_f64();
    Row::new("`simulate`, 1,000 games of the Python bot", format!("{seconds:.1} s"))
        .judge("< 60 s", seconds < 60.0);
}

/// Plays one game of four by its hints, and times each. A hint is the expert's choice and more.
fn hints(home: &Home, game: &str) -> Vec<Duration> {
    let line = format!("play {game} --players A,B,C,D");
    let mut node = home.node(&Vec::from_iter(line.split(' ')));
    let mut times = Vec::new();
    loop {
        let event = node
            .wait_until("a question", |event| event["event"] == "ask" || event["event"] == "end");
        let choice = match event["choices"].as_array().map(Vec::as_slice) {
            None => return times,
            Some([only]) => only.clone(),
            Some(_) => {
                let asked = Instant::now();
                node.send("hint");
                let best = node.wait_for("hint")["best"].take();
                times.push(node.arrived - asked);
                best
            }
        };
        node.send(choice.as_str().unwrap());
    }
}

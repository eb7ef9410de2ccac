//! How long a person watches between turns of Ludo against three bots and five, at the default pace.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::terminal::{open, pty::ENTER};
use crate::lan::{self, Host};
use crate::report::Row;
use crate::support::Home;

/// Turns grow longer as tokens come out, so games are watched side by side from all through one.
const GAMES: u64 = 12;
/// Between the starts of two watches, for each bot.
const ROLLS_APART: u64 = 10;
const WATCHED: Duration = Duration::from_secs(20);

pub fn run() {
    let hosts = lan::hosts(1);
    measure(&hosts[0], 3, 3.0);
    measure(&hosts[0], 5, 3.5);
}

fn measure(host: &Host, bots: u64, target_seconds: f64) {
    let games: Vec<_> =
        (0..GAMES).map(|at| Paused::after(host, bots, at * bots * ROLLS_APART)).collect();
    let (times, turns): (Vec<[Duration; 2]>, Vec<usize>) = thread::scope(|scope| {
        let watchers: Vec<_> = games.iter().map(|game| scope.spawn(|| game.watch())).collect();
        watchers.into_iter().filter_map(|watcher| watcher.join().unwrap()).unzip()
    });
    let turns: usize = turns.iter().sum();
    let mean = |part: usize| {
        times.iter().map(|time| time[part]).sum::<Duration>().as_secs_f64() / turns as f64
    };
    let value = format!("{:.2} s (mean of {turns} turns)", mean(0));
    Row::new(format!("Watching {bots} bots, between a person's turns"), value)
        .judge(&format!("≤ {target_seconds} s"), mean(0) <= target_seconds);
    Row::new("The same, with the person's own dice and moves", format!("{:.2} s", mean(1)))
        .without_target();
}

/// A game in which the person is about to roll.
struct Paused {
    home: Home,
    record: String,
    seat: Value,
    rolls: usize,
}

impl Paused {
    fn after(host: &Host, bots: u64, wanted: u64) -> Self {
        let home = host.home();
        let mut node = home.node(&["play", "ludo", "--bots", &bots.to_string(), "--name", "Ann"]);
        let record = node.wait_for("start")["record"].as_str().unwrap().to_owned();
        let mut rolls = 0;
        loop {
            let mut event = node.next();
            rolls = event["number"].as_u64().unwrap_or(rolls);
            match event["choices"][0].as_str() {
                Some("roll") if rolls >= wanted => {
                    node.send("pause");
                    node.finish().expect(0);
                    return Self {
                        home,
                        record,
                        seat: event["seat"].take(),
                        rolls: rolls as usize,
                    };
                }
                Some(choice) => node.send(choice),
                None if event["event"] == "end" => return Self::after(host, bots, wanted),
                None => {}
            }
        }
    }

    /// Answers each prompt at once. Gives the time for which a bot is on turn, all the time with no
    /// prompt on the screen, and the number of turns. None if the game ended.
    fn watch(&self) -> Option<([Duration; 2], usize)> {
        let is_own_turn =
            |screen: &str| screen.lines().any(|line| line.contains("▸") && line.contains("Ann"));
        let asks = |screen: &str| screen.contains("Enter roll") || screen.contains("Enter move");
        let mut pty = open(&self.home, &["resume"]);
        pty.wait_until("a prompt", asks);
        let mut between = Duration::ZERO;
        let mut watched = Duration::ZERO;
        while watched < WATCHED {
            let pressed = Instant::now();
            pty.press(ENTER).wait_until("the prompt to close", |screen| !asks(screen));
            let stops = |screen: &str| asks(screen) || screen.contains("Luck or skill?");
            pty.wait_until("a bot's turn", |screen| stops(screen) || !is_own_turn(screen));
            let passed = pty.arrived;
            pty.wait_until("a prompt or the end", stops);
            between += pty.arrived - passed;
            if !asks(&pty.text()) {
                return None;
            }
            watched += pty.arrived - pressed;
        }
        drop(pty);
        let export = self.home.run(&["export", &self.record], "").expect(0).events().remove(0);
        let rolls = &export["rolls"].as_array().unwrap()[self.rolls..];
        let is_own = |roll: &Value| roll["seat"] == self.seat;
        let turns = rolls.windows(2).filter(|pair| is_own(&pair[0]) && !is_own(&pair[1])).count();
        Some(([between, watched], turns))
    }
}

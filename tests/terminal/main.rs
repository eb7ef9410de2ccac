//! The full-screen interface of the real program, on a pseudo-terminal.
#![cfg(unix)]

mod alike;
mod alone;
#[path = "../web/client.rs"]
#[allow(dead_code, reason = "the page's own tests use the rest")]
mod browser;
mod picture;
mod pty;
mod resigning;
mod restore;
#[path = "../support/mod.rs"]
mod support;
mod together;

use portable_pty::CommandBuilder;
use serde_json::Value;

use pty::{ENTER, Pty};
use support::{Home, LOOPBACK};

/// What stands at the foot of the screen while a prompt is open.
const PROMPTS: [&str; 2] = ["Enter roll", "Enter move"];
const OVER: &str = "Luck or skill?";

/// A machine whose player has set the pace to instant.
fn hasty() -> Home {
    let home = Home::new();
    std::fs::write(home.path().join("settings.json"), r#"{"pace":"instant"}"#).unwrap();
    home
}

fn command(home: &Home, args: &[&str]) -> CommandBuilder {
    pty::command(&support::binary(), home.path(), &[args, &["--interface", LOOPBACK]].concat())
}

fn open(home: &Home, args: &[&str]) -> Pty {
    Pty::spawn(command(home, args), 80, 24)
}

fn asks(screen: &str) -> bool {
    PROMPTS.iter().any(|prompt| screen.contains(prompt))
}

/// Waits for a prompt or the end. Returns whether it was a prompt.
#[track_caller]
fn next_prompt(pty: &mut Pty) -> bool {
    asks(
        &pty.wait_until("a prompt or the end", |screen| asks(screen) || screen.contains(OVER))
            .text(),
    )
}

#[track_caller]
fn answer(pty: &mut Pty, key: &str) {
    pty.press(key).wait_until("the prompt to close", |screen| !asks(screen));
}

/// Takes the first offer of every prompt, up to the end of the game.
#[track_caller]
fn play_out(pty: &mut Pty) {
    while next_prompt(pty) {
        answer(pty, ENTER);
    }
}

/// What `verify` says of each saved game, in the order of their ids.
fn records(home: &Home) -> Vec<Value> {
    let games = home.run(&["games", "--json"], "").expect(0).events();
    let verify = |game: &Value| home.verify(game["record"].as_str().unwrap()).1;
    let mut reports: Vec<_> = games.iter().map(verify).collect();
    reports.sort_by_key(|report| report["id"].to_string());
    reports
}

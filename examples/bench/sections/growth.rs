//! Whether a roll costs more in a game of ten times the usual length.

use std::time::{Duration, Instant};

use super::game::time_verify;
use crate::lan::{self, Host};
use crate::report::{Row, Samples, interleave};
use crate::table::{ENDLESS, Game, wait_for_roll};

/// About a game of Ludo for four.
const USUAL: u32 = 400;
const LONG: u32 = 10 * USUAL;
/// A cost that grew with the log would be ten times as high. The rest is room for noise.
const LIMIT: f64 = 1.25;

pub fn run() {
    let hosts = lan::hosts(5);
    let (onlooker, players) = hosts.split_first().unwrap();
    let [mut long, mut usual] = [LONG, USUAL].map(|rolls| {
        let mut game = Game::start(players, ENDLESS);
        game.table.play_to(rolls);
        game
    });
    let mut compare = |figure, time: &dyn Fn(&mut Game) -> Duration| {
        let for_each_roll = |game: &mut Game| [time(game) / game.table.rolls];
        let mut of_long = || for_each_roll(&mut long);
        row(figure, interleave(5, [&mut of_long, &mut || for_each_roll(&mut usual)]));
    };
    compare("`verify`, for each roll", &|game| time_verify(&game.homes[0], &game.records[0]));
    compare("A late spectator, for each roll", &|game| time_watch(game, onlooker));
    compare("`resume`, for each roll", &time_resume);
    let mut of_long = || long.table.timed_rolls(5);
    row("The next roll", interleave(20, [&mut of_long, &mut || usual.table.timed_rolls(5)]));
}

fn row(figure: &str, [long, usual]: [Samples; 2]) {
    Row::new(format!("{figure}, after {LONG} rolls"), &long)
        .beside(&format!("after {USUAL}"), &usual)
        .judge_ratio(long.median() / usual.median(), LIMIT);
}

fn time_watch(game: &Game, host: &Host) -> Duration {
    let home = host.home();
    let started = Instant::now();
    let mut spectator = home.node(&["watch", &game.invite]);
    wait_for_roll(&mut spectator, game.table.rolls) - started
}

/// Kills a node, and times its successor up to the last roll.
fn time_resume(game: &mut Game) -> Duration {
    drop(game.table.nodes.pop());
    let started = Instant::now();
    let mut node = game.homes.last().unwrap().node(&["resume"]);
    let time = wait_for_roll(&mut node, game.table.rolls) - started;
    game.table.nodes.push(node);
    time
}

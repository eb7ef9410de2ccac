//! From asking for a roll until every node shows it.

use std::time::Duration;

use crate::boardgame::Boardgame;
use crate::floor::roll::{Floor, Work};
use crate::lan::{self, Host};
use crate::report::{Row, Samples, interleave};
use crate::slow_disk::SlowDisk;
use crate::table::{ENDLESS, Game, LUDO};

const ONE_WAY: Duration = Duration::from_millis(50);

/// How many rolls are timed, after how many that are not.
struct Effort {
    warm_up: u32,
    blocks: usize,
    rolls_in_block: usize,
}

pub fn on_a_switch(boardgame: &Boardgame) {
    for nodes in [2, 4, 6] {
        let hosts = lan::hosts(nodes + 1);
        // boardgame.io's compiler needs the warm-up.
        let effort = Effort { warm_up: 100, blocks: 50, rolls_in_block: 6 };
        let [ours, floor, theirs] = compare(boardgame, &hosts, Work::Unavoidable, &effort);
        let figure = format!("A roll, {nodes} nodes");
        row(&figure, &ours, ("floor", &floor), if nodes == 2 { 1.5 } else { 1.2 });
        row(&figure, &ours, ("boardgame.io", &theirs), if nodes == 4 { 0.65 } else { 1.0 });
    }
}

pub fn with_delay(boardgame: &Boardgame) {
    for nodes in [2, 4] {
        let hosts = lan::hosts_apart(nodes + 1, ONE_WAY);
        let effort = Effort { warm_up: 4, blocks: 15, rolls_in_block: 4 };
        let [ours, round_trip, theirs] = compare(boardgame, &hosts, Work::RoundTrip, &effort);
        let figure = format!("A roll, {nodes} nodes, {} ms each way", ONE_WAY.as_millis());
        row(&figure, &ours, ("one round trip", &round_trip), 1.1);
        row(&figure, &ours, ("boardgame.io", &theirs), 1.0);
    }
}

pub fn on_a_slow_disk() {
    let disk = SlowDisk::new();
    let mut hosts = lan::hosts(4);
    for host in &mut hosts {
        host.wrapper = disk.wrapper();
    }
    let mut game = Game::start(&hosts, &[ENDLESS, &["--absent", "stand-in"]].concat());
    let mut floor = Floor::start(&hosts, Work::Unavoidable);
    let mut ours = || game.table.timed_rolls(5);
    let [ours, floor] = interleave(20, [&mut ours, &mut || floor.table.timed_rolls(5)]);
    row("A roll, 4 nodes, with syncs 10 ms slower", &ours, ("floor", &floor), 1.1);
}

/// Fairroll, the floor and boardgame.io, whose server has the first host to itself.
fn compare(boardgame: &Boardgame, hosts: &[Host], work: Work, effort: &Effort) -> [Samples; 3] {
    let (server, players) = hosts.split_first().unwrap();
    let mut theirs = boardgame.start(server, players);
    let mut game = Game::start(players, LUDO);
    let mut floor = Floor::start(players, work);
    for table in [&mut floor.table, &mut theirs.table, &mut game.table] {
        table.play_to(effort.warm_up);
    }
    let count = effort.rolls_in_block;
    let mut ours = || {
        if !game.table.ends.is_empty() {
            game = Game::start(players, LUDO);
        }
        game.table.timed_rolls(count)
    };
    interleave(
        effort.blocks,
        [&mut ours, &mut || floor.table.timed_rolls(count), &mut || {
            theirs.table.timed_rolls(count)
        }],
    )
}

fn row(figure: &str, ours: &Samples, (name, baseline): (&str, &Samples), limit: f64) {
    Row::new(figure, ours.with_tail())
        .beside(name, baseline.with_tail())
        .judge_ratio(ours.median() / baseline.median(), limit);
}

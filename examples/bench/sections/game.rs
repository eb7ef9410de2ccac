//! One whole game of Ludo on four nodes: its memory, its bytes, and checking its record.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::boardgame::Boardgame;
use crate::floor::signatures::Signatures;
use crate::lan;
use crate::process::peak_megabytes;
use crate::report::{Row, interleave};
use crate::support::Home;
use crate::table::{Game, LUDO, Table};

const NODES: u32 = 4;
const SIGNATURE_BYTES: u32 = 64;
const LINK_BYTES: u32 = 32;

pub fn run(boardgame: &Boardgame) {
    let hosts = lan::hosts(NODES as usize + 1);
    let (server, players) = hosts.split_first().unwrap();
    let mut game = Game::start(players, LUDO);
    let memory = play_watching_memory(&mut game.table);
    let Table { rolls, choices, .. } = game.table;

    let mut theirs = boardgame.start(server, players);
    theirs.table.play_to(rolls);
    let server_memory = peak_megabytes(theirs.server.id()).unwrap();
    drop(theirs);
    let row = || Row::new("Memory of a node, 4 players", format!("{memory:.1} MB"));
    row().judge("< 20 MB", memory < 20.0);
    row()
        .beside("boardgame.io's server", format!("{server_memory:.1} MB"))
        .judge_ratio(memory / server_memory, 0.25);

    // Every node signs the start, the draw of the order, each roll and the end.
    let signatures = choices + NODES * (rolls + 3);
    let floor = Signatures::new(signatures);
    let mut ours = || [time_verify(&game.homes[0], &game.records[0])];
    let [ours, floor] = interleave(21, [&mut ours, &mut || [floor.time(&players[0])]]);
    Row::new(format!("`verify`, {rolls} rolls"), &ours)
        .beside(&format!("its {signatures} signature checks"), &floor)
        .judge_ratio(ours.median() / floor.median(), 1.3);

    let essential = f64::from(signatures * SIGNATURE_BYTES + NODES * (rolls + 1) * LINK_BYTES);
    let disk =
        game.records.iter().map(|record| record.metadata().unwrap().len()).max().unwrap() as f64;
    let each = |bytes: f64| format!("{:.0} B", bytes / f64::from(rolls));
    Row::new("On disk, for each roll", each(disk))
        .beside("signatures and links", each(essential))
        .judge_ratio(disk / essential, 2.0);
}

/// Plays to the end, and gives the largest node's peak. A node that has exited has none to read.
fn play_watching_memory(table: &mut Table) -> f64 {
    let mut most = 0.0;
    while table.timed_roll().is_some() {
        most = table.nodes.iter().filter_map(|node| peak_megabytes(node.id())).fold(most, f64::max);
    }
    most
}

pub fn time_verify(home: &Home, record: &Path) -> Duration {
    let started = Instant::now();
    let mut verify = home.node(&["verify", record.to_str().unwrap()]);
    let report = verify.next();
    assert!(report["rolls"].is_u64() && report["status"] != "invalid", "{report}");
    verify.arrived - started
}

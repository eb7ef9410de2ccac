//! A relay with a thousand tables, and one real table among them.

use std::time::{Duration, Instant};
use std::{process::Command, process::Stdio, thread};

use crate::boardgame::Boardgame;
use crate::floor::forwarder::PORT;
use crate::floor::tables::{ROLL_EVERY, TABLES};
use crate::lan::{self, Host};
use crate::report::{Row, interleave};
use crate::support::Node;
use crate::table::{ENDLESS, Table};
use crate::{floor, process};

const RELAY_PORT: &str = "7467";
const WATCHED: Duration = Duration::from_secs(20);
const COUNTED_ROLLS: u32 = 300;
/// Before each timed roll. Without it the players starve the other tables, which then send in bursts.
const PAUSE: Duration = Duration::from_millis(30);

pub fn run(boardgame: &Boardgame) {
    let hosts = lan::hosts(5);
    let (server, players) = hosts.split_first().unwrap();
    for player in players {
        player.hear_only(server);
    }
    let mut relay = server.home().node(&["relay", "--port", RELAY_PORT]);
    let word = relay.wait_for("relay")["relay"].as_str().unwrap().to_owned();
    let mut relayed = seat(players, &["--relay", &word], &[]);
    let addresses: Vec<_> = players.iter().map(|player| player.address).collect();
    let mut forwarder =
        floor::start(server, "forwarder", serde_json::to_string(&addresses).unwrap());
    forwarder.wait_for_text("ready");
    let address = format!("{}:{PORT}", server.address);
    let mut forwarded = seat(players, &["--address", &address], &["--port", &PORT.to_string()]);

    let mut theirs = boardgame.start(server, players);
    let their_cost = cost_of_a_roll(&mut theirs.table, &theirs.server);
    drop(theirs);
    let our_cost = cost_of_a_roll(&mut relayed, &relay);
    cost_row("A relay's processor time for a roll of four", our_cost, their_cost);
    time_rolls("A roll through an idle relay", &mut relayed, &mut forwarded);

    let mut load = floor::start(server, "tables", RELAY_PORT);
    set_apart([&relay, &forwarder], relayed.nodes.iter().chain(&forwarded.nodes).chain([&load]));
    load.wait_for("load");
    thread::sleep(ROLL_EVERY * 2);
    let before = (Instant::now(), process::cpu_time(relay.id()));
    thread::sleep(WATCHED);
    let share = (process::cpu_time(relay.id()) - before.1).div_duration_f64(before.0.elapsed());
    let figure = format!("A relay with {TABLES} tables of four");
    Row::new(format!("{figure}: share of a core"), format!("{:.0}%", share * 100.0))
        .judge("under 100%", share < 1.0);
    let whole_cost = ROLL_EVERY.mul_f64(share) / TABLES as u32;
    cost_row(&format!("{figure}: all its time, for each roll"), whole_cost, their_cost);
    time_rolls(&format!("{figure}: a roll"), &mut relayed, &mut forwarded);
    let memory = process::peak_megabytes(relay.id()).unwrap();
    Row::new(format!("{figure}: memory"), format!("{memory:.0} MB"))
        .judge("under 300 MB", memory < 300.0);

    while load.next_if_any().is_some() {}
    let counts = load.wait_for("load");
    let [sent, received] = ["sent", "received"].map(|count| counts[count].as_u64().unwrap());
    Row::new(format!("{figure}: envelopes delivered"), format!("{received} of {sent}"))
        .judge("all but those on their way", received as f64 > 0.995 * sent as f64);
}

/// The servers get the first core, as if they had a machine of their own, and the players the rest.
fn set_apart<'a>(servers: [&Node; 2], players: impl Iterator<Item = &'a Node>) {
    let others = format!("1-{}", thread::available_parallelism().unwrap().get() - 1);
    let pin = |node: &Node, cores: &str| {
        let mut taskset = Command::new("taskset");
        taskset.args(["--all-tasks", "--cpu-list", "--pid", cores, &node.id().to_string()]);
        process::run(taskset.stdout(Stdio::null())).expect("there are at least two cores");
    };
    servers.into_iter().for_each(|node| pin(node, "0"));
    players.for_each(|node| pin(node, &others));
}

/// A private table of one player on each host. All get the `common` flags.
fn seat(hosts: &[Host], openers: &[&str], common: &[&str]) -> Table {
    let open = [&["host", "--seats", "4", "--code", "bench"], ENDLESS, openers, common].concat();
    let mut opener = hosts[0].home().node(&open);
    let invite = opener.wait_for("table")["invite"].as_str().unwrap().to_owned();
    let join = [&["join", &invite, "--code", "bench"], common].concat();
    let guests = hosts[1..].iter().map(|host| host.home().node(&join));
    let mut table = Table::new([opener].into_iter().chain(guests).collect());
    table.play_to(20);
    table
}

/// The server's processor time, while one table rolls without a pause.
fn cost_of_a_roll(table: &mut Table, server: &Node) -> Duration {
    table.play_to(100);
    let before = process::cpu_time(server.id());
    table.play_to(100 + COUNTED_ROLLS);
    (process::cpu_time(server.id()) - before) / COUNTED_ROLLS
}

fn cost_row(figure: &str, ours: Duration, theirs: Duration) {
    let millis = |time: Duration| format!("{:.2} ms", time.as_secs_f64() * 1e3);
    Row::new(figure, millis(ours))
        .beside("boardgame.io's server", millis(theirs))
        .judge_ratio(ours.div_duration_f64(theirs), 0.25);
}

fn time_rolls(figure: &str, relayed: &mut Table, forwarded: &mut Table) {
    let roll = |table: &mut Table| {
        thread::sleep(PAUSE);
        table.timed_rolls(1)
    };
    let [ours, floor] = interleave(200, [&mut || roll(relayed), &mut || roll(forwarded)]);
    Row::new(figure, ours.with_tail())
        .beside("a bare UDP forwarder", floor.with_tail())
        .judge("at most 1 ms more", ours.median() <= floor.median() + 1.0);
}

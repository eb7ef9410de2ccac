//! Tables on loopback, and the checks that many tests end with.

use std::time::{Duration, Instant};
use std::{fs, path::Path, path::PathBuf};

use serde_json::{Value, json};

use crate::support::{DEADLINE, Finished, Home, LOOPBACK, Node};

/// A game of a few rolls.
pub const SHORT: &str = "hog --rule goal=20";
/// A game that lasts until its players choose to hold.
pub const ENDLESS: &str = "hog --preset pig --rule goal=500";

/// The arguments of a command line, kept to loopback.
pub fn args(line: &str) -> Vec<&str> {
    line.split_whitespace().chain(["--interface", LOOPBACK]).collect()
}

pub fn node(home: &Home, line: &str) -> Node {
    home.node(&args(line))
}

pub fn run(home: &Home, line: &str, input: &str) -> Finished {
    home.run(&args(line), input)
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("not a string: {value}")).to_owned()
}

/// A table's name that no other test on this machine has.
pub fn unique_name() -> String {
    let dir = tempfile::tempdir().unwrap();
    dir.path().file_name().unwrap().to_str().unwrap().replace(".tmp", "Table")
}

/// Opens a table, and returns its invite too.
pub fn host(home: &Home, line: &str) -> (Node, String) {
    let mut host = node(home, &format!("host {line}"));
    let invite = text(&host.wait_for("table")["invite"]);
    (host, invite)
}

/// A full table of nodes that the test plays, the opener first. Each has printed `start`.
pub fn seated<const N: usize>(homes: &[Home; N], game: &str, flags: &str) -> [Node; N] {
    let (opener, invite) = host(&homes[0], &format!("{game} --seats {N} {flags}"));
    let mut opener = Some(opener);
    let join =
        |home| opener.take().unwrap_or_else(|| node(home, &format!("join {invite} {flags}")));
    let mut nodes = homes.each_ref().map(join);
    nodes.iter_mut().for_each(|node| drop(node.wait_for("start")));
    nodes
}

pub fn homes<const N: usize>() -> [Home; N] {
    std::array::from_fn(|_| Home::new())
}

/// The `start` event that the node has printed.
pub fn started(node: &Node) -> Value {
    node.seen().into_iter().find(|event| event["event"] == "start").unwrap()
}

/// The node's own seat.
pub fn seat(node: &Node) -> usize {
    started(node)["seats"].as_array().unwrap().iter().position(|seat| seat["mine"] == true).unwrap()
}

/// Takes events until one of the nodes is asked, and says which.
pub fn asked(nodes: &mut [Node]) -> usize {
    let deadline = Instant::now() + DEADLINE;
    for at in (0..nodes.len()).cycle().take_while(|_| Instant::now() < deadline) {
        while let Some(event) = nodes[at].next_within(Duration::from_millis(2)) {
            if event["event"] == "ask" {
                return at;
            }
        }
    }
    panic!("nobody was asked: {:#?}", nodes.iter().map(Node::seen).collect::<Vec<_>>());
}

/// Rolls that many times, and says which node is asked after that.
pub fn roll(nodes: &mut [Node], times: usize) -> usize {
    for _ in 0..times {
        let at = asked(nodes);
        nodes[at].send("roll");
    }
    asked(nodes)
}

/// Answers every question with its last choice, until the node exits.
pub fn play_out(mut node: Node) -> Finished {
    loop {
        let event = node
            .wait_until("ask or end", |event| event["event"] == "ask" || event["event"] == "end");
        match event["choices"].as_array() {
            Some(choices) => node.send(&text(choices.last().unwrap())),
            None => return node.finish().expect(0),
        }
    }
}

pub fn record(run: &Finished) -> PathBuf {
    text(&run.one("start")["record"]).into()
}

/// The events that make up the game itself.
pub fn story(run: &Finished) -> Vec<Value> {
    let kinds = ["roll", "move", "hold", "dropped", "end"];
    run.events()
        .into_iter()
        .filter(|event| kinds.iter().any(|kind| event["event"] == *kind))
        .collect()
}

/// Waits for the nodes to exit, and checks that they saw one game, which each record proves.
#[track_caller]
pub fn finish_together<const N: usize>(nodes: [Node; N]) -> [Finished; N] {
    let runs = nodes.map(|node| node.finish().expect(0));
    for run in &runs {
        assert_eq!(story(run), story(&runs[0]));
        let (status, report) = Home::new().verify(record(run));
        assert_eq!((status, &report["head"]), (0, &runs[0].one("end")["head"]), "{report}");
    }
    runs
}

/// A second machine with the same files, as if time could be turned back.
pub fn copy(home: &Home) -> Home {
    copy_games(home.path())
}

/// A machine with the games of this data folder.
pub fn copy_games(folder: &Path) -> Home {
    let copy = Home::new();
    fs::create_dir(copy.path().join("games")).unwrap();
    for file in folder.join("games").read_dir().unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join("games").join(file.file_name())).unwrap();
    }
    copy
}

/// A game on one machine that is paused after this many rolls.
pub fn paused(home: &Home, rolls: usize) -> Finished {
    let line = format!("play {ENDLESS} --players Ann,Ben --json");
    run(home, &line, &"roll\n".repeat(rolls)).expect(0)
}

/// The error event of a run that failed with this code, whose message is on standard error too.
#[track_caller]
pub fn refusal(run: Finished, code: &str) -> String {
    let run = run.expect(1);
    let error = run.one("error");
    assert_eq!(error["code"], code, "{error}");
    let message = text(&error["message"]);
    assert!(run.stderr.contains(&message), "{}", run.stderr);
    message
}

/// The nodes that stay agree to go on without those that have been killed.
pub fn go_on(stayers: &mut [Node], on_turn: Option<usize>) {
    if let Some(at) = on_turn {
        stayers[at].send("roll");
    }
    for stayer in stayers.iter_mut() {
        stayer.wait_for("waiting");
        stayer.send("go on");
    }
    for stayer in stayers {
        stayer.wait_for("dropped");
    }
}

/// Hands each node's events to `is_done`, with the node and its place, until that is true. Says
/// whose event was the last.
#[track_caller]
pub fn each_event(
    nodes: &mut [Node],
    what: &str,
    mut is_done: impl FnMut(usize, &mut Node, &Value) -> bool,
) -> usize {
    let deadline = Instant::now() + DEADLINE;
    for at in (0..nodes.len()).cycle().take_while(|_| Instant::now() < deadline) {
        let Some(event) = nodes[at].next_within(Duration::from_millis(1)) else { continue };
        if is_done(at, &mut nodes[at], &event) {
            return at;
        }
    }
    let last: Vec<_> = nodes.iter().map(|node| (node.seen().pop(), node.stderr())).collect();
    panic!("never happened: {what}\n{last:#?}");
}

/// Rolls for whoever is asked, until a node has an event that is `wanted`. Says which, and leaves
/// that event unanswered.
#[track_caller]
pub fn roll_until(
    nodes: &mut [Node],
    what: &str,
    mut wanted: impl FnMut(usize, &Value) -> bool,
) -> usize {
    each_event(nodes, what, |at, node, event| {
        let is_wanted = wanted(at, event);
        if !is_wanted && event["event"] == "ask" {
            node.send("roll");
        }
        is_wanted
    })
}

/// Rolls until each of the nodes has had such an event.
#[track_caller]
pub fn roll_until_all(nodes: &mut [Node], what: &str, wanted: impl Fn(&Value) -> bool) {
    let mut has_had = vec![false; nodes.len()];
    roll_until(nodes, what, |at, event| {
        has_had[at] |= wanted(event);
        !has_had.contains(&false)
    });
}

/// Whether this is an event of that kind for that seat alone.
pub fn is_about(event: &Value, kind: &str, seat: usize) -> bool {
    event["event"] == kind && (event["seat"] == seat || event["seats"] == json!([seat]))
}

/// What `verify` remarks on a record, a line each.
pub fn notes(record: impl AsRef<Path>) -> String {
    let report = Home::new().verify(record).1;
    report["notes"].as_array().unwrap().iter().map(|note| text(note) + "\n").collect()
}

/// The players of a `start` event, in the order of play.
pub fn names(start: &Value) -> Vec<String> {
    start["seats"].as_array().unwrap().iter().map(|seat| text(&seat["name"])).collect()
}

/// The opener of a forfeit table is killed. Returns the two who go on without it.
pub fn drop_the_opener(homes: &[Home; 3]) -> [Node; 2] {
    let mut nodes = seated(homes, &format!("{ENDLESS} --absent forfeit"), "--grace 0.5");
    let on_turn = asked(&mut nodes);
    let [opener, second, third] = nodes;
    opener.kill();
    let mut stayers = [second, third];
    go_on(&mut stayers, on_turn.checked_sub(1));
    stayers
}

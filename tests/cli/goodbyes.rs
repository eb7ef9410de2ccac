//! A node goes, with a goodbye or without, and comes back to its seat.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use serde_json::{Value, json};

use crate::support::{DEADLINE, Finished, Home, Node};
use crate::tables::*;

/// It takes a stand-in a dozen turns to win.
const LONG: &str = "hog --preset pig --rule goal=150 --absent stand-in";

fn say_goodbye(mut node: Node) -> Finished {
    node.send("away");
    node.send("pause");
    node.finish().expect(0)
}

fn dice(run: &Finished) -> Vec<Value> {
    run.all("roll")
}

/// Hands every seat to a bot, which plays to the end. It counts, and nobody forfeits.
fn finish<const N: usize>(homes: &[Home; N], nodes: impl IntoIterator<Item = Node>) -> Finished {
    let before: Vec<_> = nodes.into_iter().map(Node::kill).collect();
    let runs = homes.each_ref().map(|home| node(home, "resume --auto"));
    let run = finish_together(runs).into_iter().next().unwrap();
    let report = Home::new().verify(record(&run)).1;
    assert_eq!((&report["counts"], run.all("dropped")), (&json!(true), vec![]), "{report}");
    for earlier in &before {
        assert!(dice(&run).starts_with(&dice(earlier)));
    }
    run
}

#[test]
fn the_table_plays_on_after_a_goodbye_and_the_returner_sees_what_happened() {
    let homes = homes::<2>();
    let mut nodes = seated(&homes, LONG, "");
    roll_until(&mut nodes, "the guest's turn", |at, event| at == 1 && event["event"] == "ask");
    let [opener, guest] = nodes;
    let seat = seat(&opener);
    say_goodbye(opener);
    assert_eq!(run(&homes[0], "games --json", "").one("game")["status"], "unfinished");
    let mut stayers = [guest];
    assert_eq!(stayers[0].wait_for("away")["seats"], json!([seat]));
    stayers[0].send("roll");
    roll_until(&mut stayers, "the stand-in's roll", |_, event| is_about(event, "roll", seat));
    let [mut guest] = stayers;
    let missed = guest.seen().pop().unwrap();
    assert_eq!(missed["stand_in"], true);
    guest.wait_for("ask");

    let mut opener = node(&homes[0], "resume");
    opener.wait_until("the roll that it missed", |event| *event == missed);
    for node in [&mut guest, &mut opener] {
        assert_eq!(node.wait_for("back")["seats"], json!([seat]));
    }
    opener.wait_for_text("thrown while you were away");
    assert!(guest.seen().iter().all(|event| event["event"] != "waiting"));
    let notes = notes(record(&finish(&homes, [opener, guest])));
    assert!(notes.contains("said goodbye") && notes.contains("came back"), "{notes}");
    assert!(!notes.contains("silence"), "{notes}");
}

#[test]
fn an_opener_that_is_killed_is_stood_in_for_and_comes_back_to_finish() {
    let homes = homes::<3>();
    let mut nodes = seated(&homes, &format!("{LONG} --grace 2"), "");
    roll_until(&mut nodes, "the opener's turn", |at, event| at == 0 && event["event"] == "ask");
    let [opener, second, third] = nodes;
    let seat = seat(&opener);
    opener.kill();
    let mut stayers = [second, third];
    for stayer in &mut stayers {
        assert_eq!(stayer.wait_for("waiting")["seats"], json!([seat]));
        stayer.send("go on");
    }
    for stayer in &mut stayers {
        assert_eq!(stayer.wait_for("away")["seats"], json!([seat]));
        assert_eq!(
            stayer.wait_until("its roll", |event| is_about(event, "roll", seat))["stand_in"],
            true
        );
    }

    let [second, third] = stayers;
    let mut nodes = [node(&homes[0], "resume"), second, third];
    for node in &mut nodes[1..] {
        assert_eq!(node.wait_for("back")["seats"], json!([seat]));
    }
    nodes[0].wait_for("back");
    let notes = notes(record(&finish(&homes, nodes)));
    assert!(notes.contains("for silence") && notes.contains("came back"), "{notes}");
}

#[test]
fn everyone_says_goodbye_and_they_come_back_in_any_order() {
    let homes = homes::<3>();
    let mut nodes = Vec::from(seated(&homes, &format!("{ENDLESS} --absent stand-in"), ""));
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0], [0, 2, 1], [2, 0, 1], [1, 0, 2]] {
        roll_until_all(&mut nodes, "a turn for each", |event| event["event"] == "ask");
        let runs: Vec<_> = nodes.drain(..).map(say_goodbye).collect();
        assert!(runs.iter().all(|run| run.all("waiting").is_empty()));
        nodes.extend(order.map(|at| {
            let mut node = node(&homes[at], "resume");
            node.wait_for("start");
            node
        }));
    }
    roll_until_all(&mut nodes, "a turn for each", |event| event["event"] == "ask");
    let notes = notes(text(&started(&nodes[0])["record"]));
    assert!(notes.contains("came back") && !notes.contains("silence"), "{notes}");
}

/// One run of the program, from its start to its goodbye.
struct Stay {
    node: Node,
    seat: usize,
    /// The returns that it has yet to tell: those of its history, and then its own.
    returns_to_tell: usize,
    is_asked: bool,
    latest_roll: usize,
}

impl Stay {
    fn new(node: Node, seat: usize, returns_to_tell: usize) -> Self {
        Self { node, seat, returns_to_tell, is_asked: false, latest_roll: 0 }
    }

    fn is_seated(&self) -> bool {
        self.returns_to_tell == 0
    }

    fn next(&mut self) -> Option<Value> {
        let event = self.node.next_within(Duration::from_micros(300))?;
        self.latest_roll =
            event["number"].as_u64().map_or(self.latest_roll, |number| number as usize);
        if event["event"] == "ask" {
            (self.is_asked, self.returns_to_tell) = (true, 0);
        } else if is_return(&event, self.seat) {
            self.returns_to_tell = self.returns_to_tell.saturating_sub(1);
        }
        Some(event)
    }
}

fn is_return(event: &Value, seat: usize) -> bool {
    event["event"] == "back" && event["seats"].as_array().unwrap().contains(&json!(seat))
}

/// Three nodes that come and go, and every roll that any of them has shown.
struct Restless {
    stays: [Option<Stay>; 3],
    rolls: BTreeMap<u64, Value>,
}

impl Restless {
    fn note(&mut self, event: &Value) {
        let is_vote = event["event"] == "waiting" || event["event"] == "dropped";
        assert!(!is_vote, "{event}\n{}", self.last_events());
        if event["event"] == "roll" {
            let number = event["number"].as_u64().unwrap();
            assert_eq!(self.rolls.entry(number).or_insert(event.clone()), event);
        }
    }

    fn last_events(&self) -> String {
        let events = |Stay { node, seat, .. }: &Stay| {
            let seen = node.seen();
            let last =
                seen[seen.len().saturating_sub(12)..].iter().map(|event| format!("{event}\n"));
            format!("--- seat {seat}\n{}", last.collect::<String>())
        };
        self.stays.iter().flatten().map(events).collect()
    }

    /// Takes an event from each node, and rolls for those that are asked, if they `may_roll`.
    fn step(&mut self, may_roll: bool) {
        for at in 0..self.stays.len() {
            let Some(stay) = &mut self.stays[at] else { continue };
            if may_roll && std::mem::take(&mut stay.is_asked) {
                stay.node.send("roll");
            }
            if let Some(event) = stay.next() {
                self.note(&event);
            }
        }
    }

    /// The dice wait for a node that is catching up, or a stand-in would have the time to win.
    fn wait_for_seat(&mut self, at: usize) {
        let deadline = Instant::now() + DEADLINE;
        while !self.stays[at].as_ref().unwrap().is_seated() {
            assert!(Instant::now() < deadline, "no seat for node {at}\n{}", self.last_events());
            self.step(self.stays.iter().flatten().all(|stay| stay.latest_roll == self.rolls.len()));
        }
    }

    fn play_briefly(&mut self, random: &mut SmallRng) {
        let until = Instant::now() + Duration::from_micros(random.random_range(0..60_000));
        let enough = self.rolls.len() + random.random_range(0..4);
        while Instant::now() < until {
            self.step(self.rolls.len() < enough);
        }
    }
}

#[test]
#[ignore = "takes about two minutes"]
fn a_hundred_goodbyes_and_returns_at_random_instants_need_no_vote_and_change_no_roll() {
    let homes = homes::<3>();
    let nodes = seated(&homes, &format!("{ENDLESS} --absent stand-in"), "");
    let stays = nodes.map(|node| {
        let seat = seat(&node);
        Some(Stay::new(node, seat, 0))
    });
    let mut table = Restless { stays, rolls: BTreeMap::new() };
    let mut random = SmallRng::seed_from_u64(11);
    for _ in 0..100 {
        // The one who went before may still be on the way back.
        let at = random.random_range(0..homes.len());
        table.wait_for_seat(at);
        table.play_briefly(&mut random);
        let Stay { node: leaver, seat, .. } = table.stays[at].take().unwrap();
        let events = say_goodbye(leaver).events();
        events.iter().for_each(|event| table.note(event));
        table.play_briefly(&mut random);
        let returns = events.iter().filter(|event| is_return(event, seat)).count();
        table.stays[at] = Some(Stay::new(node(&homes[at], "resume"), seat, returns + 1));
    }
    (0..homes.len()).for_each(|at| table.wait_for_seat(at));
    let rolled = table.rolls.len();
    let stays = std::mem::take(&mut table.stays);
    let run = finish(&homes, stays.into_iter().flatten().map(|stay| stay.node));
    run.events().iter().for_each(|event| table.note(event));

    let path = record(&run);
    let export = Home::new().run(&["export", path.to_str().unwrap()], "").expect(0).events();
    let throw = |roll: &Value| [&roll["number"], &roll["seat"], &roll["dice"]].map(Value::clone);
    let recorded = export[0]["rolls"].as_array().unwrap();
    assert!(recorded.iter().map(throw).eq(table.rolls.values().map(throw)));
    let notes = notes(path);
    assert!(!notes.contains("silence") && !notes.contains("afresh"), "{notes}");
    let [goodbyes, returns] =
        ["said goodbye", "came back"].map(|words| notes.matches(words).count());
    println!("{goodbyes} goodbyes and {returns} returns are recorded among {rolled} rolls");
    // One change may record two notices, or a goodbye together with the return that undoes it.
    assert!(goodbyes > 50 && returns > 50, "{notes}");
}

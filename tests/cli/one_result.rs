//! Whoever goes and whoever comes back, a game has one result, and an evening one count of wins.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Home, Node};
use crate::tables::*;

/// A few dozen rolls, and a turn for everyone.
const GAME: &str = "hog --preset pig --rule goal=30";
const NAMES: [&str; 4] = ["Ann", "Ben", "Cy", "Di"];

fn is(event: &Value, kind: &str) -> bool {
    event["event"] == kind
}

/// A full table of people with names of their own, the opener first. Each has printed `start`.
fn friends<const N: usize>(homes: &[Home; N], flags: &str) -> [Node; N] {
    let (opener, invite) =
        host(&homes[0], &format!("{GAME} --seats {N} {flags} --stay --name Ann"));
    let mut opener = Some(opener);
    let mut nodes = std::array::from_fn(|at| {
        let join = || node(&homes[at], &format!("join {invite} --stay --name {}", NAMES[at]));
        opener.take().unwrap_or_else(join)
    });
    for node in &mut nodes {
        node.wait_for("start");
    }
    nodes
}

/// Holds at the first chance, so nobody wins in one turn.
fn answer(node: &mut Node, ask: &Value) {
    node.send(if ask["state"]["at_risk"] == 0 { "roll" } else { "hold" });
}

/// Plays, goes on without the seats that are `gone` and takes any seat that is offered, until each
/// node has had an event that is `wanted`. Returns those events.
#[track_caller]
fn play_until<const N: usize>(
    nodes: &mut [Node; N],
    gone: &[usize],
    what: &str,
    wanted: impl Fn(&Value) -> bool,
) -> [Value; N] {
    let mut found = [const { Value::Null }; N];
    each_event(nodes, what, |at, node, event| {
        if is(event, "ask") {
            answer(node, event);
        } else if event["offers_seat"] == true {
            node.send("back");
        } else if is(event, "waiting") && event["seats"] == json!(gone) {
            node.send("go on");
        }
        if found[at].is_null() && wanted(event) {
            found[at] = event.clone();
        }
        !found.contains(&Value::Null)
    });
    found
}

#[track_caller]
fn play_to_the_result<const N: usize>(nodes: &mut [Node; N], gone: &[usize]) -> Value {
    let ends =
        play_until(nodes, gone, "the result", |event| is(event, "end") && event["counts"] == true);
    for end in &ends {
        assert_eq!([&end["winner"], &end["state"]], [&ends[0]["winner"], &ends[0]["state"]]);
    }
    ends[0].clone()
}

/// How many games each person has won and played, by this computer's standings.
fn standings(home: &Home) -> Vec<Value> {
    let players = run(home, "stats --json", "").expect(0).all("player");
    let row = |player: &Value| json!([player["name"], player["won"], player["played"]]);
    let mut rows: Vec<Value> = players.iter().map(row).collect();
    rows.sort_by_key(Value::to_string);
    rows
}

#[test]
fn two_of_four_are_killed_and_the_other_two_play_a_side_game_that_counts_on_neither() {
    let homes = homes::<4>();
    let [first, second, third, fourth] = friends(&homes, "--grace 1");
    let game = started(&fourth)["id"].clone();
    let mut gone = [seat(&first), seat(&second)];
    gone.sort();
    drop((first, second, third));
    let mut two = [node(&homes[2], "resume --stay"), fourth];
    two[0].wait_for("start");
    let ends = play_until(&mut two, &gone, "an end", |event| is(event, "end"));
    assert_eq!(ends[0]["state"], ends[1]["state"]);
    assert_eq!(ends[1]["counts"], false);
    assert_eq!((&ends[0]["counts"], ends[0]["winner"].is_u64()), (&json!(false), true));
    for (node, home) in two.iter().zip(&homes[2..]) {
        let seen = node.seen();
        assert!(seen.iter().any(|event| is(event, "waiting") && event["counts"] == false));
        assert_ne!(seen.iter().rfind(|event| is(event, "start")).unwrap()["id"], game);
        assert_eq!(standings(home).iter().filter(|row| row[2] != 0).count(), 0);
    }

    let [third, fourth] = two;
    let [first, second] = [0, 1].map(|at| node(&homes[at], "resume --stay"));
    play_to_the_result(&mut [first, second, third, fourth], &[]);
    for home in &homes {
        assert_eq!(standings(home), standings(&homes[0]));
        assert!(standings(home).iter().all(|row| row[2] == 1));
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_at_a_table_of_two_still_loses() {
    let homes = homes::<2>();
    let mut nodes = friends(&homes, "--grace 1 --absent forfeit");
    let quitter = asked(&mut nodes);
    nodes.swap(0, quitter);
    let [quitter_node, stayer] = nodes;
    let winner = seat(&stayer);
    quitter_node.signal("INT");
    quitter_node.finish().expect(0);

    let mut stayer = [stayer];
    assert_eq!(stayer[0].wait_for("waiting")["counts"], true);
    stayer[0].send("go on");
    assert_eq!(play_to_the_result(&mut stayer, &[])["winner"], winner);

    let end = node(&homes[quitter], "resume --stay").wait_for("end");
    assert_eq!((&end["winner"], &end["counts"]), (&json!(winner), &json!(true)));
    assert_eq!(standings(&homes[0]), standings(&homes[1]));
    assert_eq!(standings(&homes[0]).iter().filter(|row| row[1] == 1).count(), 1);
}

#[test]
fn the_count_of_wins_outlives_a_resume_in_the_second_game() {
    let homes = homes::<3>();
    let mut nodes = friends(&homes, "");
    play_to_the_result(&mut nodes, &[]);
    nodes.iter_mut().for_each(|node| node.send("rematch"));
    play_until(&mut nodes, &[], "the second game", |event| is(event, "roll"));
    drop(nodes);

    let mut screens = homes.each_ref().map(|home| home.start(&args("resume --plain --auto")));
    let counts = screens.each_mut().map(|screen| screen.wait_for_text("Games won"));
    assert!(counts.iter().all(|count| *count == counts[0]), "{counts:?}");
    let words = counts[0].split([' ', ',', '.']);
    assert_eq!(words.filter_map(|word| word.parse::<u32>().ok()).sum::<u32>(), 2, "{counts:?}");
}

#[test]
fn she_resumes_during_the_next_game_and_gets_her_seat_in_the_one_after() {
    let homes = homes::<3>();
    let [first, second, late] = friends(&homes, "--grace 1");
    let gone = seat(&late);
    drop(late);
    let mut two = [first, second];
    let result = play_to_the_result(&mut two, &[gone]);
    two.iter_mut().for_each(|node| node.send("rematch"));
    for node in &mut two {
        assert_eq!(names(&node.wait_for("start")).len(), 2);
    }

    let mut late = node(&homes[2], "resume --stay");
    assert_eq!(late.wait_for("end")["winner"], result["winner"]);
    late.send("rematch");
    assert_eq!(names(&late.wait_for("start")).len(), 2, "she watches the second game");
    play_to_the_result(&mut two, &[]);
    two.iter_mut().for_each(|node| node.send("rematch"));
    let third_game = late.wait_for("start");
    assert!(
        third_game["seats"].as_array().unwrap().contains(&json!({ "name": "Cy", "mine": true }))
    );
    for node in &mut two {
        assert_eq!(node.wait_for("start")["id"], third_game["id"]);
        assert!(node.seen().iter().any(|event| event.to_string().contains("Cy came back")));
    }
}

fn has_read(node: &Node, words: &str) -> bool {
    node.seen().iter().any(|event| event.to_string().contains(words))
}

#[test]
fn one_whose_connection_is_lost_after_a_game_is_not_said_to_have_gone_home() {
    let homes = homes::<2>();
    let mut nodes = friends(&homes, "");
    nodes[0].send("resign");
    play_until(&mut nodes, &[], "the end", |event| is(event, "end"));
    let [mut ann, ben] = nodes;
    drop(ben);
    ann.wait_until("a table without Ben", |event| event["players"] == json!(["Ann"]));
    while ann.next_within(Duration::from_millis(500)).is_some() {}
    assert!(!has_read(&ann, "Ben went home"));
}

#[test]
#[cfg(unix)]
fn one_in_a_side_game_stays_in_touch_when_the_game_itself_ends() {
    let homes = homes::<2>();
    let mut nodes = friends(&homes, "--grace 1");
    // Strangers are hung up on ten seconds after they connect.
    let past_a_strangers_time = std::time::Instant::now() + Duration::from_secs(12);
    let on_turn = asked(&mut nodes);
    nodes.swap(0, on_turn);
    let [mut sleeper, mut aside] = nodes;
    sleeper.signal("STOP");
    aside.wait_for("waiting");
    aside.send("go on");
    aside.wait_for("start");
    sleeper.signal("CONT");
    aside.wait_until("the offer", |event| event["offers_seat"] == true);
    sleeper.send("resign");
    assert_eq!(sleeper.wait_for("end")["counts"], true);
    while std::time::Instant::now() < past_a_strangers_time {
        sleeper.next_within(Duration::from_millis(100));
    }
    assert!(!has_read(&sleeper, "went home"));
}

#[test]
fn a_returner_in_plain_lines_is_told_once_that_her_seat_is_kept() {
    let homes = homes::<3>();
    let [first, second, late] = friends(&homes, "--grace 1");
    let gone = seat(&late);
    drop(late);
    let mut two = [first, second];
    play_to_the_result(&mut two, &[gone]);
    two.iter_mut().for_each(|node| node.send("rematch"));
    two.iter_mut().for_each(|node| drop(node.wait_for("start")));

    let mut late = homes[2].start(&args("resume --plain"));
    late.wait_for_text("Another game, or exit?");
    late.send("again");
    late.wait_for_text("have a seat in the next");
    late.wait_for_text("The order of play");
    assert_eq!(late.kill().stdout.matches("have a seat in the next").count(), 1);
}

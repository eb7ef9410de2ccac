//! A person is away or out of time, and their node deals on.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Home, Node};
use crate::tables::*;

/// Whether a stand-in made each of the seat's choices so far.
fn marks(events: &[Value], seat: usize) -> Vec<bool> {
    let is_choice =
        |event: &&Value| ["roll", "hold"].iter().any(|kind| is_about(event, kind, seat));
    events.iter().filter(is_choice).map(|event| event["stand_in"] == true).collect()
}

#[test]
fn everyone_sees_who_is_away_and_which_choices_the_stand_in_made() {
    let [a, b, c] = homes();
    let (opener, invite) = host(&a, &format!("{ENDLESS} --name Ann"));
    let mut spectator = node(&c, &format!("watch {invite}"));
    spectator.wait_for("lobby");
    let mut nodes = [opener, node(&b, &format!("join {invite} --name Ben")), spectator];
    nodes.iter_mut().for_each(|node| drop(node.wait_for("start")));
    let ann = seat(&nodes[0]);
    let ben = seat(&nodes[1]);

    // Ben's question stays open, so the table stands still while the news goes round.
    let bens_turn = |nodes: &mut [Node]| {
        roll_until(nodes, "Ben's turn", |_, event| is_about(event, "ask", ben))
    };
    for (line, is_marked) in [("away", true), ("back", false)] {
        bens_turn(&mut nodes);
        nodes[0].send(line);
        for node in &mut nodes {
            assert_eq!(node.wait_for(line)["seats"], json!([ann]));
        }
        nodes[1].send("roll");
        roll_until(&mut nodes[..2], "Ann's roll", |at, event| {
            at == 1 && is_about(event, "roll", ann)
        });
        let roll = nodes[1].seen().pop().unwrap();
        assert_eq!(roll["stand_in"] == true, is_marked, "after `{line}`");
        for node in &mut nodes {
            if !node.seen().contains(&roll) {
                node.wait_until("the same roll", |event| *event == roll);
            }
            assert!(!marks(&node.seen(), ben).contains(&true));
        }
    }
    let notes = notes(text(&started(&nodes[1])["record"]));
    assert!(notes.contains("A stand-in chose for Ann"), "{notes}");
    assert!(!notes.contains("for Ben") && !notes.contains("goodbye"), "{notes}");
}

#[test]
fn a_bot_that_takes_a_persons_game_over_is_marked_and_one_that_began_it_is_not() {
    let home = Home::new();
    run(&home, "play hog --preset pig --rule goal=30 --players Ann,Ben --json", "roll\n").expect(0);
    let after = run(&home, "resume --auto --json", "").expect(0);
    let rolls = after.all("roll");
    assert_eq!(rolls[0].get("stand_in"), None);
    let mut later = rolls[1..].iter().cloned().chain(after.all("hold"));
    assert!(later.all(|event| event["stand_in"] == true), "{}", after.stdout);
    assert!(notes(record(&after)).contains("A stand-in chose for"));

    let own = run(&home, &format!("play {SHORT} --auto --json"), "").expect(0);
    assert!(!own.stdout.contains("stand_in") && !notes(record(&own)).contains("stand-in"));
}

#[test]
fn the_clock_warns_then_chooses_and_three_misses_in_a_row_are_an_absence() {
    let [a, b] = homes();
    let (mut opener, invite) = host(&a, &format!("{ENDLESS} --clock 0.4 --auto"));
    let mut dozer = node(&b, &format!("join {invite}"));
    dozer.wait_for("ask");
    let seat = seat(&dozer);
    let since = Instant::now();
    for node in [&mut dozer, &mut opener] {
        assert_eq!(node.wait_for("away")["seats"], json!([seat]));
    }
    assert!(since.elapsed() >= Duration::from_millis(400), "the clock was not waited for");
    let count = |kind| dozer.seen().iter().filter(|event| is_about(event, kind, seat)).count();
    assert_eq!(count("ask"), 3);
    // A machine that stalls may sleep through a warning.
    assert!((1..=3).contains(&count("hurry")));
    let marks = marks(&dozer.seen(), seat);
    assert!(marks.len() >= 2 && !marks.contains(&false), "{marks:?}");
}

#[test]
fn a_choice_in_time_starts_the_count_of_misses_again() {
    let mut node = node(&Home::new(), &format!("play {ENDLESS} --bots 1 --clock 1"));
    (0..3).for_each(|_| drop(node.wait_for("ask")));
    node.send("roll");
    node.wait_for("away");
    assert_eq!(node.seen().iter().filter(|event| event["event"] == "ask").count(), 6);
    assert_eq!(marks(&node.seen(), seat(&node))[..5], [true, true, false, true, true]);
    node.send("back");
    node.wait_for("back");
    node.wait_for("ask");
}

#[test]
#[ignore = "waits ten seconds"]
fn a_player_who_has_thought_for_long_can_be_nudged() {
    let mut nodes = seated(&homes::<2>(), ENDLESS, "");
    let thinker = asked(&mut nodes);
    let other = &mut nodes[1 - thinker];
    other.send("nudge");
    assert_eq!(other.wait_for("error")["code"], "not_now");
    std::thread::sleep(Duration::from_secs(11));
    other.send("nudge");
    assert_eq!(nodes[thinker].wait_for("hurry")["seat"], seat(&nodes[thinker]));
}

#[test]
fn a_joiner_waits_as_long_as_the_table_says_unless_it_has_a_grace_of_its_own() {
    for (of_table, own) in [("--grace 0.5", ""), ("--grace 600", "--grace 0.5")] {
        let [a, b] = homes();
        let (opener, invite) = host(&a, &format!("{ENDLESS} {of_table}"));
        let mut nodes = [opener, node(&b, &format!("join {invite} {own}"))];
        roll_until(&mut nodes, "the opener's turn", |at, event| at == 0 && event["event"] == "ask");
        let [opener, mut guest] = nodes;
        opener.kill();
        let since = Instant::now();
        guest.wait_for("waiting");
        // With neither flag it would take 30 seconds.
        assert!(since.elapsed() < Duration::from_secs(20), "{of_table} {own}");
    }
}

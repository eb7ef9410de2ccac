//! What happens around a game: people are killed, come back late, ask for rematches and go home.

use serde_json::{Value, json};

use crate::support::{Home, Node};
use crate::tables::*;

const PLAYERS: [&str; 4] = ["Ann", "Ben", "Cy", "Dee"];

/// A person at the plain interface, with a saved name.
fn person(home: &Home, name: &str, line: &str) -> Node {
    home.start(&args(&format!("{line} --plain --name {name}")))
}

/// People at one table, the opener first. Each will roll until the game is over.
fn rolling<const N: usize>(homes: &[Home; N], game: &str) -> [Node; N] {
    let mut opener = person(&homes[0], "Ann", &format!("host {game} --seats {N} --grace 3"));
    let line = opener.wait_for_text("fairroll join fr1");
    let join = format!("join {} --grace 3", line.split(' ').next_back().unwrap());
    let mut opener = Some(opener);
    let mut nodes: [Node; N] = std::array::from_fn(|at| {
        opener.take().unwrap_or_else(|| {
            let mut guest = person(&homes[at], PLAYERS[at], &join);
            guest.wait_for_text("Do you accept");
            guest.send("yes");
            guest
        })
    });
    for node in &mut nodes {
        node.wait_for_text("order of play");
    }
    nodes
}

/// Answers each question until every node has told the result, and agrees to go on if asked.
fn play_to_the_end(nodes: &mut [Node]) {
    std::thread::scope(|scope| {
        for node in nodes {
            scope.spawn(|| {
                loop {
                    let line = node.wait_for_text("");
                    if line.contains(" wins") {
                        return;
                    } else if line.contains("roll when you are ready")
                        || line.contains("roll or hold?")
                    {
                        node.send("roll");
                    } else if line.contains("type go on") {
                        node.send("go on");
                    }
                }
            });
        }
    });
}

fn status(home: &Home) -> Value {
    run(home, "games --json", "").one("game")["status"].take()
}

#[test]
fn two_get_their_rematch_after_the_opener_is_killed() {
    let mut nodes = rolling(&homes::<3>(), SHORT);
    play_to_the_end(&mut nodes);
    let [opener, mut second, mut third] = nodes;
    opener.kill();
    third.send("again");
    second.send("again");
    for node in [&mut second, &mut third] {
        let order = node.wait_for_text("order of play");
        assert!(order.contains("Ben") && order.contains("Cy") && !order.contains("Ann"), "{order}");
    }
}

#[test]
fn two_of_four_cannot_drop_the_other_two_who_come_back_to_their_seats() {
    let homes = homes::<4>();
    let [first, second, third, fourth] =
        seated(&homes, &format!("{ENDLESS} --absent forfeit"), "--grace 1");
    drop((first, second));
    let mut nodes = vec![third, fourth];
    roll_until_all(&mut nodes, "the wait", |event| {
        event["event"] == "waiting" && event["counts"] == false
    });
    nodes.extend([0, 1].map(|at| node(&homes[at], "resume")));
    roll_until_all(&mut nodes, "more rolls", |event| event["number"] == 20);
    assert!(nodes.iter().flat_map(Node::seen).all(|event| event["event"] != "dropped"));
}

#[test]
fn a_player_who_resumes_during_a_rematch_is_told_and_shown_the_result() {
    let homes = homes::<3>();
    let [opener, second, third] = rolling(&homes, "hog --rule goal=60 --absent forfeit");
    opener.kill();
    let mut stayers = [second, third];
    play_to_the_end(&mut stayers);
    for stayer in &mut stayers {
        stayer.send("again");
    }
    stayers[0].wait_for_text("order of play");

    let mut late = person(&homes[0], "Ann", "resume");
    let result = late.wait_for_text(" wins");
    assert!(!result.contains("Ann"), "{result}");
    late.wait_for_text("Place 3: Ann, dropped out.");
}

#[test]
fn a_player_who_was_stood_in_for_to_the_end_is_shown_the_result() {
    let homes = homes::<3>();
    let [opener, second, third] = rolling(&homes, "hog --rule goal=60");
    opener.kill();
    let mut stayers = [second, third];
    play_to_the_end(&mut stayers);
    let mut late = person(&homes[0], "Ann", "resume");
    late.wait_for_text(" wins");
    late.wait_for_text("thrown while you were away, by Ben and Cy");
    late.send("exit");
    late.finish().expect(0);
    assert_eq!(status(&homes[0]), "finished");
}

#[test]
fn a_dropped_player_watches_the_game_go_on_and_it_stays_dropped() {
    let homes = homes::<3>();
    let mut stayers = drop_the_opener(&homes);
    let handle = text(&run(&homes[0], "games --json", "").one("game")["handle"]);

    let mut late = person(&homes[0], "Ann", "resume");
    late.wait_for_text("went on without you");
    late.wait_for_text("You are out of this game");
    roll(&mut stayers, 1);
    late.wait_for_text(" rolls ");
    late.send("exit");
    let said = late.finish().expect(0).stdout;
    assert!(!said.split_once("went on without you").unwrap().1.contains("roll when"), "{said}");
    assert!(!said.contains("A bot plays for"), "{said}");

    drop(stayers);
    let alone = run(&homes[0], &format!("resume {handle} --json"), "");
    assert_eq!(alone.all("ask"), [] as [Value; 0]);
    refusal(alone, "dropped");
    let games = run(&homes[0], "games --json", "").all("game");
    assert_eq!(games.iter().find(|game| game["handle"] == *handle).unwrap()["status"], "dropped");
}

#[test]
fn what_is_played_alone_after_the_others_have_gone_home_is_no_win() {
    let homes = homes::<2>();
    let [mut opener, mut guest] =
        seated(&homes, &format!("{ENDLESS} --absent forfeit"), "--grace 0.5");
    opener.send("pause");
    opener.finish().expect(0);
    roll_until(std::slice::from_mut(&mut guest), "the wait", |_, event| {
        event["event"] == "waiting"
    });
    guest.send("go on");
    assert_eq!(guest.finish().expect(0).one("end")["counts"], true);

    let mut late = node(&homes[0], "resume --grace 0.5");
    roll_until(std::slice::from_mut(&mut late), "the wait", |_, event| event["event"] == "waiting");
    assert_eq!(late.seen().pop().unwrap()["counts"], false);
    late.send("go on");
    late.wait_for("start");
    late.send("resign");
    assert_eq!(late.finish().expect(0).one("end")["counts"], false);
}

#[test]
#[cfg(unix)]
fn a_start_that_can_not_complete_is_given_up() {
    let [a, b, c] = homes();
    // The spare seat holds the start back until both guests have said all that they have to say.
    let (mut opener, invite) = host(&a, "ludo --seats 4");
    let mut sleeper = node(&b, &format!("join {invite} --grace 0.5"));
    sleeper.wait_for("lobby");
    let signer = node(&c, &format!("join {invite} --grace 0.5"));
    sleeper.wait_for("lobby");
    sleeper.signal("STOP");
    opener.send("start");
    let has_signed = || !run(&c, "games --json", "").all("game").is_empty();
    crate::support::eventually("the guest has signed", has_signed);
    opener.kill();
    sleeper.signal("CONT");
    for (guest, home) in [(signer, &c), (sleeper, &b)] {
        refusal(guest.finish(), "table_closed");
        assert_eq!(run(home, "games --json", "").all("game"), [] as [Value; 0]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "waits 25 seconds"]
fn the_joiners_wait_for_an_opener_who_sleeps_in_the_lobby() {
    let [a, b] = homes();
    let (mut opener, invite) = host(&a, &format!("{SHORT} --seats 3"));
    let mut guest = node(&b, &format!("join {invite}"));
    guest.wait_for("lobby");
    opener.signal("STOP");
    std::thread::sleep(std::time::Duration::from_secs(25));
    opener.signal("CONT");
    opener.send("start");
    guest.wait_for("start");
}

#[test]
fn a_joiner_who_is_killed_in_the_lobby_gets_its_seat_again() {
    let [a, b] = homes();
    let name = unique_name();
    let (mut opener, invite) = host(&a, &format!("{SHORT} --table {name} --name Ann"));
    assert_eq!(opener.wait_for("lobby"), json!({"event": "lobby", "players": ["Ann"], "seats": 2}));
    let ghost = person(&b, "Ben", &format!("join {invite}"));
    assert_eq!(opener.wait_for("lobby")["players"], json!(["Ann", "Ben"]));
    ghost.kill();
    let seats = node(&b, &format!("join {name}")).wait_for("start")["seats"].take();
    assert!(
        [0, 1].iter().any(|&seat| seats[seat] == json!({"name": "Ben", "mine": true})),
        "{seats}"
    );
}

#[test]
#[ignore = "starts 67 programs"]
fn players_come_before_spectators() {
    let [a, b, c] = homes();
    let (opener, invite) = host(&a, &format!("{SHORT} --auto"));
    let mut crowd = Vec::new();
    for _ in 0..64 {
        crowd.push(node(&b, &format!("watch {invite}")));
        crowd.last_mut().unwrap().wait_for("lobby");
    }
    assert!(
        refusal(run(&b, &format!("watch {invite} --json"), ""), "table_full")
            .contains("spectators")
    );
    finish_together([opener, node(&c, &format!("join {invite} --auto"))]);
}

#[test]
fn join_at_a_table_where_this_computer_has_a_seat_resumes_it() {
    let homes = homes::<2>();
    let mut nodes = seated(&homes, ENDLESS, "--code open-sesame");
    roll(&mut nodes, 2);
    let [opener, mut guest] = nodes;
    let table = opener.seen().remove(0);
    for table in [text(&table["invite"]), format!("127.0.0.1:{}", table["port"])] {
        let before = started(&guest);
        guest.kill();
        guest = node(&homes[1], &format!("join {table}"));
        assert_eq!(guest.wait_for("start"), before);
    }
}

#[test]
fn friends_who_resume_different_games_learn_which_the_other_waits_in() {
    let homes = homes::<2>();
    let ids =
        [(); 2].map(|()| text(&started(&seated(&homes, ENDLESS, "")[0])["id"])[..12].to_owned());
    let mut nodes = [0, 1].map(|at| node(&homes[at], &format!("resume {}", ids[at])));
    for (node, other) in nodes.iter_mut().zip(ids.iter().rev()) {
        let note = text(&node.wait_for("note")["message"]);
        assert!(note.contains(&format!("fairroll resume {other}")), "{note}");
    }
}

#[test]
fn the_table_and_its_spectators_are_told_who_pauses_and_who_goes_home() {
    let homes = homes::<3>();
    let (mut opener, invite) = host(&homes[0], &format!("{ENDLESS} --name Ann"));
    let mut spectator = node(&homes[2], &format!("watch {invite}"));
    let mut guest = node(&homes[1], &format!("join {invite} --name Ben"));
    spectator.wait_for("start");
    guest.wait_for("start");
    // A pause is told by hanging up, and the spectator is so far sure to have only the opener.
    opener.wait_for("start");
    opener.send("pause");
    for node in [&mut guest, &mut spectator] {
        assert_eq!(node.wait_for("note")["message"], "Ann paused the game.");
    }

    let mut nodes = rolling(&crate::tables::homes::<2>(), SHORT);
    play_to_the_end(&mut nodes);
    nodes[0].send("again");
    nodes[1].send("exit");
    nodes[0].wait_for_text("Ben went home.");
    nodes[0].wait_for_text("no rematch");
}

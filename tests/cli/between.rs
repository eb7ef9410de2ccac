//! Between two games the table is a lobby again.

use serde_json::{Value, json};

use crate::support::{Home, Node};
use crate::tables::*;

/// Ann and Ben, who have played one game and are still at the table. Returns its invite too.
fn after_a_game() -> ([Node; 2], String) {
    let (opener, invite) = host(&Home::new(), &format!("{SHORT} --auto --stay --name Ann"));
    let guest = node(&Home::new(), &format!("join {invite} --auto --stay --name Ben"));
    let mut nodes = [opener, guest];
    nodes.iter_mut().for_each(|node| drop(node.wait_for("end")));
    (nodes, invite)
}

fn wait_for_lobby(nodes: &mut [Node], players: usize) {
    for node in nodes {
        node.wait_until("the lobby", |event| {
            event["players"].as_array().map(Vec::len) == Some(players)
        });
    }
}

/// Everyone asks for the next game and plays it to the same end. Returns its `start` event.
fn rematch(nodes: &mut [Node]) -> Value {
    nodes.iter_mut().for_each(|node| node.send("rematch"));
    let starts: Vec<_> = nodes.iter_mut().map(|node| node.wait_for("start")).collect();
    let ends: Vec<_> = nodes.iter_mut().map(|node| node.wait_for("end")).collect();
    for (start, end) in starts.iter().zip(&ends) {
        assert_eq!((&start["id"], end), (&starts[0]["id"], &ends[0]));
        let (status, report) = Home::new().verify(text(&start["record"]));
        assert_eq!((status, &report["head"]), (0, &end["head"]));
        assert!(start["seats"].as_array().unwrap().iter().any(|seat| seat["mine"] == true));
    }
    starts[0].clone()
}

fn sorted(mut names: Vec<String>) -> Vec<String> {
    names.sort();
    names
}

#[test]
fn a_spectator_sits_down_and_a_latecomer_joins() {
    let (opener, invite) = host(&Home::new(), "hog --preset pig --rule goal=60 --stay --name Ann");
    let guest = node(&Home::new(), &format!("join {invite} --auto --stay --name Ben"));
    let mut spectator = node(&Home::new(), &format!("watch {invite} --auto --stay --name Cy"));
    spectator.wait_for("start");
    spectator.send("sit");
    assert_eq!(spectator.wait_for("error")["code"], "not_now");
    refusal(run(&Home::new(), &format!("join {invite} --json"), ""), "table_full");

    let mut nodes = vec![opener, guest, spectator];
    nodes[0].send("away");
    nodes.iter_mut().for_each(|node| drop(node.wait_for("end")));
    nodes[2].send("sit");
    wait_for_lobby(&mut nodes, 3);
    let mut late = node(&Home::new(), &format!("join {invite} --auto --stay --name Dee"));
    assert_eq!(late.wait_for("lobby")["players"], json!(["Ann", "Ben", "Cy", "Dee"]));
    wait_for_lobby(&mut nodes, 4);
    nodes.push(late);
    assert_eq!(sorted(names(&rematch(&mut nodes))), ["Ann", "Ben", "Cy", "Dee"]);
}

#[test]
fn the_opener_alone_changes_the_bots_and_the_rules() {
    let (mut nodes, _) = after_a_game();
    // Its answer shows that the guest is in the opener's lobby.
    rematch(&mut nodes);
    nodes[0].send("preset pig");
    nodes[0].send("rule goal=30");
    nodes[0].send("bots 2");
    wait_for_lobby(&mut nodes, 4);
    for (at, line, code) in [
        (1, "rule goal=25", "not_now"),
        (0, "rule flying=on", "bad_input"),
        (0, "bots", "bad_input"),
    ] {
        nodes[at].send(line);
        assert_eq!(nodes[at].wait_for("error")["code"], code, "{line}");
    }
    let start = rematch(&mut nodes);
    let alone = run(&Home::new(), "play hog --preset pig --rule goal=30 --json", "").one("start");
    assert_eq!((names(&start).len(), &start["rules"]), (4, &alone["rules"]));

    nodes[0].send("bots 0");
    wait_for_lobby(&mut nodes, 2);
    let start = rematch(&mut nodes);
    assert_eq!(sorted(names(&start)), ["Ann", "Ben"]);
    assert_eq!(start["rules"], alone["rules"]);
}

#[test]
fn a_spectator_chats_and_can_not_pass_for_a_player() {
    let nodes = seated(&homes::<2>(), ENDLESS, "--name Ann");
    let invite = text(&nodes[0].seen()[0]["invite"]);
    let mut spectator = node(&Home::new(), &format!("watch {invite} --name Ann"));
    spectator.wait_for("start");
    spectator.send("chat Good luck");
    let line = json!({"event": "chat", "from": "Ann (watching)", "message": "Good luck"});
    let mut everyone: Vec<_> = nodes.into_iter().chain([spectator]).collect();
    for node in &mut everyone {
        assert_eq!(node.wait_for("chat"), line);
    }
}

#[test]
fn a_newcomer_with_the_name_of_one_who_went_home_can_be_turned_away() {
    let mut ann = Home::new().start(&args(&format!("host {ENDLESS} --plain --name Ann")));
    let line = ann.wait_for_text("fairroll join fr1");
    let join = format!("join {} --name Ben", line.split(' ').next_back().unwrap());
    let mut ben = node(&Home::new(), &join);
    ben.wait_for("start");
    ben.send("resign");
    ben.finish().expect(0);
    ann.wait_for_text("Ben went home");

    let namesake = node(&Home::new(), &join);
    ann.wait_for_text("At the table: Ann and Ben");
    ann.send("turn away Ben");
    refusal(namesake.finish(), "turned_away");
}

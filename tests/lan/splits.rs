//! The network parts a table, and both sides go on.

use super::*;

/// A game that has begun, with a node on each computer.
fn table(homes: &[Home], flags: &[&str]) -> Vec<Node> {
    let game = ["host", "hog", "--preset", "pig", "--rule", "goal=30", "--grace", "2", "--stay"];
    let mut nodes = vec![homes[0].node(&[&game, flags].concat())];
    let invite = text(&nodes[0].wait_for("table"), "invite").to_owned();
    nodes.extend(homes[1..].iter().map(|home| home.node(&["join", &invite, "--stay"])));
    for node in &mut nodes {
        node.wait_for("start");
    }
    nodes
}

/// Each player plays, goes on without anyone, and takes any seat that is offered, until its next
/// `end`.
fn play_to_an_end(nodes: &mut [Node]) -> Vec<Value> {
    let play = |node: &mut Node| loop {
        let event = node.next();
        match text(&event, "event") {
            "ask" if event["state"]["at_risk"] == 0 => node.send("roll"),
            "ask" => node.send("hold"),
            "waiting" if event["offers_seat"] == true => node.send("back"),
            "waiting" => node.send("go on"),
            "end" => return event,
            _ => {}
        }
    };
    std::thread::scope(|scope| {
        let players: Vec<_> =
            nodes.iter_mut().map(|node| scope.spawn(move || play(node))).collect();
        players.into_iter().map(|player| player.join().unwrap()).collect()
    })
}

fn was_warned(node: &Node) -> bool {
    node.seen().iter().any(|event| event["event"] == "waiting" && event["counts"] == false)
}

/// The winners of the games that count on this computer.
fn results(home: &Home) -> Vec<Value> {
    let games = home.run(&["games", "--json"], "").expect(0).all("game");
    games.iter().filter(|game| game["counts"] == true).map(|game| game["winner"].clone()).collect()
}

#[test]
#[ignore = "needs namespaces"]
fn one_of_three_loses_the_wi_fi_and_only_the_other_twos_result_counts() {
    let (lan, homes @ [_, _, _]) = machines();
    let mut nodes = table(&homes, &["--seats", "3"]);
    lan.split(&[3]);
    let ends = play_to_an_end(&mut nodes);
    assert_eq!(ends[0], ends[1]);
    assert_eq!([&ends[0]["counts"], &ends[2]["counts"]], [true, false]);
    assert!(was_warned(&nodes[2]));
    assert_eq!(results(&homes[2]), [] as [Value; 0]);

    lan.heal();
    assert_eq!(play_to_an_end(&mut nodes[2..])[0], ends[0]);
    assert_eq!(results(&homes[0]).len(), 1);
    assert!(homes.iter().all(|home| results(home) == results(&homes[0])));
}

#[test]
#[ignore = "needs namespaces"]
fn the_laptop_between_two_players_leaves_and_their_game_waits_for_it() {
    let (lan, homes @ [_, _, _]) = machines();
    lan.block("iifname { p2, p3 } oifname { p2, p3 }");
    let mut nodes = table(&homes, &["--seats", "2", "--no-seat"]);
    let laptop = nodes.remove(0);
    laptop.signal("INT");
    laptop.finish().expect(0);
    for end in play_to_an_end(&mut nodes) {
        assert_eq!(end["counts"], false);
    }
    assert!(nodes.iter().all(was_warned));

    nodes.push(homes[0].node(&["resume", "--stay"]));
    let ends = play_to_an_end(&mut nodes);
    assert!(ends[0]["counts"] == true && ends.iter().all(|end| *end == ends[0]), "{ends:?}");
    assert_eq!(results(&homes[1]).len(), 1);
    assert_eq!(results(&homes[1]), results(&homes[2]));
}

//! Homes whose routers take no call and change every port. Only a relay joins them.

use super::internet::homes_and_a_server;
use super::*;

const SERVER: &str = "h4";

fn relay(home: &Home, port: &str) -> (Node, String) {
    let mut relay = home.node(&["relay", "--port", port]);
    let word = text(&relay.wait_for("relay"), "relay").to_owned();
    (relay, word)
}

/// The test plays the opener, so the game goes no further than it lets it.
fn seat_three(homes: &[Home; 3], word: &str) -> [Node; 3] {
    let mut opener = homes[0].node(&[&SHORT_GAME[..], &["--seats", "3", "--relay", word]].concat());
    let table = opener.wait_for("table");
    let args = [text(&table, "invite"), "--code", text(&table, "code")];
    [opener, join(&homes[1], &args), join(&homes[2], &args)]
}

/// A table for two, which the test plays, and its `table` event.
fn open_with_link(home: &Home, word: &str) -> (Node, Value) {
    let flags = ["--seats", "2", "--relay", word, "--site", "games.example"];
    let mut opener = home.node(&[&SHORT_GAME[..], &flags].concat());
    let table = opener.wait_for("table");
    (opener, table)
}

fn answer(node: &mut Node, times: usize) {
    for _ in 0..times {
        let ask = node.wait_for("ask");
        node.send(ask["choices"][0].as_str().unwrap());
    }
}

fn answer_to_the_end(node: &mut Node) {
    let is_due = |event: &Value| event["event"] == "ask" || event["event"] == "end";
    while let Some(choice) = node.wait_until("ask or end", is_due)["choices"][0].as_str() {
        node.send(choice);
    }
}

#[test]
#[ignore = "needs namespaces"]
fn a_relay_is_killed_and_a_player_moves_and_nobody_votes() {
    let (lan, homes) = homes_and_a_server::<3>();
    let server = home(&lan, SERVER);
    let (first, word) = relay(&server, "7467");
    let mut nodes = seat_three(&homes, &word);
    answer(&mut nodes[0], 2);

    let ask = nodes[0].wait_for("ask");
    first.kill();
    nodes[0].send(ask["choices"][0].as_str().unwrap());
    let (_second, same_word) = relay(&server, "7467");
    assert_eq!(same_word, word);
    answer(&mut nodes[0], 2);

    lan.on("h2", "ip address flush dev lan0; ip address add 11.0.0.22/24 dev lan0");
    let moved = "ip address flush dev lan0; ip address add 192.168.1.77/24 dev lan0";
    lan.on("pc2", &format!("{moved}; ip route add default via 192.168.1.1"));
    answer_to_the_end(&mut nodes[0]);
    assert!(nodes[0].seen().iter().all(|event| event["event"] != "waiting"));
    all_finish(&homes, nodes);
}

#[test]
#[ignore = "needs namespaces"]
fn a_saved_game_goes_on_through_its_relay_and_then_through_another() {
    let (lan, homes) = homes_and_a_server::<3>();
    let (first, word) = relay(&home(&lan, SERVER), "7467");
    let [mut opener, ben, cy] = seat_three(&homes, &word);
    answer(&mut opener, 1);
    opener.wait_for("ask");
    opener.kill();
    let mut opener = homes[0].node(&["resume"]);
    answer(&mut opener, 3);

    for node in [first, opener, ben, cy] {
        node.kill();
    }
    let (_second, word) = relay(&home(&lan, SERVER), "5000");
    let resumed = homes.each_ref().map(|home| home.node(&["resume", "--auto", "--relay", &word]));
    let heads = resumed.map(|node| node.finish().expect(0).one("end")["head"].clone());
    assert!(heads.iter().all(|head| *head == heads[0]));
}

#[test]
#[ignore = "needs namespaces"]
fn on_one_wifi_a_link_and_a_saved_game_work_without_their_relay() {
    let (_lan, [ann, ben, server]) = machines();
    let (first, word) = relay(&server, "7467");
    let (mut opener, table) = open_with_link(&ann, &word);
    first.kill();
    let guest = join(&ben, &[text(&table, "link"), "--code", text(&table, "code")]);
    answer(&mut opener, 1);
    opener.kill();

    let mut opener = ann.node(&["resume", "--relay", "off"]);
    answer(&mut opener, 2);
    opener.close_input();
    opener.finish().expect(0);
    let mut opener = ann.node(&["resume", "--auto"]);
    assert_eq!(opener.wait_for("table")["distant"], true, "the game has kept its relay");
    let heads = [opener, guest].map(|node| node.finish().expect(0).one("end")["head"].clone());
    assert_eq!(heads[0], heads[1]);
}

#[test]
#[ignore = "needs namespaces"]
fn players_who_reach_each_other_need_the_relay_no_more() {
    let (lan, [ann, ben, server]) = machines();
    let (first, word) = relay(&server, "7467");
    let (mut opener, table) = open_with_link(&ann, &word);
    // The link holds no address of the opener's, and no announcement gets through.
    lan.block(MULTICAST);
    let guest = join(&ben, &[text(&table, "link"), "--code", text(&table, "code")]);
    answer(&mut opener, 2);
    first.kill();
    answer_to_the_end(&mut opener);
    all_finish([&ann, &ben], [opener, guest]);
}

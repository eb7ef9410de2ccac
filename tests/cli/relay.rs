//! `fairroll relay` and `--relay`. On loopback the players soon reach each other directly, so
//! `tests/lan` has the games that can't.

use std::fs;

use serde_json::Value;

use crate::support::{Home, Node};
use crate::tables::*;

/// A relay on this port, or on any with 0, and its `relay` event.
fn relay(home: &Home, port: u64) -> (Node, Value) {
    let mut relay = node(home, &format!("relay --port {port}"));
    let event = relay.wait_for("relay");
    (relay, event)
}

/// A table whose link leads to it by this relay alone, and its `table` event.
fn open(home: &Home, flags: &str) -> (Node, Value) {
    let mut opener = node(home, &format!("host {SHORT} --auto --site games.example {flags}"));
    let table = opener.wait_for("table");
    (opener, table)
}

#[test]
fn the_word_outlasts_a_restart_and_nothing_but_the_key_is_stored() {
    let home = Home::new();
    let (first, event) = relay(&home, 0);
    let port = event["port"].as_u64().unwrap();
    refusal(run(&Home::new(), &format!("relay --port {port} --json"), ""), "network");
    first.signal("TERM");
    first.finish().expect(0);
    assert_eq!(relay(&home, port).1["relay"], event["relay"]);
    let files: Vec<_> =
        fs::read_dir(home.path()).unwrap().map(|file| file.unwrap().path()).collect();
    let key = home.path().join("relay.key");
    assert_eq!(files.iter().filter(|file| file.is_file()).collect::<Vec<_>>(), [&key]);

    let elsewhere = node(&home, "relay --port 0 --address 203.0.113.7:9").wait_for("relay");
    assert_eq!(elsewhere["addresses"][0], "203.0.113.7:9");
    refusal(run(&home, "relay --address nowhere --json", ""), "bad_input");

    fs::write(&key, "spoilt").unwrap();
    assert!(refusal(run(&home, "relay --port 0 --json", ""), "storage").contains("relay.key"));
    assert_eq!(fs::read(&key).unwrap(), b"spoilt");
}

#[test]
fn a_relay_is_remembered_and_its_tables_are_private() {
    let (relay, event) = relay(&Home::new(), 0);
    let word = text(&event["relay"]);
    let home = Home::new();
    let cut_short = run(&home, &format!("host hog --relay {}", &word[..90]), "").expect(2);
    assert!(cut_short.stderr.contains("no relay's word"), "{}", cut_short.stderr);
    drop(open(&home, &format!("--relay {}", word.to_uppercase())));

    let (opener, table) = open(&home, "--name Annabel");
    let link = text(&table["link"]);
    let code = text(&table["code"]);
    assert!(!link.contains(&code) && text(&table["command"]).contains(&text(&table["invite"])));
    refusal(run(&Home::new(), &format!("join {link} --json"), ""), "needs_code");
    refusal(run(&Home::new(), &format!("join {link} --code nope --json"), ""), "wrong_code");
    // As a phone's link has them.
    let guest = node(&Home::new(), &format!("join {link}.{code} --auto"));
    let [one, other] = [opener, guest].map(|node| node.finish().expect(0).one("end"));
    assert_eq!(one["head"], other["head"]);

    relay.signal("TERM");
    let log = relay.finish().expect(0);
    assert!(log.all("counts").last().unwrap()["envelopes"].as_u64() > Some(10));
    assert!(!log.stdout.contains("Annabel"));
    assert_eq!(open(&home, "--relay off").1["code"], Value::Null);
    assert_eq!(open(&home, "").1["code"], Value::Null);
}

#[test]
fn a_table_works_nearby_while_its_relay_is_down_or_is_another() {
    let (gone, event) = relay(&Home::new(), 0);
    gone.kill();
    let flags = format!("--relay {}", text(&event["relay"]));
    let mut other = None;
    for cause in ["does not answer", "Another relay"] {
        let (mut opener, table) = open(&Home::new(), &flags);
        opener.wait_for_text(cause);
        let guest = node(&Home::new(), &format!("join {} --auto", text(&table["command"])));
        for node in [opener, guest] {
            node.finish().expect(0).one("end");
        }
        other.get_or_insert_with(|| relay(&Home::new(), event["port"].as_u64().unwrap()));
    }
}

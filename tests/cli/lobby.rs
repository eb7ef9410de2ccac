//! Finding a table, sitting down at it, and watching it.

use std::time::Instant;

use serde_json::{Value, json};

use crate::support::{DEADLINE, Home};
use crate::tables::*;

/// Lists the tables until this one is among them, or is not.
fn listed(name: &str, wanted: bool) -> Option<Value> {
    let deadline = Instant::now() + DEADLINE;
    loop {
        let tables = run(&Home::new(), "list --wait 0.5 --json", "").expect(0).all("table");
        let table = tables.into_iter().find(|table| table["name"] == name);
        if table.is_some() == wanted {
            return table;
        }
        assert!(Instant::now() < deadline, "{name}: {table:?}");
    }
}

#[test]
fn a_table_is_listed_and_joined_by_name() {
    let [a, b] = homes();
    let name = unique_name();
    let (opener, _) = host(&a, &format!("{SHORT} --bots 1 --table {name} --auto"));
    let table = listed(&name, true).unwrap();
    let fields = ["game", "seats", "taken", "private"].map(|field| table[field].clone());
    assert_eq!(fields, [json!("hog"), json!(3), json!(2), json!(false)]);
    finish_together([opener, node(&b, &format!("join {} --auto", name.to_uppercase()))]);
}

#[test]
fn a_party_that_is_too_large_is_told_how_many_seats_are_free() {
    for (seats, told) in [(2, "only one seat is free"), (3, "only 2 seats are free")] {
        let (_opener, invite) = host(&Home::new(), &format!("{ENDLESS} --seats {seats}"));
        let three = run(&Home::new(), &format!("join {invite} --players Ben,Cy,Dee --json"), "");
        assert!(three.stderr.contains(told), "{}", three.stderr);
        refusal(three, "table_full");
    }
}

#[test]
fn a_table_for_two_that_has_lost_its_guest_is_listed_with_two_seats() {
    let name = unique_name();
    let (mut opener, invite) = host(&Home::new(), &format!("{SHORT} --table {name} --auto --stay"));
    node(&Home::new(), &format!("join {invite} --auto")).finish().expect(0);
    opener.wait_for("end");
    let deadline = Instant::now() + DEADLINE;
    loop {
        let table = listed(&name, true).unwrap();
        if table["taken"] == 1 {
            break assert_eq!(table["seats"], 2);
        }
        assert!(Instant::now() < deadline, "{table}");
    }
}

#[test]
#[cfg(unix)]
fn a_signal_closes_the_table_cleanly() {
    for (signal, interface) in [("INT", "--json"), ("TERM", "--plain --auto"), ("HUP", "--json")] {
        let home = Home::new();
        let name = unique_name();
        let mut opener = home.start(&args(&format!("host ludo --table {name} {interface}")));
        opener.wait_for_text(&name);
        opener.signal(signal);
        assert_eq!(opener.finish().expect(0).stderr, "");
        listed(&name, false);
    }
}

#[test]
fn two_nodes_can_share_a_data_folder() {
    let home = Home::new();
    let (opener, invite) = host(&home, &format!("{SHORT} --auto --name Sam"));
    let runs = finish_together([opener, node(&home, &format!("join {invite} --auto"))]);
    assert_ne!(record(&runs[0]), record(&runs[1]));
    let seats = runs[0].one("start")["seats"].clone();
    let mut names = [0, 1].map(|seat| text(&seats[seat]["name"]));
    names.sort();
    assert_eq!(names, ["Sam", "Sam (2)"]);
}

#[test]
fn a_table_starts_early_when_those_present_agree() {
    let [a, b] = homes();
    let (mut opener, invite) = host(&a, &format!("{ENDLESS} --seats 4"));
    let mut guest = node(&b, &format!("join {invite} --players Ben,Cy"));
    guest.send("chat Shall we  begin?\u{7}");
    let chat = opener.wait_for("chat");
    assert_eq!(
        (text(&chat["from"]).contains("Ben"), &chat["message"]),
        (true, &json!("Shall we begin?"))
    );
    opener.send("start");
    for node in [&mut opener, &mut guest] {
        assert_eq!(node.wait_for("start")["seats"].as_array().unwrap().len(), 3);
    }
}

#[test]
fn a_late_spectator_has_no_say_and_sees_the_whole_game_whoever_leaves() {
    let homes = homes::<3>();
    let mut nodes = seated(&homes, ENDLESS, "");
    let on_turn = roll(&mut nodes, 5);
    let invite = text(&nodes[0].seen()[0]["invite"]);
    let mut spectator = node(&Home::new(), &format!("watch {invite}"));
    let seats = spectator.wait_for("start")["seats"].clone();
    assert!(seats.as_array().unwrap().iter().all(|seat| seat["mine"] == false));
    spectator.wait_until("roll 5", |event| event["number"] == 5);
    spectator.send("roll");
    assert_eq!(spectator.wait_for("error")["code"], "not_your_turn");
    spectator.close_input();

    nodes[on_turn].send("roll");
    asked(&mut nodes);
    let [mut opener, mut leaver, stayer] = nodes;
    opener.send("leave");
    spectator.wait_for("dropped");
    leaver.wait_for("dropped");
    leaver.send("leave");
    let [stayer, _] = finish_together([stayer, spectator]);
    assert_eq!(stayer.all("roll").len(), 6);
}

#[test]
fn a_private_table_admits_only_those_who_know_its_words() {
    let [a, b] = homes();
    let mut opener = node(&a, &format!("host {SHORT} --private --auto"));
    let table = opener.wait_for("table");
    let address = format!("127.0.0.1:{}", table["port"]);
    let code = text(&table["code"]);
    for command in ["join", "watch"] {
        refusal(run(&b, &format!("{command} {address} --json"), ""), "needs_code");
        let guess = format!("{command} {address} --code open-sesame --json");
        refusal(run(&b, &guess, ""), "wrong_code");
    }
    let typed = format!(" {} ", code.to_uppercase().replace('-', " "));
    let line = format!("join {address} --auto");
    let guest = b.node(&[args(&line), vec!["--code", &typed]].concat());
    let [opener, _] = finish_together([opener, guest]);
    let bytes = std::fs::read(record(&opener)).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains(&code));
}

#[test]
fn a_guest_is_told_when_the_opener_closes_the_lobby() {
    let [a, b] = homes();
    let (mut opener, invite) = host(&a, "ludo");
    let mut guest = node(&b, &format!("join {invite}"));
    guest.send("chat hello");
    opener.wait_for("chat");
    opener.send("pause");
    opener.finish().expect(0);
    refusal(guest.finish(), "table_closed");
}

#[test]
fn the_site_is_remembered_until_it_is_turned_off() {
    let home = Home::new();
    let link =
        |flags: &str| node(&home, &format!("host hog {flags}")).wait_for("table")["link"].clone();
    assert!(link("").is_null());
    for flags in ["--site games.example/dice/", ""] {
        assert!(text(&link(flags)).starts_with("https://games.example/dice/#t="));
    }
    assert!(link("--site off").is_null() && link("").is_null());
    assert!(
        run(&home, "host hog --site http://games.example", "")
            .expect(2)
            .stderr
            .contains("https://")
    );
}

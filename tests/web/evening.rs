//! How guests come and go during an evening, and what a rematch tells them.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::client::{Server, Tab};

/// The names of these players, and whether the tab that got this update plays each.
fn owners(update: &Value, players: &Value) -> Vec<(String, bool)> {
    let mine = update["mine"].as_array().unwrap();
    let owner =
        |player: &Value| (player["name"].as_str().unwrap().into(), mine.contains(&player["local"]));
    let mut owners: Vec<_> = players.as_array().unwrap().iter().map(owner).collect();
    owners.sort();
    owners
}

fn next_players(update: &Value) -> &Value {
    &update["view"]["stage"]["outcome"]["next"]["players"]
}

fn is_offered(update: &Value, action: &str) -> bool {
    let offers = update["screen"]["offers"].as_array();
    offers.is_some_and(|offers| offers.iter().any(|offer| offer["action"] == action))
}

fn is_away(stage: &Value, name: &str) -> bool {
    let seats = stage["seats"].as_array();
    seats.is_some_and(|seats| seats.iter().any(|seat| seat["name"] == name && seat["away"] == true))
}

fn running_game(tab: &mut Tab) -> Value {
    tab.wait_until(|update| {
        let stage = &update["view"]["stage"];
        stage["type"] == "game" && stage["outcome"].is_null()
    })
}

/// Ann is the owner, and Ben her guest.
fn a_finished_game_of_two() -> (Server, Tab, Tab) {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut ben, _) = server.guest("Ben");
    owner.start_hog(json!(["Ann", 1]), 0, Value::Null);
    running_game(&mut owner);
    owner.send(json!({ "intent": "resign" }));
    ben.stage(|stage| stage["outcome"].is_object());
    (server, owner, ben)
}

#[test]
fn guests_come_and_go_between_games_and_each_keeps_its_own_name() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut ben, _) = server.guest("Ben");
    let (mut cy, _) = server.guest("Cy");
    owner.start_hog(json!(["Ann", 1, 2]), 0, Value::Null);
    running_game(&mut owner);
    let (mut dee, _) = server.guest("Dee");
    assert_eq!(dee.refusal(json!({ "intent": "sit", "names": [] })), "not_now");
    ben.send(json!({ "ask": "quit" }));
    owner.wait_until(|update| update["mine"][1].is_number());
    owner.send(json!({ "intent": "resign" }));

    // Dee came during the game, and is asked. Eve comes after it, and needs no asking.
    dee.wait_until(|update| is_offered(update, "sit"));
    for _ in 0..2 {
        dee.send(json!({ "intent": "sit", "names": ["Ann"] }));
    }
    let (mut eve, _) = server.guest("Eve");
    let expected =
        |own: &str| ["Ann", "Cy", "Dee", "Eve"].map(|name| (name.to_owned(), name == own));
    let mut tabs = [("Ann", &mut owner), ("Cy", &mut cy), ("Dee", &mut dee), ("Eve", &mut eve)];
    for (name, tab) in &mut tabs {
        let update = tab.wait_until(|update| next_players(update)[3].is_object());
        assert_eq!(owners(&update, next_players(&update)), expected(name));
    }
    tabs[0].1.send(json!({ "intent": "rematch" }));
    for (name, tab) in &mut tabs {
        let update = running_game(tab);
        assert_eq!(owners(&update, &update["view"]["stage"]["seats"]), expected(name));
    }
}

#[test]
fn a_guest_who_is_handed_an_old_seat_between_games_is_not_dealt_in_twice() {
    let (server, mut owner, mut ben) = a_finished_game_of_two();
    ben.send(json!({ "ask": "quit" }));
    ben.wait_for("bye");
    let (mut ben, _) = server.guest("Ben");
    ben.wait_until(|update| update["mine"] == json!([2]));
    owner.send(json!({ "ask": "hand", "guest": 2, "player": 1 }));
    owner.send(json!({ "intent": "rematch" }));
    let update = running_game(&mut ben);
    let expected = [("Ann".into(), false), ("Ben".into(), true)];
    assert_eq!(owners(&update, &update["view"]["stage"]["seats"]), expected);
}

#[test]
fn a_rematch_that_has_lost_its_second_player_says_so() {
    let (_server, mut owner, mut ben) = a_finished_game_of_two();
    ben.send(json!({ "ask": "quit" }));
    owner.wait_until(|update| next_players(update).as_array().is_some_and(|all| all.len() == 1));
    owner.send(json!({ "intent": "rematch" }));
    let update = owner.stage(|stage| stage["outcome"]["rematch_asked"] == true);
    assert_eq!(update["outcome"]["next"]["players"][0]["name"], "Ann");
    let status = &owner.heard.last().unwrap()["screen"]["status"];
    assert_eq!(status, "Waiting for 1 more player.");
}

#[test]
#[cfg(target_os = "linux")]
fn a_token_that_is_used_from_another_address_needs_the_owners_word() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut ben, token) = server.guest("Ben");
    owner.start_hog(json!([1]), 1, Value::Null);
    let prompt = ben.prompt();
    owner.send(json!({ "ask": "invite", "on": false }));
    owner.wait_until(|reply| reply["addresses"] == json!([]));

    let mut other = server.open_elsewhere(&token);
    other.wait_for("refused");
    let roll = json!({ "intent": "choose", "prompt": prompt["id"], "choice": "roll" });
    for request in [roll, json!({ "ask": "enter", "name": "Eve" })] {
        assert_eq!(other.refusal(request), "not_now");
    }
    assert!(other.heard.iter().all(|reply| reply["view"].is_null()));

    owner.wait_until(|reply| reply["guests"][0]["claimed"] == true);
    owner.send(json!({ "ask": "move", "guest": 1, "allow": true }));
    let new_token = other.wait_for("guest")["token"].take();
    assert_eq!(other.prompt(), prompt);
    assert_eq!(server.open_elsewhere(new_token.as_str().unwrap()).prompt(), prompt);
    assert_eq!(server.open(&token).next().unwrap()["type"], "bye");
}

#[test]
fn a_silent_phone_gets_a_stand_in_after_its_grace_but_not_at_a_table_of_two() {
    let tables = [json!(["Ann", 1]), json!(["Ann", "Cy", 1])].map(|players| {
        let server = Server::start(&["--guests"]);
        let mut owner = server.owner();
        // It reads nothing more, and so answers no ping.
        let (silent, _) = server.guest("Ben");
        let since = Instant::now();
        owner.start_hog(players, 0, Value::Null);
        (server, owner, silent, since)
    });
    let [(two, ..), (_three, mut owner, _silent, since)] = tables;
    owner.stage(|stage| is_away(stage, "Ben"));
    assert!(since.elapsed() >= Duration::from_secs(10));
    // The socket is still open, so the silence alone has done it.
    let guests = owner.heard.iter().rfind(|reply| reply["type"] == "guests").unwrap();
    assert_eq!(guests["guests"][0]["present"], true);
    std::thread::sleep(Duration::from_secs(2));
    assert!(!is_away(&two.owner().heard[1]["view"]["stage"], "Ben"));
}

#[test]
fn a_rematch_says_what_has_changed() {
    let (_server, mut owner, mut ben) = a_finished_game_of_two();
    let same = owner.stage(|stage| stage["outcome"]["next"].is_object());
    assert_eq!(same["outcome"]["next_changes"], json!([]));
    owner.send(json!({ "ask": "change_game" }));
    owner.send(json!({ "ask": "edit", "edits": [{ "clock": 15 }], "start": true }));
    let changed = ben.stage(|stage| stage["outcome"]["next_changes"][0].is_string());
    let told = json!(["Each choice has 15 seconds, and then a bot makes it."]);
    assert_eq!(changed["outcome"]["next_changes"], told);
}

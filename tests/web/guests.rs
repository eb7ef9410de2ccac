//! What a guest can and can't do, and how it keeps its seat.

use serde_json::{Value, json};

use crate::client::{Server, Tab};

/// The name of the seat that a game's prompt is for.
fn asked(stage: &Value) -> &Value {
    &stage["seats"][stage["prompt"]["seat"].as_u64().unwrap() as usize]["name"]
}

fn prompted(tab: &mut Tab) -> Value {
    tab.stage(|stage| stage["prompt"].is_object())
}

#[test]
fn a_guest_acts_for_its_own_seat_alone() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let mut tabs = [server.guest("Ben").0, server.guest("Cy").0];
    owner.start_hog(json!([1, 2]), 0, Value::Null);
    let game = owner.stage(|stage| stage["type"] == "game");
    tabs.swap(0, game["seats"][0]["local"].as_u64().unwrap() as usize);
    let [on_turn, other] = &mut tabs;
    let prompt = on_turn.prompt();

    for tab in [&mut *other, &mut owner] {
        let roll = json!({ "intent": "choose", "prompt": prompt["id"], "choice": "roll" });
        assert_eq!(tab.refusal(roll), "not_your_turn");
        assert_eq!(tab.refusal(json!({ "intent": "hint" })), "not_your_turn");
        assert!(tab.heard.iter().all(|reply| reply["view"]["stage"]["prompt"].is_null()));
    }
    // Nor can it speak as another.
    let place = &game["seats"][0]["local"];
    other.send(json!({ "intent": "chat", "text": "I resign", "player": place }));
    let view = owner.wait_until(|reply| reply["view"]["chat"][0].is_object())["view"].take();
    assert_eq!(view["chat"][0]["from"], game["seats"][1]["name"]);
    assert_eq!(view["stage"]["check"], Value::Null, "nobody has rolled");

    on_turn.choose(&prompt, "roll");
    owner.stage(|stage| stage["check"]["number"] == 1);
}

#[test]
fn a_guest_is_refused_all_that_is_the_owners() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut guest, _) = server.guest("Ben");
    let mut visitor = server.open(server.invite());
    owner.start_hog(json!([1]), 1, Value::Null);
    guest.prompt();
    let requests = [
        json!({ "ask": "games" }),
        json!({ "ask": "replay" }),
        json!({ "ask": "settings", "name": "Eve" }),
        json!({ "ask": "nearby", "on": true }),
        json!({ "ask": "invite", "on": false }),
        json!({ "ask": "hand", "guest": 1, "player": 0 }),
        json!({ "ask": "dismiss", "guest": 1 }),
        json!({ "ask": "players", "players": ["Eve"] }),
        json!({ "ask": "start", "plan": { "type": "resume", "handle": "" } }),
        json!({ "intent": "players", "names": ["Eve"] }),
        json!({ "intent": "consent", "consent": "start_now" }),
        json!({ "intent": "turn_away", "party": 1 }),
        json!({ "intent": "go_on" }),
        json!({ "intent": "rematch" }),
        json!({ "intent": "pause" }),
        json!({ "intent": "leave" }),
    ];
    for request in requests {
        for tab in [&mut guest, &mut visitor] {
            tab.send(request.clone());
            let refusal = tab.wait_for("refused");
            assert_eq!(refusal["message"], "Only your host's screen can do that.", "{request}");
        }
    }
    let later = server.owner();
    assert_eq!(later.heard[0]["settings"]["name"], "Ann");
    assert_eq!(later.heard[1]["view"]["stage"]["type"], "game");
    assert!(visitor.heard.iter().all(|reply| reply["view"].is_null()));
}

#[test]
fn a_guest_who_comes_to_a_lobby_is_seated_and_shown_no_secret() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    owner.start_hog(json!(["Ann"]), 0, json!({ "seats": 3, "private": true }));
    let door =
        owner.wait_until(|reply| reply["view"]["stage"]["type"] == "lobby")["view"]["door"].take();
    let (mut ben, _) = server.guest("Ben");
    ben.wait_until(|reply| reply["mine"] == json!([1]));
    let (mut cy, _) = server.guest("Cy");
    let update = cy.wait_until(|reply| reply["view"]["stage"]["type"] == "game");
    assert_eq!(update["mine"], json!([2]));

    ben.stage(|stage| stage["type"] == "game");
    let told = Value::from([ben.heard, cy.heard].concat()).to_string();
    let folder = server.home.path().file_name().unwrap().to_str().unwrap();
    for secret in [door["code"].as_str().unwrap(), folder, &server.token] {
        assert!(!told.contains(secret), "{secret}");
    }
}

#[test]
fn a_guest_who_leaves_a_lobby_takes_nobodys_seat_along() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut ben, _) = server.guest("Ben");
    let (mut cy, _) = server.guest("Cy");
    owner.start_hog(json!(["Ann", 1, 2]), 0, json!({ "seats": 4 }));
    cy.wait_until(|reply| reply["view"]["stage"]["type"] == "lobby" && reply["mine"] == json!([2]));
    ben.send(json!({ "ask": "quit" }));
    let update = cy.wait_until(|reply| reply["mine"] == json!([1]));
    assert_eq!(update["view"]["stage"]["players"][1]["name"], "Cy");
}

#[test]
fn a_guest_returns_to_its_seat_after_a_reload_and_after_a_resume() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut guest, token) = server.guest("Ben");
    owner.start_hog(json!([1]), 1, Value::Null);
    let prompt = guest.prompt();
    drop(guest);
    owner.wait_until(|reply| reply["guests"][0]["present"] == false);
    assert_eq!(server.open(&token).prompt(), prompt);

    let mut scanned_again = server.socket();
    scanned_again.send(json!({ "token": server.invite(), "seat": token }));
    assert_eq!(scanned_again.prompt(), prompt);

    owner.send(json!({ "intent": "pause" }));
    scanned_again.wait_for("idle");
    resume(&mut owner);
    assert_eq!(asked(&prompted(&mut scanned_again)), "Ben");
}

fn resume(owner: &mut Tab) {
    owner.send(json!({ "ask": "games" }));
    let handle = owner.wait_for("games")["games"][0]["handle"].take();
    owner.send(json!({ "ask": "start", "plan": { "type": "resume", "handle": handle } }));
}

#[test]
fn a_name_alone_takes_no_seat_in_a_running_game() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    owner.start_hog(json!(["Ben"]), 1, Value::Null);
    let prompt = owner.prompt();
    let (mut guest, _) = server.guest("Ben");
    assert_eq!(guest.wait_for("update")["mine"], json!([]));

    owner.send(json!({ "ask": "hand", "guest": 1, "player": 0 }));
    assert_eq!(guest.prompt(), prompt);
    owner.send(json!({ "ask": "hand", "guest": 1, "player": null }));
    guest.wait_until(|reply| reply["mine"] == json!([]));
    assert_eq!(owner.prompt(), prompt);
}

#[test]
fn a_name_that_is_empty_too_long_or_taken_is_refused() {
    let server = Server::start(&["--guests"]);
    let _ben = server.guest("Ben");
    let mut visitor = server.open(server.invite());
    for name in [" \u{202e}", &"x".repeat(25), "ben"] {
        assert_eq!(visitor.refusal(json!({ "ask": "enter", "name": name })), "bad_input", "{name}");
    }
}

#[test]
fn to_stop_inviting_stops_new_guests_and_keeps_those_who_are_in() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (_guest, token) = server.guest("Ben");
    let mut visitor = server.open(server.invite());
    visitor.wait_for("visitor");
    owner.send(json!({ "ask": "invite", "on": false }));
    visitor.wait_for("bye");
    assert_eq!(server.open(&token).next().unwrap()["type"], "guest");

    owner.send(json!({ "ask": "dismiss", "guest": 1 }));
    owner.send(json!({ "ask": "invite", "on": true }));
    owner.wait_until(|reply| reply["guests"] == json!([]) && reply["addresses"][0].is_object());
    for old in [&token, server.invite()] {
        assert_eq!(server.open(old).next().unwrap()["type"], "bye");
    }
}

fn chat(tab: &mut Tab, text: &str) {
    tab.send(json!({ "intent": "chat", "text": text }));
}

#[test]
fn an_owner_with_no_seat_chats_as_the_host_and_may_sit_down_by_phone() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut gus, _) = server.guest("Gus");
    owner.start_hog(json!([1]), 1, Value::Null);
    owner.stage(|stage| stage["type"] == "game");
    chat(&mut owner, "Good luck");
    let update = gus.wait_until(|reply| reply["view"]["chat"][0].is_object());
    assert_eq!(update["view"]["chat"][0]["from"], "Ann");
    server.guest("Ann");
}

#[test]
fn too_much_chat_is_refused_to_its_writer_alone() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut gus, _) = server.guest("Gus");
    owner.start_hog(json!(["Ann", 1]), 0, Value::Null);
    gus.stage(|stage| stage["type"] == "game");
    for number in 0..60 {
        chat(&mut gus, &format!("line {number}"));
    }
    gus.send(json!({ "ask": "games" }));
    gus.wait_until(|reply| reply["message"] == "Only your host's screen can do that.");
    let said = gus.heard.iter().filter(|reply| reply["type"] == "said").count();
    assert!((1..60).contains(&said), "{said}");
    owner.wait_until(|reply| reply["view"]["chat"][(said - 1).min(49)].is_object());
    assert!(!Value::from(owner.heard).to_string().contains("a lot of chat"));
}

#[test]
fn two_players_of_one_name_keep_their_seats_through_a_pause() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut guest, _) = server.guest("Sam");
    owner.start_hog(json!(["Sam", 1]), 0, Value::Null);
    let places = |tab: &mut Tab| {
        tab.wait_until(|update| update["view"]["stage"]["type"] == "game")["mine"].take()
    };
    assert_eq!(places(&mut guest), json!([1]));
    owner.send(json!({ "intent": "pause" }));
    assert_eq!(guest.wait_for("idle")["paused"], true);
    resume(&mut owner);
    assert_eq!(places(&mut guest), json!([1]));
    owner.send(json!({ "intent": "leave" }));
    assert_eq!(guest.wait_for("idle")["paused"], false);
}

#[test]
fn a_guest_with_the_hosts_name_does_not_get_the_hosts_seat_by_a_resume() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    owner.start_hog(json!(["Ann"]), 1, Value::Null);
    owner.prompt();
    let (mut guest, _) = server.guest("Ann");
    guest.wait_for("update");
    owner.send(json!({ "intent": "pause" }));
    guest.wait_for("idle");
    resume(&mut owner);
    assert_eq!(
        guest.wait_until(|update| update["view"]["stage"]["type"] == "game")["mine"],
        json!([])
    );
    assert_eq!(asked(&prompted(&mut owner)), "Ann");
    let guests = owner.heard.iter().rfind(|reply| reply["type"] == "guests").unwrap();
    assert_eq!(guests["guests"][0]["likely_player"], Value::Null);

    chat(&mut guest, "It is me");
    let update = owner.wait_until(|reply| reply["view"]["chat"][0].is_object());
    assert_eq!(update["view"]["chat"][0]["from"], "Ann (watching)");
}

#[test]
fn after_a_restart_a_name_only_suggests_a_seat_and_never_the_hosts() {
    let first = Server::start(&["--guests"]);
    let mut owner = first.owner();
    let _guests = [first.guest("ann"), first.guest("Ben")];
    owner.start_hog(json!(["Ann", 1, 2]), 0, Value::Null);
    owner.stage(|stage| stage["type"] == "game");
    owner.send(json!({ "intent": "pause" }));
    owner.wait_for("idle");

    let server = Server::start_in(first.home.clone(), &["--guests"]);
    let mut owner = server.owner();
    let _guests = [server.guest("Ben"), server.guest("Ann")];
    resume(&mut owner);
    let guests = owner.wait_until(|reply| reply["guests"][0]["likely_player"].is_number());
    let seats =
        |at: usize| json!([guests["guests"][at]["player"], guests["guests"][at]["likely_player"]]);
    assert_eq!([seats(0), seats(1)], [json!([null, 2]), json!([null, 1])]);
}

#[test]
fn a_guest_resigns_its_own_seat_and_no_other_and_stays_for_the_result() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut ben, _) = server.guest("Ben");
    owner.start_hog(json!(["Ann", "Cy", 1]), 0, Value::Null);
    ben.stage(|stage| stage["type"] == "game");
    let (mut watcher, _) = server.guest("Dee");
    assert_eq!(watcher.refusal(json!({ "intent": "resign" })), "not_now");
    for intent in ["resign", "away", "back"] {
        for players in [json!([0]), json!([0, 2]), json!([9])] {
            assert_eq!(ben.refusal(json!({ "intent": intent, "players": players })), "not_now");
        }
    }
    assert_eq!(owner.refusal(json!({ "intent": "resign", "players": [2] })), "not_now");

    ben.send(json!({ "intent": "resign" }));
    ben.send(json!({ "intent": "resign" }));
    let update = ben.wait_until(|reply| reply["view"]["stage"]["picture"]["out"][0].is_number());
    let game = &update["view"]["stage"];
    let [out] = &game["picture"]["out"].as_array().unwrap()[..] else { panic!("{game}") };
    assert_eq!(game["seats"][out.as_u64().unwrap() as usize]["name"], "Ben");
    assert!(update["screen"]["status"].as_str().unwrap().starts_with("You are out"));

    owner.send(json!({ "intent": "resign", "players": [1] }));
    assert_eq!(ben.stage(|stage| stage["outcome"].is_object())["outcome"]["text"], "Ann wins!");
}

#[test]
fn an_owner_who_pauses_at_a_table_is_told_that_the_result_will_count() {
    let host = Server::start(&[]);
    let server = Server::start(&[]);
    let mut opener = host.owner();
    let mut owner = server.owner();
    opener.start_hog(json!(["Zed"]), 0, json!({ "seats": 2 }));
    let door = opener.wait_until(|reply| reply["view"]["door"].is_object())["view"]["door"].take();
    let plan = json!({ "type": "join", "table": door["invite"], "players": ["Ann"] });
    owner.send(json!({ "ask": "start", "plan": plan }));
    owner.stage(|stage| stage["type"] == "lobby");
    owner.send(json!({ "intent": "consent", "consent": "accepted" }));
    let update = owner.wait_until(|reply| reply["screen"]["leave"].is_object());
    assert!(update["screen"]["leave"]["options"][1]["about"].to_string().contains("result counts"));
    owner.send(json!({ "intent": "pause" }));
    assert!(owner.wait_for("idle")["warning"].to_string().contains("result counts"));
}

#[test]
fn a_second_phone_gets_a_guests_seat_only_if_the_owner_agrees() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut old, token) = server.guest("Gus");
    owner.start_hog(json!([1]), 1, Value::Null);
    let prompt = old.prompt();
    let mut new = server.open(server.invite());
    for allow in [false, true] {
        assert_eq!(new.refusal(json!({ "ask": "enter", "name": "gus" })), "bad_input");
        assert!(new.heard.iter().all(|reply| reply["view"].is_null()));
        owner.wait_until(|reply| reply["guests"][0]["claimed"] == true);
        owner.send(json!({ "ask": "move", "guest": 1, "allow": allow }));
        new.wait_for(if allow { "guest" } else { "refused" });
    }
    assert_eq!(new.prompt(), prompt);
    old.wait_for("bye");
    assert_eq!(server.open(&token).next().unwrap()["type"], "bye");
}

#[test]
fn the_only_player_who_leaves_a_lobby_and_comes_back_is_there_once() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut gus, _) = server.guest("Gus");
    owner.start_hog(json!([1]), 0, json!({ "seats": 3 }));
    gus.stage(|stage| stage["type"] == "lobby");
    gus.send(json!({ "ask": "quit" }));
    gus.wait_for("bye");
    let update = server.guest("Gus").0.wait_until(|reply| reply["mine"][0].is_number());
    assert_eq!(update["view"]["stage"]["players"].as_array().unwrap().len(), 1);
}

#[test]
fn guests_come_along_to_anothers_table_or_are_told_that_it_has_no_room() {
    let host = Server::start(&[]);
    let server = Server::start(&["--guests"]);
    let mut opener = host.owner();
    opener.start_hog(json!(["Zed"]), 0, json!({ "seats": 3 }));
    let door = opener.wait_until(|reply| reply["view"]["door"].is_object())["view"]["door"].take();
    let mut owner = server.owner();
    let (mut gus, _) = server.guest("Gus");
    let (mut hal, _) = server.guest("Hal");
    let plan = json!({ "type": "join", "table": door["invite"], "players": ["Ann"] });
    owner.send(json!({ "ask": "start", "plan": plan }));
    gus.wait_until(|reply| reply["mine"] == json!([1]));
    let update = hal.wait_until(|reply| reply["view"]["stage"]["players"][2].is_object());
    assert!(update["screen"]["status"].as_str().unwrap().starts_with("You have no seat"));
    assert_eq!(update["screen"]["offers"], json!([]));
}

#[test]
fn a_stand_in_plays_while_a_phone_sleeps_and_for_a_guest_who_chose_to_be_away() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut ben, _) = server.guest("Ben");
    let (cy, cys_token) = server.guest("Cy");
    owner.start_hog(json!(["Ann", 1, 2]), 0, Value::Null);
    let mut wait_until_away = |wanted: &[&str]| {
        owner.stage(|stage| {
            let Some(seats) = stage["seats"].as_array() else { return false };
            seats
                .iter()
                .all(|seat| seat["away"] == wanted.contains(&seat["name"].as_str().unwrap()))
        })
    };
    ben.stage(|stage| stage["type"] == "game");
    ben.send(json!({ "intent": "away" }));
    wait_until_away(&["Ben"]);
    ben.send(json!({ "ask": "hidden", "on": true }));
    assert_eq!(ben.refusal(json!({ "intent": "goodbye" })), "not_now");
    drop(cy);
    wait_until_away(&["Ben", "Cy"]);

    ben.send(json!({ "ask": "hidden", "on": false }));
    assert_eq!(ben.refusal(json!({ "intent": "goodbye" })), "not_now");
    let _cy = server.open(&cys_token);
    wait_until_away(&["Ben"]);
    ben.send(json!({ "intent": "back" }));
    wait_until_away(&[]);
}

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
    let (mut owner, mut tabs) = (server.owner(), [server.guest("Ben").0, server.guest("Cy").0]);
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
    let (mut owner, (mut guest, _)) = (server.owner(), server.guest("Ben"));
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
    let (mut owner, (mut ben, _), (mut cy, _)) =
        (server.owner(), server.guest("Ben"), server.guest("Cy"));
    owner.start_hog(json!(["Ann", 1, 2]), 0, json!({ "seats": 4 }));
    cy.wait_until(|reply| reply["view"]["stage"]["type"] == "lobby" && reply["mine"] == json!([2]));
    ben.send(json!({ "ask": "quit" }));
    let update = cy.wait_until(|reply| reply["mine"] == json!([1]));
    assert_eq!(update["view"]["stage"]["players"][1]["name"], "Cy");
}

#[test]
fn a_guest_returns_to_its_seat_after_a_reload_and_after_a_resume() {
    let server = Server::start(&["--guests"]);
    let (mut owner, (mut guest, token)) = (server.owner(), server.guest("Ben"));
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
    let (_ben, mut visitor) = (server.guest("Ben"), server.open(server.invite()));
    for name in [" \u{202e}", &"x".repeat(25), "ben", "ANN"] {
        assert_eq!(visitor.refusal(json!({ "ask": "enter", "name": name })), "bad_input", "{name}");
    }
}

#[test]
fn tokens_die_with_the_invitation() {
    let server = Server::start(&["--guests"]);
    let (mut owner, (mut guest, token)) = (server.owner(), server.guest("Ben"));
    owner.send(json!({ "ask": "invite", "on": false }));
    guest.wait_for("bye");
    owner.send(json!({ "ask": "invite", "on": true }));
    owner.wait_until(|reply| reply["guests"] == json!([]) && reply["addresses"][0].is_object());
    for old in [&token, server.invite()] {
        assert_eq!(server.open(old).next().unwrap()["type"], "bye");
    }
}

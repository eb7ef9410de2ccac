//! A tab that sends too much, or reads too little, harms only itself.

use std::time::Instant;

use serde_json::{Value, json};

use crate::client::Server;
use crate::support::DEADLINE;

#[test]
fn nonsense_is_refused_and_the_tab_goes_on() {
    let server = Server::start(&[]);
    let mut owner = server.owner();
    let requests =
        [json!("hello"), json!({ "ask": "the moon" }), json!({ "intent": "choose", "prompt": -1 })];
    for request in requests {
        assert_eq!(owner.refusal(request.clone()), "bad_input", "{request}");
    }
    let tokens = |count: &str| [json!({ "rule": ["tokens", count] })];
    for (players, bots, count) in [
        (json!([]), 2, "2"),
        (json!(["Ann"]), 0, "2"),
        (json!(["Ann"]), 9, "2"),
        (json!(["Ann"]), 1, "9"),
    ] {
        let request = owner.draft("ludo", &players, bots, &tokens(count));
        assert_eq!(owner.refusal(request.clone()), "bad_input", "{request}");
    }
    assert_eq!(owner.refusal(json!({ "ask": "seat", "guest": 7 })), "bad_input");
    let start = owner.draft("ludo", &json!(["Ann"]), 1, &tokens("2"));
    owner.send(start);
    owner.prompt();
}

#[test]
fn a_large_message_ends_the_connection() {
    let server = Server::start(&[]);
    let mut owner = server.owner();
    owner.send(json!({ "ask": "settings", "name": "Eve", "padding": "x".repeat(5000) }));
    owner.closed();
    assert_eq!(server.owner().heard[0]["settings"]["name"], "Ann");
}

#[test]
fn a_flood_ends_the_connection() {
    let server = Server::start(&["--guests"]);
    let mut tab = server.open(server.invite());
    // A pong gets no reply, so only the rate can be what ends this.
    let pong = || tungstenite::Message::Pong(Default::default());
    assert!((0..1_000_000).any(|_| tab.socket.send(pong()).is_err()));
    server.owner();
}

#[test]
fn connections_are_limited_and_an_open_tab_is_unharmed() {
    let server = Server::start(&[]);
    let mut owner = server.owner();
    let mut idle: Vec<_> = (2..128).map(|_| server.connect()).collect();
    // The last place is free, and a second socket takes it.
    idle.push(server.socket().socket.into_inner());
    assert_eq!(server.get("/", &server.address), "");
    owner.send(json!({ "ask": "games" }));
    owner.wait_for("games");

    drop(idle);
    let deadline = Instant::now() + DEADLINE;
    while !server.get("/", &server.address).starts_with("HTTP/1.1 200") {
        assert!(Instant::now() < deadline, "the places were not freed");
    }
}

#[test]
fn guests_are_limited() {
    let server = Server::start(&["--guests"]);
    let _guests: Vec<_> = (0..16).map(|number| server.guest(&format!("Guest {number}"))).collect();
    let enter = json!({ "ask": "enter", "name": "Late" });
    assert_eq!(server.open(server.invite()).refusal(enter), "table_full");
}

#[test]
fn a_stalled_tab_is_let_go_and_the_table_goes_on() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut stalled, token) = server.guest("Ben");
    owner.start_hog(json!(["Ann", "Cy"]), 0, Value::Null);
    let is_let_go = |reply: &Value| reply["guests"][0]["present"] == false;
    // Ben never reads. Each tab is used for fewer messages than the rate allows.
    let mut answers = 0;
    while !owner.heard.iter().any(is_let_go) {
        let stage =
            owner.stage(|stage| stage["prompt"].is_object() || stage["outcome"].is_object());
        match stage["prompt"]["offers"].as_array().and_then(|offers| offers.last()) {
            Some(offer) => owner.choose(&stage["prompt"], offer["choice"].as_str().unwrap()),
            None => owner.send(json!({ "intent": "rematch" })),
        }
        answers += 1;
        assert!(answers < 5000, "the stalled tab is still held");
        if answers % 150 == 0 {
            owner = server.open(&server.token);
        }
    }
    stalled.closed();
    // It is told the present, which may be the first roll of a rematch.
    let has_won = |seat: &Value| seat["wins"] != 0;
    server.open(&token).stage(|stage| {
        stage["check"]["number"].as_u64() > Some(20)
            || stage["seats"].as_array().is_some_and(|seats| seats.iter().any(has_won))
    });
}

//! A choice that is taken back, with real nodes and their records.

use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Server, Tab};
use crate::support::{Home, LOOPBACK};

fn try_choice(tab: &mut Tab, prompt: &Value, choice: &Value) -> Value {
    tab.send(json!({ "intent": "try", "prompt": prompt["id"], "choice": choice, "millis": 30000 }));
    tab.stage(|stage| stage["tentative"].is_object())
}

fn is_taken_back(stage: &Value) -> bool {
    stage["type"] == "game" && stage["tentative"].is_null()
}

/// Takes the first offer of each prompt, up to one with a real choice.
fn real_choice(tab: &mut Tab) -> Value {
    let mut answered = Value::Null;
    loop {
        let is_new = |prompt: &Value| prompt.is_object() && prompt["id"] != answered;
        let prompt = tab.stage(|stage| is_new(&stage["prompt"]))["prompt"].take();
        if prompt["offers"].as_array().unwrap().len() > 1 && prompt["forced"] == false {
            return prompt;
        }
        tab.choose(&prompt, prompt["offers"][0]["choice"].as_str().unwrap());
        answered = prompt["id"].clone();
    }
}

/// The steps of the latest game in a data folder, as its checked record tells them.
fn recorded(home: &Home) -> Vec<Value> {
    let game = home.run(&["games", "--json"], "").expect(0).one("game");
    steps(home.run(&["replay", game["record"].as_str().unwrap(), "--json"], "").expect(0).events())
}

fn steps(mut events: Vec<Value>) -> Vec<Value> {
    events.retain(|event| ["roll", "move", "hold"].iter().any(|kind| event["event"] == *kind));
    events
}

#[test]
fn a_move_that_was_taken_back_is_in_no_record_and_reached_no_other_node() {
    let server = Server::start(&[]);
    let mut ann = server.owner();
    let start = ann.draft("ludo", &json!(["Ann"]), 0, &[json!({ "add": "open" })]);
    ann.send(start);
    let update = ann.wait_until(|update| update["view"]["door"].is_object());
    let invite = update["view"]["door"]["invite"].as_str().unwrap();
    let bens_home = Home::new();
    let mut ben = bens_home.node(&["join", invite, "--auto", "--interface", LOOPBACK]);
    ann.send(json!({ "intent": "consent", "consent": "accepted" }));

    let prompt = real_choice(&mut ann);
    let before = recorded(&server.home);
    let offers = prompt["offers"].as_array().unwrap();
    let slip = &offers[0];
    let meant =
        offers.iter().find(|offer| offer["landing"]["to"] != slip["landing"]["to"]).unwrap();
    let shown = try_choice(&mut ann, &prompt, &slip["choice"]);
    let token = slip["landing"]["token"].as_u64().unwrap() as usize;
    let seat = prompt["seat"].as_u64().unwrap() as usize;
    assert_eq!(shown["picture"]["tokens"][seat][token], slip["landing"]["to"]);

    // Each node says every second what it holds, so a signed move would have got there by now.
    while ben.next_within(Duration::from_millis(1500)).is_some() {}
    assert_eq!(steps(ben.seen()), before);
    assert_eq!(recorded(&server.home), before);

    ann.send(json!({ "intent": "take_back", "prompt": prompt["id"] }));
    let again = ann.stage(is_taken_back);
    assert_eq!(again["prompt"], prompt);
    assert_eq!(again["picture"]["tokens"][seat][token], slip["landing"]["from"]);

    // A pause signs what is still tentative.
    try_choice(&mut ann, &prompt, &meant["choice"]);
    ann.send(json!({ "intent": "pause" }));
    ann.wait_for("idle");
    assert_eq!(ben.wait_for("move")["token"], meant["landing"]["token"]);
    for record in [recorded(&server.home), recorded(&bens_home)] {
        assert_eq!(record[..before.len()], before);
        assert_eq!(record[before.len()]["token"], meant["landing"]["token"]);
    }
}

#[test]
fn at_one_computer_a_hold_can_be_taken_back_by_its_player_until_the_next_person_acts() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let (mut ben, _) = server.guest("Ben");
    owner.start_hog(json!(["Ann", 1]), 0, Value::Null);
    let holds = || recorded(&server.home).iter().filter(|step| step["event"] == "hold").count();
    // Ben plays on until Ann has a hold to make.
    let mut rolls = 0;
    let prompt = loop {
        let has_rolled = |stage: &Value| stage["check"]["number"].as_u64().unwrap_or(0) == rolls;
        let is_next = |stage: &Value| stage["type"] == "game" && has_rolled(stage);
        let stage = owner.stage(is_next);
        let turn = stage["picture"]["turn"].as_u64().unwrap() as usize;
        let tab = if stage["seats"][turn]["name"] == "Ann" { &mut owner } else { &mut ben };
        let mut prompt = stage["prompt"].clone();
        if prompt["offers"].as_array().is_some_and(|offers| offers.len() == 2) {
            break prompt;
        } else if prompt.is_null() {
            prompt =
                tab.stage(|stage| is_next(stage) && stage["prompt"].is_object())["prompt"].take();
        }
        tab.choose(&prompt, "roll");
        rolls += 1;
    };
    let hold = json!({ "intent": "try", "prompt": prompt["id"], "choice": "hold", "millis": 0 });
    let take_back = json!({ "intent": "take_back", "prompt": prompt["id"] });
    owner.send(hold.clone());
    let is_bens_turn = |stage: &Value| stage["tentative"]["awaits_next"] == true;
    let stale = ben.stage(is_bens_turn)["prompt"].take();
    assert_eq!(ben.refusal(take_back.clone()), "not_now");
    owner.send(take_back.clone());
    ben.stage(is_taken_back);

    // Ben's roll comes too late, and must not become Ann's.
    let before = recorded(&server.home);
    ben.choose(&stale, "roll");
    owner.send(hold);
    let bens = ben.stage(is_bens_turn)["prompt"].take();
    assert_eq!(recorded(&server.home), before);
    ben.choose(&bens, "roll");
    owner.stage(|stage| stage["check"]["number"] == rolls + 1);
    assert_eq!(owner.refusal(take_back), "not_now");
    assert_eq!(holds(), 1);
}

//! One session, from set-up to the end of a game, gets the same offers and the same refusals in
//! the full screen, in plain lines and over the page's socket.

use serde_json::{Value, json};

use crate::browser::{Server, Tab};
use crate::pty::{DOWN, ENTER, ESCAPE, LEFT, Pty, RIGHT, UP};
use crate::support::{Home, LOOPBACK, Node};
use crate::{hasty, next_prompt, open, play_out};

/// An action, and what stands for it in the list of keys and in `help`.
const ACTIONS: [(&str, &str, &str); 8] = [
    ("start_now", "start now", "start: "),
    ("add_player", "add a player", "add NAME"),
    ("turn_away", "turn away", "turn away NAME"),
    ("hint", " hint", "hint: "),
    ("go_on", "go on", "go on: "),
    ("rematch", "another game", "again: "),
    ("review", "review", "review: "),
    ("chat", "talk", "say TEXT"),
];

/// One thing to try, as keys, as a line and as a message.
struct Attempt(String, String, Value);

fn attempt(keys: &str, line: &str, message: Value) -> Attempt {
    Attempt(keys.to_owned(), line.to_owned(), message)
}

trait Interface {
    /// Sets up a table of Double Hog for two, and gives this name to its player.
    fn set_up(&mut self, name: &str);
    /// Gives the name Ann in place of one that was refused, and waits for the lobby.
    fn mend_name(&mut self);
    fn make(&mut self, attempt: &Attempt);
    fn expect_refusal(&mut self, sentence: &str);
    fn offers(&mut self) -> Vec<&'static str>;
    fn await_prompt(&mut self);
    fn play_to_the_end(&mut self);
}

fn script(screen: &mut impl Interface) {
    screen.set_up(&"x".repeat(25));
    screen.expect_refusal("A name can have at most 24 characters; type a shorter one.");
    screen.mend_name();
    assert_eq!(screen.offers(), ["add_player", "chat"]);
    screen.make(&attempt("x", "turn away Ben", json!({ "intent": "turn_away", "party": 1 })));
    screen.expect_refusal("Nobody has joined yet.");

    screen.make(&attempt(
        "aBen\r",
        "add Ben",
        json!({ "ask": "players", "players": ["Ann", "Ben"] }),
    ));
    screen.await_prompt();
    assert_eq!(screen.offers(), ["chat"]);
    for (attempt, refusal) in [
        (
            attempt("h", "hold", json!({ "intent": "choose", "choice": "hold" })),
            "You must roll first.",
        ),
        (attempt("i", "hint", json!({ "intent": "hint" })), "Hints are off at this table."),
        (attempt("g", "go on", json!({ "intent": "go_on" })), "Nobody has kept the table waiting."),
        (attempt("a", "again", json!({ "intent": "rematch" })), "The game is not over yet."),
    ] {
        screen.make(&attempt);
        screen.expect_refusal(refusal);
    }

    screen.play_to_the_end();
    assert_eq!(screen.offers(), ["rematch", "review", "chat"]);
    let long = "yz".repeat(201);
    let keys = format!("t\x1b[200~{long}\x1b[201~\r");
    let line = format!("say {long}");
    screen.make(&attempt(&keys, &line, json!({ "intent": "chat", "text": long })));
    screen.expect_refusal("That is too long to send");
}

impl Interface for Pty {
    fn set_up(&mut self, name: &str) {
        self.wait_for("Welcome").press(ENTER).press(UP).press(ENTER).wait_for("Table name");
        self.press(RIGHT)
            .press(&DOWN.repeat(3))
            .press(&LEFT.repeat(2))
            .press(UP)
            .paste(name)
            .press(ENTER);
    }

    fn mend_name(&mut self) {
        self.press("\x15Ann\r").wait_for("Waiting for 1 more player");
    }

    fn make(&mut self, attempt: &Attempt) {
        self.press(&attempt.0);
    }

    fn expect_refusal(&mut self, sentence: &str) {
        self.wait_for(sentence);
    }

    fn offers(&mut self) -> Vec<&'static str> {
        let screen = self.press("?").wait_for("Ctrl-C").text();
        self.press(ESCAPE).wait_until("the list to close", |screen| !screen.contains("Ctrl-C"));
        let list: String = screen.lines().filter_map(|line| line.split('│').nth(1)).collect();
        ACTIONS
            .iter()
            .filter(|(_, key, _)| list.contains(key))
            .map(|&(action, ..)| action)
            .collect()
    }

    fn await_prompt(&mut self) {
        next_prompt(self);
    }

    fn play_to_the_end(&mut self) {
        // A refusal stands where the keys are listed, until the next key.
        self.press("k");
        play_out(self);
    }
}

impl Interface for Node {
    fn set_up(&mut self, name: &str) {
        self.send(&format!("play\nopen\nhog\nclassic\nno\n{name}"));
    }

    fn mend_name(&mut self) {
        self.send("Ann\n2\nno\nnearby");
        self.wait_for_text("Waiting for 1 more player");
    }

    fn make(&mut self, attempt: &Attempt) {
        self.send(&attempt.1);
    }

    fn expect_refusal(&mut self, sentence: &str) {
        self.wait_for_text(sentence);
    }

    fn offers(&mut self) -> Vec<&'static str> {
        self.send("help");
        let mut list = String::new();
        while !list.ends_with("  exit") {
            list += &self.wait_for_text("");
        }
        ACTIONS
            .iter()
            .filter(|(.., word)| list.contains(word))
            .map(|&(action, ..)| action)
            .collect()
    }

    fn await_prompt(&mut self) {
        self.wait_for_text("roll when you are ready");
    }

    fn play_to_the_end(&mut self) {
        self.send(&["roll"; 2000].join("\n"));
        self.wait_for_text("Another game, or exit?");
    }
}

fn latest_update(tab: &Tab) -> &Value {
    tab.heard.iter().rfind(|reply| reply["type"] == "update").unwrap()
}

impl Interface for Tab {
    fn set_up(&mut self, name: &str) {
        self.send(json!({ "ask": "new_draft", "game": "hog", "table": true }));
        self.send(json!({ "ask": "edit", "edits": [{ "name": [0, name] }], "start": true }));
    }

    fn mend_name(&mut self) {
        self.send(json!({ "ask": "edit", "edits": [{ "name": [0, "Ann"] }], "start": true }));
        self.wait_until(|reply| reply["screen"]["status"] == "Waiting for 1 more player.");
    }

    fn make(&mut self, attempt: &Attempt) {
        let mut message = attempt.2.clone();
        message["prompt"] = latest_update(self)["view"]["stage"]["prompt"]["id"].clone();
        self.send(message);
    }

    fn expect_refusal(&mut self, sentence: &str) {
        let refusal = self.wait_for("refused");
        assert!(refusal["message"].as_str().unwrap().starts_with(sentence), "{refusal}");
    }

    fn offers(&mut self) -> Vec<&'static str> {
        let offers = latest_update(self)["screen"]["offers"].as_array().unwrap();
        let is_offered = |action: &&str| offers.iter().any(|offer| offer["action"] == *action);
        ACTIONS.iter().map(|&(action, ..)| action).filter(is_offered).collect()
    }

    fn await_prompt(&mut self) {
        self.prompt();
    }

    fn play_to_the_end(&mut self) {
        let mut stage = latest_update(self)["view"]["stage"].clone();
        while stage["outcome"].is_null() {
            let prompt = stage["prompt"].take();
            self.choose(&prompt, "roll");
            let is_new = |next: &Value| next.is_object() && next["id"] != prompt["id"];
            stage = self.stage(|stage| is_new(&stage["prompt"]) || stage["outcome"].is_object());
        }
    }
}

#[test]
fn the_full_screen() {
    script(&mut open(&hasty(), &[]));
}

#[test]
fn plain_lines() {
    script(&mut Home::new().start(&["--interface", LOOPBACK]));
}

#[test]
fn the_page() {
    let server = Server::start(&[]);
    script(&mut server.owner());
}

//! Each tab reads in its own language.

use std::io::{Read, Write};

use serde_json::{Value, json};

use crate::client::Server;

#[test]
fn the_page_is_in_the_chosen_language_or_else_the_browsers() {
    let server = Server::start(&[]);
    let get = |path: &str, accepted: &str| {
        let mut stream = server.connect();
        let mut response = String::new();
        let headers = format!("Host: {}\r\nAccept-Language: {accepted}", server.address);
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    };
    assert!(get("/", "fr, ur-PK;q=0.9, en;q=0.8").contains(r#"<html lang="ur" dir="rtl">"#));
    assert!(get("/", "fr").contains("Fairroll is loading."));
    assert!(get("/words.json?", "hi-IN").contains(r#""language":"hi""#));
    assert!(get("/words.json?es", "hi-IN").contains(r#""page-settings-title":["Ajustes"]"#));
    assert!(get("/words.json?nonsense", "").contains(r#""language":"en""#));
}

#[test]
fn two_tabs_at_one_table_are_told_and_refused_in_their_own_languages() {
    let server = Server::start(&[]);
    let mut english = server.owner();
    let mut spanish = server.socket();
    spanish.send(json!({ "token": server.token, "language": "es" }));
    spanish.wait_for("guests");
    english.start_hog(json!(["Ann", "Ben"]), 0, Value::Null);
    let mut refusals = Vec::new();
    for (tab, roll) in [(&mut english, "Roll"), (&mut spanish, "Tirar")] {
        assert_eq!(tab.prompt()["offers"][0]["text"], roll);
        tab.send(json!({ "intent": "rematch" }));
        refusals.push(tab.wait_for("refused"));
    }
    assert_eq!(refusals[0]["code"], refusals[1]["code"]);
    assert_ne!(refusals[0]["message"], refusals[1]["message"]);
}

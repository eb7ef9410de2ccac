//! Each tab reads in its own language.

use std::io::{Read, Write};

use crate::client::Server;

#[test]
fn the_page_is_in_the_chosen_language_or_else_the_browsers() {
    let server = Server::start(&[]);
    let get = |path: &str, accepted: &str| {
        let (mut stream, mut response) = (server.connect(), String::new());
        let headers = format!("Host: {}\r\nAccept-Language: {accepted}", server.address);
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    };
    assert!(get("/", "fr, ur-PK;q=0.9, en;q=0.8").contains(r#"<html lang="ur" dir="rtl">"#));
    assert!(get("/", "fr").contains("Fairroll is loading."));
    assert!(get("/words.json?", "hi-IN").contains(r#""language":"hi""#));
    assert!(get("/words.json?es", "hi-IN").contains(r#""page-settings":["Ajustes"]"#));
    assert!(get("/words.json?nonsense", "").contains(r#""language":"en""#));
}

//! Who gets in: tokens, `Host` and `Origin`.

use serde_json::json;

use crate::client::Server;

#[test]
fn a_wrong_token_is_told_nothing_and_can_do_nothing() {
    let server = Server::start(&["--guests"]);
    let near_miss = format!("{}x", server.token);
    for token in ["", "wrong", &server.token[..21], &near_miss] {
        let mut tab = server.open(token);
        let _ = tab.socket.send(json!({ "ask": "settings", "name": "Eve" }).to_string().into());
        tab.closed();
        assert!(tab.heard.iter().all(|reply| reply["type"] == "bye"), "{:?}", tab.heard);
    }
    assert_eq!(server.open("wrong").next().unwrap()["type"], "bye");
    assert_eq!(server.owner().heard[0]["settings"]["name"], "Ann");
}

#[test]
fn a_request_before_the_token_ends_the_connection() {
    let server = Server::start(&[]);
    let mut tab = server.socket();
    tab.send(json!({ "ask": "games" }));
    assert_eq!(tab.next(), Err("the first message must say who you are".to_owned()));
}

#[test]
fn every_token_is_long_and_different() {
    let one = Server::start(&["--guests"]);
    let other = Server::start(&["--guests"]);
    let ben = one.guest("Ben").1;
    let cy = one.guest("Cy").1;
    let mut tokens = vec![&one.token, one.invite(), &other.token, other.invite(), &ben, &cy];
    tokens.sort();
    tokens.dedup();
    assert_eq!(tokens.iter().map(|token| token.len()).collect::<Vec<_>>(), [22; 6]);
}

#[test]
fn a_foreign_host_is_refused() {
    let server = Server::start(&[]);
    for host in ["evil.example", "127.0.0.1.evil.example", "localhost.evil.example:80", "192.0.2.1"]
    {
        assert!(server.get("/", host).starts_with("HTTP/1.1 403"), "{host}");
        assert_eq!(server.upgrade(host, Some(&format!("http://{host}"))).err(), Some(403));
    }
    for host in [&server.address, "localhost:8000"] {
        assert!(server.get("/", host).starts_with("HTTP/1.1 200"), "{host}");
    }
}

#[test]
fn the_machine_answers_to_its_own_local_name_and_no_other() {
    let server = Server::start(&[]);
    let name = gethostname::gethostname().into_string().unwrap();
    let host = format!("{}.local:7466", name.split('.').next().unwrap());
    assert!(server.get("/", &host).starts_with("HTTP/1.1 200"));
    assert!(server.upgrade(&host, Some(&format!("http://{host}"))).is_ok());
    assert!(server.get("/", &format!("not-{host}")).starts_with("HTTP/1.1 403"));
}

#[test]
fn the_policy_names_the_pages_own_socket() {
    let server = Server::start(&["--public-url", "https://games.example/ludo"]);
    let named = format!("connect-src 'self' ws://{} wss://games.example\r", server.address);
    assert!(server.get("/", &server.address).contains(&named));
}

#[test]
fn a_foreign_origin_is_refused() {
    let server = Server::start(&[]);
    let longer = format!("http://{}.evil.example", server.address);
    let foreign = ["http://evil.example", "http://127.0.0.1:1", "null", "", &longer];
    for origin in foreign.map(Some).into_iter().chain([None]) {
        assert_eq!(server.upgrade(&server.address, origin).err(), Some(403), "{origin:?}");
    }
}

#[test]
fn a_proxy_is_admitted_by_its_own_origin_alone() {
    let server = Server::start(&["--public-url", "https://games.example/ludo"]);
    assert!(server.guest_url.as_str().unwrap().starts_with("https://games.example/ludo/#"));
    // A proxy may pass the guest's Host on, or put in the node's.
    for host in ["games.example", &server.address] {
        assert!(server.upgrade(host, Some("https://games.example")).is_ok());
        for origin in ["http://games.example", "https://games.example:8443", "https://evil.example"]
        {
            assert_eq!(server.upgrade(host, Some(origin)).err(), Some(403), "{host} {origin}");
        }
    }
    let plain = Server::start(&[]);
    assert_eq!(plain.upgrade(&plain.address, Some("https://games.example")).err(), Some(403));
}

#[test]
fn the_page_comes_with_a_strict_policy_and_nothing_else_is_served() {
    let server = Server::start(&[]);
    let page = server.get("/", &server.address);
    for rule in ["default-src 'none'", "script-src 'self';", "frame-ancestors 'none'", "nosniff"] {
        assert!(page.contains(rule), "{rule}");
    }
    assert!(!page.contains("unsafe-") && !page.contains(&server.token));
    for path in ["/../Cargo.toml", "/%2e%2e/mod.rs", "/types.d.ts", "//etc/passwd"] {
        assert!(server.get(path, &server.address).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_replay_is_opened_by_its_handle_and_never_by_a_path() {
    let server = Server::start(&[]);
    server.home.run(&["play", "hog", "--bots", "1", "--auto", "--json"], "").expect(0);
    let mut owner = server.owner();
    owner.send(json!({ "ask": "games" }));
    let game = owner.wait_for("games")["games"][0].take();
    assert_eq!(owner.refusal(json!({ "ask": "replay", "handle": game["record"] })), "no_such_game");
    owner.send(json!({ "ask": "replay", "handle": game["handle"] }));
    assert_eq!(owner.wait_for("replay")["replay"]["events"][0]["id"], game["id"]);
}

#[test]
fn the_record_that_the_page_downloads_is_the_saved_one() {
    let server = Server::start(&[]);
    server.home.run(&["play", "hog", "--bots", "1", "--auto", "--json"], "").expect(0);
    let mut owner = server.owner();
    owner.send(json!({ "ask": "games" }));
    let game = owner.wait_for("games")["games"][0].take();
    assert_eq!(owner.refusal(json!({ "ask": "proof", "handle": game["record"] })), "no_such_game");
    owner.send(json!({ "ask": "proof", "handle": game["handle"] }));
    let sent = owner.wait_for("proof")["record"].take();
    let saved = std::fs::read(game["record"].as_str().unwrap()).unwrap();
    assert_eq!(sent, data_encoding::BASE64.encode(&saved));
}

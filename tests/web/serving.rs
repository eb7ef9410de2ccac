//! The `web` command: where it listens, what it prints, and how it stops.

use std::net::TcpListener;

use serde_json::{Value, json};

use crate::client::Server;
use crate::support::{Home, LOOPBACK};

#[test]
fn a_second_answer_to_one_prompt_is_ignored() {
    let server = Server::start(&[]);
    let mut owner = server.owner();
    owner.start_hog(json!(["Ann", "Ben"]), 0, Value::Null);
    let prompt = owner.prompt();
    owner.choose(&prompt, "roll");
    owner.choose(&prompt, "roll");
    owner.send(json!({ "intent": "pause" }));
    owner.wait_for("idle");
    owner.send(json!({ "ask": "games" }));
    let record = owner.wait_for("games")["games"][0]["record"].take();
    assert_eq!(server.home.verify(record.as_str().unwrap()).1["rolls"], 1);
}

#[test]
fn a_browser_opens_a_private_table_and_another_joins_it_with_the_code() {
    let host = Server::start(&[]);
    let friend = Server::start(&[]);
    let mut opener = host.owner();
    let mut joiner = friend.owner();
    opener.start_hog(json!(["Ann"]), 0, json!({ "seats": 2, "private": true }));
    let door = opener.wait_until(|reply| reply["view"]["door"].is_object())["view"]["door"].take();
    let join = |code: &Value| {
        let table = format!("127.0.0.1:{}", door["port"]);
        let plan = json!({ "type": "join", "table": table, "code": code, "players": ["Ben"] });
        json!({ "ask": "start", "plan": plan })
    };
    joiner.send(join(&json!("")));
    assert_eq!(joiner.wait_for("idle")["failure"]["code"], "needs_code");
    joiner.send(join(&door["code"]));
    joiner.stage(|stage| stage["consent"] == "looking");
    joiner.send(json!({ "intent": "consent", "consent": "accepted" }));
    let [here, there] = [opener, joiner].map(|mut tab| tab.stage(|stage| stage["type"] == "game"));
    assert_eq!(here["id"], there["id"]);
}

#[cfg(unix)]
#[test]
fn a_signal_pauses_the_game_and_tells_the_tabs() {
    for signal in ["INT", "TERM", "HUP"] {
        let server = Server::start(&[]);
        let mut owner = server.owner();
        owner.start_hog(json!(["Ann"]), 1, Value::Null);
        owner.prompt();
        server.node.signal(signal);
        owner.wait_for("bye");
        server.node.finish().expect(0);
        let games = server.home.run(&["games", "--json"], "").expect(0).events();
        assert_eq!(games[0]["status"], "unfinished");
    }
}

#[test]
fn settings_are_saved_for_the_next_run() {
    let server = Server::start(&[]);
    let mut owner = server.owner();
    owner.send(json!({ "ask": "settings", "pace": "fast" }));
    owner.send(json!({ "ask": "games" }));
    owner.wait_for("games");
    assert_eq!(Server::start_in(server.home, &[]).owner().heard[0]["settings"]["pace"], "fast");
}

#[test]
fn it_prints_its_addresses_for_a_person() {
    let mut node = Home::new().start(&["web", "--guests", "--port", "0", "--interface", LOOPBACK]);
    assert!(node.wait_for_text("Your page").contains("http://127.0.0.1:"));
    assert!(node.wait_for_text("For your guests").contains("http://127.0.0.1:"));
    assert_eq!(Server::start(&[]).guest_url, Value::Null);
}

#[cfg(target_os = "linux")]
#[test]
fn a_browser_is_opened_from_a_terminal_alone() {
    use std::io::{BufRead, BufReader};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use crate::support::{DEADLINE, Node, binary};

    // An `xdg-open` that notes its argument. A shell writes it, because a file that this process
    // had open could be inherited by another test's child, and then be too busy to run.
    let home = Home::new();
    let opener = home.path().join("xdg-open");
    let log = home.path().join("opened");
    let script = format!("#!/bin/sh\necho \"$1\" >> {}\n", log.display());
    let write = r#"printf %s "$1" > "$0" && chmod +x "$0""#;
    let mut shell = std::process::Command::new("sh");
    assert!(shell.args(["-c", write]).arg(&opener).arg(script).status().unwrap().success());
    let args = ["web", "--port", "0", "--interface", LOOPBACK];

    let mut piped = home.command(&args);
    piped.env("PATH", home.path()).env("DISPLAY", "none");
    let mut piped = Node::spawn(piped, None);
    piped.wait_for_text("Ctrl-C");

    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(binary());
    command.args(args);
    command.env("DISPLAY", "none");
    for name in ["PATH", "FAIRROLL_DATA_DIR"] {
        command.env(name, home.path());
    }
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let first = BufReader::new(terminal.master.try_clone_reader().unwrap()).lines().next();
    let deadline = std::time::Instant::now() + DEADLINE;
    let opened = || std::fs::read_to_string(&log).unwrap_or_default();
    while opened().is_empty() && std::time::Instant::now() < deadline {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    child.kill().unwrap();
    assert_eq!(first.unwrap().unwrap(), format!("Your page, for you alone: {}", opened().trim()));
}

#[test]
fn bad_flags_are_named_with_the_next_step() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let cases: [(&[&str], i32, &str); 3] = [
        (&["--port", &port], 1, "choose another with --port"),
        (&["--public-url", "http://games.example"], 2, "https://HOST"),
        (&["--port", "0", "--guests", "--interface", "no-such-if"], 1, "no-such-if"),
    ];
    for (flags, status, words) in cases {
        let run = Home::new().run(&[&["web"], flags].concat(), "").expect(status);
        assert!(run.stderr.contains(words), "{}", run.stderr);
    }
}

/// The addresses at which the process's network has a TCP listener on this port, in hexadecimal.
#[cfg(target_os = "linux")]
fn listeners(server: &Server) -> Vec<String> {
    let port: u16 = server.address.rsplit_once(':').unwrap().1.parse().unwrap();
    let read = |table| std::fs::read_to_string(format!("/proc/{}/net/{table}", server.node.id()));
    let tables = read("tcp").unwrap() + &read("tcp6").unwrap_or_default();
    let listener = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, local, _, "0A", ..] => local.strip_suffix(&format!(":{port:04X}")).map(str::to_owned),
        _ => None,
    };
    tables.lines().filter_map(listener).collect()
}

/// `tests/browser` shows the listeners that guests add, since that needs a network of its own.
#[cfg(all(target_os = "linux", target_endian = "little"))]
#[test]
fn it_listens_on_loopback_alone() {
    for flags in [&[][..], &["--guests"], &["--public-url", "https://games.example"]] {
        assert_eq!(listeners(&Server::start(flags)), ["0100007F"], "{flags:?}");
    }
}

#[test]
fn the_last_set_up_is_remembered_and_a_pace_for_one_run_is_not() {
    let server = Server::start(&["--pace", "instant"]);
    let mut owner = server.owner();
    owner.send(json!({ "ask": "new_draft", "game": "ludo", "table": false }));
    let edits = json!([{ "preset": "star" }, { "remove": 3 }, { "level": "expert" }]);
    owner.send(json!({ "ask": "edit", "edits": edits, "start": true }));
    assert_eq!(owner.wait_for("settings")["settings"]["pace"], "instant");
    owner.send(json!({ "intent": "pause" }));
    owner.wait_for("idle");

    let told = server.home.run(&["--plain"], "play\nback\nexit\n").expect(0).stdout;
    assert!(told.contains("The same as last time: Ludo, star, 3 players"), "{told}");
    let settings = Server::start_in(server.home, &[]).owner().heard[0]["settings"].take();
    assert_eq!(settings["pace"], "normal");
    assert_eq!(settings["last"]["level"], "expert");
}

#[test]
fn a_list_has_the_latest_games_and_any_that_wait() {
    let server = Server::start(&[]);
    server.home.run(&["play", "ludo", "--json"], "").expect(0);
    for _ in 0..3 {
        server.home.run(&["play", "hog", "--rule", "goal=20", "--auto", "--json"], "").expect(0);
    }
    let mut owner = server.owner();
    owner.send(json!({ "ask": "games", "most": 2 }));
    let games = owner.wait_for("games")["games"].take();
    let games: Vec<_> = games.as_array().unwrap().iter().map(|game| &game["game"]).collect();
    assert_eq!(games, ["hog", "hog", "ludo"]);
}

#[test]
fn a_replay_is_weighed_on_request() {
    let server = Server::start(&[]);
    let play = ["play", "hog", "--rule", "goal=20", "--auto", "--json"];
    let end = server.home.run(&play, "").expect(0).one("end");
    let mut owner = server.owner();
    assert_eq!(owner.refusal(json!({ "ask": "review" })), "no_such_game");
    owner.send(json!({ "ask": "games" }));
    let handle = owner.wait_for("games")["games"][0]["handle"].take();
    owner.send(json!({ "ask": "replay", "handle": handle }));
    let last = owner.wait_for("replay")["replay"]["events"].as_array().unwrap().len() - 1;
    let winner = end["winner"].as_u64().unwrap() as usize;
    for from in [last, u32::MAX as usize - 1] {
        owner.send(json!({ "ask": "chances", "from": from, "count": 16 }));
        let reply = owner.wait_for("chances");
        assert_eq!((&reply["from"], &reply["chances"][0][winner]), (&json!(from), &json!(100)));
    }
    owner.send(json!({ "ask": "review" }));
    assert_eq!(owner.wait_for("review")["review"]["players"].as_array().unwrap().len(), 2);
}

/// It adds up the times that the beats are given, and waits for none of them.
#[test]
fn three_bots_take_under_three_seconds_between_a_persons_turns() {
    let mut watched = 0;
    let mut turns = 0;
    for _ in 0..3 {
        let server = Server::start(&[]);
        server.home.run(&["play", "ludo", "--bots", "3", "--auto", "--json"], "").expect(0);
        let mut owner = server.owner();
        owner.send(json!({ "ask": "games" }));
        let handle = owner.wait_for("games")["games"][0]["handle"].take();
        owner.send(json!({ "ask": "replay", "handle": handle }));
        let reply = owner.wait_for("replay");
        let replay = &reply["replay"];
        let mut was_person = false;
        for (event, beats) in
            replay["events"].as_array().unwrap().iter().zip(reply["beats"].as_array().unwrap())
        {
            let Some(seat) = event["seat"].as_u64() else { continue };
            let is_person = replay["seats"][seat as usize]["bot"].is_null();
            turns += u64::from(is_person && !was_person);
            was_person = is_person;
            if !is_person {
                let beats = beats.as_array().unwrap().iter();
                watched += beats.map(|beat| beat["millis"].as_u64().unwrap()).sum::<u64>();
            }
        }
    }
    println!("{} ms between {turns} turns", watched / turns);
    assert!((1_000..3_000).contains(&(watched / turns)), "{watched} ms in {turns} turns");
}

#[test]
fn the_last_game_is_named_in_words_and_seats_the_new_name() {
    let server = Server::start(&["--guests"]);
    let mut owner = server.owner();
    let _guest = server.guest("Ben");
    owner.start_hog(json!(["Ann", 1]), 0, Value::Null);
    let title =
        owner.wait_until(|reply| reply["type"] == "last_game" && reply["title"].is_string());
    assert_eq!(title["title"], "Double Hog, classic, first to 500, 2 players");
    owner.send(json!({ "ask": "settings", "name": "Zoë" }));
    owner.send(json!({ "ask": "dismiss", "guest": 1 }));
    owner.wait_until(|reply| reply["title"] == "Double Hog, classic, first to 500");
    owner.send(json!({ "ask": "last_draft" }));
    assert_eq!(owner.wait_for("draft")["draft"]["chairs"][0]["name"], "Zoë");
}

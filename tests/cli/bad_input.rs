//! Bad input gets a clear error or is dropped, and changes nothing.

use std::{fs, net::UdpSocket};

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use serde_json::Value;

use crate::support::Home;
use crate::tables::*;

#[test]
fn a_bad_line_gets_one_error_and_the_question_stands() {
    let home = Home::new();
    let long = "x".repeat(100_000);
    let lines: [(&[u8], _); 7] = [
        (b"hold", "illegal_choice"),
        (b"move 0", "illegal_choice"),
        (b"move 9", "illegal_choice"),
        (b"move -1", "bad_input"),
        (b"{\"choice\":\"roll\"}", "bad_input"),
        (b"\xff\xfe", "bad_input"),
        (long.as_bytes(), "bad_input"),
    ];
    let input = [&lines.map(|(line, _)| line).join(&b'\n')[..], b"\n\n Roll \r\n"].concat();
    let line = format!("play {ENDLESS} --players Ann,Ben --json");
    let game = home.run(&args(&line), input).expect(0);
    let codes: Vec<_> = game.all("error").iter().map(|error| text(&error["code"])).collect();
    assert_eq!(codes, lines.map(|(_, code)| code));
    assert_eq!(story(&game), [game.one("roll")]);
    assert_eq!(home.verify(record(&game)).1["rolls"], 1);
}

#[test]
fn a_choice_out_of_turn_is_refused_and_not_kept_for_later() {
    let mut nodes = seated(&homes::<2>(), ENDLESS, "");
    let first = asked(&mut nodes);
    nodes[1 - first].send("roll");
    assert_eq!(nodes[1 - first].wait_for("error")["code"], "not_your_turn");
    nodes[first].send("go on");
    assert_eq!(nodes[first].wait_for("error")["code"], "not_now");

    nodes[first].send("roll");
    if asked(&mut nodes) == first {
        nodes[first].send("hold");
        assert_eq!(asked(&mut nodes), 1 - first);
    }
    nodes[1 - first].close_input();
    let second = nodes.into_iter().nth(1 - first).unwrap().finish().expect(0);
    assert_eq!(second.one("roll")["seat"], 0);
}

#[test]
fn a_table_that_is_full_says_so() {
    let [a, b, c] = homes();
    let (mut opener, invite) = host(&a, ENDLESS);
    let crowd = run(&c, &format!("join {invite} --players Cy,Di --json"), "");
    refusal(crowd, "table_full");
    let _guest = node(&b, &format!("join {invite}"));
    opener.wait_for("start");
    let message = refusal(run(&c, &format!("join {invite} --json"), ""), "table_full");
    assert!(message.contains("watch"), "{message}");
}

#[test]
fn a_table_that_does_not_exist_says_so() {
    let name = unique_name();
    let message = refusal(run(&Home::new(), &format!("join {name} --json"), ""), "no_such_table");
    assert!(message.contains(&name) && message.contains("fairroll list"), "{message}");
}

#[test]
fn an_invite_that_is_cut_short_says_so() {
    let (_opener, invite) = host(&Home::new(), SHORT);
    let line = format!("join {} --json", &invite[..invite.len() - 5]);
    assert!(refusal(run(&Home::new(), &line, ""), "bad_input").contains("copy"));
}

#[test]
fn the_link_for_phones_is_refused_wherever_a_table_is_asked_for() {
    let home = Home::new();
    let mut opener = node(&home, &format!("host {SHORT} --site games.example"));
    let link = text(&opener.wait_for("table")["link"]).to_owned();
    for command in ["join", "watch", "resume", "doctor"] {
        let failed = run(&Home::new(), &format!("{command} Ann: {link} see you --json"), "");
        assert!(refusal(failed, "bad_input").contains("for a browser"), "{command}");
    }
}

#[test]
fn a_chat_message_is_enough_to_join_a_private_table() {
    let messages: [fn(&Value) -> String; 3] = [
        |table| {
            let command = text(&table["command"]).replacen('"', "“", 1).replacen('"', "”", 1);
            format!("Ann: {}", command.replace('\'', "’").replace("--", "—"))
        },
        |table| format!("Ann: {} and say {}!", text(&table["invite"]), text(&table["code"])),
        |table| format!("http://127.0.0.1:{}/ Its code: {}", table["port"], text(&table["code"])),
    ];
    for message in messages {
        let [a, b] = homes();
        let line = format!("host {SHORT} --private --auto --name {}", unique_name());
        let mut opener = node(&a, &line);
        let message = message(&opener.wait_for("table"));
        finish_together([opener, node(&b, &format!("join {message} --auto"))]);
    }
}

#[test]
fn a_port_in_use_says_so() {
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let message =
        refusal(run(&Home::new(), &format!("host hog --port {port} --json"), ""), "network");
    assert!(message.contains(&format!("{port} is in use")), "{message}");
}

#[test]
fn an_unknown_interface_says_which_there_are() {
    let failed = Home::new().run(&["host", "hog", "--interface", "nonesuch", "--json"], "");
    assert!(refusal(failed, "network").contains(crate::support::LOOPBACK));
}

#[test]
fn a_data_folder_that_cannot_be_written_says_so_before_anyone_sits_down() {
    for blocked in ["data", "data/games"] {
        let home = Home::new();
        let folder = home.path().join("data");
        let file = home.path().join(blocked);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, "in the way").unwrap();
        for command in ["play hog --json", "host hog --json"] {
            let args = [args(command), vec!["--data-dir", folder.to_str().unwrap()]].concat();
            let failed = home.run(&args, "");
            assert_eq!(failed.events().len(), 1, "{failed:?}");
            assert!(refusal(failed, "storage").contains("--data-dir"));
        }
        assert_eq!(fs::read_to_string(file).unwrap(), "in the way");
    }
}

#[test]
fn a_file_that_is_not_a_record_says_so() {
    let home = Home::new();
    let path = |name: &str| home.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("empty"), "").unwrap();
    fs::write(path("letter"), "Dear Ann, it is your turn.").unwrap();
    let not_one = "not a Fairroll record";
    for (name, cause) in
        [("empty", not_one), ("letter", not_one), ("missing", "can't read"), ("", "can't read")]
    {
        let (status, report) = home.verify(path(name));
        assert_eq!((status, report["status"].as_str()), (1, Some("invalid")));
        for command in ["verify", "replay", "review"] {
            let failed = home.run(&[command, &path(name)], "").expect(1);
            assert!(failed.stderr.contains(cause) && failed.stdout.is_empty(), "{failed:?}");
        }
    }
}

#[test]
fn there_may_be_nothing_to_resume() {
    let home = Home::new();
    refusal(run(&home, "resume --json", ""), "no_such_game");
    paused(&home, 1);
    refusal(run(&home, "resume nonesuch --json", ""), "no_such_game");
}

#[test]
fn garbage_sent_to_a_table_is_dropped() {
    let [a, b] = homes();
    let mut opener = node(&a, &format!("host {SHORT} --auto"));
    let address = format!("127.0.0.1:{}", opener.wait_for("table")["port"]);
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let mut random = SmallRng::seed_from_u64(1);
    for length in (0..1400).step_by(7) {
        let mut garbage: Vec<u8> = (0..length).map(|_| random.random::<u8>()).collect();
        if length % 2 == 1 {
            // The start of a QUIC version 1 handshake, so that it gets past the first check.
            garbage[..6].copy_from_slice(&[0xc0, 0, 0, 0, 1, 8]);
        }
        socket.send_to(&garbage, &address).unwrap();
    }
    let [opener, _] = finish_together([opener, node(&b, &format!("join {address} --auto"))]);
    assert_eq!((opener.all("error").len(), opener.stderr.as_str()), (0, ""));
}

#[test]
fn an_argument_that_an_error_quotes_stays_text() {
    let word = "no\x1b[2J\x07\r\u{202e}such";
    for command in [
        "verify",
        "replay",
        "review",
        "export",
        "resume",
        "rules",
        "play",
        "play ludo --preset",
        "play ludo --rule",
        "play ludo --bots",
        "simulate hog --bots",
        "",
    ] {
        let words: Vec<_> = command.split_whitespace().chain([word]).collect();
        let said = Home::new().run(&words, "").stderr;
        assert!(said.contains("no"), "{command}: {said:?}");
        assert!(!said.contains(['\x1b', '\x07', '\r', '\u{202e}']), "{command}: {said:?}");
    }
}

#[test]
fn a_line_of_chat_is_sent_whole_or_refused() {
    let mut nodes = seated(&homes::<2>(), ENDLESS, "");
    nodes[0].send(&format!("chat {}", "é".repeat(201)));
    let error = nodes[0].wait_for("error");
    assert!(error["code"] == "bad_input" && text(&error["message"]).contains("400"), "{error}");
    nodes[0].send(&format!("chat {}", "é".repeat(200)));
    assert_eq!(nodes[1].wait_for("chat")["message"], "é".repeat(200));
}

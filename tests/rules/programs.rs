//! A program in a seat, under `simulate` and at a table.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Finished, Home, LOOPBACK};

/// Plays a Python script, which can use `asks` and `say`, against a normal bot.
fn simulate(script: &str, game: &str) -> Finished {
    let home = Home::new();
    let bots = format!("{},normal", program(&home, script));
    let args = ["simulate", "--bots", &bots, "--seed", "1", "--json"];
    home.run(&Vec::from_iter(args.into_iter().chain(game.split(' '))), "")
}

fn program(home: &Home, script: &str) -> String {
    let path = home.path().join("my bot.py");
    let prelude = "import json, sys, time\nevents = map(json.loads, sys.stdin)\n\
                   asks = (event for event in events if event['event'] == 'ask')\n\
                   def say(line): print(line, flush=True)\n";
    fs::write(&path, format!("{prelude}{script}")).unwrap();
    format!("exec:python3 '{}'", path.display())
}

#[test]
fn the_example_bot_plays_and_leaves_no_file() {
    let home = Home::new();
    let play = |game: &str| {
        let args = ["simulate", "--bots", "exec:python3 examples/bot.py,random,random,random"];
        let line = format!("{game} --seed 1 --json");
        let run = home.run(&Vec::from_iter(args.into_iter().chain(line.split(' '))), "");
        run.expect(0).events().remove(0)
    };
    let result = play("ludo --games 70 --threads 1");
    assert!(result["wins"][0].as_u64().unwrap() > 28, "{result}");
    assert_eq!(play("ludo --games 70 --threads 2"), result);
    for game in ["ludo --preset teams --rule must-capture=on", "hog --preset pig"] {
        assert_eq!(play(&format!("{game} --games 4"))["games"], 4);
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_program_is_told_its_seat_its_choices_the_state_and_the_dice() {
    let script = "for ask in asks:\n  print(json.dumps(ask), file=sys.stderr)\n  \
                  say('\\n' + ask['choices'][0].upper() + '\\r')\n\
                  say('bye')\ntime.sleep(0.1)\nprint('null', file=sys.stderr)";
    let run = simulate(script, "ludo --rule tokens=1 --games 2").expect(0);
    let asks: Vec<Value> = run.stderr.lines().map(|line| line.parse().unwrap()).collect();
    let state = json!({ "turn": 0, "tokens": [[-1], [-1]] });
    let first =
        json!({ "event": "ask", "seat": 0, "choices": ["roll"], "state": state, "dice": [] });
    assert_eq!(asks[0], first);
    let entering = asks.iter().find(|ask| ask["choices"] == json!(["move 0"])).unwrap();
    assert_eq!(entering["dice"], json!([6]));
    let [.., last, after_the_input_ended] = &asks[..] else { panic!("{asks:?}") };
    assert_eq!((&last["seat"], after_the_input_ended), (&json!(1), &Value::Null));
}

#[test]
fn a_program_that_hangs_exits_or_answers_wrongly_gets_a_clear_error() {
    let cases = [
        ("time.sleep(600)", "hog --timeout 0.2", "did not answer within 0.2 s"),
        ("for ask in asks: sys.stdout.write('roll')", "hog --timeout 0.2", "flush each answer"),
        // It never reads, so in the end no more can be written to it.
        ("while True: say('roll')", "hog --timeout 0.5", "did not answer within"),
        ("next(asks); say('roll'); sys.exit(3)", "hog", "3) without answering"),
        ("say('hold')", "ludo", "chose `hold`, which is not legal"),
        ("say('thinking\\x1b[2J')", "ludo", "answered \"thinking[2J\", which is not a choice"),
        ("sys.stdout.buffer.write(b'\\xff\\n')", "ludo", "not UTF-8"),
    ];
    for (script, game, cause) in cases {
        let run = simulate(script, &format!("{game} --games 100000")).expect(1);
        let [error] = &run.events()[..] else { panic!("{}", run.stdout) };
        let message = error["message"].as_str().unwrap();
        assert!(message.contains(cause) && message.contains("my bot.py"), "{script}: {message}");
        assert!(message.contains(r#"It was asked {"event":"ask""#), "{message}");
    }
}

#[test]
fn a_command_that_cannot_start_is_named() {
    for (bot, status, cause) in [
        ("exec:no-such-program --fast", 1, "can't start `no-such-program --fast`"),
        ("exec:", 2, "give a command"),
        ("bot.py", 2, "exec:COMMAND"),
    ] {
        let args = ["simulate", "ludo", "--games", "1", "--bots", &format!("{bot},easy")];
        let run = Home::new().run(&args, "").expect(status);
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

/// Writes what it reads to standard error, and takes the last choice.
const ECHO: &str = "for event in events:\n  print(json.dumps(event), file=sys.stderr)\n  \
                    if event['event'] == 'ask': say(event['choices'][-1])";

fn heard(run: &Finished) -> Vec<Value> {
    run.stderr.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn a_program_is_told_the_rules_and_its_seat_before_each_game() {
    let heard = heard(&simulate(ECHO, "hog --preset pig --rule goal=20 --games 2").expect(0));
    let starts: Vec<_> = (0..heard.len()).filter(|&at| heard[at]["event"] == "start").collect();
    assert_eq!((starts.len(), starts[0]), (2, 0));
    for (seat, at) in starts.into_iter().enumerate() {
        assert_eq!(heard[at]["game"], "hog");
        assert_eq!(heard[at]["rules"], json!({ "preset": "pig", "goal": 20 }));
        assert_eq!(heard[at]["seats"][seat]["mine"], true);
        assert_eq!(heard[at]["seats"][1 - seat], json!({ "name": "normal", "mine": false }));
        assert_eq!(heard[at + 1]["seat"], seat);
    }
}

const SHORT_GAME: [&str; 5] = ["hog", "--preset", "pig", "--rule", "goal=40"];

fn seat_of(run: &Finished, name: &str) -> usize {
    run.one("start")["seats"]
        .as_array()
        .unwrap()
        .iter()
        .position(|seat| seat["name"] == name)
        .unwrap()
}

#[test]
fn a_person_plays_against_a_program_and_resumes_with_it() {
    let home = Home::new();
    let bots = format!("easy,{}", program(&home, ECHO));
    let args = [&["play"], &SHORT_GAME[..], &["--json", "--name", "Ann", "--bots", &bots]].concat();
    let paused = home.run(&args, "").expect(0);
    let warning = "you now have its seat";
    for _ in 0..2 {
        assert!(home.run(&["resume", "--json"], "").expect(0).stdout.contains(warning));
    }
    let run =
        home.run(&["resume", "--json", "--bots", &bots], "roll\nhold\n".repeat(900)).expect(0);
    assert!(!run.stdout.contains(warning));
    let [own, ann] = ["my bot.py", "Ann"].map(|name| seat_of(&run, name));
    assert_eq!(paused.one("start")["seats"][own]["mine"], false);
    assert!(run.all("ask").iter().all(|ask| ask["seat"] == ann));
    let heard = heard(&run);
    assert_eq!(heard[0]["seats"][own]["mine"], true);
    assert!(heard.len() > 1 && heard[1..].iter().all(|ask| ask["seat"] == own));
    assert!(run.all("hold").iter().all(|hold| hold["stand_in"].is_null()));
    run.one("end");
    assert_eq!(home.verify(run.one("start")["record"].as_str().unwrap()).0, 0);
}

#[test]
fn a_program_that_fails_at_a_table_is_named_and_the_game_is_finished_without_it() {
    for (script, cause) in [
        ("time.sleep(600)", "did not answer within 0.5 s"),
        ("next(asks); sys.exit(3)", "3) without answering"),
        ("say('move 9')", "which is not"),
    ] {
        let home = Home::new();
        let bot = program(&home, script);
        let timeout = if cause.contains("within") { "0.5" } else { "60" };
        let flags = [
            "--no-seat",
            "--seats",
            "2",
            "--bots",
            &bot,
            "--timeout",
            timeout,
            "--interface",
            LOOPBACK,
        ];
        let mut host = home.node(&[&["host"], &SHORT_GAME[..], &flags].concat());
        let invite = host.wait_for("table")["invite"].clone();
        let args = ["join", invite.as_str().unwrap(), "--auto", "--json", "--interface", LOOPBACK];
        let friend = Home::new().run(&args, "").expect(0);
        let host = host.finish().expect(0);
        let error = host.one("error");
        let message = error["message"].as_str().unwrap();
        assert!(message.contains(cause) && message.ends_with("A bot takes its seat."), "{message}");
        assert!(message.starts_with("`my bot.py` "), "{message}");
        assert_eq!(friend.one("end")["counts"], true);
        assert_eq!(friend.one("end")["head"], host.one("end")["head"]);
    }
}

#[test]
fn no_game_begins_with_a_program_that_cannot_start() {
    let home = Home::new();
    let run = home.run(&["play", "ludo", "--json", "--bots", "exec:no-such-program"], "").expect(1);
    assert!(run.stderr.contains("can't start `no-such-program`"), "{}", run.stderr);
    assert!(home.run(&["games", "--json"], "").events().is_empty());
    for flags in [["--players", "Ann,exec:bot"], ["--auto", "--bots=exec:bot"], ["--bots", "-1"]] {
        home.run(&[&["play", "ludo"], &flags[..]].concat(), "").expect(2);
    }
}

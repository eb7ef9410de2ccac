//! `simulate` with a program in a seat.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Finished, Home};

/// Plays a Python script, which can use `asks` and `say`, against a normal bot.
fn simulate(script: &str, game: &str) -> Finished {
    let home = Home::new();
    let path = home.path().join("my bot.py");
    let prelude = "import json, sys, time\nasks = map(json.loads, sys.stdin)\n\
                   def say(line): print(line, flush=True)\n";
    fs::write(&path, format!("{prelude}{script}")).unwrap();
    let bots = format!("exec:python3 '{}',normal", path.display());
    let args = ["simulate", "--bots", &bots, "--seed", "1", "--json"];
    home.run(&Vec::from_iter(args.into_iter().chain(game.split(' '))), "")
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

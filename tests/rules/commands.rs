//! `rules`, `referee` and `simulate` as a person or a script meets them.

use serde_json::{Value, json};

use crate::support::{Finished, Home};

fn run(line: &str, input: impl AsRef<[u8]>) -> Finished {
    Home::new().run(&line.split(' ').collect::<Vec<_>>(), input)
}

fn object(line: &str) -> Value {
    let [object] = &run(line, "").expect(0).events()[..] else { panic!("not one object") };
    object.clone()
}

#[test]
fn rules_prints_what_is_in_force() {
    let classic = run("rules ludo", "").expect(0).stdout;
    assert!(classic.contains("- No square on the ring is safe."), "{classic}");
    let star = run("rules ludo --preset star --rule tokens=3", "").expect(0).stdout;
    assert!(star.starts_with("Ludo, star, 3 tokens\n") && star.contains("three tokens"), "{star}");
    assert!(!star.contains("No square") && star.contains("- A capture earns another"), "{star}");
    assert!(run("rules hog", "").expect(0).stdout.contains("Holding never helps"));
    let pig = object("rules hog --preset pig --rule goal=50 --json");
    assert_eq!(pig["rules"], json!({ "preset": "pig", "goal": 50 }));
}

#[test]
fn the_referee_answers_with_the_state_the_choices_and_the_winner() {
    let mut referee = Home::new().node(&["referee", "hog", "--seats", "2"]);
    referee.send("roll 3 4");
    let answer = json!({
        "turn": 0, "scores": [7, 0], "at_risk": 0, "choices": ["roll", "hold"], "winner": null
    });
    assert_eq!(referee.next(), answer);
    // An answer is a state that it can start from.
    let again = run(&format!("referee hog --seats 2 --json --from {answer}"), "roll 1 2");
    assert_eq!(again.expect(0).events()[0]["scores"], json!([4, 0]));
}

#[test]
fn a_bad_line_gets_one_error_and_changes_nothing() {
    let unread = ["roll", "roll 0", "roll 7", "roll 1 2", "roll 262", "move", "move -1", "\x1b[2J"];
    let illegal = ["move 0", "move 255", "hold", "forfeit 200"];
    for (lines, code) in [(&unread[..], "bad_input"), (&illegal[..], "illegal_choice")] {
        let input = [lines.join("\n").as_bytes(), b"\n\xff\nroll 6"].concat();
        let answers = run("referee ludo --seats 2 --json", input).expect(0).events();
        assert_eq!(answers.len(), lines.len() + 2);
        for answer in &answers[..lines.len()] {
            let message = answer["message"].as_str().unwrap();
            assert!(
                message.ends_with("write `roll FACE`") && !message.contains('\x1b'),
                "{answer}"
            );
            assert_eq!(answer["code"], code, "{answer}");
        }
        assert_eq!(answers[lines.len() + 1]["choices"][3], "move 3");
    }
}

#[test]
fn the_referee_reads_lines_as_people_write_them() {
    let tidy = run("referee hog --seats 2 --json", "roll 3 4\nhold\n").expect(0);
    let untidy = "\u{feff}# Friday\r\n\r\n  Roll\t3, 4  # Ann\r\nHOLD";
    for untidy in [untidy.to_owned(), untidy.replace('\n', "")] {
        assert_eq!(run("referee hog --seats 2 --json", untidy).expect(0).stdout, tidy.stdout);
    }
}

#[test]
fn the_plain_referee_tells_what_happened() {
    let from = r#"{"turn":0,"tokens":[[28],[5]]}"#;
    let line = format!("referee ludo --seats 2 --rule tokens=1 --from {from}");
    let told = run(&line, "roll 3\nhold\nmove 0").expect(0);
    assert!(told.stdout.contains("Red moves token 0 from 28 to 31, and captures Yellow."));
    assert!(told.stdout.ends_with("  1 Yellow  yard\nYellow: `roll FACE`\n"), "{}", told.stdout);
    assert_eq!(told.stderr, "error: `hold` is not a legal choice now; write `move 0`\n");
}

#[test]
fn an_impossible_state_is_refused_with_its_cause() {
    let ludo = "ludo --rule tokens=2";
    let shut = "ludo --rule tokens=1,must-capture=on";
    let cases = [
        (ludo, "nonsense", "write JSON such as"),
        (ludo, r#"{"turn":0,"tokens":[[300,0],[0,1]]}"#, "from -1 to 56"),
        (ludo, r#"{"turn":0,"scores":[0,0]}"#, "not a state of Ludo"),
        (ludo, r#"{"turn":0,"tokens":[[0,1]]}"#, "is for 1"),
        (ludo, r#"{"turn":2,"tokens":[[0,1],[0,1]]}"#, "turn of seat 2"),
        (ludo, r#"{"turn":0,"tokens":[[0,1],[0,1,2,3,4]]}"#, "seat 1 has the wrong number"),
        (ludo, r#"{"turn":0,"tokens":[[0,57],[0,1]]}"#, "a token at 57"),
        (ludo, r#"{"turn":0,"tokens":[[0,-2],[0,1]]}"#, "a token at -2"),
        (ludo, r#"{"turn":0,"tokens":[[53,53],[0,1]]}"#, "two tokens at 53"),
        (ludo, r#"{"turn":0,"tokens":[[0,27],[0,1]]}"#, "both on ring square 27"),
        (ludo, r#"{"turn":0,"tokens":[[0,1],[56,56]]}"#, "seat 1 has finished"),
        (ludo, r#"{"turn":0,"tokens":[[0,1],[0,1]],"open":[true,false]}"#, "seat 1 can't be shut"),
        (shut, r#"{"turn":0,"tokens":[[53],[0]],"open":[false,false]}"#, "seat 0 can't be shut"),
        (shut, r#"{"turn":0,"tokens":[[0],[0]],"open":[true]}"#, "not for 2 seats"),
        (shut, r#"{"turn":0,"tokens":[[58],[0]]}"#, "from -1 to 57"),
        (shut, r#"{"turn":0,"tokens":[[57],[25]]}"#, "both on ring square 51"),
        ("hog", r#"{"turn":0,"scores":[0,100]}"#, "seat 1 has finished"),
        ("hog", r#"{"turn":0,"scores":[-2147483648,0]}"#, "give at least"),
        ("hog", r#"{"turn":0,"scores":[0,0],"at_risk":5}"#, "5 points at risk"),
        ("hog --preset pig", r#"{"turn":0,"scores":[-1,0]}"#, "give at least 0"),
        ("hog --preset pig", r#"{"turn":0,"scores":[1,0],"at_risk":2147483647}"#, "has finished"),
    ];
    for (game, state, cause) in cases {
        let refused = run(&format!("referee {game} --seats 2 --from {state}"), "").expect(2);
        assert!(refused.stderr.contains(cause), "{state}: {}", refused.stderr);
    }
}

#[test]
fn teams_need_four_or_six_seats() {
    for line in [
        "referee ludo --seats 3",
        "referee ludo --seats 5",
        "simulate ludo --bots easy,easy,easy,easy,easy --games 1",
        "play ludo --bots 4 --json",
        "simulate ludo --bots easy,easy --games 1",
        "play ludo --bots 2 --json",
    ] {
        let refused = run(&format!("{line} --preset teams"), "");
        assert!(refused.stderr.contains("teams need 4 or 6 players"), "{line}: {}", refused.stderr);
    }
}

#[test]
fn a_simulated_team_wins_together() {
    let result = object(
        "simulate ludo --preset teams --bots normal,random,normal,random --games 60 --seed 1 --json",
    );
    let [a, b, c, d]: [u64; 4] = serde_json::from_value(result["wins"].clone()).unwrap();
    assert!(a == c && b == d && a + b == 60 && a > b, "{result}");
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    let line = "simulate ludo --preset quick --bots random,normal,easy --games 301 --json";
    let one = object(&format!("{line} --seed 7 --threads 1"));
    assert_eq!(object(&format!("{line} --seed 7 --threads 5")), one);
    assert_ne!(object(&format!("{line} --seed 8"))["rolls"], one["rolls"]);
    let wins: Vec<u64> = serde_json::from_value(one["wins"].clone()).unwrap();
    assert_eq!((one["games"].as_u64(), wins.iter().sum()), (Some(301), 301));
    assert!(wins[1] > wins[0], "wins are in the order of --bots: {wins:?}");

    let unseeded = object(line);
    assert_eq!(object(&format!("{line} --seed {}", unseeded["seed"])), unseeded);
}

#[test]
fn seats_are_rotated() {
    // The first seat wins about two games in three at this goal.
    let result =
        object("simulate hog --rule goal=20 --bots normal,normal --games 4000 --seed 1 --json");
    assert!(result["wins"][0].as_u64().unwrap().abs_diff(2000) < 120, "{result}");
}

#[test]
fn simulate_shows_rates_with_intervals_and_refuses_what_it_cannot_play() {
    let shown = run("simulate hog --bots expert,random --games 100 --seed 1", "").expect(0).stdout;
    let row = shown.lines().find(|line| line.starts_with("expert")).unwrap();
    assert_eq!(row.matches('%').count(), 3, "{shown}");
    let seven = "easy,easy,easy,easy,easy,easy,easy --games 5";
    for bad in ["easy --games 5", seven, "easy,easy --games 0"] {
        assert_eq!(run(&format!("simulate ludo --bots {bad}"), "").expect(2).stdout, "");
    }
}

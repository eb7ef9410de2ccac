//! Plays the cases in the text files beside this one. A case is a paragraph:
//!
//! ```text
//! # Its title
//! ludo --seats 2 --rule stacking=on       the referee's arguments
//! from 0: 10 12 | 3                       the turn, then each seat's tokens or score; optional
//! roll 2 => choices move 0, move 1        a line for the referee, and what its answer must say
//! move 0 => tokens 12 12 | 3; turn 1
//! ```
//!
//! `-` is a token in the yard, and so is every token that is left out. With two seats, one's
//! progress `p` is on the same square as the other's `p + 26` or `p - 26`. A `from` line may
//! end in `; open true false`.

use serde_json::{Value, json};

use crate::support::Home;

#[test]
fn classic_ludo() {
    play(include_str!("ludo.txt"));
}

#[test]
fn ludo_house_rules_and_presets() {
    play(include_str!("ludo-house.txt"));
}

#[test]
fn ludo_in_teams() {
    play(include_str!("ludo-teams.txt"));
}

#[test]
fn ludo_house_rules_for_the_way_home() {
    play(include_str!("ludo-home.txt"));
}

#[test]
fn five_and_six_players() {
    play(include_str!("six-seats.txt"));
}

#[test]
fn double_hog() {
    play(include_str!("hog.txt"));
}

#[test]
#[should_panic(expected = "A wrong case")]
fn a_wrong_expectation_fails() {
    play("# A wrong case\nludo --seats 2\nroll 6\nmove 0 => tokens 6 | -");
}

fn play(book: &str) {
    let home = Home::new();
    for case in book.replace('\r', "").split("\n\n") {
        check(&home, case);
    }
}

fn check(home: &Home, case: &str) {
    let mut lines = case.lines().filter(|line| !line.starts_with('#')).peekable();
    let table = lines.next().unwrap();
    let from = lines.next_if(|line| line.starts_with("from ")).map(|line| state(table, line));
    let steps: Vec<_> = lines.map(|line| line.split_once(" => ").unwrap_or((line, ""))).collect();
    assert!(steps.iter().any(|step| !step.1.is_empty()), "it expects nothing:\n{case}");

    let mut args = vec!["referee", "--json"];
    args.extend(table.split(' ').chain(from.iter().flat_map(|state| ["--from", state])));
    let input: String = steps.iter().map(|step| format!("{}\n", step.0)).collect();
    let run = home.run(&args, input);
    let answers = run.events();
    assert_eq!(answers.len(), steps.len(), "{case}\n{}", run.stderr);
    for ((line, expected), answer) in steps.iter().zip(&answers) {
        let place = format!("at `{line}` in\n{case}\nthe answer is {answer}");
        assert_eq!(answer["event"] == "error", *expected == "refused", "{place}");
        for (field, text) in expected.split("; ").filter_map(|claim| claim.split_once(' ')) {
            let value = match field {
                "tokens" => tokens(text, answer["tokens"][0].as_array().unwrap().len()),
                _ if text == "none" => json!([]),
                "scores" | "places" | "winners" => json!(numbers(text)),
                "open" => json!(switches(text)),
                "choices" => json!(text.split(", ").collect::<Vec<_>>()),
                _ => text.parse().unwrap(),
            };
            assert_eq!(answer.get(field), Some(&value), "{place}");
        }
    }
}

fn state(table: &str, line: &str) -> String {
    let (turn, seats) = line["from ".len()..].split_once(':').unwrap();
    let turn: u8 = turn.parse().unwrap();
    if table.starts_with("hog") {
        return json!({ "turn": turn, "scores": numbers(seats), "at_risk": 0 }).to_string();
    }
    let each = table.split_once("tokens=").map_or(4, |(_, rest)| rest[..1].parse().unwrap());
    match seats.split_once("; open ") {
        Some((seats, open)) => {
            json!({ "turn": turn, "tokens": tokens(seats, each), "open": switches(open) })
        }
        None => json!({ "turn": turn, "tokens": tokens(seats, each) }),
    }
    .to_string()
}

fn switches(text: &str) -> Vec<bool> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn tokens(text: &str, each: usize) -> Value {
    let seat = |text| numbers(text).into_iter().chain([-1; 4]).take(each).collect::<Vec<_>>();
    text.split('|').map(seat).collect()
}

fn numbers(text: &str) -> Vec<i32> {
    let words = text.split([' ', '|']).filter(|word| !word.is_empty());
    words.map(|word| if word == "-" { -1 } else { word.parse().unwrap() }).collect()
}

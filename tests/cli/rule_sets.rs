//! House rules saved under a name.

use std::fs;

use serde_json::{Value, json};

use crate::support::Home;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn rules(home: &Home, line: &str) -> Value {
    home.run(&words(&format!("rules {line} --json")), "").expect(0).events().remove(0)
}

#[test]
fn a_saved_set_works_wherever_a_preset_does() {
    let home = Home::new();
    let saved = rules(&home, "hog --preset pig --rule goal=20 --save Nani");
    assert_eq!(
        saved["rule_sets"],
        json!([{ "name": "Nani", "about": "Double Hog, pig, first to 20." }])
    );
    assert_eq!(rules(&home, "hog --preset nani")["rules"], json!({ "preset": "pig", "goal": 20 }));
    assert_eq!(rules(&home, "hog --preset nani --rule goal=30")["rules"]["goal"], 30);
    assert!(home.run(&words("rules hog"), "").expect(0).stdout.contains("Nani"));

    let game = home.run(&words("play hog --preset Nani --name Ann --auto --json"), "").expect(0);
    let start = game.events().into_iter().find(|event| event["event"] == "start").unwrap();
    assert_eq!(start["rules"], saved["rules"]);
    home.run(&words("referee hog --seats 2 --preset Nani"), "").expect(0);
    home.run(&words("simulate hog --preset Nani --bots easy,easy --games 2"), "").expect(0);

    assert_eq!(rules(&home, "hog --forget NANI")["rule_sets"], json!([]));
    home.run(&words("rules hog --preset Nani"), "").expect(2);
}

#[test]
fn a_set_that_cannot_be_saved_or_found_is_wrong_usage() {
    let home = Home::new();
    rules(&home, "ludo --preset star --save ours");
    let settings = || fs::read_to_string(home.path().join("settings.json")).unwrap();
    let before = settings();
    for (line, cause) in [
        ("rules ludo --save Star", "is a preset"),
        ("rules ludo --save=", "visible character"),
        ("rules ludo --rule tokens=9 --save ours", "1 to 4"),
        ("rules ludo --forget classic", "no saved set"),
        ("rules ludo --save a --forget b", "cannot be used with"),
        ("rules hog --preset ours", "classic, big-pig and pig"),
        ("play ludo --preset hours", "teams and ours"),
    ] {
        let run = home.run(&words(line), "").expect(2);
        assert!(run.stderr.contains(cause), "{line}: {}", run.stderr);
    }
    assert_eq!(settings(), before);
}

#[test]
fn a_preset_needs_no_readable_settings() {
    let home = Home::new();
    fs::write(home.path().join("settings.json"), r#"{"rule_sets": 3}"#).unwrap();
    assert_eq!(rules(&home, "ludo --preset quick")["rules"]["tokens"], 2);
    for line in ["rules ludo --preset ours", "rules ludo --save ours"] {
        assert!(home.run(&words(line), "").expect(1).stderr.contains("rule_sets can't be 3"));
    }
}

#[test]
fn eight_saves_at_once_are_all_kept() {
    let home = Home::new();
    let saves = Vec::from_iter(
        (0..8).map(|number| home.start(&words(&format!("rules ludo --save set{number}")))),
    );
    for save in saves {
        save.finish().expect(0);
    }
    assert_eq!(rules(&home, "ludo")["rule_sets"].as_array().unwrap().len(), 8);
}

#[test]
fn a_set_that_is_replaced_or_forgotten_comes_with_the_way_back() {
    let home = Home::new();
    let saved = rules(&home, "ludo --preset star --rule tokens=3 --rule bounce=on --save Ours");
    for line in ["rules ludo --save ours", "rules ludo --forget ours"] {
        let told = home.run(&words(line), "").expect(0).stdout.replace('"', "");
        let (_, command) = told.trim().split_once("fairroll rules ").expect(&told);
        assert_eq!(rules(&home, command), saved);
    }
}

#[test]
fn plain_lines_ask_before_they_replace_a_set() {
    let home = Home::new();
    rules(&home, "hog --preset pig --save Ours");
    for (answer, preset) in [("no", "pig"), ("yes", "classic")] {
        let lines =
            format!("play\nown\nhog\nclassic\nno\n2\nAnn\nBen\nmore\nsave\nours\n{answer}\n");
        home.run(&["--plain"], &lines).expect(0);
        assert_eq!(rules(&home, "hog --preset ours")["rules"]["preset"], preset);
    }
}

#[test]
fn a_game_from_the_command_line_is_the_last_game_and_a_scripts_is_not() {
    let home = Home::new();
    home.run(&words("play ludo --rule tokens=3 --bots 2 --name Ann --plain"), "").expect(0);
    home.run(&words("play hog --auto --json"), "").expect(0);
    let told = home.run(&["--plain"], "play\nback\nexit\n").expect(0).stdout;
    assert!(told.contains("last time: Ludo, classic, 3 tokens, 3 players"), "{told}");
}

//! Plain lines and the commands, in other languages than English.

use std::collections::BTreeSet;

use crate::support::Home;
use crate::tables::*;

/// The words of two or more ASCII letters, but for names, commands, flags and paths.
fn english(told: &str) -> BTreeSet<&str> {
    let same = "fairroll host ludo games verify doctor Fairroll Enter Ann Robo Pixel Bolt";
    let is_code = |word: &&str| word.contains(['=', '/', '\\']) || word.starts_with("--");
    let words = told.split_whitespace().filter(|word| !is_code(word));
    let words = words.flat_map(|word| word.split(|c: char| !c.is_alphanumeric()));
    let is_hash = |word: &str| word.len() > 3 && word.chars().all(|c| c.is_ascii_hexdigit());
    let is_bar = |word: &str| word.chars().all(|c| c == 'o');
    let is_english = |word: &&str| {
        word.len() > 1
            && word.chars().all(|c| c.is_ascii_alphabetic())
            && !is_hash(word)
            && !is_bar(word)
    };
    words.filter(is_english).filter(|word| !same.split(' ').any(|known| known == *word)).collect()
}

#[test]
fn no_english_is_left_in_plain_lines_or_the_commands() {
    let home = Home::new();
    let say = |line: &str, input: &str| {
        let done = run(&home, &format!("--lang en-XA {line}"), input);
        let told = done.stdout + &done.stderr;
        assert!(!told.is_ascii() && english(&told).is_empty(), "{:?} in\n{told}", english(&told));
    };
    say("games", "");
    let hog = format!("hint\n{}help\nrigged\nreview\nreplay\nall\n", "roll\n".repeat(900));
    say(
        "",
        &format!(
            "rules\nhog\nplay\n7\n2\nAnn\nbot\nhelp\nboard\nrules\nwhat\n{hog}menu\nresume\n1\ncheck\nexit\n"
        ),
    );
    say(
        "--name Ann",
        &format!(
            "play\nown\nludo\nquick\nyes\ntokens 3\n\n2\n\nbot\n\nmore\nclock\n60\ncolours\nblue\n\nlevels\n\ndone\n\n{}",
            "\nhint\n1\n2\nboard\n".repeat(8)
        ),
    );
    say("play ludo --auto --preset teams", "");
    let listed = run(&home, "games --json", "").expect(0).events();
    let finished = listed.iter().find(|game| game["status"] == "finished").unwrap();
    for command in ["verify", "review", "replay"] {
        say(&format!("{command} {}", finished["id"].as_str().unwrap()), "");
    }
    for line in [
        "games",
        "stats",
        "games --delete 12345678",
        "play ludo --bots 9",
        "list --wait 0 --interface lo",
    ] {
        say(line, "");
    }
}

#[test]
fn a_game_is_played_with_the_words_of_each_language_or_the_english_ones() {
    for (tag, answers, roll, over) in [
        ("es", "Jugar\ndouble hog\ndos\nAna\nbot\n", "TIRAR", "análisis, repetición"),
        ("es", "play\nhog\n2\nAna\nbot\n", "roll", "análisis, repetición"),
        ("hi", "खेलें\nहॉग\n२\nआशा\nबॉट\n", "फेंको।", "समीक्षा, रीप्ले"),
        ("ur", "کھیلیں\nہاگ\n۲\nعلی\nبوٹ\n", "پھینکو", "جائزہ، ری پلے"),
    ] {
        let input = format!("{answers}{}", format!("{roll}\n").repeat(900));
        let told = run(&Home::new(), &format!("--lang {tag}"), &input).expect(0).stdout;
        assert!(told.contains(over), "{told}");
    }
}

#[test]
fn json_stays_in_english() {
    let refused = run(&Home::new(), "--lang es --json play ludo --bots 9", "").expect(2);
    assert!(refused.stdout.contains("a game has 2 to 6 players"), "{}", refused.stdout);
}

#[test]
fn saved_games_are_searched_in_the_language_that_lists_them_and_in_english() {
    let home = Home::new();
    run(&home, "play hog --preset pig --name Ann --auto --json", "").expect(0);
    for (search, is_found) in [("cerdo", true), ("pig", true), ("estrella", false)] {
        let listed = run(&home, &format!("--lang es games {search}"), "");
        assert_eq!(listed.stdout.contains("Double Hog, cerdo"), is_found, "{listed:?}");
    }
}

#[test]
fn the_flag_comes_before_the_setting_and_that_before_the_locale() {
    let home = Home::new();
    let title = |flags: &[&str], locale: &str| {
        let mut command = home.command(&[&["rules", "ludo"], flags].concat());
        let output = command.env_remove("LANGUAGE").env("LC_ALL", locale).env("LANG", "hi_IN");
        let told = String::from_utf8(output.output().unwrap().stdout).unwrap();
        told.lines().next().unwrap().to_owned()
    };
    if cfg!(target_os = "linux") {
        assert_eq!(title(&[], "es_MX.UTF-8"), "Ludo, clásico");
        assert_eq!(title(&[], "C"), "Ludo, classic");
    }
    std::fs::write(home.path().join("settings.json"), r#"{"lang": "UR"}"#).unwrap();
    assert_eq!(title(&[], "es_MX.UTF-8"), "لوڈو، کلاسک");
    assert_eq!(title(&["--lang", "en"], "es_MX.UTF-8"), "Ludo, classic");
}

//! The screens in other languages than English.

use std::collections::BTreeSet;

use super::fixture::{Fixture, NAMES};
use super::gallery::GALLERY;
use super::{ASCII, Bench, COLOUR};
use crate::base::words::Language;
use crate::game::{Choice, Game};
use crate::ui::tui::draw::cuts;
use crate::ui::tui::screen::NodeRequest;
use crate::ui::{FirstStep, language};
use crate::view::Intent;

/// What is the same in every language: the names of keys, commands and house rules, and what the
/// fixtures' players are called and have typed.
const UNTRANSLATED: &str = "
    Enter Esc Space Tab Shift PgUp PgDn Home End Ctrl ASCII Fairroll fairroll join doctor
    Ann Ben Cy Dee Eve Flo Bot and table Room The future chess Good luck You too maple otter lantern
    Ours";

fn speak(tag: &str) {
    language::set(tag.parse().unwrap());
}

/// Calls `look` on every screen, with each of its rows in focus, and on its list of keys.
fn tour(mut look: impl FnMut(&str, &str, Vec<String>)) {
    for (name, build) in GALLERY {
        let mut bench = build(COLOUR);
        let mut frame = |bench: &mut Bench| {
            cuts::take();
            let text = bench.text();
            look(name, &text, cuts::take());
            text
        };
        let mut seen = BTreeSet::new();
        while seen.len() < 40 && seen.insert(frame(&mut bench)) {
            bench.keys("↓");
        }
        frame(bench.key(crossterm::event::KeyCode::F(1)));
    }
}

#[test]
fn no_english_is_left_on_any_screen() {
    speak("en-XA");
    let rules = Game::ALL.into_iter().flat_map(|game| {
        game.options()
            .map(|option| option.name)
            .chain(game.presets().iter().map(|preset| preset.name))
    });
    let rules: Vec<_> = rules.flat_map(|name| name.split('-')).collect();
    let mut english = BTreeSet::new();
    tour(|name, text, _| {
        for word in text.split(|c: char| !c.is_alphanumeric() && !"│╭╮╰╯".contains(c)) {
            // A word that touches a dialog's frame is part hidden.
            // The capitals on the board stand for colours.
            let is_word = word.len() > 1
                && word.chars().all(|c| c.is_ascii_alphabetic())
                && word != word.to_uppercase();
            let is_known = UNTRANSLATED.split_whitespace().any(|known| known == word)
                || name.starts_with("rules") && rules.contains(&word);
            if is_word && !is_known {
                english.insert(format!("{name}: {word}"));
            }
        }
    });
    assert!(english.is_empty(), "{english:?}");
}

#[test]
fn nothing_is_cut_off_on_any_screen() {
    let mut cut = BTreeSet::new();
    for tag in ["en", "en-XA", "es"] {
        speak(tag);
        tour(|name, _, cuts| {
            let words = cuts.iter().filter(|cut| cut.chars().any(char::is_alphabetic));
            cut.extend(words.map(|words| format!("{tag}, {name}: {words}")));
        });
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn the_settings_change_the_language_at_once_and_save_it() {
    let mut bench = Bench::new(FirstStep::Menu, COLOUR);
    bench.keys("s↑").sees("Language").keys("→").sees("Idioma").sees("Español");
    let saved = bench.requests().rev().find_map(|request| match request {
        NodeRequest::Save(settings) => settings.lang.as_ref()?.parse().ok(),
        _ => None,
    });
    assert_eq!(saved.map(Language::tag), Some("es"));
    bench.keys("→").sees("Language").sees("can't draw Hindi").keys("→").sees("can't draw Urdu");
}

#[test]
fn a_script_that_cannot_be_drawn_gives_way_to_english_until_the_screen_is_left() {
    for (tag, name) in [("hi", "Hindi"), ("ur", "Urdu")] {
        speak(tag);
        let mut bench = Bench::new(FirstStep::Menu, COLOUR);
        bench.sees("Welcome to Fairroll!").sees(&format!("can't draw {name}"));
        let excuse = bench.app.leave_the_screen().unwrap();
        assert!(excuse.contains(&language::current().name()) && !excuse.is_ascii(), "{excuse}");
        assert_eq!(language::current().tag(), tag);
    }
}

#[test]
fn spanish_in_ascii_loses_only_its_accents() {
    speak("es");
    for (name, build) in GALLERY.iter().filter(|(name, _)| *name != "nearby") {
        let unknown = |theme| build(theme).text().matches('?').count();
        assert_eq!(unknown(ASCII), unknown(super::NO_COLOUR), "{name}");
    }
    Bench::new(FirstStep::Menu, ASCII).keys("s").sees("Tirar por mi");
}

#[test]
fn shortcuts_work_on_urdu_and_hindi_keyboards() {
    for (tag, roll, two, help) in
        [("ur", "\u{631}", "\u{6f2}", "\u{61f}"), ("hi", "\u{940}", "\u{968}", "?")]
    {
        speak(tag);
        let chosen = |bench: &Bench| match bench.intents()[..] {
            [Intent::Try { choice, .. }] => choice,
            ref other => panic!("{other:?}"),
        };
        assert_eq!(
            chosen(Fixture::new(Game::Ludo, "classic", &NAMES).bench(COLOUR).keys(roll)),
            Choice::Roll
        );
        let mut bench = Fixture::midgame().roll(&[3]).bench(COLOUR);
        bench.keys(help).sees("Keys").keys(help);
        assert_eq!(chosen(bench.keys(two)), Choice::Move(1));
    }
}

use std::path::PathBuf;
use std::{fs, thread};

use serde_json::{Value, json};

use super::*;
use crate::bot::Level;
use crate::game::tests::rules;
use crate::game::{Game, Rules};
use crate::protocol::log::Absent;
use crate::store::games::{Config, add_rule_set, change_settings, load_settings};

/// A data folder with a settings file.
struct Home {
    config: Config,
    file: PathBuf,
    _folder: tempfile::TempDir,
}

impl Home {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("settings.json");
        fs::write(&file, bytes).unwrap();
        let config = Config { data_dir: Some(folder.path().into()), ..Config::default() };
        Self { config, file, _folder: folder }
    }

    fn change(&self, change: impl FnOnce(&mut Settings)) {
        change_settings(&self.config, change).unwrap();
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }
}

fn load(bytes: impl AsRef<[u8]>) -> Result<Settings, String> {
    load_settings(&Home::with(bytes).config).map_err(|failure| failure.message.to_string())
}

fn last_game() -> Value {
    json!({
        "game": "hog", "preset": "pig", "rules": [], "people": ["Ann", "Ben"], "open": 0,
        "bots": 1, "level": "easy", "hints": true, "private": false,
    })
}

fn zoe() -> Settings {
    let name = Some(Name::lossy("Zoë"));
    Settings { name, pace: Pace::Fast, bell: false, ..Settings::default() }
}

#[test]
fn a_file_is_taken_as_a_person_writes_it() {
    for json in [
        r#"{"Name": "Zoë", "PACE": "FAST", " bell ": false}"#,
        r#"{"version": "1", "name": " Zoë ", "pace": "Fast ", "bell": "No", "ascii": 0}"#,
        r#"{"version": 1.0, "name": "Zoë", "pace": "ｆａｓｔ", "bell": "off", "ascii": null}"#,
        r#"{"Name": "Zoë", "name": null, "Pace": "slow", "pace": "fast", "bell": 0}"#,
    ] {
        assert_eq!(load(json), Ok(zoe()), "{json}");
    }
    assert_eq!(load(r#"{"name": " ", "pace": ""}"#), Ok(Settings::default()));
}

#[test]
fn a_file_may_be_in_utf_16() {
    for mark in ["", "\u{feff}"] {
        let json = format!("{mark}{{\"name\": \"Zoë\",\r\n\"pace\": \"fast\", \"bell\": false}}");
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(load(Vec::from_iter(json.encode_utf16().flat_map(bytes))), Ok(zoe()));
        }
    }
}

#[test]
fn a_language_is_read_in_any_spelling() {
    assert_eq!(load(r#"{"lang": " ＥＳ"}"#).unwrap().lang.as_deref(), Some("es"));
}

#[test]
fn a_long_name_is_shortened() {
    let settings = load(r#"{"name": "Wolfgang Amadeus Mozart the Younger"}"#).unwrap();
    assert_eq!(settings.name.unwrap().as_str(), "Wolfgang Amadeus Mozart");
}

#[test]
fn what_cannot_be_taken_is_named() {
    for (json, cause) in [
        (r#"{"Pace": "warp"}"#.as_bytes(), r#"pace can't be "warp""#),
        (br#"{"pace": "warp"}"#, "`slow`, `normal`, `fast`, `instant`"),
        (br#"{"bell": "loud"}"#, r#"bell can't be "loud""#),
        ("{“name”: “Ann”}".as_bytes(), "curly or single quotes"),
        (b"{\n  // Mine\n}", "comment"),
        (b"name = Ann", "begin with {"),
        (b"\n{\"name\": \"Ann\",\n}", "line 3"),
        (b"{\"name\": \"Zo\xeb\"}", "UTF-8"),
    ] {
        let error = load(json).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn saving_leaves_one_spelling_of_each_field_and_keeps_unknown_ones() {
    let home = Home::with(r#"{"Name": "Ann", "Colour": "Red"}"#);
    home.change(|settings| *settings = zoe());
    let saved = home.text();
    assert!(saved.contains(r#""Colour": "Red""#) && !saved.contains("Ann"), "{saved}");
    assert_eq!(load_settings(&home.config).unwrap(), zoe());
}

#[test]
fn a_save_changes_only_what_was_changed_at_any_depth() {
    let ours = json!({ "name": "Ours", "game": "ludo", "preset": "star", "Rules": ["tokens=2"], "by": "Nani" });
    let other = json!({ "name": "Other", "game": "ludo", "preset": "quick" });
    let mut file = json!({ "bell": "No", "last": last_game(), "rule_sets": [other, ours] });
    file["last"]["wager"] = json!(5);
    let home = Home::with(file.to_string());
    home.change(|settings| {
        let found = settings.rule_sets.find(Game::Ludo, "ours").unwrap();
        assert_eq!(found.rules, rules("ludo star tokens=2"));
        settings.rule_sets.forget(Game::Ludo, "other").unwrap();
        settings.last.as_mut().unwrap().bots = 2;
    });
    file["rule_sets"] = json!([ours]);
    file["last"]["bots"] = json!(2);
    assert_eq!(home.json(), file);
}

#[test]
fn a_bad_value_deep_in_the_file_is_named_and_left_alone() {
    let mut last = last_game();
    last["bots"] = json!("3");
    let sets = json!([{ "name": "Ours", "game": "ludo", "preset": "star", "rules": "tokens=2" }]);
    for (file, cause) in [
        (json!({ "last": last }), r#"last.bots can't be "3""#),
        (json!({ "rule_sets": sets }), r#"rule_sets[0].rules can't be "tokens=2""#),
    ] {
        let home = Home::with(file.to_string());
        let failure = change_settings(&home.config, |settings| settings.bell = false).unwrap_err();
        assert!(failure.message.to_string().contains(cause), "{}", failure.message);
        assert_eq!(home.text(), file.to_string());
    }
}

#[test]
fn changes_that_are_made_at_once_are_all_kept() {
    let home = Home::with("");
    thread::scope(|scope| {
        for number in 0..8 {
            let config = &home.config;
            let name = format!("set {number}");
            scope.spawn(move || add_rule_set(config, &name, rules("ludo star")).unwrap());
        }
    });
    assert_eq!(home.json()["rule_sets"].as_array().unwrap().len(), 8);
}

#[test]
fn a_set_is_not_added_over_other_rules_of_its_name() {
    let home = Home::with("");
    let is_added = |name, line| add_rule_set(&home.config, name, rules(line)).unwrap().is_some();
    assert!(is_added("Ours", "ludo star"));
    let before = home.text();
    assert!(!is_added("OURS", "ludo quick"));
    assert_eq!(home.text(), before);
    assert!(is_added("Ours", "ludo star") && is_added("Ours", "hog pig"));
}

#[test]
fn a_new_name_takes_the_old_ones_seat_in_the_last_game() {
    let home = Home::with(json!({ "name": "Ben", "last": last_game() }).to_string());
    let for_one_run = Config { name: Some(Name::lossy("Cy")), ..home.config.clone() };
    assert_eq!(load_settings(&for_one_run).unwrap().last.unwrap().people, ["Ann", "Cy"]);
    home.change(|settings| settings.rename(Name::lossy("Zoë")));
    assert_eq!(home.json()["last"]["people"], json!(["Ann", "Zoë"]));
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_and_the_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = Home::with("");
    let target = home.file.with_file_name("dotfile.json");
    fs::remove_file(&home.file).unwrap();
    symlink("dotfile.json", &home.file).unwrap();
    // The first save finds that the link leads nowhere yet.
    home.change(|settings| settings.bell = false);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    home.change(|settings| settings.ascii = true);
    assert!(home.file.is_symlink());
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!([&home.json()["bell"], &home.json()["ascii"]], [false, true]);
}

/// The sample is never changed, and has no field at its default.
#[test]
fn the_settings_of_version_3_are_read_and_written_the_same() {
    let sample = include_str!("../../../tests/samples/v3/settings.json");
    let written: Value = serde_json::from_str(sample).unwrap();
    let last = SavedSetup {
        game: Game::Ludo,
        preset: "star".into(),
        rules: vec!["tokens=3".into()],
        people: vec!["Zoë".into(), "Ann".into()],
        open: 1,
        bots: 3,
        level: Level::Easy,
        hints: false,
        private: true,
        levels: vec![Level::Expert, Level::Random],
        colours: vec![Some(5), None, Some(0)],
        clock: Some(30),
        absent: Absent::Forfeit,
    };
    let mut rule_sets = RuleSets::default();
    let sunday = Rules::parse(Game::Ludo, Some("star"), &["tokens=3"]).unwrap();
    rule_sets.save("Sunday", sunday).unwrap();
    let meant = Settings {
        name: Some(Name::lossy("Zoë")),
        lang: Some("es".into()),
        pace: Pace::Fast,
        bell: false,
        ascii: true,
        auto_roll: true,
        take_back: 5,
        last: Some(last),
        rule_sets,
        site: Some("games.example/dice/".parse().unwrap()),
        relay: Some(written["relay"].as_str().unwrap().parse().unwrap()),
    };
    assert_eq!(load_settings(&Home::with(sample).config).unwrap(), meant);

    let fresh = Home::with(r#"{"version": 1}"#);
    fresh.change(|settings| *settings = meant);
    let saved: Value = serde_json::from_slice(&fs::read(&fresh.file).unwrap()).unwrap();
    for (field, value) in written.as_object().unwrap() {
        assert_eq!(&saved[field], value, "{field}");
    }
}

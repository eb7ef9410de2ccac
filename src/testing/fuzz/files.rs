//! The target for the small files of the data folder: the settings, a note and a scorecard.

use std::path::Path;

use serde_json::json;

use super::{assert_printable, assert_safe, requests::check_draft, sample::SAMPLES};
use crate::base::text::Name;
use crate::base::words::Language;
use crate::client::{ChairKind, Draft, Edit};
use crate::game::{Game, Rules};
use crate::store::{Settings, SettingsDocument, Site, note};
use crate::view::saved::{Note, SavedFiles, SavedGame, SavedStatus};
use crate::view::{KnownGame, LeftOut, Scorecard, Standings};

/// As JSON writes it, which a fuzzer would be slow to guess.
const UNSAFE_NAME: &str = r"Ann\u001b[2J";

/// The bytes as each of the files, and as a site's address by itself.
pub fn files(bytes: &[u8]) {
    let parse = |bytes: &[u8]| SettingsDocument::parse(bytes, Path::new("never-opened"));
    match parse(bytes) {
        Ok(document) => {
            let settings = document.settings();
            check_settings(settings);
            let mut changed = Settings { bell: !settings.bell, site: None, ..settings.clone() };
            changed.rename(Name::lossy("Zed"));
            let _ = changed.rule_sets.save("Ours", Rules::classic(Game::Hog));
            for saved in [settings, &changed] {
                assert_eq!(parse(&document.rewritten(saved)).unwrap().settings(), saved);
            }
        }
        Err(why) => assert_printable(&why.to_string()),
    }
    if let Ok(site) = String::from_utf8_lossy(bytes).parse() {
        check_site(&site);
    }
    if let Some(note) = note::from_file(bytes) {
        check_note(note);
    }
    if let Ok(card) = serde_json::from_slice::<Scorecard>(bytes) {
        let entry = KnownGame { date: 0, card: &card, mine: vec![false, true] };
        for player in Standings::new(&[entry], LeftOut::default()).players {
            assert_printable(&player.name);
            assert!(player.best_streak <= player.overall.won);
        }
    }
}

fn check_settings(Settings { name, last, rule_sets, site, .. }: &Settings) {
    name.as_ref().inspect(|name| assert_safe(name.as_str()));
    site.as_ref().inspect(|site| check_site(site));
    for game in Game::ALL {
        let mut draft = Draft::after(last.as_ref(), game, "Ann", ChairKind::Bot);
        check_draft(&json!(draft));
        draft.players().expect("the draft that a player is first shown can start");
        draft.offer_sets(rule_sets);
        for set in draft.presets().into_iter().filter(|set| set.is_saved) {
            assert_printable(&set.name);
            draft.edit(Edit::Preset(set.name)).expect("a set that is offered can be picked");
            check_draft(&json!(draft));
        }
    }
    if let Some(draft) = last.as_ref().and_then(Draft::of_saved_setup) {
        check_draft(&json!(draft));
        for chair in &draft.chairs {
            assert_safe(&chair.name);
        }
        let again =
            Draft::of_saved_setup(&draft.saved_setup()).expect("a set-up can be remembered again");
        assert_eq!((json!(again), again.rules), (json!(draft), draft.rules));
    }
}

fn check_site(site: &Site) {
    let shown = site.to_string();
    assert_safe(&shown);
    assert_eq!(shown.parse().as_ref(), Ok(site), "the settings keep it as it is shown");
    let own = ["http://localhost", "http://127.0.0.1"]
        .iter()
        .find_map(|origin| shown.strip_prefix(origin));
    assert!(
        shown.starts_with("https://") || own.is_some_and(|rest| rest.starts_with([':', '/', '?']))
    );
}

fn check_note(note: Note) {
    assert_eq!(note::from_file(&serde_json::to_vec(&note).unwrap()).as_ref(), Some(&note));
    let files = SavedFiles { record: "0123456789ab-cdef.fairroll".into(), ..SavedFiles::default() };
    let game = SavedGame::new(note, files, &mut Default::default()).unwrap();
    let mut found = vec![game.clone()];
    crate::view::search(&mut found, &game.handle, Language::ENGLISH);
    assert_eq!(found.len(), 1);
    for shown in [&game.id, &game.table, &game.describe(0).to_string()] {
        assert_printable(shown);
    }
}

/// Settings as the program and as a person write them, sites, and the samples' notes and a scorecard.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut draft = Draft::new(Rules::classic(Game::Hog), "Ann", ChairKind::Open);
    let edits =
        [Edit::Rule("goal".into(), "50".into()), Edit::Add(ChairKind::Bot), Edit::Clock(Some(30))];
    for edit in edits {
        draft.edit(edit).unwrap();
    }
    let mut settings = Settings { last: Some(draft.saved_setup()), ..Settings::default() };
    settings.rule_sets.save("Ours", draft.rules).unwrap();
    settings.site = "games.example/dice/".parse().ok();
    let by_hand = r#"{"Version": 1.0, "Name": " Zoë ", "lang": "es", "PACE": "Fast", "bell": "no", "x": [1]}"#;
    let mut seeds = vec![
        serde_json::to_vec(&settings).unwrap(),
        by_hand.into(),
        by_hand.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        serde_json::to_string(&settings).unwrap().replace("Ann", UNSAFE_NAME).into(),
        "http://localhost:8000/?a#b".into(),
        format!("Games.Example/{}", "a".repeat(180)).into(),
    ];
    for game in SAMPLES.iter() {
        let note = serde_json::to_string(&Note::new(&game.log, SavedStatus::Unfinished)).unwrap();
        seeds.extend([note.replace("Zoë", UNSAFE_NAME), note].map(Vec::from));
    }
    let card = serde_json::to_string(&Scorecard::new(&SAMPLES[0].log, &[], false)).unwrap();
    seeds.extend([card.replace("Zoë", UNSAFE_NAME), card].map(Vec::from));
    seeds
}

//! The client alone. `tests/terminal/alike.rs` shows that each interface gives what it gives.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::ChairKind::{Bot, Guest, Open, Person};
use super::*;
use crate::base::limits::{CHAT_BURST, CHAT_INTERVAL, MAX_SEATS};
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::bot::{self, Level};
use crate::game::{Choice, Game, Happening, Moment, RuleSets, Rules, Seeded};
use crate::protocol::log::Identity;
use crate::protocol::table::chat::Chat;
use crate::view::{Event, Intent, Scene, ScenePlayer, Stage, Update, View};

fn kinds(draft: &Draft) -> Vec<ChairKind> {
    draft.chairs.iter().map(|chair| chair.kind).collect()
}

fn person(name: &str, local: Option<usize>) -> ScenePlayer {
    ScenePlayer { name: name.to_owned(), bot: None, local }
}

fn rule(name: &str, value: &str) -> Edit {
    Edit::Rule(name.to_owned(), value.to_owned())
}

#[test]
fn bots_make_way_and_then_every_open_seat_but_the_last() {
    let mut draft = Draft::new(Rules::classic(Game::Ludo), "Ann", Open);
    draft.set_count(Bot, 2);
    draft.seat_guest(7, &Name::lossy("Gus")).unwrap();
    assert_eq!(kinds(&draft), [Person, Guest, Open, Open, Open, Bot]);
    draft.set_count(Person, 4);
    assert_eq!(kinds(&draft), [Person, Person, Person, Person, Guest, Open]);
    assert_eq!(draft.edit(Edit::Add(Person)), Err(Refusal::NoFreeSeat));
    assert_eq!(draft.players().unwrap()[3..], ["Player 4", "Gus"].map(Name::lossy));
}

#[test]
fn people_take_the_bots_seats_before_the_board_grows() {
    let mut draft = Draft::new(Rules::classic(Game::Ludo), "Ann", Bot);
    draft.set_count(Person, 3);
    assert_eq!(kinds(&draft), [Person, Person, Person, Bot]);
    draft.set_count(Person, 5);
    assert_eq!(kinds(&draft), [Person; 5]);
}

#[test]
fn quick_is_suggested_for_a_long_game_of_five_or_six_and_keeps_the_teams() {
    for (rules, bots, is_suggested) in [
        ("ludo classic", 3, false),
        ("ludo classic", 4, true),
        ("ludo teams", 5, true),
        ("hog classic", 5, false),
    ] {
        let rules = crate::game::tests::rules(rules);
        let mut draft = Draft::with_chairs(rules, &["Ann".to_owned()], 0, bots);
        assert_eq!((draft.suggestion().is_some(), draft.rules), (is_suggested, rules));
        if is_suggested {
            draft.edit(Edit::Shorten).unwrap();
            assert_eq!((draft.suggestion(), draft.rules.value("tokens")), (None, 2));
            assert_eq!(
                (draft.rules.has_teams(), draft.chairs.len()),
                (rules.has_teams(), 1 + bots)
            );
        }
    }
}

/// The mean seconds for which a person watches bots between two turns, at the normal pace.
fn watching(rules: Rules, bots: usize) -> f64 {
    let mut random = Seeded::new(5, 0);
    let mut millis = 0;
    let mut turns = 0;
    for _ in 0..5 {
        let bot = |_| ScenePlayer { bot: Some(Level::Normal), ..person("Bot", None) };
        let players = [person("Ann", Some(0))].into_iter().chain((0..bots).map(bot)).collect();
        let mut scene = Scene::new(String::new(), "".into(), rules, players);
        let seats = scene.view().seats;
        let mut state = *scene.state();
        while let Some(choice) = bot::choose(Level::Normal, &state, 0) {
            let before = state;
            let happening = state.play(choice).unwrap().unwrap_or_else(|| {
                let dice = random.dice(before.dice_count());
                Happening::Rolled { number: 1, dice, effect: state.roll(dice).unwrap() }
            });
            let beats = beat::of(&scene.tell(&Moment::new(happening, before, state)), None, &seats);
            if before.turn() != 0 {
                millis += beats.iter().map(|beat| beat.millis).sum::<u32>();
            }
            turns += u32::from(before.turn() == 0 && state.turn() != 0);
        }
    }
    f64::from(millis) / 1000.0 / f64::from(turns)
}

#[test]
fn five_bots_are_watched_for_at_most_three_and_a_half_seconds_between_turns() {
    let ludo = ["classic", "star", "quick", "teams"].map(|preset| (Game::Ludo, preset));
    let hog = ["classic", "big-pig", "pig"].map(|preset| (Game::Hog, preset));
    for (game, preset) in ludo.into_iter().chain(hog) {
        let seconds = watching(Rules::parse::<&str>(game, Some(preset), &[]).unwrap(), 5);
        println!("{preset}: {seconds:.2} s");
        assert!((2.0..=3.5).contains(&seconds), "{preset}: {seconds}");
    }
}

#[test]
fn teams_bring_four_players_and_do_not_start_with_fewer() {
    let mut draft = Draft::new(Rules::classic(Game::Hog), "Ann", Bot);
    draft.edit(Edit::Game(Game::Ludo)).unwrap();
    draft.edit(rule("teams", "on")).unwrap();
    assert_eq!(kinds(&draft), [Person, Bot, Bot, Bot]);
    draft.edit(Edit::Remove(3)).unwrap();
    assert_eq!(draft.players(), Err(Refusal::TooFewPlayers { least: 4 }));
    draft.set_count(Bot, 4);
    assert_eq!(draft.players(), Err(Refusal::TooFewPlayers { least: 6 }));
    draft.edit(rule("teams", "off")).unwrap();
    draft.edit(rule("teams", "on")).unwrap();
    assert_eq!(draft.chairs.len(), 6);
}

#[test]
fn no_run_of_edits_breaks_a_draft_and_a_refused_one_changes_nothing() {
    let mut random = Seeded::new(1, 0);
    let mut draft = Draft::new(Rules::classic(Game::Ludo), "", Bot);
    for _ in 0..3000 {
        let options: Vec<_> = draft.rules.game().options().collect();
        let value = ["on", "off", "1", "40", "", "-1"][random.below(6)];
        let edit = match random.below(8) {
            0 => Edit::Game(Game::ALL[random.below(2)]),
            1 => Edit::Preset(["teams", "pig", "quick"][random.below(3)].to_owned()),
            2 | 3 => Edit::Add([Person, Guest, Open, Bot][random.below(4)]),
            4 => Edit::Remove(random.below(5)),
            _ => rule(options[random.below(options.len())].name, value),
        };
        let before = format!("{draft:?}");
        if draft.edit(edit).is_err() {
            assert_eq!(format!("{draft:?}"), before);
        }
        assert!(draft.chairs.len() <= MAX_SEATS && kinds(&draft).is_sorted());
        assert!(draft.players().is_err() || draft.rules.seats().contains(&draft.chairs.len()));
    }
}

#[test]
fn the_node_takes_every_line_of_chat_that_the_client_lets_through() {
    let mut rate = ChatRate::default();
    let mut node = Chat::default();
    let me = Identity::from_secret(&[1; 32]);
    let mut passed = 0;
    let mut now = Duration::from_secs(1);
    for line in 0..100 {
        now += CHAT_INTERVAL / 10;
        if rate.admit("hi", now).is_ok() {
            let late = if line == 0 { CHAT_INTERVAL / 2 } else { Duration::ZERO };
            assert!(node.say(&me, 0, "hi", now + late).is_some());
            passed += 1;
        }
    }
    assert!((CHAT_BURST..100).contains(&passed));
}

#[test]
fn an_answer_is_sent_once_and_only_from_the_screen_whose_turn_it_is() {
    let players = vec![person("Ann", Some(0)), person("Gus", Some(1))];
    let scene = Scene::new(String::new(), "".into(), Rules::classic(Game::Hog), players);
    let mut game = scene.view();
    game.prompt = Some(scene.prompt(5));
    let view = Arc::new(View { stage: Stage::Game(Box::new(game)), ..View::default() });
    let roll = Intent::Choose { prompt: 5, choice: Choice::Roll };
    let [mut ann, mut gus] = [0, 1].map(|place| {
        let mut flow = TableFlow::default();
        flow.viewer = Viewer { is_guest: true, places: Some(vec![place]), has_company: true };
        let cues = flow.hear(&Update { events: vec![scene.start()], view: view.clone() });
        assert_eq!(cues.contains(&Cue::Ring), place == 0);
        flow
    });
    assert_eq!(gus.send(roll.clone(), Duration::ZERO), Err(Refusal::NotYourTurn));
    assert_eq!(ann.send(roll.clone(), Duration::ZERO), Ok(Some(roll.clone())));
    assert_eq!(ann.send(roll, Duration::ZERO), Ok(None));
}

#[test]
fn a_screen_that_is_far_behind_hurries_and_loses_no_line() {
    let players = ["Ann", "Ben"].map(|name| person(name, None)).into();
    let picture =
        Scene::new(String::new(), "".into(), Rules::classic(Game::Hog), players).view().picture;
    let time = |beats: usize| {
        let mut playback = Playback::new(picture.clone());
        let mut now = Duration::ZERO;
        for _ in 0..beats {
            let told = StoryLine { seat: None, text: String::new().into() };
            let act =
                BeatKind::Tell { told, picture: picture.clone(), past: false, repeated: false };
            playback.queue(Beat { act, millis: 1000 });
        }
        while !playback.is_done() {
            playback.advance(now, Tempo(100));
            now = playback.current().unwrap().ends;
        }
        assert_eq!(playback.shown.story.len(), beats);
        now.as_secs()
    };
    assert_eq!([10, 43, 200, 300].map(time), [10, 38, 77, 77]);
}

#[test]
fn any_set_up_comes_back_as_it_was_left() {
    let mut random = Seeded::new(13, 0);
    for round in 0..200 {
        let game = Game::ALL[round % 2];
        let others = [Bot, Open, Person][round % 3];
        let mut draft = Draft::new(Rules::classic(game), "Ann", others);
        let presets = game.presets();
        draft.edit(Edit::Preset(presets[round / 2 % presets.len()].name.to_owned())).unwrap();
        for spec in game.options() {
            let _ = draft.edit(rule(spec.name, &spec.show(random.below(3) as u16)));
        }
        let again = Draft::of_saved_setup(&draft.saved_setup()).unwrap();
        assert_eq!(
            (again.rules, again.chairs, again.hints),
            (draft.rules, draft.chairs, draft.hints)
        );
    }
}

#[test]
fn a_table_keeps_the_rules_of_a_game_against_bots_but_not_its_seats() {
    let mut draft = Draft::new(Rules::classic(Game::Ludo), "Ann", Bot);
    draft.edit(rule("bounce", "on")).unwrap();
    let mut last = draft.saved_setup();
    let table = Draft::after(Some(&last), Game::Ludo, "Ann", Open);
    assert_eq!((table.rules, kinds(&table)), (draft.rules, vec![Person, Open, Open, Open]));
    last.rules.push("a-later-rule=on".to_owned());
    assert_eq!(Draft::after(Some(&last), Game::Ludo, "Ann", Bot).rules, Rules::classic(Game::Ludo));
}

#[test]
fn a_recalled_name_is_safe_to_print() {
    let last = Draft::new(Rules::classic(Game::Hog), "\u{1b}Ann\u{202e}", Bot).saved_setup();
    assert_eq!(Draft::of_saved_setup(&last).unwrap().chairs[0].name, "Ann");
}

#[test]
fn a_guest_hears_the_tables_notes_but_none_that_names_a_path() {
    let paused = phrase!("table-paused", who = "Ben");
    let damage = phrase!("store-key", path = PathBuf::from("/home/ann/game.key"));
    let events = [paused.clone(), Phrase::sentence(damage)].map(Event::note).to_vec();
    let news = |is_guest| {
        let mut flow = TableFlow::default();
        flow.viewer.is_guest = is_guest;
        let cues = flow.hear(&Update { events: events.clone(), view: Arc::default() });
        let news = cues.into_iter().filter_map(|cue| match cue {
            Cue::Notice(Notice::News(news)) => Some(news),
            _ => None,
        });
        news.collect::<Vec<_>>()
    };
    assert_eq!((news(true), news(false).len()), (vec![paused], 2));
}

#[test]
fn a_saved_set_is_picked_and_recalled_like_a_preset() {
    let ours = crate::game::tests::rules("ludo teams bounce=on");
    let mut sets = RuleSets::default();
    sets.save("Ours", ours).unwrap();
    let mut draft = Draft::new(Rules::classic(Game::Ludo), "Ann", Bot);
    draft.set_count(Bot, 1);
    draft.offer_sets(&sets);
    assert_eq!((&*draft.preset, &*draft.presets().pop().unwrap().name), ("classic", "Ours"));
    draft.edit(Edit::Preset("ours".to_owned())).unwrap();
    assert_eq!((draft.rules, draft.changed_rules(), draft.chairs.len()), (ours, 0, 4));

    let mut tomorrow = Draft::of_saved_setup(&draft.saved_setup()).unwrap();
    tomorrow.offer_sets(&sets);
    tomorrow.edit(rule("tokens", "2")).unwrap();
    assert_eq!((&*tomorrow.preset, tomorrow.changed_rules()), ("Ours", 1));
    tomorrow.offer_sets(&RuleSets::default());
    assert_eq!((&*tomorrow.preset, tomorrow.changed_rules()), ("teams", 2));
}

#[test]
fn the_story_has_a_bot_play_for_someone_only_while_another_person_plays() {
    let players = vec![person("Ann", Some(0)), person("Gus", Some(1))];
    let mut scene = Scene::new(String::new(), "".into(), Rules::classic(Game::Hog), players);
    let state = *scene.state();
    let mut tell = |happening| scene.tell(&Moment::new(happening, state, state)).text.to_string();
    let away = |seat| Happening::Away { seats: vec![seat], said_goodbye: true, redrawn: false };
    assert_eq!(tell(away(0)), "A bot plays for Ann for now.");
    assert_eq!(tell(away(1)), "The game waits for Ann and Gus.");
    tell(Happening::Back { seats: vec![0, 1] });
    assert_eq!(tell(away(1)), "A bot plays for Gus for now.");
}

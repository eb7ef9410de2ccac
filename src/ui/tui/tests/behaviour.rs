//! Getting to a table, and getting away from it.

use crossterm::event::Event;

use super::fixture::{self, Fixture, NAMES};
use super::gallery::GALLERY;
use super::{Bench, COLOUR};
use crate::base::text::Name;
use crate::game::{Choice, Game};
use crate::node::Plan;
use crate::ui::FirstStep;
use crate::ui::tui::screen::{News, NodeRequest};
use crate::view::{Consent, ErrorCode, Intent};

fn menu() -> Bench {
    Bench::new(FirstStep::Menu, COLOUR)
}

fn browsing(bench: &Bench) -> Vec<bool> {
    bench
        .requests()
        .filter_map(|request| if let NodeRequest::Browse(on) = request { Some(*on) } else { None })
        .collect()
}

#[test]
fn a_newcomer_rolls_in_three_presses_and_opens_no_socket() {
    let mut bench = Bench::of(FirstStep::Menu, COLOUR, None);
    let Some(Plan::Local(setup)) = bench.keys("\n\n").plan() else { panic!() };
    assert_eq!((&setup.players[..], setup.bots.len()), (&[Name::lossy("Ann")][..], 3));
    bench.update(Fixture::new(Game::Ludo, "classic", &NAMES).update()).settle().keys("\n");
    assert_eq!(bench.intents(), [Intent::Try { prompt: 0, choice: Choice::Roll, millis: 500 }]);
    assert!(browsing(&bench).is_empty());
}

#[test]
fn the_name_is_asked_once_at_the_first_shared_table() {
    let mut bench = Bench::of(FirstStep::Pick { watch: false, code: None }, COLOUR, None);
    bench.hear(News::Nearby(Ok(fixture::nearby()))).keys("\n").sees("What is your name?");
    bench.keys(&"x".repeat(30)).keys("\n").sees("at most 24 characters").keys("\x1b\nZoë\n");
    let Some(Plan::Join(_, names)) = bench.plan() else { panic!() };
    assert_eq!(names, &[Name::lossy("Zoë")]);
    assert!(
        bench
            .requests()
            .any(|request| matches!(request, NodeRequest::Save(settings) if settings.name.as_ref() == names.first()))
    );
    bench.keys("\x1b\n").lacks("What is your name?");
    assert_eq!(browsing(&bench), [true, false, true, false]);
}

#[test]
fn every_screen_has_a_way_back() {
    for (name, build) in GALLERY {
        let mut bench = build(COLOUR);
        for _ in 0..4 {
            let text = bench.text();
            bench.keys(match text {
                text if text.contains("Leave this game?") => "\n",
                text if text.contains("Close the table?") => "↓\n",
                _ => "\x1b",
            });
        }
        assert!(bench.app.is_over() || bench.text().contains("Welcome"), "{name}");
    }
}

#[test]
fn text_fields_take_all_text() {
    let typed = "q?x f+1 jk tu李";
    let mut bench = Fixture::midgame().roll(&[3]).bench(COLOUR);
    bench.keys("t").keys(typed).keys("\n");
    assert_eq!(
        bench.intents(),
        [Intent::Chat { text: typed.to_owned(), speaker: Default::default() }]
    );
    for way in ["\n↓↓↓\n\n", "\n↑↑\n↓↓"] {
        let mut bench = menu();
        let Some(Plan::Local(setup)) = bench.keys(way).keys(typed).keys("\n\n").plan() else {
            panic!()
        };
        assert_eq!(setup.players[0].as_str(), typed);
    }
}

#[test]
fn the_form_sets_seats_level_preset_and_house_rules() {
    let mut bench = menu();
    bench
        .keys("\n↑↑\n↓→↓↓Ben↓↓→↓↓↓↓→→")
        .sees("quick")
        .keys("←←↓↓↓↓↓↓↓→")
        .sees("No opponent can pass");
    let Some(Plan::Local(setup)) = bench.keys("\n").plan() else { panic!() };
    assert_eq!((setup.players.len(), setup.bots.len(), setup.bots[0].name()), (2, 2, "expert"));
    assert_eq!(setup.rules.summary().1, ["stacking=on", "blockades=on"]);
    let Some(Plan::Local(setup)) = bench.keys("\x1b↑→\n").plan() else { panic!() };
    assert!(setup.rules.summary().1.is_empty());
}

#[test]
fn a_table_is_opened_privately_or_to_the_internet() {
    let mut bench = menu();
    bench.keys("\n↑\n↓↓↓←↓→↓↓↓Den↓");
    for (keys, expected) in [
        ("", (false, false, None)),
        ("→", (true, false, None)),
        ("→", (true, true, None)),
        ("↓192.0.2.7:9", (true, false, Some("192.0.2.7:9"))),
    ] {
        let Some(Plan::Host(setup, table)) = bench.keys(keys).keys("\n").plan() else { panic!() };
        assert_eq!((table.private, table.internet, table.address.as_deref()), expected);
        assert_eq!(
            (table.seats, setup.bots.len(), table.name.clone()),
            (4, 1, Some(Name::lossy("Den")))
        );
        bench.keys("\x1b");
    }
}

#[test]
fn a_pasted_invite_is_joined_and_the_code_is_asked_for_until_it_is_right() {
    let mut bench = menu();
    bench.keys("↓\n").input(Event::Paste(" fairroll:abc\ndef\n".to_owned())).keys("\n");
    bench.update(fixture::closed(ErrorCode::NeedsCode, "")).sees("private").keys("otter\n");
    bench.update(fixture::closed(ErrorCode::WrongCode, "")).sees("not the words").keys("maple\n");
    let Some(Plan::Join(to, _)) = bench.plan() else { panic!() };
    assert_eq!(
        (to.table.as_deref(), to.code.as_deref()),
        (Some("fairroll:abc def"), Some("maple"))
    );
}

#[test]
fn the_selection_follows_its_table_and_a_started_one_is_watched() {
    let mut bench = menu();
    bench.keys("↓\n").hear(News::Nearby(Ok(fixture::nearby()))).keys("↑\n").sees("newer version");
    bench.keys("↑").hear(News::Nearby(Ok(fixture::nearby().split_off(1)))).keys("\n");
    let Some(Plan::Watch(to)) = bench.plan() else { panic!() };
    assert_eq!(to.table.as_deref(), Some("invite to Room 12"));
}

#[test]
fn the_lobby_accepts_starts_early_and_turns_away() {
    let consent = |consent| Intent::Consent { consent };
    let mut guest = fixture::table(COLOUR);
    guest.update(fixture::lobby(false)).keys("x").click("Accept the rules").keys("aCy\n");
    let names = ["Ben", "Cy"].map(Name::lossy).into();
    assert_eq!(guest.intents(), [consent(Consent::Accepted), Intent::Players { names }]);
    let mut opener = fixture::table(COLOUR);
    opener.update(fixture::lobby(true)).keys("\nsx\nx↓\n");
    assert_eq!(opener.intents(), [consent(Consent::StartNow), Intent::TurnAway { party: 1 }]);
}

#[test]
fn an_unfinished_game_is_offered_at_the_start() {
    let mut bench = menu();
    bench.lacks("continue").hear(News::Saved { games: Ok(fixture::saved()), now: 0 });
    let plan = bench.click("continue Ludo").plan();
    assert!(matches!(plan, Some(Plan::Resume(None))));
}

#[test]
fn news_of_an_earlier_session_is_ignored() {
    let mut bench = menu();
    let earlier = bench.keys("\n\n").ticket.unwrap();
    bench.keys("\x1b\n").hear(News::Update(earlier, fixture::closed(ErrorCode::Network, "lost")));
    bench.lacks("Lost").update(fixture::closed(ErrorCode::Network, "lost")).sees("Lost");
}

#[test]
fn a_command_that_fails_ends_the_program_with_its_failure() {
    let mut bench = fixture::table(COLOUR);
    assert!(bench.update(fixture::closed(ErrorCode::NoSuchGame, "no game")).app.is_over());
    assert_eq!(bench.app.finish().unwrap_err().code, ErrorCode::NoSuchGame);
}

#[test]
fn a_position_that_is_missed_comes_back_and_each_answer_is_noted_once() {
    let mut bench = super::gallery::practice(COLOUR, "3");
    bench.sees("Token 3 can't move").keys("12").sees("Better:").sees("[2]").keys("↓").sees("×G1");
    bench.keys("\n").sees("Once more").keys("2").sees("best choice").keys("\n").sees("0 of 1");
    let noted = bench.requests().filter_map(|request| match request {
        NodeRequest::Practised { id: 7, is_right } => Some(*is_right),
        _ => None,
    });
    assert_eq!(noted.collect::<Vec<_>>(), [false, true]);
}

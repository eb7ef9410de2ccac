//! Stepping away, coming back, and changing who sits where.

use super::gallery::{amid, between_games, offer_the_seat, share_the_keyboard};
use super::{Bench, COLOUR, NO_COLOUR, fixture};
use crate::base::text::Name;
use crate::bot::Level;
use crate::game::{Game, RuleSets};
use crate::node::Plan;
use crate::ui::FirstStep;
use crate::ui::tui::screen::{News, NodeRequest};
use crate::view::{Colour, GameView, Intent};

fn at(places: &[usize]) -> Option<Vec<usize>> {
    Some(places.to_vec())
}

#[test]
fn one_key_steps_away_and_any_key_but_a_way_out_comes_back() {
    assert_eq!(amid(COLOUR, "w", |_| {}).intents(), [Intent::Away { players: at(&[0]) }]);
    for (key, returns) in [("w", true), ("\n", true), ("é", true), ("q", false), ("x", false)] {
        let back = Vec::from_iter(returns.then(|| Intent::Back { players: at(&[0]) }));
        assert_eq!(amid(COLOUR, key, |game| game.seats[0].away = true).intents(), back, "{key}");
    }
}

#[test]
fn of_the_ways_to_leave_only_resigning_stays_at_the_table() {
    for (keys, intent, closes) in [
        ("q\n", Intent::Goodbye, true),
        ("q↓\n", Intent::Back { players: at(&[0]) }, true),
        ("q↓↓\n", Intent::Resign { players: at(&[0]) }, false),
        ("q↓↓↓\n", Intent::Leave, true),
    ] {
        let bench = amid(COLOUR, keys, |game| (game.stand_ins, game.seats[0].away) = (true, true));
        assert_eq!((bench.app.is_over(), bench.intents()), (closes, vec![intent]), "{keys}");
    }
}

#[test]
fn a_stray_key_and_the_key_that_rolls_resign_nothing_and_a_second_resignation_is_not_sent() {
    assert_eq!(amid(COLOUR, "x\nxx ", |_| {}).intents(), []);
    assert_eq!(amid(COLOUR, "xyxy", |_| {}).intents(), [Intent::Resign { players: at(&[0]) }]);
}

#[test]
fn at_a_shared_keyboard_one_person_goes_and_the_others_keys_do_not_bring_them_back() {
    let resigns = amid(COLOUR, "x↓↓\n", share_the_keyboard);
    assert_eq!(resigns.intents(), [Intent::Resign { players: at(&[1]) }]);
    let goes = amid(COLOUR, "w↓↓\n", share_the_keyboard);
    assert_eq!(goes.intents(), [Intent::Away { players: at(&[2]) }]);
    let returns = amid(COLOUR, "z\nw\n", |game| {
        share_the_keyboard(game);
        game.seats[2].away = true;
    });
    assert_eq!(returns.intents(), [Intent::Back { players: at(&[2]) }]);
}

#[test]
fn only_its_own_key_takes_an_offered_seat() {
    let yes = Intent::Back { players: None };
    let while_away = |game: &mut GameView| {
        offer_the_seat(game);
        game.seats[0].away = true;
    };
    assert!(!amid(COLOUR, "z\nq\n", while_away).intents().contains(&yes));
    assert_eq!(amid(COLOUR, "y", offer_the_seat).intents(), [yes]);
}

#[test]
fn a_nudge_and_a_let_in_are_sent_only_when_on_offer() {
    assert_eq!(amid(COLOUR, "dy", |_| {}).intents(), []);
    let bench = amid(COLOUR, "dy", |game| (game.can_nudge, game.knocking) = (true, true));
    assert_eq!(bench.intents(), [Intent::Nudge, Intent::LetIn]);
}

#[test]
fn between_games_a_spectator_sits_and_the_opener_changes_the_game() {
    let sits = Intent::Sit { names: vec![Name::lossy("Ann")] };
    assert_eq!(between_games(COLOUR, false).click("Take a seat").intents(), [sits]);

    let mut opener = between_games(COLOUR, true);
    opener.sees("Next: Ludo, classic").keys("m→↓↓↓↓→\no\n↓\nk↓\n");
    let [Intent::Change(next), colour, turn_away] = &opener.intents()[..] else {
        panic!("{:?}", opener.intents())
    };
    assert_eq!((next.rules.game(), next.clock.map(|clock| clock.as_secs())), (Game::Hog, Some(5)));
    assert_eq!(*colour, Intent::Colour { player: 0, colour: Some(Colour::Green) });
    assert!(matches!(turn_away, Intent::TurnAway { .. }));
}

#[test]
fn each_seat_has_its_own_colour_and_level() {
    let mut bench = Bench::new(FirstStep::Menu, COLOUR);
    bench.keys("\n↑↑\n↓↓↓↓↓↓→↓→↓→↓→↓→\n");
    let Some(Plan::Local(setup)) = bench.plan() else { panic!("{}", bench.text()) };
    assert_eq!(setup.colours, [Some(Colour::Red), Some(Colour::Green), None, None]);
    assert_eq!(setup.bots, [Level::Expert, Level::Normal, Level::Normal]);
    assert!(setup.clock.is_some());
}

#[test]
fn a_table_may_be_only_the_board() {
    let mut bench = Bench::new(FirstStep::Menu, COLOUR);
    bench.keys("\n↑\n↓←\n");
    assert!(
        matches!(bench.plan(), Some(Plan::Host(setup, table)) if table.seatless && setup.players.is_empty())
    );
}

#[test]
fn a_token_keeps_its_arm_whatever_its_colour() {
    let mut game = fixture::Fixture::midgame();
    let usual = game.bench(NO_COLOUR).find("R4");
    let swapped = fixture::Fixture::midgame().update_with(|game| {
        (game.seats[0].colour, game.seats[3].colour) = (Colour::Blue, Colour::Red);
    });
    let mut bench = fixture::table(NO_COLOUR);
    assert_eq!(bench.update(swapped).keys("z").sees("b  b  b").find("B4"), usual);
}

#[test]
fn rules_are_saved_under_a_name_and_then_go_by_it() {
    let mut bench = Bench::new(FirstStep::Menu, COLOUR);
    bench.keys("\n↑↑\n↑→sOurs\n");
    let Some(NodeRequest::SaveRules(name, rules)) = bench.requests().last() else { panic!() };
    let mut sets = RuleSets::default();
    sets.save(name.as_str(), *rules).unwrap();
    bench.hear(News::RuleSets(Ok((sets, "Saved.".into())))).sees("Ours").keys("d\n");
    assert!(!bench.requests().any(|request| matches!(request, NodeRequest::ForgetRules(..))));
    bench.keys("d").sees("Forget the set Ours?").keys("↓\n");
    assert!(
        matches!(bench.requests().last(), Some(NodeRequest::ForgetRules(_, name)) if name == "Ours")
    );
}

#[test]
fn a_set_is_saved_over_only_when_the_player_says_so() {
    let mut bench = Bench::new(FirstStep::Menu, COLOUR);
    bench.keys("\n↑↑\nsOurs\n");
    let Some(NodeRequest::SaveRules(name, rules)) = bench.requests().last() else { panic!() };
    let taken = News::SetNameTaken(name.clone(), *rules);
    bench.hear(taken).sees("Replace").keys("↓\n");
    assert!(matches!(bench.requests().last(), Some(NodeRequest::ReplaceRules(..))));
}

#[test]
fn a_table_opens_with_the_rules_that_were_chosen_under_play() {
    let mut bench = Bench::new(FirstStep::Menu, COLOUR);
    let Some(Plan::Host(setup, _)) = bench.keys("\nr↑\n\n").plan() else { panic!() };
    assert_eq!(setup.rules.title().to_string(), "Ludo, star");
}

#[test]
fn the_same_as_last_time_is_a_quick_game_too_and_seats_a_new_name() {
    let mut bench = Bench::of(FirstStep::Menu, COLOUR, None);
    bench.keys("\n↓↓\n\x1b\x1b").sees("Double Hog, classic, 2 players");
    let Some(Plan::Local(setup)) = bench.keys("s\nZoë\n\x1ba").plan() else { panic!() };
    assert_eq!(setup.players[0].as_str(), "Zoë");
}

#[test]
fn the_invite_screen_shows_phones_a_whole_code_or_else_the_link() {
    let link = format!("https://games.example/#t={},192.168.1.20:4456", "k".repeat(43));
    let invite = |theme| {
        let mut update = fixture::lobby(true);
        let view = std::sync::Arc::make_mut(&mut update.view);
        view.invitation.as_mut().unwrap().link = Some(link.clone());
        let mut bench = fixture::table(theme);
        bench.update(update).keys("n").sees("maple-otter-lantern");
        bench
    };
    let mut drawn = invite(COLOUR);
    for line in crate::ui::qr::lines(&link) {
        drawn.sees(line.trim());
    }
    invite(crate::ui::tui::draw::Theme { ascii: true, ..COLOUR }).sees("https://games.example/#t=");
}

#[test]
fn in_the_smallest_window_an_offered_seat_hides_no_token() {
    let update = fixture::Fixture::midgame().roll(&[3]).update_with(offer_the_seat);
    let mut bench = fixture::table(COLOUR);
    bench.size = crate::base::limits::MIN_WINDOW;
    bench.update(update).keys("z").sees("Side game").sees("Back to the game").sees("needs a 6");
}

#[test]
fn no_bot_is_said_to_play_while_everyone_is_away() {
    let mut bench = amid(COLOUR, "", |game| (game.seats[0].away, game.deserted) = (true, true));
    bench.sees("You are away.").lacks("bot");
}

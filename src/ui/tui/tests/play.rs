//! Playing: what is acted out, when a prompt opens, and what answers it.

use std::{sync::Arc, time::Duration};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};

use super::fixture::{self, Fixture, NAMES};
use super::{Bench, COLOUR, NO_COLOUR};
use crate::base::limits::DOUBLE_CLICK;
use crate::game::{Choice, Game, Rules, Seeded};
use crate::ui::FirstStep;
use crate::ui::tui::screen::{AppOutput, NodeRequest};
use crate::view::{self, ErrorCode, Intent, Stage, Timer};

fn choices(bench: &Bench) -> Vec<Choice> {
    let choice = |intent| if let Intent::Try { choice, .. } = intent { Some(choice) } else { None };
    bench.intents().into_iter().filter_map(choice).collect()
}

fn hog() -> Fixture {
    Fixture::new(Game::Hog, "classic", &NAMES[..2])
}

/// Every frame up to the end of what is queued.
fn film(bench: &mut Bench) -> Vec<String> {
    let mut frames = vec![bench.text()];
    while bench.beat() {
        frames.push(bench.text());
    }
    frames
}

#[test]
fn a_token_walks_square_by_square_and_a_capture_is_an_event() {
    let mut game = Fixture::midgame().roll(&[3]);
    let mut bench = game.bench(NO_COLOUR);
    bench.keys("\n").update(game.choose(Choice::Move(0)).update());
    let mut rows = Vec::new();
    while !bench.text().contains("×××") {
        rows.push(bench.lacks("captures Ben").find("R1").1);
        assert!(bench.beat());
    }
    assert_eq!(rows, [rows[0], rows[0] + 1, rows[0] + 2]);
    let home = Fixture::new(Game::Ludo, "classic", &NAMES).bench(NO_COLOUR).find("G1");
    assert_eq!(bench.settle().sees("Ben!").find("G1"), home);
}

#[test]
fn choosing_a_token_shows_its_landing_its_victim_and_why_others_are_stuck() {
    let mut bench = Fixture::midgame().roll(&[3]).bench(COLOUR);
    bench.sees("▸R1").sees("×G1").sees("(2)").sees("needs exactly 2").sees("needs a 6 to enter");
    bench.keys("↓").sees("▸R2").sees("[2]").lacks("×G1");
    bench.keys("↓").sees("▸R1").keys("3").sees("Token 3 can't move: needs exactly 2.");
    let token = bench.find("R2");
    bench.mouse(MouseEventKind::Moved, token).sees("[2]").click("R2");
    assert_eq!(choices(&bench), [Choice::Move(1)]);
}

#[test]
fn a_click_on_any_token_that_can_move_moves_that_token() {
    let mut random = Seeded::new(3, 0);
    let mut clicks = 0;
    for _ in 0..60 {
        // The tokens are close together, so that one often stands where another would land.
        let first = random.below(40) as i8;
        let own = [0, 1, 2, 3].map(|token| first + 2 * token + random.below(2) as i8);
        let die = 1 + random.below(6) as u8;
        let update = Fixture::ludo("star", [own, [-1; 4], [-1; 4], [-1; 4]]).roll(&[die]).update();
        for offer in &update.view.game().unwrap().prompt.as_ref().unwrap().offers {
            let mut bench = fixture::table(COLOUR);
            let label = format!("R{}", offer.landing.as_ref().unwrap().token + 1);
            bench.update(update.clone()).keys("z").click(&label);
            assert_eq!(choices(&bench), [offer.choice], "{own:?} and a {die}");
            clicks += 1;
        }
    }
    assert_eq!(clicks, 240);
}

#[test]
fn a_shortcut_works_under_the_layout_of_the_players_language() {
    for (locale, key) in [("ru-RU", "к"), ("ru", "К"), ("el-GR", "ρ"), ("hi-IN", "\u{940}")] {
        let mut bench = hog().bench(COLOUR);
        bench.app.set_locale(locale);
        assert_eq!(choices(bench.keys(key)), [Choice::Roll], "{key}");
    }
}

#[test]
fn no_guess_at_a_layout_plays_or_leaves() {
    // Greek, Cyrillic, Arabic and Devanagari.
    let scripts = ['\u{370}'..='\u{45f}', '\u{621}'..='\u{65f}', '\u{6a9}'..='\u{6d2}'];
    let letters = scripts.into_iter().flatten().chain('\u{900}'..='\u{94d}');
    let mut game = Fixture::new(Game::Hog, "pig", &NAMES[..2]).roll(&[6]);
    let update = game.update();
    for letter in letters {
        let mut bench = fixture::table(COLOUR);
        bench.update(update.clone()).keys("z").key(KeyCode::Char(letter));
        assert!(bench.intents().iter().all(|intent| *intent == Intent::Hint), "{letter}");
        bench.lacks("Leave this game?").lacks("Resign?");
    }
    // Arabic's R, for a player who reads Urdu.
    let mut bench = hog().bench(COLOUR);
    bench.app.set_locale("ur-PK");
    bench.keys("\u{642}").lacks("Leave this game?").sees("Switch your keyboard");
    bench.keys("q").sees("Leave this game?");
}

#[test]
fn a_word_about_the_pace_gives_way_to_the_keys_again() {
    hog().bench(COLOUR).keys("+").sees("Pace: fast").settle().sees("Enter roll").lacks("Pace");
}

#[test]
fn a_move_that_a_drop_undid_is_made_again_and_told_once() {
    let mut game = Fixture::midgame().roll(&[3]);
    let mut bench = game.bench(NO_COLOUR);
    let mut update = game.choose(Choice::Move(0)).update();
    update.events.push(view::Event { repeated: true, ..update.events[0].clone() });
    let story = bench.update(update).settle().keys("l").text();
    let dialog: String =
        story.lines().filter_map(|line| line.split_once("│  ▎")).map(|(_, told)| told).collect();
    assert_eq!(dialog.matches("captures Ben").count(), 1, "{story}");
}

#[test]
fn a_line_of_chat_fades() {
    let mut game = hog();
    let mut bench = game.bench(COLOUR);
    let mut update = game.update();
    let line =
        view::EventKind::Chat { from: "Ben".to_owned(), message: "Hello".to_owned(), local: None };
    update.events.push(view::Event::new(line, ""));
    bench.update(update).sees("Ben: Hello").settle().lacks("Ben: Hello");
}

#[test]
fn the_first_one_home_gets_a_banner_while_the_others_play_on() {
    let rules = Rules::parse(Game::Ludo, None, &["play-on=on"]).unwrap();
    let tokens = [[56, 56, 56, 55], [-1; 4], [-1; 4], [-1; 4]];
    let mut game = Fixture::with_rules(rules, &NAMES).placed(tokens).roll(&[1]);
    let mut bench = game.bench(COLOUR);
    bench.update(game.choose(Choice::Move(3)).roll(&[2]).update());
    assert!(film(&mut bench).iter().any(|frame| frame.contains("    Ann wins!    ")));
    bench.lacks("Ann wins!");
}

#[test]
fn the_list_of_keys_is_a_toggle() {
    hog().bench(COLOUR).keys("???").sees("Keys").keys("?").lacks("Keys").sees("Enter roll");
}

#[test]
fn a_key_that_skips_does_not_also_answer() {
    for key in ["\n", " ", "r", "h", "z"] {
        let mut bench = fixture::table(COLOUR);
        bench.update(hog().roll(&[2, 3]).update()).lacks("roll or hold?");
        bench.keys(key).sees("Ann, roll or hold?");
        assert_eq!(choices(&bench), []);
        assert_eq!(choices(bench.keys("h")), [Choice::Hold]);
    }
}

#[test]
fn an_answer_names_its_prompt_and_is_sent_once() {
    let mut bench = hog().roll(&[2, 3]).bench(COLOUR);
    assert_eq!(
        bench.keys("\n\nh").intents(),
        [Intent::Try { prompt: 1, choice: Choice::Roll, millis: 900 }]
    );
}

#[test]
fn a_refused_answer_opens_the_prompt_again() {
    let mut game = hog();
    let mut bench = game.bench(COLOUR);
    let mut update = game.update();
    update.events.push(view::Event::error(ErrorCode::Storage, "the disk is full"));
    bench.keys("\n").update(update).sees("The disk is full.").keys("\n");
    assert_eq!(choices(&bench), [Choice::Roll; 2]);
}

#[test]
fn a_double_click_does_not_roll_again() {
    let mut game = hog();
    let mut bench = game.bench(COLOUR);
    bench.keys("++").click(" Roll").update(game.roll(&[2, 3]).update()).click(" Roll");
    assert_eq!(choices(&bench).len(), 1);
    assert_eq!(choices(bench.wait(DOUBLE_CLICK).click(" Roll")).len(), 2);
}

#[test]
fn only_presses_count() {
    let mut bench = hog().bench(COLOUR);
    for (kind, answers) in [(KeyEventKind::Release, 0), (KeyEventKind::Press, 1)] {
        bench.input(Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind)));
        assert_eq!(choices(&bench).len(), answers);
    }
}

#[test]
fn a_forced_move_plays_itself_after_a_beat() {
    let mut bench = Fixture::new(Game::Ludo, "classic", &NAMES).roll(&[6]).bench(COLOUR);
    assert_eq!(choices(bench.wait(Duration::from_millis(100)).sees("only one move")), []);
    assert_eq!(choices(bench.settle()), [Choice::Move(0)]);
}

#[test]
fn the_setting_rolls_in_ludo_and_never_in_double_hog() {
    for (game, expected) in [(Game::Ludo, &[Choice::Roll][..]), (Game::Hog, &[])] {
        let mut bench = super::Bench::new(crate::ui::FirstStep::Menu, COLOUR);
        bench.keys("s↓↓↓↓\nq\n\n");
        bench.update(Fixture::new(game, "classic", &NAMES).update());
        assert_eq!(choices(bench.settle()), expected);
    }
}

#[test]
fn bots_play_at_the_chosen_pace_and_an_idle_table_sets_no_timer() {
    let time = |keys| {
        let mut game = hog();
        let mut bench = game.bench(COLOUR);
        let start = bench.keys(keys).keys("\n").now;
        bench.update(game.roll(&[1, 3]).roll(&[5, 5]).choose(Choice::Hold).update());
        let told = film(&mut bench)
            .iter()
            .any(|frame| frame.contains("rolls 5") && !frame.contains("holds"));
        assert_eq!((bench.sees("Ann, roll when").app.deadline(), told), (None, keys != "++"));
        bench.now - start
    };
    let times = ["++", "+", "", "-"].map(time);
    assert!(times[0].is_zero() && times.is_sorted_by(|a, b| a < b), "{times:?}");
}

#[test]
fn the_acting_out_takes_under_a_second_of_a_clock() {
    let mut game = hog();
    let mut bench = game.bench(COLOUR);
    let start = bench.keys("-\n").now;
    let mut update = game.roll(&[1, 3]).roll(&[5, 5]).choose(Choice::Hold).update();
    if let Stage::Game(game) = &mut Arc::make_mut(&mut update.view).stage {
        game.timer = Some(Timer { seat: 0, seconds: 15, limit: Some(15), urgent: false });
    }
    bench.update(update);
    let mut told = false;
    while !bench.text().contains("Ann, roll when") {
        told |= bench.text().contains("rolls 5") && !bench.text().contains("holds");
        assert!(bench.beat());
    }
    assert!(told && bench.now - start < Duration::from_secs(1), "{:?}", bench.now - start);
}

#[test]
fn what_is_past_is_not_acted_out() {
    let mut update = Fixture::midgame().roll(&[3]).update();
    for event in &mut update.events {
        event.past = true;
    }
    let mut bench = fixture::table(COLOUR);
    assert_eq!(bench.update(update).sees("which token moves?").app.deadline(), None);
}

#[test]
fn the_bell_rings_when_the_turn_comes_and_not_within_it() {
    let rings = |bench: &Bench| {
        bench.outputs.iter().filter(|output| matches!(output, AppOutput::Bell)).count()
    };
    for (keys, expected) in [("", 1), ("b", 0)] {
        let mut game = hog();
        let mut bench = game.bench(COLOUR);
        game = game.roll(&[2, 3]);
        assert_eq!(rings(bench.keys(keys).update(game.update()).settle()), 0);
        bench.update(game.choose(Choice::Hold).roll(&[1, 4]).update());
        assert_eq!(rings(&bench), 0);
        assert_eq!(rings(bench.settle()), expected);
    }
}

#[test]
fn the_ending_is_not_given_away_and_a_rematch_is_one_key() {
    let mut bench = fixture::table(COLOUR);
    let mut game = hog().play(usize::MAX);
    let winner = game.state.winner().unwrap();
    bench.update(game.update_with(|view| view.seats[winner].wins = 1));
    bench.lacks("★").lacks("Another game").keys("a").sees("wins with").sees("★1");
    assert_eq!(bench.keys("\n a").intents(), [Intent::Rematch]);
    let rematch = hog().update_with(|game| game.seats[0].wins = 1);
    bench.update(rematch).settle().lacks("wins with").sees("★1").sees("roll when");
}

#[test]
fn leaving_asks_whether_to_pause_or_to_leave_for_good() {
    for (keys, stays, intents) in
        [("q\x1b", true, vec![]), ("q\n", false, vec![]), ("q↓↓\n", false, vec![Intent::Leave])]
    {
        let mut bench = hog().bench(COLOUR);
        assert_eq!((bench.keys(keys).intents(), !bench.app.is_over()), (intents, stays));
        assert_eq!(matches!(bench.requests().last(), Some(NodeRequest::Stand)), !stays);
    }
}

#[test]
fn nobody_is_dropped_by_a_timer_or_by_one_key() {
    let mut bench = fixture::table(COLOUR);
    bench.update(hog().roll(&[1, 2]).update_with(|game| game.waiting = fixture::silent()));
    bench.settle().sees("No answer from Ben").wait(Duration::from_secs(3600));
    assert_eq!(bench.keys("g\n").intents(), []);
    assert_eq!(bench.keys("g↓\n").intents(), [Intent::GoOn]);
}

#[test]
fn a_player_whom_the_others_dropped_is_not_promised_a_seat() {
    let mut bench = fixture::table(COLOUR);
    let mut update = hog().roll(&[1, 2]).update_with(|game| game.dropped = true);
    let notice = "Ben went on without you.";
    std::sync::Arc::make_mut(&mut update.view).notice = Some(notice.into());
    update.events.push(view::Event::error(ErrorCode::Dropped, notice));
    bench.update(update).settle().sees("Esc leave");
    assert_eq!(bench.text().matches(notice).count(), 1);
    bench.keys("q").lacks("Your seat is kept");
    assert!(bench.app.is_over());
}

#[test]
fn a_replay_steps_seeks_and_plays() {
    let replay = hog().roll(&[2, 3]).roll(&[4, 4]).roll(&[1, 6]).play(usize::MAX).replay();
    let mut bench = Bench::new(FirstStep::Replay(replay), COLOUR);
    bench.sees("roll 0 of").keys("→→→").settle().sees("roll 3 of").sees("7 points are");
    bench.keys("←").sees("roll 2 of").lacks("7 points are");
    bench.key(KeyCode::End).sees("wins with").click("━").sees("roll 0 of");
    bench.keys("\n").sees("Pause").settle().sees("wins with").sees("Play");
}

#[test]
fn backspace_takes_back_a_move_while_its_token_walks() {
    let mut game = Fixture::midgame().roll(&[3]);
    let mut bench = game.bench(COLOUR);
    let id = game.update().view.game().unwrap().prompt.as_ref().unwrap().id;
    bench.key(KeyCode::Backspace).sees("no move that can still").keys("2");
    let tentative = Some(view::Tentative { prompt: id, seat: 0, awaits_next: false });
    bench.update(game.choose(Choice::Move(1)).update_with(|game| game.tentative = tentative));
    bench.sees("Take back").key(KeyCode::Backspace);
    // Other computers wait, so the moment is no longer than it must be.
    let slip = Intent::Try { prompt: id, choice: Choice::Move(1), millis: 500 };
    assert_eq!(bench.intents(), [slip, Intent::TakeBack { prompt: id }]);
}

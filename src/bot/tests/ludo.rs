use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Level, rate, share};
use crate::bot::ludo::train::{TrainingPlan, runs};
use crate::bot::{choose, weigh};
use crate::game::{Choice, Dice, State, tests::at};

/// Seat 0 of two has rolled `die`. Seat 1's progress `p` is on the square of seat 0's `p + 26`.
fn rolled(words: &str, tokens: Value, die: u8) -> State {
    let mut state = at(words, json!({ "turn": 0, "tokens": tokens }));
    state.roll(Dice::new(&[die]).unwrap()).unwrap();
    state
}

#[test]
fn normal_captures_else_escapes_else_enters_else_advances_the_leader() {
    let normal = |rival: [i8; 4], die| {
        let state = rolled("ludo", json!([[-1, 10, 30, 45], rival]), die);
        choose(Level::Normal, &state, 0)
    };
    assert_eq!(normal([42, 1, -1, -1], 6), Some(Choice::Move(1)));
    assert_eq!(normal([1, -1, -1, -1], 6), Some(Choice::Move(2)));
    assert_eq!(normal([-1; 4], 6), Some(Choice::Move(0)));
    assert_eq!(normal([-1; 4], 5), Some(Choice::Move(3)));
    // A step that stays within reach is no escape.
    assert_eq!(normal([1, -1, -1, -1], 2), Some(Choice::Move(3)));
}

#[test]
fn normal_minds_the_newer_rules() {
    let normal = |words, tokens, die| choose(Level::Normal, &rolled(words, tokens, die), 0);
    let first = Some(Choice::Move(0));
    let second = Some(Choice::Move(1));
    let yard = [-1, -1];
    assert_eq!(normal("ludo tokens=2 must-capture=on", json!([[49, 9], yard]), 1), first);
    assert_eq!(normal("ludo tokens=2 must-capture=on", json!([[49, 9], yard]), 2), second);
    assert_eq!(normal("ludo tokens=2 bounce=on", json!([[55, 9], yard]), 2), second);
    // It flees from an opponent, and not from its partner.
    let teams = "ludo tokens=2 teams=on";
    assert_eq!(normal(teams, json!([[45, 30], [13, -1], yard, yard]), 5), second);
    assert_eq!(normal(teams, json!([[45, 30], yard, [0, -1], yard]), 5), first);
}

#[test]
fn a_partner_gives_up_its_own_progress_to_save_the_team() {
    // Token 1 can reach its column. Token 0 can capture the token that chases the partner's last.
    let tokens = json!([[17, 48], [8, -1], [49, 56], [-1, -1]]);
    let state = rolled("ludo tokens=2 teams=on", tokens, 4);
    assert_eq!(choose(Level::Expert, &state, 0), Some(Choice::Move(0)));
}

#[test]
fn the_expert_stops_a_winner_and_saves_a_token_that_is_nearly_home() {
    let expert = |tokens, die| choose(Level::Expert, &rolled("ludo", tokens, die), 0);
    assert_eq!(expert(json!([[52, 18, 56, 56], [48, 56, 56, 56]]), 4), Some(Choice::Move(1)));
    assert_eq!(expert(json!([[3, 48, -1, -1], [18, 20, -1, -1]]), 4), Some(Choice::Move(1)));
}

#[test]
fn a_race_with_a_known_answer_is_judged_rightly() {
    // Each needs a 1, so the first to roll wins about six times in eleven.
    let state = at("ludo tokens=1", json!({ "turn": 0, "tokens": [[55], [55]] }));
    let chance = share(weigh(&state)[0].1);
    assert!((chance - 6.0 / 11.0).abs() < 0.03, "{chance}");
}

#[test]
fn after_a_winner_the_expert_plays_for_the_next_place() {
    let tokens = json!([[52, 5, 56, 56], [56, 56, 56, 56], [35, 56, 56, 56]]);
    let weighed = weigh(&rolled("ludo play-on=on", tokens, 4));
    assert!(share(weighed[1].1) > share(weighed[0].1) + 0.1, "{weighed:?}");
}

#[test]
fn the_levels_are_in_order_over_a_few_games() {
    use Level::{Easy, Normal, Random};
    assert!(rate("ludo", &[Easy, Random], 300) > 54.0);
    assert!(rate("ludo", &[Normal, Easy], 300) > 54.0);
}

#[test]
#[ignore = "plays 23,000 games, which takes a release build"]
fn normal_and_expert_keep_their_strength() {
    use Level::{Expert, Normal, Random};
    assert!((50.5..53.5).contains(&rate("ludo", &[Normal, Random, Random, Random], 20_000)));
    // The target of 39%, less twice the sampling error of so few games.
    assert!(rate("ludo", &[Expert, Normal, Normal, Normal], 3000) > 37.2);
}

/// If this fails, the training program has changed, or computes differently on this machine.
#[test]
#[ignore = "trains for a second in a release build"]
fn a_short_training_run_is_the_same_everywhere() {
    let weights = runs::first(TrainingPlan { rounds: 10, ..runs::FIRST }).export();
    assert_eq!(data_encoding::HEXLOWER.encode(&Sha256::digest(weights)[..8]), "d807d7000c075852");
}

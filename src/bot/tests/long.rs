//! Training and the full measurements, which `docs/bots.md` reports. They take minutes in a release
//! build, so CI skips `::long::`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::Level::{Expert, Normal, Random};
use super::{calibration, game, rate};
use crate::bot::choose;
use crate::bot::first::ludo::features::FirstFeatures;
use crate::bot::ludo::search;
use crate::bot::ludo::train::{self, runs};
use crate::game::tests::{play_out, rules};
use crate::game::{Choice, Seeded, State, ludo};

#[test]
#[ignore = "trains for minutes"]
fn training_reproduces_the_third_weights() {
    let weights = runs::third(runs::THIRD).export();
    super::same_or_save(&weights, include_bytes!("../third/weights.bin"), "weights.bin");
}

#[test]
#[ignore = "trains for minutes"]
fn training_reproduces_the_second_weights() {
    let weights = runs::second(runs::SECOND).export();
    super::same_or_save(&weights, include_bytes!("../second/weights.bin"), "weights.bin");
}

#[test]
#[ignore = "trains for minutes"]
fn training_reproduces_the_first_weights() {
    let weights = runs::first(runs::FIRST).export();
    super::same_or_save(&weights, include_bytes!("../first/ludo/weights.bin"), "weights.bin");
}

#[test]
#[ignore = "plays for minutes"]
fn the_expert_meets_its_targets() {
    assert!(rate("ludo", &[Expert, Random, Random, Random], 20_000) >= 65.0);
    assert!(rate("ludo", &[Expert, Normal, Normal, Normal], 20_000) >= 39.0);
}

#[test]
#[ignore = "plays for minutes"]
fn the_expert_meets_its_targets_under_the_newer_rules() {
    assert!(rate("ludo teams", &[Expert, Normal, Expert, Normal], 20_000) >= 60.0);
    assert!(rate("ludo must-capture=on", &[Expert, Normal, Normal, Normal], 20_000) >= 35.0);
}

#[test]
#[ignore = "plays for minutes"]
fn the_expert_meets_its_target_among_six() {
    assert!(rate("ludo", &[Expert, Normal, Normal, Normal, Normal, Normal], 20_000) >= 28.0);
}

#[test]
#[ignore = "plays for minutes"]
fn the_chances_are_calibrated_on_six_arms() {
    let tables = [("ludo quick", 6, 3000), ("ludo", 6, 1000), ("ludo star", 5, 4000)];
    let gaps = tables.map(|(words, seats, games)| calibration(words, seats, games));
    assert!(gaps.iter().all(|&gap| gap < 3.0), "{gaps:.1?}");
}

/// Among so many, few positions give anyone nine chances in ten, so the top tenth takes more games.
#[test]
#[ignore = "plays for minutes"]
fn the_chances_are_calibrated_in_hog_for_five_and_six() {
    let tables = [("hog", 6, 80_000), ("hog big-pig", 6, 16_000), ("hog pig", 5, 16_000)];
    let gaps = tables.map(|(words, seats, games)| calibration(words, seats, games));
    assert!(gaps.iter().all(|&gap| gap < 3.0), "{gaps:.1?}");
}

#[test]
#[ignore = "measures time, which takes a release build"]
fn a_choice_among_six_takes_under_two_milliseconds() {
    for words in ["ludo", "ludo teams", "hog big-pig", "hog pig goal=500"] {
        let mut times = Vec::new();
        for number in 0..10 {
            game(rules(words), &[Expert; 6], number, |state| {
                let time = |_| {
                    let start = Instant::now();
                    black_box(choose(Expert, state, 0));
                    start.elapsed()
                };
                // The quickest of a few, since the system may interrupt any.
                times.extend((0..5).map(time).min().filter(|_| state.choices().len() > 1));
            });
        }
        times.sort();
        let slowest = times[times.len() - 1];
        println!("{words}: median {:?}, slowest {slowest:?}", times[times.len() / 2]);
        assert!(slowest < Duration::from_millis(2));
    }
}

#[test]
#[ignore = "plays for minutes"]
fn the_chances_are_calibrated_under_the_newer_rules() {
    let tables = [
        ("ludo teams", 4, 4000),
        ("ludo must-capture=on", 4, 2500),
        ("ludo star must-capture=on", 2, 4000),
        ("ludo star home-to-win=2", 3, 4000),
        ("ludo star blockades=on walls=on bounce=on six-must-move=on", 2, 4000),
    ];
    let gaps = tables.map(|(words, seats, games)| calibration(words, seats, games));
    assert!(gaps.iter().all(|&gap| gap < 3.0), "{gaps:.1?}");
}

#[test]
#[ignore = "plays for minutes"]
fn the_chances_are_calibrated() {
    let ludo = [("ludo", 4, 5000), ("ludo", 2, 3000), ("ludo star", 3, 3000)];
    let hogs =
        ["hog", "hog pig", "hog big-pig"].map(|rules| [2, 3, 4].map(|seats| (rules, seats, 8000)));
    let tables = ludo.into_iter().chain(hogs.into_iter().flatten());
    let gaps: Vec<_> =
        tables.map(|(words, seats, games)| calibration(words, seats, games)).collect();
    assert!(gaps.iter().all(|&gap| gap < 3.0), "{gaps:.1?}");
}

/// The percentage of classic games in which `pick` beats three normal bots.
fn against_normal(pick: impl Fn(&ludo::State) -> Option<u8>) -> f64 {
    const GAMES: u64 = 20_000;
    let start = State::new(rules("ludo"), 4);
    let wins = (0..GAMES).filter(|&number| {
        let seat = (number % 4) as usize;
        let moments = play_out(start, &mut Seeded::new(99, number), |state, _| match state {
            State::Ludo(game) if game.turn() == seat && state.choices().len() > 1 => {
                pick(game).map(Choice::Move)
            }
            _ => choose(Normal, state, 0),
        });
        moments[moments.len() - 1].after.winner() == Some(seat)
    });
    100.0 * wins.count() as f64 / GAMES as f64
}

#[test]
#[ignore = "trains and plays for minutes"]
fn the_shipped_net_beats_the_other_approaches() {
    let shipped =
        against_normal(|game| search::best::<FirstFeatures>(game, 0).map(|(token, _)| token));
    println!("the shipped net, with no search: {shipped:.1}%");
    let one_face =
        train::TrainingPlan { seed: 1, rounds: 1600, rate: 0.001, lambda: 0.8, all_faces: false };
    let all_faces =
        train::TrainingPlan { seed: 1, rounds: 400, rate: 0.002, lambda: 0.9, all_faces: true };
    for plan in [one_face, all_faces] {
        let model = runs::first(plan);
        let rate = against_normal(|game| {
            let chance = |after: &ludo::State| model.shares(after)[game.turn()];
            let moves = search::moves(game).map(|(token, after)| (token, chance(&after)));
            moves.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(token, _)| token)
        });
        println!("{plan:?}, with no search: {rate:.1}%");
        assert!(shipped > rate);
    }
}

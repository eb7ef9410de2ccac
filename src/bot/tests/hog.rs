use serde_json::json;

use super::Level::{Expert, Normal};
use super::{rate, share};
use crate::bot::first::hog::{duel, solve::Solution};
use crate::bot::{chances, choose, weigh};
use crate::game::hog::Variant;
use crate::game::tests::{at, rules};
use crate::game::{Choice, Seeded, State};

const PIGS: [(Variant, &str); 2] = [(Variant::Pig, "pig"), (Variant::BigPig, "big-pig")];

#[test]
fn the_first_player_wins_as_often_as_value_iteration_says() {
    for (words, known) in [("hog pig", 0.5306), ("hog big-pig", 0.5360), ("hog", 0.5480)] {
        let first = share(chances(&State::new(rules(words), 2))[0]);
        assert!((first - known).abs() < 1e-4, "{words}: {first}");
    }
}

#[test]
fn in_classic_holding_is_never_better_and_the_expert_never_holds() {
    // A policy that no single change improves is optimal.
    for (ours, theirs) in
        (-60..96).step_by(5).flat_map(|a| (-60..100).step_by(3).map(move |b| (a, b)))
    {
        let mut state = at("hog", json!({ "turn": 0, "scores": [ours - 1, theirs] }));
        state.roll(crate::game::Dice::new(&[2, 3]).unwrap()).unwrap();
        let [(_, roll), (_, hold)] = weigh(&state)[..] else { panic!("{state:?}") };
        assert!(roll > hold, "{state:?}");
        assert_eq!(choose(Expert, &state, 0), Some(Choice::Roll));
    }
}

/// The most chance of winning that the expert gives away in one choice, over some random turns.
fn worst_choice(preset: &str, solved: &Solution, goal: usize, turns: usize) -> f64 {
    let mut worst = 0.0_f64;
    let mut random = Seeded::new(4, 0);
    let words = format!("hog {preset} goal={goal}");
    for _ in 0..turns {
        let [need, other] = [(); 2].map(|()| 1 + random.below(goal));
        let scores = [goal - need, goal - other];
        solved.choices(need, other, |at_risk, roll, hold| {
            let state = at(&words, json!({ "turn": 0, "scores": scores, "at_risk": at_risk }));
            let rolls = choose(Expert, &state, 0) == Some(Choice::Roll);
            worst = worst.max(if rolls { hold - roll } else { roll - hold });
        });
    }
    println!("{words}: the worst choice in {turns} turns costs {worst:.6}");
    worst
}

#[test]
fn the_expert_is_optimal_in_a_short_game() {
    for (variant, preset) in PIGS {
        assert!(worst_choice(preset, &Solution::new(variant, 50), 50, 60) < 5e-5);
    }
}

#[test]
#[ignore = "solves both games to 500, which takes a release build"]
fn the_tables_are_the_solved_games() {
    for (variant, preset) in PIGS {
        let solved = Solution::new(variant, duel::SIDE);
        super::same_or_save(&solved.export(), duel::table(variant), &format!("{preset}.bin"));
        assert!(worst_choice(preset, &solved, 100, 1000) < 5e-5);
        assert!(worst_choice(preset, &solved, 500, 200) < 5e-5);
    }
}

#[test]
fn far_ahead_or_far_behind_the_expert_still_plays_sensibly() {
    let expert = |scores: [i32; 2], at_risk: i32| {
        let position = json!({ "turn": 0, "scores": scores, "at_risk": at_risk });
        choose(Expert, &at("hog pig goal=500", position), 0)
    };
    assert_eq!(expert([400, 0], 2), Some(Choice::Roll));
    assert_eq!(expert([400, 0], 30), Some(Choice::Hold));
    assert_eq!(expert([0, 499], 10), Some(Choice::Roll));
}

#[test]
#[ignore = "plays 50,000 games, which takes a release build"]
fn the_expert_beats_holding_at_twenty() {
    // The sampling error of 20,000 games is 0.35 points.
    assert!((rate("hog pig", &[Expert, Normal], 20_000) - 54.0).abs() < 0.8);
    assert!((rate("hog big-pig", &[Expert, Normal], 20_000) - 57.1).abs() < 0.8);
    for words in ["hog pig", "hog big-pig"] {
        assert!(rate(words, &[Expert, Normal, Normal], 2500) > 36.0);
        assert!(rate(words, &[Expert, Normal, Normal, Normal], 2500) > 29.0);
    }
}

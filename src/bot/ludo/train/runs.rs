//! The runs that made the shipped weights, and the tables that they learned at.

use super::{Model, TrainingPlan, improve};
use crate::bot::first::ludo::features::FirstFeatures;
use crate::bot::ludo::Features;
use crate::bot::second::SecondFeatures;
use crate::game::ludo::{self, Shape, State};
use crate::game::{Rules, Seeded, tests};

pub const FIRST: TrainingPlan =
    TrainingPlan { seed: 1, rounds: 5000, rate: 0.0015, lambda: 0.85, all_faces: true };
pub const SECOND: TrainingPlan =
    TrainingPlan { seed: 2, rounds: 3000, rate: 0.0012, lambda: 0.85, all_faces: true };
pub const THIRD: TrainingPlan =
    TrainingPlan { seed: 3, rounds: 1600, rate: 0.001, lambda: 0.9, all_faces: true };

/// Learns revision 1's net, from random weights.
pub fn first(plan: TrainingPlan) -> Model<FirstFeatures> {
    let mut random = Seeded::new(plan.seed, 0);
    improve(Model::random(&mut random), plan, first_table, &mut random)
}

/// Learns revision 2's net, from the weights of revision 1.
pub fn second(plan: TrainingPlan) -> Model<SecondFeatures> {
    let model = Model::grown_from(FirstFeatures::weights(Shape::FOUR_ARMS), Shape::FOUR_ARMS);
    improve(model, plan, second_table, &mut Seeded::new(plan.seed, 0))
}

/// Learns revision 3's net for six arms, from the weights of revision 2.
pub fn third(plan: TrainingPlan) -> Model<SecondFeatures> {
    let model = Model::grown_from(SecondFeatures::weights(Shape::FOUR_ARMS), Shape::SIX_ARMS);
    improve(model, plan, third_table, &mut Seeded::new(plan.seed, 0))
}

fn ludo_rules(words: &str) -> ludo::Rules {
    let Rules::Ludo(rules) = tests::rules(words) else { panic!("{words} is not Ludo") };
    rules
}

/// Four tables in ten are the default one, three have any rules at all, and each preset has one.
fn first_table(random: &mut Seeded) -> State {
    let kind = random.below(10);
    let rules = match kind {
        4..=6 => ludo::Rules { play_on: false, ..ludo::Rules::any_in_first_release(random) },
        8 => ludo_rules("ludo star"),
        9 => ludo_rules("ludo quick"),
        _ => ludo_rules("ludo"),
    };
    let mut game = State::new(rules, if kind < 4 { 4 } else { 2 + random.below(3) });
    if game.seats() == 3 && random.below(4) == 0 {
        game.forfeit(&[random.below(3)]);
    }
    game
}

/// The likeliest tables come up often, and six in ten have any rules at all.
fn second_table(random: &mut Seeded) -> State {
    let kind = random.below(20);
    let rules = match kind {
        0..3 => ludo_rules("ludo teams"),
        3..5 => ludo_rules("ludo must-capture=on"),
        5 => ludo_rules("ludo star must-capture=on"),
        6 => ludo::Rules { home_to_win: 1 + random.below(3) as u8, ..ludo_rules("ludo") },
        7 => ludo::Rules { home_to_win: 1 + random.below(3) as u8, ..ludo_rules("ludo star") },
        _ => ludo::Rules { play_on: false, ..ludo::Rules::any(random) },
    };
    State::new(rules, if kind < 4 || rules.teams { 4 } else { 2 + random.below(3) })
}

/// `quick` comes up most, because its games are over soonest. A few tables have lost a seat, and so
/// the net also learns the race for the later places under `play-on`.
fn third_table(random: &mut Seeded) -> State {
    let rules = match random.below(20) {
        0..3 => ludo_rules("ludo"),
        3..5 => ludo_rules("ludo star"),
        5..11 => ludo_rules("ludo quick"),
        11..13 => ludo_rules("ludo teams"),
        _ => ludo::Rules { play_on: false, ..ludo::Rules::any(random) },
    };
    let mut game = State::new(rules, if rules.teams || random.below(3) > 0 { 6 } else { 5 });
    if random.below(8) == 0 {
        let most = if rules.teams { 1 } else { 3 };
        let gone: Vec<_> = (0..=random.below(most)).map(|_| random.below(game.seats())).collect();
        game.forfeit(&gone);
    }
    game
}

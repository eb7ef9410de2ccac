//! Learns the expert's weights by self-play.

mod model;
pub mod runs;

pub use model::Model;
use model::WinChances;

use super::{Features, search};
use crate::game::{Seeded, ludo::State};

/// How a run learns.
#[derive(Debug, Clone, Copy)]
pub struct TrainingPlan {
    pub seed: u64,
    /// In each round every table plays a few rolls, and then the net learns from them.
    pub rounds: usize,
    /// The first learning rate. It falls in a line to zero.
    pub rate: f32,
    /// How much of a later position's error flows back to the one before.
    pub lambda: f32,
    /// Whether a target averages all six faces, or follows the one that was rolled.
    pub all_faces: bool,
}

/// Many tables at once keep a batch varied, and short rounds keep its targets fresh.
const TABLES: usize = 256;
const ROLLS: usize = 16;
const BATCH: usize = 128;
/// One move in this many is random, so that the net meets the positions that poor play leads to.
const EXPLORE: usize = 12;

/// Trains a model at the tables that `table` sets up.
fn improve<F: Features>(
    mut model: Model<F>,
    plan: TrainingPlan,
    table: fn(&mut Seeded) -> State,
    random: &mut Seeded,
) -> Model<F> {
    let mut tables: Vec<_> = (0..TABLES).map(|_| table(random)).collect();
    let mut lessons = Vec::new();
    for round in 0..plan.rounds {
        lessons.clear();
        for game in &mut tables {
            if game.is_over() {
                *game = table(random);
            }
            lessons.extend(self_play(&model, &plan, random, game));
        }
        for last in (1..lessons.len()).rev() {
            lessons.swap(last, random.below(last + 1));
        }
        let rate = plan.rate * (plan.rounds - round) as f32 / plan.rounds as f32;
        for batch in lessons.chunks(BATCH) {
            for (game, target) in batch {
                model.learn(game, target);
            }
            model.step(rate);
        }
    }
    model
}

/// Plays a few rolls, and returns the position before each with its target.
///
/// The target is the mean, over the six faces, of the best move's chances, plus `lambda` of the
/// error that the next position turned out to have. The luck of the roll is not in it, and luck is
/// nearly all the noise of plain temporal-difference learning.
fn self_play(
    model: &Model<impl Features>,
    plan: &TrainingPlan,
    random: &mut Seeded,
    game: &mut State,
) -> Vec<(State, WinChances)> {
    let mut lessons = Vec::new();
    // For each lesson, what the model made of the next position, unless a random move led there.
    let mut guesses = Vec::new();
    while lessons.len() < ROLLS && !game.is_over() {
        let die = random.dice(1)[0];
        let (mut next, guess) = best_reply(model, game, die);
        let mut target = guess;
        if plan.all_faces {
            for other in (1..=6).filter(|&face| face != die) {
                let shares = best_reply(model, game, other).1;
                target = std::array::from_fn(|seat| target[seat] + shares[seat]);
            }
            target = target.map(|total| total / 6.0);
        }
        lessons.push((*game, target));
        let greedy = next;
        if random.below(EXPLORE) == 0 {
            game.roll(die);
            let moves: Vec<_> = search::moves(game).collect();
            next = moves.get(random.below(moves.len())).map_or(next, |&(_, after)| after);
        }
        guesses.push((next == greedy).then_some(guess));
        *game = next;
    }
    for at in (0..lessons.len() - 1).rev() {
        let Some(guess) = guesses[at] else { continue };
        let later = lessons[at + 1].1;
        for (seat, target) in lessons[at].1.iter_mut().enumerate() {
            *target += plan.lambda * (later[seat] - guess[seat]);
        }
    }
    lessons
}

/// The position after the model has played `die`, and what the model makes of it.
fn best_reply(model: &Model<impl Features>, game: &State, die: u8) -> (State, WinChances) {
    let mut rolled = *game;
    let seat = game.turn();
    rolled.roll(die);
    let weigh = |after: State| {
        if after.is_over() {
            (after, std::array::from_fn(|other| f32::from(game.side(seat).any(|own| own == other))))
        } else {
            (after, model.shares(&after))
        }
    };
    let weighed = search::moves(&rolled).map(|(_, after)| weigh(after));
    let best = weighed.reduce(|best, next| if next.1[seat] > best.1[seat] { next } else { best });
    best.unwrap_or_else(|| weigh(rolled))
}

//! Strategies for Double Hog.

mod classic;
pub mod duel;
mod pig;
#[cfg(test)]
pub mod solve;

use std::collections::BTreeMap;

use crate::bot::{CERTAIN, Chances};
use crate::game::hog::{Rules, State, Variant};
use crate::game::{Choice, Dice, Seat};

/// Holds at 20. In `classic` nothing is ever at risk, so it never holds.
pub fn sensible(game: &State) -> Choice {
    if game.at_risk() >= 20 { Choice::Hold } else { Choice::Roll }
}

/// Takes the better chance, when it may both roll and hold.
pub fn expert(game: &State) -> Choice {
    // In a game that is as good as decided, rounding would choose. Play on sensibly instead.
    const ROUNDING: u32 = CERTAIN >> 24;
    if game.rules().variant == Variant::Classic {
        return Choice::Roll;
    }
    let [roll, hold] = pig::roll_or_hold(game).map(|chances| chances[game.turn()]);
    match roll.abs_diff(hold) {
        0..=ROUNDING => sensible(game),
        _ if roll > hold => Choice::Roll,
        _ => Choice::Hold,
    }
}

/// Everyone's chances if the seat on turn rolls, and if it holds. The game must not be over.
pub fn roll_or_hold(game: &State) -> [Chances; 2] {
    match game.rules().variant {
        Variant::Classic => classic::roll_or_hold(game),
        Variant::BigPig | Variant::Pig => pig::roll_or_hold(game),
    }
}

/// Everyone's chances at the start of a turn, as [`roll_or_hold`] saw them from the turn before.
pub fn between_turns(game: &State) -> Chances {
    match game.rules().variant {
        Variant::Classic => classic::race(&needs(game)),
        variant => pig::between_turns(variant, &needs(game)),
    }
}

/// The seats still playing in the order they will roll, each with the banked points it lacks.
fn needs(game: &State) -> Vec<(Seat, usize)> {
    let in_order = (game.turn()..game.seats()).chain(0..game.turn());
    let need = |seat: Seat| (i32::from(game.rules().goal) - game.scores()[seat]).max(1) as usize;
    in_order.filter(|&seat| !game.has_forfeited(seat)).map(|seat| (seat, need(seat))).collect()
}

/// What a roll can do. Each entry is some points, and the number of throws that come to them.
struct Odds {
    scoring: Vec<(usize, u64)>,
    /// The throws with a single 1, by their sum.
    single_ones: Vec<(usize, u64)>,
    throws: u64,
}

impl Odds {
    fn new(dice_count: usize) -> Self {
        let mut scoring = BTreeMap::new();
        let mut single_ones = BTreeMap::new();
        let mut throws = 0;
        for dice in Dice::all(dice_count) {
            *match Rules::points(dice) {
                Some(points) => scoring.entry(points as usize).or_insert(0),
                None => single_ones.entry(dice.iter().sum::<u8>().into()).or_insert(0),
            } += 1;
            throws += 1;
        }
        Self { scoring: Vec::from_iter(scoring), single_ones: Vec::from_iter(single_ones), throws }
    }

    /// How many throws end the turn.
    fn endings(&self) -> u64 {
        self.single_ones.iter().map(|&(_, ways)| ways).sum()
    }
}

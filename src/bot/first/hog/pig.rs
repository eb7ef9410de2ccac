//! Chances in `pig` and `big-pig`: the turn in hand is worked out exactly, and what follows it
//! comes from the solved two-player game.

use super::{Odds, duel, needs};
use crate::base::limits::MAX_SEATS;
use crate::bot::{CERTAIN, Chances, chances::won};
use crate::game::Seat;
use crate::game::hog::{State, Variant};

const ONE: u64 = CERTAIN as u64;

pub fn roll_or_hold(game: &State) -> [Chances; 2] {
    let me = game.turn();
    let odds = Odds::new(game.rules().dice_count());
    let mut needs = needs(game);
    let need = needs[0].1;
    needs.rotate_left(1);
    let last = needs.len() - 1;
    let mut ending_with = |lack: usize| {
        needs[last].1 = lack;
        between_turns(game.rules().variant, &needs)
    };
    let lost = ending_with(need).map(|chance| odds.endings() * u64::from(chance));

    // By the points still lacking, the turn's own counted: the chances after the better choice.
    let mut best = vec![won([me])];
    let mut both = [best[0]; 2];
    for lack in 1..=need.saturating_sub(game.at_risk() as usize) {
        let mut sums = lost;
        for &(points, ways) in &odds.scoring {
            let after = &best[lack.saturating_sub(points)];
            for seat in 0..MAX_SEATS {
                sums[seat] += ways * u64::from(after[seat]);
            }
        }
        both = [sums.map(|sum| (sum / odds.throws) as u32), ending_with(lack)];
        best.push(both[usize::from(both[1][me] > both[0][me])]);
    }
    both
}

/// The chances when the first of `needs` is about to start a turn.
///
/// With more than two seats this is an estimate. The odds against a seat are taken to be the sum
/// of the odds against it in a duel with each of the others. In play that underrates the
/// favourite by a point or two, so each share then grows by an eighth of its square.
pub fn between_turns(variant: Variant, needs: &[(Seat, usize)]) -> Chances {
    let mut against = [ONE; MAX_SEATS];
    for (order, &(first, need)) in needs.iter().enumerate() {
        for &(second, other) in &needs[order + 1..] {
            let wins = u64::from(duel::first_wins(variant, need, other));
            against[first] += (ONE - wins) * ONE / wins;
            against[second] += wins * ONE / (ONE - wins);
        }
    }
    let mut shares = [0; MAX_SEATS];
    for &(seat, _) in needs {
        shares[seat] = ONE * ONE / against[seat];
        if needs.len() > 2 {
            shares[seat] += shares[seat] * shares[seat] / (8 * ONE);
        }
    }
    let total = shares.iter().sum::<u64>().max(1);
    shares.map(|share| (share * ONE / total) as u32)
}

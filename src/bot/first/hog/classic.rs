//! Chances in `classic`, exact for any number of seats.
//!
//! Nobody should ever hold, so no seat's turns depend on another's. It is enough to know how many
//! turns one player takes to gain the points that they lack.

use std::sync::LazyLock;

use super::{Odds, needs};
use crate::base::limits::MAX_GOAL;
use crate::bot::{CERTAIN, Chances};
use crate::game::{Seat, hog::State};

/// A score more than 140 below zero, at the highest goal, counts as that.
const MAX_NEED: usize = MAX_GOAL as usize + 140;
/// Fewer than one player in a million takes longer to gain [`MAX_NEED`].
const MAX_TURNS: usize = 96;
const ONE: u64 = CERTAIN as u64;

/// By turns and then by need: the chance that so many turns don't gain it. No bot reads this, only
/// hints and reviews, and it takes about a millisecond to fill.
static UNFINISHED: LazyLock<Vec<[u32; MAX_NEED + 1]>> = LazyLock::new(|| {
    let odds = Odds::new(2);
    let mut table = vec![[CERTAIN; MAX_NEED + 1]];
    for turns in 0..MAX_TURNS {
        let mut row = [0; MAX_NEED + 1];
        for need in 1..=MAX_NEED {
            let mut sum = odds.throws / 2;
            for &(points, ways) in &odds.scoring {
                sum += ways * u64::from(row[need.saturating_sub(points)]);
            }
            for &(cost, ways) in &odds.single_ones {
                sum += ways * u64::from(table[turns][MAX_NEED.min(need + cost)]);
            }
            row[need] = (sum / odds.throws) as u32;
        }
        table.push(row);
    }
    table
});

pub fn roll_or_hold(game: &State) -> [Chances; 2] {
    let mut needs = needs(game);
    let roll = race(&needs);
    needs.rotate_left(1);
    [roll, race(&needs)]
}

/// A seat wins in the round in which it finishes, if nobody has finished before it.
pub fn race(needs: &[(Seat, usize)]) -> Chances {
    let mut chances = Chances::default();
    let mut unfinished = vec![ONE; needs.len()];
    for round in &UNFINISHED[1..] {
        for (order, &(seat, need)) in needs.iter().enumerate() {
            let before =
                std::mem::replace(&mut unfinished[order], round[need.min(MAX_NEED)].into());
            let others = unfinished.iter().enumerate().filter(|&(other, _)| other != order);
            let wins = others.fold(before - unfinished[order], |all, (_, one)| all * one / ONE);
            chances[seat] += wins as u32;
        }
    }
    chances
}

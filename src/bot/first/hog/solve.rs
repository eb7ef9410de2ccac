//! Solves two-player `pig` and `big-pig`. It uses only `+ - * /`, so every machine gets the same
//! tables.

use super::{Odds, duel};
use crate::bot::CERTAIN;
use crate::game::hog::{Rules, Variant};

/// The chance that the player about to start a turn wins, for every pair of needs up to a goal.
pub struct Solution {
    /// Each number of points that a roll can score, with its chance.
    scoring: Vec<(usize, f64)>,
    single_one: f64,
    /// By the need of that player, then the other's.
    wins: Vec<Vec<f64>>,
}

/// A chance of winning, and how much it grows with the chance that is left after a lost turn.
#[derive(Clone, Copy)]
struct LinearChance {
    value: f64,
    slope: f64,
}

impl Solution {
    /// Needs only fall, so pairs are solved in rising order. A pair and its mirror image depend on
    /// each other through lost turns. Under fixed choices that dependence is linear, so Newton's
    /// method settles it in a few steps.
    pub fn new(variant: Variant, goal: usize) -> Self {
        let odds = Odds::new(Rules { variant, goal: 0 }.dice_count());
        let share = |ways: u64| ways as f64 / odds.throws as f64;
        let mut all = Self {
            scoring: odds.scoring.iter().map(|&(points, ways)| (points, share(ways))).collect(),
            single_one: share(odds.endings()),
            wins: vec![vec![0.5; goal + 1]; goal + 1],
        };
        for (a, b) in (1..=goal).flat_map(|a| (1..=a).map(move |b| (a, b))) {
            let mut x = all.wins[a - 1][b];
            let mut y = if a == b { x } else { all.wins[b][a - 1] };
            let settled = (0..100).any(|_| {
                (all.wins[a][b], all.wins[b][a]) = (x, y);
                let ours = all.turn(a, b, |_, _, _| ());
                let theirs = all.turn(b, a, |_, _, _| ());
                let off_x = ours.value - x;
                let off_y = theirs.value - y;
                let step = (off_x - ours.slope * off_y) / (1.0 - ours.slope * theirs.slope);
                x += step;
                y = y + off_y - theirs.slope * step;
                off_x.abs() + off_y.abs() < 1e-13
            });
            assert!(settled, "needs {a} and {b} did not settle");
        }
        all
    }

    /// Calls `visit` with the points at risk and the chances after rolling and after holding, for
    /// every choice in a turn.
    pub fn choices(&self, need: usize, other: usize, visit: impl FnMut(usize, f64, f64)) {
        self.turn(need, other, visit);
    }

    fn turn(
        &self,
        need: usize,
        other: usize,
        mut visit: impl FnMut(usize, f64, f64),
    ) -> LinearChance {
        let theirs = &self.wins[other];
        let mut best = vec![LinearChance { value: 1.0, slope: 0.0 }; need + 1];
        for lack in 1..=need {
            let value = self.single_one * (1.0 - theirs[need]);
            let mut roll = LinearChance { value, slope: self.single_one };
            for &(points, chance) in self.scoring.iter().rev() {
                let after = best[lack.saturating_sub(points)];
                roll.value += chance * after.value;
                roll.slope += chance * after.slope;
            }
            let hold = LinearChance { value: 1.0 - theirs[lack], slope: 0.0 };
            if lack < need {
                visit(need - lack, roll.value, hold.value);
            }
            best[lack] = if lack < need && hold.value > roll.value { hold } else { roll };
        }
        best[need]
    }

    /// The contents of the variant's table, if the goal is the highest.
    pub fn export(&self) -> Vec<u8> {
        let chances: Vec<_> =
            (0..=u16::MAX).map(|code| f64::from(duel::decode(code)) / f64::from(CERTAIN)).collect();
        let nearest = |&exact: &f64| {
            let above =
                chances.partition_point(|&chance| chance < exact).clamp(1, chances.len() - 1);
            (above - usize::from(exact - chances[above - 1] < chances[above] - exact)) as u16
        };
        let exact = self.wins[1..].iter().flat_map(|row| &row[1..]);
        exact.map(nearest).flat_map(u16::to_le_bytes).collect()
    }
}

//! The schedule's only source of choices.

use std::time::Duration;

use crate::game::Seeded;
use crate::protocol::log::Members;

pub struct Random(Seeded);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Seeded::new(seed, 0))
    }

    pub fn bytes(&mut self) -> [u8; 32] {
        std::array::from_fn(|_| self.0.number() as u8)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        chance > 0 && self.below(100) < chance
    }

    pub fn pick<T: Clone>(&mut self, among: &[T]) -> Option<T> {
        among.get(self.below(among.len())).cloned()
    }

    pub fn one_of<T: Clone, const N: usize>(&mut self, among: [T; N]) -> T {
        among[self.below(N)].clone()
    }

    pub fn subset(&mut self, of: Members) -> Members {
        of.filter(|_| self.percent(50))
    }

    pub fn millis(&mut self, up_to: usize) -> Duration {
        Duration::from_millis(self.below(up_to + 1) as u64)
    }
}

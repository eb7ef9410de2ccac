//! Repeatable dice for simulations, training and tests. No recorded game uses them.

use super::Dice;

/// The SplitMix64 sequence. It is spelled out here because published figures and the expert's
/// weights depend on it, and `rand` does not promise to keep its small generators' output.
#[derive(Debug, Clone)]
pub struct Seeded(u64);

impl Seeded {
    /// One of many unrelated streams of a seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Self(Self(seed).number() ^ stream).number())
    }

    pub fn number(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number from 0 up to but not including `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.number()) * bound as u128) >> 64) as usize
    }

    pub fn dice(&mut self, count: usize) -> Dice {
        Dice::throw(count, || self.below(6) as u8)
    }
}

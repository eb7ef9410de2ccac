//! From the members' links to dice, with no bias.

use super::{Hash, Link};
use crate::base::limits::MAX_SEATS;
use crate::game::Dice;

/// The randomness of one roll. It does not depend on the log's head, so no move can steer it.
pub struct Draw {
    seed: Hash,
    /// The block of the stream that the latest byte came from.
    block: Hash,
    /// How many bytes of the stream have been taken.
    used: u32,
}

impl Draw {
    /// The draw for roll `number` of a table. `links` are the roll's shares, in member order.
    pub fn new(table: Hash, number: u32, links: &[Link]) -> Self {
        let links: Vec<u8> = links.iter().flat_map(|link| *link.bytes()).collect();
        let seed = Hash::of("fairroll roll", &[&table.0, &number.to_le_bytes(), &links]);
        Self { seed, block: seed, used: 0 }
    }

    pub fn dice(&mut self, count: usize) -> Dice {
        Dice::throw(count, || self.below(6))
    }

    /// A uniform shuffle of the first `players` numbers: the player in each seat.
    pub fn order(&mut self, players: usize) -> [u8; MAX_SEATS] {
        let mut order = std::array::from_fn(|player| player as u8);
        for last in (1..players.min(MAX_SEATS)).rev() {
            order.swap(last, self.below(last as u8 + 1).into());
        }
        order
    }

    /// The coin that table bots toss until the next roll.
    pub fn bot_entropy(&self) -> u64 {
        u64::from_le_bytes(Hash::of("fairroll bot", &[&self.seed.0]).prefix())
    }

    /// A uniform number below `bound`. The highest bytes would favour the small results, since 256
    /// need not be a multiple of `bound`, so they are thrown away.
    fn below(&mut self, bound: u8) -> u8 {
        let fair_bytes = 256 - 256 % u16::from(bound);
        loop {
            let byte = self.byte();
            if u16::from(byte) < fair_bytes {
                return byte % bound;
            }
        }
    }

    /// The next byte of the stream, which is a row of hashes of the seed and a counter.
    fn byte(&mut self) -> u8 {
        let counter = self.used / 32;
        let offset = self.used % 32;
        if offset == 0 {
            self.block = Hash::of("fairroll draw", &[&self.seed.0, &counter.to_le_bytes()]);
        }
        self.used += 1;
        self.block.0[offset as usize]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::protocol::dice::Chain;

    /// Draws with one honest chain, while two other members hold their links constant.
    fn draws(count: u32) -> impl Iterator<Item = Draw> {
        let constant = Link(Hash([0; 32]));
        let mut link = Chain::new([7; 32], [1; 32], 1).tip();
        (1..=count).rev().map(move |index| {
            link = link.back(&[1; 32], index, index - 1);
            Draw::new(Hash([9; 32]), index, &[constant, link, constant])
        })
    }

    fn chi_square(outcomes: impl Iterator<Item = Vec<u8>>, kinds: usize) -> f64 {
        let mut counts = HashMap::<Vec<u8>, f64>::new();
        for outcome in outcomes {
            *counts.entry(outcome).or_default() += 1.0;
        }
        assert_eq!(counts.len(), kinds);
        let expected = counts.values().sum::<f64>() / kinds as f64;
        counts.values().map(|count| (count - expected).powi(2) / expected).sum()
    }

    // Each bound is the chi-square value that fair dice pass once in a thousand tries.

    #[test]
    #[ignore = "takes half a minute unoptimised"]
    fn a_million_rolls_are_fair_whatever_the_others_reveal() {
        let one = chi_square(draws(1_000_000).map(|mut draw| draw.dice(1).to_vec()), 6);
        let two = chi_square(draws(1_000_000).map(|mut draw| draw.dice(2).to_vec()), 36);
        let naive = chi_square(draws(1_000_000).map(|mut draw| vec![draw.byte() % 6]), 6);
        println!("chi-square: one die {one:.1}, two dice {two:.1}, without rejection {naive:.1}");
        assert!(one < 20.52 && two < 66.62);
        assert!(naive > 20.52, "the test must be sharp enough to see the bias of a plain modulo");
    }

    #[test]
    fn every_order_of_play_is_equally_likely() {
        assert!(chi_square(draws(12_000).map(|mut draw| draw.order(4).to_vec()), 24) < 49.73);
        assert!(chi_square(draws(3_000).map(|mut draw| draw.order(3).to_vec()), 6) < 20.52);
    }
}

//! A hash chain: one commitment to a secret for every roll of a game.

use serde::{Deserialize, Serialize};

use super::Hash;

/// The chain keeps one link in this many, and rebuilds the others when they are needed.
const STRIDE: u32 = 16;

/// One link. Link 0 is the tip, and each link is the hash of the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link(pub Hash);

impl Link {
    /// Hashes this link, which is at index `from` of the chain of `owner`, back to the earlier index
    /// `to`. Each hash covers the owner and the index, so nobody can reuse another's chain.
    pub fn back(self, owner: &[u8; 32], from: u32, to: u32) -> Self {
        let mut link = self;
        for index in (to + 1..=from).rev() {
            link = Self(Hash::of("fairroll link", &[owner, &index.to_le_bytes(), link.bytes()]));
        }
        link
    }

    pub(super) fn bytes(&self) -> &[u8; 32] {
        let Self(Hash(bytes)) = self;
        bytes
    }
}

/// A member's own chain. Every link that is not revealed yet is a secret.
#[derive(Clone)]
pub struct Chain {
    seed: [u8; 32],
    owner: [u8; 32],
    /// Link `STRIDE * n` for each `n`.
    kept: Vec<Link>,
}

impl Chain {
    /// A chain of at least `length` links after the tip.
    pub fn new(seed: [u8; 32], owner: [u8; 32], length: u32) -> Self {
        let strides = length.div_ceil(STRIDE);
        let mut link = Link(Hash::of("fairroll seed", &[&owner, &seed]));
        let mut kept = vec![link; strides as usize + 1];
        for stride in (0..strides).rev() {
            link = link.back(&owner, (stride + 1) * STRIDE, stride * STRIDE);
            kept[stride as usize] = link;
        }
        Self { seed, owner, kept }
    }

    pub fn seed(&self) -> [u8; 32] {
        self.seed
    }

    pub fn tip(&self) -> Link {
        self.kept[0]
    }

    /// The link at `index`, or `None` past the end of the chain.
    pub fn link(&self, index: u32) -> Option<Link> {
        let stride = index.div_ceil(STRIDE);
        let next_kept = self.kept.get(stride as usize)?;
        Some(next_kept.back(&self.owner, stride * STRIDE, index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_leads_back_to_the_tip() {
        let chain = Chain::new([1; 32], [2; 32], 40);
        for index in 0..=40 {
            assert_eq!(chain.link(index).unwrap().back(&[2; 32], index, 0), chain.tip());
        }
        assert_eq!(chain.link(49), None);
    }

    #[test]
    fn a_link_fits_no_other_owner_and_no_other_place() {
        let chain = Chain::new([1; 32], [2; 32], 40);
        let first = chain.link(1).unwrap();
        let second = chain.link(2).unwrap();
        assert_ne!(first.back(&[3; 32], 1, 0), chain.tip());
        assert_ne!(second.back(&[2; 32], 3, 2), first);
    }
}

//! Secret seeds, for code that may not ask the system for randomness.

use super::Hash;

/// Stretches one random value into as many as a session needs. No seed gives away another.
pub struct Seeds([u8; 32]);

impl Seeds {
    /// `entropy` must come from the system's generator, and be used for nothing else.
    pub fn new(entropy: [u8; 32]) -> Self {
        Self(entropy)
    }

    pub fn draw(&mut self) -> [u8; 32] {
        let seed = Hash::of("fairroll drawn seed", &[&self.0]).0;
        self.0 = Hash::of("fairroll next seeds", &[&self.0]).0;
        seed
    }

    pub fn fill(&mut self, bytes: &mut [u8]) {
        for chunk in bytes.chunks_mut(32) {
            chunk.copy_from_slice(&self.draw()[..chunk.len()]);
        }
    }
}

//! The solved two-player games of `pig` and `big-pig`, which `solve` writes.
//!
//! A turn's prospects depend only on the points that each player lacks, so one table serves every
//! goal. It is read where it lies in the program: nothing is computed or loaded at the start.

use crate::base::limits::MAX_GOAL;
use crate::bot::CERTAIN;
use crate::game::hog::Variant;

/// Needs run from 1 to this.
pub const SIDE: usize = MAX_GOAL as usize;

/// A little-endian code for each pair of needs, the need of the player on turn first.
type DuelTable = [u8; 2 * SIDE * SIDE];

#[cfg(not(target_family = "wasm"))]
pub fn table(variant: Variant) -> &'static DuelTable {
    static PIG: &DuelTable = include_bytes!("pig.bin");
    static BIG_PIG: &DuelTable = include_bytes!("big-pig.bin");
    if variant == Variant::Pig { PIG } else { BIG_PIG }
}

/// The two tables weigh more than all the rest of the site, so a browser fetches each on first use.
#[cfg(target_family = "wasm")]
pub fn table(variant: Variant) -> &'static DuelTable {
    use std::sync::LazyLock;

    fn fetch(name: &str) -> &'static DuelTable {
        crate::base::wasm::built_in(name)
            .try_into()
            .expect("the worker has checked the file's length")
    }
    static PIG: LazyLock<&DuelTable> = LazyLock::new(|| fetch("pig.bin"));
    static BIG_PIG: LazyLock<&DuelTable> = LazyLock::new(|| fetch("big-pig.bin"));
    if variant == Variant::Pig { *PIG } else { *BIG_PIG }
}

/// The chance that the player who is about to start a turn wins, with best play on both sides.
pub fn first_wins(variant: Variant, need: usize, other: usize) -> u32 {
    let [row, column] = [need, other].map(|need| need.clamp(1, SIDE) - 1);
    decode(u16::from_le_bytes(table(variant).as_chunks().0[row * SIDE + column]))
}

/// The distance of a chance from 0 or 1 is the cube of its code's. That keeps three parts in
/// 100,000 at even odds, and still tells long shots apart.
pub fn decode(code: u16) -> u32 {
    let tail = |steps: u16| ((u64::from(steps).pow(3) >> (46 - CERTAIN.ilog2())) as u32).max(1);
    if code < 1 << 15 { tail(code) } else { CERTAIN - tail(code.wrapping_neg()) }
}

//! Revision 3 of the bots. It plays five and six seats, and makes revision 2's choices with fewer.
//! `tests/vectors-3.txt` pins it.
//!
//! It needs no strategy of its own. Its net sees the six-armed board as the second net sees the usual
//! one, with the facts of this module besides, and has weights of its own.

use super::ludo::net;
use super::second;
use crate::base::limits::MAX_SEATS;
use crate::game::ludo::{ARM, Progress, Shape};

/// The squares that the six-armed ring has beyond the usual one.
const LONGER_BY: u8 = Shape::SIX_ARMS.ring() - Shape::FOUR_ARMS.ring();
/// How many values a token's progress can have outside the yard.
const PLACES: usize = Shape::SIX_ARMS.corner() as usize + 1;

/// The first row of each new kind of fact. They follow all the rows of the second net, and each
/// layer has a set of its own.
mod row {
    use super::{MAX_SEATS, PLACES, second};

    pub const ORDER: usize = second::ROWS;
    pub const PLACE: usize = ORDER + MAX_SEATS * MAX_SEATS;
    pub const LAYER_ROWS: usize = PLACE + 2 * PLACES - ORDER;
    #[cfg(not(target_family = "wasm"))]
    pub const END: usize = ORDER + 2 * LAYER_ROWS;
}

#[cfg(not(target_family = "wasm"))]
pub static WEIGHTS: [net::Row; row::END] = net::decode(include_bytes!("weights.bin"));
#[cfg(target_family = "wasm")]
pub static WEIGHTS: std::sync::LazyLock<Vec<net::Row>> =
    std::sync::LazyLock::new(|| net::fetch("weights-3.bin"));

/// The fact of how many seats race, and how many of them roll before this one.
pub fn order_fact(layer: usize, racing: usize, order: usize) -> usize {
    row::ORDER + layer * row::LAYER_ROWS + MAX_SEATS * (racing - 1) + order
}

/// The fact of where exactly a token is.
pub fn place_fact(layer: usize, is_shut: bool, at: Progress) -> usize {
    row::PLACE + layer * row::LAYER_ROWS + usize::from(is_shut) * PLACES + at as usize
}

/// The progress on the usual board that is most like this one. The first two arms and the last two
/// have their like there, and each of the middle two counts as the one of those next to it.
pub fn like_progress(at: Progress) -> Progress {
    const ONE_ARM: Progress = ARM as Progress;
    at - ONE_ARM * (at / ONE_ARM - 1).clamp(0, 2)
}

/// The distance on the usual ring that is as far ahead or behind, unless this one is further both
/// ways. The net overlooks tokens that are so far apart.
pub fn like_distance(distance: u8) -> Option<u8> {
    const HALF_A_LAP: u8 = Shape::FOUR_ARMS.ring() / 2;
    if distance <= HALF_A_LAP {
        Some(distance)
    } else {
        Some(distance - LONGER_BY).filter(|&shortened| shortened > HALF_A_LAP)
    }
}

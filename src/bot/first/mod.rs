//! Revision 1 of the bots. It is frozen: saved games are checked against its choices, and nodes of
//! the first release compute them too. `tests/vectors.txt` pins them.

pub mod hog;
pub mod ludo;

use self::ludo::features::FirstFeatures;
use super::Level;
use super::ludo::search;
use crate::game::{Choice, State};

#[inline(always)]
pub fn choose(level: Level, state: &State, entropy: u64) -> Option<Choice> {
    let choices = state.choices();
    if choices.len() < 2 {
        return choices.first().copied();
    }
    let heads = entropy & 1 == 1;
    let rest = entropy >> 1;
    let any = choices[(rest % choices.len() as u64) as usize];
    match (level, state) {
        (Level::Random, _) => Some(any),
        (Level::Easy, _) if heads => Some(any),
        (Level::Expert, State::Ludo(game)) => search::expert::<FirstFeatures>(game),
        (Level::Expert, State::Hog(game)) => Some(hog::expert(game)),
        (_, State::Ludo(game)) => ludo::sensible(game),
        (_, State::Hog(game)) => Some(hog::sensible(game)),
    }
}

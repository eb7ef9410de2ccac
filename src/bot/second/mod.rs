//! Revision 2 of the bots. It plays the house rules that the first release lacks, and makes
//! revision 1's choices in every other game. `tests/vectors-2.txt` pins it.

mod features;

pub use features::{ROWS, SecondFeatures};

use super::ludo::search;
use super::{Level, first};
use crate::game::ludo::{self, Progress, Shape, YARD};
use crate::game::{Choice, Seat, State};

#[inline(always)]
pub fn choose(level: Level, state: &State, entropy: u64) -> Option<Choice> {
    let game = match state {
        State::Ludo(game) if is_beyond_first(game) && state.choices().len() > 1 => game,
        _ => return first::choose(level, state, entropy),
    };
    match level {
        Level::Random => first::choose(Level::Random, state, entropy),
        Level::Easy if entropy & 1 == 1 => first::choose(Level::Random, state, entropy),
        Level::Easy | Level::Normal => sensible(game),
        Level::Expert => search::expert::<SecondFeatures>(game),
    }
}

/// Whether a game has a house rule or a board that revision 1 does not know.
#[inline]
pub fn is_beyond_first(game: &ludo::State) -> bool {
    !game.rules().is_in_first_release() || game.shape() != Shape::FOUR_ARMS
}

/// Captures, else escapes, else enters, else advances the leading token that neither bounces back
/// nor passes the mouth of its column.
fn sensible(game: &ludo::State) -> Option<Choice> {
    let travelled = |at: Progress| u8::MAX - game.shape().squares_left(at);
    let rank = |token: u8| {
        let mut after = *game;
        let made = after.advance(token)?;
        let victims = made.captured().map(|(seat, token)| game.tokens(seat)[usize::from(token)]);
        let escapes = chaser(game, made.owner, made.from).is_some()
            && chaser(&after, made.owner, made.to).is_none();
        let gains = !made.bounces() && !made.passes_mouth();
        let prize = victims.map(travelled).max();
        Some(((prize, escapes, made.from == YARD, gains, travelled(made.from)), token))
    };
    let best = (0..4).rev().filter_map(rank).max_by_key(|&(rank, _)| rank);
    best.map(|(_, token)| Choice::Move(token))
}

/// An opponent that one die could bring onto a seat's token at `progress`.
pub fn chaser(game: &ludo::State, seat: Seat, progress: Progress) -> Option<Seat> {
    let square = game.unsafe_square(seat, progress)?;
    (0..game.seats()).find(|&other| {
        game.is_racing(other)
            && game.are_opponents(seat, other)
            && game.tokens(other).iter().any(|&at| game.reaches(other, at, square))
    })
}

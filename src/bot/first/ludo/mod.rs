//! Strategies for Ludo.

pub mod features;

use crate::game::ludo::{Progress, Shape, State, YARD};
use crate::game::{Choice, Seat};

/// The only board that this revision plays on.
const BOARD: Shape = Shape::FOUR_ARMS;
const RING: u8 = BOARD.ring();
const RING_END: Progress = BOARD.ring_end();
const FINISH: Progress = BOARD.finish();

/// Captures, else escapes, else enters, else advances the leading token.
pub fn sensible(game: &State) -> Option<Choice> {
    let seat = game.turn();
    let rank = |token: u8| {
        let mut after = *game;
        let made = after.advance(token)?;
        let prize =
            made.captured().map(|(seat, token)| game.tokens(seat)[usize::from(token)]).max();
        let escapes =
            chaser(game, seat, made.from).is_some() && chaser(&after, seat, made.to).is_none();
        Some(((prize, escapes, made.from == YARD, made.from), token))
    };
    let best = (0..4).rev().filter_map(rank).max_by_key(|&(rank, _)| rank);
    best.map(|(_, token)| Choice::Move(token))
}

/// An opponent that one die could bring onto a seat's token at `progress`.
fn chaser(game: &State, seat: Seat, progress: Progress) -> Option<Seat> {
    let square = game.square(seat, progress).filter(|&square| !game.rules().is_safe(square))?;
    (0..game.seats()).filter(|&other| other != seat).find(|&other| {
        let target = ((square + RING - game.start(other)) % RING) as Progress;
        let reaches = |&at: &Progress| {
            if at == YARD { target == 0 } else { (1..=6).contains(&(target - at)) }
        };
        target <= RING_END && game.tokens(other).iter().any(reaches)
    })
}

//! What the Ludo experts of all revisions share: the net's arithmetic, the search and the training.
//! A revision brings its own [`Features`] and weights. Every revision's vectors pin this code.

pub mod net;
pub mod search;
#[cfg(test)]
pub mod train;

use crate::game::Seat;
use crate::game::ludo::{Shape, State};

/// What a net sees of a position in which a roll is due, and the weights that go with it.
///
/// Each fact is the number of one row of the weights. A seat is known by its `order`: 0 rolls
/// next, then 1.
pub trait Features {
    /// A token that is neither in the yard nor finished.
    type Token: Copy;

    /// The weights for a board.
    fn weights(shape: Shape) -> &'static [net::Row];

    fn new(game: &State) -> Self;

    /// The seats still racing, by order.
    fn seats(&self) -> &[Seat];

    fn in_play(&self, order: usize) -> impl Iterator<Item = Self::Token>;

    /// The facts that all tokens of a seat share.
    fn context(&self, order: usize, fact: impl FnMut(usize));

    /// The facts of a seat as a whole.
    fn seat(&self, order: usize, fact: impl FnMut(usize));

    /// The facts of one token.
    fn token(&self, order: usize, token: Self::Token, fact: impl FnMut(usize));
}

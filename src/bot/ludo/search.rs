//! Looks ahead over the dice, with every seat playing for its own side.

use super::{Features, net};
use crate::bot::{Chances, chances::won};
use crate::game::{Choice, ludo::State};

/// How many rolls the expert looks beyond its own move.
pub const LOOKAHEAD: u8 = 1;

/// Plays the move after which its chance of winning is best.
pub fn expert<F: Features>(game: &State) -> Option<Choice> {
    let mut moves = moves(game);
    let (only, _) = moves.next()?;
    let token = if moves.next().is_none() { only } else { best::<F>(game, LOOKAHEAD)?.0 };
    Some(Choice::Move(token))
}

/// The token and the outcome of each move of the waiting die. Of tokens that stand together only
/// the first is tried.
pub fn moves(game: &State) -> impl Iterator<Item = (u8, State)> {
    let tokens = game.tokens(game.owner());
    let distinct = (0..tokens.len()).filter(|&token| !tokens[..token].contains(&tokens[token]));
    distinct.filter_map(|token| {
        let mut after = *game;
        after.advance(token as u8).map(|made| (made.token, after))
    })
}

/// The best move of the waiting die and the chances after it, looking `rolls` rolls beyond it.
pub fn best<F: Features>(game: &State, rolls: u8) -> Option<(u8, Chances)> {
    let weighed = moves(game).map(|(token, after)| (token, after_move::<F>(game, &after, rolls)));
    weighed.reduce(|best, next| if next.1[game.turn()] > best.1[game.turn()] { next } else { best })
}

/// The chances once a move has turned `game` into `after`.
fn after_move<F: Features>(game: &State, after: &State, rolls: u8) -> Chances {
    if after.is_racing(game.turn()) {
        chances::<F>(after, rolls)
    } else {
        won(game.side(game.turn()))
    }
}

/// Each racing seat's chance of being the next one home, looking `rolls` rolls ahead.
pub fn chances<F: Features>(game: &State, rolls: u8) -> Chances {
    if game.die().is_some() {
        return best::<F>(game, rolls).map_or_else(Chances::default, |(_, chances)| chances);
    }
    if rolls == 0 {
        return net::chances::<F>(game);
    }
    let mut total = Chances::default();
    for die in 1..=6 {
        let mut rolled = *game;
        rolled.roll(die);
        for (total, chance) in total.iter_mut().zip(chances::<F>(&rolled, rolls - 1)) {
            *total += chance;
        }
    }
    total.map(|total| total / 6)
}

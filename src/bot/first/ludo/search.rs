//! Looks ahead over the dice, with every seat playing for itself.

use super::net;
use crate::bot::{Chances, chances::won};
use crate::game::ludo::State;

/// The token and the outcome of each move of the waiting die. Of tokens that stand together only
/// the first is tried.
pub fn moves(game: &State) -> impl Iterator<Item = (u8, State)> {
    let tokens = game.tokens(game.turn());
    let distinct = (0..tokens.len()).filter(|&token| !tokens[..token].contains(&tokens[token]));
    distinct.filter_map(|token| {
        let mut after = *game;
        after.advance(token as u8).map(|made| (made.token, after))
    })
}

/// The best move of the waiting die and the chances after it, looking `rolls` rolls beyond it.
pub fn best(game: &State, rolls: u8) -> Option<(u8, Chances)> {
    let weighed = moves(game).map(|(token, after)| (token, after_move(game, &after, rolls)));
    weighed.reduce(|best, next| if next.1[game.turn()] > best.1[game.turn()] { next } else { best })
}

/// The chances once a move has turned `game` into `after`.
pub fn after_move(game: &State, after: &State, rolls: u8) -> Chances {
    if after.is_racing(game.turn()) { chances(after, rolls) } else { won(game.turn()) }
}

/// Each racing seat's chance of being the next one home, looking `rolls` rolls ahead.
pub fn chances(game: &State, rolls: u8) -> Chances {
    if game.die().is_some() {
        return best(game, rolls).map_or_else(Chances::default, |(_, chances)| chances);
    }
    if rolls == 0 {
        return net::chances(game);
    }
    let mut total = Chances::default();
    for die in 1..=6 {
        let mut rolled = *game;
        rolled.roll(die);
        for (total, chance) in total.iter_mut().zip(chances(&rolled, rolls - 1)) {
            *total += chance;
        }
    }
    total.map(|total| total / 6)
}

//! The expert's estimate of who will win, for hints and reviews. It assumes good play by all.

use super::first::hog;
use super::first::ludo::features::FirstFeatures;
use super::ludo::search::{self, LOOKAHEAD};
use super::second::{self, SecondFeatures};
use crate::base::limits::MAX_SEATS;
use crate::game::{Choice, Seat, State, ludo};

/// A chance of 1 in the bots' fixed point.
pub const CERTAIN: u32 = 1 << 28;

/// Each seat's chance of winning, out of [`CERTAIN`]. Partners both have their team's.
pub type Chances = [u32; MAX_SEATS];

pub(super) fn won(winners: impl IntoIterator<Item = Seat>) -> Chances {
    let mut chances = Chances::default();
    for seat in winners {
        chances[seat] = CERTAIN;
    }
    chances
}

/// The chances in Ludo, by the net with which the expert plays such a game.
fn ludo_chances(game: &ludo::State, rolls: u8) -> Chances {
    if second::is_beyond_first(game) {
        search::chances::<SecondFeatures>(game, rolls)
    } else {
        search::chances::<FirstFeatures>(game, rolls)
    }
}

/// The chances once first place is taken, or nobody is left to take it.
fn decided(state: &State) -> Option<Chances> {
    match state.places().first() {
        Some(&seat) => Some(won(state.side(seat))),
        None if state.is_over() => Some(Chances::default()),
        None => None,
    }
}

/// Each seat's chance of winning.
pub fn chances(state: &State) -> Chances {
    decided(state).unwrap_or_else(|| match state {
        State::Ludo(game) => ludo_chances(game, LOOKAHEAD),
        State::Hog(game) => {
            let [roll, hold] = hog::roll_or_hold(game);
            let holds = state.check(Choice::Hold).is_ok() && hold[game.turn()] > roll[game.turn()];
            if holds { hold } else { roll }
        }
    })
}

/// Every legal choice, with the chance of winning that it leaves the seat on turn. When play goes
/// on after a winner, that is the chance of taking the next place.
pub fn weigh(state: &State) -> Vec<(Choice, u32)> {
    let chances_after = |choice: Choice| match (state, choice) {
        (State::Ludo(game), Choice::Move(token)) => {
            let mut after = *game;
            after.advance(token);
            if after.is_racing(game.turn()) {
                ludo_chances(&after, LOOKAHEAD)
            } else {
                won([game.turn()])
            }
        }
        (State::Ludo(game), _) => ludo_chances(game, LOOKAHEAD),
        (State::Hog(game), _) => hog::roll_or_hold(game)[usize::from(choice == Choice::Hold)],
    };
    state.choices().iter().map(|&choice| (choice, chances_after(choice)[state.turn()])).collect()
}

/// How far a roll moved each seat's chance, from what the average roll would have left.
pub fn luck(before: &State, after: &State) -> [i64; MAX_SEATS] {
    let (expected, got) = match (before, after) {
        _ if decided(before).is_some() => Default::default(),
        (State::Ludo(before), State::Ludo(after)) => {
            (ludo_chances(before, 1), ludo_chances(after, 0))
        }
        (State::Hog(before), State::Hog(after)) if before.turn() != after.turn() => {
            (hog::roll_or_hold(before)[0], hog::between_turns(after))
        }
        (State::Hog(game), _) => (hog::roll_or_hold(game)[0], chances(after)),
        _ => Default::default(),
    };
    std::array::from_fn(|seat| i64::from(got[seat]) - i64::from(expected[seat]))
}

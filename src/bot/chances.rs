//! The expert's estimate of who will win, for hints and reviews. It assumes good play by all.

use super::first::hog;
use super::first::ludo::{LOOKAHEAD, search};
use crate::game::{Choice, Seat, State};
use crate::limits::MAX_SEATS;

/// A chance of 1 in the bots' fixed point.
pub const CERTAIN: u32 = 1 << 28;

/// Each seat's chance of winning, out of [`CERTAIN`].
pub type Chances = [u32; MAX_SEATS];

pub(super) fn won(winner: Seat) -> Chances {
    std::array::from_fn(|seat| if seat == winner { CERTAIN } else { 0 })
}

/// The chances once first place is taken, or nobody is left to take it.
fn decided(state: &State) -> Option<Chances> {
    let first = state.places().first().map(|&seat| won(seat));
    first.or(state.is_over().then(Chances::default))
}

/// Each seat's chance of winning.
pub fn chances(state: &State) -> Chances {
    decided(state).unwrap_or_else(|| match state {
        State::Ludo(game) => search::chances(game, LOOKAHEAD),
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
            search::after_move(game, &after, LOOKAHEAD)
        }
        (State::Ludo(game), _) => search::chances(game, LOOKAHEAD),
        (State::Hog(game), _) => hog::roll_or_hold(game)[usize::from(choice == Choice::Hold)],
    };
    state.choices().iter().map(|&choice| (choice, chances_after(choice)[state.turn()])).collect()
}

/// How far a roll moved each seat's chance, from what the average roll would have left.
pub fn luck(before: &State, after: &State) -> [i64; MAX_SEATS] {
    let (expected, got) = match (before, after) {
        _ if decided(before).is_some() => Default::default(),
        (State::Ludo(before), State::Ludo(after)) => {
            (search::chances(before, 1), search::chances(after, 0))
        }
        (State::Hog(before), State::Hog(after)) if before.turn() != after.turn() => {
            (hog::roll_or_hold(before)[0], hog::between_turns(after))
        }
        (State::Hog(game), _) => (hog::roll_or_hold(game)[0], chances(after)),
        _ => Default::default(),
    };
    std::array::from_fn(|seat| i64::from(got[seat]) - i64::from(expected[seat]))
}

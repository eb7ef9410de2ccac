//! Where a token can go, and whom it captures there.

use super::{FINISH, Progress, RING, RING_END, State, YARD};
use crate::game::Seat;

/// Why a token can't move by the die.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stuck {
    Finished,
    /// It is in the yard, and the die does not enter.
    InYard,
    /// It would overshoot the finish, which is this far.
    Overshoots(u8),
    OwnToken,
    /// A blockade of this seat is in the way.
    Blockade(Seat),
}

/// A move that was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub token: u8,
    pub from: Progress,
    pub to: Progress,
    /// Bit `4 * seat + token` is set for each token sent back to its yard.
    pub(super) victims: u16,
    /// Whether the same seat rolls next.
    pub again: bool,
}

impl Move {
    /// The seat and number of each captured token.
    pub fn captured(&self) -> impl Iterator<Item = (Seat, u8)> + use<> {
        let victims = self.victims;
        (0..16u8).filter(move |bit| victims >> bit & 1 == 1).map(|bit| ((bit / 4).into(), bit % 4))
    }

    pub fn captures(&self) -> bool {
        self.victims != 0
    }
}

impl State {
    /// Where `token` of the seat on turn would land with `die`. Every other judgement of a move
    /// comes from here.
    pub fn destination(&self, token: usize, die: u8) -> Result<Progress, Stuck> {
        let (rules, own) = (self.rules(), self.tokens(self.turn()));
        let from = own.get(token).copied().unwrap_or(FINISH);
        let to = match from {
            FINISH => return Err(Stuck::Finished),
            YARD if die == 6 || (die == 1 && rules.enter_on_one) => 0,
            YARD => return Err(Stuck::InYard),
            _ => from + die as Progress,
        };
        if to > FINISH {
            return Err(Stuck::Overshoots((FINISH - from) as u8));
        }
        if !rules.stacking && to != FINISH && own.contains(&to) {
            return Err(Stuck::OwnToken);
        }
        if rules.blockades
            && let Some(seat) = (from + 1..=to).find_map(|step| self.blockade_at(step))
        {
            return Err(Stuck::Blockade(seat));
        }
        Ok(to)
    }

    /// The ring square of a seat's progress, if that is on the ring.
    pub fn square(&self, seat: Seat, progress: Progress) -> Option<u8> {
        (0..=RING_END).contains(&progress).then(|| (self.start(seat) + progress as u8) % RING)
    }

    /// The opponents' tokens open to capture where the seat on turn has `progress`, as bits.
    pub(super) fn exposed_at(&self, progress: Progress) -> u16 {
        let square = self.square(self.turn(), progress);
        let Some(square) = square.filter(|&square| !self.rules().is_safe(square)) else { return 0 };
        let mut found = 0;
        for seat in (0..self.seats()).filter(|&seat| seat != self.turn()) {
            let theirs = ((square + RING - self.start(seat)) % RING) as Progress;
            for (token, &at) in self.tokens(seat).iter().enumerate() {
                found |= u16::from(at == theirs && at <= RING_END) << (4 * seat + token);
            }
        }
        found
    }

    fn blockade_at(&self, progress: Progress) -> Option<Seat> {
        let exposed = self.exposed_at(progress);
        (0..self.seats()).find(|seat| (exposed >> (4 * seat) & 0b1111).count_ones() >= 2)
    }
}

//! Where a token can go, and whom it captures there.

use std::hint::select_unpredictable;

use super::{FINISH, Progress, RING, RING_END, State, YARD};
use crate::game::{PositionError, Seat};
use crate::limits::MAX_SEATS;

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

/// Where a token would land, and everything that could keep it from there.
struct Way {
    from: Progress,
    to: Progress,
    waits: bool,
    taken: bool,
    blockade: Option<Seat>,
}

impl Way {
    /// A finished token overshoots with any die.
    fn is_open(&self) -> bool {
        !(self.waits | (self.to > FINISH) | self.taken | self.blockade.is_some())
    }
}

impl State {
    /// Every judgement of a move comes from here. `&` and `|` keep it free of branches that the
    /// dice make unpredictable, on which `simulate` would spend half its time.
    #[inline(always)]
    fn way(&self, token: usize, die: u8) -> Way {
        let (rules, own) = (self.rules(), self.slots(self.turn()));
        let from = own.get(token).copied().unwrap_or(FINISH);
        let to = landing(from, die);
        Way {
            from,
            to,
            waits: (from == YARD) & (die != 6) & !((die == 1) & rules.enter_on_one),
            taken: (tokens_at(own, to) != 0) & !rules.stacking & (to != FINISH),
            blockade: if rules.blockades { self.blockade_between(from, to) } else { None },
        }
    }

    /// The tokens of the seat on turn that can move by `die`, as bits.
    pub(super) fn movable_by(&self, die: u8) -> u8 {
        let bit = |token| u8::from(self.way(token, die).is_open()) << token;
        bit(0) | bit(1) | bit(2) | bit(3)
    }

    /// Where `token` of the seat on turn would land with `die`.
    #[inline]
    pub fn destination(&self, token: usize, die: u8) -> Result<Progress, Stuck> {
        match self.way(token, die) {
            way if way.is_open() => Ok(way.to),
            Way { from: FINISH, .. } => Err(Stuck::Finished),
            Way { waits: true, .. } => Err(Stuck::InYard),
            Way { from, to, .. } if to > FINISH => Err(Stuck::Overshoots((FINISH - from) as u8)),
            Way { blockade, .. } => Err(blockade.map_or(Stuck::OwnToken, Stuck::Blockade)),
        }
    }

    /// The ring square of a seat's progress, if that is on the ring.
    pub fn square(&self, seat: Seat, progress: Progress) -> Option<u8> {
        (0..=RING_END).contains(&progress).then(|| wrapped(self.start(seat) + progress as u8))
    }

    /// The opponents' tokens open to capture where the seat on turn has `progress`, as bits.
    pub(super) fn exposed_at(&self, progress: Progress) -> u16 {
        let square = self.square(self.turn(), progress);
        let Some(square) = square.filter(|&square| !self.rules().is_safe(square)) else { return 0 };
        let mut found = 0;
        for seat in 0..MAX_SEATS {
            let theirs = wrapped(square + RING - self.start(seat)) as Progress;
            let is_open = (seat < self.seats()) & (seat != self.turn()) & (theirs <= RING_END);
            found |= (u16::from(is_open) * tokens_at(self.slots(seat), theirs)) << (4 * seat);
        }
        found
    }

    /// Whether a token can stand where it does, given the tokens and seats before it.
    pub(super) fn check_standing(&self, seat: Seat, token: usize) -> Result<(), PositionError> {
        let (own, progress) = (self.tokens(seat), self.tokens(seat)[token]);
        if !(YARD..=FINISH).contains(&progress) {
            return Err(PositionError::Progress { seat, progress });
        }
        let stacked = progress != YARD && progress != FINISH && own[..token].contains(&progress);
        if stacked && !self.rules().stacking {
            return Err(PositionError::Stack { seat, progress });
        }
        let square = self.square(seat, progress).filter(|&square| !self.rules().is_safe(square));
        let Some(square) = square else { return Ok(()) };
        let is_there = |&other: &Seat| {
            self.tokens(other).iter().any(|&at| self.square(other, at) == Some(square))
        };
        (0..seat).find(is_there).map_or(Ok(()), |it| Err(PositionError::Shared(it, seat, square)))
    }

    /// The owner of the first blockade after `from`, up to and on `to`.
    fn blockade_between(&self, from: Progress, to: Progress) -> Option<Seat> {
        (from + 1..=to).map(|step| self.exposed_at(step)).find_map(|exposed| {
            (0..self.seats()).find(|seat| (exposed >> (4 * seat) & 0b1111).count_ones() >= 2)
        })
    }
}

/// Where a die would take a token, if nothing kept it from there.
pub(super) fn landing(from: Progress, die: u8) -> Progress {
    select_unpredictable(from == YARD, 0, from + die as Progress)
}

/// A square less than two laps on.
fn wrapped(square: u8) -> u8 {
    square.min(square.wrapping_sub(RING))
}

/// Which of four tokens are at `progress`, as bits. It compares all four bytes at once.
#[inline(always)]
fn tokens_at(tokens: &[Progress; 4], progress: Progress) -> u16 {
    const LOW: u32 = 0x7f7f_7f7f;
    let bytes = [tokens[0] as u8, tokens[1] as u8, tokens[2] as u8, tokens[3] as u8];
    let differences = u32::from_le_bytes(bytes) ^ (u32::from(progress as u8) * 0x0101_0101);
    // The top bit of each byte that is zero, and then those four bits side by side.
    let zeros = !(((differences & LOW) + LOW) | differences | LOW);
    (zeros.wrapping_mul(0x0020_4081) >> 28) as u16
}

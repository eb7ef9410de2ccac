//! Where a token can go, and whom it captures there.

use super::track::{OVERSHOT, Track};
use super::{ARM, Progress, Shape, State, TOKENS, YARD, arm};
use crate::base::limits::{MAX_SEATS, MIN_SEATS};
use crate::game::Seat;

const LONGEST_RING: usize = Shape::SIX_ARMS.ring() as usize;

/// By the number of seats and the ring square: the progress that each seat's tokens have there.
/// Every move looks here.
static PROGRESS_ON: [[[Progress; MAX_SEATS]; LONGEST_RING]; MAX_SEATS - MIN_SEATS + 1] = {
    let mut table = [[[OVERSHOT; MAX_SEATS]; LONGEST_RING]; MAX_SEATS - MIN_SEATS + 1];
    let mut seats = MIN_SEATS;
    while seats <= MAX_SEATS {
        let shape = Shape::for_seats(seats);
        let ring = shape.ring() as usize;
        let mut at = 0;
        while at < seats * ring {
            let seat = at / ring;
            let offset = (at % ring) as u8;
            let square = (arm(seat, seats) * ARM + offset) as usize % ring;
            table[seats - MIN_SEATS][square][seat] = shape.on_ring(offset);
            at += 1;
        }
        seats += 1;
    }
    table
};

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
    /// Under `walls`, a blockade of its own side is in the way.
    Wall,
}

/// A move that was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    /// Whose token moved: the seat on turn, or its partner.
    pub owner: Seat,
    pub token: u8,
    pub die: u8,
    pub from: Progress,
    pub to: Progress,
    /// Bit `TOKENS * seat + token` is set for each token sent back to its yard.
    pub(super) victims: u32,
    /// Whether the same seat rolls next.
    pub again: bool,
    /// The track as it was before the move, which may itself have opened the column.
    pub(super) track: Track,
}

impl Move {
    /// The seat and number of each captured token.
    pub fn captured(&self) -> impl Iterator<Item = (Seat, u8)> + use<> {
        let victims = self.victims;
        let bits = (0..TOKENS * MAX_SEATS).filter(move |bit| victims >> bit & 1 == 1);
        bits.map(|bit| (bit / TOKENS, (bit % TOKENS) as u8))
    }

    pub fn captures(&self) -> bool {
        self.victims != 0
    }

    /// Every progress that the token stepped on. The last is `to`.
    pub fn path(&self) -> impl Iterator<Item = Progress> + use<> {
        self.track.path(self.from, self.die)
    }

    /// Whether it made the capture that `must-capture` asks for.
    pub fn opens_column(&self) -> bool {
        self.captures() && !self.track.open
    }

    /// Whether the token went past the mouth of its shut column.
    pub fn passes_mouth(&self) -> bool {
        self.path().any(|step| step == self.track.shape.corner())
    }

    /// Whether the token came to the finish and went back.
    pub fn bounces(&self) -> bool {
        self.is_from_column() && self.from + self.die as Progress > self.track.shape.finish()
    }

    /// Whether the token came home.
    pub fn finishes(&self) -> bool {
        self.to == self.track.shape.finish()
    }

    /// Whether the token was in its column already.
    pub fn is_from_column(&self) -> bool {
        self.track.shape.is_in_column(self.from)
    }

    /// Whether the token left the ring, and stopped in its column.
    pub fn reaches_column(&self) -> bool {
        self.track.shape.is_in_column(self.to) && !self.is_from_column()
    }
}

/// Where a token would land, and everything that could keep it from there.
struct Way {
    from: Progress,
    to: Progress,
    waits: bool,
    taken: bool,
    blockade: Option<Stuck>,
}

impl Way {
    /// A finished token overshoots with any die.
    fn is_open(&self) -> bool {
        !(self.waits | (self.to == OVERSHOT) | self.taken | self.blockade.is_some())
    }
}

impl State {
    /// Every judgement of a move comes from here. `&` and `|` keep it free of branches that the
    /// dice make unpredictable, on which `simulate` would spend half its time.
    #[inline(always)]
    fn way(&self, track: Track, token: usize, die: u8) -> Way {
        let rules = self.rules();
        let own = self.slots(self.owner());
        let finish = track.shape.finish();
        let from = own.get(token).copied().unwrap_or(finish);
        let to = track.landing(from, die);
        Way {
            from,
            to,
            waits: (from == YARD) & (die != 6) & !((die == 1) & rules.enter_on_one),
            taken: (tokens_at(own, to) != 0) & !rules.stacking & (to != finish) & (to != from),
            blockade: if rules.blockades { self.blockade_on_path(from, die) } else { None },
        }
    }

    /// The tokens of [`Self::owner`] that can move by `die`, as bits.
    pub(super) fn movable_by(&self, die: u8) -> u8 {
        // Naming the usual track lets the compiler leave the others out of the code for it.
        match self.track(self.turn()) {
            Track::PLAIN => self.movable_on(Track::PLAIN, die),
            track => self.movable_on(track, die),
        }
    }

    #[inline(always)]
    fn movable_on(&self, track: Track, die: u8) -> u8 {
        let mut movable = 0;
        for token in 0..TOKENS {
            movable |= u8::from(self.way(track, token, die).is_open()) << token;
        }
        movable
    }

    /// Where `token` of [`Self::owner`] would land with `die`.
    #[inline]
    pub fn destination(&self, token: usize, die: u8) -> Result<Progress, Stuck> {
        let finish = self.shape().finish();
        match self.way(self.track(self.turn()), token, die) {
            way if way.is_open() => Ok(way.to),
            Way { from, .. } if from == finish => Err(Stuck::Finished),
            Way { waits: true, .. } => Err(Stuck::InYard),
            Way { from, to: OVERSHOT, .. } => Err(Stuck::Overshoots((finish - from) as u8)),
            Way { blockade, .. } => Err(blockade.unwrap_or(Stuck::OwnToken)),
        }
    }

    /// The ring square of a seat's progress, if that is on the ring.
    #[inline]
    pub fn square(&self, seat: Seat, progress: Progress) -> Option<u8> {
        let shape = self.shape();
        shape.ring_offset(progress).map(|offset| shape.wrapped(self.start(seat) + offset))
    }

    /// The ring square of a seat's progress, if a token can be captured there.
    #[inline]
    pub fn unsafe_square(&self, seat: Seat, progress: Progress) -> Option<u8> {
        let square = self.square(seat, progress)?;
        if self.rules().is_safe(square) { None } else { Some(square) }
    }

    /// Whether some face takes a seat's token from `from` to a ring square, blockades aside.
    pub fn reaches(&self, seat: Seat, from: Progress, square: u8) -> bool {
        self.track(seat).path(from, 6).any(|step| self.square(seat, step) == Some(square))
    }

    /// Whether the square of a seat's progress holds a blockade.
    pub fn is_blockade(&self, seat: Seat, progress: Progress) -> bool {
        self.rules().blockades && self.tokens_on(seat, progress).count_ones() >= 2
    }

    #[inline(always)]
    pub(super) fn track(&self, seat: Seat) -> Track {
        Track { shape: self.shape(), open: self.is_open(seat), bounce: self.rules().bounce }
    }

    /// The tokens on the square of a seat's progress, as bits. There are none unless
    /// that is a ring square which is not safe, and so all of them are of one side.
    #[inline]
    fn tokens_on(&self, seat: Seat, progress: Progress) -> u32 {
        let Some(square) = self.unsafe_square(seat, progress) else { return 0 };
        let theirs = &PROGRESS_ON[self.seats() - MIN_SEATS][usize::from(square)];
        let mut found = 0;
        for (seat, &progress) in theirs.iter().enumerate().take(self.seats()) {
            found |= tokens_at(self.slots(seat), progress) << (TOKENS * seat);
        }
        found
    }

    /// The tokens that a move of `owner`'s token to `progress` captures, as bits.
    pub(super) fn victims_at(&self, owner: Seat, progress: Progress) -> u32 {
        let partner = self.partner(owner).unwrap_or(owner);
        self.tokens_on(owner, progress)
            & !(0b1111 << (TOKENS * owner) | 0b1111 << (TOKENS * partner))
    }

    /// The first blockade that stops a token which leaves `from` with `die`.
    fn blockade_on_path(&self, from: Progress, die: u8) -> Option<Stuck> {
        let track = self.track(self.turn());
        for step in track.path(from, die) {
            let tokens = self.tokens_on(self.owner(), step);
            if tokens.count_ones() < 2 {
                continue;
            }
            let seat = tokens.trailing_zeros() as Seat / TOKENS;
            if self.are_opponents(self.turn(), seat) {
                return Some(Stuck::Blockade(seat));
            }
            if self.rules().walls && step != track.landing(from, die) {
                return Some(Stuck::Wall);
            }
        }
        None
    }
}

/// Which of four tokens are at `progress`, as bits. It compares all four bytes at once.
#[inline(always)]
fn tokens_at(tokens: &[Progress; TOKENS], progress: Progress) -> u32 {
    const LOW: u32 = 0x7f7f_7f7f;
    let bytes = [tokens[0] as u8, tokens[1] as u8, tokens[2] as u8, tokens[3] as u8];
    let differences = u32::from_le_bytes(bytes) ^ (u32::from(progress as u8) * 0x0101_0101);
    // The top bit of each byte that is zero, and then those four bits side by side.
    let zeros = !(((differences & LOW) + LOW) | differences | LOW);
    zeros.wrapping_mul(0x0020_4081) >> 28
}

//! The board's measurements, which all follow from how many arms it has.

use crate::game::Seat;

/// How far a token has come, from [`YARD`] to [`Shape::finish`], or else [`Shape::corner`].
pub type Progress = i8;

pub const YARD: Progress = -1;
/// Ring squares from one arm's start to the next.
pub const ARM: u8 = 13;
/// How far after each start square its star lies.
const STAR: u8 = 8;
/// The squares of a home column, before the finish.
const COLUMN: Progress = 5;

/// A board. Each seat starts on an arm of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(transparent)]
pub struct Shape {
    arms: u8,
}

impl Shape {
    pub const FOUR_ARMS: Self = Self { arms: 4 };
    pub const SIX_ARMS: Self = Self { arms: 6 };

    /// The smallest board that so many can play on.
    pub const fn for_seats(seats: usize) -> Self {
        if seats <= Self::FOUR_ARMS.arms() { Self::FOUR_ARMS } else { Self::SIX_ARMS }
    }

    pub const fn arms(self) -> usize {
        self.arms as usize
    }

    /// How many squares the ring has.
    pub const fn ring(self) -> u8 {
        self.arms * ARM
    }

    /// The last progress before the mouth of the home column.
    pub const fn ring_end(self) -> Progress {
        self.ring() as Progress - 2
    }

    /// The progress of a token that is home.
    pub const fn finish(self) -> Progress {
        self.ring_end() + COLUMN + 1
    }

    /// The ring square between [`Self::ring_end`] and the seat's start square. Only a token that goes
    /// round again under `must-capture` comes here. Its number is no measure of how far it has come.
    pub const fn corner(self) -> Progress {
        self.finish() + 1
    }

    /// How many squares after its seat's start square a progress lies, if it is on the ring.
    #[inline]
    pub fn ring_offset(self, progress: Progress) -> Option<u8> {
        if (0..=self.ring_end()).contains(&progress) {
            Some(progress as u8)
        } else {
            (progress == self.corner()).then_some(self.ring() - 1)
        }
    }

    /// The progress of the ring square that lies `offset` squares after a seat's start square.
    #[inline]
    pub(super) const fn on_ring(self, offset: u8) -> Progress {
        if offset == self.ring() - 1 { self.corner() } else { offset as Progress }
    }

    /// How many steps lead from one ring square to another.
    #[inline]
    pub fn distance(self, from: u8, to: u8) -> u8 {
        self.wrapped(to + self.ring() - from)
    }

    /// The ring square of a number that is less than two laps.
    #[inline]
    pub fn wrapped(self, square: u8) -> u8 {
        square.min(square.wrapping_sub(self.ring()))
    }

    /// Whether a token is in its home column, and not yet finished.
    pub fn is_in_column(self, progress: Progress) -> bool {
        (self.ring_end() + 1..self.finish()).contains(&progress)
    }

    /// The squares to the finish through an open column. Entering counts as one.
    pub fn squares_left(self, progress: Progress) -> u8 {
        (self.finish() - if progress == self.corner() { YARD } else { progress }) as u8
    }

    /// A seat's partner under `teams`, who sits on the opposite arm.
    #[inline]
    pub fn partner(self, seat: Seat) -> Seat {
        let half = self.arms() / 2;
        if seat < half { seat + half } else { seat - half }
    }
}

/// The arm, counted clockwise from 0, on which a seat starts. Two players sit opposite.
pub const fn arm(seat: Seat, seats: usize) -> u8 {
    seat as u8 * if seats == 2 { 2 } else { 1 }
}

/// Whether a ring square is a start square or a star.
pub(super) fn is_marked(square: u8) -> bool {
    matches!(square % ARM, 0 | STAR)
}

//! The squares that a token walks, whatever stands on them.

use std::hint::select_unpredictable;

use crate::game::Seat;

/// How far a token has come, from [`YARD`] to [`FINISH`], or else [`CORNER`].
pub type Progress = i8;

pub const YARD: Progress = -1;
/// The last progress before the mouth of the home column.
pub const RING_END: Progress = 50;
pub const FINISH: Progress = 56;
/// The ring square between [`RING_END`] and the seat's start square. Only a token that goes round
/// again under `must-capture` comes here. Its number is no measure of how far that token has come.
pub const CORNER: Progress = 57;
/// Where a die that is too large would take a token. None ever stands here.
pub(super) const OVERSHOT: Progress = Progress::MAX;

/// The arms of the cross. Each seat starts on one of its own.
pub const ARMS: usize = 4;
/// The tokens of a seat, unless a house rule gives it fewer.
pub const TOKENS: usize = 4;
/// The seats of a team.
pub const TEAM_SIZE: usize = 2;
/// The seats of a game under `teams`, which two teams play.
pub const TEAM_SEATS: usize = 2 * TEAM_SIZE;

/// Squares on the ring.
pub const RING: u8 = 52;
/// Ring squares from one arm's start to the next.
pub const ARM: u8 = 13;
/// Where nothing is captured under `safe-squares`.
pub const SAFE_SQUARES: [u8; 8] = [0, 8, 13, 21, 26, 34, 39, 47];

/// How many squares after its seat's start square a progress lies, if it is on the ring.
#[inline]
pub fn ring_offset(progress: Progress) -> Option<u8> {
    match progress {
        0..=RING_END => Some(progress as u8),
        CORNER => Some(RING - 1),
        _ => None,
    }
}

/// The progress of the ring square that lies `offset` squares after a seat's start square.
#[inline]
pub(super) const fn on_ring(offset: u8) -> Progress {
    if offset == RING - 1 { CORNER } else { offset as Progress }
}

/// The arm of the board, 0 to 3, on which a seat starts. Two players sit opposite.
pub const fn arm(seat: Seat, seats: usize) -> u8 {
    (seat as u8 * if seats == 2 { 2 } else { 1 }) % ARMS as u8
}

/// A seat's partner under `teams`, who sits on the opposite arm.
#[inline]
pub const fn partner(seat: Seat) -> Seat {
    (seat + ARMS / 2) % ARMS
}

/// Whether a token is in its home column, and not yet finished.
pub fn is_in_column(progress: Progress) -> bool {
    (RING_END + 1..FINISH).contains(&progress)
}

/// The squares to the finish through an open column. Entering counts as one.
pub fn squares_left(progress: Progress) -> u8 {
    (FINISH - if progress == CORNER { YARD } else { progress }) as u8
}

/// How the track ends for one seat's tokens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Track {
    /// Whether they may turn into their column.
    pub open: bool,
    pub bounce: bool,
}

impl Track {
    pub(super) const PLAIN: Self = Self { open: true, bounce: false };

    /// Where a token is after `steps` steps. From the yard, any number leads to the start square.
    #[inline(always)]
    pub(super) fn landing(self, from: Progress, steps: u8) -> Progress {
        let straight = select_unpredictable(from == YARD, 0, from + steps as Progress);
        if (!self.open || from == CORNER)
            && let Some(offset) = ring_offset(from)
        {
            return on_ring((offset + steps) % RING);
        }
        if self.bounce && from != FINISH {
            return FINISH - (FINISH - straight).abs();
        }
        select_unpredictable(straight > FINISH, OVERSHOT, straight)
    }

    /// Every progress that a token steps on with `die`, the last included.
    pub(super) fn path(self, from: Progress, die: u8) -> impl Iterator<Item = Progress> {
        let steps = if from == YARD { 1 } else { die };
        (1..=steps).map(move |step| self.landing(from, step))
    }
}

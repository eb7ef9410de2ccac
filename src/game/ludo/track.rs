//! The squares that a token walks, whatever stands on them.

use std::hint::select_unpredictable;

use super::{Progress, Shape, YARD};

/// Where a die that is too large would take a token. None ever stands here.
pub(super) const OVERSHOT: Progress = Progress::MAX;

/// How the track ends for one seat's tokens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Track {
    pub shape: Shape,
    /// Whether they may turn into their column.
    pub open: bool,
    pub bounce: bool,
}

impl Track {
    pub(super) const PLAIN: Self = Self { shape: Shape::FOUR_ARMS, open: true, bounce: false };

    /// Where a token is after `steps` steps. From the yard, any number leads to the start square.
    #[inline(always)]
    pub(super) fn landing(self, from: Progress, steps: u8) -> Progress {
        let shape = self.shape;
        let finish = shape.finish();
        let straight = select_unpredictable(from == YARD, 0, from + steps as Progress);
        if (!self.open || from == shape.corner())
            && let Some(offset) = shape.ring_offset(from)
        {
            return shape.on_ring(shape.wrapped(offset + steps));
        }
        if self.bounce && from != finish {
            return finish - (finish - straight).abs();
        }
        select_unpredictable(straight > finish, OVERSHOT, straight)
    }

    /// Every progress that a token steps on with `die`, the last included.
    pub(super) fn path(self, from: Progress, die: u8) -> impl Iterator<Item = Progress> {
        let steps = if from == YARD { 1 } else { die };
        (1..=steps).map(move |step| self.landing(from, step))
    }
}

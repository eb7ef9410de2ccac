//! Sets a game up at a position that a script gives, if the rules allow that position.

use super::{Progress, State, YARD};
use crate::game::{PositionError, Seat};

impl State {
    /// A new game with its tokens put elsewhere. Under `play-on`, seats that have finished take
    /// their places in the order of play.
    pub(in crate::game) fn arranged(
        mut self,
        turn: Seat,
        tokens: &[Vec<Progress>],
        open: Option<&[bool]>,
    ) -> Result<Self, PositionError> {
        for (seat, own) in tokens.iter().enumerate() {
            if own.len() != usize::from(self.rules().tokens) {
                return Err(PositionError::Tokens { seat, tokens: self.rules().tokens });
            }
            self.put(seat, own);
            for token in 0..own.len() {
                self.check_standing(seat, token)?;
            }
        }
        self.arrange_columns(open)?;
        for (seat, own) in tokens.iter().enumerate() {
            if self.has_finished(seat) {
                self.finish(seat);
                if self.is_over() || seat == turn {
                    return Err(PositionError::Finished(seat));
                }
                if self.tokens(seat) != own {
                    return Err(PositionError::Lingering(seat));
                }
            }
        }
        Ok(self.with_turn(turn))
    }

    /// Whether a token can stand where it does, given the tokens and seats before it.
    fn check_standing(&self, seat: Seat, token: usize) -> Result<(), PositionError> {
        let own = self.tokens(seat);
        let progress = self.tokens(seat)[token];
        let shape = self.shape();
        let last = if self.rules().must_capture { shape.corner() } else { shape.finish() };
        if !(YARD..=last).contains(&progress) {
            return Err(PositionError::Progress { seat, progress, last });
        }
        let stacked =
            progress != YARD && progress != shape.finish() && own[..token].contains(&progress);
        if stacked && !self.rules().stacking {
            return Err(PositionError::Stack { seat, progress });
        }
        let Some(square) = self.unsafe_square(seat, progress) else { return Ok(()) };
        for other in (0..seat).filter(|&other| self.are_opponents(seat, other)) {
            if self.tokens(other).iter().any(|&at| self.square(other, at) == Some(square)) {
                return Err(PositionError::Shared(other, seat, square));
            }
        }
        Ok(())
    }

    /// A column is open if a token is in it or home, and wherever else `open` says so.
    fn arrange_columns(&mut self, open: Option<&[bool]>) -> Result<(), PositionError> {
        if open.is_some_and(|open| open.len() != self.seats()) {
            return Err(PositionError::OpenCount(self.seats()));
        }
        let shape = self.shape();
        let is_past_mouth = |&at: &Progress| at == shape.finish() || shape.is_in_column(at);
        for seat in 0..self.seats() {
            let is_used = self.tokens(seat).iter().any(is_past_mouth);
            if is_used || open.is_some_and(|open| open[seat]) {
                self.open_column(seat);
            }
        }
        let Some(open) = open else { return Ok(()) };
        match (0..self.seats()).find(|&seat| open[seat] != self.is_open(seat)) {
            Some(seat) => Err(PositionError::Shut(seat)),
            None => Ok(()),
        }
    }
}

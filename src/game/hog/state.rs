//! Double Hog's turns and scores.

use super::{Rules, Variant};
use crate::base::limits::{LOWEST_SCORE, MAX_SEATS};
use crate::game::{Choices, Dice, Position, PositionError, Seat};

/// What a roll did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HogRoll {
    /// It scored these points, and the turn goes on.
    Scored(i32),
    /// A single 1 took these points off the score and ended the turn.
    Deducted(i32),
    /// A single 1 lost these unbanked points and ended the turn.
    Lost(i32),
}

/// A game of Double Hog.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    rules: Rules,
    seats: u8,
    scores: [i32; MAX_SEATS],
    turn: u8,
    at_risk: i32,
    has_rolled: bool,
    /// The seats that have not forfeited, as bits.
    playing: u8,
    winner: Option<u8>,
}

impl State {
    pub fn new(rules: Rules, seats: usize) -> Self {
        Self {
            rules,
            seats: seats as u8,
            scores: [0; MAX_SEATS],
            turn: 0,
            at_risk: 0,
            has_rolled: false,
            playing: (1 << seats) - 1,
            winner: None,
        }
    }

    /// A new game with other scores. With points at risk, the seat on turn has rolled already.
    pub(in crate::game) fn arranged(
        mut self,
        turn: Seat,
        scores: &[i32],
        at_risk: i32,
    ) -> Result<Self, PositionError> {
        let classic = self.rules.variant == Variant::Classic;
        if at_risk < 0 || (classic && at_risk > 0) {
            return Err(PositionError::AtRisk(at_risk));
        }
        let lowest = if classic { LOWEST_SCORE } else { 0 };
        for (seat, &score) in scores.iter().enumerate() {
            if score < lowest {
                return Err(PositionError::Score { seat, score, lowest });
            }
            let total = if seat == turn { score.saturating_add(at_risk) } else { score };
            if total >= self.rules.goal.into() {
                return Err(PositionError::Finished(seat));
            }
            self.scores[seat] = score;
        }
        Ok(Self { turn: turn as u8, at_risk, has_rolled: at_risk > 0, ..self })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seats(&self) -> usize {
        self.seats.into()
    }

    pub fn turn(&self) -> Seat {
        self.turn.into()
    }

    pub fn scores(&self) -> &[i32] {
        &self.scores[..self.seats()]
    }

    pub fn at_risk(&self) -> i32 {
        self.at_risk
    }

    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.playing == 0
    }

    pub fn has_forfeited(&self, seat: Seat) -> bool {
        seat < self.seats() && self.playing >> seat & 1 == 0
    }

    pub fn places(&self) -> impl Iterator<Item = Seat> {
        self.winner.into_iter().map(Seat::from)
    }

    pub fn position(&self) -> Position {
        Position::Hog { turn: self.turn(), scores: self.scores().to_vec(), at_risk: self.at_risk }
    }

    pub fn choices(&self) -> Choices {
        if self.is_over() {
            Choices::NONE
        } else if self.has_rolled {
            Choices::ROLL_OR_HOLD
        } else {
            Choices::ROLL
        }
    }

    /// The seat on turn throws the dice.
    pub fn roll(&mut self, dice: Dice) -> HogRoll {
        let seat = self.turn();
        let classic = self.rules.variant == Variant::Classic;
        let Some(points) = Rules::points(dice) else {
            let cost = if classic { dice.iter().copied().map(i32::from).sum() } else { 0 };
            let effect =
                if classic { HogRoll::Deducted(cost) } else { HogRoll::Lost(self.at_risk) };
            self.scores[seat] = self.scores[seat].saturating_sub(cost);
            self.pass();
            return effect;
        };
        self.has_rolled = true;
        self.at_risk += points;
        if self.scores[seat] + self.at_risk >= self.rules.goal.into() {
            self.winner = Some(self.turn);
        }
        if classic || self.is_over() {
            self.bank();
        }
        HogRoll::Scored(points)
    }

    /// The seat on turn ends it. Returns the points that this banks.
    pub fn hold(&mut self) -> i32 {
        let banked = self.bank();
        self.pass();
        banked
    }

    pub fn forfeit(&mut self, seats: &[Seat]) {
        if self.is_over() {
            return;
        }
        for &seat in seats.iter().filter(|&&seat| seat < MAX_SEATS) {
            self.playing &= !(1 << seat);
        }
        if self.has_forfeited(self.turn()) {
            self.pass();
        }
        if self.playing.count_ones() == 1 {
            self.winner = Some(self.turn);
        }
    }

    fn bank(&mut self) -> i32 {
        self.scores[usize::from(self.turn)] += self.at_risk;
        std::mem::take(&mut self.at_risk)
    }

    fn pass(&mut self) {
        self.at_risk = 0;
        self.has_rolled = false;
        let mut after = (1..=self.seats).map(|step| (self.turn + step) % self.seats);
        self.turn = after.find(|&seat| !self.has_forfeited(seat.into())).unwrap_or(self.turn);
    }
}

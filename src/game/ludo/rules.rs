//! The house rules of one game of Ludo.

use std::ops::RangeInclusive;

use super::{Shape, TEAM_SIZE, shape};
use crate::base::limits::MIN_SEATS;

/// The value of each of [`super::OPTIONS`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub tokens: u8,
    pub head_start: bool,
    pub enter_on_one: bool,
    pub three_tries: bool,
    pub safe_squares: bool,
    pub stacking: bool,
    pub blockades: bool,
    pub capture_bonus: bool,
    pub finish_bonus: bool,
    pub play_on: bool,
    pub home_to_win: u8,
    pub teams: bool,
    pub must_capture: bool,
    pub six_must_move: bool,
    pub bounce: bool,
    pub walls: bool,
}

impl Rules {
    pub(in crate::game) fn from_options(value: impl Fn(&str) -> u16) -> Self {
        let on = |name| value(name) != 0;
        Self {
            tokens: value("tokens") as u8,
            head_start: on("head-start"),
            enter_on_one: on("enter-on-one"),
            three_tries: on("three-tries"),
            safe_squares: on("safe-squares"),
            stacking: on("stacking"),
            blockades: on("blockades"),
            capture_bonus: on("capture-bonus"),
            finish_bonus: on("finish-bonus"),
            play_on: on("play-on"),
            home_to_win: value("home-to-win") as u8,
            teams: on("teams"),
            must_capture: on("must-capture"),
            six_must_move: on("six-must-move"),
            bounce: on("bounce"),
            walls: on("walls"),
        }
    }

    pub(in crate::game) fn option(&self, name: &str) -> u16 {
        match name {
            "tokens" => self.tokens.into(),
            "head-start" => self.head_start.into(),
            "enter-on-one" => self.enter_on_one.into(),
            "three-tries" => self.three_tries.into(),
            "safe-squares" => self.safe_squares.into(),
            "stacking" => self.stacking.into(),
            "blockades" => self.blockades.into(),
            "capture-bonus" => self.capture_bonus.into(),
            "finish-bonus" => self.finish_bonus.into(),
            "play-on" => self.play_on.into(),
            "home-to-win" => self.home_to_win.into(),
            "teams" => self.teams.into(),
            "must-capture" => self.must_capture.into(),
            "six-must-move" => self.six_must_move.into(),
            "bounce" => self.bounce.into(),
            "walls" => self.walls.into(),
            _ => 0,
        }
    }

    /// These rules, with those that the first release lacks as they are in `classic`.
    fn first_release_part(self) -> Self {
        Self {
            home_to_win: 4,
            teams: false,
            must_capture: false,
            six_must_move: false,
            bounce: false,
            walls: false,
            ..self
        }
    }

    /// Whether the first release knows every rule that is on.
    #[inline]
    pub fn is_in_first_release(&self) -> bool {
        *self == self.first_release_part()
    }

    /// The tokens that a seat must bring home, or under `teams` its team.
    pub fn goal(&self) -> u8 {
        self.home_to_win.min(self.tokens) * if self.teams { TEAM_SIZE as u8 } else { 1 }
    }

    /// The fewest and the most that can play.
    pub fn seats(&self) -> RangeInclusive<usize> {
        let fewest = if self.teams { Shape::FOUR_ARMS.arms() } else { MIN_SEATS };
        fewest..=Shape::SIX_ARMS.arms()
    }

    /// Whether nothing can be captured on this ring square.
    pub fn is_safe(&self, square: u8) -> bool {
        self.safe_squares && shape::is_marked(square)
    }
}

/// Random rules for tests and training. The bots' weights depend on how they are drawn.
#[cfg(test)]
impl Rules {
    /// Any valid mix of the first release's house rules.
    pub fn any_in_first_release(random: &mut crate::game::Seeded) -> Self {
        let tokens = [1, 2, 3, 4, 4, 4][random.below(6)];
        let switches = random.number();
        let rules = Self::from_options(|name| {
            let at = super::OPTIONS.iter().position(|spec| spec.name == name).unwrap_or(0);
            (switches >> at & 1) as u16
        });
        Self { tokens, blockades: rules.blockades && rules.stacking, ..rules }.first_release_part()
    }

    /// Any valid mix of house rules.
    pub fn any(random: &mut crate::game::Seeded) -> Self {
        let rules = Self::any_in_first_release(random);
        let teams = random.below(3) == 0;
        Self {
            teams,
            play_on: rules.play_on && !teams,
            must_capture: random.below(3) == 0,
            home_to_win: [1, 2, 3, 4, 4, 4][random.below(6)],
            six_must_move: random.below(3) == 0,
            bounce: random.below(3) == 0,
            walls: rules.blockades && random.below(2) == 0,
            ..rules
        }
    }
}

//! Double Hog's presets, and what a throw is worth.

use crate::game::{Dice, Group, OptionKind, OptionSpec, Preset};
use crate::limits::MAX_GOAL;

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        name: "goal",
        kind: OptionKind::Number { min: 20, max: MAX_GOAL },
        classic: 100,
        needs: None,
        excludes: None,
        group: Group::Winning,
        label: "Points to win",
        about: "The score that wins.",
    },
    OptionSpec {
        name: "variant",
        kind: OptionKind::Variant { max: 2 },
        classic: 0,
        needs: None,
        excludes: None,
        group: Group::Rolls,
        label: "Game",
        about: "Which of the three games is played.",
    },
];

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "classic",
        about: "Two dice. Points count at once, and a single 1 costs the sum.",
        values: &[],
    },
    Preset {
        name: "big-pig",
        about: "Two dice. Hold to bank your points, or lose them to a single 1.",
        values: &[("variant", 1)],
    },
    Preset {
        name: "pig",
        about: "One die. Hold to bank your points, or lose them to a 1.",
        values: &[("variant", 2)],
    },
];

/// The three games, in the order of the option's values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variant {
    Classic,
    BigPig,
    Pig,
}

/// The value of each of [`OPTIONS`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub variant: Variant,
    pub goal: u16,
}

impl Rules {
    pub(in crate::game) fn from_options(value: impl Fn(&str) -> u16) -> Self {
        let variant = match value("variant") {
            0 => Variant::Classic,
            1 => Variant::BigPig,
            _ => Variant::Pig,
        };
        Self { variant, goal: value("goal") }
    }

    pub(in crate::game) fn option(&self, name: &str) -> u16 {
        match name {
            "goal" => self.goal,
            "variant" => self.variant as u16,
            _ => 0,
        }
    }

    pub fn dice_count(&self) -> usize {
        if self.variant == Variant::Pig { 1 } else { 2 }
    }

    /// The points that a throw scores, or `None` for a single 1.
    pub fn points(dice: Dice) -> Option<i32> {
        match *dice {
            [1, 1] => Some(25),
            [1] | [1, _] | [_, 1] => None,
            [a, b] if a == b => Some(4 * i32::from(a)),
            _ => Some(dice.iter().copied().map(i32::from).sum()),
        }
    }

    pub(in crate::game) fn describe(&self) -> Vec<String> {
        let scoring = "Two dice score their sum, a double twice its sum, and two 1s score 25.";
        let lines: &[&str] = match self.variant {
            Variant::Classic => &[
                scoring,
                "Points go on your score as you roll them.",
                "A single 1 deducts the sum of both dice and ends your turn. A score may be negative.",
                "Holding never helps here, since a turn's points are not at risk. It does in \
                 big-pig and pig.",
            ],
            Variant::BigPig => &[
                scoring,
                "The turn's points go on your score only when you hold.",
                "A single 1 loses the turn's points and ends your turn.",
            ],
            Variant::Pig => &[
                "One die scores its face.",
                "The turn's points go on your score only when you hold.",
                "A 1 loses the turn's points and ends your turn.",
            ],
        };
        let goal = format!("The first to reach {} points wins at once.", self.goal);
        let turn = "On your turn roll at least once, then roll again or hold.".to_owned();
        [goal, turn].into_iter().chain(lines.iter().map(|&line| line.to_owned())).collect()
    }
}

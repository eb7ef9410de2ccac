//! Double Hog's presets, and what a throw is worth.

use std::ops::RangeInclusive;

use crate::base::limits::{MAX_GOAL, MAX_SEATS, MIN_SEATS};
use crate::base::phrase::{Label, Phrase};
use crate::game::{Dice, Group, OptionKind, OptionSpec, Preset};

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        name: "goal",
        kind: OptionKind::Number { min: 20, max: MAX_GOAL },
        classic: 100,
        needs: None,
        excludes: None,
        group: Group::Winning,
        label: Label("rule-goal"),
        about: Label("rule-goal-about"),
    },
    OptionSpec {
        name: "variant",
        kind: OptionKind::Variant { max: 2 },
        classic: 0,
        needs: None,
        excludes: None,
        group: Group::Rolls,
        label: Label("rule-variant"),
        about: Label("rule-variant-about"),
    },
];

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "classic",
        label: Label("preset-classic"),
        about: Label("preset-hog-classic-about"),
        values: &[],
    },
    Preset {
        name: "big-pig",
        label: Label("preset-big-pig"),
        about: Label("preset-hog-big-pig-about"),
        values: &[("variant", 1)],
    },
    Preset {
        name: "pig",
        label: Label("preset-pig"),
        about: Label("preset-hog-pig-about"),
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

    /// How many can play. The game itself sets no limit, so it is as many as a table holds.
    pub fn seats(&self) -> RangeInclusive<usize> {
        MIN_SEATS..=MAX_SEATS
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

    pub(in crate::game) fn describe(&self) -> Vec<Phrase> {
        let scoring = phrase!("hog-scoring");
        let lines = match self.variant {
            Variant::Classic => vec![
                scoring,
                phrase!("hog-at-once"),
                phrase!("hog-deducts"),
                phrase!("hog-holding"),
            ],
            Variant::BigPig => vec![scoring, phrase!("hog-banking"), phrase!("hog-single-one")],
            Variant::Pig => {
                vec![phrase!("hog-one-die"), phrase!("hog-banking"), phrase!("hog-one")]
            }
        };
        let goal = phrase!("hog-goal", goal = self.goal);
        let turn = phrase!("hog-turn");
        [goal, turn].into_iter().chain(lines).collect()
    }
}

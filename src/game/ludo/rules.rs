//! Ludo's house rules and presets.

use super::SAFE_SQUARES;
use crate::game::{OptionKind, OptionSpec, Preset};

const fn switch(name: &'static str, about: &'static str) -> OptionSpec {
    OptionSpec { name, kind: OptionKind::Switch, classic: 0, needs: None, about }
}

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        kind: OptionKind::Number { min: 1, max: 4 },
        classic: 4,
        ..switch("tokens", "How many tokens each player brings home.")
    },
    switch("head-start", "One token of each player begins on its start square."),
    switch("enter-on-one", "A one enters a token too, but earns no extra roll."),
    switch("three-tries", "With no token in play, you get three rolls to enter one."),
    switch("safe-squares", "Nothing is captured on the start squares and the stars."),
    switch("stacking", "Your tokens may share a square, and are captured together."),
    OptionSpec {
        needs: Some("stacking"),
        ..switch("blockades", "Nobody else can pass or land on two tokens of one player.")
    },
    switch("capture-bonus", "A capture earns another roll."),
    switch("finish-bonus", "Bringing a token home earns another roll."),
    switch("play-on", "Play goes on for second and third place."),
];

pub const PRESETS: &[Preset] = &[
    Preset { name: "classic", about: "The plain game: no square is safe.", values: &[] },
    Preset {
        name: "star",
        about: "As phone apps play it: safe squares, stacks and bonus rolls.",
        values: &[("safe-squares", 1), ("stacking", 1), ("capture-bonus", 1), ("finish-bonus", 1)],
    },
    Preset {
        name: "quick",
        about: "Star with two tokens and an easy start, for a short game.",
        values: &[
            ("safe-squares", 1),
            ("stacking", 1),
            ("capture-bonus", 1),
            ("finish-bonus", 1),
            ("tokens", 2),
            ("head-start", 1),
            ("enter-on-one", 1),
        ],
    },
];

/// The value of each of [`OPTIONS`].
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
            _ => 0,
        }
    }

    /// Any valid mix of house rules.
    #[cfg(test)]
    pub fn any(random: &mut crate::game::Seeded) -> Self {
        let tokens = [1, 2, 3, 4, 4, 4][random.below(6)];
        let switches = random.number();
        let rules = Self::from_options(|name| {
            let at = OPTIONS.iter().position(|spec| spec.name == name).unwrap_or(0);
            (switches >> at & 1) as u16
        });
        Self { tokens, blockades: rules.blockades && rules.stacking, ..rules }
    }

    /// Whether nothing can be captured on this ring square.
    pub fn is_safe(&self, square: u8) -> bool {
        self.safe_squares && SAFE_SQUARES.contains(&square)
    }

    pub(in crate::game) fn describe(&self) -> Vec<String> {
        let tokens = ["token", "two tokens", "three tokens", "four tokens"];
        let mut lines = vec![format!(
            "Race your {} once round the board, clockwise, and up your column. The first home wins.",
            tokens[usize::from(self.tokens) - 1]
        )];
        lines.extend(
            [
                "A six enters a token from the yard, or moves one by six. It earns another roll, \
                 even if it can't be played.",
                "A third six in a row is not played and ends the turn. The first two moves stand.",
                "One token moves by the whole die. If you can move, you must.",
                "Landing on an opponent sends it back to its yard, also when entering.",
                "A token reaches home only by the exact number.",
            ]
            .map(str::to_owned),
        );
        if !self.stacking {
            lines.push("You may not land on your own token, except at home.".to_owned());
        }
        if !self.safe_squares {
            lines.push("No square on the ring is safe.".to_owned());
        }
        let switches = OPTIONS.iter().filter(|spec| spec.kind == OptionKind::Switch);
        let in_force = switches.filter(|spec| self.option(spec.name) != 0);
        lines.extend(in_force.map(|spec| spec.about.to_owned()));
        if self.blockades && self.safe_squares {
            lines.push("Tokens on a safe square block nobody.".to_owned());
        }
        lines
    }
}

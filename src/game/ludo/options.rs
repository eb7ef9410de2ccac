//! The names of Ludo's house rules and presets, and the words for them.

use super::Rules;
use crate::game::{Group, OptionKind, OptionSpec, Preset};

const fn switch(
    name: &'static str,
    group: Group,
    label: &'static str,
    about: &'static str,
) -> OptionSpec {
    let kind = OptionKind::Switch;
    OptionSpec { name, kind, classic: 0, needs: None, excludes: None, group, label, about }
}

const ONE_TO_FOUR: OptionKind = OptionKind::Number { min: 1, max: 4 };

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        kind: ONE_TO_FOUR,
        classic: 4,
        ..switch("tokens", Group::Starting, "Tokens each", "How many tokens each player has.")
    },
    switch(
        "head-start",
        Group::Starting,
        "Head start",
        "One token of each player begins on its start square.",
    ),
    switch(
        "enter-on-one",
        Group::Starting,
        "A one enters too",
        "A one enters a token too, but earns no extra roll.",
    ),
    switch(
        "three-tries",
        Group::Starting,
        "Three tries to enter",
        "With no token in play, you get three rolls to enter one.",
    ),
    switch(
        "safe-squares",
        Group::Board,
        "Safe squares",
        "Nothing is captured on the start squares and the stars.",
    ),
    switch(
        "stacking",
        Group::Board,
        "Stacks",
        "Your tokens may share a square, and are captured together.",
    ),
    OptionSpec {
        needs: Some("stacking"),
        ..switch(
            "blockades",
            Group::Board,
            "Blockades",
            "No opponent can pass or land on two tokens of one side.",
        )
    },
    switch("capture-bonus", Group::Rolls, "Capture bonus", "A capture earns another roll."),
    switch("finish-bonus", Group::Rolls, "Home bonus", "Bringing a token home earns another roll."),
    OptionSpec {
        excludes: Some("teams"),
        ..switch(
            "play-on",
            Group::Winning,
            "Play on for places",
            "Play goes on for second and third place.",
        )
    },
    OptionSpec {
        excludes: Some("play-on"),
        ..switch(
            "teams",
            Group::Winning,
            "Teams",
            "Two play against two, and partners sit opposite each other.",
        )
    },
    switch(
        "must-capture",
        Group::Winning,
        "Capture before home",
        "Your column is shut until you have captured.",
    ),
    OptionSpec {
        kind: ONE_TO_FOUR,
        classic: 4,
        ..switch(
            "home-to-win",
            Group::Winning,
            "Tokens home to win",
            "How many of your tokens must come home.",
        )
    },
    switch(
        "six-must-move",
        Group::Rolls,
        "A six must move",
        "A six that moves nothing ends the turn.",
    ),
    switch(
        "bounce",
        Group::Winning,
        "Bounce off home",
        "A token that would overshoot home goes back by what is left.",
    ),
    OptionSpec {
        needs: Some("blockades"),
        ..switch(
            "walls",
            Group::Board,
            "Walls",
            "Your own side can land on your blockade, but can't pass it.",
        )
    },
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
    Preset {
        name: "teams",
        about: "Star for two against two.",
        values: &[
            ("safe-squares", 1),
            ("stacking", 1),
            ("capture-bonus", 1),
            ("finish-bonus", 1),
            ("teams", 1),
        ],
    },
];

impl Rules {
    /// An option's value as part of a title.
    pub(in crate::game) fn phrase(&self, spec: &OptionSpec) -> String {
        let phrase = match (spec.name, self.option(spec.name)) {
            ("tokens", 1) => "1 token",
            ("tokens", count) => return format!("{count} tokens"),
            ("home-to-win", count) => return format!("{count} home to win"),
            ("head-start", 0) => "no head start",
            ("enter-on-one", 0) => "only a six enters",
            ("safe-squares", 0) => "no safe squares",
            ("stacking", 0) => "no stacks",
            ("capture-bonus", 0) => "no capture bonus",
            ("finish-bonus", 0) => "no home bonus",
            // No preset has the other switches on, or else it is never the nearest without them.
            _ => return spec.label.to_lowercase(),
        };
        phrase.to_owned()
    }

    pub(in crate::game) fn describe(&self) -> Vec<String> {
        let race = match self.tokens {
            1 => "Race your token round the board, clockwise, and up your column.",
            2 => "Race your two tokens round the board, clockwise, and up your column.",
            3 => "Race your three tokens round the board, clockwise, and up your column.",
            _ => "Race your four tokens round the board, clockwise, and up your column.",
        };
        let goal = match self.goal() {
            goal if self.teams => format!("The first team with {goal} tokens home wins."),
            goal if goal == self.tokens => "The first home wins.".to_owned(),
            1 => "The first with one token home wins.".to_owned(),
            goal => format!("The first with {goal} tokens home wins."),
        };
        let six = if self.six_must_move {
            "A six enters a token from the yard, or moves one by six. It earns another roll."
        } else {
            "A six enters a token from the yard, or moves one by six. It earns another roll, even \
             if it can't be played."
        };
        let mut lines = vec![
            six,
            "A third six in a row is not played and ends the turn. The first two moves stand.",
            "One token moves by the whole die. If you can move, you must.",
            "Landing on an opponent sends it back to its yard, also when entering.",
            "A token reaches home only by the exact number.",
        ];
        if !self.stacking {
            lines.push("You may not land on your own token, except at home.");
        }
        if !self.safe_squares {
            lines.push("No square on the ring is safe.");
        }
        for spec in OPTIONS {
            if spec.kind == OptionKind::Switch && self.option(spec.name) != 0 {
                lines.push(spec.about);
                lines.extend(self.fine_print(spec.name));
            }
        }
        let lines = lines.into_iter().map(str::to_owned);
        [format!("{race} {goal}")].into_iter().chain(lines).collect()
    }

    /// What follows from a switch that is on, given the other rules.
    fn fine_print(&self, name: &str) -> &'static [&'static str] {
        match name {
            "blockades" if self.safe_squares => &["Tokens on a safe square block nobody."],
            "play-on" if self.goal() < self.tokens => {
                &["Once you have finished, your other tokens go back to the yard and stay there."]
            }
            "teams" => &[
                "Partners never capture each other, and may always share a square.",
                "Once all your tokens are home, you move your partner's.",
                "If a player leaves the game for good, their team loses.",
            ],
            "must-capture" if self.teams => &[
                "Until then your tokens pass its mouth and go round again.",
                "A capture by either partner opens both columns.",
            ],
            "must-capture" => &["Until then your tokens pass its mouth and go round again."],
            _ => &[],
        }
    }
}

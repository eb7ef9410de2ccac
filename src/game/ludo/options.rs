//! The names of Ludo's house rules and presets, and the words for them.

use super::Rules;
use crate::base::phrase::{Argument, Label, Phrase};
use crate::game::{Group, OptionKind, OptionSpec, Preset};

const fn switch(name: &'static str, group: Group, label: Label, about: Label) -> OptionSpec {
    let kind = OptionKind::Switch;
    OptionSpec { name, kind, classic: 0, needs: None, excludes: None, group, label, about }
}

const ONE_TO_FOUR: OptionKind = OptionKind::Number { min: 1, max: 4 };

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        kind: ONE_TO_FOUR,
        classic: 4,
        ..switch("tokens", Group::Starting, Label("rule-tokens"), Label("rule-tokens-about"))
    },
    switch("head-start", Group::Starting, Label("rule-head-start"), Label("rule-head-start-about")),
    switch(
        "enter-on-one",
        Group::Starting,
        Label("rule-enter-on-one"),
        Label("rule-enter-on-one-about"),
    ),
    switch(
        "three-tries",
        Group::Starting,
        Label("rule-three-tries"),
        Label("rule-three-tries-about"),
    ),
    switch(
        "safe-squares",
        Group::Board,
        Label("rule-safe-squares"),
        Label("rule-safe-squares-about"),
    ),
    switch("stacking", Group::Board, Label("rule-stacking"), Label("rule-stacking-about")),
    OptionSpec {
        needs: Some("stacking"),
        ..switch("blockades", Group::Board, Label("rule-blockades"), Label("rule-blockades-about"))
    },
    switch(
        "capture-bonus",
        Group::Rolls,
        Label("rule-capture-bonus"),
        Label("rule-capture-bonus-about"),
    ),
    switch(
        "finish-bonus",
        Group::Rolls,
        Label("rule-finish-bonus"),
        Label("rule-finish-bonus-about"),
    ),
    OptionSpec {
        excludes: Some("teams"),
        ..switch("play-on", Group::Winning, Label("rule-play-on"), Label("rule-play-on-about"))
    },
    OptionSpec {
        excludes: Some("play-on"),
        ..switch("teams", Group::Winning, Label("rule-teams"), Label("rule-teams-about"))
    },
    switch(
        "must-capture",
        Group::Winning,
        Label("rule-must-capture"),
        Label("rule-must-capture-about"),
    ),
    OptionSpec {
        kind: ONE_TO_FOUR,
        classic: 4,
        ..switch(
            "home-to-win",
            Group::Winning,
            Label("rule-home-to-win"),
            Label("rule-home-to-win-about"),
        )
    },
    switch(
        "six-must-move",
        Group::Rolls,
        Label("rule-six-must-move"),
        Label("rule-six-must-move-about"),
    ),
    switch("bounce", Group::Winning, Label("rule-bounce"), Label("rule-bounce-about")),
    OptionSpec {
        needs: Some("blockades"),
        ..switch("walls", Group::Board, Label("rule-walls"), Label("rule-walls-about"))
    },
];

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "classic",
        label: Label("preset-classic"),
        about: Label("preset-ludo-classic-about"),
        values: &[],
    },
    Preset {
        name: "star",
        label: Label("preset-star"),
        about: Label("preset-ludo-star-about"),
        values: &[("safe-squares", 1), ("stacking", 1), ("capture-bonus", 1), ("finish-bonus", 1)],
    },
    Preset {
        name: "quick",
        label: Label("preset-quick"),
        about: Label("preset-ludo-quick-about"),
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
        label: Label("preset-teams"),
        about: Label("preset-ludo-teams-about"),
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
    pub(in crate::game) fn phrase(&self, spec: &OptionSpec) -> Phrase {
        match (spec.name, self.option(spec.name)) {
            ("tokens", count) => phrase!("title-tokens", count),
            ("home-to-win", count) => phrase!("title-home-to-win", count),
            ("head-start", 0) => phrase!("title-no-head-start"),
            ("enter-on-one", 0) => phrase!("title-no-enter-on-one"),
            ("safe-squares", 0) => phrase!("title-no-safe-squares"),
            ("stacking", 0) => phrase!("title-no-stacking"),
            ("capture-bonus", 0) => phrase!("title-no-capture-bonus"),
            ("finish-bonus", 0) => phrase!("title-no-finish-bonus"),
            // No preset has the other switches on, or else it is never the nearest without them.
            ("head-start", _) => phrase!("title-head-start"),
            ("enter-on-one", _) => phrase!("title-enter-on-one"),
            ("three-tries", _) => phrase!("title-three-tries"),
            ("safe-squares", _) => phrase!("title-safe-squares"),
            ("stacking", _) => phrase!("title-stacking"),
            ("blockades", _) => phrase!("title-blockades"),
            ("capture-bonus", _) => phrase!("title-capture-bonus"),
            ("finish-bonus", _) => phrase!("title-finish-bonus"),
            ("play-on", _) => phrase!("title-play-on"),
            ("teams", _) => phrase!("title-teams"),
            ("must-capture", _) => phrase!("title-must-capture"),
            ("six-must-move", _) => phrase!("title-six-must-move"),
            ("bounce", _) => phrase!("title-bounce"),
            _ => phrase!("title-walls"),
        }
    }

    pub(in crate::game) fn describe(&self) -> Vec<Phrase> {
        let race = phrase!("ludo-race", tokens = self.tokens);
        let goal = match self.goal() {
            goal if self.teams => phrase!("ludo-team-goal", goal),
            goal if goal == self.tokens => phrase!("ludo-first-home"),

            goal => phrase!("ludo-goal", goal),
        };
        let six =
            if self.six_must_move { phrase!("ludo-six") } else { phrase!("ludo-six-unplayed") };
        let mut lines = vec![
            Phrase::paragraph([race, goal]),
            six,
            phrase!("ludo-third-six"),
            phrase!("ludo-must-move"),
            phrase!("ludo-capture"),
            phrase!("ludo-exact"),
        ];
        if !self.stacking {
            lines.push(phrase!("ludo-no-stacks"));
        }
        if !self.safe_squares {
            lines.push(phrase!("ludo-nothing-safe"));
        }
        for spec in OPTIONS {
            if spec.kind == OptionKind::Switch && self.option(spec.name) != 0 {
                lines.push(spec.about.to_phrase());
                lines.extend(self.fine_print(spec.name));
            }
        }
        lines
    }

    /// What follows from a switch that is on, given the other rules.
    fn fine_print(&self, name: &str) -> Vec<Phrase> {
        match name {
            "blockades" if self.safe_squares => vec![phrase!("ludo-safe-blockade")],
            "play-on" if self.goal() < self.tokens => {
                vec![phrase!("ludo-after-finishing")]
            }
            "teams" => vec![
                phrase!("ludo-partners"),
                phrase!("ludo-helping"),
                phrase!("ludo-team-forfeit"),
            ],
            "must-capture" if self.teams => {
                vec![phrase!("ludo-round-again"), phrase!("ludo-both-columns")]
            }
            "must-capture" => vec![phrase!("ludo-round-again")],
            _ => vec![],
        }
    }
}

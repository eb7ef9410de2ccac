//! Games, presets and house rules: their names, their limits, and how they are written down.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{hog, ludo};
use crate::text;

/// The games on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Ludo,
    Hog,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Ludo, Self::Hog];

    /// The name on the command line and in the log.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ludo => "ludo",
            Self::Hog => "hog",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Ludo => "Ludo",
            Self::Hog => "Double Hog",
        }
    }

    /// The presets, `classic` first.
    pub fn presets(self) -> &'static [Preset] {
        match self {
            Self::Ludo => ludo::PRESETS,
            Self::Hog => hog::PRESETS,
        }
    }

    /// The house rules that a player can set.
    pub fn options(self) -> impl Iterator<Item = &'static OptionSpec> {
        self.all_options().iter().filter(|spec| !matches!(spec.kind, OptionKind::Variant { .. }))
    }

    fn all_options(self) -> &'static [OptionSpec] {
        match self {
            Self::Ludo => ludo::OPTIONS,
            Self::Hog => hog::OPTIONS,
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Game {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        let found = Self::ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| RulesError::Game(quoted(name)))
    }
}

/// The values that an option takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum OptionKind {
    /// 0 for off, 1 for on.
    Switch,
    Number {
        min: u16,
        max: u16,
    },
    /// From 0 to `max`, and set by a preset alone.
    Variant {
        max: u16,
    },
}

/// One house rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
    pub classic: u16,
    /// A switch that must be on when this one is.
    pub needs: Option<&'static str>,
    /// What it does, in a line.
    pub about: &'static str,
}

impl OptionSpec {
    fn allows(&self, value: u16) -> bool {
        match self.kind {
            OptionKind::Switch => value <= 1,
            OptionKind::Number { min, max } => (min..=max).contains(&value),
            OptionKind::Variant { max } => value <= max,
        }
    }

    fn parse(&self, text: &str) -> Option<u16> {
        match (self.kind, text) {
            (OptionKind::Switch, "on") => Some(1),
            (OptionKind::Switch, "off") => Some(0),
            (OptionKind::Number { .. }, _) => text.parse().ok(),
            _ => None,
        }
    }

    /// The value as `--rule` takes it.
    pub fn show(&self, value: u16) -> String {
        match self.kind {
            OptionKind::Switch => if value == 0 { "off" } else { "on" }.to_owned(),
            _ => value.to_string(),
        }
    }

    fn refuse(&self, value: &str) -> RulesError {
        let allowed = match self.kind {
            OptionKind::Switch => "on or off".to_owned(),
            OptionKind::Number { min, max } => format!("a number from {min} to {max}"),
            OptionKind::Variant { max } => format!("a number from 0 to {max}"),
        };
        RulesError::Value { name: self.name, value: quoted(value), allowed }
    }
}

/// A named set of house rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Preset {
    pub name: &'static str,
    pub about: &'static str,
    /// Where it differs from `classic`.
    pub values: &'static [(&'static str, u16)],
}

/// Why some rules can't be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("there is no game {0}; choose ludo or hog")]
    Game(String),
    #[error("there is no preset {name}; the presets are {known}")]
    Preset { name: String, known: String },
    #[error("there is no rule {name}; the rules are {known}")]
    Rule { name: String, known: String },
    #[error("{0} is not a rule and its value; write NAME=VALUE")]
    Syntax(String),
    #[error("the rule {name} can't be {value}; give {allowed}")]
    Value { name: &'static str, value: String, allowed: String },
    #[error("the rule {name} needs {other}; set {other}=on too")]
    Needs { name: &'static str, other: &'static str },
    #[error("the rules are not written in their one valid form")]
    Form,
}

fn quoted(typed: &str) -> String {
    format!("\"{}\"", text::clean(typed, 40))
}

/// A game with every option fixed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub enum Rules {
    Ludo(ludo::Rules),
    Hog(hog::Rules),
}

impl Rules {
    pub fn classic(game: Game) -> Self {
        Self::from_values(game, &[])
    }

    /// The rules under a preset (`classic` if none), changed by settings of the form `NAME=VALUE`.
    pub fn parse<S: AsRef<str>>(
        game: Game,
        preset: Option<&str>,
        settings: &[S],
    ) -> Result<Self, RulesError> {
        let preset = preset.unwrap_or("classic").trim();
        let presets = game.presets().iter();
        let Some(preset) = presets.clone().find(|it| it.name.eq_ignore_ascii_case(preset)) else {
            let known = text::list(&presets.map(|it| it.name).collect::<Vec<_>>());
            return Err(RulesError::Preset { name: quoted(preset), known });
        };
        let mut values = preset.values.to_vec();
        for setting in settings {
            let setting = setting.as_ref().to_lowercase();
            let (name, value) =
                setting.split_once('=').ok_or_else(|| RulesError::Syntax(quoted(&setting)))?;
            let spec = find(game, game.options(), name.trim())?;
            values.push((spec.name, spec.parse(value.trim()).ok_or_else(|| spec.refuse(value))?));
        }
        Self::checked(game, &values)
    }

    fn checked(game: Game, values: &[(&str, u16)]) -> Result<Self, RulesError> {
        for &(name, value) in values {
            let spec = find(game, game.all_options().iter(), name)?;
            if !spec.allows(value) {
                return Err(spec.refuse(&value.to_string()));
            }
        }
        let rules = Self::from_values(game, values);
        for spec in game.options().filter(|spec| rules.value(spec.name) != 0) {
            if let Some(other) = spec.needs.filter(|other| rules.value(other) == 0) {
                return Err(RulesError::Needs { name: spec.name, other });
            }
        }
        Ok(rules)
    }

    /// A later value of one option overrides an earlier one.
    fn from_values(game: Game, values: &[(&str, u16)]) -> Self {
        let classic = game.all_options().iter().map(|spec| (spec.name, spec.classic));
        let all: Vec<_> = classic.chain(values.iter().copied()).collect();
        let value = |name: &str| all.iter().rfind(|it| it.0 == name).map_or(0, |it| it.1);
        match game {
            Game::Ludo => Self::Ludo(ludo::Rules::from_options(value)),
            Game::Hog => Self::Hog(hog::Rules::from_options(value)),
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Ludo(_) => Game::Ludo,
            Self::Hog(_) => Game::Hog,
        }
    }

    /// The value of an option, or 0 if this game has none of that name.
    pub fn value(&self, name: &str) -> u16 {
        match self {
            Self::Ludo(rules) => rules.option(name),
            Self::Hog(rules) => rules.option(name),
        }
    }

    /// The preset nearest to these rules, and the settings that turn it into them.
    pub fn summary(&self) -> (&'static Preset, Vec<String>) {
        let game = self.game();
        let changes = |preset: &Preset| {
            let base = Self::from_values(game, preset.values);
            game.all_options().iter().filter(move |it| base.value(it.name) != self.value(it.name))
        };
        let cost = |preset: &&Preset| {
            let variant = |spec: &OptionSpec| matches!(spec.kind, OptionKind::Variant { .. });
            (changes(preset).any(variant), changes(preset).count())
        };
        let preset = game.presets().iter().min_by_key(cost).unwrap_or(&game.presets()[0]);
        let setting =
            |spec: &OptionSpec| format!("{}={}", spec.name, spec.show(self.value(spec.name)));
        (preset, changes(preset).map(setting).collect())
    }

    /// The rules in force, a sentence each.
    pub fn describe(&self) -> Vec<String> {
        match self {
            Self::Ludo(rules) => rules.describe(),
            Self::Hog(rules) => rules.describe(),
        }
    }
}

fn find(
    game: Game,
    mut among: impl Iterator<Item = &'static OptionSpec>,
    name: &str,
) -> Result<&'static OptionSpec, RulesError> {
    among.find(|spec| spec.name == name).ok_or_else(|| {
        let known = text::list(&game.options().map(|spec| spec.name).collect::<Vec<_>>());
        RulesError::Rule { name: quoted(name), known }
    })
}

/// Rules as the log holds them: only what differs from `classic`, sorted by name. An option that
/// is added later is therefore off in every older record.
#[derive(PartialEq, Serialize, Deserialize)]
struct Written {
    game: String,
    options: Vec<(String, u16)>,
}

impl From<Rules> for Written {
    fn from(rules: Rules) -> Self {
        let specs = rules.game().all_options().iter();
        let changed = specs.filter(|spec| rules.value(spec.name) != spec.classic);
        let mut options: Vec<_> =
            changed.map(|spec| (spec.name.to_owned(), rules.value(spec.name))).collect();
        options.sort();
        Self { game: rules.game().name().to_owned(), options }
    }
}

impl TryFrom<Written> for Rules {
    type Error = RulesError;

    fn try_from(written: Written) -> Result<Self, RulesError> {
        let values: Vec<_> = written.options.iter().map(|it| (it.0.as_str(), it.1)).collect();
        let rules = Self::checked(written.game.parse()?, &values)?;
        if Written::from(rules) == written { Ok(rules) } else { Err(RulesError::Form) }
    }
}

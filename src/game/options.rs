//! How a house rule and a preset are declared.

use serde::Serialize;

use super::RulesError;
use super::rules::quoted;
use crate::base::phrase::{Label, Phrase};

/// The values that an option takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// The heading under which a house rule is listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Starting,
    Board,
    Rolls,
    Winning,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Starting, Self::Board, Self::Rolls, Self::Winning];

    pub fn title(self) -> Phrase {
        match self {
            Self::Starting => phrase!("group-starting"),
            Self::Board => phrase!("group-board"),
            Self::Rolls => phrase!("group-rolls"),
            Self::Winning => phrase!("group-winning"),
        }
    }
}

/// One house rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
    pub classic: u16,
    /// A switch that must be on when this one is.
    pub needs: Option<&'static str>,
    /// A switch that must be off when this one is on.
    pub excludes: Option<&'static str>,
    pub group: Group,
    /// Its name in plain words.
    pub label: Label,
    /// What it does, in a line.
    pub about: Label,
}

impl OptionSpec {
    pub(super) fn allows(&self, value: u16) -> bool {
        match self.kind {
            OptionKind::Switch => value <= 1,
            OptionKind::Number { min, max } => (min..=max).contains(&value),
            OptionKind::Variant { max } => value <= max,
        }
    }

    pub(super) fn parse(&self, text: &str) -> Option<u16> {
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

    pub(super) fn refuse(&self, value: &str) -> RulesError {
        let allowed = match self.kind {
            OptionKind::Switch => phrase!("rules-on-or-off"),
            OptionKind::Number { min, max } => phrase!("rules-range", min, max),
            OptionKind::Variant { max } => phrase!("rules-range", min = 0, max),
        };
        RulesError::Value { name: self.name, value: quoted(value), allowed }
    }
}

/// A named set of house rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Preset {
    pub name: &'static str,
    /// Its name as a player reads it.
    pub label: Label,
    pub about: Label,
    /// Where it differs from `classic`.
    pub values: &'static [(&'static str, u16)],
}

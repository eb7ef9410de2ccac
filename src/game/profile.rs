//! The games on offer, and what the rest of the program may ask about each.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::rules::quoted;
use super::{Group, OptionKind, OptionSpec, Preset, RulesError, hog, ludo};
use crate::base::phrase::{Argument, Label, Phrase};

/// What is true of a game under any house rules. Each game fills one in, in its own folder.
pub struct Profile {
    pub(super) name: &'static str,
    pub(super) title: Label,
    pub(super) presets: &'static [Preset],
    pub(super) options: &'static [OptionSpec],
    /// The preset that the phone apps of this game play, if people know it from those.
    pub app_preset: Option<&'static str>,
    /// How many most often play.
    pub usual_seats: usize,
    /// Whether someone who names no other players means to play bots, and not people at one screen.
    pub is_usually_against_bots: bool,
    /// Whether a player who may roll could ever do something else.
    pub rolling_is_a_choice: bool,
    /// The field of its [`super::Position`] that has an entry for each seat.
    pub(super) position_field: &'static str,
}

/// The games on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Ludo,
    Hog,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Ludo, Self::Hog];

    pub fn profile(self) -> &'static Profile {
        match self {
            Self::Ludo => &ludo::PROFILE,
            Self::Hog => &hog::PROFILE,
        }
    }

    /// The name on the command line and in the log.
    pub fn name(self) -> &'static str {
        self.profile().name
    }

    pub fn title(self) -> Phrase {
        self.profile().title.to_phrase()
    }

    /// The presets, `classic` first.
    pub fn presets(self) -> &'static [Preset] {
        self.profile().presets
    }

    /// The house rules that a player can set.
    pub fn options(self) -> impl Iterator<Item = &'static OptionSpec> {
        self.all_options().iter().filter(|spec| !matches!(spec.kind, OptionKind::Variant { .. }))
    }

    /// The house rules under their headings, in the order in which to list them.
    pub fn groups(self) -> impl Iterator<Item = (Group, Vec<&'static OptionSpec>)> {
        let members = move |group| self.options().filter(|spec| spec.group == group).collect();
        Group::ALL
            .into_iter()
            .map(move |group| (group, members(group)))
            .filter(|(_, members): &(_, Vec<_>)| !members.is_empty())
    }

    /// The house rules, and the options that only a preset sets.
    pub(super) fn all_options(self) -> &'static [OptionSpec] {
        self.profile().options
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

//! A game with its house rules: how they are parsed, checked, named and written down.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Game, OptionKind, OptionSpec, Preset, hog, ludo};
use crate::base::limits::{MAX_RULE_SETS, MAX_SEATS, MIN_SEATS};
use crate::base::phrase::{Argument, Phrase};
use crate::base::sorting::SortBy;
use crate::base::text::{self, NameError};

/// Why some rules can't be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_phrase())]
pub enum RulesError {
    Game(String),
    Preset { name: String, known: Phrase },
    Rule { name: String, known: Phrase },
    Syntax(String),
    Value { name: &'static str, value: String, allowed: Phrase },
    Needs { name: &'static str, other: &'static str },
    Excludes { name: &'static str, other: &'static str },
    TeamSeats(usize),
    Form,
    SetName(NameError),
    IsPreset(String),
    TooManySets,
    NoSuchSet(String),
    UnplayableSet(String),
}

impl Argument for RulesError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Game(name) => phrase!("rules-no-game", name),
            Self::Preset { name, known } => phrase!("rules-no-preset", name, known),
            Self::Rule { name, known } => phrase!("rules-no-rule", name, known),
            Self::Syntax(typed) => phrase!("rules-syntax", typed),
            Self::Value { name, value, allowed } => {
                phrase!("rules-bad-value", name, value, allowed)
            }
            Self::Needs { name, other } => phrase!("rules-needs", name, other),
            Self::Excludes { name, other } => phrase!("rules-excludes", name, other),
            Self::TeamSeats(seats) => phrase!("rules-team-seats", seats),
            Self::Form => phrase!("rules-form"),
            Self::SetName(error) => error.to_phrase(),
            Self::IsPreset(name) => phrase!("sets-is-preset", name),
            Self::TooManySets => phrase!("sets-too-many", most = MAX_RULE_SETS),
            Self::NoSuchSet(name) => phrase!("sets-unknown", name),
            Self::UnplayableSet(name) => phrase!("sets-unplayable", name),
        }
    }
}

pub(super) fn quoted(typed: &str) -> String {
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
        let Some(preset) = presets.clone().find(|known| known.name.eq_ignore_ascii_case(preset))
        else {
            let known = Phrase::list(presets.map(|preset| preset.name));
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
            if let Some(other) = spec.excludes.filter(|other| rules.value(other) != 0) {
                return Err(RulesError::Excludes { name: spec.name, other });
            }
        }
        Ok(rules)
    }

    /// A later value of one option overrides an earlier one.
    fn from_values(game: Game, values: &[(&str, u16)]) -> Self {
        let classic = game.all_options().iter().map(|spec| (spec.name, spec.classic));
        let all: Vec<_> = classic.chain(values.iter().copied()).collect();
        let value = |name: &str| {
            let latest = all.iter().rfind(|&&(option, _)| option == name);
            latest.map_or(0, |&(_, value)| value)
        };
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

    /// These rules with one option changed, and with whatever else that forces: a switch turns on
    /// those that it needs and turns off the one that it excludes, and takes those that need it
    /// with it when it goes off. A value out of range changes nothing.
    pub fn with(self, spec: &OptionSpec, value: u16) -> Self {
        let game = self.game();
        let mut values: Vec<_> = game
            .all_options()
            .iter()
            .map(|option| (option.name, self.value(option.name)))
            .collect();
        let mut changes = vec![(spec.name, value)];
        while let Some((name, value)) = changes.pop() {
            values.push((name, value));
            for other in game.options() {
                if value == 0 && other.needs == Some(name) {
                    changes.push((other.name, 0));
                } else if value != 0 && other.name == name {
                    changes.extend(other.needs.map(|needed| (needed, 1)));
                    changes.extend(other.excludes.map(|excluded| (excluded, 0)));
                }
            }
        }
        Self::checked(game, &values).unwrap_or(self)
    }

    /// The fewest and the most that can play. [`Self::can_seat`] may refuse a number between them.
    pub fn seats(&self) -> RangeInclusive<usize> {
        match self {
            Self::Ludo(rules) => rules.seats(),
            Self::Hog(rules) => rules.seats(),
        }
    }

    /// Whether exactly so many can play.
    pub fn can_seat(&self, seats: usize) -> bool {
        self.seats().contains(&seats)
            && (!self.has_teams() || seats.is_multiple_of(ludo::TEAM_SIZE))
    }

    /// The smallest game that has room for `players`, or else the largest.
    pub fn seats_for(&self, players: usize) -> usize {
        let most = *self.seats().end();
        (players..most).find(|&seats| self.can_seat(seats)).unwrap_or(most)
    }

    /// Whether seats win and lose together with a partner.
    pub fn has_teams(&self) -> bool {
        match self {
            Self::Ludo(rules) => rules.teams,
            Self::Hog(_) => false,
        }
    }

    /// Whether the others race on for their places once somebody has won.
    pub fn plays_on(&self) -> bool {
        match self {
            Self::Ludo(rules) => rules.play_on,
            Self::Hog(_) => false,
        }
    }

    /// Refuses a number of seats that a table may have, but not under these rules.
    pub fn check_seats(&self, seats: usize) -> Result<(), RulesError> {
        if (MIN_SEATS..=MAX_SEATS).contains(&seats) && !self.can_seat(seats) {
            return Err(RulesError::TeamSeats(seats));
        }
        Ok(())
    }

    /// Whether the first release knows every rule that is on.
    #[inline]
    pub fn is_in_first_release(&self) -> bool {
        match self {
            Self::Ludo(rules) => rules.is_in_first_release(),
            Self::Hog(_) => true,
        }
    }

    /// The preset nearest to these rules, and the settings that turn it into them.
    pub fn summary(&self) -> (&'static Preset, Vec<String>) {
        let preset = self.nearest_preset();
        let setting =
            |spec: &OptionSpec| format!("{}={}", spec.name, spec.show(self.value(spec.name)));
        (preset, self.changes_from(preset).map(setting).collect())
    }

    fn nearest_preset(&self) -> &'static Preset {
        let presets = self.game().presets();
        let cost = |preset: &&Preset| {
            let variant = |spec: &OptionSpec| matches!(spec.kind, OptionKind::Variant { .. });
            (self.changes_from(preset).any(variant), self.changes_from(preset).count())
        };
        presets.iter().min_by_key(cost).unwrap_or(&presets[0])
    }

    fn changes_from(&self, preset: &Preset) -> impl Iterator<Item = &'static OptionSpec> {
        let base = Self::from_values(self.game(), preset.values);
        self.game()
            .all_options()
            .iter()
            .filter(move |option| base.value(option.name) != self.value(option.name))
    }

    /// The game, the nearest preset and how these rules differ: "Ludo, quick, three tries to enter".
    pub fn title(&self) -> Phrase {
        let preset = self.nearest_preset();
        let mut parts = vec![self.game().title(), preset.label.to_phrase()];
        parts.extend(self.changes_from(preset).map(|spec| match self {
            Self::Ludo(rules) => rules.phrase(spec),
            Self::Hog(rules) => phrase!("title-goal", goal = rules.goal),
        }));
        Phrase::Series(parts)
    }

    /// A line about these rules. A preset's own line may be untrue once a rule of it is changed.
    pub fn about(&self) -> Phrase {
        let preset = self.nearest_preset();
        match self {
            Self::Ludo(_) if self.changes_from(preset).next().is_some() => {
                phrase!("rules-own-mix")
            }
            Self::Ludo(_) | Self::Hog(_) => preset.about.to_phrase(),
        }
    }

    /// The rules in force, a sentence each.
    pub fn describe(&self) -> Vec<Phrase> {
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
        let known = Phrase::list(game.options().map(|spec| spec.name));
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
        options.order_by(Clone::clone);
        Self { game: rules.game().name().to_owned(), options }
    }
}

impl TryFrom<Written> for Rules {
    type Error = RulesError;

    fn try_from(written: Written) -> Result<Self, RulesError> {
        let values: Vec<_> =
            written.options.iter().map(|(name, value)| (name.as_str(), *value)).collect();
        let rules = Self::checked(written.game.parse()?, &values)?;
        if Written::from(rules) == written { Ok(rules) } else { Err(RulesError::Form) }
    }
}

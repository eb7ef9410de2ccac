//! What a player sets once. [`super::games::change_settings`] is the only way to change it.
//!
//! People edit `settings.json`, and several Fairrolls may have it open. So each change is made to
//! the file as it is at that moment, and touches only the values that it changes.

mod document;
pub(super) mod file;
mod lenient;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::document::SettingsDocument;
use super::Site;
use crate::base::text::Name;
use crate::game::RuleSets;
use crate::gateway::Relay;
use crate::view::saved_setup::SavedSetup;

/// How fast a screen acts out a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }

    /// How long things take, in hundredths of their normal time.
    pub fn percent(self) -> u32 {
        match self {
            Self::Slow => 170,
            Self::Normal => 100,
            Self::Fast => 45,
            Self::Instant => 0,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Settings {
    #[serde(deserialize_with = "lenient::name")]
    pub name: Option<Name>,
    /// A language's tag. The system's language is used if there is none.
    #[serde(deserialize_with = "lenient::word")]
    pub lang: Option<String>,
    #[serde(deserialize_with = "lenient::pace")]
    pub pace: Pace,
    /// Whether the terminal rings when the player's turn comes.
    #[serde(deserialize_with = "lenient::switch")]
    pub bell: bool,
    /// Whether the terminal is drawn with ASCII characters alone.
    #[serde(deserialize_with = "lenient::switch")]
    pub ascii: bool,
    /// Whether the screen rolls for the player in Ludo, where a roll is never a choice.
    #[serde(deserialize_with = "lenient::switch")]
    pub auto_roll: bool,
    /// The least seconds for taking back a move or a hold. With 0 there is the token's walk.
    #[serde(deserialize_with = "lenient::take_back")]
    pub take_back: u8,
    /// The game that was set up last.
    pub last: Option<SavedSetup>,
    pub rule_sets: RuleSets,
    /// Where phones take their page from, to be members. With none they are guests.
    #[serde(deserialize_with = "lenient::unless_off")]
    pub site: Option<Site>,
    /// The relay through which the tables that are opened here can also be reached.
    #[serde(deserialize_with = "lenient::unless_off")]
    #[cfg_attr(test, ts(type = "string | null"))]
    pub relay: Option<Relay>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            lang: None,
            pace: Pace::default(),
            bell: true,
            ascii: false,
            auto_roll: false,
            take_back: 0,
            last: None,
            rule_sets: RuleSets::default(),
            site: None,
            relay: None,
        }
    }
}

impl Settings {
    /// The values of `take_back` that a screen offers.
    pub const TAKE_BACK_SECONDS: [u8; 4] = [0, 2, 5, 10];

    pub fn take_back_time(&self) -> Duration {
        Duration::from_secs(self.take_back.into())
    }

    /// Changes the player's name, in the last set-up too, which would otherwise seat the old one.
    pub fn rename(&mut self, name: Name) {
        if let Some(last) = &mut self.last {
            last.rename(self.name.as_ref(), &name);
        }
        self.name = Some(name);
    }
}

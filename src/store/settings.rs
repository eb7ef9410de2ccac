//! What a player sets once.

use serde::{Deserialize, Serialize};

use crate::text::Name;

/// How fast a screen acts out a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: Option<Name>,
    pub pace: Pace,
    /// Whether the terminal rings when the player's turn comes.
    pub bell: bool,
    /// Whether the terminal is drawn with ASCII characters alone.
    pub ascii: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { name: None, pace: Pace::default(), bell: true, ascii: false }
    }
}

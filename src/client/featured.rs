//! The presets that the first screen of play offers by name, beside the classic games.

use serde::Serialize;

use crate::base::phrase::Label;
use crate::game::{Game, Rules};

/// A game that is short, or in which more is chosen than in the classic one.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Featured {
    pub game: Game,
    pub preset: &'static str,
    pub title: Label,
    pub about: Label,
}

impl Featured {
    pub const QUICK_LUDO: Self = Self {
        game: Game::Ludo,
        preset: "quick",
        title: Label("featured-quick-ludo"),
        about: Label("featured-quick-ludo-about"),
    };
    pub const BIG_PIG: Self = Self {
        game: Game::Hog,
        preset: "big-pig",
        title: Label("featured-big-pig"),
        about: Label("featured-big-pig-about"),
    };
    pub const ALL: [Self; 2] = [Self::QUICK_LUDO, Self::BIG_PIG];

    pub fn rules(self) -> Rules {
        Rules::parse::<&str>(self.game, Some(self.preset), &[]).unwrap_or(Rules::classic(self.game))
    }
}

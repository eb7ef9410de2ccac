//! What the page's forms offer, so that the page itself lists no game, rule or level.

use serde::Serialize;

use crate::bot::Level;
use crate::game::{Game, OptionSpec, Rules};
use crate::limits::{MAX_SEATS, MIN_SEATS};
use crate::view::RulesView;

#[derive(Serialize)]
pub struct Catalogue {
    games: Vec<GameEntry>,
    levels: Vec<LevelEntry>,
    level: Level,
    min_seats: usize,
    max_seats: usize,
}

#[derive(Serialize)]
struct GameEntry {
    game: Game,
    title: &'static str,
    presets: Vec<PresetEntry>,
    options: Vec<&'static OptionSpec>,
}

#[derive(Serialize)]
struct PresetEntry {
    name: &'static str,
    about: &'static str,
    rules: RulesView,
}

#[derive(Serialize)]
struct LevelEntry {
    name: Level,
    about: &'static str,
}

impl Catalogue {
    pub fn new() -> Self {
        Self {
            games: Game::ALL.map(GameEntry::new).into(),
            levels: Level::ALL.map(|name| LevelEntry { name, about: name.about() }).into(),
            level: Level::default(),
            min_seats: MIN_SEATS,
            max_seats: MAX_SEATS,
        }
    }
}

impl GameEntry {
    fn new(game: Game) -> Self {
        let presets = game.presets().iter().filter_map(|preset| {
            let rules = RulesView::new(Rules::parse::<&str>(game, Some(preset.name), &[]).ok()?);
            Some(PresetEntry { name: preset.name, about: preset.about, rules })
        });
        Self {
            game,
            title: game.title(),
            presets: presets.collect(),
            options: game.options().collect(),
        }
    }
}

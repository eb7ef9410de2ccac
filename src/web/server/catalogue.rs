//! What the page's forms offer, so that the page itself lists no game, rule or level.

use serde::Serialize;

use crate::base::limits::{MAX_SEATS, MIN_SEATS};
use crate::base::phrase::{Label, Phrase};
use crate::bot::Level;
use crate::client::{Featured, Reach};
use crate::game::{Game, OptionSpec, Rules};
use crate::view::RulesView;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catalogue {
    games: Vec<GameEntry>,
    featured: Vec<Featured>,
    levels: Vec<LevelEntry>,
    level: Level,
    reaches: Vec<ReachEntry>,
    min_seats: usize,
    max_seats: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameEntry {
    game: Game,
    title: Phrase,
    presets: Vec<PresetEntry>,
    options: Vec<&'static OptionSpec>,
    /// The same, under their headings.
    groups: Vec<(Phrase, Vec<&'static OptionSpec>)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReachEntry {
    reach: Reach,
    label: Phrase,
    about: Phrase,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PresetEntry {
    name: &'static str,
    title: Label,
    about: Label,
    rules: RulesView,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LevelEntry {
    name: Level,
    about: Phrase,
}

impl Catalogue {
    pub fn new() -> Self {
        Self {
            games: Game::ALL.map(GameEntry::new).into(),
            featured: Featured::ALL.into(),
            levels: Level::ALL.map(|name| LevelEntry { name, about: name.about() }).into(),
            level: Level::default(),
            reaches: Reach::ALL
                .map(|reach| ReachEntry { reach, label: reach.label(), about: reach.about() })
                .into(),
            min_seats: MIN_SEATS,
            max_seats: MAX_SEATS,
        }
    }
}

impl GameEntry {
    fn new(game: Game) -> Self {
        let presets = game.presets().iter().filter_map(|preset| {
            let rules = RulesView::new(Rules::parse::<&str>(game, Some(preset.name), &[]).ok()?);
            Some(PresetEntry { name: preset.name, title: preset.label, about: preset.about, rules })
        });
        Self {
            game,
            title: game.title(),
            presets: presets.collect(),
            options: game.options().collect(),
            groups: game.groups().map(|(group, specs)| (group.title(), specs)).collect(),
        }
    }
}

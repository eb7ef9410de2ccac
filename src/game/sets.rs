//! House rules that a player has saved under a name, to use like a preset.

use serde::{Deserialize, Serialize};

use super::rules::quoted;
use super::{Game, Rules, RulesError};
use crate::base::limits::MAX_RULE_SETS;
use crate::base::phrase::{Argument, Phrase};
use crate::base::text::{self, Name};

/// The saved sets of every game, the oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleSets(Vec<RuleSet>);

/// It is written as the command line takes it, so one that only a later version can play is kept.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleSet {
    name: Name,
    game: String,
    preset: String,
    /// Each `NAME=VALUE` that differs from the preset.
    #[serde(default)]
    rules: Vec<String>,
}

/// A preset or a saved set, as a list offers it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedRules {
    /// As `--preset` takes it.
    pub name: String,
    pub label: Phrase,
    pub about: Phrase,
    pub is_saved: bool,
    #[serde(skip)]
    pub rules: Rules,
}

impl RuleSets {
    /// The game's presets, and then the saved sets that this version can play.
    pub fn offered(&self, game: Game) -> Vec<NamedRules> {
        let presets = game.presets().iter().filter_map(|preset| {
            let rules = Rules::parse::<&str>(game, Some(preset.name), &[]).ok()?;
            let label = preset.label.to_phrase();
            let about = preset.about.to_phrase();
            Some(NamedRules { name: preset.name.to_owned(), label, about, is_saved: false, rules })
        });
        let saved = self.of(game).filter_map(|set| {
            let rules = Rules::parse(game, Some(&set.preset), &set.rules).ok()?;
            let label = set.name.to_phrase();
            let about = Phrase::sentence(rules.title());
            Some(NamedRules { name: set.name.to_string(), label, about, is_saved: true, rules })
        });
        presets.chain(saved).collect()
    }

    /// The preset or the saved set of this name, in any letter case.
    pub fn find(&self, game: Game, name: &str) -> Result<NamedRules, RulesError> {
        let mut offered = self.offered(game);
        if let Some(at) = offered.iter().position(|named| is_same(&named.name, name)) {
            return Ok(offered.swap_remove(at));
        }
        if let Some(set) = self.of(game).find(|set| set.is_called(game, name)) {
            return Err(RulesError::UnplayableSet(quoted(set.name.as_str())));
        }
        let known = Phrase::list(offered.iter().map(|named| &named.name));
        Err(RulesError::Preset { name: quoted(name), known })
    }

    /// As [`Rules::parse`], where `name` may be a saved set's too.
    pub fn parse(&self, game: Game, name: &str, settings: &[String]) -> Result<Rules, RulesError> {
        let (preset, own) = self.find(game, name)?.rules.summary();
        Rules::parse(game, Some(preset.name), &[&own, settings].concat())
    }

    /// It takes the place of the game's set of that name, if there is one.
    pub fn save(&mut self, name: &str, rules: Rules) -> Result<(), RulesError> {
        let name = Name::new(name).map_err(RulesError::SetName)?;
        let game = rules.game();
        if game.presets().iter().any(|preset| is_same(preset.name, name.as_str())) {
            return Err(RulesError::IsPreset(quoted(name.as_str())));
        }
        let earlier = self.0.iter().position(|set| set.is_called(game, name.as_str()));
        let (preset, rules) = rules.summary();
        let set = RuleSet { name, game: game.to_string(), preset: preset.name.to_owned(), rules };
        match earlier {
            Some(at) => self.0[at] = set,
            None if self.of(game).count() >= MAX_RULE_SETS => return Err(RulesError::TooManySets),
            None => self.0.push(set),
        }
        Ok(())
    }

    pub fn forget(&mut self, game: Game, name: &str) -> Result<(), RulesError> {
        let at = self.0.iter().position(|set| set.is_called(game, name));
        self.0.remove(at.ok_or_else(|| RulesError::NoSuchSet(quoted(name)))?);
        Ok(())
    }

    fn of(&self, game: Game) -> impl Iterator<Item = &RuleSet> {
        self.0.iter().filter(move |set| is_same(&set.game, game.name()))
    }
}

impl RuleSet {
    fn is_called(&self, game: Game, name: &str) -> bool {
        is_same(&self.game, game.name()) && is_same(self.name.as_str(), name)
    }
}

/// Letter case, stray spaces and the way in which an accent was typed make no difference.
fn is_same(one: &str, other: &str) -> bool {
    let plain =
        |name| text::normalize(&text::clean(name, usize::MAX), text::Form::Nfkc).to_lowercase();
    plain(one) == plain(other)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::base::text::NameError;
    use crate::game::Seeded;
    use crate::game::tests::{any_table, rules};

    #[test]
    fn any_rules_come_back_as_they_were_saved() {
        let mut random = Seeded::new(9, 0);
        let mut sets = RuleSets::default();
        for _ in 0..200 {
            let saved = any_table(&mut random).rules();
            sets.save("Zoë's  way", saved).unwrap();
            sets = serde_json::from_value(json!(sets)).unwrap();
            assert_eq!(sets.parse(saved.game(), " ZOE\u{308}'s way", &[]), Ok(saved));
        }
        assert_eq!(sets.0.len(), Game::ALL.len());
    }

    #[test]
    fn a_refused_set_changes_nothing() {
        let mut sets = RuleSets::default();
        let star = rules("ludo star");
        for number in 0..MAX_RULE_SETS {
            sets.save(&format!("set {number}"), star).unwrap();
        }
        let before = sets.clone();
        assert_eq!(sets.save(" ", star), Err(RulesError::SetName(NameError::Empty)));
        assert_eq!(sets.save("Quick", star), Err(RulesError::IsPreset("\"Quick\"".to_owned())));
        assert_eq!(sets.save("one more", star), Err(RulesError::TooManySets));
        assert!(sets.forget(Game::Hog, "set 1").is_err() && sets == before);
        sets.save("Set 1", rules("ludo quick")).unwrap();
        sets.save("quick", rules("hog pig")).unwrap();
    }

    #[test]
    fn a_set_of_a_later_version_is_kept_and_not_offered() {
        let written = json!([
            { "name": "ours", "game": "ludo", "preset": "star", "rules": ["flying=on"] },
            { "name": "blitz", "game": "chess", "preset": "classic", "rules": [] },
        ]);
        let mut sets: RuleSets = serde_json::from_value(written.clone()).unwrap();
        assert!(sets.offered(Game::Ludo).iter().all(|named| !named.is_saved));
        assert!(matches!(sets.find(Game::Ludo, "ours"), Err(RulesError::UnplayableSet(_))));
        sets.save("mine", rules("ludo star")).unwrap();
        sets.forget(Game::Ludo, "mine").unwrap();
        assert_eq!(json!(sets), written);
    }
}

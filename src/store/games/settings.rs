//! Loads and changes the settings of a run's data folder.

use super::Config;
use crate::base::failure::{ErrorCode, Failure};
use crate::base::phrase::Argument;
use crate::game::{RuleSets, Rules, RulesError};
use crate::store::settings::file;
use crate::store::{Folder, Settings};

/// The saved settings, with the name and the pace of this run in place of the saved ones.
pub fn load_settings(config: &Config) -> Result<Settings, Failure> {
    let folder = Folder::new(config.data_dir.as_deref())?;
    let mut settings = file::read(&folder)?.settings().clone();
    settings.pace = config.pace.unwrap_or(settings.pace);
    if let Some(name) = &config.name {
        settings.rename(name.clone());
    }
    Ok(settings)
}

/// Gives `change` the settings as they are saved now, and saves what it changes. No other Fairroll
/// can save in between. A file that can't be read is an error, and is left as it is.
pub fn change_settings<T>(
    config: &Config,
    change: impl FnOnce(&mut Settings) -> T,
) -> Result<T, Failure> {
    let folder = Folder::new(config.data_dir.as_deref())?;
    let _lock = file::lock(&folder)?;
    let document = file::read(&folder)?;
    let mut settings = document.settings().clone();
    let outcome = change(&mut settings);
    if settings != *document.settings() {
        file::write(&folder, &document.rewritten(&settings))?;
    }
    Ok(outcome)
}

/// Saves or forgets a set of rules, and gives the sets as they then are. A refusal is `BadInput`.
pub fn change_rule_sets(
    config: &Config,
    change: impl FnOnce(&mut RuleSets) -> Result<(), RulesError>,
) -> Result<RuleSets, Failure> {
    let outcome = change_settings(config, |settings| {
        change(&mut settings.rule_sets).map(|()| settings.rule_sets.clone())
    })?;
    outcome.map_err(|why| Failure::new(ErrorCode::BadInput, why.to_phrase()))
}

/// Saves a set unless that would lose other rules of the same name. It then gives none, so that the
/// player can be asked. Only the file can tell, since another window may have just taken the name.
pub fn add_rule_set(
    config: &Config,
    name: &str,
    rules: Rules,
) -> Result<Option<RuleSets>, Failure> {
    let mut is_taken = false;
    let sets = change_rule_sets(config, |sets| {
        is_taken = match sets.find(rules.game(), name) {
            Ok(found) => found.is_saved && found.rules != rules,
            Err(why) => matches!(why, RulesError::UnplayableSet(_)),
        };
        if is_taken { Ok(()) } else { sets.save(name, rules) }
    })?;
    Ok((!is_taken).then_some(sets))
}

//! What the owner can do with the saved games. The page names a game and never a path, so it can
//! open no other file.

use std::path::{Path, PathBuf};

use data_encoding::BASE64;

use super::{Reply, Server, TabId, TabSender};
use crate::client::{self, Refusal};
use crate::store::Folder;
use crate::store::games::{self, Config, proof};
use crate::view::{Failure, SavedGame};

/// The handle, and the file, of a record that is no saved game. Only a browser has one.
const PICKED: &str = "picked";

impl Server {
    pub(super) fn list_games(&self, tab: TabId, search: String) {
        self.send_games(tab, search, games::saved_games);
    }

    pub(super) fn delete_game(&self, tab: TabId, handle: String, search: String) {
        self.send_games(tab, search, move |config| {
            games::delete_game(config, &handle, true)?;
            games::saved_games(config)
        });
    }

    pub(super) fn standings(&self, tab: TabId) {
        let count = |config: &Config| games::standings(config, |_, _| {});
        self.on_the_side(tab, count, |standings, outbox| {
            let notes = standings.notes();
            outbox.send(&Reply::Standings { standings, notes });
        });
    }

    pub(super) fn replay(&self, tab: TabId, handle: Option<String>) {
        self.with_record(tab, handle, games::open_replay, |replay, outbox| {
            outbox.send(&Reply::Replay { replay: &replay, beats: client::replay_beats(&replay) });
            let review = replay.review();
            outbox.send(&Reply::Review { lessons: review.lessons(&replay.seats), review });
            let hundredths = |chance: &f64| (100.0 * chance).round() as u8;
            let after = |event| replay.chances(event).iter().map(hundredths).collect();
            outbox.send(&Reply::Chances { chances: (0..replay.events.len()).map(after).collect() });
        });
    }

    pub(super) fn practise(&self, tab: TabId, now: u64) {
        let deal = move |config: &Config| {
            Ok(Reply::Practice { lessons: games::practice_round(config, now)? })
        };
        self.on_the_side(tab, deal, |round, outbox| _ = outbox.send(&round));
    }

    pub(super) fn note_answer(&self, tab: TabId, id: u32, is_right: bool, now: u64) {
        self.on_the_side(
            tab,
            move |config| games::practised(config, id, is_right, now),
            |(), _| {},
        );
    }

    pub(super) fn prove(&self, tab: TabId, handle: Option<String>) {
        let check = |record: &Path| {
            let lines = proof::check(record)?;
            let bytes = Folder::record_bytes(record)?;
            let file_name = record.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Ok(Reply::Proof { lines, file_name, record: BASE64.encode(&bytes) })
        };
        self.with_record(tab, handle, check, |proof, outbox| _ = outbox.send(&proof));
    }

    fn send_games(
        &self,
        tab: TabId,
        search: String,
        list: impl Fn(&Config) -> Result<Vec<SavedGame>, Failure> + Send + 'static,
    ) {
        self.on_the_side(tab, list, move |mut games, outbox| {
            games.retain(|game| game.matches(&search, outbox.language));
            outbox.send(&Reply::Games { games, search });
        });
    }

    /// Works on a saved game's record, or with no handle on that of the game on the table.
    fn with_record<T: 'static>(
        &self,
        tab: TabId,
        handle: Option<String>,
        work: fn(&Path) -> Result<T, Failure>,
        respond: fn(T, &TabSender),
    ) {
        let game = self.table.as_ref().and_then(|table| table.view().game());
        let current: Option<PathBuf> = game.map(|game| game.record.clone());
        let find_and_work = move |config: &Config| {
            let record = match &handle {
                None => current.clone(),
                Some(handle) if cfg!(target_family = "wasm") && handle == PICKED => {
                    Some(PICKED.into())
                }
                Some(handle) => {
                    let mut games = games::saved_games(config)?.into_iter();
                    games.find(|game| game.handle == *handle).map(|game| game.record)
                }
            };
            work(&record.ok_or(Refusal::NoSuchGame)?)
        };
        self.on_the_side(tab, find_and_work, respond);
    }

    /// Runs slow work for one tab, so that the table goes on meanwhile.
    fn on_the_side<T: 'static>(
        &self,
        id: TabId,
        work: impl Fn(&Config) -> Result<T, Failure> + Send + 'static,
        respond: impl FnOnce(T, &TabSender) + Clone + Send + 'static,
    ) {
        let Some(outbox) = self.tabs.get(&id).map(|tab| tab.outbox.clone()) else { return };
        let config = self.config.clone();
        self.machine.run(Box::new(move || {
            let outcome = work(&config);
            let outbox = outbox.clone();
            let respond = respond.clone();
            Box::new(move || match outcome {
                Ok(found) => respond(found, &outbox),
                Err(failure) => _ = outbox.send(&Reply::Refused(failure)),
            })
        }));
    }
}

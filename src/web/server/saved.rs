//! What the owner can do with the saved games. The page names a game and never a path, so it can
//! open no other file.

use std::path::{Path, PathBuf};

use data_encoding::BASE64;

use super::{Outbox, Reply, Server, TabId};
use crate::client::{self, Refusal};
use crate::store::Folder;
use crate::store::games::{self, Config, proof};
use crate::view::Failure;

/// The handle, and the file, of a record that is no saved game. Only a browser has one.
const PICKED: &str = "picked";

impl Server {
    pub(super) fn list_games(&self, tab: TabId, search: String) {
        self.on_the_side(tab, move |config, outbox| send_games(config, &search, outbox));
    }

    pub(super) fn delete_game(&self, tab: TabId, handle: String, search: String) {
        self.on_the_side(tab, move |config, outbox| {
            games::delete_game(config, &handle, true)?;
            send_games(config, &search, outbox)
        });
    }

    pub(super) fn standings(&self, tab: TabId) {
        self.on_the_side(tab, |config, outbox| {
            let standings = games::standings(config, |_, _| {})?;
            let notes = standings.notes();
            outbox.send(&Reply::Standings { standings, notes });
            Ok(())
        });
    }

    pub(super) fn replay(&self, tab: TabId, handle: Option<String>) {
        self.with_record(tab, handle, |record, outbox| {
            let replay = games::open_replay(record)?;
            outbox.send(&Reply::Replay { replay: &replay, beats: client::replay_beats(&replay) });
            outbox.send(&Reply::Review { review: replay.review() });
            Ok(())
        });
    }

    pub(super) fn prove(&self, tab: TabId, handle: Option<String>) {
        self.with_record(tab, handle, |record, outbox| {
            let lines = proof::check(record)?;
            let bytes = Folder::record_bytes(record)?;
            let file_name = record.file_name().unwrap_or_default().to_string_lossy().into_owned();
            outbox.send(&Reply::Proof { lines, file_name, record: BASE64.encode(&bytes) });
            Ok(())
        });
    }

    /// Works on a saved game's record, or with no handle on that of the game on the table.
    fn with_record(
        &self,
        tab: TabId,
        handle: Option<String>,
        work: fn(&Path, &Outbox) -> Result<(), Failure>,
    ) {
        let game = self.table.as_ref().and_then(|table| table.view().game());
        let current: Option<PathBuf> = game.map(|game| game.record.clone());
        self.on_the_side(tab, move |config, outbox| {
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
            work(&record.ok_or(Refusal::NoSuchGame)?, outbox)
        });
    }

    /// Runs slow work for one tab, so that the table goes on meanwhile.
    fn on_the_side(
        &self,
        id: TabId,
        work: impl Fn(&Config, &Outbox) -> Result<(), Failure> + Send + 'static,
    ) {
        let Some(outbox) = self.tabs.get(&id).map(|tab| tab.outbox.clone()) else { return };
        let config = self.config.clone();
        self.machine.run(Box::new(move || {
            if let Err(failure) = work(&config, &outbox) {
                outbox.send(&Reply::Refused(failure));
            }
        }));
    }
}

fn send_games(config: &Config, search: &str, outbox: &Outbox) -> Result<(), Failure> {
    let mut games = games::saved_games(config)?;
    games.retain(|game| game.matches(search, outbox.language));
    outbox.send(&Reply::Games { games, search: search.to_owned() });
    Ok(())
}

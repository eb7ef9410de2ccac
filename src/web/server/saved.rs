//! What the owner can do with the saved games. The page names a game and never a path, so it can
//! open no other file.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use data_encoding::BASE64;

use super::{Reply, Server, TabId, TabSender};
use crate::client::{self, Refusal};
use crate::store::Folder;
use crate::store::games::{self, Config, proof};
use crate::view::{self, Failure, Replay, SavedGame};

/// The game that a tab has opened last. Weighing it is slow, and is done only as the tab asks.
#[derive(Clone, Default)]
pub struct Viewed(Arc<Mutex<Option<Arc<Replay>>>>);

impl Viewed {
    fn lock(&self) -> MutexGuard<'_, Option<Arc<Replay>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn replay(&self) -> Result<Arc<Replay>, Refusal> {
        self.lock().clone().ok_or(Refusal::NoSuchGame)
    }
}

pub(super) struct WantedGames {
    pub search: String,
    pub most: Option<usize>,
}

fn send(reply: Reply<'static>, outbox: &TabSender) {
    outbox.send(&reply);
}

impl Server {
    pub(super) fn list_games(&self, tab: TabId, wanted: WantedGames) {
        self.send_games(tab, wanted, games::saved_games);
    }

    pub(super) fn delete_game(&self, tab: TabId, handle: String, wanted: WantedGames) {
        self.send_games(tab, wanted, move |config| {
            games::delete_game(config, &handle, true)?;
            games::saved_games(config)
        });
    }

    pub(super) fn standings(&self, tab: TabId) {
        self.on_the_side(tab, games::standings, |standings, outbox| {
            let notes = standings.notes();
            outbox.send(&Reply::Standings { standings, notes });
        });
    }

    pub(super) fn replay(&self, tab: TabId, handle: Option<String>) {
        let Some(viewed) = self.viewed(tab) else { return };
        self.with_record(tab, handle, games::open_replay, move |mut replay, outbox| {
            let beats = client::replay_beats(&replay);
            // The beats have the pictures too, and a phone's screen stands still while it reads them.
            for event in &mut replay.events {
                event.picture = None;
            }
            // The tab may ask for more as soon as it has the replay, and then waits for this lock.
            let mut viewed = viewed.lock();
            outbox.send(&Reply::Replay { replay: &replay, beats });
            // They are most of its size, and only the tab needs them.
            replay.events = Vec::new();
            *viewed = Some(Arc::new(replay));
        });
    }

    pub(super) fn review(&self, tab: TabId) {
        let Some(viewed) = self.viewed(tab) else { return };
        let weighed = viewed.clone();
        let weigh = move |_: &Config| {
            let replay = weighed.replay()?;
            Ok((replay.review(), replay))
        };
        self.on_the_side(tab, weigh, move |(review, replay), outbox| {
            if viewed.replay().is_ok_and(|latest| Arc::ptr_eq(&latest, &replay)) {
                outbox.send(&Reply::Review { lessons: review.lessons(&replay.seats), review });
            }
        });
    }

    pub(super) fn chances(&self, tab: TabId, from: u32, count: u8) {
        let Some(viewed) = self.viewed(tab) else { return };
        let weigh = move |_: &Config| {
            let replay = viewed.replay()?;
            let hundredths = |chance: &f64| (100.0 * chance).round() as u8;
            let after = |event| replay.chances(event as usize).iter().map(hundredths).collect();
            let events = from..from.saturating_add(count.into());
            Ok(Reply::Chances { from, chances: events.map(after).collect() })
        };
        self.on_the_side(tab, weigh, send);
    }

    fn viewed(&self, tab: TabId) -> Option<Viewed> {
        self.tabs.get(&tab).map(|tab| tab.viewed.clone())
    }

    pub(super) fn practise(&self, tab: TabId, now: u64) {
        let deal = move |config: &Config| {
            Ok(Reply::Practice { lessons: games::practice_round(config, now)? })
        };
        self.on_the_side(tab, deal, send);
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
        self.with_record(tab, handle, check, send);
    }

    fn send_games(
        &self,
        tab: TabId,
        WantedGames { search, most }: WantedGames,
        list: impl Fn(&Config) -> Result<Vec<SavedGame>, Failure> + Send + 'static,
    ) {
        self.on_the_side(tab, list, move |mut games, outbox| {
            view::search(&mut games, &search, outbox.language);
            let most = most.unwrap_or(games.len()).min(games.len());
            let waiting = games.split_off(most).into_iter().filter(SavedGame::is_waiting);
            games.extend(waiting.take(most));
            outbox.send(&Reply::Games { games, search });
        });
    }

    /// Works on a saved game's record, or with no handle on that of the game on the table.
    fn with_record<T: 'static>(
        &self,
        tab: TabId,
        handle: Option<String>,
        work: fn(&Path) -> Result<T, Failure>,
        respond: impl FnOnce(T, &TabSender) + Clone + Send + 'static,
    ) {
        let game = self.table.as_ref().and_then(|table| table.view().game());
        let current: Option<PathBuf> = game.map(|game| game.record.clone());
        let find_and_work = move |config: &Config| {
            let record = match &handle {
                None => current.clone(),
                Some(handle) if cfg!(target_family = "wasm") && handle == games::PICKED => {
                    Some(games::PICKED.into())
                }
                Some(handle) => Folder::new(config.data_dir.as_deref())?.record_of(handle)?,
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
            let watcher = outbox.clone();
            let tell = move |progress| _ = watcher.send(&Reply::Progress { progress });
            let _watching = games::watch(Box::new(tell));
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

//! Takes the result of a finished game to a member who resumes it too late.
//!
//! The late member's node announces which game it seeks members for. A program that holds that
//! game finished resumes it unseen, dials that node, and closes again. It sends nothing until then.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use tokio::time::{Instant, timeout};

use super::{Config, running, start};
use crate::base::limits::{COURIER_DELAY, COURIER_PAUSE, MAX_SIGHTINGS, TICK};
use crate::net::{Discovery, ScanEvent, Scanner, Sighting};
use crate::store::Folder;
use crate::view::saved::{SavedGame, SavedStatus};

/// A process needs one listener, however many tables it sits at.
static IS_LISTENING: AtomicBool = AtomicBool::new(false);

/// Listens for the rest of the process's life, if the data folder has a finished game with others.
/// Otherwise it opens no socket, so call it again when a game has ended. It returns at once.
pub fn start_courier(config: &Config) {
    if !config.has_courier || IS_LISTENING.load(Relaxed) {
        return;
    }
    // Any fixed ports are kept for the player's own table. The courier has no player to ask, or to
    // play for.
    let config =
        Config { port: None, site: None, relay: None, auto: None, accept: true, ..config.clone() };
    // Without a courier the program is as useful to its own player, so a failure is not reported.
    let _ = thread::Builder::new().name("courier".to_owned()).spawn(move || run(&config));
}

fn run(config: &Config) {
    // Reading every saved game is slow, so let the program show its first screen before that.
    thread::sleep(TICK);
    let has_others =
        |game: &SavedGame| Folder::terms(&game.record).is_some_and(|terms| terms.members.len() > 1);
    let has_results_to_give = finished_games(config).iter().any(has_others);
    if !has_results_to_give || IS_LISTENING.swap(true, Relaxed) {
        return;
    }
    if let Ok(discovery) = Discovery::start(config.interface.as_deref())
        && let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_all().build()
    {
        runtime.block_on(listen(config, discovery.overhear_tables()));
    }
    IS_LISTENING.store(false, Relaxed);
}

fn finished_games(config: &Config) -> Vec<SavedGame> {
    let mut games = super::saved_games(config).unwrap_or_default();
    games.retain(|game| game.status == SavedStatus::Finished && game.took_part && !game.side_game);
    games
}

/// A node that seeks the members of a game.
struct Seeker {
    sighting: Sighting,
    /// When the courier next tries to take it a result.
    due: Instant,
}

async fn listen(config: &Config, mut tables: Scanner) {
    let mut seekers: BTreeMap<String, Seeker> = BTreeMap::new();
    loop {
        match timeout(TICK, tables.next()).await {
            Ok(ScanEvent::Seen(sighting)) if sighting.announcement.seeking.is_some() => {
                let known = seekers.remove(&sighting.instance);
                let due = known.map_or(Instant::now() + COURIER_DELAY, |seeker| seeker.due);
                if seekers.len() < MAX_SIGHTINGS {
                    seekers.insert(sighting.instance.clone(), Seeker { sighting, due });
                }
            }
            Ok(ScanEvent::Seen(Sighting { instance, .. }) | ScanEvent::Gone(instance)) => {
                seekers.remove(&instance);
            }
            Err(_) => {}
        }
        let now = Instant::now();
        let due: Vec<&mut Seeker> =
            seekers.values_mut().filter(|seeker| seeker.due <= now).collect();
        if due.is_empty() {
            continue;
        }
        let games = finished_games(config);
        for seeker in due {
            deliver(config, &games, &seeker.sighting).await;
            seeker.due = Instant::now() + COURIER_PAUSE;
        }
    }
}

/// Does nothing for a game that is not here, or that a session has open and answers for itself.
async fn deliver(config: &Config, games: &[SavedGame], to: &Sighting) {
    let Some(sought) = to.announcement.seeking.map(|id| id.to_string()) else { return };
    for game in games.iter().filter(|game| game.id == sought) {
        if let Ok(node) = start::visit(config, &game.handle, to.target()).await {
            return running::run_unseen(node).await;
        }
    }
}

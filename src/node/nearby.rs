//! The live list of nearby tables.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};

use super::Config;
use crate::base::phrase::Argument;
use crate::net::{Directory, Discovery, NetError, Scanner, Sighting};
use crate::view::{Failure, NearbyTable};

/// Answers to a query come in a burst. One list for the burst keeps rows from jumping about.
const GATHER: Duration = Duration::from_millis(50);

/// Keeps a list of the nearby tables, until it is dropped.
pub struct Nearby {
    /// Dropping it stops the thread.
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Nearby {
    /// `deliver` is called on another thread with the whole list, each time that it changes. It
    /// must not block.
    pub fn start(
        config: &Config,
        deliver: impl FnMut(Vec<NearbyTable>) + Send + 'static,
    ) -> Result<Self, Failure> {
        let failed = |error: std::io::Error| NetError::Discovery(error.to_string());
        let mut discovery = Discovery::start(config.interface.as_deref())?;
        let (stop, stopped) = oneshot::channel();
        let watch = move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build();
            let runtime = runtime.expect("a runtime with only timers needs nothing of the system");
            runtime.block_on(async {
                tokio::select! {
                    () = follow(discovery.browse(), deliver) => {}
                    _ = stopped => {}
                }
            });
        };
        let thread = thread::Builder::new().name("nearby".to_owned()).spawn(watch);
        Ok(Self { stop: Some(stop), thread: Some(thread.map_err(failed)?) })
    }
}

impl Drop for Nearby {
    fn drop(&mut self) {
        self.stop = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

async fn follow(mut scanner: Scanner, mut deliver: impl FnMut(Vec<NearbyTable>)) {
    let mut directory = Directory::default();
    let mut shown = Vec::new();
    loop {
        directory.apply(scanner.next().await);
        let deadline = Instant::now() + GATHER;
        while let Ok(change) = timeout_at(deadline, scanner.next()).await {
            directory.apply(change);
        }
        let rows: Vec<_> = directory.tables().into_iter().map(row).collect();
        if rows != shown {
            shown.clone_from(&rows);
            deliver(rows);
        }
    }
}

fn row(sighting: &Sighting) -> NearbyTable {
    let table = &sighting.announcement;
    NearbyTable {
        name: table.table.to_string(),
        game: table.game.clone(),
        seats: table.seats.into(),
        taken: table.taken.into(),
        private: table.private,
        started: table.started,
        invite: sighting.invite().to_string(),
        problem: table.other_version().map(|theirs| NetError::Version { theirs }.to_phrase()),
    }
}

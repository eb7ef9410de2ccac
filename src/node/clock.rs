//! The time that a node gives its session.

use std::time::{Duration, SystemTime};

use tokio::time::{Instant, sleep_until};

/// The time since 1970. It is read from the system once, so it never jumps while the node runs.
#[derive(Clone, Copy)]
pub struct WallClock {
    started: Instant,
    time_at_start: Duration,
}

impl WallClock {
    pub fn new() -> Self {
        let time_at_start = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self { started: Instant::now(), time_at_start }
    }

    pub fn now(&self) -> Duration {
        self.time_at_start + self.started.elapsed()
    }

    /// With no deadline, it waits for ever.
    pub async fn until(&self, deadline: Option<Duration>) {
        match deadline {
            Some(at) if at <= self.now() => tokio::task::yield_now().await,
            Some(at) => sleep_until(self.started + (at - self.time_at_start)).await,
            None => std::future::pending().await,
        }
    }
}

//! The time that a node gives its session.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use tokio::time::sleep;

static CLOCK: Mutex<Option<Reading>> = Mutex::new(None);

#[derive(Clone, Copy)]
struct Reading {
    taken_at: Instant,
    time: Duration,
}

impl Reading {
    /// The system's time may be set back, and `Instant` stands still while a laptop sleeps. So the
    /// later of the two is right.
    fn next(self, taken_at: Instant, system_time: Duration) -> Self {
        Self { taken_at, time: system_time.max(self.time + (taken_at - self.taken_at)) }
    }
}

/// The time since 1970, which never goes back.
pub fn now() -> Duration {
    let mut last = CLOCK.lock().unwrap_or_else(PoisonError::into_inner);
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let taken_at = Instant::now();
    let reading = last.map_or(Reading { taken_at, time }, |last| last.next(taken_at, time));
    last.insert(reading).time
}

/// With no deadline, it waits for ever.
pub async fn until(deadline: Option<Duration>) {
    match deadline.map(|at| at.saturating_sub(now())) {
        Some(Duration::ZERO) => tokio::task::yield_now().await,
        Some(left) => sleep(left).await,
        None => std::future::pending().await,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_catches_up_after_sleep_and_ignores_a_clock_that_is_set_back() {
        let seconds = Duration::from_secs;
        let first = Reading { taken_at: Instant::now(), time: seconds(1_000) };
        let later = first.taken_at + seconds(1);
        assert_eq!(first.next(later, seconds(5_000)).time, seconds(5_000));
        assert_eq!(first.next(later, seconds(10)).time, seconds(1_001));
    }
}

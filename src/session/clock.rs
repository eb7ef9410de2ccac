//! How long the open decision has taken. Each node times it for itself, so no shared time is needed.

use std::time::Duration;

use crate::base::limits::{CLOCK_WARNING, NUDGE_AFTER};
use crate::game::Seat;
use crate::protocol::log::{Log, Next};
use crate::view::Timer;

#[derive(Default)]
pub struct TurnClock {
    /// A person's decision, and since when it has been open.
    open: Option<((u32, u32, Seat), Duration)>,
    limit: Option<Duration>,
}

impl TurnClock {
    /// A change keeps the clock running. It starts afresh once the table `is_held_up` by something else.
    pub fn follow(&mut self, log: &Log, is_held_up: bool, now: Duration) {
        let (cursor, last) = (log.cursor(), self.open.take());
        self.limit = log.genesis().terms().policy().clock();
        let same = last.filter(|it| it.0 == cursor.decision());
        self.open = match cursor.next {
            _ if is_held_up => None,
            Next::Act(_) => same.or(Some((cursor.decision(), now))),
            Next::Seal => same,
            _ => None,
        };
    }

    pub fn waited(&self, now: Duration) -> Duration {
        self.open.map_or(Duration::ZERO, |(_, since)| now.saturating_sub(since))
    }

    pub fn has_run_out(&self, now: Duration) -> bool {
        self.limit.is_some_and(|limit| self.waited(now) >= limit)
    }

    /// When the time left next reaches a whole second, or that of the warning.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let left =
            self.open.and(self.limit)?.checked_sub(self.waited(now)).filter(|it| !it.is_zero())?;
        let (second, warning) =
            (Duration::from_secs(whole_seconds(left) - 1), warning(self.limit?));
        Some(now + left - if warning < left { second.max(warning) } else { second })
    }

    /// With no clock there is nothing to show of a short wait.
    pub fn timer(&self, now: Duration) -> Option<Timer> {
        let ((.., seat), _) = self.open?;
        let waited = self.waited(now);
        let Some(limit) = self.limit else {
            let seconds = waited.as_secs() as u32;
            return (waited >= NUDGE_AFTER).then_some(Timer {
                seat,
                seconds,
                limit: None,
                urgent: false,
            });
        };
        let left = limit.saturating_sub(waited);
        let (seconds, urgent) = (whole_seconds(left) as u32, left <= warning(limit));
        Some(Timer { seat, seconds, limit: Some(whole_seconds(limit) as u32), urgent })
    }
}

fn warning(limit: Duration) -> Duration {
    CLOCK_WARNING.min(limit / 2)
}

fn whole_seconds(time: Duration) -> u64 {
    time.as_secs() + u64::from(time.subsec_nanos() > 0)
}

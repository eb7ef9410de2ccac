//! How long the open decision has taken. Each node times it for itself, so no shared time is needed.

use std::time::Duration;

use crate::base::limits::{CLOCK_WARNING, NUDGE_AFTER};
use crate::protocol::log::{Decision, Log, Next};
use crate::view::Timer;

#[derive(Default)]
pub struct TurnClock {
    open: Option<OpenDecision>,
    /// The table's time for each choice, if it has one.
    limit: Option<Duration>,
}

/// A decision that a person has yet to make.
#[derive(Clone, Copy)]
struct OpenDecision {
    decision: Decision,
    since: Duration,
}

impl TurnClock {
    /// The clock runs on through a change of who deals. It stops while the table `is_held_up` by
    /// something else, and then starts afresh.
    pub fn follow(&mut self, log: &Log, is_held_up: bool, now: Duration) {
        let decision = log.cursor().decision();
        let still_open = self.open.filter(|open| open.decision == decision);
        self.limit = log.genesis().terms().policy().clock();
        self.open = match log.cursor().next {
            _ if is_held_up => None,
            Next::Act(_) => still_open.or(Some(OpenDecision { decision, since: now })),
            Next::Seal => still_open,
            _ => None,
        };
    }

    pub fn waited(&self, now: Duration) -> Duration {
        self.open.map_or(Duration::ZERO, |open| now.saturating_sub(open.since))
    }

    pub fn has_run_out(&self, now: Duration) -> bool {
        self.limit.is_some_and(|limit| self.waited(now) >= limit)
    }

    /// When the timer on the screen next changes: at a whole second, or as the warning begins.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let limit = self.open.and(self.limit)?;
        let left = limit.saturating_sub(self.waited(now));
        if left.is_zero() {
            return None;
        }
        let mut left_then = Duration::from_secs(whole_seconds(left) - 1);
        if warning(limit) < left {
            left_then = left_then.max(warning(limit));
        }
        Some(now + left - left_then)
    }

    /// The time left. At a table with no clock it is the time taken, and only once that is long.
    pub fn timer(&self, now: Duration) -> Option<Timer> {
        let seat = self.open?.decision.seat;
        let waited = self.waited(now);
        let Some(limit) = self.limit else {
            let timer =
                Timer { seat, seconds: waited.as_secs() as u32, limit: None, urgent: false };
            return (waited >= NUDGE_AFTER).then_some(timer);
        };
        let left = limit.saturating_sub(waited);
        Some(Timer {
            seat,
            seconds: whole_seconds(left) as u32,
            limit: Some(whole_seconds(limit) as u32),
            urgent: left <= warning(limit),
        })
    }
}

fn warning(limit: Duration) -> Duration {
    CLOCK_WARNING.min(limit / 2)
}

/// Rounded up, so that the timer shows 0 only once the time has run out.
fn whole_seconds(time: Duration) -> u64 {
    time.as_secs() + u64::from(time.subsec_nanos() > 0)
}

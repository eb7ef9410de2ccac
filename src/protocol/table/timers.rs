//! How long the open decision has taken, and on what. `waiting.rs` counts the times and reads them.

use std::time::Duration;

use crate::base::limits::MAX_MEMBERS;
use crate::protocol::log::{Attendance, Cursor, Decision, Members};

/// The times add up over one decision. A change does not start them afresh, or a cheat could hold the
/// table up for ever by going and coming back.
#[derive(Debug, Clone)]
pub struct WaitTimers {
    decision: Decision,
    /// The attendance when the decision opened.
    pub opened_under: Attendance,
    /// The time that the member on turn has had for it.
    pub thinking: Duration,
    /// The time that has gone on changes for which everyone was there.
    pub changing: Duration,
    /// The time on end for which the table has needed a member that is not there.
    pub lacking: Duration,
    /// For each member, the time since it last joined this node's vote, while that stood.
    pub abstaining: [Duration; MAX_MEMBERS],
    /// Whom the player has agreed to go on without, for as long as this decision is open.
    pub consent: Members,
    /// Up to when the times above have been counted.
    counted_at: Duration,
    /// Since when the node has waited for the same statement.
    since: Duration,
}

impl WaitTimers {
    pub fn new(cursor: &Cursor, now: Duration) -> Self {
        Self {
            decision: cursor.decision(),
            opened_under: cursor.attendance,
            thinking: Duration::ZERO,
            changing: Duration::ZERO,
            lacking: Duration::ZERO,
            abstaining: [Duration::ZERO; MAX_MEMBERS],
            consent: Members::NONE,
            counted_at: now,
            since: now,
        }
    }

    /// There is a new entry or promise, so the node waits for another statement from now on.
    pub fn note_progress(&mut self, cursor: &Cursor, now: Duration) {
        if cursor.decision() != self.decision || planted!(ChangeRestartsWait) {
            *self = Self::new(cursor, now);
        }
        self.since = now;
    }

    /// Forgets the time for which anyone has been waited for, since it was not their fault.
    pub fn restart(&mut self, now: Duration) {
        self.thinking = Duration::ZERO;
        self.lacking = Duration::ZERO;
        self.abstaining = [Duration::ZERO; MAX_MEMBERS];
        self.counted_at = now;
        self.since = now;
    }

    /// How long the node has waited for the same statement.
    pub fn waited(&self, now: Duration) -> Duration {
        now.saturating_sub(self.since)
    }

    /// The time that has not been counted yet. The caller counts it.
    pub fn take_uncounted(&mut self, now: Duration) -> Duration {
        let uncounted = now.saturating_sub(self.counted_at);
        self.counted_at = now;
        uncounted
    }
}

//! Who has been heard from, and whom the table waits for. No timer here drops anyone.

use std::time::Duration;

use super::{ledger::Ledger, vote};
use crate::limits::{LONG_WAIT_GRACES, MAX_MEMBERS, QUIET};
use crate::log::{Attendance, Claim, Customs, MemberId, Members, Next};

#[derive(Debug)]
pub struct Presence {
    grace: Duration,
    /// When each member was last heard of, by any path.
    heard: [Duration; MAX_MEMBERS],
    /// When each connected member last sent this node anything.
    direct: [Option<Duration>; MAX_MEMBERS],
    beats: [u64; MAX_MEMBERS],
    /// Those who have not been heard as fellow players since this node was last absent.
    missed: Members,
    /// Whether a round has ended since then.
    has_played: bool,
    /// Since when this node has waited for the same thing.
    since: Duration,
    /// Whom the player has agreed to drop in this round.
    consent: Members,
    consented_at: Duration,
}

/// Whom a table waits for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Awaited {
    /// The other members whose word the game needs next.
    pub needed: Members,
    /// Those who have kept the table waiting for the grace time, and are not merely thinking.
    pub silent: Members,
    /// Those whom the player may choose to go on without: the silent, and after a long wait anyone.
    pub overdue: Members,
    /// Whether the player has chosen so.
    pub agreed: bool,
}

impl Presence {
    pub fn new(grace: Duration, now: Duration) -> Self {
        Self {
            grace,
            heard: [now; MAX_MEMBERS],
            direct: [None; MAX_MEMBERS],
            beats: [0; MAX_MEMBERS],
            missed: Members::NONE,
            has_played: false,
            since: now,
            consent: Members::NONE,
            consented_at: now,
        }
    }

    pub fn hear(&mut self, member: MemberId, now: Duration) {
        self.heard[usize::from(member)] = now;
    }

    pub fn hear_directly(&mut self, member: MemberId, now: Duration) {
        self.hear(member, now);
        self.direct[usize::from(member)] = Some(now);
    }

    pub fn lose(&mut self, member: MemberId) {
        self.direct[usize::from(member)] = None;
    }

    pub fn direct(&self, now: Duration) -> Members {
        let recent =
            |member: &u8| self.direct[usize::from(*member)].is_some_and(|at| now < at + QUIET);
        (0..MAX_MEMBERS as u8).filter(recent).collect()
    }

    /// Those of `members` who have been heard of just now.
    pub fn present(&self, members: Members, now: Duration) -> Members {
        members - self.unheard_for(QUIET, members, now)
    }

    fn unheard_for(&self, time: Duration, members: Members, now: Duration) -> Members {
        members.filter(|member| now >= self.heard[usize::from(member)] + time)
    }

    pub fn is_new_beat(&self, member: MemberId, beat: u64) -> bool {
        beat > self.beats[usize::from(member)]
    }

    pub fn note_beat(&mut self, member: MemberId, beat: u64) {
        self.beats[usize::from(member)] = beat;
    }

    pub fn note_progress(&mut self, now: Duration) {
        self.since = now;
    }

    /// A tick that is very late means that this node was asleep. That is nobody else's silence.
    pub fn note_tick(&mut self, late: Duration, others: Members, now: Duration) {
        if late >= QUIET {
            (self.since, self.heard, self.consented_at) = (now, [now; MAX_MEMBERS], now);
            self.note_absence(others);
        }
    }

    pub fn note_absence(&mut self, others: Members) {
        (self.missed, self.has_played) = (others, false);
    }

    /// The member still counts this node at the table.
    pub fn meet(&mut self, member: MemberId) {
        self.missed = self.missed - Members::one(member);
    }

    pub fn missed(&self) -> Members {
        self.missed
    }

    pub fn consent(&self) -> Members {
        self.consent
    }

    pub fn consent_to(&mut self, members: Members, now: Duration) {
        if !members.is_subset(self.consent) {
            (self.consent, self.consented_at) = (self.consent | members, now);
        }
    }

    /// A round has ended, which every stayer had a share in. The first after an absence may be one
    /// that they finished long ago.
    pub fn note_round(&mut self) {
        self.consent = Members::NONE;
        if std::mem::replace(&mut self.has_played, true) {
            self.missed = Members::NONE;
        }
    }

    /// Sorts out those who are `needed`. Those who have `gone_on` without this node will never
    /// answer, however much is heard of them.
    pub fn awaited(
        &self,
        ledger: &Ledger,
        needed: Members,
        gone_on: Members,
        now: Duration,
    ) -> Awaited {
        let (others, grace) = (ledger.others(), self.grace);
        let (waited, long_wait) =
            (now.saturating_sub(self.since), grace.max(QUIET) * LONG_WAIT_GRACES);
        let unheard = self.unheard_for(grace.max(QUIET), others, now) | gone_on;

        let is_deciding = matches!(ledger.cursor().next, Next::Act(_)) && !ledger.is_frozen();
        let holding_up = gone_on | if is_deciding { needed & unheard } else { needed };
        let mut silent = Members::NONE;
        if waited >= grace && !holding_up.is_empty() {
            silent = holding_up | unheard;
        }
        let mut overdue = silent;
        // Each node keeps the clock for its own seats, so one that runs over has ignored it.
        let clock =
            ledger.genesis().terms().customs.and_then(Customs::clock).filter(|_| is_deciding);
        if waited >= clock.map_or(long_wait, |it| it + grace.max(QUIET)) && !needed.is_empty() {
            overdue = needed | unheard;
        }
        let agreed = self.consent & (others | needed);
        if !overdue.is_empty() && !agreed.is_empty() {
            // Whether to go on is a decision too, and one that a member could put off for ever. One
            // who has agreed to a part is offered the rest only after a long wait of its own.
            let set = vote::agreed(ledger, self.consent);
            overdue |= (others - agreed).filter(|member| {
                let waits = if is_ready_with_me(ledger, member, |_| true) { 2 } else { 1 };
                now >= self.consented_at + long_wait * waits
                    && !is_ready_with_me(ledger, member, |it| it == set)
            });
        }
        let agreed = !overdue.is_empty() && overdue.is_subset(agreed);
        Awaited { needed, silent, overdue, agreed }
    }
}

/// Whether a member and this node are both ready to drop one set that `counts`.
fn is_ready_with_me(
    ledger: &Ledger,
    member: MemberId,
    counts: impl Fn(Attendance) -> bool,
) -> bool {
    let said_too = |claim: &Claim| {
        matches!(*claim, Claim::Ready { attendance, .. } if counts(attendance))
            && ledger.pool.get(ledger.member(), *claim).is_some()
    };
    ledger.pool.find(member, said_too).is_some()
}

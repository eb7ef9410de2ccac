//! Who has been heard from, and whom the table waits for. No timer here drops anyone.

use std::time::Duration;

use super::{Patience, Table};
use crate::limits::{LONG_WAIT_GRACES, MAX_SEATS, QUIET};
use crate::log::{Claim, MemberId, Members, Next};

#[derive(Debug)]
pub struct Presence {
    patience: Patience,
    /// When each member was last heard of, by any path.
    heard: [Duration; MAX_SEATS],
    /// When each connected member last sent this node anything.
    direct: [Option<Duration>; MAX_SEATS],
    beats: [u64; MAX_SEATS],
    /// Since when this node has waited for the same thing.
    since: Duration,
    /// Whom the player has agreed to drop in this round, and when.
    consent: (Members, Duration),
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
    pub fn new(patience: Patience, now: Duration) -> Self {
        Self {
            patience,
            heard: [now; MAX_SEATS],
            direct: [None; MAX_SEATS],
            beats: [0; MAX_SEATS],
            since: now,
            consent: (Members::NONE, now),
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
        (0..MAX_SEATS as u8).filter(recent).collect()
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
    pub fn note_tick(&mut self, late: Duration, now: Duration) {
        if late >= QUIET {
            (self.since, self.heard, self.consent.1) = (now, [now; MAX_SEATS], now);
        }
    }

    pub fn consent(&self) -> Members {
        self.consent.0
    }

    pub fn consent_to(&mut self, members: Members, now: Duration) {
        if !members.is_subset(self.consent.0) {
            self.consent = (self.consent.0 | members, now);
        }
    }

    pub fn withdraw_consent(&mut self) {
        self.consent.0 = Members::NONE;
    }
}

impl Table {
    /// The other members who have been heard of just now.
    pub fn present(&self) -> Members {
        self.others() - self.unheard_for(QUIET)
    }

    pub fn awaited(&self) -> Awaited {
        let (needed, deciding) = self.needed();
        if self.signer().is_none() || self.cursor().next == Next::Start {
            return Awaited { needed, ..Awaited::default() };
        }
        let Presence { patience: Patience { grace, .. }, since, consent, .. } = self.presence;
        let long_wait = grace.max(QUIET) * LONG_WAIT_GRACES;
        let waited = self.now.saturating_sub(since);
        let unheard = self.unheard_for(grace.max(QUIET)) | self.shunned_by();

        let holding_up = if deciding { needed & unheard } else { needed };
        let silent = if waited >= grace && !holding_up.is_empty() {
            holding_up | unheard
        } else {
            Members::NONE
        };
        let mut overdue =
            if waited >= long_wait && !needed.is_empty() { needed | unheard } else { silent };
        let agreed = consent.0 & self.others();
        if !overdue.is_empty() && !agreed.is_empty() && self.now >= consent.1 + long_wait {
            // Whether to go on is a decision too, and one that a member could put off for ever.
            overdue |= (self.others() - agreed).filter(|member| !self.is_ready_with_me(member));
        }
        Awaited {
            needed,
            silent,
            overdue,
            agreed: !overdue.is_empty() && overdue.is_subset(agreed),
        }
    }

    /// A node with no player goes on without the silent, if those who stay are a strict majority.
    pub(super) fn go_on_automatically(&mut self) {
        let silent = self.awaited().silent;
        let staying = self.stayers() - silent - self.presence.consent();
        if self.presence.patience.automatic && 2 * staying.len() > self.stayers().len() {
            self.presence.consent_to(silent, self.now);
        }
    }

    /// The other members whose statement the log needs, and whether that takes a decision.
    fn needed(&self) -> (Members, bool) {
        let (cursor, others) = (self.cursor(), self.others());
        let has_signed = |member| self.pool.over(cursor.head).any(|it| it.signer == member);
        match cursor.next {
            Next::Nothing => (Members::NONE, false),
            _ if self.is_frozen() => (others.filter(|it| self.promise_of(it).is_none()), false),
            Next::Act(member) => (others & Members::one(member), true),
            Next::Bot(_) => (Members::NONE, false),
            _ => (others.filter(|member| !has_signed(member)), false),
        }
    }

    fn unheard_for(&self, time: Duration) -> Members {
        self.others().filter(|member| self.now >= self.presence.heard[usize::from(member)] + time)
    }

    /// Whether a member is ready to drop exactly whom this node is.
    fn is_ready_with_me(&self, member: MemberId) -> bool {
        let set = self.journal.promised() | self.presence.consent();
        let said_too = |claim: &Claim| {
            matches!(*claim, Claim::Ready { dropped, .. } if dropped == set)
                && self.member().is_some_and(|me| self.pool.get(me, *claim).is_some())
        };
        self.pool.find(member, said_too).is_some()
    }
}

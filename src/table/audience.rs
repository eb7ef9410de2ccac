//! Spectators. They get the log in batches, off the path of a roll, and nothing waits for them.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::{Gossip, Table, catch_up::page};
use crate::limits::{LAST_ROUNDS, MAX_SPECTATORS, SPECTATOR_BATCH, TICK};
use crate::log::Key;

#[derive(Debug, Default)]
pub struct Audience {
    spectators: BTreeMap<Key, Spectator>,
    /// Connected, and asking another member for the log.
    standing_by: BTreeSet<Key>,
    /// Whether the log has changed since the last batch.
    stale: bool,
    next_batch: Duration,
}

#[derive(Debug, Clone, Copy)]
struct Spectator {
    /// The round from which its next page starts.
    round: u32,
    pace: Pace,
    asked_at: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Pace {
    /// It has asked for a page.
    Asking,
    /// It has a page to check, and asks when it wants the next.
    Reading,
    /// It has the whole log, and gets each change unasked.
    Live,
}

impl Audience {
    /// A spectator says which round it has reached. It can make this node repeat itself only once
    /// in a while.
    pub fn request(&mut self, key: Key, round: u32, now: Duration) {
        let allowed = match self.spectators.get(&key) {
            Some(known) if known.pace == Pace::Reading && round >= known.round => true,
            Some(known) => now >= known.asked_at + 2 * TICK,
            None => self.spectators.len() < MAX_SPECTATORS,
        };
        if allowed {
            self.spectators.insert(key, Spectator { round, pace: Pace::Asking, asked_at: now });
        }
    }

    pub fn connect(&mut self, key: Key) {
        self.spectators.remove(&key);
        self.standing_by.insert(key);
    }

    pub fn remove(&mut self, key: Key) {
        self.spectators.remove(&key);
        self.standing_by.remove(&key);
    }

    /// The game ended in this round. A spectator whose source has just gone could not ask before
    /// this node closes, so it gets the last rounds unasked.
    pub fn note_end(&mut self, round: u32, now: Duration) {
        let round = round.saturating_sub(LAST_ROUNDS);
        for &key in &self.standing_by {
            let spectator = Spectator { round, pace: Pace::Asking, asked_at: now };
            self.spectators.entry(key).or_insert(spectator);
        }
    }

    pub fn note_change(&mut self) {
        self.stale = true;
    }

    pub fn is_catching_up(&self, now: Duration) -> bool {
        self.spectators.values().any(|it| it.pace != Pace::Live && now < it.asked_at + TICK)
    }

    pub fn deadline(&self) -> Option<Duration> {
        (self.stale && !self.spectators.is_empty()).then_some(self.next_batch)
    }
}

impl Table {
    pub(super) fn feed_audience(&mut self) {
        let (log, audience) = (self.journal.log(), &mut self.audience);
        let due = audience.stale && (self.now >= audience.next_batch || log.cursor().is_finished());
        if due {
            (audience.stale, audience.next_batch) = (false, self.now + SPECTATOR_BATCH);
        }
        let mut by_round = BTreeMap::<u32, Vec<Key>>::new();
        for (key, spectator) in &audience.spectators {
            if spectator.pace == Pace::Asking || (spectator.pace == Pace::Live && due) {
                by_round.entry(spectator.round).or_default().push(*key);
            }
        }
        for (round, keys) in by_round {
            let entries = page(log, round).to_vec();
            let sent = entries.iter().filter(|entry| entry.step.is_checkpoint()).count() as u32;
            let pace =
                if entries.len() == log.since(round).len() { Pace::Live } else { Pace::Reading };
            for key in &keys {
                let spectator = audience.spectators.entry(*key);
                spectator.and_modify(|it| (it.round, it.pace) = (round + sent, pace));
            }
            if !entries.is_empty() {
                self.out.send.push((keys, Gossip::Page { round, entries }));
            }
        }
    }
}

//! Spectators. They get the log in batches, off the path of a roll, and nothing waits for them.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Gossip, rounds};
use crate::base::limits::{
    LAST_ROUNDS, SPECTATOR_BATCH, SPECTATOR_GROUP, SPECTATOR_LEASE, SPECTATOR_PAUSE, TICK,
};
use crate::protocol::dice::Hash;
use crate::protocol::log::{Key, Log};

#[derive(Debug, Clone, Default)]
pub struct Audience {
    /// One with no request gets the log from another member.
    spectators: BTreeMap<Key, Option<Request>>,
    /// The log's head at the last batch.
    batched: Option<Hash>,
    next_batch: Duration,
    /// When the next few get their part of that batch.
    next_group: Duration,
}

#[derive(Debug, Clone, Copy)]
struct Request {
    /// The round from which the spectator's next page starts.
    round: u32,
    progress: Progress,
    asked_at: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Progress {
    /// It has asked for a page.
    Asking,
    /// It has a page to check, and asks when it wants the next.
    Reading,
    /// It has the whole log, and gets each change unasked.
    Live,
    /// It is live, and waits its turn for the latest batch.
    Owed,
}

impl Audience {
    pub fn admit(&mut self, key: Key) {
        self.spectators.entry(key).or_default();
    }

    pub fn remove(&mut self, key: Key) {
        self.spectators.remove(&key);
    }

    /// A spectator says which round it has reached. It can make this node repeat itself only once
    /// in a while.
    pub fn request(&mut self, key: Key, round: u32, now: Duration) {
        let Some(request) = self.spectators.get_mut(&key) else { return };
        let allowed = request.is_none_or(|last| {
            let reads_on = last.progress == Progress::Reading && round >= last.round;
            reads_on || now >= last.asked_at + 2 * TICK
        });
        if allowed {
            *request = Some(Request { round, progress: Progress::Asking, asked_at: now });
        }
    }

    /// The game ended in this round. A spectator whose source has just gone could not ask before
    /// this node closes, so it gets the last rounds unasked.
    pub fn note_end(&mut self, round: u32, now: Duration) {
        let round = round.saturating_sub(LAST_ROUNDS);
        for request in self.spectators.values_mut() {
            request.get_or_insert(Request { round, progress: Progress::Asking, asked_at: now });
        }
    }

    pub fn is_catching_up(&self, now: Duration) -> bool {
        let mut requests = self.spectators.values().flatten();
        requests.any(|it| {
            matches!(it.progress, Progress::Asking | Progress::Reading) && now < it.asked_at + TICK
        })
    }

    pub fn deadline(&self, log: &Log) -> Option<Duration> {
        if self.spectators.values().flatten().any(|it| it.progress == Progress::Owed) {
            return Some(self.next_group);
        }
        let is_stale = self.batched != Some(log.cursor().head);
        (is_stale && self.spectators.values().any(Option::is_some)).then_some(self.next_batch)
    }

    /// The pages that are due, each with those who get it.
    pub fn poll(&mut self, log: &Log, now: Duration) -> Vec<(Vec<Key>, Gossip)> {
        let head = Some(log.cursor().head);
        let due = self.batched != head && (now >= self.next_batch || log.cursor().is_finished());
        if due {
            (self.batched, self.next_batch) = (head, now + SPECTATOR_BATCH);
        }
        let mut room = match log.cursor().is_finished() {
            true => usize::MAX,
            false if now >= self.next_group => SPECTATOR_GROUP,
            false => 0,
        };
        let mut by_round = BTreeMap::<u32, Vec<Key>>::new();
        for (key, slot) in &mut self.spectators {
            if !log.cursor().is_finished() {
                slot.take_if(|request| now >= request.asked_at + SPECTATOR_LEASE);
            }
            let Some(request) = slot else { continue };
            if due && request.progress == Progress::Live {
                request.progress = Progress::Owed;
            }
            let has_turn = request.progress == Progress::Owed && room > 0;
            if has_turn {
                (room, self.next_group) = (room - 1, now + SPECTATOR_PAUSE);
            }
            if has_turn || request.progress == Progress::Asking {
                by_round.entry(request.round).or_default().push(*key);
                let page = rounds::page(log, request.round);
                let is_last = page.len() == log.since(request.round).len();
                request.progress = if is_last { Progress::Live } else { Progress::Reading };
                request.round += page.iter().filter(|it| it.step.is_checkpoint()).count() as u32;
            }
        }
        let mut pages = Vec::new();
        for (round, keys) in by_round {
            let entries = rounds::page(log, round).to_vec();
            if !entries.is_empty() {
                pages.push((keys, Gossip::Page { round, entries }));
            }
        }
        pages
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Choice, Game, Rules};
    use crate::protocol::log::Identity;
    use crate::testing::sim::scripted::Script;

    #[test]
    fn a_batch_reaches_a_crowd_a_few_at_a_time() {
        let mut script = Script::new(Rules::classic(Game::Hog), 2, 0, 50);
        let (mut audience, mut now) = (Audience::default(), script.now);
        for number in 0..10 {
            let key = Identity::from_secret(&[number; 32]).key();
            audience.admit(key);
            audience.request(key, 0, now);
        }
        let mut served = |log: &Log, now| {
            let count = audience.poll(log, now).iter().map(|(to, _)| to.len()).sum::<usize>();
            (count, audience.deadline(log))
        };
        assert_eq!(served(script.tables[0].log(), now), (10, None));

        script.choose(Choice::Roll);
        now += SPECTATOR_BATCH;
        let log = script.tables[0].log();
        assert_eq!(served(log, now), (4, Some(now + SPECTATOR_PAUSE)));
        assert_eq!(served(log, now).0, 0);
        assert_eq!(served(log, now + SPECTATOR_PAUSE).0, 4);
        assert_eq!(served(log, now + 2 * SPECTATOR_PAUSE), (2, None));
    }
}

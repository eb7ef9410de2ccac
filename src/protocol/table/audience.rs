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
    /// A spectator with no feed gets the log from another member.
    spectators: BTreeMap<Key, Option<Feed>>,
    /// The log's head at the last batch.
    batched: Option<Hash>,
    next_batch: Duration,
    /// When the next few get their part of that batch.
    next_group: Duration,
}

/// How this node serves the log to one spectator.
#[derive(Debug, Clone, Copy)]
struct Feed {
    /// The round from which the spectator's next page starts.
    round: u32,
    stage: FeedStage,
    asked_at: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum FeedStage {
    /// It has asked for a page.
    Asking,
    /// It has a page to check, and asks when it wants the next.
    Reading,
    /// It has the whole log, and gets each change unasked.
    Live,
    /// It is live, and waits its turn for the latest batch.
    Owed,
}

impl Feed {
    fn asking(round: u32, now: Duration) -> Self {
        Self { round, stage: FeedStage::Asking, asked_at: now }
    }

    /// Moves on past the next page, and returns the round with which that page starts.
    fn turn_page(&mut self, log: &Log) -> u32 {
        let first = self.round;
        let page = rounds::page(log, first);
        let is_last = page.len() == log.since(first).len();
        self.stage = if is_last { FeedStage::Live } else { FeedStage::Reading };
        self.round += page.iter().filter(|entry| entry.step.is_checkpoint()).count() as u32;
        first
    }
}

impl Audience {
    pub fn admit(&mut self, key: Key) {
        self.spectators.entry(key).or_default();
    }

    pub fn remove(&mut self, key: Key) {
        self.spectators.remove(&key);
    }

    /// A spectator says which round it has reached. It may always read on, but it can make this node
    /// repeat itself only once in a while.
    pub fn request(&mut self, key: Key, round: u32, now: Duration) {
        let Some(feed) = self.spectators.get_mut(&key) else { return };
        let is_allowed = feed.is_none_or(|feed| {
            let reads_on = feed.stage == FeedStage::Reading && round >= feed.round;
            reads_on || now >= feed.asked_at + 2 * TICK
        });
        if is_allowed {
            *feed = Some(Feed::asking(round, now));
        }
    }

    /// The game ended in this round. A spectator whose source has just gone could not ask before
    /// this node closes, so it gets the last rounds unasked.
    pub fn note_end(&mut self, round: u32, now: Duration) {
        let round = round.saturating_sub(LAST_ROUNDS);
        for feed in self.spectators.values_mut() {
            feed.get_or_insert(Feed::asking(round, now));
        }
    }

    /// Whether a spectator has just asked, and does not have the whole log yet.
    pub fn is_catching_up(&self, now: Duration) -> bool {
        self.feeds().any(|feed| {
            let is_behind = matches!(feed.stage, FeedStage::Asking | FeedStage::Reading);
            is_behind && now < feed.asked_at + TICK
        })
    }

    pub fn deadline(&self, log: &Log) -> Option<Duration> {
        if self.feeds().any(|feed| feed.stage == FeedStage::Owed) {
            return Some(self.next_group);
        }
        let has_grown = self.batched != Some(log.cursor().head);
        let has_feed = self.feeds().next().is_some();
        (has_grown && has_feed).then_some(self.next_batch)
    }

    /// The pages that are due, each with those who get it.
    pub fn poll(&mut self, log: &Log, now: Duration) -> Vec<(Vec<Key>, Gossip)> {
        if !log.cursor().is_finished() {
            self.drop_lapsed_feeds(now);
        }
        self.start_batch(log, now);
        let mut pages = Vec::new();
        for (round, keys) in self.serve(log, now) {
            let entries = rounds::page(log, round).to_vec();
            if !entries.is_empty() {
                pages.push((keys, Gossip::Page { round, entries }));
            }
        }
        pages
    }

    fn drop_lapsed_feeds(&mut self, now: Duration) {
        for feed in self.spectators.values_mut() {
            feed.take_if(|feed| now >= feed.asked_at + SPECTATOR_LEASE);
        }
    }

    /// If the log has grown and a batch is due, every live spectator is owed it.
    fn start_batch(&mut self, log: &Log, now: Duration) {
        let head = Some(log.cursor().head);
        let is_due = now >= self.next_batch || log.cursor().is_finished();
        if self.batched == head || !is_due {
            return;
        }
        self.batched = head;
        self.next_batch = now + SPECTATOR_BATCH;
        for feed in self.spectators.values_mut().flatten() {
            if feed.stage == FeedStage::Live {
                feed.stage = FeedStage::Owed;
            }
        }
    }

    /// Serves all who have asked, and a few of those who are owed the batch. After the End there is no
    /// roll to hold up, so all are served at once. Returns them by the round at which their page starts.
    fn serve(&mut self, log: &Log, now: Duration) -> BTreeMap<u32, Vec<Key>> {
        let mut room = if log.cursor().is_finished() {
            usize::MAX
        } else if now >= self.next_group {
            SPECTATOR_GROUP
        } else {
            0
        };
        let mut served = BTreeMap::<u32, Vec<Key>>::new();
        for (key, feed) in &mut self.spectators {
            let Some(feed) = feed else { continue };
            match feed.stage {
                FeedStage::Asking => {}
                FeedStage::Owed if room > 0 => {
                    room -= 1;
                    self.next_group = now + SPECTATOR_PAUSE;
                }
                _ => continue,
            }
            served.entry(feed.turn_page(log)).or_default().push(*key);
        }
        served
    }

    fn feeds(&self) -> impl Iterator<Item = &Feed> {
        self.spectators.values().flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Choice, Game, Rules};
    use crate::protocol::log::Identity;
    use crate::testing::sim::scripted::ScriptedTable;

    #[test]
    fn a_batch_reaches_a_crowd_a_few_at_a_time() {
        let mut script = ScriptedTable::new(Rules::classic(Game::Hog), 2, 0, 50);
        let mut audience = Audience::default();
        let mut now = script.now;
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

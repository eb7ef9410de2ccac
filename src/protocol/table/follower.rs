//! A spectator's side of a game. It checks the log as a verifier would, and signs nothing.

use std::{sync::Arc, time::Duration};

use super::branch::{Branch, NewEntries};
use super::{Gossip, Output, Status, rounds};
use crate::base::limits::{PAGE_ENTRIES, SPECTATOR_LEASE, TICK};
use crate::protocol::log::{Genesis, Item, Journal, Key, Log, MemberId, Members, Trust};

pub struct Follower {
    journal: Journal,
    output: Output,
    connected: Members,
    /// The one member that is asked, so that only one is burdened.
    source: Option<MemberId>,
    /// When the source was chosen, or last had news.
    heard_at: Duration,
    /// When the source is asked next.
    ask_at: Duration,
}

impl Follower {
    pub fn new(genesis: Arc<Genesis>, now: Duration) -> Self {
        Self {
            journal: Journal::new(genesis),
            output: Output::default(),
            connected: Members::NONE,
            source: None,
            heard_at: now,
            ask_at: now,
        }
    }

    pub fn log(&self) -> &Log {
        self.journal.log()
    }

    pub fn connected(&mut self, peer: Key) {
        if let Some(member) = self.log().genesis().member_with(peer) {
            self.connected |= Members::one(member);
            if self.source == Some(member) {
                self.ask_at = Duration::ZERO;
            }
        }
    }

    pub fn disconnected(&mut self, peer: Key) {
        if let Some(member) = self.log().genesis().member_with(peer) {
            self.connected = self.connected - Members::one(member);
        }
    }

    /// Takes a member's page. A spectator has no use for any other gossip.
    pub fn receive(&mut self, peer: Key, gossip: &Gossip, now: Duration) {
        let Gossip::Page { round, entries } = gossip else { return };
        if self.log().genesis().member_with(peer).is_none() {
            return;
        }
        let Some(new) = NewEntries::of(self.log(), *round, entries) else { return };
        let head_before = self.log().cursor().head;
        self.take(new);
        if self.log().cursor().head != head_before {
            self.heard_at = now;
            // A full page has more behind it, so the next is asked for at once.
            if entries.len() >= PAGE_ENTRIES {
                self.ask_at = now;
            }
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        (!self.log().cursor().is_finished()).then_some(self.ask_at)
    }

    pub fn poll(&mut self, now: Duration) -> Output {
        if !self.log().cursor().is_finished() {
            self.ask(now);
        }
        std::mem::take(&mut self.output)
    }

    /// Entries that extend the log are taken as they come, even in an open round. Those that part from
    /// it are taken only if they are the game.
    fn take(&mut self, new: NewEntries) {
        if new.fork == self.log().cursor().round() {
            for round in rounds::split(new.entries) {
                let Some(items) = rounds::items_to_take(self.log(), round) else { return };
                self.apply(items);
            }
        } else if new.has_checkpoint() {
            let branch = Branch::new(self.log(), new, &[]);
            if branch.supersedes(self.log()) {
                self.output.afresh = true;
                self.apply(branch.items_from(self.log()));
            }
        }
    }

    fn apply(&mut self, items: Vec<Item>) {
        for item in items {
            let moments = self.journal.apply(item.clone(), Trust::Entry);
            self.output.show.extend(moments.unwrap_or_default());
            self.output.store.push(item);
        }
    }

    fn ask(&mut self, now: Duration) {
        // A source with no news may itself be stuck, so the next member gets a turn.
        let is_stale = now >= self.heard_at + SPECTATOR_LEASE;
        let has_source = self.source.is_some_and(|source| self.connected.contains(source));
        if is_stale || !has_source {
            self.choose_next_source(now);
        }
        if now >= self.ask_at {
            self.ask_at = now + TICK;
            let to = self.log().genesis().keys(self.source.into_iter().collect());
            let status = Status::asking(&self.log().checkpoint());
            self.output.send.push((to, Gossip::Status(status)));
        }
    }

    /// The connected members take turns, in the order of their numbers.
    fn choose_next_source(&mut self, now: Duration) {
        let later = self.connected.iter().find(|&member| Some(member) > self.source);
        self.source = later.or(self.connected.iter().next());
        self.heard_at = now;
        self.ask_at = now;
    }
}

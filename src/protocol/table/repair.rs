//! Rebuilds a record that is damaged in the middle, from the other members' logs.
//!
//! The items after the damage begin with a checkpoint, whose signatures cover the whole history. So
//! only the true log leads to them. Each member's answers are kept apart, and one who sends some
//! other game can't keep this node from finding the true one.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::{Gossip, Status, rounds};
use crate::base::limits::TICK;
use crate::protocol::log::{
    Entry, Genesis, Item, Journal, Key, Log, MemberId, Members, Step, Trust,
};

pub struct Repair {
    genesis: Arc<Genesis>,
    /// The items after the damage.
    intact: Vec<Item>,
    /// What each connected member has shown of its log.
    copies: BTreeMap<MemberId, Journal>,
    /// The members to ask at the next poll.
    unasked: Members,
    next_tick: Duration,
    mended: Option<Vec<Item>>,
}

impl Repair {
    pub fn new(genesis: Arc<Genesis>, intact: Vec<Item>, now: Duration) -> Self {
        // If only the terms were damaged, the key file has made up for them.
        let mended = mend(&Log::new(genesis.clone()), &[], &intact);
        let copies = BTreeMap::new();
        Self { genesis, intact, copies, unasked: Members::NONE, next_tick: now, mended }
    }

    pub fn genesis(&self) -> &Arc<Genesis> {
        &self.genesis
    }

    /// Every item of the record, once they are known.
    pub fn take_mended(&mut self) -> Option<Vec<Item>> {
        self.mended.take()
    }

    pub fn connected(&mut self, peer: Key) {
        if let Some(member) = self.genesis.member_with(peer) {
            self.copies.entry(member).or_insert_with(|| Journal::new(self.genesis.clone()));
            self.unasked |= Members::one(member);
        }
    }

    pub fn receive(&mut self, peer: Key, gossip: &Gossip) {
        if let Some(from) = self.genesis.member_with(peer)
            && let Gossip::Page { round, entries } = gossip
        {
            self.receive_page(from, *round, entries);
        }
    }

    /// Adds a page to the copy of its sender's log, and tries the intact items at each round of it.
    fn receive_page(&mut self, from: MemberId, first: u32, entries: &[Entry]) {
        let Some(copy) = self.copies.get_mut(&from) else { return };
        let reached = copy.log().cursor().round();
        let Some(known_rounds) = reached.checked_sub(first) else { return };
        let new_rounds = rounds::split(entries).skip(known_rounds as usize);
        // The sender may lack the intact checkpoint itself, and have no entry at all in its round.
        let empty_round: &[Entry] = &[];
        for round in new_rounds.chain([empty_round]) {
            if self.mended.is_none() {
                self.mended = mend(copy.log(), round, &self.intact);
            }
            if self.mended.is_some() {
                return;
            }
            let Some(items) = rounds::items_to_take(copy.log(), round) else { return };
            for item in items {
                // The round has just been checked, so none of its items can fail.
                let _ = copy.apply(item, Trust::Entry);
            }
        }
        if copy.log().cursor().round() > reached {
            self.unasked |= Members::one(from);
        }
    }

    pub fn deadline(&self) -> Duration {
        self.next_tick
    }

    /// The requests to send. They also show the others that this node is not silent.
    pub fn poll(&mut self, now: Duration) -> Vec<(Vec<Key>, Gossip)> {
        let mut due = std::mem::take(&mut self.unasked);
        if now >= self.next_tick {
            due = self.genesis.members();
            self.next_tick = now + TICK;
        }
        let mut requests = Vec::new();
        for member in due.iter() {
            let Some(log) = self.copies.get(&member).map(Journal::log) else { continue };
            // A member sends a page only to one who is behind it, so this names the checkpoint
            // before the latest.
            let earlier = log.cursor_at(log.cursor().round().saturating_sub(1));
            let status = Status::asking(&earlier.unwrap_or(log.checkpoint()));
            requests.push((vec![self.genesis.key(member)], Gossip::Status(status)));
        }
        requests
    }
}

/// The whole record, if the whole rounds of `log` and the acts of `round` lead to the intact items.
fn mend(log: &Log, round: &[Entry], intact: &[Item]) -> Option<Vec<Item>> {
    let (Item::Entry(checkpoint), later_items) = intact.split_first()? else { return None };
    let before_checkpoint = round.iter().take_while(|entry| match entry.step {
        // The table may have made a change where this node completed a roll.
        Step::Change { .. } | Step::OlderChange { .. } => checkpoint.step == Step::Seal,
        _ => !entry.step.is_checkpoint(),
    });
    let joining_round: Vec<Entry> = before_checkpoint.chain([checkpoint]).cloned().collect();
    rounds::check(log, &joining_round)?;

    let entries = log.since(0);
    let whole_rounds = &entries[..entries.len() - log.tail().len()];
    let mut items: Vec<Item> =
        whole_rounds.iter().cloned().chain(joining_round).map(Item::Entry).collect();

    // The entries so far have been checked. The later items must be valid after them.
    let mut journal = Journal::new(log.genesis().clone());
    for item in &items {
        journal.apply(item.clone(), Trust::Entry).ok()?;
    }
    for item in later_items {
        journal.apply(item.clone(), Trust::Nothing).ok()?;
    }
    items.extend_from_slice(later_items);
    Some(items)
}

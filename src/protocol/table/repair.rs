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
        let mended = join(&Log::new(genesis.clone()), &[], &intact);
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
        if let (Some(from), Gossip::Page { round, entries }) =
            (self.genesis.member_with(peer), gossip)
        {
            self.receive_page(from, *round, entries);
        }
    }

    fn receive_page(&mut self, from: MemberId, first: u32, entries: &[Entry]) {
        let Some(copy) = self.copies.get_mut(&from) else { return };
        let before = copy.log().cursor().round();
        let Some(known) = before.checked_sub(first) else { return };
        // The sender may lack the checkpoint itself, and have no entry in that round.
        for round in rounds::split(entries).skip(known as usize).chain([&[][..]]) {
            if self.mended.is_none() {
                self.mended = join(copy.log(), round, &self.intact);
            }
            let items = rounds::items_to_take(copy.log(), round);
            let Some(items) = items.filter(|_| self.mended.is_none()) else { return };
            for item in items {
                let _ = copy.apply(item, Trust::Entry);
            }
        }
        if copy.log().cursor().round() > before {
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
            (due, self.next_tick) = (self.genesis.members(), now + TICK);
        }
        let mut requests = Vec::new();
        for (&member, copy) in self.copies.iter().filter(|it| due.contains(*it.0)) {
            // A member sends a page only to one who is behind it.
            let earlier = copy.log().cursor_at(copy.log().cursor().round().saturating_sub(1));
            let status = Status::asking(&earlier.unwrap_or(copy.log().checkpoint()));
            requests.push((vec![self.genesis.key(member)], Gossip::Status(status)));
        }
        requests
    }
}

/// The whole record, if `log` and the acts of `round` lead to the intact items.
fn join(log: &Log, round: &[Entry], intact: &[Item]) -> Option<Vec<Item>> {
    let Some(Item::Entry(checkpoint)) = intact.first() else { return None };
    let acts = round.iter().take_while(|entry| match entry.step {
        // The table may have made a change where this node completed a roll.
        Step::Change { .. } | Step::OlderChange { .. } => checkpoint.step == Step::Seal,
        _ => !entry.step.is_checkpoint(),
    });
    let joint: Vec<Entry> = acts.chain([checkpoint]).cloned().collect();
    rounds::check(log, &joint)?;
    let fetched = &log.since(0)[..log.since(0).len() - log.tail().len()];
    let mut items: Vec<Item> = fetched.iter().cloned().chain(joint).map(Item::Entry).collect();
    let mut journal = Journal::new(log.genesis().clone());
    for item in &items {
        journal.apply(item.clone(), Trust::Entry).ok()?;
    }
    for item in &intact[1..] {
        journal.apply(item.clone(), Trust::Nothing).ok()?;
    }
    items.extend_from_slice(&intact[1..]);
    Some(items)
}

//! This node's record is damaged, and it fetches the missing part before it signs anything.

use std::path::PathBuf;

use super::{Effect, Write, context::Context, playing::Playing};
use crate::protocol::log::{Item, Journal, Key, Members, Trust};
use crate::protocol::table::{Repair, Secrets};

pub struct Repairing {
    pub repair: Repair,
    me: Secrets,
    record: PathBuf,
}

impl Repairing {
    pub fn new(repair: Repair, me: Secrets, record: PathBuf) -> Self {
        Self { repair, me, record }
    }

    pub fn others(&self) -> Vec<Key> {
        let genesis = self.repair.genesis();
        genesis.keys(genesis.members() - Members::one(self.me.member))
    }

    /// Returns the game once its record is whole again.
    pub fn step(&mut self, context: &mut Context) -> Option<Playing> {
        if let Some(items) = self.repair.take_mended() {
            return Some(self.resume(items, context));
        }
        let requests = self.repair.poll(context.now);
        context.send_gossip(self.repair.genesis(), requests);
        None
    }

    fn resume(&self, items: Vec<Item>, context: &mut Context) -> Playing {
        let mut journal = Journal::new(self.repair.genesis().clone());
        for item in &items {
            // The repair has checked each item, so none can be refused.
            let _ = journal.apply(item.clone(), Trust::Entry);
        }
        let record = self.record.clone();
        context.outbox.push(Effect::Store(Write::Append { record: record.clone(), items }));
        Playing::resume(record, journal, self.me.clone(), context)
    }
}

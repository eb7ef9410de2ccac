//! This node's record is damaged, and it fetches the missing part before it signs anything.

use std::{path::PathBuf, time::Duration};

use super::{Effect, Write, context::Context, dropped, playing::Playing};
use crate::failure::Failure;
use crate::limits::UNREACHABLE;
use crate::log::{Item, Journal, Key, Log, Members, Trust};
use crate::phrase::Phrase;
use crate::saved::{Note, SavedStatus};
use crate::table::{Mender, Secrets};

pub struct Mending {
    pub mender: Mender,
    me: Secrets,
    record: PathBuf,
    note: Option<Note>,
    /// Set once everyone in reach has said that they have gone on.
    trouble: Option<Failure>,
    /// Since when they have. At a table with stand-ins they send the log all the same.
    gone_since: Option<Duration>,
}

impl Mending {
    pub fn new(mender: Mender, me: Secrets, record: PathBuf, note: Option<Note>) -> Self {
        Self { mender, me, record, note, trouble: None, gone_since: None }
    }

    pub fn others(&self) -> Vec<Key> {
        let genesis = self.mender.genesis();
        genesis.keys(genesis.members() - Members::one(self.me.member))
    }

    /// Returns the game once its record is whole again.
    pub fn step(&mut self, context: &mut Context) -> Option<Playing> {
        if let Some(items) = self.mender.take_mended() {
            return Some(self.resume(items, context));
        }
        let requests = self.mender.poll(context.now);
        context.send_gossip(requests);
        let (genesis, gone_on) = (self.mender.genesis(), self.mender.gone_on());
        let in_reach = genesis.members().filter(|it| context.peers.is_connected(genesis.key(it)));
        let have_gone_on =
            !gone_on.is_empty() && !in_reach.is_empty() && in_reach.is_subset(gone_on);
        self.gone_since = have_gone_on.then(|| self.gone_since.unwrap_or(context.now));
        let wait = if genesis.terms().has_stand_ins() { UNREACHABLE } else { Duration::ZERO };
        if self.trouble.is_none()
            && self.gone_since.is_some_and(|since| context.now >= since + wait)
        {
            let log = Log::new(genesis.clone());
            let note = self.note.clone().unwrap_or_else(|| Note::new(&log, SavedStatus::Dropped));
            let note = Note { status: SavedStatus::Dropped, ..note };
            context.outbox.push(Effect::Note { record: self.record.clone(), note });
            context.report(self.trouble.insert(dropped::went_on(&log, gone_on, false)));
        }
        None
    }

    fn resume(&self, items: Vec<Item>, context: &mut Context) -> Playing {
        let mut journal = Journal::new(self.mender.genesis().clone());
        for item in &items {
            // The mender has checked each.
            let _ = journal.apply(item.clone(), Trust::Entry);
        }
        let record = self.record.clone();
        context.outbox.push(Effect::Store(Write::Append { record: record.clone(), items }));
        let mut game =
            Playing::resume(record, journal, self.me.clone(), self.note.as_ref(), context);
        game.table.begin_return_afresh();
        game
    }

    /// The game as one in which this node can only leave.
    pub fn give_up(self, context: &Context) -> Playing {
        let journal = Journal::new(self.mender.genesis().clone());
        Playing::resume(self.record, journal, self.me, None, context).without_memory()
    }

    pub fn notice(&self, context: &Context) -> Option<Phrase> {
        let stuck = phrase!("damage-stuck");
        let trouble = self.trouble.as_ref().map(|it| it.message.clone());
        trouble.or_else(|| context.is_unreachable().then_some(stuck))
    }
}

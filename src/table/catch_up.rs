//! Whole rounds, for a node that is behind: a member, a spectator, or one that mends its record.

use super::{Gossip, Memory, Table};
use crate::limits::PAGE_ENTRIES;
use crate::log::{Cursor, Entry, Item, Log, MemberId, Members, Trust};

/// The log from the start of `round`: all of it, or whole rounds that fill a page.
pub(super) fn page(log: &Log, round: u32) -> &[Entry] {
    let rest = log.since(round);
    let mut ends = (PAGE_ENTRIES..rest.len()).filter(|&end| rest[end - 1].step.is_checkpoint());
    &rest[..ends.next().unwrap_or(rest.len())]
}

impl Table {
    pub(super) fn send_page(&mut self, to: Members, round: u32) {
        let entries = page(self.log(), round).to_vec();
        self.send(to, Gossip::Page { round, entries });
    }

    pub(super) fn receive_page(&mut self, from: MemberId, first: u32, entries: &[Entry]) {
        let before = self.cursor().round();
        let Some(known) = before.checked_sub(first) else { return };
        let rounds = entries.split_inclusive(|entry| entry.step.is_checkpoint());
        for round in rounds.skip(known as usize) {
            let go_on = match self.memory {
                Memory::Mending(_) => self.mend(round),
                _ if self.me.is_none() => self.follow(round),
                _ => self.signer().is_some() && self.take_round(round),
            };
            if !go_on {
                break;
            }
        }
        // A full page has more behind it, and a member that was behind lacks the open round too.
        if self.cursor().round() > before && (self.me.is_some() || entries.len() >= PAGE_ENTRIES) {
            self.send_status(Members::one(from));
        }
    }

    /// Where `round` leads from the latest checkpoint, if it is valid there.
    fn check_round(&self, round: &[Entry]) -> Option<Cursor> {
        let log = self.log();
        let shared = self.shared_with_tail(round);
        round.iter().enumerate().try_fold(log.checkpoint(), |at, (index, entry)| {
            let known = index < shared && log.tail()[index] == *entry;
            let trust = if known { Trust::Entry } else { Trust::Statements(self.pool.all()) };
            Some(log.check(&at, entry, trust).ok()?.0)
        })
    }

    fn shared_with_tail(&self, round: &[Entry]) -> usize {
        self.log().tail().iter().zip(round).take_while(|(own, new)| own.step == new.step).count()
    }

    /// Makes checked entries the open round, keeping what the tail already has of them.
    pub(super) fn replace_tail(&mut self, round: Vec<Entry>) {
        let mut shared = self.shared_with_tail(&round);
        if shared < self.log().tail().len() && self.write(Item::Rewind).is_ok() {
            shared = 0;
        }
        let _ = round.into_iter().skip(shared).try_for_each(|entry| self.write_checked(entry));
    }

    /// A member takes only a complete round. That has its own signature, so it must be one that
    /// the member remembers signing.
    fn take_round(&mut self, round: &[Entry]) -> bool {
        let complete = round.last().is_some_and(|entry| entry.step.is_checkpoint());
        let Some(end) = complete.then(|| self.check_round(round)).flatten() else { return false };
        let (promised, own) = (self.journal.promised(), self.log().tail().len());
        if self.member().is_some_and(|me| end.dropped.contains(me)) {
            self.shunned_by |= self.genesis().members() - end.dropped;
        } else if end.dropped.is_proper_subset(promised) {
            if self.round_to(end.latest).is_none() {
                self.held_back.push(round.to_vec());
            }
        } else if self.shared_with_tail(round) == own && round.len() == own + 1 && !self.is_frozen()
        {
            self.replace_tail(round.to_vec());
            // Bots may be next, and a later round of this page builds on their moves.
            self.settle();
            return true;
        } else {
            self.memory = Memory::Lost;
        }
        false
    }

    /// A spectator takes whatever is valid and further on than what it has.
    fn follow(&mut self, round: &[Entry]) -> bool {
        let Some(end) = self.check_round(round) else { return false };
        let own = self.cursor();
        let extends = self.shared_with_tail(round) == self.log().tail().len();
        if extends || end.round() > own.round() || own.dropped.is_proper_subset(end.dropped) {
            self.replace_tail(round.to_vec());
        }
        true
    }

    /// Follows the log up to the checkpoint with which the record's intact part begins, and then
    /// takes that part over.
    fn mend(&mut self, round: &[Entry]) -> bool {
        let Memory::Mending(intact) = &self.memory else { return false };
        let lead = round.iter().take_while(|entry| !entry.step.is_checkpoint()).cloned();
        let joined: Vec<Entry> = match intact.first() {
            Some(Item::Entry(checkpoint)) => lead.chain([checkpoint.clone()]).collect(),
            _ => return false,
        };
        if self.check_round(&joined).is_none() {
            return self.follow(round);
        }
        let rest = intact[1..].to_vec();
        self.replace_tail(joined);
        let whole = rest.into_iter().try_for_each(|item| self.write(item)).is_ok();
        self.memory = if whole { Memory::Whole } else { Memory::Lost };
        if !whole {
            self.out.store.clear();
        }
        self.recall();
        false
    }
}

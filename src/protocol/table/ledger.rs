//! What a member holds, and the only way in which it signs, stores and sends.

use std::{collections::BTreeMap, sync::Arc};

use super::{Gossip, Output, Secrets, branch::Branch, pool::Pool, rounds};
use crate::base::limits::STATEMENTS_PER_MESSAGE;
use crate::protocol::dice::{Hash, Link};
use crate::protocol::log::{
    Attendance, Claim, Cursor, Entry, Genesis, Item, Journal, Key, Log, Mark, MemberId, Members,
    Signature, Statement, Step, Trust,
};

/// Where a ledger stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LedgerState {
    pub latest: Mark,
    pub head: Hash,
    pub promised: Attendance,
}

/// Whether an item still has to be checked.
#[derive(Clone, Copy)]
enum Checks {
    /// All of it, but for the signatures that are in the pool.
    Needed,
    Done,
}

/// A member's journal, pool and keys. Each write and each message is added to one [`Output`], so
/// nothing is sent before what led to it is stored. To write is only to apply an item to the journal
/// and add it to that output: the session takes it to the disk.
#[derive(Clone)]
pub struct Ledger {
    me: Secrets,
    journal: Journal,
    pub pool: Pool,
    /// The connected members, and whom each says that it hears directly.
    peers: BTreeMap<MemberId, Members>,
    output: Output,
}

impl Ledger {
    /// The pool starts with the statements of the open round that the journal holds.
    pub fn new(journal: Journal, me: Secrets) -> Self {
        let mut ledger = Self {
            me,
            journal,
            pool: Pool::default(),
            peers: BTreeMap::new(),
            output: Output::default(),
        };
        // A change that an older version began is given up, since this one can't seal it. If the
        // others completed it, they will send it in a page of their log.
        let is_changing = ledger.log().open_change().is_some();
        if is_changing && !ledger.genesis().is_current(ledger.cursor().attendance) {
            ledger.write(Item::Rewind);
        }
        ledger.pool.bind(ledger.promised());
        let latest = ledger.cursor().latest;
        let mut held = ledger.log().statements_of(latest.round);
        held.extend(ledger.journal.promise());
        held.extend_from_slice(ledger.journal.heard());
        for statement in held {
            ledger.pool.insert(statement);
        }
        ledger.pool.prune(latest);
        ledger
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn log(&self) -> &Log {
        self.journal.log()
    }

    pub fn cursor(&self) -> &Cursor {
        self.log().cursor()
    }

    pub fn genesis(&self) -> &Arc<Genesis> {
        self.log().genesis()
    }

    pub fn member(&self) -> MemberId {
        self.me.member
    }

    /// The attendance at the latest checkpoint.
    pub fn sealed_attendance(&self) -> Attendance {
        self.cursor().latest.attendance
    }

    /// The attendance that this node is bound to: its log's, with what it has promised or said since.
    pub fn promised(&self) -> Attendance {
        self.journal.promised()
    }

    /// The attendance of the promise that binds this node, if one does.
    pub fn last_promise(&self) -> Option<Attendance> {
        let (attendance, _) = self.journal.promise()?.claim.promise()?;
        Some(attendance)
    }

    /// The members who deal under the promised attendance.
    pub fn dealers(&self) -> Members {
        self.genesis().dealers(self.promised())
    }

    /// The dealers, less this node.
    pub fn others(&self) -> Members {
        self.dealers() - Members::one(self.member())
    }

    /// The other dealers, and the absent members who may come back.
    pub fn fellows(&self) -> Members {
        self.everyone() - self.promised().out()
    }

    /// Every other member. Those who don't deal follow the game, and pass its messages on.
    pub fn everyone(&self) -> Members {
        self.genesis().members() - Members::one(self.member())
    }

    /// Whether this node is bound to an attendance that its log does not have yet. It must then sign
    /// no act, link or End, or it would break its promise.
    pub fn is_frozen(&self) -> bool {
        self.promised() != self.cursor().attendance
    }

    /// Whether this node is bound to an attendance that no checkpoint has yet. Unlike being frozen,
    /// that lasts from writing the change until its seal.
    pub fn has_unsealed_change(&self) -> bool {
        self.promised() != self.sealed_attendance()
    }

    /// This node's link for the roll that would come at `at`.
    pub fn link(&self, at: &Cursor) -> Option<Link> {
        self.link_at(at.link_index(self.genesis(), self.member()))
    }

    pub fn link_at(&self, index: u32) -> Option<Link> {
        self.me.chain.link(index)
    }

    pub fn sign(&self, claim: Claim) -> Statement {
        self.genesis().sign(self.me.member, &self.me.identity, claim)
    }

    /// Signs a claim and sends it to the others, unless this node has said it already.
    pub fn say(&mut self, claim: Claim) -> Statement {
        if let Some(said) = self.pool.get(self.member(), claim) {
            return said;
        }
        let statement = self.sign(claim);
        self.pool.insert(statement);
        self.send_statement(self.everyone(), statement);
        statement
    }

    /// Checks an item and writes it. Returns whether it is valid.
    pub fn write(&mut self, item: Item) -> bool {
        self.apply(item, Checks::Needed)
    }

    pub fn write_entry(&mut self, step: Step, signatures: Vec<Signature>) -> bool {
        self.write(Item::Entry(Entry::new(step, signatures)))
    }

    /// Writes an entry that has been checked whole, or that this node computed.
    pub fn write_checked(&mut self, entry: Entry) -> bool {
        self.apply(Item::Entry(entry), Checks::Done)
    }

    /// Makes checked entries the open round, keeping what the tail already has of them.
    pub fn replace_tail(&mut self, round: &[Entry]) {
        for item in rounds::items_to_reach(self.log(), round) {
            self.apply(item, Checks::Done);
        }
    }

    /// Makes the log that of a branch.
    pub fn follow(&mut self, branch: &Branch) {
        self.output.afresh |= branch.fork < self.cursor().round();
        for item in branch.items_from(self.log()) {
            self.apply(item, Checks::Done);
        }
    }

    /// Stores another member's statement, whose signature has been checked.
    pub fn remember(&mut self, statement: Statement) {
        if statement.signer != self.member() {
            self.apply(Item::Heard(statement), Checks::Done);
        }
    }

    /// Writes again all that still binds this node. A damaged record is mended from a checkpoint on,
    /// and loses what came before, so these must come after the last checkpoint.
    fn restate(&mut self) {
        let journal = &self.journal;
        let mut causes = journal.causes().to_vec();
        causes.retain(|cause| cause.holds(journal.log()));
        let promise = journal.promise().map(|promise| Item::Promise(promise, causes));
        let notice = journal.notice().map(Item::Notice);
        let seal = journal.has_open_seal().then_some(Item::Sealed(journal.sealed()));
        for item in [promise, notice, seal].into_iter().flatten() {
            self.apply(item, Checks::Done);
        }
    }

    fn apply(&mut self, item: Item, checks: Checks) -> bool {
        let trust = match checks {
            Checks::Needed => Trust::Statements(self.pool.all()),
            Checks::Done => Trust::Entry,
        };
        let Ok(moments) = self.journal.apply(item.clone(), trust) else { return false };
        self.pool.bind(self.promised());
        if item.is_checkpoint() {
            self.pool.prune(self.cursor().latest);
        }
        self.output.show.extend(moments);
        if !(planted!(PromiseNotStored) && matches!(item, Item::Promise(..))) {
            self.output.store.push(item);
        }
        true
    }

    pub fn state(&self) -> LedgerState {
        let cursor = self.cursor();
        LedgerState { latest: cursor.latest, head: cursor.head, promised: self.promised() }
    }

    /// How many written items wait in the output.
    pub fn unstored(&self) -> usize {
        self.output.store.len()
    }

    pub fn take_output(&mut self) -> Output {
        if self.has_unsealed_change() && self.output.store.iter().any(Item::is_checkpoint) {
            self.restate();
        }
        std::mem::take(&mut self.output)
    }

    pub fn connect(&mut self, member: MemberId) {
        self.peers.insert(member, Members::NONE);
    }

    pub fn disconnect(&mut self, member: MemberId) {
        self.peers.remove(&member);
    }

    pub fn connected(&self) -> Members {
        self.peers.keys().copied().collect()
    }

    /// A connected member says whom it hears directly.
    pub fn note_direct(&mut self, member: MemberId, hears: Members) {
        self.peers.entry(member).and_modify(|direct| *direct = hears);
    }

    /// The connected members who do not hear `member` directly.
    pub fn out_of_touch_with(&self, member: MemberId) -> Members {
        self.connected().filter(|peer| !self.peers[&peer].contains(member))
    }

    /// The members who say that they hear this node directly.
    pub fn heard_directly_by(&self) -> Members {
        self.connected() - self.out_of_touch_with(self.member())
    }

    /// Sends to those of `to` who are connected.
    pub fn send(&mut self, to: Members, gossip: Gossip) {
        let keys = self.keys(to);
        if !keys.is_empty() {
            self.output.send.push((keys, gossip));
        }
    }

    pub fn send_page(&mut self, to: Members, round: u32) {
        let entries = rounds::page(self.log(), round).to_vec();
        self.send(to, Gossip::Page { round, entries });
    }

    /// Statements in a row travel together, so an act and its link cost a peer one write.
    pub fn send_statement(&mut self, to: Members, statement: Statement) {
        let keys = self.keys(to);
        match self.output.send.last_mut() {
            Some((recipients, Gossip::Statements(batch)))
                if *recipients == keys && batch.len() < STATEMENTS_PER_MESSAGE =>
            {
                batch.push(statement);
            }
            _ => self.send(to, Gossip::Statements(vec![statement])),
        }
    }

    fn keys(&self, members: Members) -> Vec<Key> {
        self.genesis().keys(members & self.connected())
    }
}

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
pub struct Progress {
    pub latest: Mark,
    pub head: Hash,
    pub promised: Attendance,
}

#[derive(Clone)]
pub struct Ledger {
    me: Secrets,
    journal: Journal,
    pub pool: Pool,
    /// The connected members, and whom each says that it hears directly.
    peers: BTreeMap<MemberId, Members>,
    out: Output,
}

impl Ledger {
    /// The pool starts with the statements of the open round that the journal holds.
    pub fn new(journal: Journal, me: Secrets) -> Self {
        let mut ledger = Self {
            me,
            journal,
            pool: Pool::default(),
            peers: BTreeMap::new(),
            out: Output::default(),
        };
        // A change that an older version began is given up. If it was completed, the log will come.
        let is_changing = ledger.log().open_change().is_some();
        if is_changing && !ledger.genesis().is_current(ledger.cursor().attendance) {
            ledger.write(Item::Rewind);
        }
        ledger.pool.bind(ledger.promised());
        let latest = ledger.cursor().latest;
        let in_tail = ledger.log().statements_of(latest.round).into_iter();
        let journal = &ledger.journal;
        for statement in in_tail.chain(journal.promise()).chain(journal.heard().iter().copied()) {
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

    pub fn promised(&self) -> Attendance {
        self.journal.promised()
    }

    /// The attendance of the promise that binds this node, if one does.
    pub fn last_promise(&self) -> Option<Attendance> {
        Some(self.journal.promise()?.claim.promise()?.0)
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

    /// Whether this node is bound to an attendance that its log does not have yet.
    pub fn is_frozen(&self) -> bool {
        self.promised() != self.cursor().attendance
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

    /// Returns whether the item is valid. The pool's statements are known to be signed.
    pub fn write(&mut self, item: Item) -> bool {
        self.apply(item, false)
    }

    pub fn write_entry(&mut self, step: Step, signatures: Vec<Signature>) -> bool {
        self.write(Item::Entry(Entry::new(step, signatures)))
    }

    /// For an entry that has been checked whole, or that this node computed.
    pub fn write_checked(&mut self, entry: Entry) -> bool {
        self.apply(Item::Entry(entry), true)
    }

    /// Makes checked entries the open round, keeping what the tail already has of them.
    pub fn replace_tail(&mut self, round: &[Entry]) {
        for item in rounds::items_to_reach(self.log(), round) {
            self.apply(item, true);
        }
    }

    /// Makes the log that of a branch.
    pub fn follow(&mut self, branch: &Branch) {
        self.out.afresh |= branch.fork < self.cursor().round();
        for item in branch.items_from(self.log()) {
            self.apply(item, true);
        }
    }

    /// Stores another member's statement, whose signature has been checked.
    pub fn remember(&mut self, statement: Statement) {
        if statement.signer != self.member() {
            self.apply(Item::Heard(statement), true);
        }
    }

    /// A damaged record is mended from a checkpoint on, so what still binds must come after the last.
    fn restate(&mut self) {
        let journal = &self.journal;
        let mut causes = journal.causes().to_vec();
        causes.retain(|cause| cause.holds(journal.log()));
        let promise = journal.promise().map(|promise| Item::Promise(promise, causes));
        let notice = journal.notice().map(Item::Notice);
        let seal = journal.has_open_seal().then_some(Item::Sealed(journal.sealed()));
        for item in [promise, notice, seal].into_iter().flatten() {
            self.apply(item, true);
        }
    }

    fn apply(&mut self, item: Item, checked: bool) -> bool {
        let trust = if checked { Trust::Entry } else { Trust::Statements(self.pool.all()) };
        let Ok(moments) = self.journal.apply(item.clone(), trust) else { return false };
        self.pool.bind(self.promised());
        if item.is_checkpoint() {
            self.pool.prune(self.cursor().latest);
        }
        self.out.show.extend(moments);
        if !(planted!(PromiseNotStored) && matches!(item, Item::Promise(..))) {
            self.out.store.push(item);
        }
        true
    }

    pub fn progress(&self) -> Progress {
        let (cursor, promised) = (self.cursor(), self.journal.promised());
        Progress { latest: cursor.latest, head: cursor.head, promised }
    }

    /// How many written items wait in the output.
    pub fn unstored(&self) -> usize {
        self.out.store.len()
    }

    pub fn take_output(&mut self) -> Output {
        let is_bound = self.promised() != self.cursor().latest.attendance;
        if is_bound && self.out.store.iter().any(Item::is_checkpoint) {
            self.restate();
        }
        std::mem::take(&mut self.out)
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

    pub fn send(&mut self, to: Members, gossip: Gossip) {
        let keys = self.keys(to);
        if !keys.is_empty() {
            self.out.send.push((keys, gossip));
        }
    }

    pub fn send_page(&mut self, to: Members, round: u32) {
        let entries = rounds::page(self.log(), round).to_vec();
        self.send(to, Gossip::Page { round, entries });
    }

    /// Statements in a row travel together, so an act and its link cost a peer one write.
    pub fn send_statement(&mut self, to: Members, statement: Statement) {
        let keys = self.keys(to);
        match self.out.send.last_mut() {
            Some((same, Gossip::Statements(batch)))
                if *same == keys && batch.len() < STATEMENTS_PER_MESSAGE =>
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

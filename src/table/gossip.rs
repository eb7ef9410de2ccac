//! What members tell each other. Statements certify themselves, so anyone may pass them on.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Memory, Pool, Table};
use crate::dice::Hash;
use crate::limits::{STATEMENTS_PER_MESSAGE, TICK};
use crate::log::{Cause, Claim, Entry, Key, MemberId, Members, Statement};

/// A message about a game in progress. Any of them may be lost, repeated or late.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gossip {
    Status(Status),
    Statements(Vec<Statement>),
    Cause(Cause),
    /// A stretch of the sender's log, from the start of this round.
    Page {
        round: u32,
        entries: Vec<Entry>,
    },
}

/// What a node holds. The answer to it is whatever is missing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub table: Hash,
    pub round: u32,
    pub promised: Members,
    /// The members that it hears directly, whose statements need not be passed on to it.
    pub direct: Members,
    /// The members that it believes to hold the End.
    pub finished: Members,
    /// The fingerprints of its pool.
    pub held: Vec<[u8; 8]>,
}

impl Table {
    /// A connection came up, or was replaced.
    pub fn connected(&mut self, peer: Key, now: Duration) {
        self.now = now;
        match self.other_member(peer) {
            Some(member) => {
                self.peers.insert(member, Members::NONE);
                self.presence.hear_directly(member, now);
                self.send_status(self.genesis().members());
            }
            None => self.audience.connect(peer),
        }
    }

    pub fn disconnected(&mut self, peer: Key) {
        match self.other_member(peer) {
            Some(member) => {
                self.peers.remove(&member);
                self.presence.lose(member);
                self.send_status(self.genesis().members());
            }
            None => self.audience.remove(peer),
        }
    }

    /// Takes a message from an authenticated peer. From a spectator only a status counts, so it
    /// can't make this node check a signature.
    pub fn receive(&mut self, peer: Key, gossip: Gossip, now: Duration) {
        self.now = now;
        if matches!(&gossip, Gossip::Status(status) if status.table != self.genesis().id()) {
            return;
        }
        let Some(from) = self.other_member(peer) else {
            if let Gossip::Status(status) = gossip {
                self.audience.request(peer, status.round, now);
            }
            return;
        };
        self.presence.hear_directly(from, now);
        match gossip {
            Gossip::Status(status) => self.receive_status(from, &status),
            Gossip::Page { round, entries } => self.receive_page(from, round, &entries),
            _ if self.signer().is_none() => {}
            Gossip::Cause(cause) => self.receive_cause(cause),
            Gossip::Statements(statements) => {
                for statement in statements.into_iter().take(STATEMENTS_PER_MESSAGE) {
                    self.receive_statement(from, statement);
                }
            }
        }
    }

    fn other_member(&self, key: Key) -> Option<MemberId> {
        self.genesis().member_with(key).filter(|&member| Some(member) != self.member())
    }

    fn receive_status(&mut self, from: MemberId, status: &Status) {
        let (to, round) = (Members::one(from), self.cursor().round());
        self.peers.entry(from).and_modify(|direct| *direct = status.direct);
        if let Some(notice) = self.journal.leave() {
            return self.send(to, Gossip::Cause(Cause::Left(notice)));
        }
        if self.signer().is_none() {
            return;
        }
        if !self.stayers().contains(from) {
            return self.send(to, Gossip::Statements(self.journal.promise().into_iter().collect()));
        }
        if status.round < round {
            self.send_page(to, status.round);
        }
        let lacks = |it: &&Statement| !status.held.contains(&it.fingerprint());
        let missing = self.pool.all().iter().filter(|it| self.may_resend(it)).filter(lacks);
        let missing: Vec<Statement> = missing.copied().collect();
        for statement in missing {
            self.send_statement(to, statement);
        }
        if !self.journal.promised().is_subset(status.promised) {
            self.send_causes(to);
        }
        let news = (status.finished & self.others()) - self.finished;
        self.finished |= news;
        if !news.is_empty() {
            self.send_status(self.others());
        } else if status.round > round {
            self.send_status(to);
        }
    }

    /// After a promise this node reveals nothing under a smaller set, not even a link that it signed
    /// before and that may have reached nobody.
    fn may_resend(&self, statement: &Statement) -> bool {
        match statement.claim {
            _ if Some(statement.signer) != self.member() => !planted!(NothingPassedOn),
            Claim::Link { dropped, .. } => dropped == self.journal.promised(),
            _ => true,
        }
    }

    fn receive_statement(&mut self, from: MemberId, statement: Statement) {
        let Statement { signer, claim, .. } = statement;
        if Some(signer) == self.member() && self.is_beyond_memory(&claim) {
            if self.genesis().verifies(&statement) {
                self.memory = Memory::Lost;
            }
            return;
        }
        if !self.is_wanted(&statement) || !self.genesis().verifies(&statement) {
            return;
        }
        if let Some(earlier) = self.pool.contradiction(&statement) {
            self.adopt(Cause::TwoStories(Box::new([earlier, statement])));
            return;
        }
        match claim {
            Claim::Here { beat } => self.presence.note_beat(signer, beat),
            _ if self.drops_me(&claim) => return self.shunned_by |= Members::one(signer),
            _ => self.pool.insert(statement),
        }
        self.presence.hear(signer, self.now);
        let needs_it = |peer| self.peers.get(&peer).is_some_and(|direct| !direct.contains(signer));
        let cut_off = self.others().filter(|peer| peer != from && peer != signer && needs_it(peer));
        if !planted!(NothingPassedOn) {
            self.send_statement(cut_off, statement);
        }
        // The next statement may be about the round that this one completes.
        self.settle();
    }

    /// Whether a statement is worth the check of its signature.
    fn is_wanted(&self, statement: &Statement) -> bool {
        let (&Statement { signer, claim, .. }, cursor) = (statement, self.cursor());
        let pending =
            || Pool::is_current(&claim, cursor.latest) && self.pool.get(signer, claim).is_none();
        let wanted = match claim {
            Claim::Here { beat } => {
                self.others().contains(signer) && self.presence.is_new_beat(signer, beat)
            }
            _ if self.drops_me(&claim) => !self.shunned_by.contains(signer),
            // There are only so many sets, so these can't fill the pool.
            Claim::Promise { .. } | Claim::Ready { .. } => pending(),
            // A signer can fill only its own share, and what the log needs always fits.
            _ if claim.head() == Some(cursor.head) && self.stayers().contains(signer) => pending(),
            _ => pending() && !self.pool.is_full_for(signer),
        };
        let incriminates =
            || self.stayers().contains(signer) && self.pool.contradiction(statement).is_some();
        (wanted || incriminates()) && !cursor.latest.dropped.contains(signer)
    }

    fn drops_me(&self, claim: &Claim) -> bool {
        matches!((claim, self.member()), (Claim::Promise { dropped, .. }, Some(me)) if dropped.contains(me))
    }

    /// Whether this node would know it if it had signed `claim`, and does not.
    fn is_beyond_memory(&self, claim: &Claim) -> bool {
        let cursor = self.cursor();
        match *claim {
            Claim::Promise { dropped, .. } => !dropped.is_subset(self.journal.promised()),
            Claim::Act { head, .. } if head == cursor.head => true,
            Claim::Ready { .. } => false,
            _ => claim.round().is_some_and(|round| round > cursor.round()),
        }
    }

    /// Once a second: asks for what is missing, and lets those out of direct reach hear of this node.
    pub(super) fn tick(&mut self) {
        self.presence.note_tick(self.now.saturating_sub(self.next_tick), self.now);
        self.next_tick = self.now + TICK;
        self.send_status(self.stayers());
        let Some(me) = self.signer().filter(|_| !self.cursor().is_finished()) else { return };
        let direct = self.presence.direct(self.now);
        let hears_me = |peer| self.peers.get(&peer).is_some_and(|theirs| theirs.contains(me));
        if !self.others().is_subset(direct.filter(hears_me))
            && !self.peers.is_empty()
            && let Some(here) = self.sign(Claim::Here { beat: self.now.as_millis() as u64 })
        {
            self.send_statement(self.others(), here);
        }
        self.go_on_automatically();
        self.settle();
    }

    pub(super) fn send_status(&mut self, to: Members) {
        // A spectator burdens one member only.
        let first = self.peers.keys().copied().filter(|&it| to.contains(it)).take(1).collect();
        let status = Status {
            table: self.genesis().id(),
            round: self.cursor().round(),
            promised: self.journal.promised(),
            direct: self.presence.direct(self.now),
            finished: self.finished,
            held: self.pool.all().iter().map(Statement::fingerprint).collect(),
        };
        self.send(if self.me.is_some() { to } else { first }, Gossip::Status(status));
    }

    pub(super) fn send_causes(&mut self, to: Members) {
        for cause in self.causes.clone() {
            self.send(to, Gossip::Cause(cause));
        }
    }

    /// Statements in a row travel together, so an act and its link cost a peer one write.
    pub(super) fn send_statement(&mut self, to: Members, statement: Statement) {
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

    pub(super) fn send(&mut self, to: Members, gossip: Gossip) {
        let keys = self.keys(to);
        if !keys.is_empty() {
            self.out.send.push((keys, gossip));
        }
    }

    fn keys(&self, members: Members) -> Vec<Key> {
        let connected = members.iter().filter(|member| self.peers.contains_key(member));
        connected.map(|member| self.genesis().key(member)).collect()
    }
}

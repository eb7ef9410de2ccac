//! What a member does with each piece of news from the network.

use std::time::Duration;

use super::{Gossip, Status, Table, pool::Pool, rounds};
use crate::limits::STATEMENTS_PER_MESSAGE;
use crate::log::{Cause, Claim, Entry, Key, MemberId, Members, Statement, Step};

impl Table {
    /// A connection came up, or was replaced.
    pub fn connected(&mut self, peer: Key, now: Duration) {
        self.now = now;
        self.audience.remove(peer);
        if let Some(member) = self.other_member(peer) {
            self.ledger.connect(member);
            self.presence.hear_directly(member, now);
            self.send_status(self.genesis().members());
        }
    }

    pub fn disconnected(&mut self, peer: Key) {
        self.audience.remove(peer);
        if let Some(member) = self.other_member(peer) {
            self.ledger.disconnect(member);
            self.presence.lose(member);
            self.send_status(self.genesis().members());
        }
    }

    /// A connected peer has asked to watch. It may be a member that has been dropped.
    pub fn admit_spectator(&mut self, peer: Key) {
        self.audience.admit(peer);
    }

    /// Takes a message from an authenticated peer. From a spectator only a status counts, so it
    /// can't make this node check a signature.
    pub fn receive(&mut self, peer: Key, gossip: Gossip, now: Duration) {
        self.now = now;
        let from = self.other_member(peer);
        if let Gossip::Status(status) = &gossip {
            if status.table != self.genesis().id() {
                return;
            }
            if !from.is_some_and(|member| self.stayers().contains(member)) {
                self.audience.request(peer, status.round, now);
            }
        }
        let Some(from) = from else { return };
        self.presence.hear_directly(from, now);
        match gossip {
            Gossip::Status(status) => self.receive_status(from, &status),
            _ if !self.can_sign() => {}
            Gossip::Page { round, entries } => self.receive_page(from, round, &entries),
            Gossip::Cause(cause) => {
                self.dropping.causes.receive(&self.ledger, cause);
                if !self.patience.has_player {
                    self.welcome();
                }
            }
            Gossip::Statements(statements) => {
                for statement in statements.into_iter().take(STATEMENTS_PER_MESSAGE) {
                    self.receive_statement(from, statement);
                }
            }
        }
    }

    fn other_member(&self, key: Key) -> Option<MemberId> {
        self.genesis().member_with(key).filter(|&member| member != self.member())
    }

    fn receive_status(&mut self, from: MemberId, status: &Status) {
        let (to, round) = (Members::one(from), self.cursor().round());
        let promised = self.ledger.journal().promised();
        self.ledger.note_direct(from, status.direct);
        // One that mends its record has forgotten its promises, and names no connection either.
        if status.direct.contains(self.member()) && !self.ledger.is_dropped_by(status.promised) {
            self.presence.meet(from);
            // Whatever an earlier run was told, everyone counts this node at the table now.
            self.word.was_dropped &= !self.missed().is_empty();
        }
        if let Some(notice) = self.ledger.journal().leave() {
            return self.ledger.send(to, Gossip::Cause(Cause::Notice(notice)));
        }
        if !self.can_sign() {
            return;
        }
        if let Some(returning) = &mut self.returning
            && status.round <= returning.asking(self.ledger.log(), from)
        {
            returning.note_answer(from, self.now);
        }
        if !self.stayers().contains(from) {
            if self.fellows().contains(from)
                && status.round <= round
                && !planted!(ReturnerNotServed)
            {
                self.ledger.send_page(to, status.round);
            }
            let promise = self.ledger.journal().promise().or_else(|| self.promise_in_the_log());
            return self.ledger.send(to, Gossip::Statements(promise.into_iter().collect()));
        }
        if status.round < round {
            self.ledger.send_page(to, status.round);
        } else if status.round == round && status.promised == promised {
            self.dropping.send_held_back(&mut self.ledger, to);
        }
        let lacks = |it: &&Statement| !status.held.contains(&it.fingerprint());
        let missing = self.ledger.pool.all().iter().filter(|it| self.may_resend(it)).filter(lacks);
        for statement in missing.copied().collect::<Vec<_>>() {
            self.ledger.send_statement(to, statement);
        }
        if !promised.is_within(status.promised) {
            self.dropping.causes.send(&mut self.ledger, to);
        }
        let news = (status.finished & self.others()) - self.finished;
        self.finished |= news;
        if !news.is_empty() {
            self.send_status(self.others());
        } else if status.round > round {
            self.send_status(to);
        }
    }

    /// A record that was mended from another member's log has this node's promise only in the cut.
    fn promise_in_the_log(&self) -> Option<Statement> {
        self.log().since(0).iter().rev().find_map(|entry| {
            let Step::Cut { attendance, ref latest } = entry.step else { return None };
            let mut stayers = self.genesis().dealers(attendance).iter();
            let at = stayers.position(|member| member == self.member())?;
            let claim = Claim::Promise { attendance, latest: latest[at] };
            Some(Statement { signer: self.member(), claim, signature: entry.signatures[at] })
        })
    }

    /// After a promise this node reveals nothing under an earlier attendance, not even a link that it signed
    /// before and that may have reached nobody.
    fn may_resend(&self, statement: &Statement) -> bool {
        match statement.claim {
            _ if statement.signer != self.member() => !planted!(NothingPassedOn),
            Claim::Link { attendance, .. } => attendance == self.ledger.promised(),
            _ => true,
        }
    }

    fn receive_statement(&mut self, from: MemberId, statement: Statement) {
        let Statement { signer, claim, .. } = statement;
        if signer == self.member() && self.is_beyond_memory(&claim) {
            self.forgetful |= self.genesis().verifies(&statement);
            return;
        }
        if !self.is_wanted(&statement) || !self.genesis().verifies(&statement) {
            return;
        }
        if let Some(earlier) = self.ledger.pool.contradiction(&statement) {
            self.dropping
                .causes
                .adopt(&self.ledger, Cause::TwoStories(Box::new([earlier, statement])));
            return;
        }
        match claim {
            Claim::Here { beat } => self.presence.note_beat(signer, beat),
            _ if let Some((to, _)) = claim.promise()
                && self.ledger.is_dropped_by(to) =>
            {
                return self.word.note(Members::one(signer), to);
            }
            Claim::Promise { .. } | Claim::PromiseWith { .. } => {
                // The other stayers need time to follow it.
                self.presence.note_progress(self.now);
                self.ledger.pool.insert(statement);
            }
            _ => self.ledger.pool.insert(statement),
        }
        self.presence.hear(signer, self.now);
        if !planted!(NothingPassedOn) {
            let knowing = Members::one(from) | Members::one(signer);
            let cut_off = self.ledger.out_of_touch_with(signer) & self.others();
            self.ledger.send_statement(cut_off - knowing, statement);
        }
        // The next statement may be about the round that this one completes.
        self.settle();
    }

    /// Whether a statement is worth the check of its signature.
    fn is_wanted(&self, statement: &Statement) -> bool {
        let (&Statement { signer, claim, .. }, cursor) = (statement, self.cursor());
        let (pool, stays) = (&self.ledger.pool, self.stayers().contains(signer));
        let pending =
            || Pool::is_current(&claim, cursor.latest) && pool.get(signer, claim).is_none();
        let wanted = match claim {
            Claim::Here { beat } => {
                self.others().contains(signer) && self.presence.is_new_beat(signer, beat)
            }
            _ if let Some((to, _)) = claim.promise()
                && self.ledger.is_dropped_by(to) =>
            {
                self.word.is_news(signer, to)
            }
            // There are only so many sets in version 1, so these can't fill the pool.
            Claim::Promise { attendance, .. } | Claim::Ready { attendance, .. }
                if attendance.is_plain() =>
            {
                pending()
            }
            Claim::PromiseWith { attendance, .. } if attendance == self.ledger.promised() => {
                pending()
            }
            Claim::Ready { .. } if pool.get(self.member(), claim).is_some() => pending(),
            // A signer can fill only its own share, and what the log needs always fits.
            _ if claim.head() == Some(cursor.head) && stays => pending(),
            _ => pending() && !pool.is_full_for(signer),
        };
        let incriminates = || stays && pool.contradiction(statement).is_some();
        (wanted || incriminates()) && !cursor.latest.attendance.out().contains(signer)
    }

    /// Whether this node would know it if it had signed `claim`, and does not.
    fn is_beyond_memory(&self, claim: &Claim) -> bool {
        let cursor = self.cursor();
        match *claim {
            _ if let Some((to, _)) = claim.promise() => {
                to.of(self.member()) >= self.ledger.place() && !to.is_within(self.ledger.promised())
            }
            Claim::Act { head, .. } | Claim::MarkedAct { head, .. } if head == cursor.head => {
                !self.ledger.is_returning()
            }
            Claim::Ready { .. } => false,
            _ => claim.round().is_some_and(|round| round > cursor.round()),
        }
    }

    fn receive_page(&mut self, from: MemberId, first: u32, entries: &[Entry]) {
        if let Some(returning) = &mut self.returning
            && returning.receive_page(self.ledger.log(), from, first, entries, self.now)
        {
            self.send_status(Members::one(from));
        }
        if self.ledger.is_returning() {
            return;
        }
        let before = self.cursor().round();
        let Some(known) = before.checked_sub(first) else { return };
        for round in rounds::split(entries).skip(known as usize) {
            if !self.can_sign() || !self.take_round(round) {
                break;
            }
        }
        // A member that was behind lacks the open round too.
        if self.cursor().round() > before {
            self.send_status(Members::one(from));
        }
    }

    /// A member takes only a complete round. That has its own signature, so it must be one that
    /// the member remembers signing. Returns whether the log now holds it.
    fn take_round(&mut self, round: &[Entry]) -> bool {
        if !round.last().is_some_and(|entry| entry.step.is_checkpoint()) {
            return false;
        }
        let Some(end) = rounds::check(self.log(), round, self.ledger.pool.all()) else {
            return false;
        };
        let own = self.log().tail().len();
        let completes_tail = rounds::shared(self.log(), round) == own && round.len() == own + 1;
        if self.ledger.is_dropped_by(end.attendance) {
            self.word.note(self.genesis().dealers(end.attendance), end.attendance);
        } else if end.attendance.is_before(self.ledger.promised()) {
            self.dropping.hold_back(round, end.latest);
        } else if end.attendance.of(self.member()) < self.ledger.place() {
            // It is of a game that went on while this node was absent, and not the one that it came back to.
        } else if completes_tail && !self.ledger.is_frozen() {
            self.ledger.replace_tail(round);
            // Bots may be next, and a later round of this page builds on their moves.
            self.settle();
            return true;
        } else {
            self.forgetful = true;
        }
        false
    }
}

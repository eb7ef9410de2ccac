//! What a member does with each message and connection. See "Staying in step" in `proto/table.md`.

use std::time::Duration;

use super::{Gossip, Status, Table, pool::Pool, rounds};
use crate::base::limits::STATEMENTS_PER_MESSAGE;
use crate::protocol::log::{Attendance, Cause, Claim, Key, MemberId, Members, Statement};

impl Table {
    /// A connection came up, or was replaced.
    pub fn connected(&mut self, peer: Key, now: Duration) {
        self.set_time(now);
        self.audience.remove(peer);
        if let Some(member) = self.other_member(peer) {
            self.ledger.connect(member);
            self.presence.connect(member, now);
            self.broadcast_status();
        }
    }

    pub fn disconnected(&mut self, peer: Key) {
        self.audience.remove(peer);
        if let Some(member) = self.other_member(peer) {
            self.ledger.disconnect(member);
            self.presence.lose(member);
            self.broadcast_status();
        }
    }

    /// A connected peer has asked to watch.
    pub fn admit_spectator(&mut self, peer: Key) {
        self.audience.admit(peer);
    }

    /// Takes a message about this game from an authenticated peer. From a spectator only a status
    /// counts, so that it can't make this node check a signature.
    pub fn receive(&mut self, peer: Key, gossip: Gossip, now: Duration) {
        self.set_time(now);
        if let Some(from) = self.other_member(peer) {
            self.presence.hear_directly(from, now);
            self.receive_from_member(from, gossip);
            // The next message may be about the round or the change that this one completes.
            self.settle();
        } else if let Gossip::Status(status) = gossip {
            let round = rounds::first_lacked(self.log(), status.at);
            self.audience.request(peer, round, now);
        }
    }

    fn receive_from_member(&mut self, from: MemberId, gossip: Gossip) {
        if self.is_forgetful {
            return;
        }
        match gossip {
            Gossip::Status(status) => self.receive_status(from, &status),
            // Once it has the End, a node only answers those who lack it.
            _ if self.cursor().is_finished() => {}
            Gossip::Page { round, entries } => self.receive_page(from, round, &entries),
            Gossip::Cause(cause) => {
                self.causes.receive(&mut self.ledger, cause, self.now);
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

    /// Sends whatever the peer lacks. That is the same for a dealer, a returner and the board.
    pub(super) fn receive_status(&mut self, from: MemberId, status: &Status) {
        self.ledger.note_direct(from, status.direct);
        self.presence.note_status(from, status, self.member(), self.now);
        self.send_missing_rounds(from, status);

        let is_finished = self.cursor().is_finished();
        let newly_finished = (status.finished & self.ledger.everyone()) - self.finished;
        let is_ahead = status.at.mark.rank() > self.cursor().latest.rank();
        if !newly_finished.is_empty() {
            self.finished |= newly_finished;
            self.broadcast_status();
        } else if is_ahead && !is_finished {
            // This node's status asks for the page that it lacks.
            self.send_status(Members::one(from));
        }

        if !is_finished {
            self.send_missing_causes(from, status);
            self.send_missing_statements(from, status);
        }
    }

    fn send_missing_rounds(&mut self, peer: MemberId, status: &Status) {
        let own = self.log().checkpoint().checkpoint_name();
        let lacks_end = self.cursor().is_finished() && !status.finished.contains(peer);
        let is_behind = status.at != own && status.at.mark.rank() <= own.mark.rank();
        let is_ignored = planted!(ReturnerNotServed) && !self.others().contains(peer);
        if (lacks_end || is_behind) && !is_ignored {
            self.ledger.send_page(Members::one(peer), rounds::first_lacked(self.log(), status.at));
        }
    }

    /// During a change the peer gets every cause, whatever it has promised. Two nodes can promise the
    /// same attendance on different goodbyes of one cheat, and each must see the other's.
    fn send_missing_causes(&mut self, peer: MemberId, status: &Status) {
        let known = if self.is_changing() { Attendance::FULL } else { status.promised };
        self.causes.send(&mut self.ledger, Members::one(peer), known);
    }

    fn send_missing_statements(&mut self, peer: MemberId, status: &Status) {
        let is_missing = |statement: &&Statement| {
            self.may_resend(statement) && !status.held.contains(&statement.fingerprint())
        };
        let missing: Vec<Statement> =
            self.ledger.pool.all().iter().filter(is_missing).copied().collect();
        for statement in missing {
            self.ledger.send_statement(Members::one(peer), statement);
        }
    }

    /// After a promise this node reveals nothing under an earlier attendance, not even a link that it
    /// signed before and that may have reached nobody. That link could complete a roll which the
    /// change is about to throw afresh.
    fn may_resend(&self, statement: &Statement) -> bool {
        if statement.signer != self.member() {
            return !planted!(NothingPassedOn);
        }
        match statement.claim {
            Claim::Link { attendance, .. } => attendance == self.ledger.promised(),
            _ => true,
        }
    }

    /// Pools a statement, or makes a proof of it if it contradicts one that is pooled. The
    /// signature is checked last, since that is what costs time.
    fn receive_statement(&mut self, from: MemberId, statement: Statement) {
        let Statement { signer, claim, .. } = statement;
        if signer == self.member() && self.is_beyond_memory(&claim) {
            self.is_forgetful |= self.genesis().verifies(&statement);
            return;
        }
        // A member that is gone has no say. The board is out from the first, but it signs the start.
        let is_gone = self.ledger.sealed_attendance().out().contains(signer);
        if is_gone && claim != Claim::Start {
            return;
        }
        if let Some(earlier) = self.ledger.pool.contradiction(self.genesis(), &statement) {
            if self.genesis().verifies(&statement) {
                self.causes.adopt(&self.ledger, Cause::two_stories(earlier, statement));
            }
        } else if self.is_wanted(&statement) && self.genesis().verifies(&statement) {
            self.accept_statement(from, statement);
        }
    }

    /// Keeps a new statement, passes it on to those who don't hear its signer, and acts on it.
    fn accept_statement(&mut self, from: MemberId, statement: Statement) {
        let Statement { signer, claim, .. } = statement;
        match claim {
            Claim::Here { beat } => self.presence.note_beat(signer, beat),
            _ => self.ledger.pool.insert(statement),
        }
        if let Some((promised, latest)) = claim.promise() {
            // The other dealers need time to follow a new promise, so the wait for them restarts.
            if promised == self.ledger.promised() {
                self.timers.note_progress(self.ledger.cursor(), self.now);
            }
            // The change must be built on that checkpoint, so this node asks for the log up to it.
            if latest.rank() > self.cursor().latest.rank() {
                self.send_status(Members::one(from));
            }
        }
        self.presence.hear(signer, self.now);
        if !planted!(NothingPassedOn) {
            let have_it = Members::one(from) | Members::one(signer);
            self.ledger.send_statement(self.ledger.out_of_touch_with(signer) - have_it, statement);
        }
        self.settle();
    }

    /// Whether a statement is worth the check of its signature.
    fn is_wanted(&self, statement: &Statement) -> bool {
        let Statement { signer, claim, .. } = *statement;
        if let Claim::Here { beat } = claim {
            return self.fellows().contains(signer) && self.presence.is_new_beat(signer, beat);
        }
        let pool = &self.ledger.pool;
        // A signer can fill only its own part of the pool. Even then there is room for a promise and
        // for what the head asks for, so a flood can't keep out what the log needs.
        let has_room = !pool.is_full_for(signer)
            || claim.promise().is_some_and(|(promised, _)| self.genesis().is_current(promised))
            || self.cursor().allows(self.genesis(), signer, &claim);
        has_room && Pool::is_current(&claim, self.cursor().latest) && !pool.has(statement)
    }

    /// Whether the journal would show that this node had signed `claim`, and does not. If the
    /// signature is good, the journal is then an old copy, such as one restored from a backup.
    fn is_beyond_memory(&self, claim: &Claim) -> bool {
        let cursor = self.cursor();
        match *claim {
            // A promise is stored before it is sent.
            Claim::PromiseWith { attendance, .. } => {
                self.genesis().is_current(attendance)
                    && !attendance.is_within(self.ledger.promised())
            }
            // An act is stored before it is sent too, and moves the head on. So the log can be at the
            // head of one of its own acts only if a change has taken that act back.
            Claim::Act { head, .. } | Claim::MarkedAct { head, .. } if head == cursor.head => {
                !self.ledger.has_unsealed_change()
            }
            // A node signs nothing for a round that its stored log has not reached.
            _ => claim.round().is_some_and(|round| round > cursor.round()),
        }
    }
}

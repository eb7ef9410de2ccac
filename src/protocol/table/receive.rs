//! What a member does with each piece of news from the network.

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
            self.presence.hear_directly(member, now);
            self.send_status(self.ledger.everyone());
        }
    }

    pub fn disconnected(&mut self, peer: Key) {
        self.audience.remove(peer);
        if let Some(member) = self.other_member(peer) {
            self.ledger.disconnect(member);
            self.presence.lose(member);
            self.send_status(self.ledger.everyone());
        }
    }

    /// A connected peer has asked to watch.
    pub fn admit_spectator(&mut self, peer: Key) {
        self.audience.admit(peer);
    }

    /// Takes a message about this game from an authenticated peer. From a spectator only a status
    /// counts, so it can't make this node check a signature.
    pub fn receive(&mut self, peer: Key, gossip: Gossip, now: Duration) {
        self.set_time(now);
        let Some(from) = self.other_member(peer) else {
            if let Gossip::Status(status) = gossip {
                self.audience.request(
                    peer,
                    rounds::first_lacked(self.ledger.log(), status.at),
                    now,
                );
            }
            return;
        };
        self.presence.hear_directly(from, now);
        match gossip {
            _ if self.is_forgetful => {}
            Gossip::Status(status) => self.receive_status(from, &status),
            _ if self.cursor().is_finished() => {}
            Gossip::Page { round, entries } => self.receive_page(from, round, &entries),
            Gossip::Cause(cause) => {
                self.causes.receive(&mut self.ledger, cause, now);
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
        // The next message may be about the round or the change that this one completes.
        self.settle();
    }

    fn other_member(&self, key: Key) -> Option<MemberId> {
        self.genesis().member_with(key).filter(|&member| member != self.member())
    }

    /// Sends whatever the peer lacks. That is the same for a dealer, a returner and the board.
    pub(super) fn receive_status(&mut self, from: MemberId, status: &Status) {
        let to = Members::one(from);
        self.ledger.note_direct(from, status.direct);
        self.presence.note_status(from, status, self.now);
        let own = self.log().checkpoint().checkpoint_name();
        let lacks_end = self.cursor().is_finished() && !status.finished.contains(from);
        let is_behind = status.at != own && status.at.mark.rank() <= own.mark.rank();
        let is_served = self.others().contains(from) || !planted!(ReturnerNotServed);
        if (lacks_end || is_behind) && is_served {
            self.ledger.send_page(to, rounds::first_lacked(self.log(), status.at));
        }
        let news = (status.finished & self.ledger.everyone()) - self.finished;
        self.finished |= news;
        if !news.is_empty() {
            self.send_status(self.ledger.everyone());
        } else if status.at.mark.rank() > own.mark.rank() && !self.cursor().is_finished() {
            self.send_status(to);
        }
        if self.cursor().is_finished() {
            return;
        }
        // Two nodes can promise the same on different goodbyes of one cheat. Each must see the other's.
        let known = if self.is_changing() { Attendance::FULL } else { status.promised };
        self.causes.send(&mut self.ledger, to, known);
        let lacks = |statement: &&Statement| !status.held.contains(&statement.fingerprint());
        let pool = self.ledger.pool.all().iter();
        let missing = pool.filter(|statement| self.may_resend(statement)).filter(lacks);
        for statement in missing.copied().collect::<Vec<_>>() {
            self.ledger.send_statement(to, statement);
        }
    }

    /// After a promise this node reveals nothing under an earlier attendance, not even a link that it
    /// signed before and that may have reached nobody.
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
            self.is_forgetful |= self.genesis().verifies(&statement);
            return;
        }
        let contradicted = self.ledger.pool.contradiction(self.genesis(), &statement);
        let is_wanted = contradicted.is_some() || self.is_wanted(&statement);
        let is_out = self.cursor().latest.attendance.out().contains(signer);
        if !is_wanted || (is_out && claim != Claim::Start) || !self.genesis().verifies(&statement) {
            return;
        }
        if let Some(earlier) = contradicted {
            self.causes.adopt(&self.ledger, Cause::two_stories(earlier, statement));
            return;
        }
        match claim {
            Claim::Here { beat } => self.presence.note_beat(signer, beat),
            _ => self.ledger.pool.insert(statement),
        }
        if let Some((promised, latest)) = claim.promise() {
            if promised == self.ledger.promised() {
                // The other dealers need time to follow it.
                self.wait.note_progress(self.ledger.cursor(), self.now);
            }
            if latest.rank() > self.cursor().latest.rank() {
                self.send_status(Members::one(from));
            }
        }
        self.presence.hear(signer, self.now);
        if !planted!(NothingPassedOn) {
            let knowing = Members::one(from) | Members::one(signer);
            self.ledger.send_statement(self.ledger.out_of_touch_with(signer) - knowing, statement);
        }
        self.settle();
    }

    /// Whether a statement is worth the check of its signature.
    fn is_wanted(&self, statement: &Statement) -> bool {
        let Statement { signer, claim, .. } = *statement;
        let (pool, cursor) = (&self.ledger.pool, self.cursor());
        if let Claim::Here { beat } = claim {
            return self.fellows().contains(signer) && self.presence.is_new_beat(signer, beat);
        }
        // A signer can fill only its own share, and what the log needs always fits.
        let fits = !pool.is_full_for(signer)
            || claim.promise().is_some_and(|(promised, _)| self.genesis().is_current(promised))
            || cursor.allows(self.genesis(), signer, &claim);
        fits && Pool::is_current(&claim, cursor.latest) && !pool.has(statement)
    }

    /// Whether this node would know it if it had signed `claim`, and does not.
    fn is_beyond_memory(&self, claim: &Claim) -> bool {
        let cursor = self.cursor();
        match *claim {
            Claim::PromiseWith { attendance, .. } => {
                self.genesis().is_current(attendance)
                    && !attendance.is_within(self.ledger.promised())
            }
            Claim::Act { head, .. } | Claim::MarkedAct { head, .. } if head == cursor.head => {
                self.ledger.promised() == cursor.latest.attendance
            }
            _ => claim.round().is_some_and(|round| round > cursor.round()),
        }
    }
}

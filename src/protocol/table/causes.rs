//! The causes that a node acts on: all that it knows of comings and goings which its latest
//! checkpoint does not hold yet. The table in "Changing who deals" of `proto/table.md` says when each
//! is taken up, which is to count it in the attendance that the node promises next. A *notice* is a
//! cause that a member signs about itself: a goodbye, a return or a resignation.
//!
//! Promises only rise, so every honest node must be able to take up whatever another has promised
//! on. That is why no cause lapses, and why a notice that a node would not use by itself is used once
//! it is *backed*, which is when a member other than its signer has promised on it.

use std::{collections::BTreeMap, time::Duration};

use super::{Gossip, ledger::Ledger, vote};
use crate::base::limits::{FREE_RETURNS, QUIET};
use crate::protocol::log::{
    Attendance, Cause, Claim, Log, Mark, MemberId, Members, Parting, Place, Statement, join_effects,
};

#[derive(Clone, Default)]
pub struct Causes {
    /// Those that this node has taken up.
    adopted: Vec<Cause>,
    /// Each member's latest goodbye or return, if this node has not taken it up yet.
    pending: BTreeMap<MemberId, PendingNotice>,
}

#[derive(Clone, Copy)]
struct PendingNotice {
    notice: Statement,
    /// The place that it gives its signer.
    place: Place,
    /// Since when a notice of that member has waited.
    since: Duration,
}

impl Causes {
    /// The causes that the journal holds, so that a restart loses none that the node has acted on.
    pub fn new(ledger: &Ledger, now: Duration) -> Self {
        let journal = ledger.journal();
        let mut causes = Self::default();
        if journal.promise().is_some() {
            causes.adopted = journal.causes().to_vec();
        }
        causes.adopted.extend(journal.leave().or(journal.notice()).map(Cause::Notice));
        causes.adopted.retain(|cause| cause.holds(ledger.log()));
        for goodbye in journal.heard().iter().filter(|heard| heard.claim.is_goodbye()) {
            causes.hold(ledger, *goodbye, now);
        }
        causes.prune(ledger);
        causes
    }

    /// Those that this node has taken up.
    pub fn all(&self) -> &[Cause] {
        &self.adopted
    }

    /// The attendance that they lead to, with all that the node has promised.
    pub fn outcome(&self, ledger: &Ledger) -> Attendance {
        join_effects(ledger.genesis(), ledger.promised(), &self.adopted)
    }

    /// Forgets each cause that the latest checkpoint has settled, or that adds nothing to the other
    /// causes. A proof stays until it is settled in any case, so that it gets on record.
    pub fn prune(&mut self, ledger: &Ledger) {
        let genesis = ledger.genesis();
        let settled = ledger.sealed_attendance();
        // The newest goes first, so of two causes that say the same, the older stays.
        for index in (0..self.adopted.len()).rev() {
            let cause = self.adopted.remove(index);
            let without_it = if cause.is_proof() {
                settled
            } else {
                join_effects(genesis, settled, &self.adopted)
            };
            if !cause.effect(genesis).is_within(without_it) {
                self.adopted.insert(index, cause);
            }
        }
        let outcome = self.outcome(ledger);
        self.pending.retain(|&member, pending| pending.place > outcome.of(member));
    }

    /// Takes a cause that a peer passed on, which may be false.
    pub fn receive(&mut self, ledger: &mut Ledger, cause: Cause, now: Duration) {
        let cause = if planted!(ProofNotRebased) { cause } else { cause.rebased(ledger.log()) };
        if let Cause::Notice(notice) = cause
            && let Some(earlier) = self.contradiction(ledger, &notice)
            && cause.holds(ledger.log())
        {
            self.adopt(ledger, Cause::two_stories(earlier, notice));
            return;
        }
        let outcome = self.outcome(ledger);
        let is_new = !cause.effect(ledger.genesis()).is_within(outcome);
        if !is_new || !cause.holds(ledger.log()) {
            return;
        }
        match cause {
            Cause::Notice(notice) => self.receive_notice(ledger, notice, now),
            Cause::Votes(ref votes) if !vote::is_majority(ledger, outcome, votes) => {}
            _ => {
                self.adopt(ledger, cause);
            }
        }
    }

    /// Takes up a notice that holds, or keeps it until [`Self::take_up_due_notice`] does.
    fn receive_notice(&mut self, ledger: &mut Ledger, notice: Statement, now: Duration) {
        // Even this node's own resignation is taken from a peer: while absent, it stored none.
        if matches!(notice.claim, Claim::Resign { .. }) {
            self.adopt(ledger, Cause::Notice(notice));
            return;
        }
        if notice.signer == ledger.member() {
            return;
        }
        // A backed notice is adopted directly. `pending` has room for one notice of each member, and
        // the signer could have put a useless one there to block it.
        if must_join(ledger, &notice) {
            self.adopt(ledger, Cause::Notice(notice));
            return;
        }
        // A goodbye that asks the table to wait may be this node's only grounds for going on later,
        // so a restart must not lose it.
        if self.hold(ledger, notice, now) && asks_to_wait(&notice) {
            ledger.remember(notice);
        }
    }

    /// Takes up a cause that holds, unless it is a proof against this node. Returns whether that
    /// changes the outcome.
    pub fn adopt(&mut self, ledger: &Ledger, cause: Cause) -> bool {
        let effect = cause.effect(ledger.genesis());
        let accuses_me = cause.is_proof() && effect.out().contains(ledger.member());
        let spares_opener = planted!(OpenerNeverDropped) && effect.absent().contains(0);
        if accuses_me || spares_opener || effect.is_within(self.outcome(ledger)) {
            return false;
        }
        self.adopted.push(cause);
        self.prune(ledger);
        true
    }

    /// Takes up one pending notice whose time has come, and returns whether there was one. `consent`
    /// is whom the player has agreed to go on without.
    pub fn take_up_due_notice(&mut self, ledger: &Ledger, consent: Members, now: Duration) -> bool {
        let is_due = |pending: &&PendingNotice| self.is_due(ledger, pending, consent, now);
        let due = self.pending.values().find(is_due).copied();
        due.is_some_and(|pending| self.take_up(ledger, pending.notice))
    }

    fn is_due(
        &self,
        ledger: &Ledger,
        pending: &PendingNotice,
        consent: Members,
        now: Duration,
    ) -> bool {
        let PendingNotice { notice, place, since } = *pending;
        let member = notice.signer;
        if must_join(ledger, &notice) {
            return true;
        }
        if covers_nothing(ledger, &notice) {
            return false;
        }
        if place == Place::Left {
            return true;
        }
        if self.needs_welcome(ledger, member) {
            return false;
        }
        let is_unwanted = consent.contains(member);
        if holds_table(ledger, &notice) {
            let staying = ledger.genesis().dealers(self.outcome(ledger)) - consent;
            let all_agree = is_unwanted && staying.is_subset(vote::voters(ledger, member));
            return all_agree || planted!(WaitIgnored);
        }
        // A return must not outrun the vote against its signer, or a cheat could never be cut.
        let is_return = place.is_dealing();
        if is_return && is_unwanted {
            return now >= since + QUIET;
        }
        true
    }

    /// The members who wait for a player here to let them back in.
    pub fn knocking(&self, ledger: &Ledger) -> Members {
        let returns = self.pending.values().filter(|pending| pending.place.is_dealing());
        let returning: Members = returns.map(|pending| pending.notice.signer).collect();
        returning.filter(|member| self.needs_welcome(ledger, member))
    }

    /// Takes up the return of each member that is knocking.
    pub fn welcome(&mut self, ledger: &Ledger) {
        for member in self.knocking(ledger).iter() {
            self.take_up(ledger, self.pending[&member].notice);
        }
    }

    /// The goodbyes that ask the table to wait, and that it could go on with.
    pub fn pauses(&self, ledger: &Ledger) -> impl Iterator<Item = Statement> {
        self.pending_notices()
            .filter(|notice| holds_table(ledger, notice) && ledger.log().is_last_word(notice))
    }

    /// The signers of those goodbyes.
    pub fn paused(&self, ledger: &Ledger) -> Members {
        self.pauses(ledger).map(|goodbye| goodbye.signer).collect()
    }

    /// Whether a pending goodbye names this checkpoint of another's log, and is a last word there.
    pub fn awaits_checkpoint(&self, log: &Log, mark: Mark) -> bool {
        let names_it = |claim| matches!(claim, Claim::Goodbye { at, .. } if at.mark == mark);
        self.pending_notices().any(|notice| names_it(notice.claim) && log.is_last_word(&notice))
    }

    /// A change can't be built on a goodbye or a promise whose signer has dealt on since. The last
    /// round then contradicts it. Takes up one such proof, and returns whether there was one.
    pub fn expose_false_word(&mut self, ledger: &Ledger) -> bool {
        let backed = self
            .pending
            .values()
            .filter(|pending| is_backed(ledger, pending.notice.signer, pending.place))
            .map(|pending| pending.notice);
        let promises = ledger.pool.promises().map(|promise| promise.statement);
        let relied_on: Vec<Statement> =
            self.adopted_notices().chain(backed).chain(promises).collect();
        if relied_on.is_empty() {
            return false;
        }
        let last_round = ledger.log().statements_of(ledger.cursor().round().saturating_sub(1));
        for word in relied_on {
            let contradicts = |dealt: &&Statement| ledger.genesis().contradiction(dealt, &word);
            if let Some(dealt) = last_round.iter().find(contradicts)
                && self.adopt(ledger, Cause::two_stories(word, *dealt))
            {
                return true;
            }
        }
        false
    }

    /// Sends every cause to every member.
    pub fn broadcast(&self, ledger: &mut Ledger) {
        self.send(ledger, ledger.everyone(), Attendance::FULL);
    }

    /// Sends each cause, taken up or pending, whose effect is not within `known`.
    pub fn send(&self, ledger: &mut Ledger, to: Members, known: Attendance) {
        let pending = self.pending_notices().map(Cause::Notice);
        for cause in self.adopted.iter().cloned().chain(pending) {
            let effect = cause.effect(ledger.genesis());
            let is_withheld =
                planted!(CausesNotPassedOn) && effect.of(ledger.member()) == Place::Dealing(0);
            if !effect.is_within(known) && !is_withheld {
                ledger.send(to, Gossip::Cause(cause));
            }
        }
    }

    /// Whether the member has been cut, and so often that a player must let it back in.
    fn needs_welcome(&self, ledger: &Ledger, member: MemberId) -> bool {
        matches!(self.outcome(ledger).of(member), Place::Silent(_))
            && has_used_free_returns(ledger, member)
    }

    /// Makes this its signer's pending notice, if it is better than the one before. Returns whether
    /// it is.
    fn hold(&mut self, ledger: &Ledger, notice: Statement, now: Duration) -> bool {
        let member = notice.signer;
        let place = place_given_by(ledger, &notice);
        let log = ledger.log();
        // A stale copy of a player's folder says goodbye from long ago, and that must change nothing.
        let is_stale = log.is_said_here(&notice) && !log.is_last_word(&notice);
        if is_stale && !is_backed(ledger, member, place) {
            return false;
        }
        let mut since = now;
        if let Some(earlier) = self.pending.get(&member) {
            // This node may have gone ahead of every promise on the strength of a last word, so that
            // gives way to no goodbye which is not one.
            let is_weaker = || log.is_last_word(&earlier.notice) && covers_nothing(ledger, &notice);
            if place <= earlier.place || is_weaker() {
                return false;
            }
            since = earlier.since;
        }
        self.pending.insert(member, PendingNotice { notice, place, since });
        true
    }

    fn take_up(&mut self, ledger: &Ledger, notice: Statement) -> bool {
        self.pending.remove(&notice.signer);
        self.adopt(ledger, Cause::Notice(notice))
    }

    fn adopted_notices(&self) -> impl Iterator<Item = Statement> {
        self.adopted.iter().filter_map(|cause| match cause {
            Cause::Notice(notice) => Some(*notice),
            _ => None,
        })
    }

    fn pending_notices(&self) -> impl Iterator<Item = Statement> {
        self.pending.values().map(|pending| pending.notice)
    }

    /// A notice that has been taken up, and that contradicts this one. Two goodbyes of one stay would
    /// have honest nodes write different changes, so they must become a proof.
    fn contradiction(&self, ledger: &Ledger, notice: &Statement) -> Option<Statement> {
        self.adopted_notices().find(|earlier| ledger.genesis().contradiction(earlier, notice))
    }
}

pub fn asks_to_wait(notice: &Statement) -> bool {
    matches!(notice.claim, Claim::Goodbye { parting: Parting::Wait, .. })
}

/// Whether the table waits for the signer of this goodbye. Only a dealer is waited for, since no vote
/// could end the wait for anyone else.
fn holds_table(ledger: &Ledger, notice: &Statement) -> bool {
    asks_to_wait(notice) && ledger.dealers().contains(notice.signer)
}

/// The place that a goodbye or a return gives its signer.
fn place_given_by(ledger: &Ledger, notice: &Statement) -> Place {
    Cause::Notice(*notice).effect(ledger.genesis()).of(notice.signer)
}

/// Whether a member that has been cut may no longer come back unasked. Each cut can hand a cheat a
/// fresh roll, so it gets only a few. If the latest checkpoint still has it dealing, its cut is not
/// sealed yet. That one counts too, or a return could slip in just before the seal.
pub fn has_used_free_returns(ledger: &Ledger, member: MemberId) -> bool {
    let is_cut_unsealed = ledger.sealed_attendance().of(member).is_dealing();
    ledger.log().silences(member) + usize::from(is_cut_unsealed) > FREE_RETURNS
}

/// Whether this is a goodbye that can't stand in for a vote against its signer, because it is not
/// that member's last word in this node's log. See [`Log::is_last_word`].
fn covers_nothing(ledger: &Ledger, notice: &Statement) -> bool {
    notice.claim.is_goodbye() && !ledger.log().is_last_word(notice)
}

/// Whether another member has promised on this notice, and this node can do the same. A goodbye that
/// covers nothing is joined only if its signer is absent already. Otherwise it would cut a dealer
/// without a vote.
fn must_join(ledger: &Ledger, notice: &Statement) -> bool {
    if !is_backed(ledger, notice.signer, place_given_by(ledger, notice)) {
        return false;
    }
    let deals = ledger.sealed_attendance().of(notice.signer).is_dealing();
    !(deals && covers_nothing(ledger, notice))
}

/// Whether anyone but `member` has promised to play on with it in this place.
pub fn is_backed(ledger: &Ledger, member: MemberId, place: Place) -> bool {
    let mut promises = ledger.pool.promises();
    promises
        .any(|promise| promise.statement.signer != member && promise.attendance.of(member) == place)
}

#[cfg(test)]
impl Causes {
    /// Those that are adopted and those that wait, in an order that does not depend on how they came.
    pub fn sorted(&self) -> (Vec<Vec<u8>>, Vec<Statement>) {
        let mut adopted: Vec<Vec<u8>> =
            self.adopted.iter().map(crate::protocol::log::codec::encode).collect();
        adopted.sort_unstable();
        (adopted, self.pending_notices().collect())
    }
}

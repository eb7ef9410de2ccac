//! The causes that a node acts on: all that it knows of comings and goings which its latest
//! checkpoint does not hold yet.
//!
//! Promises only rise, so every honest node must be able to take up whatever another has promised
//! on. That is why no cause lapses, and why a notice that a node would not use by itself is used once
//! another member's promise is `backing` it.

use std::{collections::BTreeMap, time::Duration};

use super::{Gossip, ledger::Ledger, vote};
use crate::base::limits::{FREE_RETURNS, QUIET};
use crate::protocol::log::{
    Attendance, Cause, Claim, Log, Mark, MemberId, Members, Parting, Place, Statement,
};

#[derive(Clone, Default)]
pub struct Causes {
    adopted: Vec<Cause>,
    /// Each member's latest goodbye or return, if this node has not taken it up yet.
    pending: BTreeMap<MemberId, Pending>,
}

#[derive(Clone, Copy)]
struct Pending {
    notice: Statement,
    /// The place that it gives its signer.
    place: Place,
    /// Since when a notice of that member has waited.
    since: Duration,
}

impl Causes {
    /// Those that the journal holds.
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

    pub fn all(&self) -> &[Cause] {
        &self.adopted
    }

    /// The attendance that they lead to.
    pub fn outcome(&self, ledger: &Ledger) -> Attendance {
        let effects = self.adopted.iter().map(|cause| cause.effect(ledger.genesis()));
        effects.fold(ledger.promised(), |all, effect| all | effect)
    }

    /// Forgets each cause that the latest checkpoint has settled or the others have overtaken. A proof
    /// stays until then in any case, so that it gets on record.
    pub fn prune(&mut self, ledger: &Ledger) {
        let genesis = ledger.genesis();
        let settled = ledger.cursor().latest.attendance;
        for at in (0..self.adopted.len()).rev() {
            let cause = self.adopted.remove(at);
            let rest = self.adopted.iter().fold(settled, |all, other| all | other.effect(genesis));
            if !cause.effect(genesis).is_within(if cause.is_proof() { settled } else { rest }) {
                self.adopted.insert(at, cause);
            }
        }
        let outcome = self.outcome(ledger);
        self.pending.retain(|&member, pending| pending.place > outcome.of(member));
    }

    /// A cause that a peer passed on.
    pub fn receive(&mut self, ledger: &mut Ledger, cause: Cause, now: Duration) {
        let cause = if planted!(ProofNotRebased) { cause } else { cause.rebased(ledger.log()) };
        if let Cause::Notice(notice) = cause
            && let Some(earlier) = self.contradiction(ledger, &notice)
            && cause.holds(ledger.log())
        {
            self.adopt(ledger, Cause::two_stories(earlier, notice));
            return;
        }
        if !self.is_news(ledger, &cause) || !cause.holds(ledger.log()) {
            return;
        }
        match cause {
            // Even this node's own: one that resigns while it is absent stores nothing.
            Cause::Notice(Statement { claim: Claim::Resign { .. }, .. }) => {
                self.adopt(ledger, cause);
            }
            Cause::Notice(notice) if notice.signer == ledger.member() => {}
            // Not by way of `pending`, where its signer could have put a useless one in its way.
            Cause::Notice(notice) if must_join(ledger, &notice) => _ = self.adopt(ledger, cause),
            Cause::Notice(notice) => {
                // A restart must not cost this node the only grounds on which it can go on.
                if self.hold(ledger, notice, now) && asks_to_wait(&notice) {
                    ledger.remember(notice);
                }
            }
            Cause::Votes(ref votes) if !vote::is_majority(self.outcome(ledger), ledger, votes) => {}
            _ => _ = self.adopt(ledger, cause),
        }
    }

    /// Takes up a cause that holds. Returns whether it changes anything.
    pub fn adopt(&mut self, ledger: &Ledger, cause: Cause) -> bool {
        let out = cause.effect(ledger.genesis()).out();
        let is_spared = (cause.is_proof() && out.contains(ledger.member()))
            || (planted!(OpenerNeverDropped)
                && cause.effect(ledger.genesis()).absent().contains(0));
        let is_news = self.is_news(ledger, &cause) && !is_spared;
        if is_news {
            self.adopted.push(cause);
            self.prune(ledger);
        }
        is_news
    }

    /// Takes up a notice that has waited, if its time has come. `consent` is whom the player has
    /// agreed to go on without. Returns whether there was one.
    pub fn review(&mut self, ledger: &Ledger, consent: Members, now: Duration) -> bool {
        let is_due = |pending: &&Pending| self.is_due(ledger, pending, consent, now);
        let due = self.pending.values().find(is_due).copied();
        due.is_some_and(|pending| self.take_up(ledger, pending.notice))
    }

    fn is_due(&self, ledger: &Ledger, pending: &Pending, consent: Members, now: Duration) -> bool {
        let Pending { notice, place, since } = *pending;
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
        if holds_table(ledger, &notice) {
            let staying = ledger.genesis().dealers(self.outcome(ledger)) - consent;
            return consent.contains(member) && staying.is_subset(vote::voters(ledger, member))
                || planted!(WaitIgnored);
        }
        // A return must not outrun the vote against it, or a cheat could never be cut.
        !(place.is_dealing() && consent.contains(member)) || now >= since + QUIET
    }

    /// The members who wait for a player here to let them back in.
    pub fn knocking(&self, ledger: &Ledger) -> Members {
        let is_back = |member: &MemberId| self.pending[member].place.is_dealing();
        let returning: Members = self.pending.keys().copied().filter(is_back).collect();
        returning.filter(|member| self.needs_welcome(ledger, member))
    }

    pub fn welcome(&mut self, ledger: &Ledger) {
        for member in self.knocking(ledger).iter() {
            self.take_up(ledger, self.pending[&member].notice);
        }
    }

    /// The goodbyes that ask the table to wait, and that it could go on with.
    pub fn waits(&self, ledger: &Ledger) -> impl Iterator<Item = Statement> {
        let notices = self.pending.values().map(|pending| pending.notice);
        notices.filter(|notice| holds_table(ledger, notice) && ledger.log().is_last_word(notice))
    }

    /// Whether a goodbye waits for this checkpoint of another's log, and would be of use there.
    pub fn awaits(&self, log: &Log, mark: Mark) -> bool {
        let names_it = |claim| matches!(claim, Claim::Goodbye { at, .. } if at.mark == mark);
        let mut notices = self.pending.values().map(|pending| pending.notice);
        notices.any(|notice| names_it(notice.claim) && log.is_last_word(&notice))
    }

    /// A change can't be built on a goodbye or a promise whose signer has dealt on since. The last
    /// round then proves it false. Returns whether there was one.
    pub fn expose(&mut self, ledger: &Ledger) -> bool {
        let backed = self
            .pending
            .values()
            .filter(|pending| is_backed(ledger, pending.notice.signer, pending.place));
        let promises = ledger.pool.promises().map(|promise| promise.statement);
        let words: Vec<Statement> =
            self.notices().chain(backed.map(|pending| pending.notice)).chain(promises).collect();
        if words.is_empty() {
            return false;
        }
        let signed = ledger.log().statements_of(ledger.cursor().round().saturating_sub(1));
        words.into_iter().any(|word| {
            let later = signed.iter().find(|later| ledger.genesis().contradiction(later, &word));
            later.is_some_and(|later| self.adopt(ledger, Cause::two_stories(word, *later)))
        })
    }

    /// Sends each cause that is not within `known`.
    pub fn send(&self, ledger: &mut Ledger, to: Members, known: Attendance) {
        let pending = self.pending.values().map(|pending| Cause::Notice(pending.notice));
        for cause in self.adopted.iter().cloned().chain(pending) {
            let effect = cause.effect(ledger.genesis());
            let is_own = effect.of(ledger.member()) > Place::Dealing(0);
            if !effect.is_within(known) && (is_own || !planted!(CausesNotPassedOn)) {
                ledger.send(to, Gossip::Cause(cause));
            }
        }
    }

    /// Each cut can hand a cheat a fresh roll, so one that has been cut often does not come back
    /// unasked. A cut counts from its vote on, or a return could slip in just before the seal.
    fn needs_welcome(&self, ledger: &Ledger, member: MemberId) -> bool {
        let is_unsealed = ledger.cursor().latest.attendance.of(member).is_dealing();
        matches!(self.outcome(ledger).of(member), Place::Silent(_))
            && ledger.log().silences(member) + usize::from(is_unsealed) > FREE_RETURNS
    }

    /// Returns whether the notice is new.
    fn hold(&mut self, ledger: &Ledger, notice: Statement, now: Duration) -> bool {
        let member = notice.signer;
        let place = Cause::Notice(notice).effect(ledger.genesis()).of(member);
        // A stale copy of a player's folder says goodbye from long ago, and that must change nothing.
        let is_stale = ledger.log().is_said_here(&notice) && !ledger.log().is_last_word(&notice);
        let earlier = self.pending.get(&member);
        // This node may have gone ahead of every promise on the strength of a last word.
        let gives_way = |earlier: &Pending| {
            !ledger.log().is_last_word(&earlier.notice) || !covers_nothing(ledger, &notice)
        };
        let is_new = earlier.is_none_or(|earlier| earlier.place < place && gives_way(earlier))
            && (!is_stale || is_backed(ledger, member, place));
        if is_new {
            let since = earlier.map_or(now, |earlier| earlier.since);
            self.pending.insert(member, Pending { notice, place, since });
        }
        is_new
    }

    fn take_up(&mut self, ledger: &Ledger, notice: Statement) -> bool {
        self.pending.remove(&notice.signer);
        self.adopt(ledger, Cause::Notice(notice))
    }

    fn notices(&self) -> impl Iterator<Item = Statement> {
        self.adopted.iter().filter_map(|cause| match cause {
            Cause::Notice(notice) => Some(*notice),
            _ => None,
        })
    }

    /// Two goodbyes of one stay would have honest nodes write different changes.
    fn contradiction(&self, ledger: &Ledger, notice: &Statement) -> Option<Statement> {
        self.notices().find(|earlier| ledger.genesis().contradiction(earlier, notice))
    }

    fn is_news(&self, ledger: &Ledger, cause: &Cause) -> bool {
        !cause.effect(ledger.genesis()).is_within(self.outcome(ledger))
    }
}

fn asks_to_wait(notice: &Statement) -> bool {
    matches!(notice.claim, Claim::Goodbye { parting: Parting::Wait, .. })
}

/// Only a dealer is waited for: no vote could end the wait for anyone else.
fn holds_table(ledger: &Ledger, notice: &Statement) -> bool {
    asks_to_wait(notice) && ledger.dealers().contains(notice.signer)
}

/// Whether this is a goodbye, and not its signer's last word in this node's log.
fn covers_nothing(ledger: &Ledger, notice: &Statement) -> bool {
    notice.claim.is_goodbye() && !ledger.log().is_last_word(notice)
}

/// Whether another member has promised on this notice, and this node can do the same. One that covers
/// nothing can only be joined in a change that has a majority.
fn must_join(ledger: &Ledger, notice: &Statement) -> bool {
    let member = notice.signer;
    let place = Cause::Notice(*notice).effect(ledger.genesis()).of(member);
    let deals = ledger.cursor().latest.attendance.of(member).is_dealing();
    is_backed(ledger, member, place) && !(deals && covers_nothing(ledger, notice))
}

/// Whether anyone but `member` has promised to play on with it in this place.
pub fn is_backed(ledger: &Ledger, member: MemberId, place: Place) -> bool {
    let mut promises = ledger.pool.promises();
    promises.any(|promise| promise.statement.signer != member && promise.to.of(member) == place)
}

#[cfg(test)]
impl Causes {
    /// Those that are adopted and those that wait, in an order that does not depend on how they came.
    pub fn sorted(&self) -> (Vec<Vec<u8>>, Vec<Statement>) {
        let mut adopted: Vec<Vec<u8>> =
            self.adopted.iter().map(crate::protocol::log::codec::encode).collect();
        adopted.sort_unstable();
        (adopted, self.pending.values().map(|pending| pending.notice).collect())
    }
}

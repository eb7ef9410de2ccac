//! Going on without someone: cause, promise, cut.

use super::{Gossip, Table};
use crate::log::{Cause, Claim, Entry, Item, Mark, MemberId, Members, Next, Statement, Step};

impl Table {
    /// Gives up this node's seats for good.
    pub fn leave(&mut self) {
        if self.has_left() || self.cursor().is_finished() {
            return;
        }
        if let Some(notice) = self.sign(Claim::Leave)
            && self.write(Item::Leave(notice)).is_ok()
        {
            self.send(self.others(), Gossip::Cause(Cause::Left(notice)));
        }
    }

    /// The player agrees to drop those who are overdue. Returns whether anyone is.
    pub fn go_on(&mut self) -> bool {
        let overdue = self.awaited().overdue;
        self.presence.consent_to(overdue, self.now);
        !overdue.is_empty()
    }

    /// A cause that a peer passed on.
    pub(super) fn receive_cause(&mut self, cause: Cause) {
        if self.is_news(&cause) && self.is_live(&cause) && cause.holds(self.log()) {
            self.adopt(cause);
        }
    }

    /// Takes up a cause that holds. Returns whether it drops anyone new.
    pub(super) fn adopt(&mut self, cause: Cause) -> bool {
        let news = self.is_news(&cause);
        if news {
            self.causes.push(cause);
        }
        news
    }

    fn is_news(&self, cause: &Cause) -> bool {
        let against = cause.against();
        let spared = self.member().is_some_and(|me| against.contains(me))
            || (planted!(OpenerNeverDropped) && against.contains(0));
        !spared && !against.is_subset(self.blamed())
    }

    /// Everyone who is dropped, or against whom this node has a cause.
    fn blamed(&self) -> Members {
        self.causes.iter().fold(self.journal.promised(), |set, cause| set | cause.against())
    }

    /// Being ready lapses with the round, or a member could keep the others' old word and spring it
    /// later. But a node that promised just in time stays frozen while the others finish one more
    /// round, and they must still follow it. So each such promise keeps it alive for a round.
    fn is_live(&self, cause: &Cause) -> bool {
        let &Cause::Silence { round, dropped, .. } = cause else { return true };
        let built_on_it = self.pool.promises().filter(|(_, set, _)| dropped.is_subset(*set));
        let signers: Members = built_on_it.map(|(it, ..)| it.signer).collect();
        self.cursor().round() <= round.saturating_add((signers - dropped).len())
    }

    pub(super) fn step_dropping(&mut self) -> bool {
        // Nothing can be cut before the start, and after the end only a peer's promise matters.
        let idle = match self.cursor().next {
            Next::Start => true,
            Next::Nothing => self.pool.promises().next().is_none(),
            _ => false,
        };
        !idle && (self.step_promise() || self.step_cut() || self.step_ready())
    }

    /// Says ready for what the player agreed to, and for any part of it that another stayer names.
    /// Everyone's word for one set is a cause.
    fn step_ready(&mut self) -> bool {
        let (open, promised) = (self.cursor().round(), self.journal.promised());
        let agreed = promised | self.presence.consent();
        // A frozen node can't catch up with a stayer that is a round ahead, so it takes that round's name.
        let rounds = open..=open + u32::from(self.is_frozen());
        let named = self.pool.all().iter().filter_map(|it| match it.claim {
            Claim::Ready { round, dropped } if rounds.contains(&round) => Some((round, dropped)),
            _ => None,
        });
        let sets: Vec<_> =
            named.chain([(open, agreed)]).filter(|it| !it.1.is_subset(promised)).collect();
        sets.into_iter().any(|(round, dropped)| {
            let claim = Claim::Ready { round, dropped };
            if dropped.is_subset(agreed) {
                self.say(claim);
            }
            let stayers = (self.genesis().members() - dropped).iter();
            let signatures = stayers.map(|member| Some(self.pool.get(member, claim)?.signature));
            let signatures: Option<Vec<_>> = signatures.collect();
            signatures
                .is_some_and(|signatures| self.adopt(Cause::Silence { round, dropped, signatures }))
        })
    }

    fn step_promise(&mut self) -> bool {
        let (dropped, latest) = (self.blamed(), self.cursor().latest);
        if dropped == self.journal.promised() {
            return false;
        }
        let Some(promise) = self.sign(Claim::Promise { dropped, latest }) else { return false };
        if self.write(Item::Promise(promise, self.causes.clone())).is_err() {
            return false;
        }
        self.pool.insert(promise);
        // Those who are dropped are told too. Promises go first: they keep the causes alive.
        let everyone = self.genesis().members() - latest.dropped;
        let promises: Vec<Statement> = self.pool.promises().map(|(it, ..)| *it).collect();
        self.send(everyone, Gossip::Statements(promises));
        self.send_causes(self.others());
        self.send_status(self.others());
        true
    }

    /// A stayer's promise for the set that this node promised last, if it counts: one that names a
    /// later checkpoint counts only together with the round that leads there.
    pub(super) fn promise_of(&self, member: MemberId) -> Option<(Statement, Mark)> {
        let (promised, own) = (self.journal.promised(), self.cursor().latest);
        let mut promises = self.pool.promises();
        let (promise, _, latest) = promises.find(|it| it.0.signer == member && it.1 == promised)?;
        let reachable = latest.rank() <= own.rank() || self.round_to(latest).is_some();
        (reachable && latest.dropped.is_proper_subset(promised)).then_some((*promise, latest))
    }

    /// The held-back round that ends in this checkpoint.
    pub(super) fn round_to(&self, mark: Mark) -> Option<&Vec<Entry>> {
        let own = self.cursor().latest;
        self.held_back.iter().find(|round| {
            let dropped = match round.first().map(|entry| &entry.step) {
                Some(&Step::Cut { dropped, .. }) => dropped,
                _ => own.dropped,
            };
            mark == Mark { round: own.round + 1, dropped }
        })
    }

    /// With every stayer's promise, goes on from the latest checkpoint that any of them names.
    fn step_cut(&mut self) -> bool {
        if !self.is_frozen() || self.cursor().is_finished() {
            return false;
        }
        let promises = self.stayers().iter().map(|member| self.promise_of(member));
        let Some(promises) = promises.collect::<Option<Vec<_>>>() else { return false };
        let (signatures, latest): (Vec<_>, Vec<_>) =
            promises.iter().map(|(promise, mark)| (promise.signature, *mark)).unzip();
        let base = latest.iter().max_by_key(|mark| mark.rank()).and_then(|it| self.round_to(*it));
        match base.cloned().filter(|_| !planted!(CutIgnoresLaterRoll)) {
            Some(round) => self.replace_tail(round),
            None => self.undo_tail(),
        }
        if self.cursor().is_finished() {
            return true;
        }
        let step = Step::Cut { dropped: self.journal.promised(), latest };
        self.write(Item::Entry(Entry { step, signatures, causes: self.causes.clone() })).is_ok()
    }

    /// Rewinds to the latest checkpoint, and remembers this node's acts so as to make them again.
    fn undo_tail(&mut self) {
        let own = self.log().walk(self.cursor().round()).filter_map(|(at, entry)| {
            let &Step::Act(choice) = &entry.step else { return None };
            (Some(at.next) == self.member().map(Next::Act)).then(|| (at.state.turn(), choice))
        });
        self.redo = own.chain(self.redo.iter().copied()).collect();
        self.replace_tail(Vec::new());
    }
}

//! The causes that a node acts on: all that it knows of comings and goings which its latest
//! checkpoint does not hold yet.

use std::collections::BTreeMap;

use super::{Gossip, ledger::Ledger};
use crate::limits::FREE_RETURNS;
use crate::log::{Attendance, Cause, Claim, Log, MemberId, Members, Place};

#[derive(Default)]
pub struct Causes {
    adopted: Vec<Cause>,
    /// The latest notice of each member that needs a player's welcome to come back.
    knocks: BTreeMap<MemberId, Cause>,
}

impl Causes {
    /// Those that the journal holds.
    pub fn new(ledger: &Ledger) -> Self {
        let journal = ledger.journal();
        let change = ledger.log().open_change();
        let mut adopted = match change {
            Some(change) if !ledger.is_frozen() => change.causes.clone(),
            _ if journal.promise().is_some() => journal.causes().to_vec(),
            change => change.map_or(Vec::new(), |it| it.causes.clone()),
        };
        adopted.extend(journal.notice().map(Cause::Notice));
        let mut causes = Self { adopted, knocks: BTreeMap::new() };
        causes.prune(ledger);
        causes
    }

    pub fn all(&self) -> &[Cause] {
        &self.adopted
    }

    /// The attendance that they lead to.
    pub fn outcome(&self, ledger: &Ledger) -> Attendance {
        self.adopted.iter().fold(ledger.promised(), |all, it| all | it.effect(ledger.genesis()))
    }

    /// Forgets each cause that the latest checkpoint has settled or the others have overtaken. A proof
    /// stays until then in any case, so that it gets on record.
    pub fn prune(&mut self, ledger: &Ledger) {
        let (genesis, settled) = (ledger.genesis(), ledger.cursor().latest.attendance);
        for at in (0..self.adopted.len()).rev() {
            let cause = self.adopted.remove(at);
            let rest = self.adopted.iter().fold(settled, |all, it| all | it.effect(genesis));
            if !cause.effect(genesis).is_within(if cause.is_proof() { settled } else { rest }) {
                self.adopted.insert(at, cause);
            }
        }
    }

    /// A cause that a peer passed on.
    pub fn receive(&mut self, ledger: &Ledger, cause: Cause) {
        if !self.is_news(ledger, &cause) || !is_live(ledger, &cause) {
            return;
        }
        let cause = if planted!(ProofNotRebased) { cause } else { cause.rebased(ledger.log()) };
        if !cause.holds(ledger.log()) {
            return;
        }
        match cause {
            Cause::Notice(notice)
                if !matches!(notice.claim, Claim::LeaveAt(_))
                    && needs_welcome(ledger, notice.signer) =>
            {
                self.knocks.insert(notice.signer, cause);
            }
            _ => _ = self.adopt(ledger, cause),
        }
    }

    /// Takes up a cause that holds. Returns whether it changes anyone's place.
    pub fn adopt(&mut self, ledger: &Ledger, cause: Cause) -> bool {
        let news = self.is_news(ledger, &cause);
        if news {
            self.adopted.push(cause);
            self.prune(ledger);
        }
        news
    }

    /// The members who wait for a player here to let them back in.
    pub fn knocking(&self, ledger: &Ledger) -> Members {
        let is_back = |cause: &Cause| matches!(cause, Cause::Notice(it) if matches!(it.claim, Claim::Back { .. }));
        let waiting = self.knocks.iter().filter(|(_, it)| is_back(it) && self.is_news(ledger, it));
        waiting.map(|(&member, _)| member).collect()
    }

    /// Lets in those who knock: all if the player has said so, or else those whom another dealer
    /// has. Returns whether there were any.
    pub fn open_door(&mut self, ledger: &Ledger, is_welcome: bool) -> bool {
        let mut knocks = std::mem::take(&mut self.knocks).into_iter();
        let mut any = false;
        for (member, cause) in &mut knocks {
            if is_welcome || is_let_in(ledger, member, cause.effect(ledger.genesis()).of(member)) {
                any |= self.adopt(ledger, cause);
            } else {
                self.knocks.insert(member, cause);
            }
        }
        any
    }

    /// A goodbye from an earlier round lacks the link that a waiting roll needs. Its signer has dealt
    /// since, so the latest checkpoint proves it false. Returns whether there was one.
    pub fn expose_old_goodbye(&mut self, ledger: &Ledger) -> bool {
        let (log, last) = (ledger.log(), ledger.cursor().round().saturating_sub(1));
        let old = self.adopted.iter().filter_map(|cause| match cause {
            Cause::Notice(it) if matches!(it.claim, Claim::Away { at, .. } if at.round < last) => {
                Some(*it)
            }
            _ => None,
        });
        let proof = old.into_iter().find_map(|notice| {
            let signed = log.walk(last).filter_map(|(at, it)| log.statements(&at, it).ok());
            let mut own = signed.flatten().filter(|it| it.signer == notice.signer);
            let later = own.find(|it| it.claim.contradicts(&notice.claim, it.signer))?;
            Some(Cause::TwoStories(Box::new([notice, later])))
        });
        !planted!(StaleGoodbyeTaken) && proof.is_some_and(|proof| self.adopt(ledger, proof))
    }

    pub fn send(&self, ledger: &mut Ledger, to: Members) {
        for cause in &self.adopted {
            let is_own = cause.effect(ledger.genesis()).of(ledger.member()) > Place::Dealing(0);
            if is_own || !planted!(CausesNotPassedOn) {
                ledger.send(to, Gossip::Cause(cause.clone()));
            }
        }
    }

    /// A cause against this node is never news to it.
    fn is_news(&self, ledger: &Ledger, cause: &Cause) -> bool {
        let moved = cause.effect(ledger.genesis()).beyond(self.outcome(ledger));
        let spared =
            moved.contains(ledger.member()) || (planted!(OpenerNeverDropped) && moved.contains(0));
        !spared && !moved.is_empty()
    }
}

/// Each cut can hand a cheat a fresh roll, so one that has been cut often does not come back unasked.
pub fn needs_welcome(ledger: &Ledger, member: MemberId) -> bool {
    let log: &Log = ledger.log();
    matches!(log.cursor().latest.attendance.of(member), Place::Silent(_))
        && log.silences(member) > FREE_RETURNS
}

/// Whether another stayer has promised to play on with `member` in this place.
pub fn is_let_in(ledger: &Ledger, member: MemberId, place: Place) -> bool {
    let others = ledger.stayers() - Members::one(member);
    ledger.pool.promises().any(|(it, to, _)| others.contains(it.signer) && to.of(member) >= place)
}

/// `Ready` lapses with its round, or a member could keep the others' old word and use it later. But
/// a node that promised just in time stays frozen while the others finish one more round, and they
/// must still follow it. So each promise that builds on a cause keeps it valid for another round.
///
/// A dealer takes only a vote that it had a part in. One that is coming back had none.
fn is_live(ledger: &Ledger, cause: &Cause) -> bool {
    let &Cause::Silence { round, attendance, .. } = cause else { return true };
    let effect = cause.effect(ledger.genesis());
    let built_on_it = ledger.pool.promises().filter(|(_, to, _)| effect.is_within(*to));
    let signers: Members = built_on_it.map(|(it, ..)| it.signer).collect();
    (attendance.of(ledger.member()).is_dealing() || ledger.is_returning())
        && ledger.cursor().round() <= round.saturating_add((signers - attendance.absent()).len())
}

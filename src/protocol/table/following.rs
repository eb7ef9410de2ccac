//! How a member takes whole rounds from another's log: when it is behind, when it has been away, and
//! when the game has gone on without its last round. See "Following a log" in `proto/table.md`.

use super::branch::{Branch, NewEntries};
use super::{Table, rounds};
use crate::protocol::log::{Cursor, Entry, Mark, MemberId, Members, Place, Step};

/// The player's agreement that the node may follow a table which has done something surprising,
/// such as undoing a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub enum Permission {
    NotAsked,
    /// The player has been asked. Until the answer the node takes no page, and does not deal.
    Awaited,
    /// It holds until the node deals again.
    Given,
}

impl Table {
    /// Takes a page of a member's log that begins with round `first`, as far as it is valid, keeps
    /// this node's promises, and supersedes this node's log.
    pub(super) fn receive_page(&mut self, from: MemberId, first: u32, page: &[Entry]) {
        if self.permission == Permission::Awaited || self.cursor().is_finished() {
            return;
        }
        let Some(new) = NewEntries::of(self.log(), first, page) else { return };
        if !new.has_checkpoint() {
            return;
        }
        let mut branch = Branch::new(self.log(), new, self.ledger.pool.all());
        if self.adopt_proofs(&branch) {
            return;
        }
        if self.has_forgotten_signing(&branch) {
            self.is_forgetful = true;
            return;
        }
        let furthest = branch.checkpoints().rfind(|checkpoint| self.may_go_to(&branch, checkpoint));
        let Some(furthest) = furthest else { return };
        branch.log.truncate(furthest.round());
        if !branch.supersedes(self.log()) {
            return;
        }
        if self.is_a_surprise(&branch) && self.must_ask() {
            self.permission = Permission::Awaited;
            return;
        }
        self.ledger.follow(&branch);
        self.send_status(Members::one(from));
    }

    /// Takes up the proofs against those who signed for both logs. Returns whether any is new.
    fn adopt_proofs(&mut self, branch: &Branch) -> bool {
        let mut has_new_proof = false;
        for proof in branch.proofs(self.log()) {
            has_new_proof |= self.causes.adopt(&self.ledger, proof);
        }
        has_new_proof
    }

    /// Whether this node may take the branch up to `checkpoint`. One that has promised must build its
    /// change where the others do, which is on the latest checkpoint that a promise names. So under an
    /// earlier attendance it does not get ahead of that.
    fn may_go_to(&self, branch: &Branch, checkpoint: &Cursor) -> bool {
        let promised = self.ledger.promised();
        let is_bound = self.ledger.last_promise() == Some(promised) && self.place().is_dealing();
        if !is_bound || !checkpoint.attendance.is_before(promised) || checkpoint.is_finished() {
            return true;
        }
        // Every dealer holds a checkpoint that a roll follows, so any change will come after it.
        let mut later_rounds = checkpoint.round()..branch.log.cursor().round();
        if later_rounds.any(|round| branch.log.ends_in_roll(round)) {
            return true;
        }
        self.is_named(branch, checkpoint.latest)
            && !self.may_have_sealed_over(checkpoint)
            && !planted!(CutIgnoresLaterRoll)
    }

    /// Whether a seal that this node has signed passes over `checkpoint`, and may have been completed
    /// elsewhere. It would then show a roll that has to be undone.
    fn may_have_sealed_over(&self, checkpoint: &Cursor) -> bool {
        let journal = self.ledger.journal();
        let sealed = journal.sealed();
        if !journal.has_open_seal() || !checkpoint.attendance.is_before(sealed) {
            return false;
        }
        let mut promisers = Members::NONE;
        let mut holders = Members::NONE;
        for promise in self.ledger.pool.promises() {
            let signer = Members::one(promise.statement.signer);
            if !sealed.is_before(promise.attendance) {
                continue;
            }
            if promise.latest == checkpoint.latest {
                holders |= signer;
            }
            let is_dealer = signer.is_subset(self.ledger.dealers());
            if is_dealer && promise.attendance == self.ledger.promised() {
                if promise.latest.rank() > checkpoint.latest.rank() {
                    return true;
                }
                promisers |= signer;
            }
        }
        // The seal is dead if one of its dealers took the checkpoint instead. It is given up if all
        // the dealers have promised anew, and none of them holds it.
        let is_dead = !(holders & self.genesis().dealers(sealed)).is_empty();
        let is_given_up = self.ledger.dealers().is_subset(promisers);
        !is_dead && !is_given_up
    }

    /// Whether a dealer's promise names this checkpoint, or a goodbye that can't be used without it.
    fn is_named(&self, branch: &Branch, mark: Mark) -> bool {
        let dealers = self.ledger.dealers();
        let mut promises = self.ledger.pool.promises_for(self.ledger.promised());
        promises.any(|promise| promise.latest == mark && dealers.contains(promise.statement.signer))
            || self.causes.awaits_checkpoint(&branch.log, mark)
    }

    /// Whether the branch extends this node's log with a signature of its own that its journal can't
    /// account for. A finished log is safe to take in any case, since nothing is signed after it.
    fn has_forgotten_signing(&self, branch: &Branch) -> bool {
        branch.extends(self.log())
            && !branch.log.cursor().is_finished()
            && branch.checkpoints().any(|checkpoint| self.is_forgotten(branch, &checkpoint))
    }

    /// Whether this node signed the branch's `checkpoint`, and should know that, but does not.
    fn is_forgotten(&self, branch: &Branch, checkpoint: &Cursor) -> bool {
        let attendance = checkpoint.attendance;
        if !attendance.of(self.member()).is_dealing() {
            return false;
        }
        let round = checkpoint.round() - 1;
        let Some((last, acts)) = branch.log.round(round).split_last() else { return false };
        match last.step {
            // A node stores a change before it signs the seal.
            Step::Seal => {
                self.genesis().is_current(attendance)
                    && !attendance.is_within(self.ledger.journal().sealed())
            }
            // A node stores the acts before it reveals its link. Only a change replaces its tail.
            Step::Roll(_) => {
                let is_accounted_for = round == self.cursor().round()
                    && (self.ledger.has_unsealed_change()
                        || rounds::have_same_steps(acts, self.log().tail()));
                !is_accounted_for
            }
            _ => false,
        }
    }

    fn is_a_surprise(&self, branch: &Branch) -> bool {
        self.is_cut_in_touch(branch) || branch.rolls_undone(self.log()) > 0
    }

    /// Whether the branch cuts this node, though it heard those who did so all along.
    fn is_cut_in_touch(&self, branch: &Branch) -> bool {
        let me = self.member();
        let mut attendances = branch.checkpoints().map(|checkpoint| checkpoint.attendance);
        let Some(without_me) = attendances.find(|attendance| !attendance.of(me).is_dealing())
        else {
            return false;
        };
        self.sealed_place().is_dealing()
            && matches!(without_me.of(me), Place::Silent(_))
            && self.presence.has_kept_in_touch(self.genesis().dealers(without_me), self.now)
    }

    /// Whether there is a player who has not yet agreed to follow the table.
    pub(super) fn must_ask(&self) -> bool {
        let has_someone_to_ask = !self.patience.automatic && !self.is_board();
        has_someone_to_ask && self.permission != Permission::Given && !planted!(FollowsUnasked)
    }
}

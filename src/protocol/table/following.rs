//! How a member takes whole rounds from another's log: when it is behind, when it has been away, and
//! when the game has gone on without its last round.

use super::Table;
use super::branch::{Branch, News};
use crate::protocol::log::{Cursor, Entry, Mark, MemberId, Members, Place, Step};

impl Table {
    pub(super) fn receive_page(&mut self, from: MemberId, first: u32, page: &[Entry]) {
        let news = News::of(self.log(), first, page).filter(News::has_checkpoint);
        let Some(news) = news.filter(|_| !self.is_held && !self.cursor().is_finished()) else {
            return;
        };
        let mut branch = Branch::new(self.log(), news, self.ledger.pool.all());
        let mut is_exposed = false;
        for proof in branch.proofs(self.log()) {
            is_exposed |= self.causes.adopt(&self.ledger, proof);
        }
        if is_exposed {
            return;
        }
        if self.has_forgotten_signing(&branch) {
            self.is_forgetful = true;
            return;
        }
        let Some(last) = branch.checkpoints().rfind(|at| self.may_go_to(&branch, at)) else {
            return;
        };
        branch.log.truncate(last.round());
        if !branch.supersedes(self.log()) {
            return;
        }
        if self.is_a_surprise(&branch) && self.must_ask() {
            self.is_held = true;
            return;
        }
        self.ledger.follow(&branch);
        self.send_status(Members::one(from));
    }

    /// A node that has promised must build its change where the others do, which is on the latest
    /// checkpoint that a promise names. So it does not get ahead of that.
    fn may_go_to(&self, branch: &Branch, at: &Cursor) -> bool {
        let promised = self.ledger.promised();
        let is_bound = self.ledger.last_promise() == Some(promised) && self.place().is_dealing();
        // Every dealer of a checkpoint that a roll follows has it, so any change will come after it.
        let is_settled = || {
            (at.round()..branch.log.cursor().round()).any(|round| branch.log.ends_in_roll(round))
        };
        !is_bound
            || !at.attendance.is_before(promised)
            || at.is_finished()
            || is_settled()
            || (self.is_named(branch, at.latest) && !planted!(CutIgnoresLaterRoll))
    }

    /// Whether a dealer's promise names this checkpoint, or a goodbye that can't be used without it.
    fn is_named(&self, branch: &Branch, mark: Mark) -> bool {
        let dealers = self.ledger.dealers();
        let mut promises = self.ledger.pool.promises_for(self.ledger.promised());
        promises.any(|promise| promise.latest == mark && dealers.contains(promise.statement.signer))
            || self.causes.awaits(&branch.log, mark)
    }

    /// Whether the branch has a signature of this node's that its journal can't account for.
    fn has_forgotten_signing(&self, branch: &Branch) -> bool {
        let (own, me) = (self.log(), self.member());
        let has_promised = self.ledger.promised() != own.cursor().latest.attendance;
        let is_unknown = |after: Cursor| {
            let round = after.round() - 1;
            let Some((checkpoint, acts)) = branch.log.round(round).split_last() else {
                return false;
            };
            let is_own_tail = || acts.iter().map(step).eq(own.tail().iter().map(step));
            match checkpoint.step {
                _ if !after.attendance.of(me).is_dealing() => false,
                Step::Seal => {
                    self.genesis().is_current(after.attendance)
                        && !after.attendance.is_within(self.ledger.journal().sealed())
                }
                Step::Roll(_) => round != own.cursor().round() || !(has_promised || is_own_tail()),
                _ => false,
            }
        };
        let is_extension = branch.fork == own.cursor().round();
        // A result is safe to take, since nothing is signed after it.
        is_extension && !branch.log.cursor().is_finished() && branch.checkpoints().any(is_unknown)
    }

    /// Whether the branch takes back a roll that the player has seen, or cuts this node though it
    /// heard those who did so all along.
    fn is_a_surprise(&self, branch: &Branch) -> bool {
        let me = self.member();
        let cut = branch.checkpoints().find(|at| !at.attendance.of(me).is_dealing());
        let is_cut_in_touch = cut.is_some_and(|at| {
            matches!(at.attendance.of(me), Place::Silent(_))
                && self.cursor().latest.attendance.of(me).is_dealing()
                && self.presence.has_kept_in_touch(self.genesis().dealers(at.attendance), self.now)
        });
        is_cut_in_touch || branch.rolls_undone(self.log()) > 0
    }

    /// Whether there is a player who has not yet agreed to follow the table.
    pub(super) fn must_ask(&self) -> bool {
        let is_board = !self.genesis().seated().contains(self.member());
        !self.patience.automatic && !is_board && !self.has_word && !planted!(FollowsUnasked)
    }
}

fn step(entry: &Entry) -> &Step {
    &entry.step
}

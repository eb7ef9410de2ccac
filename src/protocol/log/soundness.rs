//! The one rule that keeps a game from splitting: which changes are sound.
//!
//! Two sound changes from one place always have a sealer in common, and a node's promises only rise.
//! So the later change knows of the earlier, and at most one log can go on. The names here are those
//! of "Soundness" in `proto/log.md`. A change's *sealers* are the dealers after it, and its
//! *electorate* the members that had not left or been put out before it.

use super::{
    Attendance, Cause, Claim, Genesis, Log, MemberId, Members, RevealedLink, Statement, cause,
};

/// Whether the members may go from `before` to `after`. Those who are `covered` are taken from the
/// table by their own goodbye or by a proof.
pub fn is_sound(
    genesis: &Genesis,
    before: Attendance,
    after: Attendance,
    covered: Members,
) -> bool {
    let electorate = genesis.electorate(before);
    let excused = covered & after.out();
    let sealers = genesis.dealers(after);
    let is_unanimous = (electorate - excused).is_subset(sealers);
    if is_unanimous || planted!(AnyChangeIsValid) {
        return true;
    }
    let cut = (after.beyond(before) & after.absent()) - covered;
    let counted = if planted!(MajorityCountedAfter) { electorate - cut } else { electorate };
    let has_majority = 2 * sealers.len() > counted.len() || planted!(MinorityMayBecomeTheGame);
    is_anchored(genesis, before, after, excused) && (cut.is_empty() || has_majority)
}

/// Whether a change has a stayer: a member that deals before and after it with the same count.
/// Dealers who all said goodbye and are all back are as good as one, since no rival change can lack
/// them all.
fn is_anchored(genesis: &Genesis, before: Attendance, after: Attendance, excused: Members) -> bool {
    let sealers = genesis.dealers(after);
    let stayers = sealers - after.beyond(before);
    let dealers = genesis.dealers(before);
    let remaining = dealers - excused;
    let are_all_back = dealers.len() > 1 && !remaining.is_empty() && remaining.is_subset(sealers);
    !stayers.is_empty() || are_all_back || planted!(NoStayerNeeded)
}

/// The absent members whose place in `attendance` is the effect of one of the `covering` causes.
pub(super) fn covered_by<'a>(
    genesis: &Genesis,
    covering: impl IntoIterator<Item = &'a Cause>,
    attendance: Attendance,
) -> Members {
    let effect = cause::join_effects(genesis, Attendance::FULL, covering);
    effect.absent().filter(|member| effect.of(member) == attendance.of(member))
}

impl Log {
    /// Whether a change to `attendance` would be sound here, with these causes.
    pub fn is_sound(&self, attendance: Attendance, causes: &[Cause]) -> bool {
        let before = self.cursor().latest.attendance;
        is_sound(self.genesis(), before, attendance, self.covered(attendance, causes))
    }

    /// The members whose place in `attendance` follows from their own last word, or from a proof.
    pub fn covered(&self, attendance: Attendance, causes: &[Cause]) -> Members {
        let covering = causes.iter().filter(|cause| match cause {
            Cause::Notice(notice) => self.is_last_word(notice),
            _ => cause.is_proof(),
        });
        let mut covered = covered_by(self.genesis(), covering, attendance);
        if planted!(GoodbyeOutlastsStay) {
            covered |= attendance.filter(|_, place| place.stay() > 0);
        }
        covered
    }

    /// Whether this is a goodbye, and the log has the checkpoint that it names.
    pub fn is_said_here(&self, goodbye: &Statement) -> bool {
        let Claim::Goodbye { at, .. } = goodbye.claim else { return false };
        self.cursor_at(at.mark.round).is_some_and(|then| then.checkpoint_name() == at)
    }

    /// Whether this is a goodbye that was said in this log, with the right link, and whose signer has
    /// not dealt on. So nobody can use it in another log, at an earlier place, or after a return.
    pub fn is_last_word(&self, goodbye: &Statement) -> bool {
        let Claim::Goodbye { at, link, .. } = goodbye.claim else { return false };
        let then = match self.cursor_at(at.mark.round) {
            Some(then) if then.checkpoint_name() == at => then,
            _ => return planted!(GoodbyeHoldsAnywhere),
        };
        let signer = goodbye.signer;
        let index = then.goodbye_index(self.genesis(), signer);
        let is_stale = self.has_dealt_since(signer, at.mark.round) && !planted!(StaleGoodbyeTaken);
        !is_stale && then.fits(self.genesis(), signer, index, link)
    }

    /// Whether a member that said goodbye in round `said_in` is a dealer of a later checkpoint. A roll
    /// that ends that very round does not count, since its link may have been on its way already.
    fn has_dealt_since(&self, member: MemberId, said_in: u32) -> bool {
        (said_in..self.cursor().round()).any(|round| {
            let checkpoint = self.cursor_at(round + 1);
            let has_dealt = checkpoint.is_some_and(|at| at.attendance.of(member).is_dealing());
            let was_on_its_way =
                round == said_in && (self.ends_in_roll(round) || planted!(GoodbyeAfterOpenSeal));
            has_dealt && !was_on_its_way
        })
    }

    /// The links that a change to `attendance` takes from the goodbyes of those who stop dealing, in
    /// member order. Each is from the first goodbye that covers its member.
    pub fn given(&self, attendance: Attendance, causes: &[Cause]) -> Vec<RevealedLink> {
        let dealers = self.genesis().dealers(self.cursor().latest.attendance);
        let parting = dealers & attendance.absent();
        let first_link_of =
            |member| causes.iter().find_map(|cause| self.link_given(cause, member, attendance));
        parting.iter().filter_map(first_link_of).collect()
    }

    /// The link in `cause`, if that is a goodbye which covers `member` in `attendance`.
    fn link_given(
        &self,
        cause: &Cause,
        member: MemberId,
        attendance: Attendance,
    ) -> Option<RevealedLink> {
        let Cause::Notice(goodbye) = cause else { return None };
        let Claim::Goodbye { at, link, .. } = goodbye.claim else { return None };
        let index = self.cursor_at(at.mark.round)?.goodbye_index(self.genesis(), member);
        let gives_its_place = cause.effect(self.genesis()).of(member) == attendance.of(member);
        let covers = gives_its_place && self.is_last_word(goodbye);
        covers.then_some(RevealedLink { member, index, link })
    }
}

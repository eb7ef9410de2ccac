//! The one rule that keeps a game from splitting: which changes are sound.
//!
//! Two sound changes from one place always have a sealer in common, and a node's promises only rise.
//! So the later change knows of the earlier, and at most one log can go on.

use super::{Attendance, Cause, Claim, Genesis, Given, Log, Members, Place, Statement};

/// Whether the members may go from `before` to `after`. Those who are `covered` are taken from the
/// table by their own word or by a proof.
pub fn is_sound(
    genesis: &Genesis,
    before: Attendance,
    after: Attendance,
    covered: Members,
) -> bool {
    let electorate = genesis.members() - before.out();
    let sealers = genesis.dealers(after);
    let excused = covered & after.out();
    if (electorate - excused).is_subset(sealers) || planted!(AnyChangeIsValid) {
        return true;
    }
    let moved = after.beyond(before);
    // Dealers who all said goodbye and are all back are as good as a stayer: no rival can lack them.
    let dealers = genesis.dealers(before);
    let remaining = dealers - excused;
    let are_all_back = dealers.len() > 1 && !remaining.is_empty() && remaining.is_subset(sealers);
    let has_stayer = !(sealers - moved).is_empty() || are_all_back || planted!(NoStayerNeeded);
    let cut = (moved & after.absent()) - covered;
    let counted = if planted!(MajorityCountedAfter) { electorate - cut } else { electorate };
    has_stayer
        && (cut.is_empty()
            || 2 * sealers.len() > counted.len()
            || planted!(MinorityMayBecomeTheGame))
}

impl Log {
    /// Whether a change to `attendance` would be sound here, with these causes.
    pub fn is_sound(&self, attendance: Attendance, causes: &[Cause]) -> bool {
        let before = self.cursor().latest.attendance;
        is_sound(self.genesis(), before, attendance, self.covered(attendance, causes))
    }

    /// The members whose place in `attendance` follows from their own goodbye, or from a proof.
    pub fn covered(&self, attendance: Attendance, causes: &[Cause]) -> Members {
        let genesis = self.genesis();
        let covers = |cause: &&Cause| match cause {
            Cause::Notice(goodbye) => self.is_last_word(goodbye),
            _ => cause.is_proof(),
        };
        let effects = causes.iter().filter(covers).map(|cause| cause.effect(genesis));
        let effect = effects.fold(Attendance::FULL, |all, effect| all | effect);
        let covered = effect.absent().filter(|member| effect.of(member) == attendance.of(member));
        covered | attendance.filter(|_, place| planted!(GoodbyeOutlastsStay) && place.stay() > 0)
    }

    /// Whether this is a goodbye, and the log has the checkpoint that it names.
    pub fn is_said_here(&self, goodbye: &Statement) -> bool {
        let Claim::Goodbye { at, .. } = goodbye.claim else { return false };
        let then = self.cursor_at(at.mark.round);
        then.is_some_and(|then| then.checkpoint_name() == at)
    }

    /// Whether this is a goodbye that was said in this log, and whose signer has not dealt on. The
    /// roll that was waiting may still have been completed with the link that it had sent.
    pub fn is_last_word(&self, goodbye: &Statement) -> bool {
        let Claim::Goodbye { at, link, .. } = goodbye.claim else { return false };
        let Some(then) = self.cursor_at(at.mark.round).filter(|_| self.is_said_here(goodbye))
        else {
            return planted!(GoodbyeHoldsAnywhere);
        };
        let signed = |round: u32| {
            let dealers =
                self.cursor_at(round + 1).map(|after| after.attendance.of(goodbye.signer));
            let is_waiting_roll = round == at.mark.round
                && (self.ends_in_roll(round) || planted!(GoodbyeAfterOpenSeal));
            dealers.is_some_and(Place::is_dealing) && !is_waiting_roll
        };
        let index = then.goodbye_index(self.genesis(), goodbye.signer);
        (!(at.mark.round..self.cursor().round()).any(signed) || planted!(StaleGoodbyeTaken))
            && then.fits(self.genesis(), goodbye.signer, index, link)
    }

    /// The links that a change to `attendance` takes from the goodbyes of those who stop dealing.
    pub fn given(&self, attendance: Attendance, causes: &[Cause]) -> Vec<Given> {
        let genesis = self.genesis();
        let parting = genesis.dealers(self.cursor().latest.attendance) & attendance.absent();
        let given_by = |member| {
            causes.iter().find_map(|cause| {
                let Cause::Notice(goodbye) = cause else { return None };
                let Claim::Goodbye { at, link, .. } = goodbye.claim else { return None };
                let is_its_own = cause.effect(genesis).of(member) == attendance.of(member);
                let index = self.cursor_at(at.mark.round)?.goodbye_index(genesis, member);
                (is_its_own && self.is_last_word(goodbye)).then_some(Given { member, index, link })
            })
        };
        parting.iter().filter_map(given_by).collect()
    }
}

//! The one rule that keeps a game from splitting: which changes are sound, and which results count.
//!
//! Two sound changes from one place always have a sealer in common, and a node's promises only rise.
//! So the later change knows of the earlier, and at most one log can go on.

use super::{
    Attendance, Cause, Claim, Cursor, Genesis, Given, Log, Members, Place, PlayerId, Signature,
    Statement, Step, older,
};
use crate::base::limits::SCORED_PLAYERS;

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

/// Whether an End with the signatures of `signers` is a result. Half of the members share one with
/// every majority, so no change that is sealed later can have missed it.
pub fn is_enough_to_end(genesis: &Genesis, attendance: Attendance, signers: Members) -> bool {
    let electorate = genesis.members() - attendance.out();
    let is_half = 2 * signers.len() >= electorate.len() && !planted!(EndNeedsEveryDealer);
    let is_every_dealer =
        signers == genesis.dealers(attendance) && !planted!(MinorityMayBecomeTheGame);
    is_every_dealer || is_half || planted!(EndNeedsNobody)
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

    /// The members whose signatures the End has. There are none in a game that is not finished.
    pub fn end_signers(&self) -> Members {
        let Some(end) = self.since(0).last().filter(|entry| entry.step == Step::End) else {
            return Members::NONE;
        };
        signers(self.genesis(), self.cursor(), &end.signatures)
    }

    /// Whether the log ends in the game's result.
    pub fn counts(&self) -> bool {
        self.cursor().is_finished()
            && !self.genesis().terms().is_side_game()
            && (!self.is_unsigned_by_a_loser() || older::changes_are_sound(self))
    }

    /// The games that each player has won at this table, this one among them if it counts.
    pub fn score(&self) -> Vec<(PlayerId, u32)> {
        let (terms, cursor) = (self.genesis().terms(), self.cursor());
        let mut score = terms.score.clone();
        let (Some(order), true) = (cursor.order(), self.counts()) else { return score };
        let ids = terms.player_ids();
        for winner in cursor.state.winners().into_iter().map(|seat| ids[usize::from(order[seat])]) {
            let earlier = score.iter().position(|(player, _)| *player == winner);
            let wins = earlier.map_or(0, |at| score.remove(at).1);
            score.insert(0, (winner, wins.saturating_add(1)));
        }
        score.truncate(SCORED_PLAYERS);
        score
    }

    /// Whether the game is finished, and a member with a player who did not win never signed the End.
    fn is_unsigned_by_a_loser(&self) -> bool {
        let (genesis, cursor) = (self.genesis(), self.cursor());
        let unsigned = cursor.seats_of(genesis, genesis.members() - self.end_signers());
        let winners = cursor.state.winners();
        cursor.is_finished() && unsigned.iter().any(|seat| !winners.contains(seat))
    }
}

/// The dealers for whom an End's list has a signature.
pub(super) fn signers(genesis: &Genesis, at: &Cursor, signatures: &[Signature]) -> Members {
    let listed = genesis.dealers(at.attendance).iter().zip(signatures);
    listed.filter(|(_, signature)| **signature != Signature::MISSING).map(|(id, _)| id).collect()
}

//! When an End is a result, and what that result adds to the table's score.

use super::{Attendance, Cursor, Genesis, Log, Members, PlayerId, Signature, Step, older};
use crate::base::limits::SCORED_PLAYERS;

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

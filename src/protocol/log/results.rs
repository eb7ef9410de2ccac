//! When an End is a result, and what that result adds to the table's score.

use super::{Attendance, Cursor, Genesis, Log, Members, PlayerId, Signature, Step, older};
use crate::base::limits::SCORED_PLAYERS;

/// Whether an End with the signatures of `signers` is a result. Half of the members share one with
/// every majority, so no change that is sealed later can have missed it.
pub fn is_enough_to_end(genesis: &Genesis, attendance: Attendance, signers: Members) -> bool {
    let electorate = genesis.electorate(attendance);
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

    /// Whether the log ends in the game's result. An older version let any members go on without
    /// the rest, so there the losers must have signed, or every change must have been sound.
    pub fn counts(&self) -> bool {
        self.cursor().is_finished()
            && !self.genesis().terms().is_side_game()
            && (!self.is_unsigned_by_a_loser() || older::changes_are_sound(self))
    }

    /// The games that each player has won at this table, this one among them if it counts. The latest
    /// winners are first, so those who won longest ago are the ones to be forgotten.
    pub fn score(&self) -> Vec<(PlayerId, u32)> {
        let terms = self.genesis().terms();
        let mut score = terms.score.clone();
        let Some(order) = self.cursor().order().filter(|_| self.counts()) else { return score };
        let ids = terms.player_ids();
        for seat in self.cursor().state.winners() {
            let winner = ids[usize::from(order[seat])];
            let mut wins = 0;
            if let Some(index) = score.iter().position(|(player, _)| *player == winner) {
                (_, wins) = score.remove(index);
            }
            score.insert(0, (winner, wins.saturating_add(1)));
        }
        score.truncate(SCORED_PLAYERS);
        score
    }

    /// Whether a member with a player who did not win is missing from the End.
    fn is_unsigned_by_a_loser(&self) -> bool {
        let unsigned = self.genesis().members() - self.end_signers();
        let their_seats = self.cursor().seats_of(self.genesis(), unsigned);
        let winners = self.cursor().state.winners();
        their_seats.iter().any(|seat| !winners.contains(seat))
    }
}

/// The dealers for whom an End's list has a signature.
pub(super) fn signers(genesis: &Genesis, at: &Cursor, signatures: &[Signature]) -> Members {
    let listed = genesis.dealers(at.attendance).iter().zip(signatures);
    listed
        .filter(|(_, signature)| **signature != Signature::MISSING)
        .map(|(dealer, _)| dealer)
        .collect()
}

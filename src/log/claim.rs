//! Whether a result is agreed, or only claimed by those who went on.

use super::Log;

impl Log {
    /// Whether the log ends in the game's result.
    pub fn counts(&self) -> bool {
        self.cursor().is_finished() && !self.is_claim()
    }

    /// Whether the game is finished, and a member with a player who did not win never signed the End.
    pub fn is_claim(&self) -> bool {
        let cursor = self.cursor();
        // Every member signs the End, except those who are absent.
        let unsigned = cursor.seats_of(self.genesis(), cursor.absent());
        let winners = cursor.state.winners();
        cursor.is_finished() && unsigned.iter().any(|seat| !winners.contains(seat))
    }
}

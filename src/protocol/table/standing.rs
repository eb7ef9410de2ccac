//! The part that a member has in the game just now.

use super::{Permission, Table, causes};
use crate::protocol::log::Place;

/// The part that a member has in the game just now. It decides what the node does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// Each checkpoint needs its signature.
    Dealing,
    /// It has been absent, and is on its way back.
    Returning(Return),
    /// It follows the log and signs nothing: it is the board, has gone, or has no seat in play.
    Watching,
    /// Its journal lacks something that it has signed, so anything more might contradict that.
    Forgetful,
}

/// How far a node has got back to a table that plays on without it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Return {
    /// It is catching up with the log.
    Fetching,
    /// The game has gone in a way that its player should know of. It waits for [`Table::take_seat`].
    Held,
    /// It waits for a player at the table to let it in.
    Knocking,
    /// The change that seats it is under way.
    Sitting,
}

impl Table {
    pub fn standing(&self) -> Standing {
        let place = self.place();
        if self.is_forgetful {
            Standing::Forgetful
        } else if self.cursor().is_finished() {
            Standing::Watching
        } else if self.permission == Permission::Awaited {
            Standing::Returning(Return::Held)
        } else if !place.is_dealing() {
            if self.wants_to_return() {
                Standing::Returning(Return::Fetching)
            } else {
                Standing::Watching
            }
        } else if place == self.sealed_place() {
            Standing::Dealing
        } else if self.is_knocking() {
            Standing::Returning(Return::Knocking)
        } else {
            Standing::Returning(Return::Sitting)
        }
    }

    /// This node's own place, by all that it has promised or heard.
    pub(super) fn place(&self) -> Place {
        self.causes.outcome(&self.ledger).of(self.member())
    }

    /// This node's own place at its latest checkpoint.
    pub(super) fn sealed_place(&self) -> Place {
        self.ledger.sealed_attendance().of(self.member())
    }

    /// Whether this node, which is absent, can come back and has a reason to: a seat in play, a table
    /// that it has asked to wait, or one that is short of dealers.
    fn wants_to_return(&self) -> bool {
        let can_return = !self.place().is_out() && !self.is_in_last_stay();
        let has_paused =
            self.ledger.journal().notice().is_some_and(|notice| causes::asks_to_wait(&notice));
        let is_waited_for = has_paused && self.sealed_place().is_dealing();
        let has_reason =
            self.has_seat_in_play() || is_waited_for || !self.presence.short(self.now).is_empty();
        can_return && has_reason && !self.departure.is_closing()
    }

    /// Whether this node's return needs a player's welcome, and no other member has promised on it.
    fn is_knocking(&self) -> bool {
        matches!(self.sealed_place(), Place::Silent(_))
            && causes::has_used_free_returns(&self.ledger, self.member())
            && !causes::is_backed(&self.ledger, self.member(), self.place())
    }

    /// How far this node has got back to the table, if it is on its way.
    pub fn returning(&self) -> Option<Return> {
        match self.standing() {
            Standing::Returning(stage) => Some(stage),
            _ => None,
        }
    }
}

//! The part that a member has in the game just now.

use super::{Table, causes};
use crate::base::limits::FREE_RETURNS;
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
        } else if self.is_held {
            Standing::Returning(Return::Held)
        } else if place.is_dealing() && place == self.cursor().latest.attendance.of(self.member()) {
            Standing::Dealing
        } else {
            self.standing_when_absent()
        }
    }

    /// How far this node has got back to the table, if it is on its way.
    pub fn returning(&self) -> Option<Return> {
        match self.standing() {
            Standing::Returning(stage) => Some(stage),
            _ => None,
        }
    }

    /// This node's own place, by all that it has promised or heard.
    pub(super) fn place(&self) -> Place {
        self.causes.outcome(&self.ledger).of(self.member())
    }

    /// Where this node stands, if it is not a dealer of both its log and its promise.
    fn standing_when_absent(&self) -> Standing {
        let (me, place) = (self.member(), self.place());
        let in_log = self.cursor().latest.attendance.of(me);
        if place.is_dealing() {
            let is_knocking = matches!(in_log, Place::Silent(_))
                && self.log().silences(me) > FREE_RETURNS
                && !causes::is_backed(&self.ledger, me, place);
            return Standing::Returning(if is_knocking {
                Return::Knocking
            } else {
                Return::Sitting
            });
        }
        let can_return = !place.is_out() && !self.is_in_last_stay();
        let has_reason = self.has_seat_in_play() || self.presence.is_called(self.now);
        if can_return && has_reason && !self.is_closing {
            Standing::Returning(Return::Fetching)
        } else {
            Standing::Watching
        }
    }
}

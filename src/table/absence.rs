//! A member's own going and coming back.

use super::returning::{Progress, Returning};
use super::{Dropping, Gossip, Table};
use crate::log::{Cause, Claim, Item, Members, Next, Place, Terms};

/// How far a node has got back to a table that plays on without it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Return {
    Fetching,
    /// It waits for [`Table::take_seat`].
    Held,
    /// It waits for a player at the table to let it in.
    Knocking,
    /// The change that seats it is under way.
    Sitting,
}

impl Table {
    /// Gives up this node's seats for good. With the End due there is nothing left to give up, and a
    /// notice would only help a cheat to another ending.
    pub fn leave(&mut self) {
        if self.has_left() || matches!(self.cursor().next, Next::End | Next::Nothing) {
            return;
        }
        let is_first_version = self.genesis().terms().protocol == 1;
        let notice = self.ledger.sign(if is_first_version {
            Claim::Leave
        } else {
            Claim::LeaveAt(self.log().anchor())
        });
        if self.ledger.write(Item::Notice(notice)) {
            self.ledger.send(self.others(), Gossip::Cause(Cause::Notice(notice)));
        }
    }

    /// Lets the table play on at once, with a stand-in. The node may close as soon as this is sent.
    pub fn say_goodbye(&mut self) {
        let (terms, at) = (self.genesis().terms(), self.log().anchor());
        let Place::Dealing(stay) = self.ledger.place() else { return };
        let is_needed = at.round > 0 && !self.cursor().is_finished() && !self.others().is_empty();
        let can_return = terms.has_stand_ins() && stay < Terms::last_stay(terms.max_rolls);
        if is_needed
            && can_return
            && self.can_sign()
            && let Some(link) = self.ledger.link_at(terms.goodbye_index(at.round, stay))
        {
            // The last round goes first, so that nobody makes the change from the round before.
            self.ledger.send_page(self.others(), at.round - 1);
            self.give_notice(Claim::Away { stay, at, link });
            self.holds_back = true;
        }
    }

    /// The player wants the seat again, and has seen what happened meanwhile.
    pub fn take_seat(&mut self) {
        self.holds_back = false;
    }

    /// For a mended record. Its last checkpoint may be one that this node only copied, and so a
    /// promise may have been lost before it. A new stay is bound by none.
    pub fn begin_return_afresh(&mut self) {
        if self.ledger.is_returning() {
            self.say_goodbye();
            self.take_seat();
        }
    }

    /// `None` for a node that deals.
    pub fn returning(&self) -> Option<Return> {
        self.returning.as_ref()?;
        Some(match self.ledger.place() {
            _ if self.is_dropped() => Return::Fetching,
            Place::Dealing(_) if self.dropping.is_knocking(&self.ledger) => Return::Knocking,
            Place::Dealing(_) => Return::Sitting,
            _ if self.holds_back => Return::Held,
            _ => Return::Fetching,
        })
    }

    /// Whether the game has gone on without this node, and it can't come back to it.
    pub fn is_out(&self) -> bool {
        let terms = self.genesis().terms();
        let is_spent = !self.ledger.place().is_dealing()
            && self.ledger.next_stay_of(self.member()) > Terms::last_stay(terms.max_rolls);
        (is_spent && !self.cursor().is_finished())
            || (self.is_dropped() && (!terms.has_stand_ins() || self.forgetful))
    }

    /// The members who have been cut so often that a player must let them back in.
    pub fn knocking(&self) -> Members {
        self.dropping.causes.knocking(&self.ledger) & self.ledger.connected()
    }

    pub fn welcome(&mut self) {
        self.dropping.causes.open_door(&self.ledger, true);
    }

    /// Takes the next step back to the table, if this node is absent. Returns whether there was one.
    pub(super) fn come_back(&mut self) -> bool {
        let is_absent = self.ledger.is_returning() || self.is_dropped();
        if !is_absent || !self.genesis().terms().has_stand_ins() || self.cursor().is_finished() {
            self.returning = None;
            return false;
        }
        let Some(returning) = &self.returning else {
            self.returning = Some(Returning::default());
            self.send_status(self.fellows());
            return true;
        };
        match returning.step(&mut self.ledger, self.now) {
            Progress::Took { is_odd } => {
                self.holds_back |= is_odd && self.patience.has_player;
                if !self.ledger.place().is_dealing() {
                    self.dropping = Dropping::new(&self.ledger);
                }
                true
            }
            Progress::Waiting if !self.others().is_empty() => false,
            Progress::Waiting | Progress::CaughtUp => !self.holds_back && self.say_back(),
        }
    }

    /// Returns whether there was reason to.
    pub(super) fn say_back(&mut self) -> bool {
        let stay = self.ledger.next_stay_of(self.member());
        !self.ledger.place().is_dealing() && self.give_notice(Claim::Back { stay })
    }

    /// A notice ends what this node had promised. A change in its tail stays: the others may have
    /// completed its seal, and then those whom it seats are the ones to come back to.
    fn give_notice(&mut self, claim: Claim) -> bool {
        if !self.ledger.write(Item::Notice(self.ledger.sign(claim))) {
            return false;
        }
        self.dropping = Dropping::new(&self.ledger);
        let fellows = self.fellows();
        self.dropping.causes.send(&mut self.ledger, fellows);
        true
    }
}

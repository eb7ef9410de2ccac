//! A member's own going and coming back, as the sections of those names in `proto/table.md` have it.
//!
//! A *stay* is a stretch for which a member deals. They are numbered from 0, and each return begins
//! the next. A return skips links of the member's chain, so a game allows only so many.

use super::{Permission, Standing, Table, vote};
use crate::protocol::log::{Cause, Claim, Item, Members, Next, Owner, Parting, Place};

/// The grace times for which a member rests before it tries to come back again, if its returns keep
/// being voted down. See [`Table::is_spurned`].
const SPURNED_GRACES: u32 = 4;

/// How far a node has got with closing. Once it closes it does not come back after a goodbye.
///
/// `is_hidden` says that it began to close only because its page was hidden. That is no deliberate
/// act, so its goodbye must not leave one node to deal alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub enum Departure {
    Staying,
    /// It waits until it is safe to sign this goodbye.
    Parting {
        wish: Parting,
        is_hidden: bool,
    },
    /// It has signed its goodbye, or found that it must sign none.
    Parted {
        is_hidden: bool,
    },
}

impl Departure {
    pub fn is_closing(self) -> bool {
        self != Self::Staying
    }

    fn wish(self) -> Option<Parting> {
        match self {
            Self::Parting { wish, .. } => Some(wish),
            Self::Staying | Self::Parted { .. } => None,
        }
    }

    fn is_hidden(self) -> bool {
        match self {
            Self::Staying => false,
            Self::Parting { is_hidden, .. } | Self::Parted { is_hidden } => is_hidden,
        }
    }

    fn end_parting(&mut self) {
        if let Self::Parting { is_hidden, .. } = *self {
            *self = Self::Parted { is_hidden };
        }
    }
}

/// What can be done about a wish to stop dealing.
enum GoodbyePlan {
    Sign(Parting),
    /// A change is under way, and must end first.
    Later,
    /// No goodbye would help the others, or one would be unsafe.
    Never,
}

// Going.
impl Table {
    /// Says goodbye as soon as that is safe, and if it helps. The node should stay open while it
    /// [`Self::is_parting`].
    pub fn part(&mut self, wish: Parting) {
        let is_last_dealer = self.others().is_empty() && !self.fellows().is_empty();
        if wish == Parting::ForGood && is_last_dealer {
            // Nobody else can record now that its seats are given up, so it does that itself.
            self.resign(self.own_players());
        }
        self.departure = Departure::Parting { wish, is_hidden: self.departure.is_hidden() };
    }

    /// Begins to close only because the node's page is hidden. It asks the table to play on.
    pub fn note_hidden(&mut self) {
        self.departure = Departure::Parting { wish: Parting::PlayOn, is_hidden: true };
    }

    /// Whether the node still has a goodbye to sign.
    pub fn is_parting(&self) -> bool {
        self.departure.wish().is_some() && !self.is_forgetful
    }

    /// Whether the others could go on in this game if this node closed now.
    pub fn can_be_spared(&self) -> bool {
        self.standing() == Standing::Dealing && self.is_sound_without_me()
    }

    /// This node's players, by their places in the terms.
    pub fn own_players(&self) -> Vec<u8> {
        let players = (0..).zip(&self.genesis().terms().players);
        let own = players.filter(|(_, player)| player.owner == Owner::Member(self.member()));
        own.map(|(number, _)| number).collect()
    }

    /// Gives up the seats of these players. The node deals on.
    pub fn resign(&mut self, players: Vec<u8>) {
        if self.is_forgetful || self.has_result() {
            return;
        }
        for player in players {
            let notice = Cause::Notice(self.ledger.sign(Claim::Resign { player }));
            self.causes.adopt(&self.ledger, notice);
        }
        self.causes.broadcast(&mut self.ledger);
    }

    /// Signs the goodbye that is wished for, if its time has come. Returns whether it did.
    pub(super) fn say_goodbye(&mut self) -> bool {
        let wish =
            if self.is_spare_board() { Some(Parting::ForGood) } else { self.departure.wish() };
        let Some(wish) = wish else { return false };
        match self.plan_goodbye(wish) {
            GoodbyePlan::Later => false,
            GoodbyePlan::Never => {
                self.departure.end_parting();
                false
            }
            GoodbyePlan::Sign(parting) => {
                self.departure.end_parting();
                self.sign_goodbye(parting)
            }
        }
    }

    fn sign_goodbye(&mut self, parting: Parting) -> bool {
        let checkpoint = self.log().checkpoint();
        // This is the link for the roll after next. The next roll's follows from it by hashing.
        let index = checkpoint.goodbye_index(self.genesis(), self.member());
        let Some(link) = self.ledger.link_at(index) else { return false };
        // The goodbye names this checkpoint, and is of use only in a log that has it. A peer may be a
        // round behind, so that round is sent first.
        self.ledger.send_page(self.ledger.everyone(), checkpoint.round().saturating_sub(1));
        let stay = self.place().stay();
        self.give_notice(Claim::Goodbye { stay, at: checkpoint.checkpoint_name(), link, parting })
    }

    /// The board of a game of version 2 was a dealer. It stops once the others can deal without it.
    fn is_spare_board(&self) -> bool {
        if !self.is_board() {
            return false;
        }
        match self.place() {
            Place::Dealing(_) => !self.ledger.is_frozen() && !self.others().is_empty(),
            place => !place.is_out(),
        }
    }

    /// Whether a goodbye is safe to sign now, and what it should ask for.
    fn plan_goodbye(&self, wish: Parting) -> GoodbyePlan {
        let outcome = self.causes.outcome(&self.ledger);
        let place = outcome.of(self.member());
        let is_for_good = wish == Parting::ForGood;

        // With the End due, a goodbye would only give a cheat the grounds for a change, and so for a
        // log with another ending.
        if self.has_result() && !planted!(GoodbyeAfterResult) {
            return GoodbyePlan::Never;
        }
        // A member that is absent already has nothing more to say, unless it leaves for good.
        if place.is_out() || (!place.is_dealing() && !is_for_good) {
            return GoodbyePlan::Never;
        }
        // The others may have completed an open seal, and be playing on from it. A goodbye from the
        // checkpoint before it would let a rival change pass over that seal.
        if self.ledger.journal().has_open_seal() {
            if planted!(GoodbyeAfterOpenSeal) {
                return GoodbyePlan::Sign(wish);
            }
            return GoodbyePlan::Later;
        }

        let is_changing = outcome != self.ledger.sealed_attendance();
        if is_for_good {
            // The last dealer first completes the change that records its resignation.
            let is_last_dealer = place.is_dealing() && self.others().is_empty();
            let must_stay = is_last_dealer && is_changing;
            return if must_stay { GoodbyePlan::Later } else { GoodbyePlan::Sign(wish) };
        }

        let staying = self.present() & self.genesis().dealers(outcome);
        if self.departure.is_hidden() && staying.len() < 2 {
            return GoodbyePlan::Never;
        }
        // Before the start there is no checkpoint to name, and after the last stay no coming back.
        if self.cursor().round() == 0 || self.is_in_last_stay() {
            return GoodbyePlan::Never;
        }
        // Its own return is not sealed yet, and the table must not wait for one that never will be.
        if place != self.sealed_place() {
            return GoodbyePlan::Sign(Parting::PlayOn);
        }
        // If the others could not go on, this node signs nothing and remains a dealer. When the table
        // meets again it is the stayer that a sound change needs: one who deals before and after it.
        // A change that is under way may yet alter that.
        if self.is_sound_without_me() {
            GoodbyePlan::Sign(wish)
        } else if is_changing {
            GoodbyePlan::Later
        } else {
            GoodbyePlan::Never
        }
    }

    /// Whether those who are here could make a sound change if this node said goodbye.
    fn is_sound_without_me(&self) -> bool {
        let me = self.member();
        let missing = (self.others() - self.present()) | self.paused();
        let mut change = self.change_without(missing);
        change.attendance = change.attendance.with(me, Place::Away(self.place().stay()));
        change.covered |= Members::one(me);
        change.is_sound(&self.ledger)
    }

    /// Whether the End is due, or written.
    fn has_result(&self) -> bool {
        matches!(self.cursor().next, Next::End | Next::Nothing)
    }

    /// Signs, stores and sends a goodbye or a return. Returns whether the journal took it.
    fn give_notice(&mut self, claim: Claim) -> bool {
        let notice = self.ledger.sign(claim);
        // The causes take it first. Once the journal holds it, they would refuse it as nothing new.
        self.causes.adopt(&self.ledger, Cause::Notice(notice));
        let is_written = self.ledger.write(Item::Notice(notice));
        self.causes.broadcast(&mut self.ledger);
        is_written
    }
}

// Coming back.
impl Table {
    /// The player agrees to follow the table, and wants the seat again.
    pub fn take_seat(&mut self) {
        if self.permission == Permission::Awaited {
            self.permission = Permission::Given;
            self.send_status(self.fellows());
        }
    }

    /// The members who have been cut so often that a player must let them back in.
    pub fn knocking(&self) -> Members {
        if self.standing() != Standing::Dealing {
            return Members::NONE;
        }
        self.causes.knocking(&self.ledger) & self.ledger.connected()
    }

    /// The player lets in all who are knocking.
    pub fn welcome(&mut self) {
        self.causes.welcome(&self.ledger);
    }

    /// Whether the others have gone on without this node so often that its chain has no links left
    /// for another return.
    pub fn is_spent(&self) -> bool {
        !self.place().is_dealing() && self.is_in_last_stay() && self.has_seat_in_play()
    }

    pub(super) fn is_in_last_stay(&self) -> bool {
        self.place().stay() >= self.genesis().terms().last_stay()
    }

    /// Says that this node is back, once it has caught up. Returns whether it did, or has begun to
    /// wait for its player to agree.
    pub(super) fn come_back(&mut self) -> bool {
        if self.is_voted_out_in_touch() && self.must_ask() {
            self.permission = Permission::Awaited;
            return true;
        }
        let has_rested = self.timers.waited(self.now) >= self.grace() * SPURNED_GRACES;
        if self.is_spurned() && !has_rested {
            return false;
        }
        let has_caught_up = self.fellows().is_empty()
            || self.presence.has_caught_up(self.cursor().latest.rank(), self.now);
        has_caught_up && self.give_notice(Claim::Back { stay: self.place().stay() + 1 })
    }

    /// Whether this node has just been voted silent by members that it heard all along. No absence
    /// explains that, so its player should know.
    fn is_voted_out_in_touch(&self) -> bool {
        let votes = vote::carried(&self.causes, self.member());
        let voters: Members = votes.iter().map(|vote| vote.signer).collect();
        votes.iter().any(|vote| vote::is_recent(&self.ledger, vote))
            && self.presence.has_kept_in_touch(voters, self.now)
    }

    /// Whether two returns in a row have been voted down before any was seated. Trying again at once
    /// would use up the node's stays, and keep its player from ever being offered a side game.
    pub(super) fn is_spurned(&self) -> bool {
        matches!(self.place(), Place::Silent(stay) if stay >= self.sealed_place().stay() + 2)
    }
}

//! A member's own going and coming back.

use super::{Standing, Table, vote};
use crate::base::limits::QUIET;
use crate::protocol::log::{
    self, Attendance, Cause, Claim, Item, Members, Next, Owner, Parting, Place,
};

/// What can be done about a wish to stop dealing.
enum Goodbye {
    Sign(Parting),
    /// A change is under way, and must end first.
    Later,
    /// No goodbye would help the others, or one would be unsafe.
    Never,
}

impl Table {
    /// Says goodbye as soon as that is safe, and if it helps. The node should stay open while it
    /// [`Self::is_parting`].
    pub fn part(&mut self, parting: Parting) {
        if parting == Parting::ForGood && self.others().is_empty() && !self.fellows().is_empty() {
            // Nobody else can record it now, so the last dealer does that itself.
            self.resign(self.own_players());
        }
        self.parting = Some(parting);
        self.is_closing = true;
    }

    /// Its goodbye may have to wait for a change, and must not then leave one node to deal alone.
    pub fn note_hidden(&mut self) {
        self.is_hidden = true;
    }

    pub fn is_parting(&self) -> bool {
        self.parting.is_some() && !self.is_forgetful
    }

    /// Whether the others could go on in this game if this node closed now.
    pub fn can_be_spared(&self) -> bool {
        self.standing() == Standing::Dealing && self.is_sound_without_me()
    }

    /// This node's players, by their places in the terms.
    pub fn own_players(&self) -> Vec<u8> {
        let players = (0..).zip(&self.genesis().terms().players);
        let own = players.filter(|(_, player)| player.owner == Owner::Member(self.member()));
        own.map(|(place, _)| place).collect()
    }

    /// Gives up the seats of these players. The node deals on.
    pub fn resign(&mut self, players: Vec<u8>) {
        if self.is_forgetful || matches!(self.cursor().next, Next::End | Next::Nothing) {
            return;
        }
        for player in players {
            let notice = Cause::Notice(self.ledger.sign(Claim::Resign { player }));
            self.causes.adopt(&self.ledger, notice);
        }
        let everyone = self.ledger.everyone();
        self.causes.send(&mut self.ledger, everyone, Attendance::FULL);
    }

    /// The player agrees to follow the table, and wants the seat again.
    pub fn take_seat(&mut self) {
        if std::mem::take(&mut self.is_held) {
            self.has_word = true;
            self.send_status(self.fellows());
        }
    }

    /// The members who have been cut so often that a player must let them back in.
    pub fn knocking(&self) -> Members {
        let is_dealing = self.standing() == Standing::Dealing;
        let knocking = self.causes.knocking(&self.ledger) & self.ledger.connected();
        if is_dealing { knocking } else { Members::NONE }
    }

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

    /// Signs the goodbye that is wished for, if its time has come. Returns whether it did.
    pub(super) fn say_goodbye(&mut self) -> bool {
        let Some(wish) = self.is_spare_board().then_some(Parting::ForGood).or(self.parting) else {
            return false;
        };
        let parting = match self.goodbye(wish) {
            Goodbye::Sign(parting) => Some(parting),
            Goodbye::Later => return false,
            Goodbye::Never => None,
        };
        self.parting = None;
        let checkpoint = self.log().checkpoint();
        let link = self.ledger.link_at(checkpoint.goodbye_index(self.genesis(), self.member()));
        let (Some(parting), Some(link)) = (parting, link) else { return false };
        // The last round goes first, since the goodbye holds only in a log that has it.
        self.ledger.send_page(self.ledger.everyone(), checkpoint.round().saturating_sub(1));
        let (stay, at) = (self.place().stay(), checkpoint.checkpoint_name());
        self.give_notice(Claim::Goodbye { stay, at, link, parting })
    }

    /// The board of a game of version 2 was a dealer. It stops once the others can deal without it.
    fn is_spare_board(&self) -> bool {
        if self.genesis().seated().contains(self.member()) {
            return false;
        }
        match self.place() {
            Place::Dealing(_) => !self.ledger.is_frozen() && !self.others().is_empty(),
            place => !place.is_out(),
        }
    }

    fn goodbye(&self, wish: Parting) -> Goodbye {
        let place = self.place();
        // With the End due, a goodbye would only help a cheat to another ending.
        let has_result = matches!(self.cursor().next, Next::End | Next::Nothing)
            && !planted!(GoodbyeAfterResult);
        if has_result || place.is_out() || (wish != Parting::ForGood && !place.is_dealing()) {
            return Goodbye::Never;
        }
        // The others may have completed that seal, and be playing on from it.
        if self.ledger.journal().has_open_seal() {
            return if planted!(GoodbyeAfterOpenSeal) {
                Goodbye::Sign(wish)
            } else {
                Goodbye::Later
            };
        }
        let is_changing = self.causes.outcome(&self.ledger) != self.cursor().latest.attendance;
        let is_seated = place == self.cursor().latest.attendance.of(self.member());
        let staying = self.genesis().dealers(self.causes.outcome(&self.ledger));
        match wish {
            Parting::ForGood if is_changing && place.is_dealing() && self.others().is_empty() => {
                Goodbye::Later
            }
            Parting::ForGood => Goodbye::Sign(wish),
            _ if self.is_hidden && (self.present() & staying).len() < 2 => Goodbye::Never,
            _ if self.cursor().round() == 0 || self.is_in_last_stay() => Goodbye::Never,
            // The table must not wait for a return that will not be completed.
            _ if !is_seated => Goodbye::Sign(Parting::PlayOn),
            _ if !self.is_sound_without_me() => {
                if is_changing {
                    Goodbye::Later
                } else {
                    Goodbye::Never
                }
            }
            _ => Goodbye::Sign(wish),
        }
    }

    /// Whether those who are here could make a sound change if this node said goodbye.
    fn is_sound_without_me(&self) -> bool {
        let me = self.member();
        let (after, covered) = self.without((self.others() - self.present()) | self.paused());
        let after = after.with(me, Place::Away(self.place().stay()));
        let before = self.cursor().latest.attendance;
        log::is_sound(self.genesis(), before, after, covered | Members::one(me))
    }

    /// Says that this node is back, once it has caught up. Returns whether it did, or must ask first.
    pub(super) fn come_back(&mut self) -> bool {
        let votes = vote::carried(&self.causes, self.member());
        let voters: Members = votes.iter().map(|vote| vote.signer).collect();
        let is_cut_in_touch = votes.iter().any(|vote| vote::is_recent(&self.ledger, vote))
            && self.presence.has_kept_in_touch(voters, self.now);
        if is_cut_in_touch && self.must_ask() {
            self.is_held = true;
            return true;
        }
        let has_rested = self.wait.waited(self.now) >= 4 * self.patience.grace.max(QUIET);
        if self.is_spurned() && !has_rested {
            return false;
        }
        let rank = self.cursor().latest.rank();
        let has_caught_up =
            self.fellows().is_empty() || self.presence.is_level(rank, self.now, QUIET);
        has_caught_up && self.give_notice(Claim::Back { stay: self.place().stay() + 1 })
    }

    /// Whether two returns in a row have been voted down before any was seated. Trying again at once
    /// would use up the node's stays, and keep its player from ever being offered a side game.
    pub(super) fn is_spurned(&self) -> bool {
        let in_log = self.cursor().latest.attendance.of(self.member());
        matches!(self.place(), Place::Silent(stay) if stay > in_log.stay() + 1)
    }

    fn give_notice(&mut self, claim: Claim) -> bool {
        let notice = self.ledger.sign(claim);
        // The journal will hold it, after which it would be no news to the causes.
        self.causes.adopt(&self.ledger, Cause::Notice(notice));
        let is_written = self.ledger.write(Item::Notice(notice));
        let everyone = self.ledger.everyone();
        self.causes.send(&mut self.ledger, everyone, Attendance::FULL);
        is_written
    }
}

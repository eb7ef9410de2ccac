//! The machine: what a member does next, and what it does every second.

use std::time::Duration;

use super::{Output, Permission, Return, Standing, Table, change, play, vote};
use crate::base::limits::{PAGE_ENTRIES, QUIET, TICK};
use crate::protocol::log::{Claim, Members, Next};

impl Table {
    /// When [`Self::poll`] has work to do even if nothing comes in.
    pub fn deadline(&self) -> Option<Duration> {
        if self.is_busy {
            return Some(self.now);
        }
        let has_peers = !self.ledger.everyone().is_empty();
        let tick = has_peers.then_some(self.next_tick);
        [tick, self.audience.deadline(self.log())].into_iter().flatten().min()
    }

    /// Does all that can be done at `now`, and hands over the result.
    pub fn poll(&mut self, now: Duration) -> Output {
        self.set_time(now);
        self.settle();
        if now >= self.next_tick {
            self.tick();
        }
        let mut output = self.ledger.take_output();
        output.send.extend(self.audience.poll(self.ledger.log(), now));
        output
    }

    /// Moves the clock on. A tick that is very late means that this node was asleep.
    pub(super) fn set_time(&mut self, now: Duration) {
        self.now = now;
        if now >= self.next_tick + QUIET {
            self.next_tick = now;
            self.note_absence();
        }
    }

    /// Takes every step that needs no decision. Bots can play a whole game that way, so it stops at a
    /// page of entries and goes on at the next poll.
    pub(super) fn settle(&mut self) {
        loop {
            self.note_writes();
            self.is_busy = self.ledger.unstored() >= PAGE_ENTRIES;
            if self.is_busy || !self.step() {
                return;
            }
        }
    }

    /// Takes the next step, and returns whether there was one. The first that applies is taken.
    fn step(&mut self) -> bool {
        let standing = self.standing();
        if standing == Standing::Forgetful {
            return false;
        }
        if self.say_goodbye() {
            return true;
        }
        match self.cursor().next {
            Next::Nothing => return false,
            Next::Start => return play::start(&mut self.ledger),
            _ => {}
        }
        if self.causes.take_up_due_notice(&self.ledger, self.timers.consent, self.now) {
            return true;
        }
        match standing {
            Standing::Forgetful | Standing::Returning(Return::Held) => false,
            Standing::Returning(Return::Fetching) => self.come_back(),
            Standing::Watching => play::advance(&mut self.ledger, &mut self.causes),
            Standing::Dealing | Standing::Returning(Return::Knocking | Return::Sitting) => {
                self.deal()
            }
        }
    }

    /// The next step of a node that deals, or is about to. A change comes before ordinary play.
    fn deal(&mut self) -> bool {
        // Between its promise and the change, a node signs nothing under the old attendance.
        let may_sign = !self.ledger.is_frozen() || planted!(RollsOnAfterPromise);
        // A result comes even before a change, or a sore loser could put one in its way. It is put
        // first only for a few seconds, since it may never get enough signatures.
        if self.cursor().next == Next::End {
            let has_waited = self.timers.waited(self.now) >= QUIET;
            if self.work_on_end(may_sign, has_waited) {
                return true;
            }
            if may_sign && !has_waited {
                return false;
            }
        }
        if self.work_on_change() {
            return true;
        }
        if !may_sign {
            return false;
        }
        play::sign_dealer_claim(&mut self.ledger);
        play::advance(&mut self.ledger, &mut self.causes)
    }

    /// Writes the End with every dealer's signature, or after the wait with those that have come.
    fn work_on_end(&mut self, may_sign: bool, has_waited: bool) -> bool {
        if may_sign {
            play::sign_dealer_claim(&mut self.ledger);
        }
        play::advance(&mut self.ledger, &mut self.causes)
            || (has_waited && play::end_without_some(&mut self.ledger))
    }

    /// Takes the next step towards a change of who deals, and returns whether there was one.
    fn work_on_change(&mut self) -> bool {
        self.causes.expose_false_word(&self.ledger)
            || change::promise(&mut self.ledger, &self.causes)
            || change::write(&mut self.ledger, &mut self.causes, self.timers.consent)
            || self.vote()
    }

    /// Votes against those whom the player has agreed to go on without, while they are overdue.
    fn vote(&mut self) -> bool {
        if self.timers.consent.is_empty() {
            return false;
        }
        let unwanted = self.timers.consent & self.awaited().overdue;
        let pooled_before = self.ledger.pool.all().len();
        let has_carried =
            vote::vote_against(&mut self.ledger, &mut self.causes, unwanted, self.timers.consent);
        // A new vote is a step even if it does not carry: it may be the last one that a waiting
        // goodbye needs.
        let has_voted = self.ledger.pool.all().len() > pooled_before;
        has_carried || has_voted
    }

    /// Tells the other parts, and the peers, what the ledger has written since they were last told.
    fn note_writes(&mut self) {
        let before = self.noted;
        let after = self.ledger.state();
        if before == after {
            return;
        }
        self.noted = after;
        self.timers.note_progress(self.ledger.cursor(), self.now);
        if before.promised != after.promised {
            self.broadcast_status();
        }
        if before.latest != after.latest {
            self.note_checkpoint(before.latest.attendance != after.latest.attendance);
        }
    }

    /// The log has a new latest checkpoint. `is_change` says that it has another attendance.
    fn note_checkpoint(&mut self, is_change: bool) {
        self.causes.prune(&self.ledger);
        let is_dealing = self.standing() == Standing::Dealing;
        if is_dealing {
            // The player's agreement to follow the table held for one absence. If a roll is undone
            // or this node is cut again, the player must be asked again.
            self.permission = Permission::NotAsked;
        }
        self.presence.note_round(is_dealing, self.now);

        // Those who don't deal can follow a roll by its statements, but a change or the End only by
        // its entries.
        let round = self.cursor().round();
        let is_finished = self.cursor().is_finished();
        if (is_dealing && is_change) || is_finished {
            self.ledger.send_page(self.ledger.everyone() - self.others(), round - 1);
        }
        if is_finished {
            self.finished |= Members::one(self.member());
            self.broadcast_status();
            self.audience.note_end(round, self.now);
        }
    }

    /// Once a second: counts the wait, and sends the status that asks for whatever is missing.
    fn tick(&mut self) {
        self.next_tick = self.now + TICK;
        self.presence.miss(self.others() - self.present());
        self.count_wait();
        self.broadcast_status();
        if matches!(self.standing(), Standing::Watching | Standing::Forgetful) {
            return;
        }
        self.say_here();
        if self.patience.automatic {
            self.go_on_unasked();
        }
        self.settle();
    }

    /// A status is not signed, so it can't be passed on. If some dealer is out of direct touch, this
    /// node signs that it is running, and the others pass that on.
    fn say_here(&mut self) {
        let in_touch = self.presence.direct(self.now) & self.ledger.heard_directly_by();
        if !self.others().is_subset(in_touch) && !self.ledger.connected().is_empty() {
            let here = self.ledger.sign(Claim::Here { beat: self.now.as_millis() as u64 });
            self.ledger.send_statement(self.ledger.everyone(), here);
        }
    }
}

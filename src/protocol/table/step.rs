//! The machine: what a member does next, and what it does every second.

use std::time::Duration;

use super::{Output, Return, Standing, Table, change, play, vote};
use crate::base::limits::{PAGE_ENTRIES, QUIET, TICK};
use crate::protocol::log::{Claim, Members, Next};

impl Table {
    /// When [`Self::poll`] has work to do even if nothing comes in.
    pub fn deadline(&self) -> Option<Duration> {
        if self.is_busy {
            return Some(self.now);
        }
        let tick = (!self.ledger.everyone().is_empty()).then_some(self.next_tick);
        tick.into_iter().chain(self.audience.deadline(self.log())).min()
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

    /// A tick that is very late means that this node was asleep.
    pub(super) fn set_time(&mut self, now: Duration) {
        self.now = now;
        if now >= self.next_tick + QUIET {
            self.next_tick = now;
            self.note_absence();
        }
    }

    /// Takes every step that needs no decision.
    pub(super) fn settle(&mut self) {
        loop {
            self.note_writes();
            self.is_busy = self.ledger.unstored() >= PAGE_ENTRIES;
            if self.is_busy || !self.step() {
                return;
            }
        }
    }

    /// Takes the next step, if there is one.
    fn step(&mut self) -> bool {
        let consent = self.wait.consent();
        match self.standing() {
            Standing::Forgetful => false,
            _ if self.say_goodbye() => true,
            _ if self.cursor().next == Next::Nothing => false,
            _ if self.cursor().next == Next::Start => play::start(&mut self.ledger),
            _ if self.causes.review(&self.ledger, consent, self.now) => true,
            Standing::Returning(Return::Held) => false,
            Standing::Returning(Return::Fetching) => self.come_back(),
            Standing::Watching => play::advance(&mut self.ledger, &mut self.causes),
            Standing::Dealing | Standing::Returning(Return::Knocking | Return::Sitting) => {
                self.deal(consent)
            }
        }
    }

    /// The next step of a node that deals, or is about to.
    fn deal(&mut self, consent: Members) -> bool {
        let is_free = !self.ledger.is_frozen() || planted!(RollsOnAfterPromise);
        // A result comes before any change, or a sore loser could put one in its way.
        if self.cursor().next == Next::End {
            if is_free {
                play::sign_share(&mut self.ledger);
            }
            let has_waited = self.wait.waited(self.now) >= QUIET;
            if play::advance(&mut self.ledger, &mut self.causes)
                || (has_waited && play::end_without_some(&mut self.ledger))
            {
                return true;
            }
            if is_free && !has_waited {
                return false;
            }
        }
        if self.causes.expose(&self.ledger)
            || change::promise(&mut self.ledger, &self.causes)
            || change::write(&mut self.ledger, &mut self.causes, consent)
            || self.vote(consent)
        {
            return true;
        }
        is_free && {
            play::sign_share(&mut self.ledger);
            play::advance(&mut self.ledger, &mut self.causes)
        }
    }

    /// Votes against those whom the player has agreed to go on without, while they are overdue.
    fn vote(&mut self, consent: Members) -> bool {
        if consent.is_empty() {
            return false;
        }
        let (unwanted, pooled) = (consent & self.awaited().overdue, self.ledger.pool.all().len());
        // Its own vote may be the last that a waiting goodbye needs.
        vote::step(&mut self.ledger, &mut self.causes, unwanted)
            || self.ledger.pool.all().len() > pooled
    }

    /// Tells the other parts what the ledger has written since they were last told.
    fn note_writes(&mut self) {
        let before = std::mem::replace(&mut self.noted, self.ledger.progress());
        if before == self.noted {
            return;
        }
        self.wait.note_progress(self.ledger.cursor(), self.now);
        if before.promised != self.noted.promised {
            self.send_status(self.ledger.everyone());
        }
        if before.latest == self.noted.latest {
            return;
        }
        self.causes.prune(&self.ledger);
        let is_dealing = self.standing() == Standing::Dealing;
        let last_round = self.noted.latest.round - 1;
        self.has_word &= !is_dealing;
        self.presence.note_round(is_dealing, self.now);
        // Those who don't deal can follow a roll by its statements, and a change only by its entries.
        let is_change = before.latest.attendance != self.noted.latest.attendance;
        if (is_dealing && is_change) || self.cursor().is_finished() {
            self.ledger.send_page(self.ledger.everyone() - self.others(), last_round);
        }
        if self.cursor().is_finished() {
            self.finished |= Members::one(self.member());
            self.send_status(self.ledger.everyone());
            self.audience.note_end(self.noted.latest.round, self.now);
        }
    }

    /// Once a second: asks for what is missing, and lets those out of direct reach hear of this node.
    fn tick(&mut self) {
        self.next_tick = self.now + TICK;
        self.presence.miss(self.others() - self.present());
        self.count_wait();
        self.send_status(self.ledger.everyone());
        if matches!(self.standing(), Standing::Watching | Standing::Forgetful) {
            return;
        }
        let in_touch = self.presence.direct(self.now) & self.ledger.heard_directly_by();
        if !self.others().is_subset(in_touch) && !self.ledger.connected().is_empty() {
            let here = self.ledger.sign(Claim::Here { beat: self.now.as_millis() as u64 });
            self.ledger.send_statement(self.ledger.everyone(), here);
        }
        if self.patience.automatic {
            self.go_on_unasked();
        }
        self.settle();
    }
}

//! Whom the table waits for, and what going on without them would mean. No timer here cuts anyone:
//! it only offers the choice.

use std::time::Duration;

use super::{Return, Standing, Table, change, vote};
use crate::base::limits::{LONG_WAIT_GRACES, MAX_MEMBERS, QUIET};
use crate::game::Seat;
use crate::protocol::log::{self, Attendance, Cause, Cursor, MemberId, Members, Next, Place};

/// Whom a table waits for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Awaited {
    /// The other members whose word the game needs next.
    pub needed: Members,
    /// Those who have kept the table waiting for the grace time, and are not merely thinking.
    pub silent: Members,
    /// Those whom the player may choose to go on without: the silent, and after a long wait anyone.
    pub overdue: Members,
    /// Whether the player has chosen so.
    pub agreed: bool,
    /// Whether some are overdue, and the rest are too few to go on in this game.
    pub is_short: bool,
}

/// How long the open decision has taken. Changes don't start it afresh, or a cheat could hold the
/// table up for ever by going and coming back.
#[derive(Debug, Clone)]
pub struct Wait {
    decision: (u32, u32, Seat),
    /// The attendance when the decision opened.
    opened_under: Attendance,
    /// The time that the member on turn has had for it.
    thinking: Duration,
    /// The time that has gone on changes for which everyone was there.
    changing: Duration,
    /// The time for which the table has needed a member that is not there.
    lacking: Duration,
    counted_at: Duration,
    /// Since when the node has waited for the same statement.
    since: Duration,
    /// Whom the player has agreed to go on without, for as long as this decision is open.
    consent: Members,
    /// For each member, the time since it last joined this node's vote, while that stood.
    abstaining: [Duration; MAX_MEMBERS],
}

impl Wait {
    pub fn new(cursor: &Cursor, now: Duration) -> Self {
        Self {
            decision: cursor.decision(),
            opened_under: cursor.attendance,
            thinking: Duration::ZERO,
            changing: Duration::ZERO,
            lacking: Duration::ZERO,
            counted_at: now,
            since: now,
            consent: Members::NONE,
            abstaining: [Duration::ZERO; MAX_MEMBERS],
        }
    }

    pub fn note_progress(&mut self, cursor: &Cursor, now: Duration) {
        if cursor.decision() != self.decision || planted!(ChangeRestartsWait) {
            *self = Self::new(cursor, now);
        }
        self.since = now;
    }

    /// Nobody has been keeping anyone waiting.
    pub fn restart(&mut self, now: Duration) {
        self.thinking = Duration::ZERO;
        self.lacking = Duration::ZERO;
        self.counted_at = now;
        self.since = now;
        self.abstaining = [Duration::ZERO; MAX_MEMBERS];
    }

    pub fn waited(&self, now: Duration) -> Duration {
        now.saturating_sub(self.since)
    }

    pub fn consent(&self) -> Members {
        self.consent
    }
}

impl Table {
    pub fn awaited(&self) -> Awaited {
        let Awaited { needed, silent, mut overdue, .. } = self.late(self.needed());
        let unwanted = overdue & self.wait.consent & self.others();
        if !unwanted.is_empty() {
            // Whether to go on is a decision too, and one that a member could put off for ever.
            let long_wait = self.patience.grace.max(QUIET) * LONG_WAIT_GRACES;
            let abstains = |member: MemberId| {
                self.wait.abstaining[usize::from(member)] >= long_wait
                    && !self.voters_against(unwanted).contains(member)
            };
            overdue |= self.others().filter(abstains);
            overdue |= self.lacked(self.wait.consent & self.others());
        }
        let is_short = !overdue.is_empty() && !self.can_go_on_without(overdue);
        let agreed = !overdue.is_empty() && !is_short && overdue.is_subset(self.wait.consent);
        Awaited { needed, silent, overdue, agreed, is_short }
    }

    /// Who has held the game up, whatever this node's player has said to that.
    fn late(&self, needed: Members) -> Awaited {
        let grace = self.patience.grace.max(QUIET);
        let long_wait = grace * LONG_WAIT_GRACES;
        let cursor = self.cursor();
        if cursor.next == Next::Start || (needed.is_empty() && self.wait.changing < 2 * grace) {
            return Awaited { needed, ..Awaited::default() };
        }
        // One who has paused can't vote, even if its node is running.
        let unheard = (self.others() & self.presence.unheard_for(grace, self.now)) | self.paused();
        let is_deciding = matches!(cursor.next, Next::Act(_))
            && self.standing() == Standing::Dealing
            && !self.ledger.is_frozen();
        let holding_up = if is_deciding { needed & unheard } else { needed };
        let is_silence =
            self.wait.waited(self.now) >= self.patience.grace && !holding_up.is_empty();
        let silent = if is_silence {
            holding_up | unheard
        } else if self.wait.lacking >= 2 * grace {
            // Others' comings and goings have kept the table busy, and must not hide who is missing.
            self.lacked(needed)
        } else {
            Members::NONE
        };

        // Nobody can be blamed for being slow while the table waits for someone who is silent.
        let mut overdue = silent;
        if silent.is_empty() {
            overdue = self.restless(2 * grace);
            // Each node keeps the clock for its own seats, so one that runs over has ignored it.
            let clock = self.genesis().terms().policy().clock();
            if self.wait.thinking >= clock.map_or(long_wait, |clock| clock + grace) {
                overdue |= self.on_turn() | unheard;
            }
        }
        Awaited { needed, silent, overdue, ..Awaited::default() }
    }

    /// The player agrees to go on without those who are overdue. Returns whether the rest can.
    pub fn go_on(&mut self) -> bool {
        let Awaited { overdue, is_short, .. } = self.awaited();
        let can_go_on = !overdue.is_empty() && !is_short;
        if can_go_on {
            self.wait.consent |= overdue;
        }
        can_go_on
    }

    /// Whether enough members are here for the game to go on.
    pub fn has_enough(&self) -> bool {
        let missing = (self.others() - self.presence.heard_of(self.now)) | self.paused();
        self.can_go_on_without(missing) && !self.awaited().is_short
    }

    /// The other dealers who have said goodbye, and asked the table to wait.
    pub fn paused(&self) -> Members {
        self.causes.waits(&self.ledger).map(|goodbye| goodbye.signer).collect()
    }

    /// The members who would go on without any of `members`.
    pub fn voters_against(&self, members: Members) -> Members {
        members.iter().flat_map(|member| vote::voters(&self.ledger, member).iter()).collect()
    }

    /// A node with no player goes on without the silent, wherever the game would still count.
    pub(super) fn go_on_unasked(&mut self) {
        let silent = self.awaited().silent;
        if !silent.is_empty() && self.can_go_on_without(silent) {
            self.wait.consent |= silent;
        }
    }

    /// Adds the time since the last call to the open decision.
    pub(super) fn count_wait(&mut self) {
        let passed =
            self.now.saturating_sub(std::mem::replace(&mut self.wait.counted_at, self.now));
        let grace = self.patience.grace.max(QUIET);
        let is_lacking = !self.lacked(self.needed()).is_empty();
        self.wait.lacking = if is_lacking { self.wait.lacking + passed } else { Duration::ZERO };
        self.count_abstention(passed);
        if self.is_changing() {
            if self.others().is_subset(self.present()) && self.wait.waited(self.now) < grace {
                self.wait.changing += passed;
            }
        } else if self.on_turn().is_subset(self.presence.unheard_for(grace, self.now)) {
            // One who comes back to the game has time to think again.
            self.wait.thinking = Duration::ZERO;
        } else if self.standing() == Standing::Dealing {
            self.wait.thinking += passed;
        }
    }

    fn count_abstention(&mut self, passed: Duration) {
        if self.wait.consent.is_empty() {
            return;
        }
        let unwanted = self.wait.consent & self.others() & self.late(self.needed()).overdue;
        for member in self.present().iter().filter(|_| !unwanted.is_empty()) {
            let has_voted = |against| vote::voters(&self.ledger, against).contains(member);
            let has_joined = unwanted.iter().any(has_voted);
            let time = &mut self.wait.abstaining[usize::from(member)];
            *time = if has_joined { Duration::ZERO } else { *time + passed };
        }
    }

    /// Those of the `needed` who have paused, or are not heard of.
    fn lacked(&self, needed: Members) -> Members {
        needed & (self.paused() | self.presence.unheard_for(QUIET, self.now))
    }

    /// The attendance if the table went on without `members` too, and whom no vote would have to cut.
    pub(super) fn without(&self, members: Members) -> (Attendance, Members) {
        let mut causes = self.causes.all().to_vec();
        let waits = self.causes.waits(&self.ledger).filter(|wait| members.contains(wait.signer));
        causes.extend(waits.map(Cause::Notice));
        let effects = causes.iter().map(|cause| cause.effect(self.genesis()));
        let mut after = effects.fold(self.ledger.promised(), |all, effect| all | effect);
        for member in members.iter() {
            if let Place::Dealing(stay) = after.of(member) {
                after = after.with(member, Place::Silent(stay));
            }
        }
        (after, self.log().covered(after, &causes))
    }

    fn can_go_on_without(&self, members: Members) -> bool {
        let (after, covered) = self.without(members);
        after.of(self.member()).is_dealing()
            && log::is_sound(self.genesis(), self.cursor().latest.attendance, after, covered)
    }

    /// The other members whose statement the log needs next.
    fn needed(&self) -> Members {
        let cursor = self.cursor();
        let has_signed =
            |member| self.ledger.pool.over(cursor.head).any(|word| word.signer == member);
        match (self.standing(), cursor.next) {
            (_, Next::Nothing) => Members::NONE,
            (Standing::Watching | Standing::Forgetful | Standing::Returning(Return::Held), _) => {
                Members::NONE
            }
            // They owe this node no statement yet, and need only be in reach.
            (Standing::Returning(Return::Fetching), _) if self.others().is_empty() => {
                self.fellows()
            }
            (Standing::Returning(Return::Fetching), _) if self.is_spurned() => self.others(),
            (Standing::Returning(Return::Fetching | Return::Knocking), _) => {
                self.others() - self.present()
            }
            (_, next) if self.ledger.is_frozen() && next != Next::Start => {
                let awaited = change::awaited(&self.ledger, &self.causes, self.wait.consent);
                // With every promise and still no change, someone has said what can't be so.
                if awaited.is_empty() { self.others() } else { awaited }
            }
            (_, Next::Act(_)) => self.on_turn(),
            (_, Next::Bot(_) | Next::Return) => Members::NONE,
            // Such a goodbye holds the change back at an honest dealer that has seen no seal.
            (_, Next::Seal) if !self.paused().is_empty() => self.paused(),
            (_, Next::Start | Next::Roll | Next::Seal | Next::End) => {
                self.others().filter(|member| !has_signed(member))
            }
        }
    }

    /// The other dealer who must make the open decision, if one must.
    fn on_turn(&self) -> Members {
        let before_change = self.log().walk(self.cursor().round()).last();
        let next = match (self.cursor().next, before_change) {
            (Next::Seal, Some((before, _))) => before.next,
            (next, _) => next,
        };
        match next {
            Next::Act(member) => self.others() & Members::one(member),
            _ => Members::NONE,
        }
    }

    /// Those who have come back again and again, if changes have held the decision up for `limit`.
    fn restless(&self, limit: Duration) -> Members {
        if self.wait.changing < limit {
            return Members::NONE;
        }
        let returns = |member| {
            let stay = self.ledger.promised().of(member).stay();
            stay.saturating_sub(self.wait.opened_under.of(member).stay())
        };
        self.fellows().filter(|member| returns(member) > 1)
    }
}

#[cfg(test)]
impl Wait {
    /// The player's word lapses for those who no longer deal, or each return would be voted on for free.
    pub fn level(&mut self, dealers: Members, now: Duration) {
        self.consent = self.consent & dealers;
        self.restart(now);
    }

    pub fn exhaust(&mut self) {
        self.thinking = Duration::MAX;
    }
}

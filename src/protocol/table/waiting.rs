//! Whom the table waits for, and what going on without them would mean. No timer here cuts anyone:
//! it only offers the choice. See "Waiting" in `proto/table.md`.

use std::time::Duration;

use super::{Return, Standing, Table, change, ledger::Ledger, vote};
use crate::base::limits::{LONG_WAIT_GRACES, QUIET};
use crate::protocol::log::{self, Attendance, Cause, MemberId, Members, Next, Place};

/// The grace times for which changes may hold a decision up, or hide that a member is missing.
const CHANGE_GRACES: u32 = 2;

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

/// Who has held the game up, whatever this node's player has said to that.
#[derive(Default)]
struct Late {
    silent: Members,
    overdue: Members,
}

/// A change that the table might make, as far as its soundness depends on it.
pub struct PossibleChange {
    pub attendance: Attendance,
    /// Those who go by their own goodbye or by a proof, so that no vote has to cut them.
    pub covered: Members,
}

impl PossibleChange {
    pub fn is_sound(&self, ledger: &Ledger) -> bool {
        log::is_sound(ledger.genesis(), ledger.sealed_attendance(), self.attendance, self.covered)
    }
}

// Who is late.
impl Table {
    pub fn awaited(&self) -> Awaited {
        let needed = self.needed();
        let Late { silent, mut overdue } = self.late(needed);
        let consent = self.timers.consent;
        let unwanted = overdue & consent & self.others();
        let mut abstainers = Members::NONE;
        if !unwanted.is_empty() {
            abstainers = self.abstainers(unwanted);
            overdue |= self.lacked(consent & self.others());
            // One who says that too few are here was never offered the vote, and is not to blame.
            // But if the rest are enough, it has to be named, or it could keep them waiting for ever.
            let are_enough = self.can_go_on_without(overdue | abstainers);
            let excused = if are_enough { Members::NONE } else { self.presence.short(self.now) };
            overdue |= abstainers - excused;
        }
        let is_short = !overdue.is_empty() && !self.can_go_on_without(overdue | abstainers);
        let agreed = !overdue.is_empty() && !is_short && overdue.is_subset(consent);
        Awaited { needed, silent, overdue, agreed, is_short }
    }

    /// The other dealers who have said goodbye, and asked the table to wait.
    pub fn paused(&self) -> Members {
        self.causes.paused(&self.ledger)
    }

    /// Whether the change that this node has promised can't be made unless an absent member is back.
    pub(super) fn needs_the_absent(&self) -> bool {
        self.ledger.is_frozen()
            && self.place().is_dealing()
            && !self.can_go_on_without(Members::NONE)
    }

    /// The grace time, but never less than it takes to miss a member.
    pub(super) fn grace(&self) -> Duration {
        self.patience.grace.max(QUIET)
    }

    /// The other members whose statement the log needs next.
    fn needed(&self) -> Members {
        match self.standing() {
            Standing::Watching | Standing::Forgetful | Standing::Returning(Return::Held) => {
                Members::NONE
            }
            // Nobody deals, so the game can go on only with those who are absent.
            Standing::Returning(Return::Fetching) if self.others().is_empty() => self.fellows(),
            // Dealers who keep voting this node's returns down count as silent, so that its player
            // is offered a side game.
            Standing::Returning(Return::Fetching) if self.is_spurned() => self.others(),
            // The dealers owe this node no statement yet, and need only be in reach.
            Standing::Returning(Return::Fetching | Return::Knocking) => {
                self.others() - self.present()
            }
            Standing::Dealing | Standing::Returning(Return::Sitting) => self.needed_by_dealer(),
        }
    }

    fn needed_by_dealer(&self) -> Members {
        let cursor = self.cursor();
        if self.ledger.is_frozen() && cursor.next != Next::Start {
            let awaited = change::awaited(&self.ledger, &self.causes, self.timers.consent);
            // With every promise and still no change, some dealer has said what can't be so.
            return if awaited.is_empty() { self.others() } else { awaited };
        }
        match cursor.next {
            Next::Act(_) => self.on_turn(),
            Next::Bot(_) | Next::Return | Next::Nothing => Members::NONE,
            // A pause holds the change back at an honest dealer that has seen no seal. So the missing
            // seals are put down to the member who paused.
            Next::Seal if !self.paused().is_empty() => self.paused(),
            Next::Start | Next::Roll | Next::Seal | Next::End => {
                let at_head = self.ledger.pool.over(cursor.head);
                self.others() - at_head.map(|statement| statement.signer).collect()
            }
        }
    }

    fn late(&self, needed: Members) -> Late {
        let have_changes_dragged = self.timers.changing >= self.grace() * CHANGE_GRACES;
        if self.cursor().next == Next::Start || (needed.is_empty() && !have_changes_dragged) {
            return Late::default();
        }
        // Nobody can be blamed for being slow while the table waits for someone who is silent.
        let silent = self.silent(needed);
        if !silent.is_empty() {
            return Late { silent, overdue: silent };
        }
        let mut overdue = Members::NONE;
        if have_changes_dragged {
            overdue |= self.restless();
        }
        if self.timers.thinking >= self.time_to_think() {
            overdue |= self.on_turn() | self.unheard();
        }
        Late { silent, overdue }
    }

    /// Once one member is silent, so are all who are unheard, since they could not vote on it.
    fn silent(&self, needed: Members) -> Members {
        let unheard = self.unheard();
        // A member that owes a choice and is heard of is only thinking.
        let is_deciding = matches!(self.cursor().next, Next::Act(_))
            && self.standing() == Standing::Dealing
            && !self.ledger.is_frozen();
        let holding_up = if is_deciding { needed & unheard } else { needed };
        if !holding_up.is_empty() && self.timers.waited(self.now) >= self.patience.grace {
            holding_up | unheard
        } else if self.timers.lacking >= self.grace() * CHANGE_GRACES {
            // Others' comings and goings have kept the table busy, and must not hide who is missing.
            self.lacked(needed)
        } else {
            Members::NONE
        }
    }

    /// The other dealers who have not been heard of for the grace time. One who has paused counts
    /// among them even if its node is running, since it can't vote.
    fn unheard(&self) -> Members {
        (self.others() & self.presence.unheard_for(self.grace(), self.now)) | self.paused()
    }

    /// Those of the `needed` who have paused, or are not heard of just now.
    fn lacked(&self, needed: Members) -> Members {
        needed & (self.paused() | self.presence.unheard_for(QUIET, self.now))
    }

    /// How long the member on turn may take. Each node keeps the clock for its own seats, so one that
    /// runs over by a grace time has ignored it.
    fn time_to_think(&self) -> Duration {
        match self.genesis().terms().policy().clock() {
            Some(clock) => clock + self.grace(),
            None => self.grace() * LONG_WAIT_GRACES,
        }
    }

    /// The other dealer who must make the open decision, if one must.
    fn on_turn(&self) -> Members {
        let mut next = self.cursor().next;
        // While a seal is due, the open decision is the one that the change interrupted.
        if next == Next::Seal
            && let Some((before_change, _)) = self.log().walk(self.cursor().round()).last()
        {
            next = before_change.next;
        }
        match next {
            Next::Act(member) => self.others() & Members::one(member),
            _ => Members::NONE,
        }
    }

    /// Those who have come back more than once during the open decision.
    fn restless(&self) -> Members {
        let returns = |member| {
            let stay = self.ledger.promised().of(member).stay();
            stay.saturating_sub(self.timers.opened_under.of(member).stay())
        };
        self.fellows().filter(|member| returns(member) > 1)
    }

    /// The dealers who have long been here without joining this node's vote against `unwanted`.
    /// Whether to go on is a decision too, and a member could otherwise put it off for ever. One
    /// who has just come back is offered the vote only after a long wait of its own, so it gets more.
    fn abstainers(&self, unwanted: Members) -> Members {
        let long_wait = self.grace() * (LONG_WAIT_GRACES + CHANGE_GRACES);
        let has_waited =
            |member: MemberId| self.timers.abstaining[usize::from(member)] >= long_wait;
        self.others().filter(has_waited) - self.leading_voters(unwanted)
    }

    /// Those who have joined the vote against one of `unwanted` that has the most voters. Members
    /// who each joined another could leave every vote short of a majority.
    fn leading_voters(&self, unwanted: Members) -> Members {
        let votes = unwanted.iter().map(|member| vote::voters(&self.ledger, member));
        votes.max_by_key(|voters| voters.len()).unwrap_or_default()
    }
}

// Going on without them.
impl Table {
    /// The player agrees to go on without those who are overdue. Returns whether the rest can.
    pub fn go_on(&mut self) -> bool {
        let Awaited { overdue, is_short, .. } = self.awaited();
        let can_go_on = !overdue.is_empty() && !is_short;
        if can_go_on {
            self.timers.consent |= overdue;
        }
        can_go_on
    }

    /// A node that a bot plays goes on without the silent, wherever the game would still count.
    pub(super) fn go_on_unasked(&mut self) {
        let silent = self.awaited().silent;
        if !silent.is_empty() && self.can_go_on_without(silent) {
            self.timers.consent |= silent;
        }
    }

    /// Whether enough members are here for the game to go on.
    pub fn has_enough(&self) -> bool {
        let missing = (self.others() - self.presence.heard_of(self.now)) | self.paused();
        self.can_go_on_without(missing) && !self.awaited().is_short
    }

    /// The members who would go on without any of `members`.
    pub fn voters_against(&self, members: Members) -> Members {
        members.iter().flat_map(|member| vote::voters(&self.ledger, member).iter()).collect()
    }

    /// The change by which the table would go on without `members`, besides what is under way. Those
    /// who have paused go by their goodbye, and the rest are cut.
    pub(super) fn change_without(&self, members: Members) -> PossibleChange {
        let goodbyes =
            self.causes.pauses(&self.ledger).filter(|goodbye| members.contains(goodbye.signer));
        let mut causes = self.causes.all().to_vec();
        causes.extend(goodbyes.map(Cause::Notice));
        let mut attendance = log::join_effects(self.genesis(), self.ledger.promised(), &causes);
        for member in members.iter() {
            if let Place::Dealing(stay) = attendance.of(member) {
                attendance = attendance.with(member, Place::Silent(stay));
            }
        }
        PossibleChange { attendance, covered: self.log().covered(attendance, &causes) }
    }

    fn can_go_on_without(&self, members: Members) -> bool {
        let change = self.change_without(members);
        change.attendance.of(self.member()).is_dealing() && change.is_sound(&self.ledger)
    }
}

// Counting the time.
impl Table {
    /// Adds the time since the last call to the open decision.
    pub(super) fn count_wait(&mut self) {
        let passed = self.timers.take_uncounted(self.now);
        if self.lacked(self.needed()).is_empty() {
            self.timers.lacking = Duration::ZERO;
        } else {
            self.timers.lacking += passed;
        }
        self.count_abstention(passed);
        if self.is_changing() {
            self.count_changing(passed);
        } else {
            self.count_thinking(passed);
        }
    }

    /// A change that waits for someone is that member's silence, and is not counted here.
    fn count_changing(&mut self, passed: Duration) {
        let are_all_here = self.others().is_subset(self.present());
        let is_moving = self.timers.waited(self.now) < self.grace();
        if are_all_here && is_moving {
            self.timers.changing += passed;
        }
    }

    /// The time starts afresh while no other dealer on turn is heard of, so that one who comes back to
    /// the game has time to think again.
    fn count_thinking(&mut self, passed: Duration) {
        let thinker = self.on_turn() - self.presence.unheard_for(self.grace(), self.now);
        if thinker.is_empty() {
            self.timers.thinking = Duration::ZERO;
        } else if self.standing() == Standing::Dealing {
            self.timers.thinking += passed;
        }
    }

    fn count_abstention(&mut self, passed: Duration) {
        if self.timers.consent.is_empty() {
            return;
        }
        let unwanted = self.timers.consent & self.others() & self.late(self.needed()).overdue;
        if unwanted.is_empty() {
            return;
        }
        let voters = self.leading_voters(unwanted);
        for member in self.present().iter() {
            let time = &mut self.timers.abstaining[usize::from(member)];
            *time = if voters.contains(member) { Duration::ZERO } else { *time + passed };
        }
    }
}

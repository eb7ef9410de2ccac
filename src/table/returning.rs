//! Catching up with a game that has gone on without this node, so that it can deal again.
//!
//! A valid log need not be the table's: any member can cut the others and play on alone. So each
//! member's answers are kept apart, and all who are in reach are heard before one log is taken.

use std::{collections::BTreeMap, time::Duration};

use super::{ledger::Ledger, rounds};
use crate::limits::{DISPUTE_WAIT, PAGE_ENTRIES, QUIET};
use crate::log::{Entry, Log, Mark, MemberId, Members, Place, Step, Trust};

#[derive(Default)]
pub struct Returning {
    /// The whole rounds of each member's log.
    copies: BTreeMap<MemberId, Log>,
    /// Those who have sent all that they had.
    answered: Members,
    first_answer_at: Option<Duration>,
}

/// What catching up has come to.
pub enum Progress {
    /// Nobody has answered yet, or the answers are in doubt.
    Waiting,
    /// The log has grown. `is_odd` if the player should look before taking the seat again: a roll
    /// that they saw was thrown afresh, or there are two games.
    Took {
        is_odd: bool,
    },
    CaughtUp,
}

impl Returning {
    /// The round from which to ask a member. The last one of this node's may have been undone.
    pub fn asking(&self, own: &Log, member: MemberId) -> u32 {
        self.copies.get(&member).unwrap_or(own).cursor().round().saturating_sub(1)
    }

    pub fn note_answer(&mut self, member: MemberId, now: Duration) {
        self.answered |= Members::one(member);
        self.first_answer_at.get_or_insert(now);
    }

    /// Returns whether to ask for more at once.
    pub fn receive_page(
        &mut self,
        own: &Log,
        from: MemberId,
        first: u32,
        entries: &[Entry],
        now: Duration,
    ) -> bool {
        let mut copy = self.copies.remove(&from).unwrap_or_else(|| own.clone());
        copy.rewind();
        let head = copy.cursor().head;
        for (number, round) in (first..u32::MAX).zip(rounds::split(entries)) {
            let Some(start) = copy.cursor_at(number) else { break };
            if !round.last().is_some_and(|it| it.step.is_checkpoint()) {
                break;
            }
            if copy.round(number).iter().map(|it| &it.step).eq(round.iter().map(|it| &it.step)) {
                continue;
            }
            copy.truncate(number);
            let is_checked = |other: &Log| {
                other.cursor_at(number).is_some_and(|it| it.head == start.head)
                    && other.round(number) == round
            };
            let trust =
                if self.copies.values().any(is_checked) { Trust::Entry } else { Trust::Nothing };
            if !round.iter().all(|entry| copy.push(entry.clone(), trust).is_ok()) {
                copy.rewind();
                break;
            }
        }
        let has_more = entries.len() >= PAGE_ENTRIES && copy.cursor().head != head;
        self.copies.insert(from, copy);
        if !has_more {
            self.note_answer(from, now);
        }
        has_more
    }

    pub fn step(&self, ledger: &mut Ledger, now: Duration) -> Progress {
        if let Some((copy, mark)) = self.named_by_a_promise(ledger) {
            return Progress::Took { is_odd: take(ledger, copy, mark.round) };
        }
        let Some(since) = self.first_answer_at else { return Progress::Waiting };
        let is_early = now < since + QUIET;
        if is_early && !(ledger.connected() - ledger.promised().out()).is_subset(self.answered) {
            return Progress::Waiting;
        }
        let dealers = |copy: &Log| copy.genesis().dealers(copy.cursor().attendance).len();
        let answers = self.copies.iter().filter(|it| self.answered.contains(*it.0)).map(|it| it.1);
        let fit =
            answers.filter(|it| is_wanted(ledger, it) && self.objectors(ledger, it) <= dealers(it));
        let best = fit.min_by_key(|it| {
            (self.objectors(ledger, it), std::cmp::Reverse(it.cursor().latest.rank()))
        });
        let Some(best) = best else { return Progress::CaughtUp };
        let is_disputed = self.objectors(ledger, best) == dealers(best);
        // One who was cut and is not in reach yet may still object.
        let may_object = !(silenced(ledger, best) - self.answered).is_empty();
        if (is_early && may_object) || (is_disputed && now < since + DISPUTE_WAIT) {
            return Progress::Waiting;
        }
        Progress::Took { is_odd: take(ledger, best, best.cursor().round()) || is_disputed }
    }

    /// A checkpoint from which the change that seats this node will go on, or a later one will.
    fn named_by_a_promise(&self, ledger: &Ledger) -> Option<(&Log, Mark)> {
        let promised = ledger.last_promise().filter(|_| ledger.is_returning())?;
        let promises = ledger
            .pool
            .promises()
            .filter(|(it, to, _)| *to == promised && ledger.others().contains(it.signer));
        promises.map(|it| it.2).filter(|mark| mark.attendance.is_before(promised)).find_map(
            |mark| {
                Some((
                    self.copies
                        .values()
                        .find(|it| it.has_checkpoint(mark) && leads_on(ledger, it, mark))?,
                    mark,
                ))
            },
        )
    }

    /// How many of those whom `copy` has cut have answered with a log that says otherwise. If this
    /// node was cut too, it has weighed their word already.
    fn objectors(&self, ledger: &Ledger, copy: &Log) -> u32 {
        let attendance = copy.cursor().attendance;
        if ledger.place().is_dealing() && ledger.is_dropped_by(attendance) {
            return 0;
        }
        let objects = |member| {
            let own = self.copies.get(&member).map(|it| it.cursor().attendance.of(member));
            own.is_some_and(|own| own.is_dealing() && own < attendance.of(member))
        };
        (silenced(ledger, copy) & ledger.connected()).filter(objects).len()
    }
}

/// The other members whom `copy` has cut since this node's log ends.
fn silenced(ledger: &Ledger, copy: &Log) -> Members {
    let (is, was) = (copy.cursor().attendance, ledger.cursor().attendance);
    let silent = is.filter(|_, place| matches!(place, Place::Silent(_)));
    (silent & is.beyond(was)) - was.absent() - Members::one(ledger.member())
}

/// Two games are never merged. The table can have gone on without this node's last round alone.
fn leads_on(ledger: &Ledger, copy: &Log, to: Mark) -> bool {
    let own = ledger.cursor().latest;
    to.rank() > own.rank() && copy.common_round(ledger.log()) + 1 >= own.round
}

/// After a promise, a node must not get ahead of the change that it has promised.
fn is_wanted(ledger: &Ledger, copy: &Log) -> bool {
    let latest = copy.cursor().latest;
    let is_news = match ledger.last_promise() {
        _ if !ledger.is_returning() => ledger.is_dropped_by(latest.attendance),
        Some(promised) => !latest.attendance.is_within(promised) || copy.cursor().is_finished(),
        None => true,
    };
    is_news && leads_on(ledger, copy, latest)
}

/// Makes the log that of `copy`, up to the start of round `end`. Returns whether a roll that this
/// node had completed was thrown afresh there.
fn take(ledger: &mut Ledger, copy: &Log, end: u32) -> bool {
    let fork = copy.common_round(ledger.log());
    let is_roll = |entry: &Entry| matches!(entry.step, Step::Roll(_));
    let saw_roll = ledger.log().round(fork).last().is_some_and(is_roll);
    ledger.take_rounds(fork, (fork..end).map(|round| copy.round(round)));
    saw_roll
        && copy
            .walk(fork)
            .take(copy.round(fork).len())
            .any(|(at, it)| it.step == Step::Seal && at.redraws())
}

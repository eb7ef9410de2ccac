//! The rules of versions 1 and 2 that version 3 lacks. They only read: no node writes by them.
//!
//! Those versions let any members go on without the rest, so a valid log need not be the game.

use super::shares::Indices;
use super::{
    Anchor, Attendance, Cause, Claim, Cursor, Entry, Fault, Genesis, Log, Mark, MemberId, Members,
    Next, Place, Statement, Terms, soundness,
};
use crate::game::DropCause;
use crate::protocol::dice::Link;

/// Links of a chain beyond one for each roll: the order of play, and a skip for each member dropped.
const SPARE_LINKS: u32 = 4;
/// The most causes in a change of version 2.
const CHANGE_CAUSES: usize = 10;

/// The last stay that a chain of version 2 is long enough for.
fn last_stay(max_rolls: u32) -> u32 {
    max_rolls / 8 + 8
}

pub fn chain_length(protocol: u16, max_rolls: u32) -> u32 {
    let returns = if protocol == 1 { 0 } else { last_stay(max_rolls) };
    max_rolls + SPARE_LINKS + 2 * returns
}

/// Which link a dealer reveals in a round of version 2.
fn index(terms: &Terms, round: u32, stay: u32) -> u32 {
    round.min(terms.max_rolls + 2).saturating_add(stay.saturating_mul(2))
}

/// Which link a dealer in this stay reveals in the open round.
pub fn link_index(terms: &Terms, at: &Cursor, stay: u32) -> u32 {
    match terms.protocol {
        1 => at.round() + at.absent().len(),
        _ => index(terms, at.round(), stay),
    }
}

fn admits(genesis: &Genesis, attendance: Attendance) -> bool {
    let terms = genesis.terms();
    let is_late = |_, place: Place| place.is_dealing() && place.stay() > last_stay(terms.max_rolls);
    attendance.has_only_counts()
        && attendance.beyond(Attendance::FULL).is_subset(genesis.members())
        && !genesis.dealers(attendance).is_empty()
        && attendance.filter(is_late).is_empty()
        && (terms.has_stand_ins() || attendance == Attendance::without(attendance.out()))
}

impl Cursor {
    /// The cut of version 1. Each stayer's promise named one of `latest`.
    pub(super) fn cut(
        &mut self,
        genesis: &Genesis,
        attendance: Attendance,
        latest: &[Mark],
    ) -> Result<(), Fault> {
        if latest.len() != genesis.dealers(attendance).len() as usize {
            return Err(Fault::Count);
        }
        let rank = |mark: &Mark| (mark.round, mark.attendance.weight());
        let counts =
            |mark: &Mark| mark.attendance.is_before(attendance) && rank(mark) <= rank(&self.latest);
        let leads_here = latest.contains(&self.latest) && latest.iter().all(counts);
        if !admits(genesis, attendance) || !leads_here {
            return Err(Fault::Promises);
        }
        self.attendance = attendance;
        if self.order().is_some() {
            self.state.forfeit(&self.lost_seats(genesis));
            self.next = self.due(genesis);
        }
        Ok(())
    }

    /// The change of version 2. `links` are those that the ones who said goodbye owe a waiting roll.
    pub(super) fn older_change(
        &mut self,
        genesis: &Genesis,
        attendance: Attendance,
        links: &[Link],
    ) -> Result<(), Fault> {
        if !self.attendance.is_before(attendance) || !admits(genesis, attendance) {
            return Err(Fault::OutOfPlace);
        }
        let indices: Indices = self.indices(genesis);
        let owing = self.shares.owing(indices, attendance);
        let is_away = |member| matches!(attendance.of(member), Place::Away(_));
        let is_kept = self.next == Next::Roll && owing.iter().all(is_away);
        let owing = if is_kept { owing } else { Members::NONE };
        if links.len() != owing.len() as usize {
            return Err(Fault::Count);
        }
        for (member, &link) in owing.iter().zip(links) {
            self.shares.reveal(genesis, member, indices[usize::from(member)].unwrap_or(0), link)?;
        }
        self.open_change(attendance, is_kept.then_some(indices));
        Ok(())
    }
}

/// The effect of a vote.
pub fn silenced(genesis: &Genesis, attendance: Attendance) -> Attendance {
    if !genesis.terms().has_stand_ins() {
        return attendance;
    }
    let silent = attendance.filter(|_, place| matches!(place, Place::Silent(_)));
    silent.iter().fold(Attendance::FULL, |all, member| all.with(member, attendance.of(member)))
}

pub fn holds(cause: &Cause, log: &Log) -> bool {
    let genesis = log.genesis();
    match *cause {
        Cause::Notice(ref notice) => genesis.verifies(notice) && is_notice(log, notice),
        Cause::Silence { round, attendance, ref signatures } => {
            let stayers = genesis.dealers(attendance);
            let claim = Claim::Ready { round, attendance };
            let mut readies = stayers.iter().zip(signatures);
            !attendance.absent().is_empty()
                && admits(genesis, attendance)
                && signatures.len() == stayers.len() as usize
                && readies.all(|(signer, &signature)| {
                    genesis.verifies(&Statement { signer, claim, signature })
                })
        }
        Cause::TwoStories(..) | Cause::Illegal { .. } => cause.holds(log),
        Cause::Votes(_) => false,
    }
}

fn is_notice(log: &Log, notice: &Statement) -> bool {
    let (genesis, terms) = (log.genesis(), log.genesis().terms());
    let is_stay = |stay| terms.has_stand_ins() && stay <= last_stay(terms.max_rolls);
    match notice.claim {
        Claim::Leave | Claim::LeaveAt(_) => true,
        Claim::Back { stay } => is_stay(stay),
        Claim::Away { stay, at, link } => {
            let given = index(terms, at.round.saturating_add(1), stay);
            is_stay(stay) && log.cursor().fits(genesis, notice.signer, given, link)
        }
        _ => false,
    }
}

/// Whether each of `causes` holds, and together they lead from `before` to `after`.
pub fn justify(causes: &[Cause], log: &Log, before: Attendance, after: Attendance) -> bool {
    let genesis = log.genesis();
    let most = match genesis.terms().protocol {
        1 => after.out().len() as usize,
        _ => CHANGE_CAUSES,
    };
    causes.len() <= most
        && causes.iter().fold(before, |all, cause| all | cause.effect(genesis)) == after
        && causes.iter().all(|cause| holds(cause, log))
}

/// Whether a notice of version 2 is used in `round` of the log in which it was said, and not earlier.
fn is_in_place(log: &Log, at: Anchor, round: u32) -> bool {
    let before = at.round.saturating_sub(1);
    before <= round && log.cursor_at(before).is_some_and(|cursor| cursor.head == at.head)
}

/// How a member that `cause` takes from the table in `round` went.
pub fn manner(cause: &Cause, log: &Log, round: u32) -> DropCause {
    match cause {
        Cause::Notice(notice) => match notice.claim {
            Claim::LeaveAt(at) | Claim::Away { at, .. } if !is_in_place(log, at, round) => {
                DropCause::Silence
            }
            _ => DropCause::Left,
        },
        _ if cause.is_proof() => DropCause::Cheating,
        _ => DropCause::Silence,
    }
}

/// Whether version 3 would have allowed every cut and change that an older version made in this log.
pub fn changes_are_sound(log: &Log) -> bool {
    let genesis = log.genesis();
    let is_sound = |round: u32, entry: &Entry| {
        let (Some(after), Some(before)) = (entry.step.attendance(), log.cursor_at(round)) else {
            return true;
        };
        // A leave notice of version 1 names no place, so it covers nothing.
        let covers = |cause: &&Cause| {
            cause.is_proof()
                || (genesis.terms().protocol == 2 && manner(cause, log, round) == DropCause::Left)
        };
        let effects = entry.causes.iter().filter(covers).map(|cause| cause.effect(genesis));
        let effect = effects.fold(Attendance::FULL, |all, effect| all | effect);
        let covered = effect.absent().filter(|member| effect.of(member) == after.of(member));
        genesis.is_current(after) || soundness::is_sound(genesis, before.attendance, after, covered)
    };
    let mut rounds = 0..log.cursor().round();
    rounds.all(|round| log.round(round).iter().all(|entry| is_sound(round, entry)))
}

/// Whether no honest `signer` signed `other` as well as `claim`. A promise bound for one stay alone.
pub fn rules_out(claim: &Claim, other: &Claim, signer: MemberId) -> bool {
    let stay = |attendance: Attendance| attendance.of(signer).stay();
    if let Claim::Away { stay: last, at, .. } = *claim {
        return other.share().is_some_and(|(round, under)| round > at.round && stay(under) <= last);
    }
    let Some((promised, latest)) = claim.promise() else { return false };
    match (other.promise(), other.share()) {
        (Some((also, _)), _) => {
            let is_ordered = promised.is_before(also) || also.is_before(promised);
            stay(also) == stay(promised) && claim != other && !is_ordered
        }
        (_, Some((round, under))) if !matches!(other, Claim::End { .. }) => {
            stay(under) == stay(promised) && round > latest.round && under.is_before(promised)
        }
        _ => false,
    }
}

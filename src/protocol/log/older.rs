//! The rules of versions 1 and 2 that version 3 lacks. They only read: no node writes by them.
//!
//! Those versions let any members go on without the rest, so a valid log need not be the game.

use super::{
    Anchor, Attendance, Cause, Claim, Cursor, Entry, Fault, Genesis, Log, Mark, MemberId, Members,
    Next, Place, RevealedLink, Statement, Terms, cause, soundness,
};
use crate::game::DropCause;
use crate::protocol::dice::Link;

/// Links of a chain beyond one for each roll: the order of play, and a skip for each member dropped.
const SPARE_LINKS: u32 = 4;
/// The most causes in a change of version 2.
const CHANGE_CAUSES: usize = 10;

/// The most seats of a game, which is also how many colours there are.
const SEATS: usize = 4;

/// Whether the terms have no more players, members or colours than these versions know.
pub fn has_room_for(terms: &Terms) -> bool {
    terms.players.len() <= SEATS
        && terms.members.len() <= SEATS + 1
        && terms.colours.iter().flatten().all(|&colour| usize::from(colour) < SEATS)
}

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

/// Whether an older change can lead to such an attendance. At a forfeit table, members only go out.
fn admits(genesis: &Genesis, attendance: Attendance) -> bool {
    let terms = genesis.terms();
    let has_only_exits = attendance == Attendance::without(attendance.out());
    attendance.has_only_counts()
        && genesis.can_deal_under(attendance, last_stay(terms.max_rolls))
        && (terms.has_stand_ins() || has_only_exits)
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
        // The cut must stand on the highest checkpoint that a promise names. Version 1 ranks
        // checkpoints by their round first.
        let rank = |mark: &Mark| (mark.round, mark.attendance.weight());
        let is_reached =
            |mark: &Mark| mark.attendance.is_before(attendance) && rank(mark) <= rank(&self.latest);
        let leads_here = latest.contains(&self.latest) && latest.iter().all(is_reached);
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
        let indices = self.indices(genesis);
        let owing = self.shares.owing(indices, attendance);
        let is_away = |member| matches!(attendance.of(member), Place::Away(_));
        let is_kept = self.next == Next::Roll && owing.iter().all(is_away);
        let owing = if is_kept { owing } else { Members::NONE };
        if links.len() != owing.len() as usize {
            return Err(Fault::Count);
        }
        for (member, &link) in owing.iter().zip(links) {
            let index = indices[usize::from(member)].unwrap_or(0);
            self.shares.reveal(genesis, RevealedLink { member, index, link })?;
        }
        self.open_change(attendance, is_kept.then_some(indices));
        Ok(())
    }
}

/// The effect of a `Silence` cause. At a table with stand-ins it is only the members that it silences.
pub fn silenced(genesis: &Genesis, attendance: Attendance) -> Attendance {
    if !genesis.terms().has_stand_ins() {
        return attendance;
    }
    let silent = attendance.filter(|_, place| matches!(place, Place::Silent(_)));
    silent.iter().fold(Attendance::FULL, |all, member| all.with(member, attendance.of(member)))
}

/// Whether a cause is what it says, by the rules of the older versions.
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
    let genesis = log.genesis();
    let terms = log.genesis().terms();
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
        && cause::join_effects(genesis, before, causes) == after
        && causes.iter().all(|cause| holds(cause, log))
}

/// Whether a notice of version 2 is used in `round` of the log in which it was said, and not earlier.
fn is_in_place(log: &Log, at: Anchor, round: u32) -> bool {
    let before = at.round.saturating_sub(1);
    before <= round && log.cursor_at(before).is_some_and(|cursor| cursor.head == at.head)
}

/// How a member that `cause` takes from the table in `round` went.
pub fn drop_cause(cause: &Cause, log: &Log, round: u32) -> DropCause {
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
    (0..log.cursor().round())
        .all(|round| log.round(round).iter().all(|entry| would_be_sound(log, round, entry)))
}

/// Any entry but an older cut or change passes.
fn would_be_sound(log: &Log, round: u32, entry: &Entry) -> bool {
    let genesis = log.genesis();
    let Some(after) = entry.step.attendance() else { return true };
    let Some(before) = log.cursor_at(round) else { return true };
    // A leave notice of version 1 names no place in the log, so it covers nothing.
    let is_last_word = |cause: &Cause| {
        genesis.terms().protocol == 2 && drop_cause(cause, log, round) == DropCause::Left
    };
    let covering = entry.causes.iter().filter(|cause| cause.is_proof() || is_last_word(cause));
    let covered = soundness::covered_by(genesis, covering, after);
    genesis.is_current(after) || soundness::is_sound(genesis, before.attendance, after, covered)
}

/// Whether no honest `signer` signed `other` as well as `claim`. In these versions a promise bound its
/// signer only for the stay that it named.
pub fn rules_out(claim: &Claim, other: &Claim, signer: MemberId) -> bool {
    let stay_in = |attendance: Attendance| attendance.of(signer).stay();
    if let Claim::Away { stay, at, .. } = *claim {
        let Some(dealt) = other.dealer_claim() else { return false };
        return dealt.round > at.round && stay_in(dealt.attendance) <= stay;
    }
    let Some((promised, latest)) = claim.promise() else { return false };
    if let Some((also_promised, _)) = other.promise() {
        let is_ordered = promised.is_before(also_promised) || also_promised.is_before(promised);
        return stay_in(also_promised) == stay_in(promised) && claim != other && !is_ordered;
    }
    let Some(dealt) = other.dealer_claim() else { return false };
    !matches!(other, Claim::End { .. })
        && stay_in(dealt.attendance) == stay_in(promised)
        && dealt.round > latest.round
        && dealt.attendance.is_before(promised)
}

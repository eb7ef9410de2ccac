//! The vote to go on without the silent. Every stayer's `Ready` for one round and one attendance is
//! a cause.

use super::{causes::Causes, change, ledger::Ledger};
use crate::log::{Attendance, Cause, Claim, Members, Place};

/// What the player's `consent` comes to.
///
/// The vote also covers the next stay of each member who is absent already. One that comes back
/// meanwhile has had no part in it, and so must come back again after it.
pub fn agreed(ledger: &Ledger, consent: Members) -> Attendance {
    let promised = ledger.promised();
    let consent = consent & (ledger.others() | change::awaited_back(ledger));
    if !ledger.genesis().terms().has_stand_ins() {
        return promised | Attendance::without(consent);
    }
    let gone = if consent.is_empty() { consent } else { consent | promised.absent() };
    gone.iter().fold(promised, |all, member| {
        let place = promised.of(member);
        all.with(member, Place::Silent(place.stay() + u32::from(!place.is_dealing())))
    })
}

/// Signs `Ready` for what the player agreed to, and for any part of it that another stayer names.
/// Returns whether that has made a cause.
pub fn step(ledger: &mut Ledger, causes: &mut Causes, consent: Members) -> bool {
    let (open, promised, agreed) =
        (ledger.cursor().round(), ledger.promised(), agreed(ledger, consent));
    // A frozen node takes in no round, so a stayer may stay one round ahead of it for good.
    // Their signatures match only if this node also signs for that later round.
    let rounds = open..=open + u32::from(ledger.is_frozen());
    let named =
        ledger.pool.readies().map(|(_, round, it)| (round, it)).filter(|it| rounds.contains(&it.0));
    let votes: Vec<_> =
        named.chain([(open, agreed)]).filter(|it| !it.1.is_within(promised)).collect();
    for (round, attendance) in votes {
        let claim = Claim::Ready { round, attendance };
        let is_part = attendance.is_within(agreed)
            && (agreed.beyond(attendance) & attendance.absent()).is_empty()
            && (promised.absent() - promised.out()).is_subset(attendance.absent());
        if is_part && attendance.of(ledger.member()).is_dealing() {
            ledger.say(claim);
        }
        let stayers = ledger.genesis().dealers(attendance);
        if stayers.contains(ledger.member())
            && let Some(signatures) = ledger.pool.signatures(stayers, claim)
            && causes.adopt(ledger, Cause::Silence { round, attendance, signatures })
        {
            return true;
        }
    }
    false
}

/// The stayers who are ready to go on without any of `members`.
pub fn voters_against(ledger: &Ledger, members: Members) -> Members {
    let promised = ledger.promised();
    let against = |it: Attendance| !(it.absent() & it.beyond(promised) & members).is_empty();
    let readies = ledger
        .pool
        .readies()
        .filter(|&(_, round, it)| round >= ledger.cursor().round() && against(it));
    readies.map(|(it, ..)| it.signer).collect::<Members>() & ledger.stayers()
}

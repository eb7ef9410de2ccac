//! Ordinary play: at each head exactly one thing can come next, so nobody has to lead.

use super::{causes::Causes, ledger::Ledger};
use crate::game::Choice;
use crate::protocol::log::{
    self, Cause, Claim, Cursor, Entry, MemberId, Members, Next, Signature, Statement, Step,
};

/// Signs this node's share of the start, the roll, the seal or the End, if one is due.
///
/// This is the only place where a link is revealed. The log ends in the act that asks for the roll,
/// and the session stores that act before it sends the link.
pub fn sign_share(ledger: &mut Ledger) {
    let cursor = *ledger.cursor();
    let share = match cursor.next {
        Next::Roll => ledger.link(&cursor).map(|link| cursor.reveal(link)),
        Next::Seal => Some(cursor.seal()),
        Next::End => Some(cursor.end()),
        Next::Act(_) if planted!(RevealsBeforeAct) => {
            let ahead = cursor.after(ledger.genesis(), &Step::Act(Choice::Roll)).ok();
            ahead.and_then(|(ahead, _)| Some(ahead.reveal(ledger.link(&ahead)?)))
        }
        _ => None,
    };
    if let Some(share) = share {
        ledger.say(share);
    }
}

/// Writes the entry that is due, if the pool has all that it needs. Returns whether anything changed.
pub fn advance(ledger: &mut Ledger, causes: &mut Causes) -> bool {
    let cursor = *ledger.cursor();
    let (legal, illegal) = sort_out(ledger, &cursor);
    if illegal.into_iter().any(|word| causes.adopt(ledger, Cause::illegal(ledger.log(), word))) {
        return true;
    }
    let dealers = ledger.genesis().dealers(cursor.attendance);
    let is_whole = signers(&legal) == dealers;
    let signatures = || legal.iter().map(|statement| statement.signature).collect();
    match cursor.next {
        Next::Act(_) => legal.first().is_some_and(|act| take_act(ledger, act)),
        Next::Bot(level) => cursor
            .bot_choice(level)
            .is_some_and(|choice| ledger.write_checked(Entry::new(Step::Bot(choice), Vec::new()))),
        Next::Roll if is_whole => {
            let links = legal.iter().filter_map(|statement| match statement.claim {
                Claim::Link { link, .. } => Some(link),
                _ => None,
            });
            ledger.write_entry(Step::Roll(links.collect()), signatures())
        }
        Next::Seal if is_whole => ledger.write_entry(Step::Seal, signatures()),
        Next::End if is_whole => ledger.write_entry(Step::End, signatures()),
        _ => false,
    }
}

/// Writes the End without the signatures that have not come, if the rest are enough.
pub fn end_without_some(ledger: &mut Ledger) -> bool {
    let cursor = *ledger.cursor();
    let (legal, _) = sort_out(ledger, &cursor);
    let signature = |dealer: MemberId| {
        let signed = legal.iter().find(|statement| statement.signer == dealer);
        signed.map_or(Signature::MISSING, |statement| statement.signature)
    };
    let signatures = ledger.genesis().dealers(cursor.attendance).iter().map(signature).collect();
    log::is_enough_to_end(ledger.genesis(), cursor.attendance, signers(&legal))
        && ledger.write_entry(Step::End, signatures)
}

/// Signs a choice that is known to be legal.
pub fn act(ledger: &mut Ledger, choice: Choice, by_stand_in: bool) -> bool {
    let act = ledger.say(ledger.cursor().marked_act(choice, by_stand_in));
    take_act(ledger, &act)
}

/// The opener can die after all have stored their keys and before it has stored their signatures.
/// So each member repeats its own, and any of them can make the entry.
pub fn start(ledger: &mut Ledger) -> bool {
    ledger.say(Claim::Start);
    let signatures = ledger.pool.signatures(ledger.genesis().members(), Claim::Start);
    signatures.is_some_and(|signatures| ledger.write_entry(Step::Start, signatures))
}

/// The dealers' statements about the log's head, in member order: those that it allows, and the rest.
fn sort_out(ledger: &Ledger, cursor: &Cursor) -> (Vec<Statement>, Vec<Statement>) {
    let dealers = ledger.genesis().dealers(cursor.attendance);
    let over_head = ledger.pool.over(cursor.head).filter(|word| dealers.contains(word.signer));
    let mut statements: Vec<Statement> = over_head.copied().collect();
    statements.sort_by_key(|word| word.signer);
    let is_legal = |word: &Statement| cursor.allows(ledger.genesis(), word.signer, &word.claim);
    statements.into_iter().partition(is_legal)
}

fn signers(statements: &[Statement]) -> Members {
    statements.iter().map(|statement| statement.signer).collect()
}

fn take_act(ledger: &mut Ledger, act: &Statement) -> bool {
    act.claim.choice().is_some_and(|(choice, by_stand_in)| {
        ledger.write_checked(Entry::new(Step::act(choice, by_stand_in), vec![act.signature]))
    })
}

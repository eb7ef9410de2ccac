//! Ordinary play. The log's head is the hash of all its steps. At each head exactly one thing can
//! come next, so nobody has to lead.

use super::{causes::Causes, ledger::Ledger};
use crate::base::sorting::SortBy;
use crate::game::Choice;
use crate::protocol::dice::Link;
use crate::protocol::log::{
    self, Cause, Claim, Entry, MemberId, Members, Next, Signature, Statement, Step,
};

/// Signs this node's link, seal or End, if one is due.
///
/// Apart from a goodbye, this is the only place where a link is revealed. The log ends in the act
/// that asks for the roll, and the session stores that act before it sends the link. So nobody can
/// see a roll and then take back the choice to make it.
pub fn sign_dealer_claim(ledger: &mut Ledger) {
    let cursor = *ledger.cursor();
    let claim = match cursor.next {
        Next::Roll => ledger.link(&cursor).map(|link| cursor.reveal(link)),
        Next::Seal => Some(cursor.seal()),
        Next::End => Some(cursor.end()),
        Next::Act(_) if planted!(RevealsBeforeAct) => {
            let ahead = cursor.after(ledger.genesis(), &Step::Act(Choice::Roll)).ok();
            ahead.and_then(|(ahead, _)| Some(ahead.reveal(ledger.link(&ahead)?)))
        }
        _ => None,
    };
    if let Some(claim) = claim {
        ledger.say(claim);
    }
}

/// Writes the entry that is due, if the pool has all that it needs. A statement that the head does
/// not allow first becomes a proof that its signer cheats. Returns whether anything changed.
pub fn advance(ledger: &mut Ledger, causes: &mut Causes) -> bool {
    let AtHead { allowed, forbidden } = AtHead::of(ledger);
    for statement in forbidden {
        if causes.adopt(ledger, Cause::illegal(ledger.log(), statement)) {
            return true;
        }
    }
    let cursor = ledger.cursor();
    let checkpoint = match cursor.next {
        Next::Act(_) => return allowed.first().is_some_and(|act| take_act(ledger, act)),
        Next::Bot(level) => {
            let Some(choice) = cursor.bot_choice(level) else { return false };
            return ledger.write_checked(Entry::new(Step::Bot(choice), Vec::new()));
        }
        Next::Roll => Step::Roll(allowed.iter().filter_map(link_in).collect()),
        Next::Seal => Step::Seal,
        Next::End => Step::End,
        Next::Start | Next::Return | Next::Nothing => return false,
    };
    let have_all_signed = signers(&allowed) == ledger.genesis().dealers(cursor.attendance);
    let signatures = allowed.iter().map(|statement| statement.signature);
    have_all_signed && ledger.write_entry(checkpoint, signatures.collect())
}

/// Writes the End without the signatures that have not come, if the rest are enough.
pub fn end_without_some(ledger: &mut Ledger) -> bool {
    let cursor = *ledger.cursor();
    let allowed = AtHead::of(ledger).allowed;
    let signature = |dealer: MemberId| {
        let signed = allowed.iter().find(|statement| statement.signer == dealer);
        signed.map_or(Signature::MISSING, |statement| statement.signature)
    };
    let signatures = ledger.genesis().dealers(cursor.attendance).iter().map(signature).collect();
    log::is_enough_to_end(ledger.genesis(), cursor.attendance, signers(&allowed))
        && ledger.write_entry(Step::End, signatures)
}

/// Signs, sends and writes a choice that is known to be legal.
pub fn act(ledger: &mut Ledger, choice: Choice, by_stand_in: bool) -> bool {
    let act = ledger.say(ledger.cursor().marked_act(choice, by_stand_in));
    take_act(ledger, &act)
}

/// Writes the start, once the pool has every member's signature. The opener can die after all have
/// stored their keys and before it has stored their signatures. So each member repeats its own, and any
/// of them can make the entry.
pub fn start(ledger: &mut Ledger) -> bool {
    ledger.say(Claim::Start);
    let signatures = ledger.pool.signatures(ledger.genesis().members(), Claim::Start);
    signatures.is_some_and(|signatures| ledger.write_entry(Step::Start, signatures))
}

/// The dealers' statements about the log's head, in member order.
struct AtHead {
    allowed: Vec<Statement>,
    forbidden: Vec<Statement>,
}

impl AtHead {
    fn of(ledger: &Ledger) -> Self {
        let genesis = ledger.genesis();
        let cursor = ledger.cursor();
        let dealers = genesis.dealers(cursor.attendance);
        let mut statements: Vec<Statement> = ledger.pool.over(cursor.head).copied().collect();
        statements.retain(|statement| dealers.contains(statement.signer));
        statements.order_by(|statement| statement.signer);
        let (allowed, forbidden) = statements
            .into_iter()
            .partition(|statement| cursor.allows(genesis, statement.signer, &statement.claim));
        Self { allowed, forbidden }
    }
}

fn link_in(statement: &Statement) -> Option<Link> {
    match statement.claim {
        Claim::Link { link, .. } => Some(link),
        _ => None,
    }
}

fn signers(statements: &[Statement]) -> Members {
    statements.iter().map(|statement| statement.signer).collect()
}

/// Writes an act that the head allows.
fn take_act(ledger: &mut Ledger, act: &Statement) -> bool {
    let Some((choice, by_stand_in)) = act.claim.choice() else { return false };
    ledger.write_checked(Entry::new(Step::act(choice, by_stand_in), vec![act.signature]))
}

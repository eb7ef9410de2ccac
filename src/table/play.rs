//! Ordinary play: at each head exactly one thing can come next, so nobody has to lead.

use super::{dropping::Dropping, ledger::Ledger};
use crate::game::Choice;
use crate::log::{Cause, Claim, Entry, Next, Statement, Step};

/// Takes the step that is due, if all that it needs is here. Returns whether anything changed.
pub fn step(ledger: &mut Ledger, dropping: &mut Dropping) -> bool {
    let (cursor, stayers) = (*ledger.cursor(), ledger.stayers());
    if cursor.is_finished() || (ledger.is_frozen() && !planted!(RollsOnAfterPromise)) {
        return false;
    }
    let here = ledger.pool.over(cursor.head).filter(|it| stayers.contains(it.signer));
    let (legal, illegal): (Vec<Statement>, _) =
        here.partition(|it| cursor.allows(ledger.genesis(), it.signer, &it.claim));
    if illegal.into_iter().any(|it| dropping.causes.adopt(ledger, Cause::illegal(ledger.log(), it)))
    {
        return true;
    }
    match cursor.next {
        Next::Start => start(ledger),
        Next::Act(_) if ledger.is_on_turn() => {
            dropping.undone_choice(&cursor.state).is_some_and(|choice| act(ledger, choice, false))
        }
        Next::Act(_) => take_act(ledger, &legal),
        Next::Bot(level) => cursor
            .bot_choice(level)
            .is_some_and(|choice| ledger.write_checked(Entry::new(Step::Bot(choice), Vec::new()))),
        Next::Roll | Next::Seal | Next::End => checkpoint(ledger),
        Next::Return | Next::Nothing => false,
    }
}

/// Signs a choice that is known to be legal.
pub fn act(ledger: &mut Ledger, choice: Choice, by_stand_in: bool) -> bool {
    let act = ledger.say(ledger.cursor().marked_act(choice, by_stand_in));
    ledger.write_entry(Step::act(choice, by_stand_in), vec![act.signature])
}

/// The opener can die after all have stored their keys and before it has stored their signatures.
/// So each member repeats its own, and any of them can make the entry.
fn start(ledger: &mut Ledger) -> bool {
    ledger.say(Claim::Start);
    let signatures = ledger.pool.signatures(ledger.genesis().members(), Claim::Start);
    signatures.is_some_and(|signatures| ledger.write_entry(Step::Start, signatures))
}

/// Takes another member's act, if one is among the statements that the log allows here.
fn take_act(ledger: &mut Ledger, allowed: &[Statement]) -> bool {
    if planted!(RevealsBeforeAct) {
        reveal_too_early(ledger);
    }
    for statement in allowed {
        if let Some((choice, by_stand_in)) = statement.claim.choice() {
            return ledger.write_checked(Entry::new(
                Step::act(choice, by_stand_in),
                vec![statement.signature],
            ));
        }
    }
    false
}

/// Signs this node's share of the roll, the seal or the End, and closes the round if all have.
///
/// This is the only place where a link is revealed. The log ends in the act that asks for the roll,
/// and the session stores that act before it sends the link.
fn checkpoint(ledger: &mut Ledger) -> bool {
    let cursor = *ledger.cursor();
    let own = match (cursor.next, ledger.link(&cursor)) {
        (Next::Roll, Some(link)) => cursor.reveal(link),
        (Next::Seal, _) => cursor.seal(),
        _ => cursor.end(),
    };
    ledger.say(own);
    let share = |member| ledger.pool.find(member, |it| it.head() == Some(cursor.head));
    let everyone = ledger.genesis().dealers(cursor.attendance).iter();
    let Some(shares) = everyone.map(share).collect::<Option<Vec<_>>>() else { return false };
    let links = shares.iter().filter_map(|it| match it.claim {
        Claim::Link { link, .. } => Some(link),
        _ => None,
    });
    let step = match cursor.next {
        Next::Roll => Step::Roll(links.collect()),
        Next::Seal => Step::Seal,
        _ => Step::End,
    };
    ledger.write_entry(step, shares.iter().map(|it| it.signature).collect())
}

fn reveal_too_early(ledger: &mut Ledger) {
    if let Ok((ahead, _)) = ledger.cursor().after(ledger.genesis(), &Step::Act(Choice::Roll))
        && let Some(link) = ledger.link(&ahead)
    {
        ledger.say(ahead.reveal(link));
    }
}

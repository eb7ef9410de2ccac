//! Changing who deals, once there is a cause: steps 2 and 3 of that section of `proto/table.md`.
//!
//! Each dealer promises to sign nothing more under the old attendance, and says how far it has got.
//! With all their promises, each writes the same change, after the latest checkpoint and all the
//! choices that any of them holds. So a roll that one has shown, a decision to roll and a win all
//! outlast the change.

use super::{causes::Causes, ledger::Ledger, pool::Promise, vote};
use crate::protocol::log::{
    Act, Acts, Cause, Claim, Cursor, Entry, Item, Log, MemberId, Members, Next, Step, Trust,
};

/// Promises the attendance that the causes lead to, if that is new. Returns whether it was.
pub fn promise(ledger: &mut Ledger, causes: &Causes) -> bool {
    let attendance = causes.outcome(ledger);
    if attendance == ledger.cursor().attendance || Some(attendance) == ledger.last_promise() {
        return false;
    }
    let latest = ledger.cursor().latest;
    let acts = acts_in_tail(ledger.log());
    let promise = ledger.sign(Claim::PromiseWith { attendance, latest, acts });
    if !ledger.write(Item::Promise(promise, causes.all().to_vec())) {
        return false;
    }
    ledger.pool.insert(promise);
    causes.broadcast(ledger);
    ledger.send_statement(ledger.everyone(), promise);
    true
}

/// The members for whom the change that this node has promised is waiting. `consent` is whom its
/// player has agreed to go on without.
pub fn awaited(ledger: &Ledger, causes: &Causes, consent: Members) -> Members {
    let attendance = ledger.promised();

    // A goodbye that asks the table to wait holds the change back only until another dealer has sealed
    // it. That dealer now waits for this node's seal, and would take this node for silent.
    let paused = if is_sealed_by_another(ledger) { Members::NONE } else { causes.paused(ledger) };

    let absent = if ledger.log().is_sound(attendance, causes.all()) {
        cut_without_agreement(ledger, causes, consent)
    } else {
        // Only the return of an absent member can make it sound.
        ledger.fellows() & attendance.absent()
    };
    unready(ledger) | paused | absent
}

/// The dealers who have not promised. Once all have, those who name the highest checkpoint, until the
/// log has reached it. One who names a lower checkpoint is not to blame: this node may be refusing
/// that checkpoint until it knows that there is no higher one.
fn unready(ledger: &Ledger) -> Members {
    let others = ledger.others();
    let named_rank = |member| Some(promise_of(ledger, member)?.latest.rank());
    let unpromised = others.filter(|member| named_rank(member).is_none());
    if !unpromised.is_empty() {
        return unpromised;
    }
    let highest = others.iter().filter_map(named_rank).max();
    let is_reached =
        highest <= Some(ledger.cursor().latest.rank()) || planted!(CutIgnoresLaterRoll);
    if is_reached { Members::NONE } else { others.filter(|member| named_rank(member) == highest) }
}

/// The dealers that the promised change would cut, though this node's player has not agreed to that.
fn cut_without_agreement(ledger: &Ledger, causes: &Causes, consent: Members) -> Members {
    let attendance = ledger.promised();
    let parting = ledger.genesis().dealers(ledger.sealed_attendance()) & attendance.absent();
    let cut = parting - ledger.log().covered(attendance, causes.all());
    (cut - consent).filter(|member| !has_agreed_before(ledger, causes, member))
}

/// Whether another dealer has sealed the promised attendance in the open round.
fn is_sealed_by_another(ledger: &Ledger) -> bool {
    let is_that_seal = |claim: &Claim| match *claim {
        Claim::Seal { round, attendance, .. } => {
            round == ledger.cursor().round() && attendance == ledger.promised()
        }
        _ => false,
    };
    ledger.others().iter().any(|dealer| ledger.pool.find(dealer, is_that_seal).is_some())
}

/// Whether this node has just voted against `member`, or has sealed its going before. A vote never
/// lapses, so if an old one counted, a cheat could save it up and cut a member who has long been back.
fn has_agreed_before(ledger: &Ledger, causes: &Causes, member: MemberId) -> bool {
    let mut votes = vote::carried(causes, member).iter();
    let has_just_voted =
        votes.any(|vote| vote.signer == ledger.member() && vote::is_recent(ledger, vote));
    let has_sealed_it = ledger.journal().sealed().of(member) >= ledger.promised().of(member);
    has_just_voted || has_sealed_it
}

/// Writes the change if nobody is awaited, or finds a new cause. Returns whether it did either.
pub fn write(ledger: &mut Ledger, causes: &mut Causes, consent: Members) -> bool {
    let attendance = ledger.promised();
    // Two different seals of one attendance would be a proof against this node.
    let is_sealed_before = attendance.is_within(ledger.journal().sealed());
    if !ledger.is_frozen() || is_sealed_before || !awaited(ledger, causes, consent).is_empty() {
        return false;
    }
    let promises: Vec<Promise> =
        ledger.dealers().iter().filter_map(|dealer| promise_of(ledger, dealer)).collect();
    let tails: Vec<PromisedTail> = promises
        .iter()
        .filter(|promise| promise.latest == ledger.cursor().latest)
        .map(|promise| PromisedTail::replay(ledger, promise.acts))
        .collect();
    let Some(longest) = tails.iter().max_by_key(|tail| tail.entries.len()) else { return false };

    let mut agreed = longest.entries.len();
    for tail in &tails {
        let Some(conflict) = longest.conflict(tail, ledger.log()) else { continue };
        if causes.adopt(ledger, conflict.proof) {
            return true;
        }
        // The member who told both stories is out already, so only what they share is kept.
        agreed = agreed.min(conflict.index);
    }

    // With these on disk, a restart can't lose the proof against one who promised two things.
    for promise in &promises {
        ledger.remember(promise.statement);
    }
    ledger.replace_tail(&longest.entries[..agreed]);
    let given = ledger.log().given(attendance, causes.all());
    let step = Step::Change { attendance, given };
    ledger.write(Item::Entry(Entry { step, signatures: Vec::new(), causes: causes.all().to_vec() }))
}

/// A dealer's promise for the attendance that this node promised last.
fn promise_of(ledger: &Ledger, member: MemberId) -> Option<Promise> {
    let mut promises = ledger.pool.promises_for(ledger.promised());
    promises.find(|promise| promise.statement.signer == member)
}

/// The members' choices in the log's tail. A promise leaves the bots' out, since anyone can compute
/// them.
fn acts_in_tail(log: &Log) -> Acts {
    let as_act = |entry: &Entry| {
        let (choice, by_stand_in) = match entry.step {
            Step::Act(choice) => (choice, false),
            Step::MarkedAct(choice) => (choice, true),
            _ => return None,
        };
        Some(Act { choice, by_stand_in, signature: *entry.signatures.first()? })
    };
    let acts: Vec<Act> = log.tail().iter().filter_map(as_act).collect();
    Acts::try_from(acts).unwrap_or_default()
}

/// The open round as one promise tells it.
struct PromisedTail {
    entries: Vec<Entry>,
    /// The cursor before each entry.
    cursors: Vec<Cursor>,
}

/// Where two tails differ.
struct Conflict {
    /// The first entry that differs.
    index: usize,
    /// The proof against the member who signed both choices.
    proof: Cause,
}

impl PromisedTail {
    /// These acts as far as they are valid, with the bots' choices among and after them.
    fn replay(ledger: &Ledger, acts: Acts) -> Self {
        let log = ledger.log();
        let acts = if planted!(ChangeForgetsActs) { Vec::new() } else { Vec::from(acts) };
        let mut acts = acts.into_iter();
        let mut tail = Self { entries: Vec::new(), cursors: Vec::new() };
        let mut cursor = log.checkpoint();
        loop {
            let (entry, trust) = match cursor.next {
                Next::Bot(level) if let Some(choice) = cursor.bot_choice(level) => {
                    (Entry::new(Step::Bot(choice), Vec::new()), Trust::Entry)
                }
                Next::Act(_) if let Some(act) = acts.next() => {
                    let step = Step::act(act.choice, act.by_stand_in);
                    (Entry::new(step, vec![act.signature]), Trust::Statements(ledger.pool.all()))
                }
                _ => return tail,
            };
            let Ok((after, _)) = log.check(&cursor, &entry, trust) else { return tail };
            tail.entries.push(entry);
            tail.cursors.push(cursor);
            cursor = after;
        }
    }

    fn conflict(&self, other: &Self, log: &Log) -> Option<Conflict> {
        let mut pairs = self.entries.iter().zip(&other.entries);
        let index = pairs.position(|(ours, theirs)| ours.step != theirs.step)?;
        let act_in =
            |tail: &Self| log.statements(&tail.cursors[index], &tail.entries[index]).ok()?.pop();
        Some(Conflict { index, proof: Cause::two_stories(act_in(self)?, act_in(other)?) })
    }
}

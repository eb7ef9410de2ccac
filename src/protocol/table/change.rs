//! Changing who deals, once there is a cause. Each dealer promises to sign nothing more under the old
//! attendance, and says how far it has got. With all their promises, each writes the same change after
//! the latest checkpoint and all the choices that any of them holds. So a roll that one has shown, a
//! decision to roll and a win all outlast it.

use super::{causes::Causes, ledger::Ledger, pool::Promise, vote};
use crate::protocol::log::{
    Act, Acts, Attendance, Cause, Claim, Cursor, Entry, Item, Log, MemberId, Members, Next, Step,
    Trust,
};

/// Promises the attendance that the causes lead to, if that is new. Returns whether it was.
pub fn promise(ledger: &mut Ledger, causes: &Causes) -> bool {
    let attendance = causes.outcome(ledger);
    if attendance == ledger.cursor().attendance || Some(attendance) == ledger.last_promise() {
        return false;
    }
    let latest = ledger.cursor().latest;
    let promise = ledger.sign(Claim::PromiseWith { attendance, latest, acts: acts(ledger.log()) });
    if !ledger.write(Item::Promise(promise, causes.all().to_vec())) {
        return false;
    }
    ledger.pool.insert(promise);
    causes.send(ledger, ledger.everyone(), Attendance::FULL);
    ledger.send_statement(ledger.everyone(), promise);
    true
}

/// The members for whom the change that this node has promised is waiting. `consent` is whom its
/// player has agreed to go on without.
pub fn awaited(ledger: &Ledger, causes: &Causes, consent: Members) -> Members {
    let attendance = ledger.promised();
    let mut awaited = ledger.others().filter(|member| promise_of(ledger, member).is_none());
    // One who has sealed waits for this node's seal, and would take it for silent.
    if !is_sealed_by_another(ledger) {
        awaited |= causes.waits(ledger).map(|goodbye| goodbye.signer).collect();
    }
    if !ledger.log().is_sound(attendance, causes.all()) {
        return awaited | (ledger.fellows() & attendance.absent());
    }
    let were_dealing = ledger.genesis().dealers(ledger.cursor().latest.attendance);
    let cut = (were_dealing & attendance.absent()) - ledger.log().covered(attendance, causes.all());
    awaited | cut.filter(|member| !consent.contains(member) && !has_agreed(ledger, causes, member))
}

/// Whether another dealer has sealed the promised attendance in the open round.
fn is_sealed_by_another(ledger: &Ledger) -> bool {
    let share = Some((ledger.cursor().round(), ledger.promised()));
    let is_seal = |claim: &Claim| matches!(claim, Claim::Seal { .. }) && claim.share() == share;
    ledger.others().iter().any(|dealer| ledger.pool.find(dealer, is_seal).is_some())
}

/// Whether this node has just voted against `member`, or has sealed its going before. A vote never
/// lapses, so without this a cheat could save one up and cut a member who has long been back.
fn has_agreed(ledger: &Ledger, causes: &Causes, member: MemberId) -> bool {
    let mut votes = vote::carried(causes, member).iter();
    votes.any(|vote| vote.signer == ledger.member() && vote::is_recent(ledger, vote))
        || ledger.journal().sealed().of(member) >= ledger.promised().of(member)
}

/// Writes the change if nobody is awaited, or finds a new cause. Returns whether it did either.
pub fn write(ledger: &mut Ledger, causes: &mut Causes, consent: Members) -> bool {
    let attendance = ledger.promised();
    let is_sealed_before = attendance.is_within(ledger.journal().sealed());
    if !ledger.is_frozen() || is_sealed_before || !awaited(ledger, causes, consent).is_empty() {
        return false;
    }
    let dealers = ledger.dealers().iter();
    let promises: Vec<Promise> = dealers.filter_map(|dealer| promise_of(ledger, dealer)).collect();
    let latest = promises.iter().filter(|promise| promise.latest == ledger.cursor().latest);
    let tails: Vec<Tail> = latest.map(|promise| Tail::new(ledger, promise.acts)).collect();
    let Some(longest) = tails.iter().max_by_key(|tail| tail.entries.len()) else { return false };
    let mut length = longest.entries.len();
    for tail in &tails {
        let Some((at, proof)) = longest.conflict(tail, ledger.log()) else { continue };
        if causes.adopt(ledger, proof) {
            return true;
        }
        // Its teller is out already, so only what both stories share is kept.
        length = length.min(at);
    }
    // With these on disk, a restart can't lose the proof against one who promised two things.
    for promise in &promises {
        ledger.remember(promise.statement);
    }
    ledger.replace_tail(&longest.entries[..length]);
    let step = Step::Change { attendance, given: ledger.log().given(attendance, causes.all()) };
    ledger.write(Item::Entry(Entry { step, signatures: Vec::new(), causes: causes.all().to_vec() }))
}

/// A dealer's promise for the attendance that this node promised last. One that names a later
/// checkpoint counts only once the log has reached it.
fn promise_of(ledger: &Ledger, member: MemberId) -> Option<Promise> {
    let mut promises = ledger.pool.promises_for(ledger.promised());
    let promise = promises.find(|promise| promise.statement.signer == member)?;
    let is_reached =
        promise.latest.rank() <= ledger.cursor().latest.rank() || planted!(CutIgnoresLaterRoll);
    is_reached.then_some(promise)
}

/// The members' choices in the log's tail.
fn acts(log: &Log) -> Acts {
    let act = |entry: &Entry| match entry.step {
        Step::Act(choice) | Step::MarkedAct(choice) => Some(Act {
            choice,
            by_stand_in: entry.step != Step::Act(choice),
            signature: *entry.signatures.first()?,
        }),
        _ => None,
    };
    Acts::try_from(log.tail().iter().filter_map(act).collect::<Vec<_>>()).unwrap_or_default()
}

/// The open round as one promise tells it.
struct Tail {
    entries: Vec<Entry>,
    /// The cursor before each entry.
    places: Vec<Cursor>,
}

impl Tail {
    /// These acts as far as they are valid, with the bots' choices among and after them.
    fn new(ledger: &Ledger, acts: Acts) -> Self {
        let log = ledger.log();
        let mut acts = Vec::from(acts).into_iter().filter(|_| !planted!(ChangeForgetsActs));
        let mut tail = Self { entries: Vec::new(), places: Vec::new() };
        let mut at = log.checkpoint();
        loop {
            let (entry, trust) = match at.next {
                Next::Bot(level) if let Some(choice) = at.bot_choice(level) => {
                    (Entry::new(Step::Bot(choice), Vec::new()), Trust::Entry)
                }
                Next::Act(_) if let Some(Act { choice, by_stand_in, signature }) = acts.next() => (
                    Entry::new(Step::act(choice, by_stand_in), vec![signature]),
                    Trust::Statements(ledger.pool.all()),
                ),
                _ => return tail,
            };
            let Ok((after, _)) = log.check(&at, &entry, trust) else { return tail };
            tail.entries.push(entry);
            tail.places.push(at);
            at = after;
        }
    }

    /// Where two tails differ, with the proof against the member who signed both choices.
    fn conflict(&self, other: &Self, log: &Log) -> Option<(usize, Cause)> {
        let mut pairs = self.entries.iter().zip(&other.entries);
        let at = pairs.position(|(one, two)| one.step != two.step)?;
        let act = |tail: &Self| log.statements(&tail.places[at], &tail.entries[at]).ok()?.pop();
        Some((at, Cause::two_stories(act(self)?, act(other)?)))
    }
}

//! A change of version 2. Each promise carries the choices that its node holds, and the change comes
//! after all of them, so that a decision to roll or a win outlasts it.

use super::{causes::Causes, ledger::Ledger};
use crate::dice::Link;
use crate::log::{
    Act, Acts, Cause, Claim, Cursor, Entry, Item, Log, MemberId, Members, Next, Place, Statement,
    Step, Trust,
};

/// The members' choices in the log's tail.
pub fn acts(log: &Log) -> Acts {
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

/// If every dealer has said goodbye, any of them could come back elsewhere and play on. So the table
/// waits for each of those to be back, or for a vote.
pub fn awaited_back(ledger: &Ledger) -> Members {
    let (was, is) = (ledger.cursor().latest.attendance, ledger.promised());
    let dealers = ledger.genesis().dealers(was);
    if dealers.iter().any(|it| is.of(it) == was.of(it)) || planted!(ReturnsWithoutTheLastDealer) {
        return Members::NONE;
    }
    // So could those of a change that this node has signed, and not seen completed.
    let dealers = dealers | ledger.genesis().dealers(ledger.cursor().attendance);
    dealers.filter(|it| matches!(is.of(it), Place::Away(_))) - Members::one(ledger.member())
}

/// With every stayer's promise, and the log at the latest checkpoint that any names: writes the
/// change, or finds a new cause. Returns whether it did either.
pub fn write(ledger: &mut Ledger, causes: &mut Causes, promises: &[Statement]) -> bool {
    if !awaited_back(ledger).is_empty() {
        return false;
    }
    let tail_of = |promise: &Statement| match promise.claim {
        Claim::PromiseWith { latest, acts, .. }
            if latest == ledger.cursor().latest && !planted!(ChangeForgetsActs) =>
        {
            replay(ledger, acts)
        }
        _ => replay(ledger, Acts::default()),
    };
    let tails: Vec<_> = promises.iter().map(tail_of).collect();
    let Some((longest, places)) = tails.iter().max_by_key(|it| it.0.len()) else { return false };
    let mut length = longest.len();
    for (other, _) in &tails {
        let Some(at) = other.iter().zip(longest).position(|(a, b)| a.step != b.step) else {
            continue;
        };
        let act = |entry| ledger.log().statements(&places[at], entry).ok()?.pop();
        if let (Some(one), Some(another)) = (act(&other[at]), act(&longest[at]))
            && causes.adopt(ledger, Cause::TwoStories(Box::new([one, another])))
        {
            return true;
        }
        length = length.min(at);
    }
    let (at, attendance) = (&places[length], ledger.promised());
    let owing = at.owing(ledger.genesis(), attendance).unwrap_or_default().iter();
    let Some(links) = owing.map(|member| owed_link(ledger, causes, at, member)).collect() else {
        return false;
    };
    ledger.replace_tail(&longest[..length]);
    let step = Step::Change { attendance, links };
    ledger.write(Item::Entry(Entry { step, signatures: Vec::new(), causes: causes.all().to_vec() }))
}

/// The tail that these acts make, as far as they are valid, with the bots' choices among and after
/// them. Also gives the cursor before each entry, and after the last.
fn replay(ledger: &Ledger, acts: Acts) -> (Vec<Entry>, Vec<Cursor>) {
    let (log, mut acts) = (ledger.log(), Vec::from(acts).into_iter());
    let (mut entries, mut places, mut at) = (Vec::new(), Vec::new(), log.checkpoint());
    loop {
        places.push(at);
        let (entry, trust) = match at.next {
            Next::Bot(level) if let Some(choice) = at.bot_choice(level) => {
                (Entry::new(Step::Bot(choice), Vec::new()), Trust::Entry)
            }
            Next::Act(_) if let Some(Act { choice, by_stand_in, signature }) = acts.next() => (
                Entry::new(Step::act(choice, by_stand_in), vec![signature]),
                Trust::Statements(ledger.pool.all()),
            ),
            _ => return (entries, places),
        };
        let Ok((after, _)) = log.check(&at, &entry, trust) else { return (entries, places) };
        entries.push(entry);
        at = after;
    }
}

/// The member's link in the roll that is due at `at`, from its goodbye.
fn owed_link(ledger: &Ledger, causes: &Causes, at: &Cursor, member: MemberId) -> Option<Link> {
    let genesis = ledger.genesis();
    let owed = at.indices(genesis)[usize::from(member)]?;
    causes.all().iter().find_map(|cause| match *cause {
        Cause::Notice(Statement { signer, claim: Claim::Away { stay, at, link }, .. })
            if signer == member =>
        {
            let given = genesis.terms().goodbye_index(at.round, stay);
            (given >= owed).then(|| link.back(&genesis.key(member).0, given, owed))
        }
        _ => None,
    })
}

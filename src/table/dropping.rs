//! Going on without someone, in three steps: a cause against them, every stayer's promise to sign
//! nothing more with them, and a cut in the log.

use std::collections::VecDeque;

use super::{Gossip, ledger::Ledger};
use crate::game::{Choice, Seat, State};
use crate::log::{Cause, Claim, Entry, Item, Mark, MemberId, Members, Next, Statement, Step};

#[derive(Default)]
pub struct Dropping {
    /// The open round, as far as the fields below know.
    round: u32,
    /// Causes that this node acts on, against members not yet dropped at its latest checkpoint.
    causes: Vec<Cause>,
    /// Complete rounds that came after this node's promise. Only a cut can take one in.
    held_back: Vec<Vec<Entry>>,
    /// This node's choices that a cut undid.
    undone: VecDeque<(Seat, Choice)>,
    /// The members who have promised to go on without this node.
    gone_on: Members,
    /// Everyone whom those members have promised to drop.
    dropped_with_me: Members,
    /// Whether an earlier run knew that the others had gone on, and this node has not since.
    was_dropped: bool,
}

impl Dropping {
    pub fn new(ledger: &Ledger) -> Self {
        let causes = match ledger.log().tail().first() {
            Some(cut) if !ledger.is_frozen() => cut.causes.clone(),
            _ => ledger.journal().causes().to_vec(),
        };
        let mut dropping = Self { causes, ..Self::default() };
        dropping.follow_round(ledger);
        dropping
    }

    /// Forgets what a new checkpoint has settled, if the log has one.
    pub fn follow_round(&mut self, ledger: &Ledger) {
        let latest = ledger.cursor().latest;
        if std::mem::replace(&mut self.round, latest.round) != latest.round {
            self.causes.retain(|cause| !cause.against().is_subset(latest.dropped));
            self.held_back.clear();
            self.undone.clear();
            self.was_dropped = false;
        }
    }

    pub fn gone_on(&self) -> Members {
        self.gone_on
    }

    pub fn dropped_with_me(&self) -> Members {
        self.dropped_with_me
    }

    pub fn was_dropped(&self) -> bool {
        self.was_dropped
    }

    pub fn note_dropped(&mut self) {
        self.was_dropped = true;
    }

    /// These members have promised to go on without `dropped`, which holds this node.
    pub fn note_gone_on(&mut self, members: Members, dropped: Members) {
        self.gone_on |= members;
        self.dropped_with_me |= dropped;
    }

    /// Keeps a complete round that ends in `mark`, in case a stayer's promise names it.
    pub fn hold_back(&mut self, ledger: &Ledger, round: &[Entry], mark: Mark) {
        if self.round_to(ledger, mark).is_none() {
            self.held_back.push(round.to_vec());
        }
    }

    /// The next of this node's undone choices, for as long as they are legal.
    pub fn undone_choice(&mut self, state: &State) -> Option<Choice> {
        let (seat, choice) = self.undone.pop_front()?;
        if seat == state.turn() && state.check(choice).is_ok() {
            return Some(choice);
        }
        self.undone.clear();
        None
    }

    /// A cause that a peer passed on.
    pub fn receive_cause(&mut self, ledger: &Ledger, cause: Cause) {
        if !self.is_news(ledger, &cause) || !is_live(ledger, &cause) {
            return;
        }
        let cause = if planted!(ProofNotRebased) { cause } else { cause.rebased(ledger.log()) };
        if cause.holds(ledger.log()) {
            self.causes.push(cause);
        }
    }

    /// Takes up a cause that holds. Returns whether it drops anyone new.
    pub fn adopt(&mut self, ledger: &Ledger, cause: Cause) -> bool {
        let news = self.is_news(ledger, &cause);
        if news {
            self.causes.push(cause);
        }
        news
    }

    pub fn send_causes(&self, ledger: &mut Ledger, to: Members) {
        for cause in &self.causes {
            ledger.send(to, Gossip::Cause(cause.clone()));
        }
    }

    fn is_news(&self, ledger: &Ledger, cause: &Cause) -> bool {
        let against = cause.against();
        let spared = against.contains(ledger.member())
            || (planted!(OpenerNeverDropped) && against.contains(0));
        !spared && !against.is_subset(self.blamed(ledger))
    }

    /// Everyone who is dropped, or against whom this node has a cause.
    fn blamed(&self, ledger: &Ledger) -> Members {
        self.causes.iter().fold(ledger.journal().promised(), |set, cause| set | cause.against())
    }

    /// The other members whose statement the log needs next.
    pub fn needed(&self, ledger: &Ledger) -> Members {
        let (cursor, others) = (ledger.cursor(), ledger.others());
        let has_signed = |member| ledger.pool.over(cursor.head).any(|it| it.signer == member);
        match cursor.next {
            Next::Nothing => Members::NONE,
            _ if ledger.is_frozen() => others.filter(|it| self.promise_of(ledger, it).is_none()),
            Next::Act(member) => others & Members::one(member),
            Next::Bot(_) => Members::NONE,
            Next::Start | Next::Roll | Next::End => others.filter(|member| !has_signed(member)),
        }
    }

    /// Takes the next step, if there is one. `consent` is whom the player has agreed to drop.
    pub fn step(&mut self, ledger: &mut Ledger, consent: Members) -> bool {
        // Nothing can be cut before the start, and after the end only a peer's promise matters.
        let idle = match ledger.cursor().next {
            Next::Start => true,
            Next::Nothing => ledger.pool.promises().next().is_none(),
            _ => false,
        };
        !idle && (self.promise(ledger) || self.cut(ledger) || self.ready(ledger, consent))
    }

    /// Signs `Ready` for what the player agreed to, and for any part of it that another stayer
    /// names. Every stayer's `Ready` for one round and one set is a cause.
    fn ready(&mut self, ledger: &mut Ledger, consent: Members) -> bool {
        let (open, promised) = (ledger.cursor().round(), ledger.journal().promised());
        let agreed = promised | consent;
        // A frozen node takes in no round, so a stayer may stay one round ahead of it for good.
        // Their signatures match only if this node also signs for that later round.
        let rounds = open..=open + u32::from(ledger.is_frozen());
        let named = ledger.pool.all().iter().filter_map(|it| match it.claim {
            Claim::Ready { round, dropped } if rounds.contains(&round) => Some((round, dropped)),
            _ => None,
        });
        let sets: Vec<_> =
            named.chain([(open, agreed)]).filter(|it| !it.1.is_subset(promised)).collect();
        for (round, dropped) in sets {
            let claim = Claim::Ready { round, dropped };
            if dropped.is_subset(agreed) {
                ledger.say(claim);
            }
            let stayers = ledger.genesis().members() - dropped;
            if let Some(signatures) = ledger.pool.signatures(stayers, claim)
                && self.adopt(ledger, Cause::Silence { round, dropped, signatures })
            {
                return true;
            }
        }
        false
    }

    fn promise(&mut self, ledger: &mut Ledger) -> bool {
        let (dropped, latest) = (self.blamed(ledger), ledger.cursor().latest);
        if dropped == ledger.journal().promised() {
            return false;
        }
        let promise = ledger.sign(Claim::Promise { dropped, latest });
        if !ledger.write(Item::Promise(promise, self.causes.clone())) {
            return false;
        }
        ledger.pool.insert(promise);
        self.was_dropped &= !self.gone_on.is_subset(dropped);
        // Those who are dropped are told too. The promises go first, because a peer that is a round
        // ahead takes a cause for silence only from those who have promised on it.
        let everyone = ledger.genesis().members() - latest.dropped;
        let promises = ledger.pool.promises().map(|(it, ..)| *it).collect();
        ledger.send(everyone, Gossip::Statements(promises));
        self.send_causes(ledger, ledger.others());
        true
    }

    /// A stayer's promise for the set that this node promised last, if it counts: one that names a
    /// later checkpoint counts only together with the round that leads there.
    fn promise_of(&self, ledger: &Ledger, member: MemberId) -> Option<(Statement, Mark)> {
        let (promised, own) = (ledger.journal().promised(), ledger.cursor().latest);
        let mut promises = ledger.pool.promises();
        let (promise, _, latest) = promises.find(|it| it.0.signer == member && it.1 == promised)?;
        let reachable = latest.rank() <= own.rank() || self.round_to(ledger, latest).is_some();
        (reachable && latest.dropped.is_proper_subset(promised)).then_some((*promise, latest))
    }

    /// The held-back round that ends in this checkpoint.
    fn round_to(&self, ledger: &Ledger, mark: Mark) -> Option<&Vec<Entry>> {
        let own = ledger.cursor().latest;
        self.held_back.iter().find(|round| {
            let dropped = match round.first().map(|entry| &entry.step) {
                Some(&Step::Cut { dropped, .. }) => dropped,
                _ => own.dropped,
            };
            mark == Mark { round: own.round + 1, dropped }
        })
    }

    /// With every stayer's promise, goes on from the latest checkpoint that any of them names.
    fn cut(&mut self, ledger: &mut Ledger) -> bool {
        if !ledger.is_frozen() || ledger.cursor().is_finished() {
            return false;
        }
        let promises = ledger.stayers().iter().map(|member| self.promise_of(ledger, member));
        let Some(promises) = promises.collect::<Option<Vec<_>>>() else { return false };
        let (signatures, latest): (Vec<_>, Vec<_>) =
            promises.iter().map(|(promise, mark)| (promise.signature, *mark)).unzip();
        let highest = latest.iter().max_by_key(|mark| mark.rank());
        match highest.and_then(|&mark| self.round_to(ledger, mark)) {
            Some(round) if !planted!(CutIgnoresLaterRoll) => ledger.replace_tail(round),
            _ => self.undo_tail(ledger),
        }
        self.follow_round(ledger);
        if ledger.cursor().is_finished() {
            return true;
        }
        let step = Step::Cut { dropped: ledger.journal().promised(), latest };
        ledger.write(Item::Entry(Entry { step, signatures, causes: self.causes.clone() }))
    }

    /// Rewinds to the latest checkpoint, and remembers this node's acts so as to make them again.
    fn undo_tail(&mut self, ledger: &mut Ledger) {
        let mut own = VecDeque::new();
        for (at, entry) in ledger.log().walk(ledger.cursor().round()) {
            if let Step::Act(choice) = entry.step
                && at.next == Next::Act(ledger.member())
            {
                own.push_back((at.state.turn(), choice));
            }
        }
        own.append(&mut self.undone);
        self.undone = own;
        ledger.replace_tail(&[]);
    }
}

/// `Ready` lapses with its round, or a member could keep the others' old word and use it later. But
/// a node that promised just in time stays frozen while the others finish one more round, and they
/// must still follow it. So each promise that builds on a cause keeps it valid for another round.
fn is_live(ledger: &Ledger, cause: &Cause) -> bool {
    let &Cause::Silence { round, dropped, .. } = cause else { return true };
    let built_on_it = ledger.pool.promises().filter(|(_, set, _)| dropped.is_subset(*set));
    let signers: Members = built_on_it.map(|(it, ..)| it.signer).collect();
    ledger.cursor().round() <= round.saturating_add((signers - dropped).len())
}

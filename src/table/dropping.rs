//! Changing who deals, in three steps: a cause, every stayer's promise to sign nothing more under
//! the old attendance, and an entry in the log. That is a cut in version 1, and a change in version 2.

use std::collections::VecDeque;

use super::causes::{self, Causes};
use super::{Gossip, change, ledger::Ledger, vote};
use crate::game::{Choice, Seat, State};
use crate::log::{Claim, Entry, Item, Mark, MemberId, Members, Next, Statement, Step};

pub struct Dropping {
    pub causes: Causes,
    /// The latest checkpoint, as far as the fields below know.
    latest: Mark,
    /// Complete rounds that came after this node's promise, each with the checkpoint that it ends
    /// in. One is taken in only if a stayer's promise names it.
    held_back: Vec<(Mark, Vec<Entry>)>,
    /// This node's choices that a cut undid.
    undone: VecDeque<(Seat, Choice)>,
}

impl Dropping {
    pub fn new(ledger: &Ledger) -> Self {
        Self {
            causes: Causes::new(ledger),
            latest: ledger.cursor().latest,
            held_back: Vec::new(),
            undone: VecDeque::new(),
        }
    }

    /// Forgets what a new checkpoint has settled, if the log has one.
    pub fn follow_round(&mut self, ledger: &Ledger) {
        let latest = ledger.cursor().latest;
        if std::mem::replace(&mut self.latest, latest) != latest {
            self.causes.prune(ledger);
            self.held_back.clear();
            self.undone.clear();
        }
    }

    pub fn hold_back(&mut self, round: &[Entry], mark: Mark) {
        if self.round_to(mark).is_none() {
            self.held_back.push((mark, round.to_vec()));
        }
    }

    /// Passes on each held-back round that a promise names, to a peer that may not reach its signer.
    pub fn send_held_back(&self, ledger: &mut Ledger, to: Members) {
        for (mark, entries) in &self.held_back {
            if ledger.pool.promises().any(|it| it.2 == *mark) {
                ledger.send(to, Gossip::Page { round: mark.round - 1, entries: entries.clone() });
            }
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

    /// Whether this node has said that it is back, and waits for a player to let it in.
    pub fn is_knocking(&self, ledger: &Ledger) -> bool {
        let me = ledger.member();
        ledger.is_returning()
            && ledger.place().is_dealing()
            && ledger.journal().promise().is_none()
            && !ledger.others().is_empty()
            && self.causes.outcome(ledger) == ledger.promised()
            && causes::needs_welcome(ledger, me)
            && !causes::is_let_in(ledger, me, ledger.place())
    }

    /// The other members whose statement the log needs next.
    pub fn needed(&self, ledger: &Ledger) -> Members {
        let (cursor, others) = (ledger.cursor(), ledger.others());
        let has_signed = |member| ledger.pool.over(cursor.head).any(|it| it.signer == member);
        match cursor.next {
            Next::Nothing => Members::NONE,
            _ if ledger.is_frozen() => {
                others.filter(|it| self.promise_of(ledger, it).is_none())
                    | change::awaited_back(ledger)
            }
            Next::Act(member) => others & Members::one(member),
            Next::Bot(_) | Next::Return => Members::NONE,
            Next::Start | Next::Roll | Next::Seal | Next::End => {
                others.filter(|it| !has_signed(it))
            }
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
        !idle
            && (self.causes.open_door(ledger, false)
                || self.causes.expose_old_goodbye(ledger)
                || self.promise(ledger)
                || self.take_end(ledger)
                || self.conclude(ledger)
                || vote::step(ledger, &mut self.causes, consent))
    }

    fn promise(&mut self, ledger: &mut Ledger) -> bool {
        let (attendance, latest) = (self.causes.outcome(ledger), ledger.cursor().latest);
        if attendance == ledger.cursor().attendance
            || Some(attendance) == ledger.last_promise()
            || self.is_knocking(ledger)
        {
            return false;
        }
        let promise = ledger.sign(match ledger.genesis().terms().protocol {
            1 => Claim::Promise { attendance, latest },
            _ => Claim::PromiseWith { attendance, latest, acts: change::acts(ledger.log()) },
        });
        if !ledger.write(Item::Promise(promise, self.causes.all().to_vec())) {
            return false;
        }
        ledger.pool.insert(promise);
        // Those who are dropped are told too. The promises go first, because a peer that is a round
        // ahead takes a cause for silence only from those who have promised on it.
        let everyone = ledger.genesis().members() - latest.attendance.out();
        for promise in ledger.pool.promises().map(|(it, ..)| *it).collect::<Vec<_>>() {
            ledger.send_statement(everyone, promise);
        }
        self.causes.send(ledger, ledger.others());
        true
    }

    /// A stayer's promise for the attendance that this node promised last, if it counts: one that
    /// names a later checkpoint counts only together with the round that leads there.
    fn promise_of(&self, ledger: &Ledger, member: MemberId) -> Option<(Statement, Mark)> {
        let (promised, own) = (ledger.promised(), ledger.cursor().latest);
        let mut promises = ledger.pool.promises();
        let (promise, _, latest) = promises.find(|it| it.0.signer == member && it.1 == promised)?;
        let reachable = latest.rank() <= own.rank() || self.round_to(latest).is_some();
        (reachable && latest.attendance.is_before(promised)).then_some((*promise, latest))
    }

    fn round_to(&self, mark: Mark) -> Option<&Vec<Entry>> {
        self.held_back.iter().find(|it| it.0 == mark).map(|it| &it.1)
    }

    /// A stayer that holds the End takes no part in a vote, so this node can't wait for a silent
    /// member's promise. Nor need it: no change can follow a promise that names the End.
    fn take_end(&mut self, ledger: &mut Ledger) -> bool {
        let has_sealed = ledger.log().open_change().is_some();
        let named =
            ledger.others().iter().filter_map(|it| self.round_to(self.promise_of(ledger, it)?.1));
        let end =
            named.into_iter().find(|round| round.last().is_some_and(|it| it.step == Step::End));
        let Some(end) = end.filter(|_| !has_sealed && ledger.genesis().terms().protocol > 1) else {
            return false;
        };
        ledger.replace_tail(end);
        self.follow_round(ledger);
        true
    }

    /// With every stayer's promise, goes on from the latest checkpoint that any of them names.
    fn conclude(&mut self, ledger: &mut Ledger) -> bool {
        if !ledger.is_frozen() || ledger.cursor().is_finished() {
            return false;
        }
        let promises = ledger.stayers().iter().map(|member| self.promise_of(ledger, member));
        let Some(promises) = promises.collect::<Option<Vec<_>>>() else { return false };
        let (promises, latest): (Vec<_>, Vec<_>) = promises.into_iter().unzip();
        let highest = latest.iter().max_by_key(|mark| mark.rank());
        let is_first_version = ledger.genesis().terms().protocol == 1;
        match highest.and_then(|&mark| self.round_to(mark)) {
            Some(round) if !planted!(CutIgnoresLaterRoll) => {
                ledger.replace_tail(round);
                self.follow_round(ledger);
                if !is_first_version || ledger.cursor().is_finished() {
                    return true;
                }
            }
            _ if is_first_version => self.undo_tail(ledger),
            _ => return change::write(ledger, &mut self.causes, &promises),
        }
        let step = Step::Cut { attendance: ledger.promised(), latest };
        let signatures = promises.iter().map(|it| it.signature).collect();
        ledger.write(Item::Entry(Entry { step, signatures, causes: self.causes.all().to_vec() }))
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

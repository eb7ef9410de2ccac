//! Another node's log, where it goes beyond this one or parts from it, and which of the two is the
//! game. Members, returners and spectators all decide that here, in the same way.

use super::rounds;
use crate::protocol::log::{Cause, Cursor, Entry, Item, Log, Statement, Trust};

/// The two stories of a cheat are looked for in this many rounds after two logs part.
const COMPARED_ROUNDS: u32 = 3;

/// The part of a page that a log lacks, which begins at the start of round `fork`.
#[derive(Clone, Copy)]
pub struct NewEntries<'a> {
    pub fork: u32,
    pub entries: &'a [Entry],
}

impl<'a> NewEntries<'a> {
    /// `page` begins with round `first`. `None` if that is beyond the log, or if the page has nothing
    /// that the log's whole rounds lack.
    pub fn of(own: &Log, first: u32, page: &'a [Entry]) -> Option<Self> {
        let open_round = own.cursor().round();
        let mut fork = first;
        let mut entries = page;
        for round in rounds::split(page) {
            let is_held = fork < open_round && rounds::have_same_steps(own.round(fork), round);
            if !is_held {
                break;
            }
            fork += 1;
            entries = &entries[round.len()..];
        }
        (fork <= open_round && !entries.is_empty()).then_some(Self { fork, entries })
    }

    pub fn has_checkpoint(&self) -> bool {
        self.entries.iter().any(|entry| entry.step.is_checkpoint())
    }
}

/// The log that some new entries make, in whole rounds and as far as they are valid.
pub struct Branch {
    pub log: Log,
    /// The round in which it leaves this node's log.
    pub fork: u32,
}

impl Branch {
    /// The statements in `verified` need no second check of their signatures.
    pub fn new(own: &Log, new: NewEntries, verified: &[Statement]) -> Self {
        let mut log = own.clone();
        log.truncate(new.fork);
        for entry in new.entries {
            if log.push(entry.clone(), Trust::Statements(verified)).is_err() {
                break;
            }
        }
        log.rewind();
        Self { log, fork: new.fork }
    }

    /// The cursor after each checkpoint that the node's own log lacks.
    pub fn checkpoints(&self) -> impl DoubleEndedIterator<Item = Cursor> {
        let rounds = self.fork + 1..=self.log.cursor().round();
        rounds.filter_map(|round| self.log.cursor_at(round))
    }

    /// How many rolls of `own` it does not have.
    pub fn rolls_undone(&self, own: &Log) -> usize {
        (self.fork..own.cursor().round()).filter(|&round| own.ends_in_roll(round)).count()
    }

    /// Whether it has every checkpoint of `own`.
    pub fn extends(&self, own: &Log) -> bool {
        self.fork == own.cursor().round()
    }

    /// Whether a node should leave `own` for this log: `own` is behind it, or ends in rounds that the
    /// table went on without.
    ///
    /// A sound change can pass over one roll, which only those whom it cuts had completed. Any more
    /// takes a cheat, and so does a different history under the same attendance.
    pub fn supersedes(&self, own: &Log) -> bool {
        let theirs = self.log.cursor();
        let ours = own.cursor();
        let has_new_checkpoint = theirs.round() != self.fork;
        if ours.is_finished() || !has_new_checkpoint {
            return false;
        }
        let undone = self.rolls_undone(own);
        let has_later_attendance = ours.latest.attendance.is_before(theirs.attendance);
        self.extends(own)
            || (has_later_attendance && theirs.round() >= ours.round() && undone <= 1)
            || (theirs.is_finished() && undone == 0)
    }

    /// The proofs against those who signed for both this and `own`, as no honest member could.
    pub fn proofs(&self, own: &Log) -> Vec<Cause> {
        if self.extends(own) {
            return Vec::new();
        }
        let signed_in = |log: &Log| -> Vec<Statement> {
            let rounds = self.fork..self.fork + COMPARED_ROUNDS;
            rounds.flat_map(|round| log.statements_of(round)).collect()
        };
        let our_statements = signed_in(own);
        let proof_against = |theirs: Statement| {
            let contradicts = |ours: &&Statement| own.genesis().contradiction(ours, &theirs);
            let ours = our_statements.iter().find(contradicts)?;
            Some(Cause::two_stories(*ours, theirs))
        };
        signed_in(&self.log).into_iter().filter_map(proof_against).collect()
    }

    /// The items that turn `own` into this log.
    pub fn items_from(&self, own: &Log) -> Vec<Item> {
        let entries = self.log.since(self.fork);
        if self.extends(own) {
            return rounds::items_to_reach(own, entries);
        }
        let undone = (self.fork..own.cursor().round()).map(|_| Item::Undo);
        undone.chain(entries.iter().cloned().map(Item::Entry)).collect()
    }
}

//! Another node's log, where it goes beyond this one or parts from it, and which of the two is the
//! game. Members, returners and spectators all decide that here, in the same way.

use super::rounds;
use crate::protocol::log::{Cause, Cursor, Entry, Item, Log, Statement, Trust};

/// Rounds after a parting in which the two stories of a cheat are looked for.
const COMPARED_ROUNDS: u32 = 3;

/// The part of a page that a log lacks, which begins at the start of round `fork`.
#[derive(Clone, Copy)]
pub struct News<'a> {
    pub fork: u32,
    pub entries: &'a [Entry],
}

impl<'a> News<'a> {
    /// `None` if the page begins beyond the log, or has nothing that the log's whole rounds lack.
    pub fn of(own: &Log, first: u32, page: &'a [Entry]) -> Option<Self> {
        let mut news = Self { fork: first, entries: page };
        for round in rounds::split(page) {
            let held = own.round(news.fork);
            let is_held = news.fork < own.cursor().round()
                && held.iter().map(|entry| &entry.step).eq(round.iter().map(|entry| &entry.step));
            if !is_held {
                break;
            }
            news = Self { fork: news.fork + 1, entries: &news.entries[round.len()..] };
        }
        (news.fork <= own.cursor().round() && !news.entries.is_empty()).then_some(news)
    }

    pub fn has_checkpoint(&self) -> bool {
        self.entries.iter().any(|entry| entry.step.is_checkpoint())
    }
}

/// The valid log that some news makes, in whole rounds.
pub struct Branch {
    pub log: Log,
    /// The round in which it leaves this node's log.
    pub fork: u32,
}

impl Branch {
    /// The statements in `known` need no second check of their signatures.
    pub fn new(own: &Log, news: News, known: &[Statement]) -> Self {
        let mut log = own.clone();
        log.truncate(news.fork);
        for entry in news.entries {
            if log.push(entry.clone(), Trust::Statements(known)).is_err() {
                break;
            }
        }
        log.rewind();
        Self { log, fork: news.fork }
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

    /// Whether this is the game, and `own` is behind it or a turning that came to nothing.
    ///
    /// A sound change can pass over one roll, which only those whom it cuts had completed. Any more
    /// takes a cheat, and so does a different history under the same attendance.
    pub fn supersedes(&self, own: &Log) -> bool {
        let (theirs, ours) = (self.log.cursor(), own.cursor());
        if ours.is_finished() || theirs.round() == self.fork || self.rolls_undone(own) > 1 {
            return false;
        }
        let is_extension = self.fork == ours.round();
        let is_later =
            theirs.round() >= ours.round() && ours.latest.attendance.is_before(theirs.attendance);
        is_extension || is_later || (theirs.is_finished() && self.rolls_undone(own) == 0)
    }

    /// The proofs against those who signed for both this and `own`, as no honest member could.
    pub fn proofs(&self, own: &Log) -> Vec<Cause> {
        if self.fork == own.cursor().round() {
            return Vec::new();
        }
        let signed = |log: &Log| -> Vec<Statement> {
            let rounds = self.fork..self.fork + COMPARED_ROUNDS;
            rounds.flat_map(|round| log.statements_of(round)).collect()
        };
        let ours = signed(own);
        let proof = |theirs: Statement| {
            let other = ours.iter().find(|other| own.genesis().contradiction(other, &theirs))?;
            Some(Cause::two_stories(*other, theirs))
        };
        signed(&self.log).into_iter().filter_map(proof).collect()
    }

    /// The items that turn `own` into this log.
    pub fn items_from(&self, own: &Log) -> Vec<Item> {
        let entries = self.log.since(self.fork);
        if self.fork == own.cursor().round() {
            return rounds::items_to_reach(own, entries);
        }
        let undone = (self.fork..own.cursor().round()).map(|_| Item::Undo);
        undone.chain(entries.iter().cloned().map(Item::Entry)).collect()
    }
}

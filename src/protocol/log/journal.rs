//! What a node writes down: its log, and the few things that it has bound itself to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Attendance, Cause, Claim, Entry, Fault, Genesis, Log, PROTOCOL, Parting, Statement, Step,
    Trust, older,
};
use crate::base::phrase::Phrase;
use crate::game::Moment;

/// One addition to a journal. The node's own signature on a link or on the End needs none: the log
/// decides what it signs, so a node that restarts signs the same again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Entry(Entry),
    /// The log's tail is undone.
    Rewind,
    /// The node's own promise, with the causes that its latest checkpoint does not hold yet. This
    /// puts a proof of cheating on record even if no change ever follows.
    Promise(Statement, Vec<Cause>),
    /// The node's own notice: that it says goodbye or is back.
    Notice(Statement),
    /// The tail and the round before it are undone. The game went on from the start of that round.
    Undo,
    /// Another member's word that the node must not forget: a promise that its change rests on, or a
    /// goodbye that asks the table to wait.
    Heard(Statement),
    /// The node has signed the seal of this attendance. The change that it wrote says so too. But a
    /// damaged record is mended from a checkpoint on, which would lose that change, so this item is
    /// repeated after each checkpoint that leaves the seal open.
    Sealed(Attendance),
}

impl Item {
    pub fn name(&self) -> Phrase {
        match self {
            Self::Entry(entry) => entry.step.name(),
            Self::Rewind => phrase!("entry-rewind"),
            Self::Promise(..) => phrase!("entry-promise"),
            Self::Notice(_) => phrase!("entry-leave"),
            Self::Undo => phrase!("entry-undo"),
            Self::Heard(_) => phrase!("entry-heard"),
            Self::Sealed(_) => phrase!("entry-seal"),
        }
    }

    pub fn is_checkpoint(&self) -> bool {
        matches!(self, Self::Entry(entry) if entry.step.is_checkpoint())
    }
}

/// All that a record's items add up to. The methods of the same names say what each field is.
#[derive(Debug, Clone)]
pub struct Journal {
    log: Log,
    promise: Option<Statement>,
    causes: Vec<Cause>,
    notice: Option<Statement>,
    leave: Option<Statement>,
    heard: Vec<Statement>,
    sealed: Attendance,
}

impl Journal {
    pub fn new(genesis: Arc<Genesis>) -> Self {
        Self {
            log: Log::new(genesis),
            promise: None,
            causes: Vec::new(),
            notice: None,
            leave: None,
            heard: Vec::new(),
            sealed: Attendance::FULL,
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The node's last promise. One that it made under an older version binds it no longer.
    pub fn promise(&self) -> Option<Statement> {
        self.promise.filter(|promise| self.log.genesis().is_current_claim(&promise.claim))
    }

    /// The causes of its last promise.
    pub fn causes(&self) -> &[Cause] {
        &self.causes
    }

    /// The node's last goodbye or return.
    pub fn notice(&self) -> Option<Statement> {
        self.notice
    }

    /// The notice by which the node gave up its seats for good, if it has.
    pub fn leave(&self) -> Option<Statement> {
        self.leave
    }

    /// The latest promise and the latest goodbye of each other member that were worth storing.
    pub fn heard(&self) -> &[Statement] {
        &self.heard
    }

    /// The attendance of the last seal that the node has signed.
    pub fn sealed(&self) -> Attendance {
        self.sealed
    }

    /// Whether the node has signed a seal that others may have completed without its knowing.
    pub fn has_open_seal(&self) -> bool {
        !self.sealed.is_within(self.log.cursor().latest.attendance)
    }

    /// The attendance that the node is bound to: its log's, with what it has promised or said since.
    pub fn promised(&self) -> Attendance {
        let genesis = self.log.genesis();
        let mut promised = self.log.cursor().attendance | genesis.upgrade();
        if let Some(notice) = self.notice {
            promised = promised | Cause::Notice(notice).effect(genesis);
        }
        if let Some((attendance, _)) = self.promise().and_then(|promise| promise.claim.promise()) {
            promised = promised | attendance;
        }
        promised
    }

    /// Checks and applies an item, and says what it did on the board. A fault changes nothing.
    pub fn apply(&mut self, item: Item, trust: Trust) -> Result<Vec<Moment>, Fault> {
        match item {
            Item::Entry(entry) => return self.push(entry, trust),
            Item::Rewind if self.log.tail().is_empty() => return Err(Fault::OutOfPlace),
            Item::Rewind => self.log.rewind(),
            Item::Promise(promise, causes) => {
                self.check_promise(&promise, &causes, trust)?;
                self.promise = Some(promise);
                self.causes = causes;
            }
            Item::Notice(notice) => self.note_notice(notice)?,
            Item::Undo => self.undo()?,
            Item::Heard(statement) => self.note_heard(statement, trust)?,
            Item::Sealed(attendance) => self.sealed = self.sealed | attendance,
        }
        Ok(Vec::new())
    }

    /// Undoes the tail and the round before it. The start is never undone, and nor is a result.
    fn undo(&mut self) -> Result<(), Fault> {
        let cursor = self.log.cursor();
        let is_result = cursor.is_finished() && cursor.version(self.log.genesis()) == PROTOCOL;
        if cursor.round() < 2 || is_result {
            return Err(Fault::OutOfPlace);
        }
        self.log.truncate(cursor.round() - 1);
        Ok(())
    }

    /// A goodbye replaces its signer's last goodbye, and a promise its last promise.
    fn note_heard(&mut self, statement: Statement, trust: Trust) -> Result<(), Fault> {
        self.check_signed(&statement, trust)?;
        let is_replaced = |earlier: &Statement| {
            earlier.signer == statement.signer
                && earlier.claim.is_goodbye() == statement.claim.is_goodbye()
        };
        self.heard.retain(|earlier| !is_replaced(earlier));
        self.heard.push(statement);
        Ok(())
    }

    /// A node signs the seal of every change that it writes, so the entry counts as that seal.
    fn push(&mut self, entry: Entry, trust: Trust) -> Result<Vec<Moment>, Fault> {
        let sealed = match entry.step {
            Step::Change { attendance, .. } => attendance,
            _ => Attendance::FULL,
        };
        let moments = self.log.push(entry, trust)?;
        self.sealed = self.sealed | sealed;
        Ok(moments)
    }

    fn check_promise(
        &self,
        promise: &Statement,
        causes: &[Cause],
        trust: Trust,
    ) -> Result<(), Fault> {
        let (attendance, latest) = promise.claim.promise().ok_or(Fault::OutOfPlace)?;
        self.check_signed(promise, trust)?;
        let causes_hold = if self.log.genesis().is_current(attendance) {
            matches!(trust, Trust::Entry) || causes.iter().all(|cause| cause.holds(&self.log))
        } else {
            // An older version promised only at its latest checkpoint, with every cause.
            if latest != self.log.cursor().latest {
                return Err(Fault::Promises);
            }
            older::justify(causes, &self.log, latest.attendance, attendance)
        };
        if causes_hold { Ok(()) } else { Err(Fault::Cause) }
    }

    fn note_notice(&mut self, notice: Statement) -> Result<(), Fault> {
        self.check_signed(&notice, Trust::Nothing)?;
        let cause = Cause::Notice(notice);
        if !cause.holds(&self.log) && !older::holds(&cause, &self.log) {
            return Err(Fault::OutOfPlace);
        }
        match notice.claim {
            Claim::Resign { .. } => return Err(Fault::OutOfPlace),
            Claim::Leave | Claim::LeaveAt(_) => self.leave = Some(notice),
            _ => self.notice = Some(notice),
        }
        // A computer that is only the board gives up no seat when it stops dealing.
        let has_seat = self.log.genesis().seated().contains(notice.signer);
        if has_seat && matches!(notice.claim, Claim::Goodbye { parting: Parting::ForGood, .. }) {
            self.leave = Some(notice);
        }
        Ok(())
    }

    fn check_signed(&self, statement: &Statement, trust: Trust) -> Result<(), Fault> {
        let is_signed = matches!(trust, Trust::Entry) || self.log.genesis().verifies(statement);
        if is_signed { Ok(()) } else { Err(Fault::Signature(statement.signer)) }
    }
}

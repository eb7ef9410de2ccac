//! What a node writes down: its log, and the few things that it has bound itself to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Attendance, Cause, Claim, Entry, Fault, Genesis, Log, Statement, Trust, cause};
use crate::game::Moment;
use crate::phrase::Phrase;

/// One change to a journal. A link and the End are not among them: the log decides both, so a node
/// that restarts signs the same again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Entry(Entry),
    /// The log's tail is undone.
    Rewind,
    /// The node's own promise, with the causes against those who are not yet dropped at its latest
    /// checkpoint. This puts a proof of cheating on record even if no cut ever follows.
    Promise(Statement, Vec<Cause>),
    /// The node's own notice: that it leaves, says goodbye or is back.
    Notice(Statement),
    /// In version 2: the tail and the round before it are undone. The table went on without this
    /// node from the start of that round.
    Undo,
}

impl Item {
    pub fn name(&self) -> Phrase {
        match self {
            Self::Entry(entry) => entry.step.name(),
            Self::Rewind => phrase!("entry-rewind"),
            Self::Promise(..) => phrase!("entry-promise"),
            Self::Notice(_) => phrase!("entry-leave"),
            Self::Undo => phrase!("entry-undo"),
        }
    }

    pub fn is_checkpoint(&self) -> bool {
        matches!(self, Self::Entry(entry) if entry.step.is_checkpoint())
    }
}

/// The sum of a record's items.
#[derive(Debug, Clone)]
pub struct Journal {
    log: Log,
    promise: Option<Statement>,
    causes: Vec<Cause>,
    notice: Option<Statement>,
    leave: Option<Statement>,
}

impl Journal {
    pub fn new(genesis: Arc<Genesis>) -> Self {
        Self {
            log: Log::new(genesis),
            promise: None,
            causes: Vec::new(),
            notice: None,
            leave: None,
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The node's last promise, unless it has gone or come back since.
    pub fn promise(&self) -> Option<Statement> {
        let known = self.log.cursor().attendance | self.noticed();
        let binds = |it: &Statement| {
            it.claim.promise().is_some_and(|(to, _)| to.of(it.signer) >= known.of(it.signer))
        };
        self.promise.filter(binds)
    }

    /// The causes of that promise.
    pub fn causes(&self) -> &[Cause] {
        &self.causes
    }

    /// The node's last goodbye or return.
    pub fn notice(&self) -> Option<Statement> {
        self.notice
    }

    pub fn leave(&self) -> Option<Statement> {
        self.leave
    }

    /// What the node's own goodbye or return says of it.
    fn noticed(&self) -> Attendance {
        self.notice.map_or(Attendance::FULL, |it| Cause::Notice(it).effect(self.log.genesis()))
    }

    /// The attendance that the node is bound to: its log's, with what it has promised or said since.
    pub fn promised(&self) -> Attendance {
        let promised = self.promise().and_then(|it| it.claim.promise()).map(|it| it.0);
        self.log.cursor().attendance | self.noticed() | promised.unwrap_or_default()
    }

    /// Checks and applies an item, and says what it did on the board. A fault changes nothing.
    pub fn apply(&mut self, item: Item, trust: Trust) -> Result<Vec<Moment>, Fault> {
        match item {
            Item::Entry(entry) => return self.log.push(entry, trust),
            Item::Rewind if self.log.tail().is_empty() => return Err(Fault::OutOfPlace),
            Item::Rewind => self.log.rewind(),
            Item::Promise(promise, causes) => {
                let (attendance, latest) = promise.claim.promise().ok_or(Fault::OutOfPlace)?;
                self.check_signed(&promise)?;
                if latest != self.log.cursor().latest {
                    return Err(Fault::Promises);
                }
                if !cause::justify(&causes, &self.log, latest.attendance, attendance) {
                    return Err(Fault::Cause);
                }
                (self.promise, self.causes) = (Some(promise), causes);
            }
            Item::Notice(notice) => {
                self.check_signed(&notice)?;
                if !Cause::Notice(notice).holds(&self.log) {
                    return Err(Fault::OutOfPlace);
                }
                match notice.claim {
                    Claim::Leave | Claim::LeaveAt(_) => self.leave = Some(notice),
                    _ => self.notice = Some(notice),
                }
            }
            Item::Undo => {
                let round = self.log.cursor().round();
                if round < 2 || !self.log.genesis().terms().has_stand_ins() {
                    return Err(Fault::OutOfPlace);
                }
                self.log.truncate(round - 1);
            }
        }
        Ok(Vec::new())
    }

    fn check_signed(&self, statement: &Statement) -> Result<(), Fault> {
        let signed = self.log.genesis().verifies(statement);
        if signed { Ok(()) } else { Err(Fault::Signature(statement.signer)) }
    }
}

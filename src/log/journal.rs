//! What a node writes down: its log, and the few things that it has bound itself to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cause, Claim, Entry, Fault, Genesis, Log, Members, Statement, Trust, cause};
use crate::game::Moment;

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
    /// The node's own leave notice.
    Leave(Statement),
}

impl Item {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Entry(entry) => entry.step.name(),
            Self::Rewind => "an undoing of moves",
            Self::Promise(..) => "a promise to go on",
            Self::Leave(_) => "a leave notice",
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
    leave: Option<Statement>,
}

impl Journal {
    pub fn new(genesis: Arc<Genesis>) -> Self {
        Self { log: Log::new(genesis), promise: None, causes: Vec::new(), leave: None }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The node's last promise.
    pub fn promise(&self) -> Option<Statement> {
        self.promise
    }

    /// The causes of that promise.
    pub fn causes(&self) -> &[Cause] {
        &self.causes
    }

    pub fn leave(&self) -> Option<Statement> {
        self.leave
    }

    /// The members that the node no longer plays with: dropped, or promised to be.
    pub fn promised(&self) -> Members {
        match self.promise.map(|it| it.claim) {
            Some(Claim::Promise { dropped, .. }) => dropped | self.log.cursor().dropped,
            _ => self.log.cursor().dropped,
        }
    }

    /// Checks and applies an item, and says what it did on the board. A fault changes nothing.
    pub fn apply(&mut self, item: Item, trust: Trust) -> Result<Vec<Moment>, Fault> {
        match item {
            Item::Entry(entry) => return self.log.push(entry, trust),
            Item::Rewind if self.log.tail().is_empty() => return Err(Fault::OutOfPlace),
            Item::Rewind => self.log.rewind(),
            Item::Promise(promise, causes) => {
                let Claim::Promise { dropped, latest } = promise.claim else {
                    return Err(Fault::OutOfPlace);
                };
                self.check_signed(&promise)?;
                if latest != self.log.cursor().latest {
                    return Err(Fault::Promises);
                }
                if !cause::justify(&causes, &self.log, latest.dropped, dropped) {
                    return Err(Fault::Cause);
                }
                (self.promise, self.causes) = (Some(promise), causes);
            }
            Item::Leave(notice) if notice.claim == Claim::Leave => {
                self.check_signed(&notice)?;
                self.leave = Some(notice);
            }
            Item::Leave(_) => return Err(Fault::OutOfPlace),
        }
        Ok(Vec::new())
    }

    fn check_signed(&self, statement: &Statement) -> Result<(), Fault> {
        let signed = self.log.genesis().verifies(statement);
        if signed { Ok(()) } else { Err(Fault::Signature(statement.signer)) }
    }
}

//! The grounds for going on without a member. Anyone can check each of them offline.

use serde::{Deserialize, Serialize};

use super::{Claim, Log, Members, Signature, Statement, Step};
use crate::game::DropCause;
use crate::limits::PROOF_STEPS;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The member's leave notice.
    Left(Statement),
    /// Everyone outside `dropped` signed that they were ready to go on, in member order.
    Silence { round: u32, dropped: Members, signatures: Vec<Signature> },
    /// Two statements of one member that contradict each other.
    TwoStories(Box<[Statement; 2]>),
    /// A statement that is illegal at the head it signs. `path` leads there from the start of
    /// round `from`. It needs no signatures, since the head is its hash.
    Illegal { from: u32, path: Vec<Step>, statement: Statement },
}

impl Cause {
    /// The proof against a statement that the log's head does not allow. It starts a round early,
    /// at a checkpoint that every member is sure to hold.
    pub fn illegal(log: &Log, statement: Statement) -> Self {
        let from = log.cursor().round().saturating_sub(1);
        let path = log.since(from).iter().map(|entry| entry.step.clone()).collect();
        Self::Illegal { from, path, statement }
    }

    /// The same cause, in a form that every stayer can check. One may be a round behind this log,
    /// and would lack the checkpoint from which a proof of the open round starts. A path through a
    /// roll needs no such care: it holds every member's link, so all have reached its start.
    pub fn rebased(self, log: &Log) -> Self {
        let round = log.cursor().round();
        match self {
            Self::Illegal { from, path, statement }
                if from == round
                    && round > 0
                    && !path.iter().any(|it| matches!(it, Step::Roll(_))) =>
            {
                let last_round =
                    &log.since(round - 1)[..log.since(round - 1).len() - log.tail().len()];
                let path = last_round.iter().map(|entry| entry.step.clone()).chain(path).collect();
                Self::Illegal { from: round - 1, path, statement }
            }
            cause => cause,
        }
    }

    pub fn kind(&self) -> DropCause {
        match self {
            Self::Left(_) => DropCause::Left,
            Self::Silence { .. } => DropCause::Silence,
            Self::TwoStories(..) | Self::Illegal { .. } => DropCause::Cheating,
        }
    }

    /// Whom it is a cause against, if it holds.
    pub fn against(&self) -> Members {
        match self {
            Self::Silence { dropped, .. } => *dropped,
            Self::TwoStories(both) => Members::one(both[0].signer),
            Self::Left(it) | Self::Illegal { statement: it, .. } => Members::one(it.signer),
        }
    }

    pub fn holds(&self, log: &Log) -> bool {
        let genesis = log.genesis();
        match self {
            Self::Left(notice) => notice.claim == Claim::Leave && genesis.verifies(notice),
            &Self::Silence { round, dropped, ref signatures } => {
                let (stayers, claim) =
                    (genesis.members() - dropped, Claim::Ready { round, dropped });
                let mut readies = stayers.iter().zip(signatures);
                !dropped.is_empty()
                    && dropped.is_proper_subset(genesis.members())
                    && signatures.len() == stayers.len() as usize
                    && readies.all(|(signer, &signature)| {
                        genesis.verifies(&Statement { signer, claim, signature })
                    })
            }
            Self::TwoStories(both) => {
                let [one, other] = &**both;
                one.signer == other.signer
                    && (one.claim.contradicts(&other.claim) || planted!(AnyTwoStatementsAccuse))
                    && genesis.verifies(one)
                    && genesis.verifies(other)
            }
            Self::Illegal { from, path, statement } => {
                if path.len() > PROOF_STEPS {
                    return false;
                }
                let end = log.cursor_at(*from).and_then(|start| {
                    path.iter().try_fold(start, |at, step| Some(at.after(genesis, step).ok()?.0))
                });
                end.is_some_and(|at| {
                    statement.claim.head() == Some(at.head)
                        && genesis.verifies(statement)
                        && !at.allows(genesis, statement.signer, &statement.claim)
                })
            }
        }
    }
}

/// Whether each of `causes` holds and is within `dropped`, and together they account for everyone
/// in it who was not dropped `before`.
pub(super) fn justify(causes: &[Cause], log: &Log, before: Members, dropped: Members) -> bool {
    let covered = causes.iter().fold(before, |set, cause| set | cause.against());
    covered == dropped
        && causes.len() <= dropped.len() as usize
        && causes.iter().all(|cause| cause.holds(log))
}

/// Sorts `members` by the gravest of the causes against each.
pub(super) fn by_kind(causes: &[Cause], mut members: Members) -> Vec<(DropCause, Members)> {
    let mut sorted = Vec::new();
    for kind in [DropCause::Cheating, DropCause::Left, DropCause::Silence] {
        let of_kind = causes.iter().filter(|cause| cause.kind() == kind);
        let blamed = members & of_kind.fold(Members::NONE, |set, cause| set | cause.against());
        members = members - blamed;
        if !blamed.is_empty() {
            sorted.push((kind, blamed));
        }
    }
    sorted
}

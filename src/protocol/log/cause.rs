//! The grounds for a change of who deals. Anyone can check each of them offline.

use serde::{Deserialize, Serialize};

use super::{
    Attendance, Claim, Genesis, Log, MemberId, Owner, Parting, Place, Signature, Statement, Step,
    Terms, older,
};
use crate::base::limits::{CHANGE_CAUSES, PROOF_STEPS};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The member's own word: that it says goodbye, is back or resigns a seat.
    Notice(Statement),
    /// In older versions: every dealer of `attendance` was ready to go on with it, in member order.
    Silence { round: u32, attendance: Attendance, signatures: Vec<Signature> },
    /// Two statements of one member that contradict each other.
    TwoStories(Box<[Statement; 2]>),
    /// A statement that is illegal at the head it signs. `path` leads there from the start of
    /// round `from`. It needs no signatures, since the head is its hash.
    Illegal { from: u32, path: Vec<Step>, statement: Statement },
    /// Votes to go on without one member in one stay, in the order of their signers.
    Votes(Vec<Statement>),
}

impl Cause {
    /// The proof against a statement that the log's head does not allow. It starts a round early,
    /// at a checkpoint that every member is sure to hold.
    pub fn illegal(log: &Log, statement: Statement) -> Self {
        let from = log.cursor().round().saturating_sub(1);
        let path = log.since(from).iter().map(|entry| entry.step.clone()).collect();
        Self::Illegal { from, path, statement }
    }

    pub fn two_stories(one: Statement, other: Statement) -> Self {
        Self::TwoStories(Box::new([one, other]))
    }

    /// The same cause, in a form that every dealer can check. One may be a round behind this log,
    /// and would lack the checkpoint from which a proof of the open round starts. A path through a
    /// roll needs no such care: it holds every member's link, so all have reached its start.
    pub fn rebased(self, log: &Log) -> Self {
        let round = log.cursor().round();
        let is_roll = |step: &Step| matches!(step, Step::Roll(_));
        match self {
            Self::Illegal { from, path, statement }
                if from == round && round > 0 && !path.iter().any(is_roll) =>
            {
                let last_round = log.round(round - 1).iter().map(|entry| entry.step.clone());
                Self::Illegal { from: round - 1, path: last_round.chain(path).collect(), statement }
            }
            cause => cause,
        }
    }

    pub fn is_proof(&self) -> bool {
        matches!(self, Self::TwoStories(..) | Self::Illegal { .. })
    }

    /// What it says of the table, if it holds. All that it does not name is as at the start.
    pub fn effect(&self, genesis: &Genesis) -> Attendance {
        let put = |member: MemberId, place| Attendance::FULL.with(member, place);
        match self {
            Self::Notice(Statement { signer, claim, .. }) => match *claim {
                Claim::Goodbye { parting: Parting::ForGood, .. } => put(*signer, Place::Left),
                Claim::Goodbye { stay, .. } | Claim::Away { stay, .. } => {
                    put(*signer, Place::Away(stay))
                }
                Claim::Back { stay } => put(*signer, Place::Dealing(stay)),
                Claim::Resign { player } => Attendance::FULL.with_resigned(player),
                Claim::Leave | Claim::LeaveAt(_) => put(*signer, Place::Out),
                _ => Attendance::FULL,
            },
            Self::Votes(votes) => match votes.first().map(|vote| vote.claim) {
                Some(Claim::Vote { member, stay, .. }) => put(member, Place::Silent(stay)),
                _ => Attendance::FULL,
            },
            Self::Silence { attendance, .. } => older::silenced(genesis, *attendance),
            Self::TwoStories(both) => put(both[0].signer, Place::Out),
            Self::Illegal { statement, .. } => put(statement.signer, Place::Out),
        }
    }

    /// Whether it is what it says. How many votes are enough is for [`Log::is_sound`] to say.
    pub fn holds(&self, log: &Log) -> bool {
        let genesis = log.genesis();
        match self {
            Self::Notice(notice) => is_notice(genesis.terms(), notice) && genesis.verifies(notice),
            Self::Votes(votes) => {
                are_alike(genesis, votes) && votes.iter().all(|vote| genesis.verifies(vote))
            }
            Self::Silence { .. } => false,
            Self::TwoStories(both) => {
                let [one, other] = &**both;
                (genesis.contradiction(one, other)
                    || (planted!(AnyTwoStatementsAccuse) && one.signer == other.signer))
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

fn is_notice(terms: &Terms, notice: &Statement) -> bool {
    match notice.claim {
        Claim::Goodbye { stay, .. } | Claim::Back { stay } => stay <= terms.last_stay(),
        Claim::Resign { player } => {
            let owner = terms.players.get(usize::from(player)).map(|player| player.owner);
            owner == Some(Owner::Member(notice.signer))
        }
        _ => false,
    }
}

/// Whether these are votes of different members against one other member, in one stay.
fn are_alike(genesis: &Genesis, votes: &[Statement]) -> bool {
    let Some(Claim::Vote { member, stay, .. }) = votes.first().map(|vote| vote.claim) else {
        return false;
    };
    let is_alike =
        |vote: &Statement| vote.claim.vote() == Some((member, stay)) && vote.signer != member;
    genesis.members().contains(member)
        && stay <= genesis.terms().last_stay()
        && votes.is_sorted_by(|first, second| first.signer < second.signer)
        && votes.iter().all(is_alike)
}

/// Whether each of `causes` holds, and together they lead from `before` to `after`.
pub(super) fn justify(causes: &[Cause], log: &Log, before: Attendance, after: Attendance) -> bool {
    let genesis = log.genesis();
    let start = before | genesis.upgrade();
    causes.len() <= CHANGE_CAUSES
        && causes.iter().fold(start, |all, cause| all | cause.effect(genesis)) == after
        && causes.iter().all(|cause| cause.holds(log))
}

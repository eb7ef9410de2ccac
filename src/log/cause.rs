//! The grounds for a change of who deals. Anyone can check each of them offline.

use serde::{Deserialize, Serialize};

use super::{
    Anchor, Attendance, Claim, Genesis, Log, Members, Place, Signature, Statement, Step, Terms,
};
use crate::game::DropCause;
use crate::limits::{MAX_MEMBERS, PROOF_STEPS};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The member's own word: that it leaves, says goodbye or is back.
    Notice(Statement),
    /// Every dealer of `attendance` signed that they were ready to go on with it, in member order.
    Silence { round: u32, attendance: Attendance, signatures: Vec<Signature> },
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

    pub fn is_proof(&self) -> bool {
        matches!(self, Self::TwoStories(..) | Self::Illegal { .. })
    }

    /// How a member that it takes from the table went. A notice says so only from the place that it
    /// names. Earlier, or in another history, it is no more than the others' word.
    pub fn kind(&self, log: &Log, round: u32) -> DropCause {
        let is_in_place = |at: Anchor| {
            let before = at.round.saturating_sub(1);
            before <= round && log.cursor_at(before).is_some_and(|it| it.head == at.head)
        };
        match self {
            Self::Notice(notice) => match notice.claim {
                Claim::LeaveAt(at) | Claim::Away { at, .. } if !is_in_place(at) => {
                    DropCause::Silence
                }
                _ => DropCause::Left,
            },
            Self::Silence { .. } => DropCause::Silence,
            Self::TwoStories(..) | Self::Illegal { .. } => DropCause::Cheating,
        }
    }

    /// The places that it gives to those whom it is about, if it holds.
    pub fn effect(&self, genesis: &Genesis) -> Attendance {
        let out = |statement: &Statement| Attendance::without(Members::one(statement.signer));
        match *self {
            Self::Notice(Statement { signer, claim: Claim::Away { stay, .. }, .. }) => {
                Attendance::FULL.with(signer, Place::Away(stay))
            }
            Self::Notice(Statement { signer, claim: Claim::Back { stay }, .. }) => {
                Attendance::FULL.with(signer, Place::Dealing(stay))
            }
            Self::Silence { attendance, .. } if genesis.terms().has_stand_ins() => {
                let silent = attendance.filter(|_, place| matches!(place, Place::Silent(_))).iter();
                silent.fold(Attendance::FULL, |all, member| all.with(member, attendance.of(member)))
            }
            Self::Silence { attendance, .. } => attendance,
            Self::TwoStories(ref both) => out(&both[0]),
            Self::Notice(ref it) | Self::Illegal { statement: ref it, .. } => out(it),
        }
    }

    pub fn holds(&self, log: &Log) -> bool {
        let genesis = log.genesis();
        match self {
            Self::Notice(notice) => genesis.verifies(notice) && is_notice(log, notice),
            &Self::Silence { round, attendance, ref signatures } => {
                let (stayers, claim) =
                    (genesis.dealers(attendance), Claim::Ready { round, attendance });
                let mut readies = stayers.iter().zip(signatures);
                !attendance.absent().is_empty()
                    && genesis.admits(attendance)
                    && signatures.len() == stayers.len() as usize
                    && readies.all(|(signer, &signature)| {
                        genesis.verifies(&Statement { signer, claim, signature })
                    })
            }
            Self::TwoStories(both) => {
                let [one, other] = &**both;
                one.signer == other.signer
                    && (one.claim.contradicts(&other.claim, one.signer)
                        || planted!(AnyTwoStatementsAccuse))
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

fn is_notice(log: &Log, &Statement { signer, claim, .. }: &Statement) -> bool {
    let (genesis, terms) = (log.genesis(), log.genesis().terms());
    let is_stay = |stay| terms.has_stand_ins() && stay <= Terms::last_stay(terms.max_rolls);
    match claim {
        Claim::Leave | Claim::LeaveAt(_) => true,
        Claim::Back { stay } => is_stay(stay),
        Claim::Away { stay, at, link } => {
            let index = terms.goodbye_index(at.round, stay);
            is_stay(stay) && log.cursor().fits(genesis, signer, index, link)
        }
        _ => false,
    }
}

/// Whether each of `causes` holds, and together they lead from `before` to `after`.
pub(super) fn justify(causes: &[Cause], log: &Log, before: Attendance, after: Attendance) -> bool {
    let genesis = log.genesis();
    let most =
        if genesis.terms().protocol == 1 { after.out().len() as usize } else { 2 * MAX_MEMBERS };
    causes.iter().fold(before, |all, cause| all | cause.effect(genesis)) == after
        && causes.len() <= most
        && causes.iter().all(|cause| cause.holds(log))
}

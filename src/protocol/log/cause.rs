//! The grounds for a change of who deals. Anyone can check each of them offline.

use serde::{Deserialize, Serialize};

use super::{
    Attendance, Claim, Cursor, Genesis, Log, MemberId, Owner, Parting, Place, Signature, Statement,
    Step, Terms, older,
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

    /// The same cause, in a form that every dealer can check. A dealer may be a round behind this log,
    /// and would then lack the checkpoint from which a proof of the open round starts. A path through
    /// a roll needs no such care: it holds every dealer's link, so all have reached its start.
    pub fn rebased(self, log: &Log) -> Self {
        let round = log.cursor().round();
        let has_roll = |path: &[Step]| path.iter().any(|step| matches!(step, Step::Roll(_)));
        match self {
            Self::Illegal { from, path, statement }
                if from == round && round > 0 && !has_roll(&path) =>
            {
                let last_round = log.round(round - 1).iter().map(|entry| entry.step.clone());
                let path = last_round.chain(path).collect();
                Self::Illegal { from: round - 1, path, statement }
            }
            cause => cause,
        }
    }

    pub fn is_proof(&self) -> bool {
        matches!(self, Self::TwoStories(..) | Self::Illegal { .. })
    }

    /// What it says of the table, if it holds. In that attendance, all that it does not name is 0.
    pub fn effect(&self, genesis: &Genesis) -> Attendance {
        let only = |member: MemberId, place| Attendance::FULL.with(member, place);
        match self {
            Self::Notice(Statement { signer, claim, .. }) => match *claim {
                Claim::Goodbye { parting: Parting::ForGood, .. } => only(*signer, Place::Left),
                Claim::Goodbye { stay, .. } | Claim::Away { stay, .. } => {
                    only(*signer, Place::Away(stay))
                }
                Claim::Back { stay } => only(*signer, Place::Dealing(stay)),
                Claim::Resign { player } => Attendance::FULL.with_resigned(player),
                Claim::Leave | Claim::LeaveAt(_) => only(*signer, Place::Out),
                _ => Attendance::FULL,
            },
            Self::Votes(votes) => match votes.first().map(|vote| vote.claim) {
                Some(Claim::Vote { member, stay, .. }) => only(member, Place::Silent(stay)),
                _ => Attendance::FULL,
            },
            Self::Silence { attendance, .. } => older::silenced(genesis, *attendance),
            Self::TwoStories(stories) => only(stories[0].signer, Place::Out),
            Self::Illegal { statement, .. } => only(statement.signer, Place::Out),
        }
    }

    /// Whether it is what it says, by the table of "Causes" in `proto/log.md`. Votes are not counted
    /// here, since [`Log::is_sound`] counts those who seal the change.
    pub fn holds(&self, log: &Log) -> bool {
        let genesis = log.genesis();
        match self {
            Self::Notice(notice) => is_notice(genesis.terms(), notice) && genesis.verifies(notice),
            Self::Votes(votes) => {
                are_one_vote(genesis, votes) && votes.iter().all(|vote| genesis.verifies(vote))
            }
            Self::TwoStories(stories) => {
                let [one, other] = &**stories;
                let contradict = genesis.contradiction(one, other)
                    || (planted!(AnyTwoStatementsAccuse) && one.signer == other.signer);
                contradict && genesis.verifies(one) && genesis.verifies(other)
            }
            Self::Illegal { from, path, statement } => {
                let Some(end) = follow_path(log, *from, path) else { return false };
                statement.claim.head() == Some(end.head)
                    && genesis.verifies(statement)
                    && !end.allows(genesis, statement.signer, &statement.claim)
            }
            Self::Silence { .. } => false,
        }
    }
}

/// Where a proof's path leads from the start of round `from`, if it keeps the rules of steps.
fn follow_path(log: &Log, from: u32, path: &[Step]) -> Option<Cursor> {
    if path.len() > PROOF_STEPS {
        return None;
    }
    let mut cursor = log.cursor_at(from)?;
    for step in path {
        (cursor, _) = cursor.after(log.genesis(), step).ok()?;
    }
    Some(cursor)
}

/// Whether this is a goodbye or a return in a stay that the chains allow, or the resignation of one
/// of the signer's own players.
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
fn are_one_vote(genesis: &Genesis, votes: &[Statement]) -> bool {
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

/// The join of `start` with the effects of `causes`.
pub fn join_effects<'a>(
    genesis: &Genesis,
    start: Attendance,
    causes: impl IntoIterator<Item = &'a Cause>,
) -> Attendance {
    causes.into_iter().fold(start, |joined, cause| joined | cause.effect(genesis))
}

/// Whether each of `causes` holds, and together they lead from `before` to `after`.
pub(super) fn justify(causes: &[Cause], log: &Log, before: Attendance, after: Attendance) -> bool {
    let genesis = log.genesis();
    causes.len() <= CHANGE_CAUSES
        && join_effects(genesis, before | genesis.upgrade(), causes) == after
        && causes.iter().all(|cause| cause.holds(log))
}

//! The signed statements that are not yet settled by a checkpoint.

use crate::base::limits::PENDING_STATEMENTS;
use crate::protocol::dice::Hash;
use crate::protocol::log::{
    Acts, Attendance, Claim, Genesis, Mark, MemberId, Members, Signature, Statement,
};

/// A promise, taken apart.
#[derive(Debug, Clone, Copy)]
pub struct Promise {
    pub statement: Statement,
    pub attendance: Attendance,
    /// Its signer's latest checkpoint.
    pub latest: Mark,
    pub acts: Acts,
}

/// Every statement here has a valid signature. They are in the order in which they came.
#[derive(Debug, Clone, Default)]
pub struct Pool {
    statements: Vec<Statement>,
    /// The attendance that the node is bound to.
    bound_to: Attendance,
}

impl Pool {
    pub fn all(&self) -> &[Statement] {
        &self.statements
    }

    /// Notes the attendance that the node is bound to. A promise that was kept only because it was for
    /// the last one is dropped, by inserting every statement afresh.
    pub fn bind(&mut self, attendance: Attendance) {
        if self.bound_to == attendance {
            return;
        }
        self.bound_to = attendance;
        for statement in std::mem::take(&mut self.statements) {
            self.insert(statement);
        }
    }

    pub fn find(&self, signer: MemberId, test: impl Fn(&Claim) -> bool) -> Option<Statement> {
        self.by(signer).find(|held| test(&held.claim)).copied()
    }

    pub fn get(&self, signer: MemberId, claim: Claim) -> Option<Statement> {
        self.find(signer, |held| *held == claim)
    }

    /// The signatures of all these members on one claim, in member order.
    pub fn signatures(&self, signers: Members, claim: Claim) -> Option<Vec<Signature>> {
        signers.iter().map(|signer| Some(self.get(signer, claim)?.signature)).collect()
    }

    pub fn fingerprints(&self) -> Vec<[u8; 8]> {
        self.statements.iter().map(Statement::fingerprint).collect()
    }

    /// An earlier statement of the same signer that can't be squared with this one.
    pub fn contradiction(&self, genesis: &Genesis, statement: &Statement) -> Option<Statement> {
        self.by(statement.signer).find(|earlier| genesis.contradiction(earlier, statement)).copied()
    }

    /// Whether it holds this statement, or a later promise of the same signer.
    pub fn has(&self, statement: &Statement) -> bool {
        let mut own = self.by(statement.signer);
        own.any(|held| held.claim == statement.claim || replaces(held, statement, self.bound_to))
    }

    /// The statements that sign this head.
    pub fn over(&self, head: Hash) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(move |held| held.claim.head() == Some(head))
    }

    /// The latest promise of each member, and any for the attendance that the node is bound to.
    pub fn promises(&self) -> impl Iterator<Item = Promise> {
        self.statements.iter().filter_map(|&statement| match statement.claim {
            Claim::PromiseWith { attendance, latest, acts } => {
                Some(Promise { statement, attendance, latest, acts })
            }
            _ => None,
        })
    }

    pub fn promises_for(&self, attendance: Attendance) -> impl Iterator<Item = Promise> {
        self.promises().filter(move |promise| promise.attendance == attendance)
    }

    pub fn is_full_for(&self, signer: MemberId) -> bool {
        self.by(signer).count() >= PENDING_STATEMENTS
    }

    /// Adds a statement whose signature is valid. A promise replaces those that it overtakes.
    pub fn insert(&mut self, statement: Statement) {
        if !self.has(&statement) {
            self.statements.retain(|held| !replaces(&statement, held, self.bound_to));
            self.statements.push(statement);
        }
    }

    /// Drops what the checkpoint `latest` has settled.
    pub fn prune(&mut self, latest: Mark) {
        self.statements.retain(|held| Self::is_current(&held.claim, latest));
    }

    /// Whether a claim matters to a node at this checkpoint. A peer can be one round ahead, and no
    /// further, since a round needs everyone.
    pub fn is_current(claim: &Claim, latest: Mark) -> bool {
        match *claim {
            Claim::Start => latest.round == 0,
            Claim::PromiseWith { attendance, .. } => latest.attendance.is_before(attendance),
            // This node has taken a roll that the change passes over. Dealers who reach each other
            // only through this node still need their seals passed on.
            Claim::Seal { round, attendance, .. } if Some(round) == latest.round.checked_sub(1) => {
                latest.attendance.is_before(attendance)
            }
            _ => claim
                .round()
                .is_some_and(|round| round == latest.round || round == latest.round + 1),
        }
    }

    fn by(&self, signer: MemberId) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(move |held| held.signer == signer)
    }
}

/// Whether both are promises of one signer, and `later` has overtaken `earlier`.
///
/// Nothing overtakes a promise for `bound_to`. Another dealer may have sealed on that promise, and a
/// cheat could make a later one without giving its causes. This node could then complete neither.
fn replaces(later: &Statement, earlier: &Statement, bound_to: Attendance) -> bool {
    let Some((new, _)) = later.claim.promise() else { return false };
    let Some((old, _)) = earlier.claim.promise() else { return false };
    later.signer == earlier.signer && old.is_before(new) && old != bound_to
}

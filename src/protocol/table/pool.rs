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
    pub to: Attendance,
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

    /// The node is now bound to this attendance.
    pub fn bind(&mut self, attendance: Attendance) {
        if std::mem::replace(&mut self.bound_to, attendance) != attendance {
            let held = std::mem::take(&mut self.statements);
            held.into_iter().for_each(|statement| self.insert(statement));
        }
    }

    pub fn find(&self, signer: MemberId, test: impl Fn(&Claim) -> bool) -> Option<Statement> {
        self.by(signer).find(|it| test(&it.claim)).copied()
    }

    pub fn get(&self, signer: MemberId, claim: Claim) -> Option<Statement> {
        self.find(signer, |it| *it == claim)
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

    pub fn over(&self, head: Hash) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(move |it| it.claim.head() == Some(head))
    }

    /// The latest promise of each member, and any for the attendance that the node is bound to.
    pub fn promises(&self) -> impl Iterator<Item = Promise> {
        self.statements.iter().filter_map(|&statement| match statement.claim {
            Claim::PromiseWith { attendance, latest, acts } => {
                Some(Promise { statement, to: attendance, latest, acts })
            }
            _ => None,
        })
    }

    pub fn promises_for(&self, attendance: Attendance) -> impl Iterator<Item = Promise> {
        self.promises().filter(move |promise| promise.to == attendance)
    }

    pub fn is_full_for(&self, signer: MemberId) -> bool {
        self.by(signer).count() >= PENDING_STATEMENTS
    }

    pub fn insert(&mut self, statement: Statement) {
        if !self.has(&statement) {
            self.statements.retain(|held| !replaces(&statement, held, self.bound_to));
            self.statements.push(statement);
        }
    }

    pub fn prune(&mut self, latest: Mark) {
        self.statements.retain(|it| Self::is_current(&it.claim, latest));
    }

    /// Whether a claim matters to a node at this checkpoint. A peer can be one round ahead, and no
    /// further, since a round needs everyone.
    pub fn is_current(claim: &Claim, latest: Mark) -> bool {
        match *claim {
            Claim::Start => latest.round == 0,
            Claim::PromiseWith { attendance, .. } => latest.attendance.is_before(attendance),
            _ => claim.round().is_some_and(|it| it == latest.round || it == latest.round + 1),
        }
    }

    fn by(&self, signer: MemberId) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(move |it| it.signer == signer)
    }
}

/// Whether both are promises of one signer, and `later` has overtaken `earlier`. None overtakes a
/// promise for `bound_to`: another dealer may have sealed on it, and a cheat gives no cause for the later.
fn replaces(later: &Statement, earlier: &Statement, bound_to: Attendance) -> bool {
    match (later.claim.promise(), earlier.claim.promise()) {
        (Some((to, _)), Some((from, _))) => {
            later.signer == earlier.signer && from.is_before(to) && from != bound_to
        }
        _ => false,
    }
}

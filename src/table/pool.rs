//! The signed statements that are not yet settled by a checkpoint.

use crate::dice::Hash;
use crate::limits::PENDING_STATEMENTS;
use crate::log::{Acts, Attendance, Claim, Genesis, Mark, MemberId, Members, Signature, Statement};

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
pub struct Pool(Vec<Statement>);

impl Pool {
    pub fn all(&self) -> &[Statement] {
        &self.0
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
        self.0.iter().map(Statement::fingerprint).collect()
    }

    /// An earlier statement of the same signer that can't be squared with this one.
    pub fn contradiction(&self, genesis: &Genesis, statement: &Statement) -> Option<Statement> {
        self.by(statement.signer).find(|earlier| genesis.contradiction(earlier, statement)).copied()
    }

    /// Whether it holds this statement, or a later promise of the same signer.
    pub fn has(&self, statement: &Statement) -> bool {
        let mut own = self.by(statement.signer);
        own.any(|held| held.claim == statement.claim || replaces(held, statement))
    }

    pub fn over(&self, head: Hash) -> impl Iterator<Item = &Statement> {
        self.0.iter().filter(move |it| it.claim.head() == Some(head))
    }

    /// The latest promise of each member.
    pub fn promises(&self) -> impl Iterator<Item = Promise> {
        self.0.iter().filter_map(|&statement| match statement.claim {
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
            self.0.retain(|held| !replaces(&statement, held));
            self.0.push(statement);
        }
    }

    pub fn prune(&mut self, latest: Mark) {
        self.0.retain(|it| Self::is_current(&it.claim, latest));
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
        self.0.iter().filter(move |it| it.signer == signer)
    }
}

/// Whether both are promises of one signer, and `later` has overtaken `earlier`.
fn replaces(later: &Statement, earlier: &Statement) -> bool {
    match (later.claim.promise(), earlier.claim.promise()) {
        (Some((to, _)), Some((from, _))) => later.signer == earlier.signer && from.is_before(to),
        _ => false,
    }
}

//! The signed statements that are not yet settled by a checkpoint.

use crate::dice::Hash;
use crate::limits::PENDING_STATEMENTS;
use crate::log::{Attendance, Claim, Mark, MemberId, Members, Signature, Statement};

/// Every statement here has a valid signature. They are in the order in which they came.
#[derive(Debug, Default)]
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
    pub fn contradiction(&self, statement: &Statement) -> Option<Statement> {
        self.find(statement.signer, |earlier| {
            earlier.contradicts(&statement.claim, statement.signer)
        })
    }

    pub fn over(&self, head: Hash) -> impl Iterator<Item = &Statement> {
        self.0.iter().filter(move |it| it.claim.head() == Some(head))
    }

    /// Each promise, with the attendance and the checkpoint that it names.
    pub fn promises(&self) -> impl Iterator<Item = (&Statement, Attendance, Mark)> {
        self.0.iter().filter_map(|it| it.claim.promise().map(|(to, latest)| (it, to, latest)))
    }

    /// Each `Ready`, with its round and its attendance.
    pub fn readies(&self) -> impl Iterator<Item = (&Statement, u32, Attendance)> {
        self.0.iter().filter_map(|statement| match statement.claim {
            Claim::Ready { round, attendance } => Some((statement, round, attendance)),
            _ => None,
        })
    }

    pub fn is_full_for(&self, signer: MemberId) -> bool {
        self.by(signer).count() >= PENDING_STATEMENTS
    }

    pub fn insert(&mut self, statement: Statement) {
        if self.get(statement.signer, statement.claim).is_none() {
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
            _ if let Some((promised, _)) = claim.promise() => latest.attendance.is_before(promised),
            _ => claim.round().is_some_and(|it| it == latest.round || it == latest.round + 1),
        }
    }

    fn by(&self, signer: MemberId) -> impl Iterator<Item = &Statement> {
        self.0.iter().filter(move |it| it.signer == signer)
    }
}

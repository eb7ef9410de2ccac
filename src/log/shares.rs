//! The links that a log has seen, and those that its next roll is made of.

use super::{Attendance, Fault, Genesis, MemberId, Members, Place};
use crate::dice::Link;
use crate::limits::MAX_MEMBERS;

/// The index of each member's link in a roll, if it has one there.
pub type Indices = [Option<u32>; MAX_MEMBERS];

#[derive(Debug, Clone, Copy)]
pub struct Shares {
    /// The last link of each member that is known, with its index.
    known: [(u32, Link); MAX_MEMBERS],
    /// A roll that was asked for before a change, and is still made of the same links. Some of them
    /// may be out already, so other links would let a cheat trade the roll for a fresh one.
    pub kept: Option<Indices>,
}

impl Shares {
    pub fn new(genesis: &Genesis) -> Self {
        let members = &genesis.terms().members;
        Self {
            known: std::array::from_fn(|at| (0, members[at.min(members.len() - 1)].tip)),
            kept: None,
        }
    }

    /// Whether `link` is at `index` of the member's chain.
    pub fn fits(&self, genesis: &Genesis, member: MemberId, index: u32, link: Link) -> bool {
        let (owner, (at, known)) = (&genesis.key(member).0, self.known[usize::from(member)]);
        let lower = index.min(at);
        link.back(owner, index, lower) == known.back(owner, at, lower) || planted!(LinkNotChecked)
    }

    pub fn reveal(
        &mut self,
        genesis: &Genesis,
        member: MemberId,
        index: u32,
        link: Link,
    ) -> Result<(), Fault> {
        if !self.fits(genesis, member, index, link) {
            return Err(Fault::Link(member));
        }
        self.known[usize::from(member)] = (index, link);
        Ok(())
    }

    /// Each member's link in a roll, once all are known.
    pub fn links(&self, genesis: &Genesis, indices: Indices) -> Vec<(MemberId, u32, Link)> {
        let link = |member: MemberId| {
            let (index, (at, known)) =
                (indices[usize::from(member)]?, self.known[usize::from(member)]);
            Some((member, index, known.back(&genesis.key(member).0, at, index)))
        };
        genesis.members().iter().filter_map(link).collect()
    }

    /// Whose goodbyes must supply a link for this roll to outlast a change to `attendance`. `None`
    /// if it can't, because someone has gone without giving theirs.
    pub fn owing(&self, indices: Indices, attendance: Attendance) -> Option<Members> {
        let is_owed =
            |member| indices[usize::from(member)] > Some(self.known[usize::from(member)].0);
        let owing = attendance.absent().filter(is_owed);
        owing.iter().all(|member| matches!(attendance.of(member), Place::Away(_))).then_some(owing)
    }
}

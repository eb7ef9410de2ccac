//! The links that a log has seen, and those that its next roll is made of.
//!
//! A member's link for a roll is at the roll's number plus an offset. So it does not matter how many
//! changes there have been, or where they were put. An offset moves only to keep a link that may be
//! known from being used, and never by anything that a sole dealer can do alone.

use super::{Attendance, Fault, Genesis, MemberId, Members};
use crate::base::limits::{MAX_MEMBERS, MAX_ROLLS};
use crate::protocol::dice::Link;

/// Links that a member passes over when it comes back. Its goodbye gave away two, and it may have
/// been a roll and a skip ahead of the table.
pub const SKIPPED_BY_A_RETURN: u32 = 4;

/// The index of each member's link in a roll, if it has one there.
pub type Indices = [Option<u32>; MAX_MEMBERS];

#[derive(Debug, Clone, Copy)]
struct Known {
    index: u32,
    link: Link,
}

#[derive(Debug, Clone, Copy)]
pub struct Shares {
    /// The last link of each member that is known.
    known: [Known; MAX_MEMBERS],
    offsets: [u32; MAX_MEMBERS],
    /// The links that every dealer has passed over.
    skipped: u32,
    /// A roll that was asked for before a change, and is still made of the same links. Some of them
    /// may be out already, so other links would let a cheat trade the roll for a fresh one.
    pub kept: Option<Indices>,
}

impl Shares {
    pub fn new(genesis: &Genesis) -> Self {
        let members = &genesis.terms().members;
        let tip = |at: usize| Known { index: 0, link: members[at.min(members.len() - 1)].tip };
        Self { known: std::array::from_fn(tip), offsets: [0; MAX_MEMBERS], skipped: 0, kept: None }
    }

    /// Which of its links a member puts into the roll of this number.
    pub fn index(&self, member: MemberId, roll: u32) -> u32 {
        roll + 1 + self.offsets[usize::from(member)]
    }

    pub fn is_known(&self, member: MemberId, index: u32) -> bool {
        index <= self.known[usize::from(member)].index
    }

    /// Whether `link` is at `index` of the member's chain.
    pub fn fits(&self, genesis: &Genesis, member: MemberId, index: u32, link: Link) -> bool {
        let owner = &genesis.key(member).0;
        let known = self.known[usize::from(member)];
        let lower = index.min(known.index);
        link.back(owner, index, lower) == known.link.back(owner, known.index, lower)
            || planted!(LinkNotChecked)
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
        if !self.is_known(member, index) {
            self.known[usize::from(member)] = Known { index, link };
        }
        Ok(())
    }

    /// Each member's link in a roll, once all are known.
    pub fn links(&self, genesis: &Genesis, indices: Indices) -> Vec<(MemberId, u32, Link)> {
        let link = |member: MemberId| {
            let index = indices[usize::from(member)]?;
            let known = self.known[usize::from(member)];
            Some((member, index, known.link.back(&genesis.key(member).0, known.index, index)))
        };
        genesis.members().iter().filter_map(link).collect()
    }

    /// Those who do not deal under `attendance`, and whose link in this roll is not known.
    pub fn owing(&self, indices: Indices, attendance: Attendance) -> Members {
        let is_owed = |member: MemberId| {
            indices[usize::from(member)].is_some_and(|index| !self.is_known(member, index))
        };
        attendance.absent().filter(is_owed)
    }

    /// Every one of `members` passes over so many links.
    pub fn skip(&mut self, members: Members, links: u32) {
        self.skipped += links;
        for member in members.iter() {
            self.offsets[usize::from(member)] += links;
        }
    }

    /// Puts each of `members` on links that it can't have given away in an earlier stay.
    pub fn seat(&mut self, members: Members, attendance: Attendance) {
        for member in members.iter().filter(|_| !planted!(LinkReusedAfterReturn)) {
            // The path of a proof is unsigned, and can give an absent member any stay.
            let stay = attendance.of(member).stay();
            self.offsets[usize::from(member)] =
                self.skipped + SKIPPED_BY_A_RETURN * stay.min(MAX_ROLLS);
        }
    }
}

//! The links that a log has seen, and the shares of which its next roll is made.
//!
//! A member's link for a roll is at the roll's number plus an offset, so neither the number of
//! changes nor their places can pick a die. An offset moves only to pass over a link that may be
//! known already, and never by anything that a sole dealer can do alone.

use serde::{Deserialize, Serialize};

use super::{Attendance, Fault, Genesis, MemberId, Members};
use crate::base::limits::{MAX_MEMBERS, MAX_ROLLS};
use crate::protocol::dice::Link;

/// Links that a member passes over when it comes back. Its goodbye gave away two, and it may have
/// been a roll and a skip ahead of the table.
pub const SKIPPED_BY_A_RETURN: u32 = 4;

/// The index of each member's link in a roll, if it has one there.
pub type Indices = [Option<u32>; MAX_MEMBERS];

/// A link of a member's chain that is no longer secret, with its index there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RevealedLink {
    pub member: MemberId,
    pub index: u32,
    pub link: Link,
}

impl RevealedLink {
    /// The link at an earlier index of the same chain.
    fn back_to(self, genesis: &Genesis, index: u32) -> Link {
        self.link.back(&genesis.key(self.member).0, self.index, index)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Shares {
    /// Each member's highest known link. All its earlier links follow from that one.
    highest: [RevealedLink; MAX_MEMBERS],
    offsets: [u32; MAX_MEMBERS],
    /// How many links every dealer has passed over.
    skipped: u32,
    /// A roll that was asked for before a change, and is still made of the same links. Some of them
    /// may be out already, so other links would let a cheat trade the roll for a fresh one.
    pub kept: Option<Indices>,
}

impl Shares {
    pub fn new(genesis: &Genesis) -> Self {
        let members = &genesis.terms().members;
        // A slot beyond the last member is never read. It repeats that member's tip.
        let tip = |slot: usize| RevealedLink {
            member: slot as MemberId,
            index: 0,
            link: members[slot.min(members.len() - 1)].tip,
        };
        Self {
            highest: std::array::from_fn(tip),
            offsets: [0; MAX_MEMBERS],
            skipped: 0,
            kept: None,
        }
    }

    /// Which of its links a member puts into the roll of this number.
    pub fn index(&self, member: MemberId, roll: u32) -> u32 {
        roll + 1 + self.offsets[usize::from(member)]
    }

    pub fn is_known(&self, member: MemberId, index: u32) -> bool {
        index <= self.highest[usize::from(member)].index
    }

    /// Whether the link is at its index of the member's chain: of it and the member's highest known
    /// link, the later must hash back to the earlier.
    pub fn fits(&self, genesis: &Genesis, revealed: RevealedLink) -> bool {
        let highest = self.highest[usize::from(revealed.member)];
        let earlier = revealed.index.min(highest.index);
        revealed.back_to(genesis, earlier) == highest.back_to(genesis, earlier)
            || planted!(LinkNotChecked)
    }

    /// Makes a link known, if it fits.
    pub fn reveal(&mut self, genesis: &Genesis, revealed: RevealedLink) -> Result<(), Fault> {
        if !self.fits(genesis, revealed) {
            return Err(Fault::Link(revealed.member));
        }
        if !self.is_known(revealed.member, revealed.index) {
            self.highest[usize::from(revealed.member)] = revealed;
        }
        Ok(())
    }

    /// The shares of a roll in member order. All of them must be known.
    pub fn links(&self, genesis: &Genesis, indices: Indices) -> Vec<RevealedLink> {
        let share_of = |member: MemberId| {
            let index = indices[usize::from(member)]?;
            let link = self.highest[usize::from(member)].back_to(genesis, index);
            Some(RevealedLink { member, index, link })
        };
        genesis.members().iter().filter_map(share_of).collect()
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
    pub fn skip_earlier_stays(&mut self, members: Members, attendance: Attendance) {
        if planted!(LinkReusedAfterReturn) {
            return;
        }
        for member in members.iter() {
            // The path of a proof is unsigned, and can give an absent member any stay. The cap keeps
            // the offset from overflowing.
            let stay = attendance.of(member).stay().min(MAX_ROLLS);
            self.offsets[usize::from(member)] = self.skipped + SKIPPED_BY_A_RETURN * stay;
        }
    }
}

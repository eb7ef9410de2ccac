//! Members by number, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use serde::{Deserialize, Serialize};

use crate::base::limits::MAX_MEMBERS;

/// A member's place in the genesis. The opener is 0.
pub type MemberId = u8;

/// A set of members: bit `n` stands for member `n`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Members(u8);

impl Members {
    pub const NONE: Self = Self(0);

    /// Empty for a number that no member can have.
    pub fn one(member: MemberId) -> Self {
        Self(if usize::from(member) < MAX_MEMBERS { 1 << member } else { 0 })
    }

    pub fn contains(self, member: MemberId) -> bool {
        !(self & Self::one(member)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether `other` has every member of this set.
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// In rising order.
    pub fn iter(self) -> impl Iterator<Item = MemberId> + Clone {
        (0..MAX_MEMBERS as u8).filter(move |&member| self.contains(member))
    }

    pub fn filter(self, mut keep: impl FnMut(MemberId) -> bool) -> Self {
        self.iter().filter(|&member| keep(member)).collect()
    }
}

impl TryFrom<u8> for Members {
    type Error = &'static str;

    fn try_from(bits: u8) -> Result<Self, Self::Error> {
        if bits >> MAX_MEMBERS == 0 {
            Ok(Self(bits))
        } else {
            Err("it names a member that no table has")
        }
    }
}

impl FromIterator<MemberId> for Members {
    fn from_iter<I: IntoIterator<Item = MemberId>>(members: I) -> Self {
        members.into_iter().fold(Self::NONE, |set, member| set | Self::one(member))
    }
}

impl BitOr for Members {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Members {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Members {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Members {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

//! Who deals. Every coming and going raises one member's count, so two nodes that have heard of
//! different ones agree by taking the higher count for each member.

use std::{fmt, ops::BitOr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{MemberId, Members, codec};
use crate::limits::{MAX_MEMBERS, MAX_SEATS};

/// Where one member stands. The number is its stay: how often it has come back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Dealing(u32),
    /// It said goodbye.
    Away(u32),
    /// The others went on without it.
    Silent(u32),
    /// Its seats are forfeit, and it never comes back.
    Out,
}

impl Place {
    /// A member that is out counts as one that never came back, as in version 1.
    pub fn stay(self) -> u32 {
        match self {
            Self::Dealing(stay) | Self::Away(stay) | Self::Silent(stay) => stay,
            Self::Out => 0,
        }
    }

    pub fn is_dealing(self) -> bool {
        matches!(self, Self::Dealing(_))
    }

    fn count(self) -> u32 {
        let count = |stay: u32, step| stay.saturating_mul(3).saturating_add(step);
        match self {
            Self::Dealing(stay) => count(stay, 0),
            Self::Away(stay) => count(stay, 1),
            Self::Silent(stay) => count(stay, 2),
            Self::Out => u32::MAX,
        }
    }
}

impl Ord for Place {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.count().cmp(&other.count())
    }
}

impl PartialOrd for Place {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// The place of each member. In version 1 a member is either in its first stay or out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Attendance([u32; MAX_MEMBERS]);

impl Attendance {
    /// As at the start.
    pub const FULL: Self = Self([0; MAX_MEMBERS]);

    pub fn without(members: Members) -> Self {
        members.iter().fold(Self::FULL, |all, member| all.with(member, Place::Out))
    }

    pub fn of(self, member: MemberId) -> Place {
        match self.0.get(usize::from(member)).copied().unwrap_or(u32::MAX) {
            u32::MAX => Place::Out,
            count => [Place::Dealing, Place::Away, Place::Silent][count as usize % 3](count / 3),
        }
    }

    /// The same with one member at `place`, unless it is further on already.
    pub fn with(mut self, member: MemberId, place: Place) -> Self {
        if let Some(count) = self.0.get_mut(usize::from(member)) {
            *count = place.count().max(*count);
        }
        self
    }

    pub fn filter(self, keep: impl Fn(MemberId, Place) -> bool) -> Members {
        (0..MAX_MEMBERS as u8).filter(|&member| keep(member, self.of(member))).collect()
    }

    /// The members who do not deal.
    pub fn absent(self) -> Members {
        self.filter(|_, place| !place.is_dealing())
    }

    pub fn out(self) -> Members {
        self.filter(|_, place| place == Place::Out)
    }

    /// The members who are further on here than in `other`.
    pub fn beyond(self, other: Self) -> Members {
        self.filter(|member, place| place > other.of(member))
    }

    /// Whether `other` has heard all that this has.
    pub fn is_within(self, other: Self) -> bool {
        self.beyond(other).is_empty()
    }

    /// Whether `other` has heard all that this has, and more.
    pub fn is_before(self, other: Self) -> bool {
        self.is_within(other) && self != other
    }

    /// It grows with every change.
    pub fn weight(self) -> u64 {
        self.0.iter().copied().map(u64::from).sum()
    }

    /// Whether version 1 can say it.
    pub fn is_plain(self) -> bool {
        self == Self::without(self.out()) && self.out().bits() < LISTED
    }
}

impl BitOr for Attendance {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at].max(other.0[at])))
    }
}

impl fmt::Debug for Attendance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changed = self.beyond(Self::FULL).iter();
        f.debug_map().entries(changed.map(|member| (member, self.of(member)))).finish()
    }
}

/// A lower first byte is version 1's set of dropped members. This one has the counts after it.
const LISTED: u8 = 1 << MAX_SEATS;

impl Serialize for Attendance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let counts = &self.0[..self.0.iter().rposition(|&it| it > 0).map_or(0, |last| last + 1)];
        match self.is_plain() {
            true => codec::serialize_extended(self.out().bits(), None::<()>, serializer),
            false => codec::serialize_extended(LISTED, Some(counts), serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Attendance {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (first, counts): (u8, Option<Vec<u32>>) =
            codec::deserialize_extended(deserializer, |&first| first == LISTED)?;
        match counts {
            None => Members::try_from(first).map(Self::without).map_err(Error::custom),
            Some(counts) if counts.len() > MAX_MEMBERS => {
                Err(Error::custom("it has too many members"))
            }
            Some(counts) => {
                Ok(Self(std::array::from_fn(|at| counts.get(at).copied().unwrap_or(0))))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_version_1_can_say_has_its_encoding_and_no_other() {
        let out = Attendance::without(Members::one(0) | Members::one(2));
        assert_eq!(codec::encode(&out), [5]);
        assert_eq!(codec::decode(&[5]), Ok(out));
        assert!(codec::decode::<Attendance>(&[16, 0]).is_err());
        let back = Attendance::FULL.with(1, Place::Dealing(2));
        assert_eq!(codec::encode(&back), [16, 2, 0, 6]);
        assert_eq!(codec::decode(&[16, 2, 0, 6]), Ok(back));
        assert!(codec::decode::<Attendance>(&[16, 3, 0, 6, 0]).is_err());
        assert!(codec::decode::<Attendance>(&[17]).is_err());
    }
}

//! Who deals. Every coming and going raises one member's count, so two nodes that have heard of
//! different ones agree by taking the higher count for each member.

use std::{fmt, ops::BitOr};

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{MemberId, Members, codec};
use crate::base::limits::MAX_MEMBERS;

/// Where one member stands. The number is its stay: how often it has come back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Dealing(u32),
    /// It said goodbye.
    Away(u32),
    /// The others went on without it.
    Silent(u32),
    /// It gave up its seats for good.
    Left,
    /// It was proved to cheat, or holds no seat. Older versions have it for every forfeit.
    Out,
}

impl Place {
    const LEFT: u32 = u32::MAX - 1;
    const OUT: u32 = u32::MAX;

    /// A member that is gone for good counts as one that never came back.
    pub fn stay(self) -> u32 {
        match self {
            Self::Dealing(stay) | Self::Away(stay) | Self::Silent(stay) => stay,
            Self::Left | Self::Out => 0,
        }
    }

    pub fn is_dealing(self) -> bool {
        matches!(self, Self::Dealing(_))
    }

    /// Whether the member never comes back, which `proto/` calls gone.
    pub fn is_out(self) -> bool {
        matches!(self, Self::Left | Self::Out)
    }

    /// The number that stands for this place in an attendance. A later place has a higher count.
    fn count(self) -> u32 {
        let in_stay = |stay: u32, step| stay.saturating_mul(3).saturating_add(step);
        match self {
            Self::Dealing(stay) => in_stay(stay, 0),
            Self::Away(stay) => in_stay(stay, 1),
            Self::Silent(stay) => in_stay(stay, 2),
            Self::Left => Self::LEFT,
            Self::Out => Self::OUT,
        }
    }

    fn from_count(count: u32) -> Self {
        let stay = count / 3;
        match (count, count % 3) {
            (Self::OUT, _) => Self::Out,
            (Self::LEFT, _) => Self::Left,
            (_, 0) => Self::Dealing(stay),
            (_, 1) => Self::Away(stay),
            _ => Self::Silent(stay),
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

/// The place of each member, and all else that a change can alter. Each part only ever rises.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Attendance {
    counts: [u32; MAX_MEMBERS],
    /// A bit for each player who has resigned, by its place in the terms.
    resigned: u8,
    /// Whether a game that began under an older version now follows the present one.
    is_upgraded: bool,
}

impl Attendance {
    /// Everyone deals, and nothing has happened.
    pub const FULL: Self = Self { counts: [0; MAX_MEMBERS], resigned: 0, is_upgraded: false };
    pub const UPGRADED: Self = Self { is_upgraded: true, ..Self::FULL };

    /// These members are out, and all others deal.
    pub fn without(members: Members) -> Self {
        members.iter().fold(Self::FULL, |all, member| all.with(member, Place::Out))
    }

    /// A number that no member can have counts as out.
    pub fn of(self, member: MemberId) -> Place {
        self.counts.get(usize::from(member)).map_or(Place::Out, |&count| Place::from_count(count))
    }

    /// The same with one member at `place`, unless it is further on already.
    pub fn with(mut self, member: MemberId, place: Place) -> Self {
        if let Some(count) = self.counts.get_mut(usize::from(member)) {
            *count = place.count().max(*count);
        }
        self
    }

    pub fn with_resigned(mut self, player: u8) -> Self {
        self.resigned |= 1_u8.checked_shl(player.into()).unwrap_or(0);
        self
    }

    pub fn has_resigned(self, player: u8) -> bool {
        self.resigned.checked_shr(player.into()).unwrap_or(0) & 1 == 1
    }

    pub fn is_upgraded(self) -> bool {
        self.is_upgraded
    }

    pub fn filter(self, keep: impl Fn(MemberId, Place) -> bool) -> Members {
        (0..MAX_MEMBERS as u8).filter(|&member| keep(member, self.of(member))).collect()
    }

    /// The members who do not deal.
    pub fn absent(self) -> Members {
        self.filter(|_, place| !place.is_dealing())
    }

    /// The members who never come back, which `proto/` calls gone.
    pub fn out(self) -> Members {
        self.filter(|_, place| place.is_out())
    }

    /// The members who are further on here than in `other`.
    pub fn beyond(self, other: Self) -> Members {
        self.filter(|member, place| place > other.of(member))
    }

    /// Whether no count, bit or flag is higher here than in `other`.
    pub fn is_within(self, other: Self) -> bool {
        self | other == other
    }

    /// Whether neither is within the other.
    pub fn is_unordered_with(self, other: Self) -> bool {
        !self.is_within(other) && !other.is_within(self)
    }

    /// Whether this is within `other`, and differs from it.
    pub fn is_before(self, other: Self) -> bool {
        self.is_within(other) && self != other
    }

    /// The sum of all its parts. It grows with every change, so it ranks checkpoints.
    pub fn weight(self) -> u64 {
        let counts: u64 = self.counts.iter().copied().map(u64::from).sum();
        counts + u64::from(self.resigned.count_ones()) + u64::from(self.is_upgraded)
    }

    /// Whether one byte can encode it, as version 1 did: some members are out, and nothing else.
    pub fn is_plain(self) -> bool {
        self == Self::without(self.out()) && self.out().bits() < COUNTS
    }

    /// Whether it has nothing but counts, as in version 2.
    pub(super) fn has_only_counts(self) -> bool {
        self.resigned == 0 && !self.is_upgraded
    }
}

/// The join, which has the highest of each part.
impl BitOr for Attendance {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            counts: std::array::from_fn(|at| self.counts[at].max(other.counts[at])),
            resigned: self.resigned | other.resigned,
            is_upgraded: self.is_upgraded || other.is_upgraded,
        }
    }
}

impl fmt::Debug for Attendance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = f.debug_map();
        map.entries(self.beyond(Self::FULL).iter().map(|member| (member, self.of(member))));
        if self.resigned != 0 {
            map.entry(&"resigned", &self.resigned);
        }
        if self.is_upgraded {
            map.entry(&"upgraded", &true);
        }
        map.finish()
    }
}

/// The first byte of the form that lists the counts. A lower one is the set of members who are out.
const COUNTS: u8 = 16;
/// The first byte of the form that lists the counts, then who has resigned, then the flag.
const EVERYTHING: u8 = 17;

impl Serialize for Attendance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let length = self.counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
        let counts = &self.counts[..length];
        if self.is_plain() {
            self.out().bits().serialize(serializer)
        } else if self.has_only_counts() {
            (COUNTS, counts).serialize(serializer)
        } else {
            (EVERYTHING, counts, self.resigned, self.is_upgraded).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Attendance {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(4, AttendanceVisitor)
    }
}

struct AttendanceVisitor;

impl<'de> Visitor<'de> for AttendanceVisitor {
    type Value = Attendance;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an attendance")
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut parts: S) -> Result<Attendance, S::Error> {
        let form: u8 = codec::next(&mut parts)?;
        if form > EVERYTHING {
            return Err(Error::custom("it has an unknown form"));
        }
        if form < COUNTS {
            return Members::try_from(form).map(Attendance::without).map_err(Error::custom);
        }
        let counts: Vec<u32> = codec::next(&mut parts)?;
        let mut attendance = Attendance::FULL;
        if counts.len() > MAX_MEMBERS {
            return Err(Error::custom("it has too many members"));
        }
        attendance.counts[..counts.len()].copy_from_slice(&counts);
        if form == EVERYTHING {
            attendance.resigned = codec::next(&mut parts)?;
            attendance.is_upgraded = codec::next(&mut parts)?;
        }
        Ok(attendance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_attendance_has_its_shortest_encoding_and_no_other() {
        let out = Attendance::without(Members::one(0) | Members::one(2));
        assert_eq!(codec::encode(&out), [5]);
        assert_eq!(codec::decode(&[5]), Ok(out));
        assert!(codec::decode::<Attendance>(&[16, 0]).is_err());
        let back = Attendance::FULL.with(1, Place::Dealing(2));
        assert_eq!(codec::encode(&back), [16, 2, 0, 6]);
        assert_eq!(codec::decode(&[16, 2, 0, 6]), Ok(back));
        assert!(codec::decode::<Attendance>(&[16, 3, 0, 6, 0]).is_err());
        assert!(codec::decode::<Attendance>(&[17]).is_err());
        assert_eq!(codec::encode(&back.with_resigned(2)), [17, 2, 0, 6, 4, 0]);
        assert_eq!(codec::decode(&[17, 0, 0, 1]), Ok(Attendance::UPGRADED));
        assert!(codec::decode::<Attendance>(&[17, 2, 0, 6, 0, 0]).is_err());
    }
}

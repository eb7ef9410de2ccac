//! What a player can decide, and what the dice can show.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::phrase::{Argument, Phrase};

/// A player's decision. As text it is `roll`, `hold` or `move T`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[non_exhaustive]
pub enum Choice {
    /// Throw the dice.
    Roll,
    /// End the turn, in Double Hog.
    Hold,
    /// Move this token, 0 to 3, in Ludo.
    Move(u8),
}

impl Choice {
    /// The byte that stands for the choice in the log.
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Roll => 0,
            Self::Hold => 1,
            Self::Move(token) => token.saturating_add(2),
        }
    }

    fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Roll,
            1 => Self::Hold,
            _ => Self::Move(code - 2),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Hold => f.write_str("hold"),
            Self::Move(token) => write!(f, "move {token}"),
        }
    }
}

/// As a player reads it. People count tokens from 1.
impl Argument for Choice {
    fn to_phrase(&self) -> Phrase {
        match *self {
            Self::Roll => phrase!("choice-roll"),
            Self::Hold => phrase!("choice-hold"),
            Self::Move(token) => phrase!("choice-move", token = u16::from(token) + 1),
        }
    }
}

/// The text was not a choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("that is not a choice; write `roll`, `hold` or `move T`, with T from 0 to 3")]
pub struct NotAChoice;

impl FromStr for Choice {
    type Err = NotAChoice;

    fn from_str(line: &str) -> Result<Self, NotAChoice> {
        let line = line.trim_start_matches('\u{feff}').to_lowercase();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["roll"] => Ok(Self::Roll),
            ["hold"] => Ok(Self::Hold),
            ["move", token] => token.parse().map(Self::Move).map_err(|_| NotAChoice),
            _ => Err(NotAChoice),
        }
    }
}

/// Text in JSON, one byte in the log.
impl Serialize for Choice {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() { to.collect_str(self) } else { to.serialize_u8(self.code()) }
    }
}

impl<'de> Deserialize<'de> for Choice {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
        } else {
            u8::deserialize(from).map(Self::from_code)
        }
    }
}

/// The legal choices of one moment. Nothing is built for them, because bots ask millions of times.
#[derive(Debug, Clone, Copy)]
pub struct Choices(&'static [Choice]);

impl Choices {
    pub(super) const NONE: Self = Self(&[]);
    pub(super) const ROLL: Self = Self(&[Choice::Roll]);
    pub(super) const ROLL_OR_HOLD: Self = Self(&[Choice::Roll, Choice::Hold]);

    /// A move of each of `tokens`, which are bits.
    #[inline]
    pub(super) fn moves(tokens: u8) -> Self {
        static LISTS: [([Choice; 4], usize); 16] = {
            let mut lists = [([Choice::Roll; 4], 0); 16];
            let mut at = 0;
            while at < 16 * 4 {
                let tokens = at / 4;
                let token = at % 4;
                let (list, len) = &mut lists[tokens];
                list[*len] = Choice::Move(token as u8);
                *len += tokens >> token & 1;
                at += 1;
            }
            lists
        };
        let (list, len) = &LISTS[usize::from(tokens % 16)];
        Self(&list[..*len])
    }
}

impl Deref for Choices {
    type Target = [Choice];

    fn deref(&self) -> &[Choice] {
        self.0
    }
}

/// The faces of one throw of one or two dice, each 1 to 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number[]"))]
pub struct Dice {
    faces: [u8; 2],
    len: u8,
}

impl Dice {
    /// `None` unless there are one or two faces, each 1 to 6.
    pub fn new(faces: &[u8]) -> Option<Self> {
        let dice = match *faces {
            [a] => Self { faces: [a, 0], len: 1 },
            [a, b] => Self { faces: [a, b], len: 2 },
            _ => return None,
        };
        faces.iter().all(|face| (1..=6).contains(face)).then_some(dice)
    }

    /// Every throw of `count` dice. All are equally likely.
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        let len = if count < 2 { 1 } else { 2 };
        let seconds = if count < 2 { 0..=0 } else { 1..=6 };
        seconds
            .flat_map(move |second| (1..=6).map(move |first| Self { faces: [first, second], len }))
    }

    /// Throws one die, or two if `count` is more. Each call of `next` gives a face, less one.
    pub fn throw(count: usize, mut next: impl FnMut() -> u8) -> Self {
        let first = next() % 6 + 1;
        if count < 2 {
            Self { faces: [first, 0], len: 1 }
        } else {
            Self { faces: [first, next() % 6 + 1], len: 2 }
        }
    }
}

impl Deref for Dice {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.faces[..usize::from(self.len)]
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}

//! The guarantees, and how a breach of one is reported.

use std::fmt;

/// G1 to G16 in order, and then two that are not the protocol's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guarantee {
    Unpredictable,
    Unbiased,
    Legal,
    Agreed,
    Accountable,
    NoHost,
    Durable,
    FreeToGo,
    NotFramed,
    Decided,
    PlainRecord,
    OneGame,
    NotLedAstray,
    NoWayOut,
    NoChosenDice,
    NeverStalled,
    /// A gateway can end a tunnel, and change nothing else about it.
    Authentic,
    /// A player is told the truth about their table.
    Told,
}

#[derive(Debug)]
pub struct Violation {
    pub broken: Guarantee,
    pub how: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is broken: {}", self.broken, self.how)
    }
}

pub type Verdict<T = ()> = Result<T, Violation>;

macro_rules! require {
    ($broken:ident, $holds:expr, $($how:tt)+) => {
        if !$holds {
            let broken = $crate::testing::sim::verdict::Guarantee::$broken;
            return Err($crate::testing::sim::verdict::Violation { broken, how: format!($($how)+) });
        }
    };
}
pub(super) use require;

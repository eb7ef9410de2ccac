//! What a table does about people who are slow or gone. It is part of the terms.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::limits::{DEFAULT_GRACE, LONGEST_CLOCK, LONGEST_WAIT};

/// What becomes of the seats of a node that has stopped dealing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Absent {
    /// A bot plays them, until the node comes back.
    #[default]
    StandIn,
    Forfeit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TablePolicy {
    pub absent: Absent,
    /// The time for each choice. 0 is no clock.
    clock_millis: u64,
    grace_millis: u64,
}

impl Default for TablePolicy {
    fn default() -> Self {
        Self::new(Absent::StandIn, None, DEFAULT_GRACE)
    }
}

impl TablePolicy {
    pub fn new(absent: Absent, clock: Option<Duration>, grace: Duration) -> Self {
        // However short a clock is, it must not round down to the 0 that means none.
        let clock_millis = clock.map_or(0, |clock| (clock.as_millis() as u64).max(1));
        Self { absent, clock_millis, grace_millis: grace.as_millis() as u64 }
    }

    pub fn clock(self) -> Option<Duration> {
        (self.clock_millis > 0).then(|| Duration::from_millis(self.clock_millis))
    }

    pub fn grace(self) -> Duration {
        Duration::from_millis(self.grace_millis)
    }

    /// Whether its times are within the limits for valid terms.
    pub fn is_sound(self) -> bool {
        self.clock() <= Some(LONGEST_CLOCK) && self.grace() <= LONGEST_WAIT
    }
}

//! A node's stay in a relay's room, and what its player should know of that.

use std::time::Duration;

use crate::base::limits::{QUIET, REFUSAL_PAUSE};
use crate::protocol::log::Key;
use crate::session::RelayState;

pub struct Visit {
    pub room: Key,
    state: RelayState,
    /// When the relay counts as silent, unless it is heard first.
    worry_at: Option<Duration>,
    /// What the session was last told.
    told: Option<RelayState>,
}

impl Visit {
    pub fn new(room: Key, now: Duration) -> Self {
        Self { room, state: RelayState::Fine, worry_at: Some(now + QUIET), told: None }
    }

    /// The relay has let this node in, or has said why not.
    pub fn hear(&mut self, state: RelayState, now: Duration) {
        self.state = state;
        // A refusal that still holds is repeated at the next dial.
        let is_lasting = matches!(state, RelayState::Fine | RelayState::Idle | RelayState::Silent);
        self.worry_at = (!is_lasting).then_some(now + 2 * REFUSAL_PAUSE);
    }

    /// A refusal is followed by the end of the connection, and stays the reason.
    pub fn lose(&mut self, now: Duration) {
        if self.state == RelayState::Fine {
            self.worry_at.get_or_insert(now + QUIET);
        }
    }

    /// The state, if the session has not been told it.
    pub fn news(&mut self, now: Duration) -> Option<RelayState> {
        if self.worry_at.is_some_and(|at| now >= at) {
            self.hear(RelayState::Silent, now);
        }
        (self.told.replace(self.state) != Some(self.state)).then_some(self.state)
    }

    pub fn deadline(&self) -> Option<Duration> {
        if self.told == Some(self.state) { self.worry_at } else { Some(Duration::ZERO) }
    }
}

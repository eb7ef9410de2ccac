//! The limits on chat, checked before a line is sent, so that its writer still has it.

use std::time::Duration;

use super::Refusal;
use crate::base::limits::{CHAT_BURST, CHAT_BYTES, CHAT_INTERVAL};
use crate::base::text;

#[derive(Debug, Clone, Default)]
pub struct ChatRate {
    /// Until when the lines so far have used up the turns to speak.
    spent_until: Duration,
}

impl ChatRate {
    pub fn admit(&mut self, line: &str, now: Duration) -> Result<(), Refusal> {
        if text::clean(line, usize::MAX).len() > CHAT_BYTES {
            return Err(Refusal::ChatTooLong);
        }
        // One line short of the node's own limit, since the node sees each line a little later.
        if self.spent_until >= now + CHAT_INTERVAL * (CHAT_BURST - 1) {
            return Err(Refusal::ChatTooFast);
        }
        self.spent_until = self.spent_until.max(now) + CHAT_INTERVAL;
        Ok(())
    }
}

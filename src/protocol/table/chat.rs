//! Chat. A line is signed, so that members can pass it on, and stays out of the record.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use crate::base::limits::{CHAT_BURST, CHAT_BYTES, CHAT_INTERVAL, MAX_STRANGERS, NAME_BYTES};
use crate::base::text::{self, Name};
use crate::protocol::log::{Identity, Key, Signature, codec};

/// Nodes whose pace is remembered. Spectators come and go, and each has a key of its own.
const MAX_SPEAKERS: usize = 4 * MAX_STRANGERS;

/// The `player` of a speaker with no seat. The text is then their name, a line feed and what they say.
const SEATLESS: u8 = u8::MAX;

/// A line of chat, signed by the node that it comes from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub body: ChatBody,
    signature: Signature,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatBody {
    pub node: Key,
    /// Higher than that of the node's last line.
    number: u64,
    /// Which of the node's players speaks.
    pub player: u8,
    /// As it was signed. Show [`ChatBody::text`].
    text: String,
}

impl ChatBody {
    /// What was said, made safe to show.
    pub fn text(&self) -> String {
        let said = self.split_name().map_or(self.text.as_str(), |(_, said)| said);
        text::clean(said, CHAT_BYTES)
    }

    /// The name that a speaker with no seat gives. Nothing vouches for it.
    pub fn seatless(&self) -> Option<Name> {
        self.split_name().map(|(name, _)| Name::lossy(name))
    }

    fn is_too_long(&self) -> bool {
        let name_bytes = if self.player == SEATLESS { NAME_BYTES + 1 } else { 0 };
        self.text.len() > name_bytes + CHAT_BYTES
    }

    fn split_name(&self) -> Option<(&str, &str)> {
        self.text.split_once('\n').filter(|_| self.player == SEATLESS)
    }

    fn signed_bytes(&self) -> Vec<u8> {
        [b"fairroll chat\0".as_slice(), &1_u16.to_le_bytes(), &codec::encode(self)].concat()
    }
}

/// Lets each line through once, at a pace that people can read.
#[derive(Debug, Default)]
pub struct Chat {
    speakers: BTreeMap<Key, Pace>,
}

/// How much one node has said.
#[derive(Debug, Clone, Copy, Default)]
struct Pace {
    last_number: u64,
    /// Each line adds an interval to this. A node may run a burst of intervals ahead of the clock.
    spent_until: Duration,
}

impl Chat {
    /// `None` if the node is talking too fast.
    pub fn say(&mut self, me: &Identity, player: u8, text: &str, now: Duration) -> Option<Line> {
        self.sign(me, player, text::clean(text, CHAT_BYTES), now)
    }

    /// The same for one who has no seat.
    pub fn remark(
        &mut self,
        me: &Identity,
        name: &Name,
        text: &str,
        now: Duration,
    ) -> Option<Line> {
        self.sign(me, SEATLESS, format!("{name}\n{}", text::clean(text, CHAT_BYTES)), now)
    }

    fn sign(&mut self, me: &Identity, player: u8, text: String, now: Duration) -> Option<Line> {
        let last = self.speakers.get(&me.key()).map_or(0, |pace| pace.last_number);
        // The clock makes the numbers rise across a restart too.
        let number = (now.as_millis() as u64).max(last + 1);
        let body = ChatBody { node: me.key(), number, player, text };
        let line = Line { signature: me.sign(&body.signed_bytes()), body };
        self.admit(&line, now, CHAT_BURST).then_some(line)
    }

    /// Whether a line from a node that is known to be at the table is new and its own.
    pub fn hear(&mut self, line: &Line, now: Duration) -> bool {
        // The network can bunch up lines that were sent at a fair pace.
        self.admit(line, now, 2 * CHAT_BURST)
    }

    /// Counts a line against its node, if it is new, in time, short enough and signed.
    fn admit(&mut self, line: &Line, now: Duration, burst: u32) -> bool {
        let Line { body, signature } = line;
        let pace = self.speakers.get(&body.node).copied().unwrap_or_default();
        let is_repeat = body.number <= pace.last_number;
        let is_too_fast = pace.spent_until >= now + CHAT_INTERVAL * burst;
        if is_repeat || is_too_fast || body.is_too_long() {
            return false;
        }
        let Some(verifier) = body.node.verifier() else { return false };
        if !verifier.verifies(&body.signed_bytes(), signature) {
            return false;
        }
        if self.speakers.len() > MAX_SPEAKERS {
            self.forget_quietest();
        }
        let spent_until = pace.spent_until.max(now) + CHAT_INTERVAL;
        self.speakers.insert(body.node, Pace { last_number: body.number, spent_until });
        true
    }

    fn forget_quietest(&mut self) {
        let quietest = self.speakers.iter().min_by_key(|(_, pace)| pace.spent_until);
        if let Some((&key, _)) = quietest {
            self.speakers.remove(&key);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Duration = Duration::from_secs(1000);

    #[test]
    fn a_line_is_heard_once_and_only_as_it_was_signed() {
        let line = Chat::default().say(&Identity::from_secret(&[1; 32]), 0, "hi", NOW).unwrap();
        let forged =
            Line { body: ChatBody { text: "bye".into(), ..line.body.clone() }, ..line.clone() };
        let mut chat = Chat::default();
        assert_eq!([&forged, &line, &line].map(|line| chat.hear(line, NOW)), [false, true, false]);
    }

    #[test]
    fn a_flood_is_cut_off_and_talk_resumes_later() {
        let me = Identity::from_secret(&[1; 32]);
        let mut chat = Chat::default();
        assert_eq!((0..100).filter_map(|_| chat.say(&me, 0, "a", NOW)).count() as u32, CHAT_BURST);
        assert!(chat.say(&me, 0, "a", NOW + CHAT_INTERVAL).is_some());
    }
}

//! Chat. A line is signed, so that members can pass it on, and stays out of the record.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use crate::base::limits::{CHAT_BURST, CHAT_BYTES, CHAT_INTERVAL, MAX_STRANGERS, NAME_BYTES};
use crate::base::text::{self, Name};
use crate::protocol::log::{Identity, Key, Signature, codec};

/// The speaker has no seat, and the text is their name, a line feed and what they say.
const SEATLESS: u8 = u8::MAX;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub body: Body,
    signature: Signature,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub node: Key,
    /// Higher than that of the node's last line.
    number: u64,
    /// Which of the node's players speaks.
    pub player: u8,
    /// As it was signed. Show [`Body::text`].
    text: String,
}

impl Body {
    pub fn text(&self) -> String {
        text::clean(self.split().map_or(&self.text, |it| it.1), CHAT_BYTES)
    }

    /// The name that a speaker with no seat gives. Nothing vouches for it.
    pub fn seatless(&self) -> Option<Name> {
        self.split().map(|it| Name::lossy(it.0))
    }

    fn split(&self) -> Option<(&str, &str)> {
        self.text.split_once('\n').filter(|_| self.player == SEATLESS)
    }

    fn signed_bytes(&self) -> Vec<u8> {
        [b"fairroll chat\0".as_slice(), &1_u16.to_le_bytes(), &codec::encode(self)].concat()
    }
}

/// Lets each line through once, at a pace that people can read.
#[derive(Debug, Default)]
pub struct Chat {
    /// For each node: the number of its last line, and until when it has used up its turns.
    speakers: BTreeMap<Key, (u64, Duration)>,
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
        let last = self.speakers.get(&me.key()).map_or(0, |it| it.0);
        let number = (now.as_millis() as u64).max(last + 1);
        let body = Body { node: me.key(), number, player, text };
        let line = Line { signature: me.sign(&body.signed_bytes()), body };
        self.admit(&line, now, CHAT_BURST).then_some(line)
    }

    /// Whether a line from a node that is known to be at the table is new and its own.
    pub fn hear(&mut self, line: &Line, now: Duration) -> bool {
        // The network can bunch up lines that were sent at a fair pace.
        self.admit(line, now, 2 * CHAT_BURST)
    }

    fn admit(&mut self, Line { body, signature }: &Line, now: Duration, burst: u32) -> bool {
        let (last, spent_until) = self.speakers.get(&body.node).copied().unwrap_or_default();
        let admitted = body.number > last
            && spent_until < now + CHAT_INTERVAL * burst
            && body.text.len()
                <= CHAT_BYTES + if body.player == SEATLESS { NAME_BYTES + 1 } else { 0 }
            && body.node.verifier().is_some_and(|it| it.verifies(&body.signed_bytes(), signature));
        if admitted {
            // Spectators come and go, and each has a key of its own.
            if self.speakers.len() > 4 * MAX_STRANGERS
                && let Some((&quietest, _)) = self.speakers.iter().min_by_key(|it| it.1.1)
            {
                self.speakers.remove(&quietest);
            }
            self.speakers.insert(body.node, (body.number, spent_until.max(now) + CHAT_INTERVAL));
        }
        admitted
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
            Line { body: Body { text: "bye".into(), ..line.body.clone() }, ..line.clone() };
        let mut chat = Chat::default();
        assert_eq!([&forged, &line, &line].map(|it| chat.hear(it, NOW)), [false, true, false]);
    }

    #[test]
    fn a_flood_is_cut_off_and_talk_resumes_later() {
        let (me, mut chat) = (Identity::from_secret(&[1; 32]), Chat::default());
        assert_eq!((0..100).filter_map(|_| chat.say(&me, 0, "a", NOW)).count() as u32, CHAT_BURST);
        assert!(chat.say(&me, 0, "a", NOW + CHAT_INTERVAL).is_some());
    }
}

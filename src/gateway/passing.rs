//! A gateway's own work, at a table and in a relay's room alike: it passes envelopes on.

use super::RouterOutput;
use crate::protocol::log::Key;
use crate::session::{Envelope, Message};

/// The pairs of nodes between which an envelope has passed. Each is told if the other is lost.
#[derive(Default)]
pub struct Passages(Vec<[Key; 2]>);

impl Passages {
    /// An envelope makes one hop, and only its receiver can open it. `is_open` says whether the
    /// gateway has a connection with that receiver, which this sender may use.
    pub fn pass_on(
        &mut self,
        sender: Key,
        envelope: Envelope,
        is_open: bool,
    ) -> Option<RouterOutput> {
        let Envelope { from, to, .. } = envelope;
        if from != sender || from == to {
            return None;
        }
        if !is_open {
            return Some(RouterOutput::Send { to: vec![from], message: Message::Lost(to) });
        }
        let pair = [from.min(to), from.max(to)];
        if !self.0.contains(&pair) {
            self.0.push(pair);
        }
        Some(RouterOutput::PassOn { to, message: Message::Envelope(envelope) })
    }

    /// The gateway's connection with `peer` has ended.
    pub fn lose(&mut self, peer: Key) -> Option<RouterOutput> {
        let ended = self.0.extract_if(.., |pair| pair.contains(&peer));
        let to: Vec<Key> = ended.flatten().filter(|&end| end != peer).collect();
        (!to.is_empty()).then_some(RouterOutput::Send { to, message: Message::Lost(peer) })
    }
}

//! Events that wait for the node. No stranger's event is ever ahead of a member's.

use std::collections::VecDeque;

use tokio::sync::OwnedSemaphorePermit;

use super::HubEvent;
use crate::protocol::log::Key;

/// A message holds some of its channel's room, which stops the channel reading when the node lags.
type Waiting = (HubEvent, Option<OwnedSemaphorePermit>);

#[derive(Default)]
pub struct Inbox {
    members: VecDeque<Waiting>,
    strangers: VecDeque<Waiting>,
}

impl Inbox {
    pub fn push(&mut self, event: HubEvent, stranger: bool, room: Option<OwnedSemaphorePermit>) {
        let queue = if stranger { &mut self.strangers } else { &mut self.members };
        queue.push_back((event, room));
    }

    pub fn pop(&mut self) -> Option<HubEvent> {
        self.members.pop_front().or_else(|| self.strangers.pop_front()).map(|(event, _)| event)
    }

    /// Must be called when `key` stops being a stranger, or its new events would overtake the old.
    pub fn promote(&mut self, key: Key) {
        for waiting in std::mem::take(&mut self.strangers) {
            let (HubEvent::Connected { peer, .. }
            | HubEvent::Message { peer, .. }
            | HubEvent::Disconnected { peer, .. }
            | HubEvent::OtherVersion { peer, .. }) = waiting.0;
            self.push(waiting.0, peer != key, waiting.1);
        }
    }
}

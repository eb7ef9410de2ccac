//! Events that wait for the node. No stranger's event is ever ahead of a member's.

use std::collections::VecDeque;

use tokio::sync::OwnedSemaphorePermit;

use super::HubEvent;
use crate::protocol::log::Key;

struct Queued {
    event: HubEvent,
    /// A message holds some of its channel's room, which stops the channel reading when the node lags.
    room: Option<OwnedSemaphorePermit>,
}

#[derive(Default)]
pub struct Inbox {
    members: VecDeque<Queued>,
    strangers: VecDeque<Queued>,
}

impl Inbox {
    pub fn push(&mut self, event: HubEvent, stranger: bool, room: Option<OwnedSemaphorePermit>) {
        let queue = if stranger { &mut self.strangers } else { &mut self.members };
        queue.push_back(Queued { event, room });
    }

    pub fn pop(&mut self) -> Option<HubEvent> {
        self.members.pop_front().or_else(|| self.strangers.pop_front()).map(|queued| queued.event)
    }

    /// Must be called when `key` stops being a stranger, or its new events would overtake the old.
    pub fn promote(&mut self, key: Key) {
        for Queued { event, room } in std::mem::take(&mut self.strangers) {
            let (HubEvent::Connected { peer, .. }
            | HubEvent::Message { peer, .. }
            | HubEvent::Disconnected { peer, .. }
            | HubEvent::Refused { peer, .. }) = event;
            self.push(event, peer != key, room);
        }
    }
}

//! A node's use of mDNS: it announces its table, and looks for peers that it has lost.

use std::time::Duration;

use super::opaque;
use crate::base::limits::SEEK_AGAIN;
use crate::base::phrase::{Argument, Phrase};
use crate::net::{Announcement, Discovery, Hub, NetError, Obstacle, ScanEvent, Scanner};
use crate::protocol::log::{Key, PROTOCOL};
use crate::session::{Input, Listing};

/// Dropping it withdraws the announcement, which may block for a moment.
pub struct LocalNetwork {
    key: Key,
    interface: Option<String>,
    /// The search for peers, while one is wanted.
    search: Option<Scanner>,
    /// Started when it is first needed. A table works without it.
    discovery: Option<Result<Discovery, NetError>>,
    /// Whether a lobby is announced.
    has_lobby: bool,
    /// What keeps others from seeing that lobby.
    obstacle: Option<Phrase>,
    /// Whether the announcement seeks the members of a game.
    is_seeking: bool,
    repeated_at: Duration,
}

impl LocalNetwork {
    pub fn new(key: Key, interface: Option<String>) -> Self {
        Self {
            key,
            interface,
            search: None,
            discovery: None,
            has_lobby: false,
            obstacle: None,
            is_seeking: false,
            repeated_at: Duration::ZERO,
        }
    }

    pub fn set_searching(&mut self, is_searching: bool, hub: &Hub) {
        if !is_searching {
            self.search = None;
        } else if self.search.is_none() {
            self.search = self.discovery(hub).map(Discovery::browse);
        }
    }

    /// Call it when this machine's addresses have changed. They are announced at once, and a search
    /// asks again.
    pub fn renew(&mut self) {
        if let Some(Ok(discovery)) = &mut self.discovery {
            discovery.list_interfaces();
            if self.search.is_some() {
                self.search = Some(discovery.browse());
            }
        }
    }

    /// Waits until the search sees another node. Safe to cancel.
    pub async fn next_sighting(&mut self) -> Input {
        let Some(search) = &mut self.search else { return std::future::pending().await };
        loop {
            // A node hears its own announcement too.
            if let ScanEvent::Seen(seen) = search.next().await
                && seen.announcement.key != self.key
            {
                let addresses = opaque(&seen.addresses);
                return Input::Located { node: seen.announcement.key, addresses };
            }
        }
    }

    pub fn announce(&mut self, listing: Option<Listing>, is_private: bool, hub: &Hub) {
        self.is_seeking = listing.as_ref().is_some_and(|listing| listing.seeking.is_some());
        self.has_lobby = listing.as_ref().is_some_and(|listing| !listing.started);
        let Some(Listing { table, game, seats, taken, started, room, seeking }) = listing else {
            if let Some(Ok(discovery)) = &mut self.discovery {
                discovery.withdraw();
            }
            return;
        };
        let announcement = Announcement {
            protocol: PROTOCOL,
            table,
            game: game.name().to_owned(),
            seats,
            taken,
            private: is_private,
            started,
            key: self.key,
            room,
            port: hub.port(),
            seeking,
        };
        if let Some(discovery) = self.discovery(hub) {
            discovery.announce(&announcement);
        }
    }

    /// A courier only listens and never sends a query, so an announcement that seeks the members of
    /// a game is repeated unasked.
    pub fn repeat_announcement(&mut self, now: Duration) {
        if !self.is_seeking {
            self.repeated_at = now;
        } else if now >= self.repeated_at + SEEK_AGAIN
            && let Some(Ok(discovery)) = &mut self.discovery
        {
            self.repeated_at = now;
            discovery.repeat();
        }
    }

    /// Whether others nearby may not see the lobby.
    pub fn is_hidden(&self) -> bool {
        self.obstacle.is_some()
    }

    /// Returns what keeps others from seeing the lobby, if that has changed. A network on which
    /// nothing is heard only suggests an obstacle, so that is not reported if `is_silence_harmless`.
    pub fn check_obstacle(&mut self, is_silence_harmless: bool) -> Option<Input> {
        if !self.has_lobby {
            return None;
        }
        let obstacle = match &mut self.discovery {
            Some(Ok(discovery)) => match discovery.obstacle() {
                Some(Obstacle::Silence) if is_silence_harmless => None,
                obstacle => obstacle.map(|obstacle| obstacle.to_phrase()),
            },
            Some(Err(NetError::DiscoveryPortHeld)) => Some(Obstacle::PortHeld.to_phrase()),
            Some(Err(why)) => Some(why.to_phrase()),
            None => None,
        };
        let before = std::mem::replace(&mut self.obstacle, obstacle);
        (before != self.obstacle).then(|| Input::Hidden(self.obstacle.clone()))
    }

    fn discovery(&mut self, hub: &Hub) -> Option<&mut Discovery> {
        let start = || {
            let discovery = Discovery::start(self.interface.as_deref());
            discovery.inspect(|discovery| hub.answer_knocks(discovery))
        };
        self.discovery.get_or_insert_with(start).as_mut().ok()
    }
}

//! Whom a node should be dialling at each stage, and what it should be announcing.

use super::driver::Node;
use super::lobby::{Lobby, rejection};
use crate::limits::UNREACHABLE;
use crate::log::Terms;
use crate::net::Announcement;
use crate::table::lobby::Rejection;

impl Node {
    pub(super) fn step_network(&mut self) {
        let announcement = self.announcement();
        let Some(net) = &mut self.net else { return };
        net.announce(announcement.as_ref());
        let table = self.game.as_ref().map(|game| &game.table);
        let sought = match (table, &self.lobby) {
            (Some(table), _) if table.cursor().is_finished() && !table.is_needed() => Vec::new(),
            // A spectator too, or it would miss the end that its source's leaving brings.
            (Some(table), _) => table.others().iter().map(|it| table.genesis().key(it)).collect(),
            (None, lobby) => lobby.iter().filter_map(Lobby::opener).collect(),
        };
        net.seek(sought, self.watching, self.now);
        if let (None, Some(lobby)) = (table, &self.lobby) {
            // The addresses in an invite change when Wi-Fi comes up.
            let opener = lobby.opener().unwrap_or(self.identity.key());
            self.invitation = lobby
                .roster()
                .map(|it| net.invitation(&it.offer.name, opener))
                .or(self.invitation.take());
            let lost = net.missing_since().is_some_and(|since| self.now >= since + UNREACHABLE);
            if lost && self.starting.is_none() {
                self.fail(rejection(Rejection::Closed));
            }
        }
    }

    /// The opener announces a lobby, and the first stayer a game. Any member that has lost another
    /// announces too, so that it can be found again whoever is still there.
    fn announcement(&self) -> Option<Announcement> {
        let (net, key) = (self.net.as_ref()?, self.identity.key());
        let (name, rules, seats, taken, room) = match (&self.game, &self.lobby) {
            (Some(game), _) => {
                let first = game.table.stayers().iter().next() == Some(game.table.member()?);
                let open = !game.is_finished() || game.table.is_needed();
                if !(open && (first || net.is_searching())) {
                    return None;
                }
                let Terms { name, rules, players, members, .. } = game.table.genesis().terms();
                (name, rules, players.len() as u8, players.len(), members[0].key)
            }
            (None, Some(Lobby::Host(host))) => {
                let (offer, taken) = (&host.roster().offer, host.roster().taken());
                (&offer.name, &offer.rules, offer.seats, taken, key)
            }
            (None, _) => return None,
        };
        Some(Announcement {
            table: name.clone(),
            game: rules.game().name().to_owned(),
            seats,
            taken: taken as u8,
            private: net.code.is_some(),
            started: self.game.is_some(),
            key,
            room,
            port: net.hub.port(),
        })
    }
}

//! A rematch: a new lobby among the members who are still here.

use super::{driver::Node, game::Game, lobby::Lobby};
use crate::log::{Key, Members, Owner};
use crate::net;
use crate::table::lobby::{Consent, Guest, Host, Offer};
use crate::text::Name;

impl Node {
    /// The other members with whom this node could play again now.
    pub(super) fn rematch_nodes(&self) -> Vec<Key> {
        let over = self.game.as_ref().filter(|game| game.is_finished() && !self.watching);
        let (Some(game), Some(net)) = (over, &self.net) else { return Vec::new() };
        let keys = game.table.others().iter().map(|member| game.table.genesis().key(member));
        keys.filter(|key| net.connected.contains(key)).collect()
    }

    pub(super) fn can_rematch(&self) -> bool {
        let alone = |game: &Game| game.is_finished() && game.table.genesis().members().len() == 1;
        !self.rematch_nodes().is_empty()
            || (!self.watching && self.game.as_ref().is_some_and(alone))
    }

    /// The first member that is still here runs the rematch's lobby, unless that is this node.
    fn rematch_opener(&self) -> Option<Key> {
        let table = &self.game.as_ref()?.table;
        let first = *self.rematch_nodes().first()?;
        (table.genesis().member_with(first) < table.member()).then_some(first)
    }

    pub(super) fn open_rematch(&mut self) {
        let Some(table) = self.game.as_ref().map(|game| &game.table) else { return };
        let terms = table.genesis().terms();
        let mine =
            terms.players.iter().filter(|it| Some(it.owner) == table.member().map(Owner::Member));
        let me: (Vec<Name>, _) = (mine.map(|it| it.name.clone()).collect(), Consent::Looking);
        let (identity, offer) = (self.identity.clone(), Offer::rematch(terms));
        let mut lobby = match self.rematch_opener() {
            Some(opener) => {
                Lobby::Guest(Box::new(Guest::new(identity, opener, Some(offer), me, net::random)))
            }
            None => {
                let mut host = Host::new(identity, offer, me, net::random);
                host.invite(self.rematch_nodes());
                Lobby::Host(Box::new(host))
            }
        };
        if self.wants_rematch {
            lobby.set_consent(Consent::StartNow);
        }
        self.lobby = Some(lobby);
    }

    /// Keeps a rematch's lobby in step with who is still here.
    pub(super) fn follow_rematch(&mut self) {
        if self.game.is_none() || self.starting.is_some() {
            return;
        }
        let opener = self.rematch_opener();
        if !self.can_rematch() || self.lobby.as_ref().is_some_and(|it| it.opener() != opener) {
            self.lobby = None;
        }
        let (nodes, wanted) = (self.rematch_nodes(), self.wants_rematch && self.can_rematch());
        match &mut self.lobby {
            Some(Lobby::Host(host)) => host.invite(nodes),
            None if wanted => self.open_rematch(),
            _ => {}
        }
    }

    /// The members of the finished game who have asked for a rematch.
    pub(super) fn rematch_askers(&self, game: &Game) -> Members {
        let parties = self.lobby.iter().filter_map(Lobby::roster).flat_map(|it| &it.parties);
        let asked = parties.filter(|party| party.consent == Consent::StartNow);
        let asked = asked.filter_map(|party| game.table.genesis().member_with(party.key));
        asked.chain(game.table.member().filter(|_| self.wants_rematch)).collect()
    }
}

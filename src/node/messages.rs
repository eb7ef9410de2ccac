//! What a node does with each piece of news from the network.

use std::{net::SocketAddr, sync::Arc};

use super::{driver::Node, game::Game, lobby::Lobby, network::News, wire::Message};
use crate::limits::MAX_SEATS;
use crate::log::{Genesis, Key, Terms, codec};
use crate::net::{Change, HubEvent};

impl Node {
    pub async fn next_news(&mut self) -> News {
        match &mut self.net {
            Some(net) => net.next().await,
            None => std::future::pending().await,
        }
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Hub(HubEvent::Connected { peer, address }) => self.connected(peer, address),
            News::Hub(HubEvent::Disconnected { peer }) => self.disconnected(peer),
            // Bytes that are no message are dropped.
            News::Hub(HubEvent::Message { peer, bytes }) => {
                codec::decode(&bytes).into_iter().for_each(|message| self.receive(peer, message));
            }
            News::Nearby(Change::Seen(seen)) => self.learn(seen.announcement.key, &seen.addresses),
            News::Nearby(Change::Gone(_)) => {}
        }
    }

    fn connected(&mut self, peer: Key, address: SocketAddr) {
        let (now, is_member) = (self.now, self.is_member(peer));
        let Some(net) = &mut self.net else { return };
        net.connected.insert(peer);
        let moved = net.learn(peer, &[address]);
        if self.watching {
            net.send([peer], &Message::Watch);
        }
        if let Some(Lobby::Guest(guest)) = &mut self.lobby
            && guest.opener() == peer
        {
            guest.sit();
        }
        self.current().into_iter().for_each(|game| game.table.connected(peer, now));
        if let Some(game) = self.game.as_ref().filter(|_| is_member) {
            self.share_addresses((!moved).then_some(peer));
            game.save_note(self.net.as_ref());
        }
    }

    fn disconnected(&mut self, peer: Key) {
        let is_member = self.is_member(peer);
        if let Some(net) = &mut self.net {
            net.connected.remove(&peer);
            net.spectators.remove(&peer);
            if !is_member {
                net.unlearn(peer);
            }
        }
        if let Some(Lobby::Host(host)) = &mut self.lobby {
            host.disconnected(peer);
        }
        self.starting.iter_mut().chain(&mut self.game).for_each(|it| it.table.disconnected(peer));
    }

    fn receive(&mut self, peer: Key, message: Message) {
        let now = self.now;
        match message {
            Message::Gossip(gossip) => {
                let running = self.current().filter(|game| game.stall().is_none());
                running
                    .into_iter()
                    .zip([gossip])
                    .for_each(|(game, it)| game.table.receive(peer, it, now));
            }
            Message::Lobby(message) => self.hear_lobby(peer, message),
            Message::Chat(line) => self.hear_chat(peer, line),
            Message::Watch => self.admit_spectator(peer),
            Message::Terms(terms) => self.watch(peer, terms),
            Message::Addresses(all) if self.is_member(peer) => {
                all.iter().take(MAX_SEATS).for_each(|(member, seen)| self.learn(*member, seen));
            }
            Message::Addresses(_) => {}
        }
    }

    fn learn(&mut self, member: Key, addresses: &[SocketAddr]) {
        if self.is_member(member)
            && member != self.identity.key()
            && let Some(net) = &mut self.net
        {
            net.learn(member, addresses);
        }
    }

    /// Tells one peer, or all that belong here, where the members have been seen.
    pub(super) fn share_addresses(&self, only: Option<Key>) {
        let (Some(net), Some(table), false) = (&self.net, self.table(), self.watching) else {
            return;
        };
        let members = table.genesis().terms().members.iter().map(|member| member.key);
        let message =
            Message::Addresses(members.clone().map(|it| (it, net.addresses_of(it))).collect());
        let everyone = members.chain(net.spectators.iter().copied());
        net.send(everyone.filter(|&peer| only.is_none_or(|it| it == peer)), &message);
    }

    fn admit_spectator(&mut self, peer: Key) {
        let Some(net) = self.net.as_mut().filter(|_| !self.watching) else { return };
        if !net.spectators.insert(peer) {
            return;
        }
        match (&self.game, &mut self.lobby) {
            (Some(game), _) => {
                net.send([peer], &Message::Terms(game.table.genesis().terms().clone()));
                self.share_addresses(Some(peer));
            }
            (None, Some(Lobby::Host(host))) => host.send_roster(peer),
            _ => {}
        }
    }

    /// A spectator is told of a game: its first, or a rematch.
    fn watch(&mut self, peer: Key, terms: Terms) {
        let trusted =
            self.is_member(peer) || self.lobby.as_ref().and_then(Lobby::opener) == Some(peer);
        let free = self.starting.is_none() && self.game.as_ref().is_none_or(Game::is_finished);
        if self.watching
            && trusted
            && free
            && self.table().is_none_or(|table| *table.genesis().terms() != terms)
            && let Ok(genesis) = Genesis::new(terms)
            && let Err(failure) = self.begin(Arc::new(genesis), None, None)
        {
            self.fail(failure);
        }
    }

    fn current(&mut self) -> Option<&mut Game> {
        self.starting.as_mut().or(self.game.as_mut())
    }
}

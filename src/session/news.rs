//! Which part of a session each piece of news from the network is for.

use std::net::SocketAddr;

use super::{
    Effect, Message, Session, dropped::Dropped, phase::Phase, playing::Playing, watching::Watching,
};
use crate::limits::{MAX_MEMBERS, MAX_STRANGERS};
use crate::log::{Key, Next, PlayerId, Statement};
use crate::table::Gossip;
use crate::table::lobby::{self, Rejection};

impl Session {
    /// Every game in which this node has a seat: current, about to start, or earlier.
    fn for_each_game(&mut self, mut tell: impl FnMut(&mut Playing)) {
        if let Some(game) = self.phase.game_mut() {
            tell(game);
        }
        if let Some(game) = self.phase.gathering_mut().and_then(|it| it.signed.as_mut()) {
            tell(game);
        }
        for game in &mut self.earlier {
            tell(game);
        }
    }

    pub(super) fn connected(&mut self, peer: Key, address: Option<SocketAddr>) {
        let now = self.context.now;
        self.context.peers.connect(peer, now);
        let has_moved = self.context.peers.learn(peer, address.as_slice());
        self.for_each_game(|game| game.table.connected(peer, now));
        if let Some(gathering) = self.phase.gathering_mut() {
            gathering.connected(peer);
        }
        match &mut self.phase {
            Phase::Mending(mending) => mending.mender.connected(peer),
            Phase::Playing(_, rematch) | Phase::Over(_, rematch) => rematch.reconnected(peer),
            Phase::Dropped(dropped) => dropped.reconnected(peer),
            Phase::Watching(watching) => {
                self.context.send([peer], Message::Watch);
                if let Some(game) = &mut watching.game {
                    game.follower.connected(peer);
                }
            }
            Phase::Gathering(_) | Phase::Closed => {}
        }
        if self.is_member(peer) {
            self.share_addresses(if has_moved { self.everyone() } else { vec![peer] });
        }
    }

    pub(super) fn disconnected(&mut self, peer: Key, on_purpose: bool) {
        self.context.peers.disconnect(peer, on_purpose, self.context.now);
        self.for_each_game(|game| game.table.disconnected(peer));
        if let Some(gathering) = self.phase.gathering_mut() {
            gathering.disconnected(peer);
        }
        match &mut self.phase {
            Phase::Playing(_, rematch) | Phase::Over(_, rematch) => rematch.reconnected(peer),
            Phase::Dropped(dropped) => dropped.reconnected(peer),
            Phase::Watching(Watching { game: Some(game), .. }) => game.follower.disconnected(peer),
            _ => {}
        }
    }

    pub(super) fn receive(&mut self, peer: Key, message: Message) {
        match message {
            // Nothing can be stored, so the journal must not grow. Gossip is repeated when asked for.
            Message::Gossip(_) if self.context.outbox.failure().is_some() => {}
            Message::Gossip(gossip) => self.receive_gossip(peer, gossip),
            Message::Lobby(message) => self.receive_lobby(peer, message.unpacked()),
            Message::Mood(mood) => self.receive_mood(peer, *mood),
            Message::Score(wins) => self.receive_score(peer, wins),
            Message::Chat(line) => {
                self.conversation.hear(peer, line, &self.phase.speakers(), &mut self.context);
            }
            Message::Watch => self.admit_spectator(peer),
            Message::Terms(terms) => {
                if let Phase::Watching(watching) = &mut self.phase {
                    watching.receive_terms(peer, terms);
                }
            }
            Message::Addresses(all) if self.context.peers.is_of_interest(peer) => {
                for (node, addresses) in all.iter().take(MAX_MEMBERS) {
                    if *node != self.context.key && self.is_known(*node) {
                        self.context.peers.learn(*node, addresses);
                    }
                }
            }
            Message::Addresses(_) | Message::Envelope(_) | Message::Lost(_) => {}
        }
    }

    /// Only a status names its game. All else is signed for one, and is for the newest.
    fn receive_gossip(&mut self, peer: Key, gossip: Gossip) {
        let now = self.context.now;
        match &mut self.phase {
            Phase::Mending(mending) => return mending.mender.receive(peer, &gossip),
            Phase::Watching(Watching { game: Some(game), .. }) => {
                return game.follower.receive(peer, &gossip, now);
            }
            Phase::Dropped(dropped) => dropped.receive(peer, &gossip, &self.context),
            _ => {}
        }
        if let Gossip::Status(status) = &gossip {
            return self.for_each_game(|game| {
                if game.genesis().id() == status.table {
                    game.hear_status(peer, gossip.clone(), now);
                }
            });
        }
        if let Some(game) = self.phase.gathering_mut().and_then(|it| it.signed.as_mut()) {
            game.table.receive(peer, gossip, now);
        } else if let Some(game) = self.phase.game_mut() {
            game.table.receive(peer, gossip, now);
        }
    }

    /// Only one who has not played at this table yet takes its opener's word for the score.
    fn receive_score(&mut self, peer: Key, wins: Vec<(PlayerId, u32)>) {
        let opener = match &self.phase {
            Phase::Gathering(gathering) => gathering.opener(),
            Phase::Playing(game, _) if self.earlier.is_empty() => Some(game.genesis().key(0)),
            _ => None,
        };
        if opener == Some(peer) {
            self.context.wins = wins.into_iter().take(MAX_STRANGERS).collect();
        }
    }

    fn receive_mood(&mut self, peer: Key, mood: Statement) {
        let Some(genesis) = self.phase.genesis().cloned().filter(|_| self.is_member(peer)) else {
            return;
        };
        if let Phase::Watching(Watching { game: Some(game), .. })
        | Phase::Dropped(Dropped { theirs: Some(game), .. }) = &mut self.phase
        {
            game.moods.hear(&genesis, mood);
        } else if let Some(game) = self.phase.game_mut() {
            game.stand_in.moods.hear(&genesis, mood);
        }
    }

    fn receive_lobby(&mut self, peer: Key, message: lobby::Message) {
        let is_member = self.is_member(peer);
        let is_ending = |game: &Playing| {
            matches!(game.table.cursor().next, Next::End | Next::Nothing)
                && game.genesis().keys(game.table.fellows()).contains(&peer)
        };
        match &mut self.phase {
            Phase::Gathering(gathering) => gathering.receive(peer, message, &self.context),
            Phase::Watching(watching) => watching.receive_lobby(peer, message, &mut self.context),
            Phase::Over(_, rematch) if self.context.options.protocol > 1 => {
                rematch.receive(peer, message, &self.context)
            }
            Phase::Playing(game, rematch) | Phase::Over(game, rematch) if is_ending(game) => {
                rematch.receive(peer, message, &self.context);
            }
            _ if is_member => {}
            _ => {
                if matches!(message, lobby::Message::Sit { .. } | lobby::Message::Roster(_)) {
                    self.context.reject([peer], Rejection::Started);
                }
            }
        }
    }

    fn admit_spectator(&mut self, peer: Key) {
        if matches!(self.phase, Phase::Watching(_)) || self.context.peers.is_spectator(peer) {
            return;
        }
        if !self.context.peers.admit_spectator(peer) {
            self.context.reject([peer], Rejection::Full);
            return self.context.outbox.push(Effect::HangUp(peer));
        }
        self.for_each_game(|game| game.table.admit_spectator(peer));
        if let Some(game) = self.phase.game() {
            self.context.send([peer], Message::Terms(game.genesis().terms().clone()));
            self.share_addresses(vec![peer]);
        }
    }

    /// Tells the spectators of a game that has just begun, and everyone where its members are.
    pub(super) fn introduce_game(&mut self) {
        if let Some(genesis) = self.phase.genesis() {
            self.context
                .send(self.context.peers.spectators(), Message::Terms(genesis.terms().clone()));
            self.share_addresses(self.everyone());
        }
    }

    /// mDNS has seen a node, or this node's own addresses have changed.
    pub(super) fn locate(&mut self, node: Key, addresses: &[SocketAddr]) {
        if node == self.context.key {
            self.context.peers.forget(node);
        } else if !self.is_known(node) {
            return self.reach.sight_stranger(node, &mut self.context);
        }
        self.context.peers.learn(node, addresses);
    }

    fn share_addresses(&mut self, to: Vec<Key>) {
        let Some(game) = self.phase.game() else { return };
        let members = game.genesis().terms().members.iter();
        let all = members.map(|it| (it.key, self.context.peers.addresses_of(it.key))).collect();
        self.context.send(to, Message::Addresses(all));
    }

    fn everyone(&self) -> Vec<Key> {
        [self.phase.seated(), self.context.peers.spectators()].concat()
    }

    /// Whether `peer` is a member of the current game.
    fn is_member(&self, peer: Key) -> bool {
        self.phase.genesis().is_some_and(|genesis| genesis.member_with(peer).is_some())
    }

    /// Whether this node has any use for the addresses of `node`.
    fn is_known(&self, node: Key) -> bool {
        let is_watched = matches!(&self.phase, Phase::Watching(it) if it.knows(node));
        let is_opener = self.phase.entrance(&self.context) == node;
        is_watched || is_opener || self.is_member(node) || self.context.peers.is_of_interest(node)
    }
}

//! Which part of a session each input from the network is for.

use super::{Effect, GameTag, Message, Session, present};
use super::{phase::Phase, playing::Playing, watching::Watching};
use crate::base::address::Address;
use crate::base::limits::MAX_MEMBERS;
use crate::protocol::log::{Genesis, Key, Members, Next, Statement};
use crate::protocol::table::Gossip;
use crate::protocol::table::lobby::{self, Rejection};
use crate::view::Event;

impl Session {
    /// Every game in which this node has a seat: current, about to start, left for a side game, or
    /// earlier.
    fn for_each_game(&mut self, mut tell: impl FnMut(&mut Playing)) {
        if let Some(game) = self.phase.game_mut() {
            tell(game);
        }
        if let Some(game) =
            self.phase.gathering_mut().and_then(|gathering| gathering.signed.as_mut())
        {
            tell(game);
        }
        let side_games = self.side_games.signed.iter_mut().chain(&mut self.side_games.main_game);
        for game in side_games.chain(&mut self.earlier) {
            tell(game);
        }
    }

    pub(super) fn connected(&mut self, peer: Key, address: Option<Address>) {
        let now = self.context.now;
        self.context.peers.connect(peer, now);
        let has_moved = self.context.peers.learn(peer, address.as_slice());
        self.for_each_game(|game| game.table.connected(peer, now));
        if let Some(gathering) = self.phase.gathering_mut() {
            gathering.connected(peer);
        }
        match &mut self.phase {
            Phase::Repairing(repairing) => repairing.repair.connected(peer),
            Phase::Playing(_, rematch) | Phase::Over(_, rematch) => rematch.reconnected(peer),
            Phase::Watching(watching) => watching.connected(peer, &mut self.context),
            Phase::Gathering(_) | Phase::Closed => {}
        }
        if self.is_member(peer) {
            self.share_addresses(if has_moved { self.everyone() } else { vec![peer] });
        }
    }

    pub(super) fn disconnected(&mut self, peer: Key, on_purpose: bool) {
        self.context.peers.disconnect(peer, on_purpose, self.context.now);
        self.context.reserved.remove(&peer);
        self.for_each_game(|game| game.table.disconnected(peer));
        if let Some(gathering) = self.phase.gathering_mut() {
            gathering.disconnected(peer);
        }
        match &mut self.phase {
            Phase::Playing(_, rematch) | Phase::Over(_, rematch) => rematch.reconnected(peer),
            Phase::Watching(Watching { game: Some(game), .. }) => game.follower.disconnected(peer),
            _ => {}
        }
    }

    pub(super) fn receive(&mut self, peer: Key, message: Message) {
        match message {
            // Nothing can be stored, so the journal must not grow. Gossip is repeated when asked for.
            Message::Gossip(..) if self.context.outbox.failure().is_some() => {}
            Message::Gossip(tag, gossip) => self.receive_gossip(peer, tag, gossip),
            Message::SideGame(tag, proposal) => {
                if let Some(game) =
                    self.phase.game().filter(|game| GameTag::of(game.genesis()) == tag)
                {
                    self.side_games.hear(game, peer, proposal, self.context.now);
                }
            }
            Message::Lobby(message) => self.receive_lobby(peer, message),
            Message::Availability(availability) => self.receive_availability(peer, *availability),
            Message::Reserve => self.reserve(peer),
            Message::Chat(line) => {
                self.conversation.hear(peer, line, &self.phase.speakers(), &mut self.context);
            }
            Message::Watch => self.admit_spectator(peer),
            Message::Terms(terms) => {
                if let Phase::Watching(watching) = &mut self.phase {
                    watching.receive_terms(peer, terms, &self.context);
                }
            }
            Message::Addresses(all) if self.context.peers.is_of_interest(peer) => {
                for (node, addresses) in all.iter().take(MAX_MEMBERS) {
                    if *node != self.context.key && self.is_known(*node) {
                        self.context.peers.learn(*node, addresses);
                    }
                }
            }
            Message::Addresses(_) => {}
            Message::Envelope(_) | Message::Lost(_) | Message::Enter(_) | Message::Room(_) => {}
        }
    }

    fn receive_gossip(&mut self, peer: Key, tag: GameTag, gossip: Gossip) {
        let now = self.context.now;
        let is_for = |game: &Genesis| GameTag::of(game) == tag;
        match &mut self.phase {
            Phase::Repairing(repairing) if is_for(repairing.repair.genesis()) => {
                repairing.repair.receive(peer, &gossip);
            }
            Phase::Watching(Watching { game: Some(game), .. }) if is_for(game.genesis()) => {
                game.follower.receive(peer, &gossip, now);
            }
            _ => self.for_each_game(|game| {
                // A tag is short enough that a cheat could make a side game's match the game's own.
                // So every game that matches is given the gossip, and not only the first.
                if is_for(game.genesis()) {
                    game.receive(peer, gossip.clone(), now);
                }
            }),
        }
    }

    /// One who played in an earlier game here has come back, and wants to play in the next.
    fn reserve(&mut self, peer: Key) {
        let played =
            self.earlier.iter().find_map(|game| Some((game, game.genesis().member_with(peer)?)));
        let Some((game, member)) = played.filter(|_| !self.is_member(peer)) else { return };
        let seats = game.genesis().terms().names_of(member).len();
        if self.context.reserved.insert(peer, seats).is_none() {
            let who = present::names(game.table.log(), Members::one(member));
            self.context.events.push(Event::note(phrase!("rematch-returner", who)));
        }
    }

    fn receive_availability(&mut self, peer: Key, availability: Statement) {
        let Some(genesis) = self.phase.genesis().cloned().filter(|_| self.is_member(peer)) else {
            return;
        };
        if let Phase::Watching(Watching { game: Some(game), .. }) = &mut self.phase {
            game.availabilities.hear(&genesis, availability);
        } else if let Some(game) = self.phase.game_mut() {
            game.stand_in.availabilities.hear(&genesis, availability);
        }
    }

    fn receive_lobby(&mut self, peer: Key, message: lobby::Message) {
        let is_member = self.is_member(peer);
        let left = self.side_games.main_game.as_ref();
        let is_of_left_game = left.is_some_and(|game| game.genesis().member_with(peer).is_some());
        let is_ending = |game: &Playing| {
            matches!(game.table.cursor().next, Next::End | Next::Nothing)
                && game.genesis().keys(game.table.fellows() | game.board()).contains(&peer)
        };
        match &mut self.phase {
            Phase::Gathering(gathering) => gathering.receive(peer, message, &self.context),
            Phase::Watching(watching) => watching.receive_lobby(peer, message, &mut self.context),
            Phase::Over(_, rematch) if is_member || rematch.lets_in(peer, &self.context) => {
                rematch.receive(peer, message, &mut self.context)
            }
            Phase::Playing(game, rematch) if is_ending(game) => {
                rematch.receive(peer, message, &mut self.context);
            }
            _ if is_member || is_of_left_game => {}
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
        // A side game is no spectator's concern.
        if let Some(game) = self.side_games.main_game.as_ref().or(self.phase.game()) {
            self.context.send([peer], Message::Terms(game.genesis().terms().clone()));
            self.share_addresses(vec![peer]);
        }
    }

    /// Tells the spectators of a game that has just begun, and everyone where its members are.
    pub(super) fn introduce_game(&mut self) {
        if let Some(genesis) = self.phase.genesis().filter(|game| !game.terms().is_side_game()) {
            self.context.reserved.retain(|&peer, _| genesis.member_with(peer).is_none());
            self.context
                .send(self.context.peers.spectators(), Message::Terms(genesis.terms().clone()));
            self.share_addresses(self.everyone());
        }
    }

    /// mDNS has seen a node, or this node's own addresses have changed.
    pub(super) fn locate(&mut self, node: Key, addresses: &[Address]) {
        if node == self.context.key {
            self.context.peers.relocate(node, self.context.now);
        } else if !self.is_known(node) {
            return self.connectivity.sight_stranger(node, &mut self.context);
        }
        self.context.peers.learn(node, addresses);
    }

    fn share_addresses(&mut self, to: Vec<Key>) {
        let Some(game) = self.phase.game() else { return };
        let members = game.genesis().terms().members.iter();
        let keys = members.map(|member| member.key);
        let all = keys.map(|key| (key, self.context.peers.addresses_of(key))).collect();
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
        let is_watched = matches!(&self.phase, Phase::Watching(watching) if watching.knows(node));
        let is_opener = self.phase.entrance(&self.context) == node;
        is_watched || is_opener || self.is_member(node) || self.context.peers.is_of_interest(node)
    }
}

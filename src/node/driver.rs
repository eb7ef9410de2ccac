//! A node: what it does with each message, and what it does after each batch of them.

use std::{collections::BTreeMap, net::SocketAddr, sync::Arc, time::Duration};

use super::lobby::{Lobby, rejection};
use super::network::{Network, News};
use super::{Config, failure, game::Game, wire::Message};
use crate::limits::{LINGER, LOBBY_PATIENCE, MAX_SEATS, TICK};
use crate::log::{Genesis, Identity, Key, Terms, codec};
use crate::net::{Announcement, Change, HubEvent};
use crate::store::Folder;
use crate::table::lobby::{self, Rejection};
use crate::table::{Patience, Table, chat::Chat};
use crate::view::{ChatLine, Door, Event, Failure, Stage, View};

pub struct Node {
    pub config: Config,
    pub folder: Folder,
    pub identity: Identity,
    /// A game on this machine has none.
    pub net: Option<Network>,
    pub door: Option<Door>,
    pub lobby: Option<Lobby>,
    /// A game that is stored, and whose start this node has not seen signed by all.
    pub starting: Option<Game>,
    pub game: Option<Game>,
    pub watching: bool,
    pub wants_rematch: bool,
    /// Games won before the current one, by name.
    pub wins: BTreeMap<String, u32>,
    pub chat: (Chat, Vec<ChatLine>),
    /// What the interface has not been told yet.
    pub events: Vec<Event>,
    pub now: Duration,
    /// When the game ended on this node.
    ended_at: Option<Duration>,
    /// How the session ends, once that is decided.
    pub closing: Option<Result<(), Failure>>,
    /// What was shown last, which stays up for the instant between a lobby and its game.
    stage: Stage,
}

impl Node {
    pub fn new(config: Config, folder: Folder, identity: Identity, now: Duration) -> Self {
        Self {
            config,
            folder,
            identity,
            net: None,
            door: None,
            lobby: None,
            starting: None,
            game: None,
            watching: false,
            wants_rematch: false,
            wins: BTreeMap::new(),
            chat: Default::default(),
            events: Vec::new(),
            now,
            ended_at: None,
            closing: None,
            stage: Stage::default(),
        }
    }

    pub fn patience(&self) -> Patience {
        Patience { grace: self.config.grace, automatic: self.config.auto.is_some() }
    }

    /// The table that messages are about.
    pub fn table(&self) -> Option<&Table> {
        self.starting.as_ref().or(self.game.as_ref()).map(|game| &game.table)
    }

    fn current(&mut self) -> Option<&mut Game> {
        self.starting.as_mut().or(self.game.as_mut())
    }

    pub fn is_member(&self, key: Key) -> bool {
        self.table().is_some_and(|table| table.genesis().member_with(key).is_some())
    }

    pub fn send(&self, to: impl IntoIterator<Item = Key>, message: &Message) {
        self.net.as_ref().inspect(|net| net.send(to, message));
    }

    pub fn fail(&mut self, failure: Failure) {
        self.closing.get_or_insert(Err(failure));
    }

    /// Introduces a new or resumed game to the peers that this node has.
    pub fn seat(&self, mut game: Game) -> Game {
        if let Some(net) = &self.net {
            let members = game.table.genesis().terms().members.iter().map(|member| member.key);
            if !self.watching {
                net.hub.set_members(&members.collect::<Vec<_>>());
            }
            net.connected.iter().for_each(|&peer| game.table.connected(peer, self.now));
        }
        game.save_note(self.net.as_ref());
        game
    }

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
    fn share_addresses(&self, only: Option<Key>) {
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

    /// Does everything that follows from what has come in.
    pub fn step(&mut self) {
        self.step_lobby();
        if let Some(game) = self.starting.take_if(|game| game.table.cursor().round() > 0) {
            self.promote(game);
        }
        let (auto, now) = (self.config.auto, self.now);
        if let Some(game) = self.starting.as_mut().or(self.game.as_mut()) {
            game.step(auto, self.net.as_ref(), now, &mut self.events);
            // Nobody is there to read a notice.
            if let Some((code, message)) = game.presenter.trouble().filter(|_| auto.is_some()) {
                self.closing.get_or_insert(Err(failure(*code, message)));
            }
        }
        if self.game.as_ref().is_some_and(Game::is_finished) {
            self.ended_at.get_or_insert(now);
        }
        self.step_network();
    }

    fn promote(&mut self, game: Game) {
        self.wins = self.wins();
        let terms = Message::Terms(game.table.genesis().terms().clone());
        (self.game, self.lobby, self.wants_rematch, self.ended_at) =
            (Some(game), None, false, None);
        self.send(self.net.iter().flat_map(|net| net.spectators.iter().copied()), &terms);
        self.share_addresses(None);
    }

    /// Games won at this table, by name.
    fn wins(&self) -> BTreeMap<String, u32> {
        let mut wins = self.wins.clone();
        if let Some(winner) = self.game.as_ref().and_then(|game| game.presenter.winner()) {
            *wins.entry(winner.clone()).or_default() += 1;
        }
        wins
    }

    fn step_network(&mut self) {
        let announcement = self.announcement();
        let Some(net) = &mut self.net else { return };
        net.announce(announcement.as_ref());
        let table = self.game.as_ref().map(|game| &game.table);
        let sought = match (table, &self.lobby) {
            (Some(table), _) if table.cursor().is_finished() && !table.is_needed() => Vec::new(),
            (Some(table), _) => {
                let members: Vec<Key> =
                    table.others().iter().map(|it| table.genesis().key(it)).collect();
                // With one source, a spectator would miss the end that its source's leaving brings.
                let sources = members.iter().filter(|key| net.connected.contains(key)).count();
                let served = self.watching && sources >= 2;
                if served { Vec::new() } else { members }
            }
            (None, lobby) => lobby.iter().filter_map(Lobby::opener).collect(),
        };
        net.seek(sought, self.now);
        if let (None, Some(lobby)) = (table, &self.lobby) {
            // The addresses in an invite change when Wi-Fi comes up.
            let opener = lobby.opener().unwrap_or(self.identity.key());
            self.door =
                lobby.roster().map(|it| net.door(&it.offer.name, opener)).or(self.door.take());
            let lost = net.missing_since().is_some_and(|since| self.now >= since + LOBBY_PATIENCE);
            if lost && self.starting.is_none() {
                self.fail(rejection(Rejection::Closed));
            }
        }
    }

    /// The opener announces a lobby. Every member announces a game, so that it can be found again
    /// whoever is still there.
    fn announcement(&self) -> Option<Announcement> {
        let (net, key) = (self.net.as_ref()?, self.identity.key());
        let (name, rules, seats, taken, room) = match (&self.game, &self.lobby) {
            (Some(game), _) if self.watching || (game.is_finished() && !game.table.is_needed()) => {
                return None;
            }
            (Some(game), _) => {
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

    pub fn deadline(&self) -> Option<Duration> {
        match self.starting.as_ref().or(self.game.as_ref()) {
            Some(game)
                if self.config.auto.is_some()
                    && game.table.is_asked()
                    && game.stall().is_none() =>
            {
                Some(self.now)
            }
            Some(_) if self.closing.is_some() => Some(self.now + TICK / 10),
            Some(game) => game.deadline(),
            None => Some(self.now + TICK),
        }
    }

    pub fn view(&mut self) -> View {
        let game = self.game.as_ref();
        let mut view = game.and_then(|game| game.presenter.view(&game.table, &self.wins()));
        if let (Some(game), Some(view)) = (game, &mut view) {
            view.prompt.take_if(|_| game.stall().is_some());
            if let Some(outcome) = &mut view.outcome {
                outcome.can_rematch = self.can_rematch();
                outcome.rematch =
                    game.table.cursor().seats_of(game.table.genesis(), self.rematch_askers(game));
            }
        }
        let missing = self.net.as_ref().and_then(Network::missing_since);
        let missing = missing.is_some_and(|since| self.now >= since + TICK);
        let connecting = |doing: &str| Stage::Connecting { doing: doing.to_owned() };
        let lobby = self.lobby.as_ref().and_then(|lobby| lobby.view(self.identity.key()));
        self.stage = match (view, lobby) {
            (Some(view), _) => Stage::Game(Box::new(view)),
            _ if missing && game.is_some() => connecting("Waiting for the other players"),
            _ if missing => connecting("The table does not answer. Trying again"),
            (None, Some(lobby)) => Stage::Lobby(lobby),
            (None, None) => self.stage.clone(),
        };
        let notice =
            game.and_then(|game| game.stall().or(game.presenter.trouble().map(|it| it.1.as_str())));
        let notice = notice.or((self.watching && missing)
            .then_some("The players are away. Watching goes on when one is back."));
        let (stage, door, chat) = (self.stage.clone(), self.door.clone(), self.chat.1.clone());
        View { stage, door, chat, notice: notice.map(str::to_owned) }
    }

    /// Whether the session should end now. After the End it stays a little for those who lack it.
    pub fn is_done(&self) -> bool {
        let needed = self.game.as_ref().is_some_and(|game| game.table.is_needed());
        self.closing.is_some()
            && !(needed && self.ended_at.is_some_and(|at| self.now < at + LINGER))
    }

    pub async fn close(mut self) -> Result<(), Failure> {
        if let Some(game) = self.game.as_ref().filter(|game| game.stall().is_none()) {
            game.save_note(self.net.as_ref());
        }
        if let Some(net) = self.net.take() {
            if matches!(self.lobby, Some(Lobby::Host(_))) {
                let closed = Message::Lobby(lobby::Message::Rejected(Rejection::Closed));
                net.send(net.connected.iter().copied(), &closed);
            }
            net.close().await;
        }
        self.closing.take().unwrap_or(Ok(()))
    }
}

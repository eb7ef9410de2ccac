//! A node: its state, the step that follows each batch of news, and its view.

use std::{collections::BTreeMap, time::Duration};

use super::{Config, game::Game, lobby::Lobby, network::Network, wire::Message};
use crate::limits::{LINGER, TICK, UNREACHABLE};
use crate::log::{Identity, Key};
use crate::store::Folder;
use crate::table::lobby::{self, Rejection};
use crate::table::{Patience, Table, chat::Chat};
use crate::view::{ChatLine, Event, Failure, Invitation, Stage, View};

pub struct Node {
    pub config: Config,
    pub folder: Folder,
    pub identity: Identity,
    /// A game on this machine has none.
    pub net: Option<Network>,
    pub invitation: Option<Invitation>,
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
            invitation: None,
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
                self.closing.get_or_insert(Err(Failure::new(*code, message)));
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
        let (stage, invitation, chat) =
            (self.stage.clone(), self.invitation.clone(), self.chat.1.clone());
        View { stage, invitation, chat, notice: self.notice().map(str::to_owned) }
    }

    fn notice(&self) -> Option<&str> {
        let game = self.game.as_ref()?;
        let trouble = game.presenter.trouble().map(|(_, message)| message.as_str());
        let alone =
            self.net.as_ref().filter(|net| !net.connected.iter().any(|&it| self.is_member(it)));
        let cut_off = alone.and_then(Network::missing_since).filter(|_| !game.is_finished());
        let advice = match cut_off.filter(|&since| self.now >= since + UNREACHABLE) {
            Some(_) if self.watching => {
                Some("The players are away. Watching goes on when one is back.")
            }
            Some(_) => {
                Some("No other player can be reached. If they have resumed, run `fairroll doctor`.")
            }
            None => None,
        };
        game.stall().or(trouble).or(advice)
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

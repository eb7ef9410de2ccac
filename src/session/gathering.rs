//! A lobby in which this node has a seat: the first one, or that of a rematch.

use super::lobby_view::AnnouncedPlayers;
use super::peers::{Search, Wanted};
use super::{Effect, Listing, Message, Setup, context::Context, playing::Playing};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::limits::{DEFAULT_GRACE, MAX_SEATS, MIN_SEATS, SHARING_TIME};
use crate::base::phrase::Argument;
use crate::base::text::Name;
use crate::bot::Revision;
use crate::protocol::log::{Key, PlayerId, TablePolicy};
use crate::protocol::table::lobby::{
    self, Consent, Guest, Host, LobbyEffect, Offer, Rejection, Roster,
};
use crate::view::{Colour, NextGame};

pub enum LobbySide {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

pub struct Gathering {
    pub side: LobbySide,
    /// A game that is stored, and whose start this node has not seen signed by all.
    pub signed: Option<Playing>,
    announced: AnnouncedPlayers,
    /// Between two games: the players of the one before.
    pub last_game: Vec<String>,
    /// Whether this is a script that has yet to say that it would begin with those present.
    goes_along: bool,
}

impl Gathering {
    pub fn new(side: LobbySide) -> Self {
        Self {
            side,
            signed: None,
            announced: AnnouncedPlayers::default(),
            last_game: Vec::new(),
            goes_along: false,
        }
    }

    /// A table with no name is called after its first player.
    pub fn open(
        Setup { rules, players, bots, colours, hints, absent, clock }: Setup,
        name: Option<Name>,
        seats: usize,
        context: &mut Context,
    ) -> Result<Self, Failure> {
        let fits = (MIN_SEATS..=MAX_SEATS).contains(&seats) && players.len() + bots.len() <= seats;
        let may_be_seatless = context.is_networked && bots.len() < seats;
        if !fits || (players.is_empty() && !may_be_seatless) {
            let message = phrase!("lobby-seats", least = MIN_SEATS, most = MAX_SEATS);
            return Err(Failure::new(ErrorCode::BadInput, message));
        }
        rules
            .check_seats(seats)
            .map_err(|why| Failure::new(ErrorCode::BadInput, why.to_phrase()))?;
        let first = players.first().unwrap_or(&context.options.name);
        let name = name
            .or_else(|| Name::new(&format!("{first}'s table")).ok())
            .unwrap_or_else(|| first.clone());
        let grace = context.options.grace.unwrap_or(DEFAULT_GRACE);
        let policy = TablePolicy::new(absent, clock, grace);
        let bot_revision = Revision::oldest_for(&rules, seats).number();
        let offer = Offer { name, rules, hints, seats: seats as u8, bots, bot_revision, policy };
        let mut host = Host::new(context.entrant(players, Consent::Accepted), offer, 0);
        for (player, colour) in host.roster().player_ids().into_iter().zip(colours) {
            host.set_colour(player, colour.map(|colour| colour as u8));
        }
        Ok(Self::new(LobbySide::Host(Box::new(host))))
    }

    pub fn join(opener: Key, names: Vec<Name>, context: &mut Context) -> Self {
        // A script has nobody to read the rules, so it accepts them unseen.
        let goes_along = context.options.scripted;
        let consent = if goes_along { Consent::Accepted } else { Consent::Looking };
        let guest = Guest::new(context.entrant(names, consent), opener, None);
        Self { goes_along, ..Self::new(LobbySide::Guest(Box::new(guest))) }
    }

    pub fn roster(&self) -> Option<&Roster> {
        match &self.side {
            LobbySide::Host(host) => Some(host.roster()),
            LobbySide::Guest(guest) => guest.roster(),
        }
    }

    /// The node that runs the lobby, unless it is this one.
    pub fn opener(&self) -> Option<Key> {
        match &self.side {
            LobbySide::Host(_) => None,
            LobbySide::Guest(guest) => Some(guest.opener()),
        }
    }

    pub fn set_consent(&mut self, consent: Consent) {
        match &mut self.side {
            LobbySide::Host(host) => host.set_consent(consent),
            LobbySide::Guest(guest) => guest.set_consent(consent),
        }
    }

    /// `player` is a place in the roster. A node chooses for its own people, and the opener for bots.
    /// Returns whether the choice is this node's to make.
    pub fn set_colour(&mut self, player: usize, colour: Option<Colour>, context: &Context) -> bool {
        let id = self.roster().and_then(|roster| roster.player_ids().get(player).copied());
        let colour = colour.map(|colour| colour as u8);
        match (id, &mut self.side) {
            (Some(PlayerId::Person(key, _)), _) if key != context.key => return false,
            (Some(id), LobbySide::Host(host)) => host.set_colour(id, colour),
            (Some(PlayerId::Person(_, place)), LobbySide::Guest(guest)) => {
                guest.set_colour(place as u8, colour)
            }
            _ => return false,
        }
        true
    }

    /// The opener changes the game on offer.
    pub fn set_game(
        &mut self,
        NextGame { rules, bots, hints, absent, clock }: NextGame,
    ) -> Result<(), Failure> {
        let LobbySide::Host(host) = &mut self.side else {
            return Err(Failure::new(ErrorCode::NotNow, phrase!("lobby-opener-changes")));
        };
        let policy = TablePolicy::new(absent, clock, host.roster().offer.policy.grace());
        let bot_revision = Revision::oldest_for(&rules, host.capacity()).number();
        let fits = rules.can_seat(host.capacity()) && bots.len() < MAX_SEATS && policy.is_sound();
        let offer =
            Offer { rules, bots, hints, bot_revision, policy, ..host.roster().offer.clone() };
        if fits && host.set_offer(offer) {
            return Ok(());
        }
        Err(Failure::new(ErrorCode::TableFull, phrase!("lobby-too-few-seats")))
    }

    /// Returns whether there is room for them.
    pub fn set_names(&mut self, names: Vec<Name>) -> bool {
        match &mut self.side {
            LobbySide::Host(host) => host.set_names(names),
            LobbySide::Guest(guest) => guest.set_names(names),
        }
    }

    pub fn connected(&mut self, peer: Key) {
        match &mut self.side {
            LobbySide::Host(host) => host.connected(peer),
            LobbySide::Guest(guest) if guest.opener() == peer => guest.sit(),
            LobbySide::Guest(_) => {}
        }
    }

    pub fn disconnected(&mut self, peer: Key) {
        if let LobbySide::Host(host) = &mut self.side {
            host.disconnected(peer);
        }
    }

    pub fn receive(&mut self, peer: Key, message: lobby::Message, context: &Context) {
        match &mut self.side {
            LobbySide::Host(host) => host.receive(peer, message, context.now),
            LobbySide::Guest(guest) => guest.receive(peer, message),
        }
        // The board has no say, so at its table scripts alone would begin as soon as they were two.
        let leaves_it_to_another = |roster: &Roster| {
            !roster.parties[0].names.is_empty()
                || roster.parties.iter().any(|party| party.consent == Consent::StartNow)
        };
        if self.goes_along && self.roster().is_some_and(leaves_it_to_another) {
            self.goes_along = false;
            self.set_consent(Consent::StartNow);
        }
    }

    /// `onlookers` get the roster too. Returns the game once it has started, and a failure once
    /// it never will.
    pub fn step(
        &mut self,
        onlookers: &[Key],
        context: &mut Context,
    ) -> Result<Option<Playing>, Failure> {
        let effects = match &mut self.side {
            LobbySide::Host(host) => host.poll(onlookers, context.now),
            LobbySide::Guest(guest) => guest.poll(),
        };
        for effect in effects {
            if let Err(failure) = self.carry_out(effect, context) {
                self.abandon(context);
                return Err(failure);
            }
        }
        if let Some(game) = &mut self.signed {
            game.step_unseen(context);
            if game.has_started() {
                return Ok(self.signed.take());
            }
        }
        let missing_for =
            self.opener().map(|opener| context.peers.missing_for(opener, context.now));
        let is_stuck = self.signed.is_some() && planted!(StartNeverGivenUp);
        // A phone has nowhere else to go, and nothing to lose by waiting for a laptop that sleeps.
        // And an opener's phone sleeps for as long as it takes to send the link round.
        let may_be_sharing = context.relay.is_some() && missing_for < Some(SHARING_TIME);
        let waits_on =
            self.signed.is_none() && (context.gateway == self.opener() || may_be_sharing);
        if missing_for >= Some(context.lobby_patience()) && !waits_on && !is_stuck {
            self.abandon(context);
            return Err(rejection(Rejection::Closed));
        }
        Ok(None)
    }

    fn carry_out(&mut self, effect: LobbyEffect, context: &mut Context) -> Result<(), Failure> {
        match effect {
            LobbyEffect::Send(peer, message) => {
                let is_unwanted = message == lobby::Message::Rejected(Rejection::TurnedAway);
                context.send([peer], Message::Lobby(message));
                if is_unwanted {
                    context.outbox.push(Effect::HangUp(peer));
                }
            }
            LobbyEffect::Begin(genesis, secrets, signatures) => {
                let game = self.signed.insert(Playing::begin(genesis, *secrets, context));
                if let Some(signatures) = signatures {
                    game.table.start(signatures);
                }
            }
            LobbyEffect::Abandon => self.abandon(context),
            LobbyEffect::Rejected(why) => return Err(rejection(why)),
            LobbyEffect::UnknownBots => {
                let message = phrase!("lobby-other-bots");
                return Err(Failure::new(ErrorCode::Version, message));
            }
        }
        Ok(())
    }

    pub fn abandon(&mut self, context: &mut Context) {
        if let Some(game) = self.signed.take() {
            game.discard(context);
        }
    }

    /// The session is ending. A game that this node has signed is kept only if its opener may be
    /// starting it at this instant.
    pub fn close(&mut self, context: &mut Context) {
        match self.opener() {
            None => context.reject(context.peers.connected(), Rejection::Closed),
            Some(opener) if !context.peers.is_connected(opener) => self.abandon(context),
            Some(_) => {}
        }
    }

    /// The roster, once this node is on it.
    fn own_roster(&self, context: &Context) -> Option<Roster> {
        let is_on_it =
            |roster: &&Roster| roster.parties.iter().any(|party| party.key == context.key);
        self.roster().filter(is_on_it).cloned()
    }

    /// Tells the player who is in, whenever that changes.
    pub fn tell(&mut self, context: &mut Context) {
        if let Some(roster) = self.own_roster(context) {
            self.announced.tell(&roster, context);
        }
    }

    /// The same between two games. It is no news that those who have just played sit down again.
    pub fn tell_changes(&mut self, context: &mut Context) {
        let Some(roster) = self.own_roster(context) else { return };
        let names = roster.names();
        let is_filling_up_again = names.len() > self.announced.names.len()
            && names.iter().all(|name| self.last_game.contains(name))
            && roster.parties.iter().all(|party| party.consent == Consent::Looking);
        if self.announced.names.is_empty() || is_filling_up_again {
            self.announced.names = names;
        }
        self.announced.tell(&roster, context);
    }

    /// An opener dials the guests that it has lost, because it may be the one whose address changed.
    pub fn wanted(&self, context: &Context) -> Wanted {
        let Some(opener) = self.opener() else {
            let peers =
                context.peers.lost_since(context.now.saturating_sub(context.lobby_patience()));
            return Wanted { peers, search: Search::Never };
        };
        let mut peers = self.signed.as_ref().map_or(Vec::new(), Playing::others);
        // An opener that is only the board is not among the dealers.
        if !peers.contains(&opener) {
            peers.push(opener);
        }
        Wanted { peers, search: Search::IfAnyIsMissing }
    }

    pub fn listing(&self, context: &Context) -> Option<Listing> {
        let LobbySide::Host(host) = &self.side else { return None };
        let Offer { name, rules, .. } = &host.roster().offer;
        Some(Listing {
            table: name.clone(),
            game: rules.game(),
            seats: host.capacity() as u8,
            taken: host.roster().taken() as u8,
            started: false,
            room: context.key,
            seeking: None,
        })
    }
}

pub fn rejection(why: Rejection) -> Failure {
    let (code, message) = match why {
        Rejection::Full => (ErrorCode::TableFull, phrase!("lobby-full")),
        Rejection::TooMany { free } => (ErrorCode::TableFull, phrase!("lobby-too-many", free)),
        Rejection::Started => (ErrorCode::TableFull, phrase!("lobby-started")),
        Rejection::TurnedAway => (ErrorCode::TurnedAway, phrase!("lobby-turned-away")),
        Rejection::Closed => (ErrorCode::TableClosed, phrase!("lobby-closed")),
    };
    Failure::new(code, message)
}

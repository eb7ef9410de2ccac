//! A lobby in which this node has a seat: the first one, or that of a rematch.

use super::peers::{Search, Wanted};
use super::{Effect, Listing, Message, Setup, context::Context, playing::Playing};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::limits::{DEFAULT_GRACE, MAX_SEATS, MIN_SEATS, TICK};
use crate::base::phrase::Argument;
use crate::base::text::Name;
use crate::bot::Revision;
use crate::protocol::log::{Key, Owner, PlayerId, TablePolicy};
use crate::protocol::table::lobby::{
    self, Consent, Guest, Host, Offer, Rejection, Request, Roster,
};
use crate::view::{
    Colour, Event, EventKind, LobbyPlayer, LobbyView, NextGame, RulesView, Stage, policy_text,
};

pub enum Side {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

pub struct Gathering {
    pub side: Side,
    /// A game that is stored, and whose start this node has not seen signed by all.
    pub signed: Option<Playing>,
    story: LobbyStory,
    /// Between two games: the players of the one before.
    pub last_game: Vec<String>,
    /// Whether this is a script that has yet to say that it would begin with those present.
    goes_along: bool,
}

impl Gathering {
    pub fn new(side: Side) -> Self {
        Self {
            side,
            signed: None,
            story: LobbyStory::default(),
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
        let bot_revision = Revision::oldest_for(&rules).number();
        let offer = Offer { name, rules, hints, seats: seats as u8, bots, bot_revision, policy };
        let mut host = Host::new(context.entrant(players, Consent::Accepted), offer, 0);
        for (player, colour) in host.roster().player_ids().into_iter().zip(colours) {
            host.set_colour(player, colour.map(|it| it as u8));
        }
        Ok(Self::new(Side::Host(Box::new(host))))
    }

    pub fn join(opener: Key, names: Vec<Name>, context: &mut Context) -> Self {
        let goes_along = context.options.scripted;
        let consent = if goes_along { Consent::Accepted } else { Consent::Looking };
        let guest = Guest::new(context.entrant(names, consent), opener, None);
        Self { goes_along, ..Self::new(Side::Guest(Box::new(guest))) }
    }

    pub fn roster(&self) -> Option<&Roster> {
        match &self.side {
            Side::Host(host) => Some(host.roster()),
            Side::Guest(guest) => guest.roster(),
        }
    }

    /// The node that runs the lobby, unless it is this one.
    pub fn opener(&self) -> Option<Key> {
        match &self.side {
            Side::Host(_) => None,
            Side::Guest(guest) => Some(guest.opener()),
        }
    }

    pub fn set_consent(&mut self, consent: Consent) {
        match &mut self.side {
            Side::Host(host) => host.set_consent(consent),
            Side::Guest(guest) => guest.set_consent(consent),
        }
    }

    /// `player` is a place in the roster. A node chooses for its own people, and the opener for bots.
    pub fn set_colour(&mut self, player: usize, colour: Option<Colour>, context: &Context) -> bool {
        let roster = self.roster();
        let (id, colour) =
            (roster.and_then(|it| it.player_ids().get(player).copied()), colour.map(|it| it as u8));
        match (id, &mut self.side) {
            (Some(PlayerId::Person(key, _)), _) if key != context.key => return false,
            (Some(id), Side::Host(host)) => host.set_colour(id, colour),
            (Some(PlayerId::Person(_, place)), Side::Guest(guest)) => {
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
        let Side::Host(host) = &mut self.side else {
            return Err(Failure::new(ErrorCode::NotNow, phrase!("lobby-opener-changes")));
        };
        let policy = TablePolicy::new(absent, clock, host.roster().offer.policy.grace());
        let bot_revision = Revision::oldest_for(&rules).number();
        let fits =
            rules.seats().contains(&host.capacity()) && bots.len() < MAX_SEATS && policy.is_sound();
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
            Side::Host(host) => host.set_names(names),
            Side::Guest(guest) => guest.set_names(names),
        }
    }

    pub fn connected(&mut self, peer: Key) {
        match &mut self.side {
            Side::Host(host) => host.connected(peer),
            Side::Guest(guest) if guest.opener() == peer => guest.sit(),
            Side::Guest(_) => {}
        }
    }

    pub fn disconnected(&mut self, peer: Key) {
        if let Side::Host(host) = &mut self.side {
            host.disconnected(peer);
        }
    }

    pub fn receive(&mut self, peer: Key, message: lobby::Message, context: &Context) {
        match &mut self.side {
            Side::Host(host) => host.receive(peer, message, context.now),
            Side::Guest(guest) => guest.receive(peer, message),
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
        let requests = match &mut self.side {
            Side::Host(host) => host.poll(onlookers, context.now),
            Side::Guest(guest) => guest.poll(),
        };
        for request in requests {
            if let Err(failure) = self.carry_out(request, context) {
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
        let missing_for = self.opener().map(|it| context.peers.missing_for(it, context.now));
        let is_stuck = self.signed.is_some() && planted!(StartNeverGivenUp);
        if missing_for >= Some(context.lobby_patience()) && !is_stuck {
            self.abandon(context);
            return Err(rejection(Rejection::Closed));
        }
        Ok(None)
    }

    fn carry_out(&mut self, request: Request, context: &mut Context) -> Result<(), Failure> {
        match request {
            Request::Send(peer, message) => {
                let is_unwanted = message == lobby::Message::Rejected(Rejection::TurnedAway);
                context.send([peer], Message::Lobby(message));
                if is_unwanted {
                    context.outbox.push(Effect::HangUp(peer));
                }
            }
            Request::Begin(genesis, secrets, signatures) => {
                let game = self.signed.insert(Playing::begin(genesis, *secrets, context));
                if let Some(signatures) = signatures {
                    game.table.start(signatures);
                }
            }
            Request::Abandon => self.abandon(context),
            Request::Rejected(why) => return Err(rejection(why)),
            Request::UnknownBots => {
                let message = phrase!("lobby-other-bots");
                return Err(Failure::new(ErrorCode::Version, message));
            }
        }
        Ok(())
    }

    pub fn abandon(&mut self, context: &mut Context) {
        if let Some(game) = self.signed.take() {
            game.release(true, context);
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

    /// Tells the player who is in, whenever that changes.
    pub fn tell(&mut self, context: &mut Context) {
        let mut story = std::mem::take(&mut self.story);
        story.tell(
            self.roster().filter(|it| it.parties.iter().any(|it| it.key == context.key)),
            context,
        );
        self.story = story;
    }

    /// The same between two games. Those who have just played need not be told that they are in.
    pub fn tell_changes(&mut self, context: &mut Context) {
        let Some(roster) =
            self.roster().filter(|it| it.parties.iter().any(|it| it.key == context.key))
        else {
            return;
        };
        let (names, is_filling) =
            (roster.names(), roster.parties.iter().all(|it| it.consent == Consent::Looking));
        if self.story.0.is_empty()
            || (is_filling
                && names.iter().all(|it| self.last_game.contains(it))
                && names.len() > self.story.0.len())
        {
            self.story.0 = names;
        }
        self.tell(context);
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
        let Side::Host(host) = &self.side else { return None };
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

/// The players of a lobby that the interface has been told of.
#[derive(Default)]
pub struct LobbyStory(Vec<String>);

impl LobbyStory {
    pub fn tell(&mut self, roster: Option<&Roster>, context: &mut Context) {
        let Some(roster) = roster else { return };
        let (players, seats) = (roster.names(), usize::from(roster.offer.seats));
        if context.is_networked && players != self.0 {
            self.0.clone_from(&players);
            let text = phrase!("lobby-players", players);
            context.events.push(Event::new(EventKind::Lobby { players, seats }, text));
        }
    }
}

/// The lobby as a screen shows it. One who came to play sees none until the roster holds them.
pub fn stage(
    roster: Option<&Roster>,
    opener: Option<Key>,
    is_spectator: bool,
    context: &Context,
) -> Option<Stage> {
    if opener.is_some_and(|it| context.peers.missing_for(it, context.now) >= TICK) {
        return Some(Stage::Connecting { doing: phrase!("lobby-no-answer") });
    }
    let lobby = lobby_view(roster?, context);
    (lobby.consent.is_some() || is_spectator).then_some(Stage::Lobby(lobby))
}

pub fn lobby_view(roster: &Roster, context: &Context) -> LobbyView {
    let consent = roster.parties.iter().find(|it| it.key == context.key).map(|it| it.consent);
    let (mut players, mut own) = (Vec::new(), 0..);
    for (at, (player, name)) in roster.players().iter().zip(roster.names()).enumerate() {
        let colour =
            roster.colours.get(at).copied().flatten().map(|it| Colour::ALL[usize::from(it)]);
        players.push(match player.owner {
            Owner::Bot(level) => LobbyPlayer {
                name,
                party: None,
                colour,
                bot: Some(level),
                local: None,
                is_newcomer: false,
                consent: Consent::StartNow,
            },
            Owner::Member(member) => {
                let party = &roster.parties[usize::from(member)];
                let local = if party.key == context.key { own.next() } else { None };
                let number = Some(party_number(party.key));
                LobbyPlayer {
                    name,
                    colour,
                    party: number,
                    bot: None,
                    local,
                    is_newcomer: true,
                    consent: party.consent,
                }
            }
        });
    }
    let Offer { rules, ref bots, hints, policy, .. } = roster.offer;
    let (absent, clock) = (policy.absent, policy.clock());
    LobbyView {
        game: NextGame { rules, bots: bots.clone(), hints, absent, clock },
        policy: policy_text(absent, clock, context.is_networked),
        name: roster.offer.name.to_string(),
        rules: RulesView::new(roster.offer.rules),
        seats: roster.offer.seats.into(),
        hints: roster.offer.hints,
        players,
        opener: roster.parties[0].key == context.key,
        consent,
    }
}

/// It stays the same when others come and go, so a late click can't turn the wrong person away.
pub fn party_number(key: Key) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|at| key.0[at]))
}

pub fn rejection(why: Rejection) -> Failure {
    let (code, message) = match why {
        Rejection::Full => (ErrorCode::TableFull, phrase!("lobby-full")),
        Rejection::Started => (ErrorCode::TableFull, phrase!("lobby-started")),
        Rejection::TurnedAway => (ErrorCode::TurnedAway, phrase!("lobby-turned-away")),
        Rejection::Closed => (ErrorCode::TableClosed, phrase!("lobby-closed")),
    };
    Failure::new(code, message)
}

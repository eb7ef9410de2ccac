//! The running session, and which part of it is whose: what each tab sees and may ask.

use std::collections::{HashMap, HashSet, VecDeque};
use std::{path::PathBuf, sync::Arc, time::Duration};

use super::guests::{Guest, GuestId, Guests};
use super::sleeping::{Sleeper, SleepingPhones};
use super::{Running, messages::Reply, screen::TabUpdate};
use crate::base::limits::{CHAT_BYTES, CHAT_HISTORY, PAGE_HISTORY};
use crate::base::text::{self, Name};
use crate::client::{ChatRate, Notice, Refusal, TableFlow, Viewer};
use crate::view::{ChatLine, Event, EventKind, Intent, Speaker, Stage, Update, View};

/// One of this node's players. The owner's screen plays it unless a guest does.
#[derive(Clone)]
pub struct LocalPlayer {
    pub name: Name,
    guest: Option<GuestId>,
    /// The owner's screen plays for the guest, who is away.
    covered: bool,
    /// Its guest has left the lobby. A node can't be without a player, so it stays for the next.
    vacant: bool,
}

impl LocalPlayer {
    pub fn new(name: Name, guest: Option<GuestId>) -> Self {
        Self { name, guest, covered: false, vacant: false }
    }

    pub fn names(players: &[Self]) -> Vec<Name> {
        players.iter().map(|player| player.name.clone()).collect()
    }

    fn user(&self) -> TabUser {
        if self.covered { None } else { self.guest }
    }
}

/// Who looks or asks: a guest, or with none the owner.
pub type TabUser = Option<GuestId>;

/// Which guest played each of this node's players in an earlier session, by the game's id.
pub type Seatings = HashMap<String, Vec<TabUser>>;

pub struct SharedSession {
    session: Box<dyn Running>,
    view: Arc<View>,
    /// The latest events of this game, for a tab that comes late.
    history: VecDeque<Event>,
    /// In the node's order. A resumed game has none until its first view.
    players: Vec<LocalPlayer>,
    /// Lists that the lobby has been sent. The node may refuse one, or start the game first, so
    /// a list counts only once a view shows it: otherwise a guest could get a neighbour's seat.
    proposed: Vec<Vec<LocalPlayer>>,
    /// The node's chat, and among it the lines of this computer's screens that have no seat.
    chat: Vec<ChatLine>,
    /// The node limits all of its players' chat together.
    chat_rate: ChatRate,
    /// Whether the owner has left the game for good.
    has_left: bool,
    /// The id of each game that has been shown: a side game's, and that of the game beside it.
    games: HashSet<String>,
    sleeping: SleepingPhones,
}

impl SharedSession {
    pub fn new(session: Box<dyn Running>, players: Vec<LocalPlayer>) -> Self {
        Self {
            session,
            view: Arc::default(),
            history: VecDeque::new(),
            players,
            proposed: Vec::new(),
            chat: Vec::new(),
            chat_rate: ChatRate::default(),
            has_left: false,
            games: HashSet::new(),
            sleeping: SleepingPhones::default(),
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// What the owner is told if the session closes now and leaves a game to come back to.
    pub fn parting(&self) -> Option<Notice> {
        Notice::on_closing(self.view.game().filter(|_| !self.has_left)?)
    }

    pub fn seatings(&self) -> Seatings {
        let users: Vec<_> = self.players.iter().map(|player| player.guest).collect();
        self.games.iter().map(|id| (id.clone(), users.clone())).collect()
    }

    /// The owner's player who bears the name of a guest with no seat. Anyone can type a name, so
    /// this is only ever put to the owner. If it is the `host`'s name too, the first is the host.
    pub fn likely_player(&self, guest: &Guest, host: Option<&Name>) -> Option<usize> {
        if self.players.iter().any(|player| player.guest == Some(guest.id)) {
            return None;
        }
        let name = guest.name.as_str().to_lowercase();
        let has_the_name = |other: &Name| text::is_shown_as(&name, &other.as_str().to_lowercase());
        let is_namesake =
            |player: &LocalPlayer| player.guest.is_none() && has_the_name(&player.name);
        let namesakes = (0..self.players.len()).filter(|&place| is_namesake(&self.players[place]));
        namesakes.skip(host.is_some_and(has_the_name).into()).last()
    }

    /// Takes in an update, and returns the events that a page has a use for.
    pub fn absorb(&mut self, update: Update, guests: &Guests, seatings: &Seatings) -> Vec<Event> {
        self.view = update.view;
        self.match_players(guests, seatings);
        let mut events = update.events;
        events.retain(|event| !matches!(event.kind, EventKind::Ask { .. } | EventKind::Table(_)));
        for event in &events {
            self.remember(event);
        }
        // A resumed game comes with its whole past, of which a page shows the end.
        let stale = events.iter().filter(|event| event.past).count().saturating_sub(PAGE_HISTORY);
        let mut seen = 0;
        events.retain(|event| {
            seen += usize::from(event.past);
            !event.past || seen > stale
        });
        events
    }

    fn remember(&mut self, event: &Event) {
        match &event.kind {
            EventKind::Start { id, .. } => {
                self.history.clear();
                self.games.insert(id.clone());
            }
            EventKind::Chat { from, message, local } => {
                let mine = local.is_some();
                self.chat.push(ChatLine { from: from.clone(), text: message.clone(), mine });
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_HISTORY));
            }
            _ => {}
        }
        if event.picture.is_some() {
            self.history.push_back(Event { past: true, ..event.clone() });
            self.history.drain(..self.history.len().saturating_sub(PAGE_HISTORY));
        }
    }

    pub fn history(&self) -> Vec<Event> {
        self.history.iter().cloned().collect()
    }

    fn match_players(&mut self, guests: &Guests, seatings: &Seatings) {
        let shown = local_names(&self.view);
        // The node knows the players only by their names and their order.
        let is_shown = |list: &Vec<LocalPlayer>| {
            list.len() == shown.len()
                && list
                    .iter()
                    .zip(&shown)
                    .all(|(player, name)| text::is_shown_as(player.name.as_str(), name))
        };
        if let Some(at) = self.proposed.iter().rposition(is_shown) {
            self.players = self.proposed.drain(..=at).next_back().unwrap_or_default();
        }
        if self.players.is_empty() {
            let earlier = self.view.game().and_then(|game| seatings.get(&game.id));
            self.players = resumed_players(&shown, earlier.map_or(&[], Vec::as_slice), guests);
        }
    }

    /// Asks the lobby to seat these players in place of this node's present ones.
    pub fn propose(&mut self, players: Vec<LocalPlayer>) -> Result<(), Refusal> {
        if !matches!(self.view.stage, Stage::Lobby(_)) {
            return Err(Refusal::AlreadyStarted);
        }
        self.session.send(Intent::Players { names: LocalPlayer::names(&players) });
        self.proposed.push(players);
        Ok(())
    }

    fn latest_players(&self) -> Vec<LocalPlayer> {
        self.proposed.last().unwrap_or(&self.players).clone()
    }

    /// Seats these guests, if this is a lobby and as far as it has room.
    pub fn welcome<'a>(&mut self, guests: impl IntoIterator<Item = &'a Guest>) {
        let Stage::Lobby(lobby) = &self.view.stage else { return };
        let elsewhere = lobby.players.iter().filter(|player| player.local.is_none()).count();
        let room = if lobby.consent.is_some() { lobby.seats.saturating_sub(elsewhere) } else { 0 };
        let mut players = self.latest_players();
        let mut changed = false;
        for guest in guests {
            if players.iter().any(|player| player.guest == Some(guest.id)) {
                continue;
            }
            players.retain(|player| !player.vacant);
            if players.len() < room {
                players.push(LocalPlayer::new(guest.name.clone(), Some(guest.id)));
                changed = true;
            }
        }
        if changed {
            let _ = self.propose(players);
        }
    }

    /// Frees a departed guest's seat in a lobby. In a game it passes to the owner's screen.
    pub fn release(&mut self, guest: GuestId) {
        let mut players = self.latest_players();
        match &mut players[..] {
            [only] if only.guest == Some(guest) => {
                only.guest = None;
                only.vacant = true;
            }
            all if all.iter().any(|player| player.guest == Some(guest)) => {
                players.retain(|player| player.guest != Some(guest));
            }
            _ => return self.hand(guest, None),
        }
        let _ = self.propose(players);
        self.hand(guest, None);
    }

    /// Lets the guest play this place in the node's list, and no other.
    pub fn hand(&mut self, guest: GuestId, place: Option<usize>) {
        let everyone = self.players.iter_mut().chain(self.proposed.iter_mut().flatten());
        for player in everyone.filter(|player| player.guest == Some(guest)) {
            player.guest = None;
            player.covered = false;
        }
        if let Some(player) = place.and_then(|place| self.players.get_mut(place)) {
            *player = LocalPlayer::new(player.name.clone(), Some(guest));
        }
    }

    /// Lends the guest's seat to the owner's screen, or gives it back. Returns whether it moved.
    pub fn cover(&mut self, guest: GuestId, covered: bool) -> bool {
        let player = self.players.iter_mut().find(|player| player.guest == Some(guest));
        player.is_some_and(|player| std::mem::replace(&mut player.covered, covered) != covered)
    }

    pub fn follow_phones(&mut self, is_awake: impl Fn(GuestId) -> bool, now: Duration) {
        let mut asleep = Vec::new();
        for (place, player) in self.players.iter().enumerate() {
            if let Some(guest) = player.user()
                && !is_awake(guest)
            {
                asleep.push(Sleeper { place, guest });
            }
        }
        for intent in self.sleeping.follow(&asleep, self.view.game(), now) {
            self.session.send(intent);
        }
    }

    pub fn places_of(&self, user: TabUser) -> Vec<usize> {
        (0..self.players.len()).filter(|&place| self.players[place].user() == user).collect()
    }

    /// Passes an intent on to the node, if the tab's flow allows it. `speaker` is who sits at the
    /// tab. Returns a line of chat that stays on this computer, for its screens.
    pub fn relay(
        &mut self,
        flow: &mut TableFlow,
        intent: Intent,
        speaker: &Name,
        now: Duration,
    ) -> Result<Option<Event>, Refusal> {
        // Only `propose` knows which guest each name is.
        if matches!(intent, Intent::Players { .. }) {
            return Err(Refusal::OwnerOnly);
        }
        let Some(mut intent) = flow.send(intent, now)? else { return Ok(None) };
        self.has_left |= intent == Intent::Leave;
        // A node whose players are all away would say goodbye, and the table would not wait.
        if intent == Intent::Pause {
            let seats = self.view.game().into_iter().flat_map(|game| &game.seats);
            let away: Vec<_> =
                seats.filter(|seat| seat.away).filter_map(|seat| seat.local).collect();
            if !away.is_empty() {
                self.session.send(Intent::Back { players: Some(away) });
            }
        }
        if let Intent::Chat { text, speaker: signer } = &mut intent {
            self.chat_rate.admit(text, now)?;
            let mut places = flow.viewer.places.iter().flatten().copied();
            // The owner does not speak as a guest whose seat the owner only covers.
            *signer = match places.find(|&place| !self.players[place].covered) {
                Some(place) => Speaker::Player(place),
                None if flow.viewer.is_guest || self.view.invitation.is_none() => {
                    return Ok(self.chat_here(speaker, text));
                }
                None => Speaker::Computer,
            };
        }
        self.session.send(intent);
        Ok(None)
    }

    fn chat_here(&mut self, speaker: &Name, text: &str) -> Option<Event> {
        let message = Some(text::clean(text, CHAT_BYTES)).filter(|text| !text.is_empty())?;
        // A screen with no seat must not speak in the name of one.
        let is_taken = local_names(&self.view)
            .iter()
            .any(|name| name.to_lowercase() == speaker.as_str().to_lowercase());
        let from = if is_taken { format!("{speaker} (watching)") } else { speaker.to_string() };
        let told = phrase!("notice-chat", from, text = message);
        let event = Event::new(EventKind::Chat { from, message, local: None }, told);
        self.remember(&event);
        Some(event)
    }

    /// The events and the view, less what is not the user's, and what its flow makes of them.
    pub fn update_for(
        &self,
        user: TabUser,
        flow: &mut TableFlow,
        events: &[Event],
        guests: &Guests,
    ) -> Reply<'static> {
        let mine = self.places_of(user);
        let has_company = guests.iter().next().is_some();
        flow.viewer = Viewer { is_guest: user.is_some(), places: Some(mine.clone()), has_company };
        let update = Update { events: events.to_vec(), view: self.view.clone() };
        let cues = flow.hear(&update);
        let mut view = Box::new(View::clone(&self.view));
        let mut events = update.events;
        view.chat.clone_from(&self.chat);
        if let Stage::Game(game) = &mut view.stage {
            game.prompt = flow.own_prompt().cloned();
            game.record = PathBuf::new();
        }
        for event in &mut events {
            if let EventKind::Start { record, .. } = &mut event.kind {
                *record = PathBuf::new();
            }
        }
        if user.is_some() {
            // These can hold a private table's code, and paths on the owner's disk.
            view.invitation = None;
            view.notice = None;
            events.retain(|event| {
                event.picture.is_some() || matches!(event.kind, EventKind::Chat { .. })
            });
        }
        Reply::Update { events, view, mine, screen: TabUpdate::new(flow, cues) }
    }
}

/// Each guest who is still in gets the seat that it had. Any other gets a seat only from the
/// owner's hand, since anyone can type a name.
fn resumed_players(names: &[&str], earlier: &[TabUser], guests: &Guests) -> Vec<LocalPlayer> {
    let player = |(place, name): (usize, &&str)| {
        let guest = earlier.get(place).copied().flatten().filter(|&id| guests.get(id).is_ok());
        LocalPlayer::new(Name::lossy(name), guest)
    };
    names.iter().enumerate().map(player).collect()
}

/// The names that the view gives this node's players, in the node's order.
fn local_names(view: &View) -> Vec<&str> {
    let mut named: Vec<(usize, &str)> = match &view.stage {
        Stage::Lobby(lobby) => lobby
            .players
            .iter()
            .filter_map(|player| Some((player.local?, player.name.as_str())))
            .collect(),
        Stage::Game(game) => {
            game.seats.iter().filter_map(|seat| Some((seat.local?, seat.name.as_str()))).collect()
        }
        Stage::Connecting { .. } | Stage::Closed { .. } => Vec::new(),
    };
    named.sort_unstable();
    named.into_iter().map(|(_, name)| name).collect()
}

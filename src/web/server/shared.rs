//! The running session, and which part of it is whose: what each tab sees and may ask.

use std::collections::{HashMap, HashSet, VecDeque};
use std::{path::PathBuf, sync::Arc, time::Duration};

use super::guests::{GuestId, Guests};
use super::seating::{LocalPlayer, local_names};
use super::sleeping::{Sleeper, SleepingPhones};
use super::{Running, messages::Reply, screen::TabUpdate};
use crate::base::limits::{CHAT_BYTES, CHAT_HISTORY, PAGE_HISTORY};
use crate::base::text::{self, Name};
use crate::client::{ChatRate, Notice, Refusal, TableFlow, Viewer};
use crate::view::{ChatLine, Event, EventKind, Intent, Speaker, Stage, Update, View};

/// Who looks or asks: a guest, or with none the owner.
pub type TabUser = Option<GuestId>;

/// Which guest played each of this node's players in an earlier session, by the game's id.
pub type Seatings = HashMap<String, Vec<TabUser>>;

pub struct SharedSession {
    pub(super) session: Box<dyn Running>,
    pub(super) view: Arc<View>,
    /// The latest events of this game, for a tab that comes late.
    history: VecDeque<Event>,
    /// In the node's order. A resumed game has none until its first view.
    pub(super) players: Vec<LocalPlayer>,
    /// Lists that the lobby has been sent. The node may refuse one, or start the game first, so
    /// a list counts only once a view shows it: otherwise a guest could get a neighbour's seat.
    pub(super) proposed: Vec<Vec<LocalPlayer>>,
    /// The same between two games, as places in `players`. Newcomers are added to the end of that,
    /// and nobody is taken out until the next game begins, so the last game's places still hold.
    pub(super) next_lists: Vec<Vec<usize>>,
    /// The node's chat, and among it the lines of this computer's screens that have no seat.
    chat: Vec<ChatLine>,
    /// The node limits all of its players' chat together.
    chat_rate: ChatRate,
    /// Whether the owner has left the game for good.
    has_left: bool,
    /// The id of each game that has been shown: a side game's, and that of the game beside it.
    pub(super) games: HashSet<String>,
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
            next_lists: Vec::new(),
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

    /// Takes in an update, and returns the events that a page has a use for.
    pub fn absorb(&mut self, update: Update, guests: &Guests, seatings: &Seatings) -> Vec<Event> {
        let before = std::mem::replace(&mut self.view, update.view);
        self.match_players(&before, guests, seatings);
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
            // One who has sat down for the next game is no player of this one.
            let playing = local_names(&self.view).len();
            *signer = match places.find(|&place| place < playing && !self.players[place].covered) {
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

//! The running session, and which part of it is whose: what each tab sees and may ask.

use std::{collections::VecDeque, path::PathBuf, sync::Arc};

use super::{
    guests::{Guest, GuestId, Guests},
    messages::{Reply, refusal},
};
use crate::limits::PAGE_HISTORY;
use crate::node::Session;
use crate::text::Name;
use crate::view::{ErrorCode, Event, EventKind, Failure, Intent, Stage, Update, View};

/// One of this node's players. The owner's screen plays it unless a guest does.
#[derive(Clone)]
pub struct Player {
    pub name: Name,
    pub guest: Option<GuestId>,
}

impl Player {
    pub fn names(players: &[Self]) -> Vec<Name> {
        players.iter().map(|player| player.name.clone()).collect()
    }
}

/// Who looks or asks: a guest, or with none the owner.
pub type Party = Option<GuestId>;

pub struct Table {
    session: Session,
    view: Arc<View>,
    /// The latest events of this game, for a tab that comes late.
    history: VecDeque<Event>,
    /// In the node's order. A resumed game has none until its first view.
    players: Vec<Player>,
    /// Lists that the lobby has been sent. The node may refuse one, or start the game first, so
    /// a list counts only once a view shows it: otherwise a guest could get a neighbour's seat.
    proposed: Vec<Vec<Player>>,
}

impl Table {
    pub fn new(session: Session, players: Vec<Player>) -> Self {
        let (view, history, proposed) = Default::default();
        Self { session, view, history, players, proposed }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// Takes in an update, and returns the events that a page has a use for.
    pub fn absorb(&mut self, update: Update, guests: &Guests) -> Vec<Event> {
        self.view = update.view;
        self.match_players(guests);
        let mut events = update.events;
        events.retain(|event| {
            !matches!(
                event.kind,
                EventKind::Ask { .. } | EventKind::Table(_) | EventKind::Lobby { .. }
            )
        });
        for event in events.iter().filter(|event| event.picture.is_some()) {
            if matches!(event.kind, EventKind::Start { .. }) {
                self.history.clear();
            } else if self.history.len() == PAGE_HISTORY {
                self.history.pop_front();
            }
            self.history.push_back(Event { past: true, ..event.clone() });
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

    pub fn history(&self) -> Vec<Event> {
        self.history.iter().cloned().collect()
    }

    fn match_players(&mut self, guests: &Guests) {
        let shown = local_names(&self.view);
        // The view adds a number to a name that the table has twice.
        let is_shown = |list: &Vec<Player>| {
            list.len() == shown.len()
                && list.iter().zip(&shown).all(|(it, name)| name.starts_with(it.name.as_str()))
        };
        if let Some(at) = self.proposed.iter().rposition(is_shown) {
            self.players = self.proposed.drain(..=at).next_back().unwrap_or_default();
        }
        if self.players.is_empty() {
            // The owner chose to resume with these guests in the room. One who comes later gets
            // a seat only from the owner's hand, since anyone can type a name.
            let player =
                |name: &&str| Player { name: Name::lossy(name), guest: guests.named(name) };
            self.players = shown.iter().map(player).collect();
        }
    }

    /// Asks the lobby to seat these players in place of this node's present ones.
    pub fn propose(&mut self, players: Vec<Player>) -> Result<(), Failure> {
        if !matches!(self.view.stage, Stage::Lobby(_)) {
            return Err(refusal(ErrorCode::NotNow, "Players can change only in the lobby."));
        }
        self.session.send(Intent::Players { names: Player::names(&players) });
        self.proposed.push(players);
        Ok(())
    }

    fn latest_players(&self) -> Vec<Player> {
        self.proposed.last().unwrap_or(&self.players).clone()
    }

    /// Gives a new guest a seat, if this is a lobby that has one free.
    pub fn welcome(&mut self, guest: &Guest) {
        let Stage::Lobby(lobby) = &self.view.stage else { return };
        if lobby.consent.is_some() && lobby.players.len() < lobby.seats {
            let mut players = self.latest_players();
            players.push(Player { name: guest.name.clone(), guest: Some(guest.id) });
            let _ = self.propose(players);
        }
    }

    /// Frees a departed guest's seat in a lobby. In a game it passes to the owner's screen.
    pub fn release(&mut self, guest: GuestId) {
        let mut players = self.latest_players();
        let before = players.len();
        players.retain(|player| player.guest != Some(guest));
        if (1..before).contains(&players.len()) {
            let _ = self.propose(players);
        }
        self.hand(guest, None);
    }

    /// Lets the guest play this place in the node's list, and no other.
    pub fn hand(&mut self, guest: GuestId, place: Option<usize>) {
        let everyone = self.players.iter_mut().chain(self.proposed.iter_mut().flatten());
        for player in everyone.filter(|player| player.guest == Some(guest)) {
            player.guest = None;
        }
        if let Some(player) = place.and_then(|place| self.players.get_mut(place)) {
            player.guest = Some(guest);
        }
    }

    pub fn places_of(&self, party: Party) -> Vec<usize> {
        (0..self.players.len()).filter(|&place| self.players[place].guest == party).collect()
    }

    /// The id of the open prompt, if it is for a seat that the party plays.
    fn prompt_of(&self, party: Party) -> Option<u64> {
        let game = self.view.game()?;
        let prompt = game.prompt.as_ref()?;
        let player = self.players.get(game.seats.get(prompt.seat)?.local?)?;
        (player.guest == party).then_some(prompt.id)
    }

    /// Passes an intent on to the node, if it is the party's to send.
    pub fn relay(&self, party: Party, mut intent: Intent) -> Result<(), Failure> {
        let open = self.view.game().and_then(|game| game.prompt.as_ref()).map(|prompt| prompt.id);
        let own = self.prompt_of(party);
        match &mut intent {
            // A second click, or a guess at a prompt that the node has opened and we have not seen.
            Intent::Choose { prompt, .. } if Some(*prompt) != open => return Ok(()),
            Intent::Choose { .. } | Intent::Hint if own.is_none() => {
                return Err(refusal(ErrorCode::NotYourTurn, "It is not your turn. Wait for it."));
            }
            Intent::Choose { .. } | Intent::Hint => {}
            Intent::Chat { player, .. } => {
                *player = self.places_of(party).first().copied();
                if party.is_some() && player.is_none() {
                    return Err(refusal(ErrorCode::NotNow, "You can chat once you have a seat."));
                }
            }
            Intent::Players { .. } => return Err(owner_only()),
            _ if party.is_some() => return Err(owner_only()),
            _ => {}
        }
        self.session.send(intent);
        Ok(())
    }

    /// The events and the view, less what is not the party's.
    pub fn update_for(&self, party: Party, events: &[Event]) -> Reply<'static> {
        let (mut view, mut events) = (Box::new(View::clone(&self.view)), events.to_vec());
        if let Stage::Game(game) = &mut view.stage {
            game.prompt.take_if(|_| self.prompt_of(party).is_none());
            game.record = PathBuf::new();
        }
        for event in &mut events {
            if let EventKind::Start { record, .. } = &mut event.kind {
                *record = PathBuf::new();
            }
        }
        if party.is_some() {
            // These can hold a private table's code, and paths on the owner's disk.
            (view.invitation, view.notice) = (None, None);
            events.retain(|it| it.picture.is_some() || matches!(it.kind, EventKind::Chat { .. }));
        }
        Reply::Update { events, view, mine: self.places_of(party) }
    }
}

pub fn owner_only() -> Failure {
    refusal(ErrorCode::NotNow, "Only your host's screen can do that.")
}

/// The names that the view gives this node's players, in the node's order.
fn local_names(view: &View) -> Vec<&str> {
    let mut named: Vec<(usize, &str)> = match &view.stage {
        Stage::Lobby(lobby) => {
            lobby.players.iter().filter_map(|it| Some((it.local?, it.name.as_str()))).collect()
        }
        Stage::Game(game) => {
            game.seats.iter().filter_map(|it| Some((it.local?, it.name.as_str()))).collect()
        }
        Stage::Connecting { .. } | Stage::Closed { .. } => Vec::new(),
    };
    named.sort_unstable();
    named.into_iter().map(|(_, name)| name).collect()
}

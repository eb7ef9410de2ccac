//! Which of this node's players each guest is, as guests come and go.

use std::sync::Arc;

use super::guests::{Guest, GuestId, Guests};
use super::shared::{Seatings, SharedSession, TabUser};
use crate::base::text::{self, Name};
use crate::client::Refusal;
use crate::view::{Intent, LobbyView, Stage, View};

/// One of this node's players. The owner's screen plays it unless a guest does.
#[derive(Clone)]
pub struct LocalPlayer {
    pub name: Name,
    guest: Option<GuestId>,
    /// The owner's screen plays for the guest, who is away.
    pub(super) covered: bool,
    /// Its guest has gone. It stays until its game is over, and while the node has no other player.
    vacant: bool,
}

impl LocalPlayer {
    pub fn new(name: Name, guest: Option<GuestId>) -> Self {
        Self { name, guest, covered: false, vacant: false }
    }

    pub fn names(players: &[Self]) -> Vec<Name> {
        players.iter().map(|player| player.name.clone()).collect()
    }

    pub(super) fn user(&self) -> TabUser {
        if self.covered { None } else { self.guest }
    }
}

impl SharedSession {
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

    /// Finds out from a new view who this node's players are.
    pub(super) fn match_players(&mut self, before: &View, guests: &Guests, seatings: &Seatings) {
        let shown = local_names(&self.view);
        let is_other_game =
            before.game().map(|game| &game.id) != self.view.game().map(|game| &game.id);
        if is_other_game {
            if let Some(places) = self.next_list_shown_as(&shown) {
                self.players = self.players_at(places);
            }
            self.next_lists.clear();
        }
        if let Some(at) = self.proposed.iter().rposition(|list| are_shown_as(list, &shown)) {
            self.players = self.proposed.drain(..=at).next_back().unwrap_or_default();
        }
        if self.view.game().is_some() {
            self.proposed.clear();
        }
        if self.players.is_empty() {
            let earlier = self.view.game().and_then(|game| seatings.get(&game.id));
            self.players = resumed_players(&shown, earlier.map_or(&[], Vec::as_slice), guests);
        }
        self.seat_next_game();
        self.number_next_game();
    }

    fn players_at(&self, places: &[usize]) -> Vec<LocalPlayer> {
        places.iter().map(|&place| self.players[place].clone()).collect()
    }

    /// The lobby of the first game or of the next, if this node has a seat in it.
    fn own_lobby(&self) -> Option<&LobbyView> {
        self.view.next_lobby().filter(|lobby| lobby.consent.is_some())
    }

    /// The same, only after a game that is over.
    fn next_game(&self) -> Option<&LobbyView> {
        self.own_lobby().filter(|_| self.view.game().is_some())
    }

    fn next_list_shown_as(&self, names: &[&str]) -> Option<&Vec<usize>> {
        self.next_lists.iter().rfind(|places| are_shown_as(&self.players_at(places), names))
    }

    /// Between two games, asks the lobby to seat those who are here now.
    fn seat_next_game(&mut self) {
        if self.next_game().is_none() {
            return;
        }
        if self.next_lists.is_empty() {
            self.next_lists.push((0..local_names(&self.view).len()).collect());
        }
        let here = (0..self.players.len()).filter(|&place| !self.players[place].vacant);
        let here: Vec<usize> = here.collect();
        if !here.is_empty() && self.next_lists.last() != Some(&here) {
            let names = LocalPlayer::names(&self.players_at(&here));
            self.session.send(Intent::Players { names });
            self.next_lists.push(here);
        }
    }

    /// A screen shows the last game and the next together, and knows a player by one place in both.
    fn number_next_game(&mut self) {
        let Some(lobby) = self.next_game() else { return };
        let Some(places) = self.next_list_shown_as(&names_in(lobby)).cloned() else { return };
        let Stage::Game(game) = &mut Arc::make_mut(&mut self.view).stage else { return };
        let next = game.outcome.iter_mut().flat_map(|outcome| &mut outcome.next);
        for player in next.flat_map(|lobby| &mut lobby.players) {
            player.local = player.local.map(|local| places[local]);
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

    /// Seats these guests, if a game is about to begin and as far as it has room.
    pub fn welcome<'a>(&mut self, guests: impl IntoIterator<Item = &'a Guest>) {
        let Some(lobby) = self.own_lobby() else {
            return;
        };
        let elsewhere = lobby.players.iter().filter(|player| player.local.is_none()).count();
        let room = self.view.capacity().saturating_sub(elsewhere);
        let mut players = self.latest_players();
        let before = players.len();
        for guest in guests {
            let has_seat = players.iter().any(|player| player.guest == Some(guest.id));
            if !has_seat && players.iter().filter(|player| !player.vacant).count() < room {
                players.push(LocalPlayer::new(guest.name.clone(), Some(guest.id)));
            }
        }
        if self.next_game().is_some() {
            self.players = players;
            self.seat_next_game();
        } else if players.len() > before {
            players.retain(|player| !player.vacant);
            let _ = self.propose(players);
        }
    }

    /// Frees a departed guest's seat. Until a game is over, the owner's screen plays it.
    pub fn release(&mut self, guest: GuestId) {
        let is_theirs = |player: &LocalPlayer| player.guest == Some(guest);
        let mut staying = self.latest_players();
        let had_seat = staying.iter().any(is_theirs);
        staying.retain(|player| !is_theirs(player));
        let everyone = self.players.iter_mut().chain(self.proposed.iter_mut().flatten());
        for player in everyone.filter(|player| is_theirs(player)) {
            player.vacant = true;
        }
        if had_seat && !staying.is_empty() {
            let _ = self.propose(staying);
        }
        self.hand(guest, None);
    }

    /// Lets the guest play this place in the node's list, and no other.
    pub fn hand(&mut self, guest: GuestId, place: Option<usize>) {
        // A seat that was added for the guest's next game goes with the guest.
        for newcomer in self.players.iter_mut().skip(local_names(&self.view).len()) {
            newcomer.vacant |= newcomer.guest == Some(guest) && self.view.game().is_some();
        }
        let everyone = self.players.iter_mut().chain(self.proposed.iter_mut().flatten());
        for player in everyone.filter(|player| player.guest == Some(guest)) {
            player.guest = None;
            player.covered = false;
        }
        if let Some(player) = place.and_then(|place| self.players.get_mut(place)) {
            *player = LocalPlayer::new(player.name.clone(), Some(guest));
        }
        self.seat_next_game();
    }

    /// Lends the guest's seat to the owner's screen, or gives it back. Returns whether it moved.
    pub fn cover(&mut self, guest: GuestId, covered: bool) -> bool {
        let player = self.players.iter_mut().find(|player| player.guest == Some(guest));
        player.is_some_and(|player| std::mem::replace(&mut player.covered, covered) != covered)
    }

    pub fn places_of(&self, user: TabUser) -> Vec<usize> {
        (0..self.players.len()).filter(|&place| self.players[place].user() == user).collect()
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

/// The node knows the players only by their names and their order.
fn are_shown_as(players: &[LocalPlayer], names: &[&str]) -> bool {
    let mut pairs = players.iter().zip(names);
    players.len() == names.len()
        && pairs.all(|(player, name)| text::is_shown_as(player.name.as_str(), name))
}

/// The names that the view gives this node's players, in the node's order.
pub(super) fn local_names(view: &View) -> Vec<&str> {
    match &view.stage {
        Stage::Lobby(lobby) => names_in(lobby),
        Stage::Game(game) => {
            let at = |place| game.seats.iter().find(|seat| seat.local == Some(place));
            (0..).map_while(at).map(|seat| seat.name.as_str()).collect()
        }
        Stage::Connecting { .. } | Stage::Closed { .. } => Vec::new(),
    }
}

fn names_in(lobby: &LobbyView) -> Vec<&str> {
    let own = lobby.players.iter().filter(|player| player.local.is_some());
    own.map(|player| player.name.as_str()).collect()
}

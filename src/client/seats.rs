//! The seats that one screen plays: stepping away from them, coming back, and giving them up.
//!
//! A seat is known here by its place in the node's list of players, and never by its name.

use super::{Action, Refusal, ScreenStatus, TableFlow};
use crate::game::Seat;
use crate::view::Intent;

/// A seat of this screen that still has turns to come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OwnSeat<'a> {
    pub seat: Seat,
    pub place: usize,
    pub name: &'a str,
    pub is_away: bool,
}

impl TableFlow {
    /// In the order of play. One whose resignation is on its way is not among them.
    pub fn playing_seats(&self) -> Vec<OwnSeat<'_>> {
        let Some(game) = self.view().game() else { return Vec::new() };
        let mut own = Vec::new();
        for (seat, player) in game.seats.iter().enumerate() {
            if let Some(place) = player.local
                && self.viewer.plays(player.local)
                && game.is_in_play(seat)
                && !self.resigning.contains(&seat)
            {
                own.push(OwnSeat { seat, place, name: &player.name, is_away: player.away });
            }
        }
        own
    }

    /// The places that any key takes back, while nobody is left playing at this screen.
    pub fn resting_places(&self) -> Option<Vec<usize>> {
        let own = self.playing_seats();
        let is_empty_room = !own.is_empty() && own.iter().all(|seat| seat.is_away);
        (is_empty_room && !self.is_held()).then(|| own.iter().map(|seat| seat.place).collect())
    }

    /// Takes those back. It names them, since a bare `Back` is also a yes to an offered seat.
    pub fn come_back(&self) -> Option<Intent> {
        Some(Intent::Back { players: Some(self.resting_places()?) })
    }

    /// Whether the stand-in has the seats until the player says yes to them, and not for a rest.
    fn is_held(&self) -> bool {
        self.view().game().is_some_and(|game| game.offers_seat() && !game.side_game)
    }

    pub fn is_resigning(&self) -> bool {
        !self.resigning.is_empty()
    }

    /// Which seats an `Away`, a `Back` or a `Resign` would change, of those at `places` or of all.
    pub(super) fn seats_for(
        &self,
        action: Action,
        places: Option<&[usize]>,
    ) -> Result<Vec<OwnSeat<'_>>, Refusal> {
        let game = self.game()?;
        if game.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let held: Vec<_> = game.seats.iter().filter_map(|seat| seat.local).collect();
        let is_own = |place: &usize| held.contains(place) && self.viewer.plays(Some(*place));
        if !held.iter().any(is_own) {
            return Err(Refusal::NoSeat);
        }
        if places.is_some_and(|places| !places.iter().all(is_own)) {
            return Err(Refusal::NotYourSeat);
        }
        let mut seats = self.playing_seats();
        seats.retain(|seat| places.is_none_or(|places| places.contains(&seat.place)));
        if seats.is_empty() && !self.is_resigning() {
            return Err(Refusal::OutOfPlay);
        }
        seats.retain(|seat| action == Action::Resign || seat.is_away == (action == Action::Back));
        if seats.is_empty() { Err(Refusal::AlreadyDone) } else { Ok(seats) }
    }

    /// What has become of this screen's seats, unless they are simply being played.
    pub(super) fn seats_status(&self) -> Option<ScreenStatus> {
        let game = self.view().game()?;
        let playing = self.playing_seats();
        let away: Vec<_> = playing.iter().filter(|seat| seat.is_away).collect();
        let is_out = |&seat: &Seat| self.viewer.plays(game.seats[seat].local);
        if self.is_held() {
            None
        } else if self.is_resigning() {
            game.seats.iter().any(|seat| !seat.present).then_some(ScreenStatus::Resigning)
        } else if playing.is_empty() {
            game.picture.out.iter().any(is_out).then_some(ScreenStatus::Out)
        } else if away.len() == playing.len() {
            Some(ScreenStatus::Away { has_stand_in: !game.deserted })
        } else if away.is_empty() {
            None
        } else {
            Some(ScreenStatus::SomeAway(away.iter().map(|seat| seat.name.to_owned()).collect()))
        }
    }
}

//! Where things stand for a screen, in the lobby, in a game and after it.

use super::TableFlow;
use crate::client::Status;
use crate::view::{Consent, GameView, LobbyView, Outcome, Stage};

impl TableFlow {
    pub fn status(&self) -> Option<Status> {
        match &self.view.stage {
            Stage::Lobby(lobby) => Some(self.lobby_status(lobby)),
            Stage::Game(game) => match &game.outcome {
                Some(outcome) => Some(self.rematch_status(game, outcome)),
                None if game.dropped && self.viewer.is_guest => Some(Status::HostWasDropped),
                None if game.spectating => Some(Status::Watching),
                None if self.viewer.is_guest && self.viewer.has_no_seat() => Some(Status::Unseated),
                None => self.seats_status(),
            },
            Stage::Connecting { .. } | Stage::Closed { .. } => None,
        }
    }

    fn lobby_status(&self, lobby: &LobbyView) -> Status {
        let empty = lobby.seats.saturating_sub(lobby.players.len());
        match lobby.consent {
            None => Status::WatchingLobby,
            _ if self.viewer.is_guest && self.viewer.has_no_seat() => Status::Unseated,
            _ if self.viewer.is_guest => Status::HostDecides,
            Some(Consent::Looking) => Status::AcceptRules,
            Some(Consent::Accepted) if empty > 0 => Status::EmptySeats(empty),
            Some(_) => Status::WaitingForAgreement,
        }
    }

    fn rematch_status(&self, game: &GameView, outcome: &Outcome) -> Status {
        let keen = outcome.rematch.iter().map(|&seat| &game.seats[seat]);
        let keen: Vec<_> = keen.filter(|it| it.bot.is_none()).map(|it| it.name.clone()).collect();
        if !outcome.can_rematch {
            Status::GameOver
        } else if game.is_board() {
            Status::PlayersRematch
        } else if self.wants_rematch() {
            Status::WaitingForRematch
        } else if self.viewer.is_guest {
            Status::HostRematches
        } else if keen.is_empty() {
            Status::AnotherGame
        } else {
            Status::RematchWantedBy(keen)
        }
    }
}

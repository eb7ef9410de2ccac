//! Where things stand for a screen, in the lobby, in a game and after it.

use super::TableFlow;
use crate::client::ScreenStatus;
use crate::view::{Consent, GameOutcome, GameView, LobbyView, Stage};

impl TableFlow {
    pub fn status(&self) -> Option<ScreenStatus> {
        match &self.view.stage {
            Stage::Lobby(lobby) => Some(self.lobby_status(lobby)),
            Stage::Game(game) => match &game.outcome {
                Some(outcome) => Some(self.rematch_status(game, outcome)),
                None if game.dropped && self.viewer.is_guest => Some(ScreenStatus::HostWasDropped),
                None if game.spectating => Some(ScreenStatus::Watching),
                None if self.viewer.is_guest && self.viewer.has_no_seat() => {
                    Some(ScreenStatus::Unseated)
                }
                None => self.seats_status(),
            },
            Stage::Connecting { .. } | Stage::Closed { .. } => None,
        }
    }

    fn lobby_status(&self, lobby: &LobbyView) -> ScreenStatus {
        let empty = empty_seats(lobby);
        match lobby.consent {
            None => ScreenStatus::WatchingLobby,
            _ if self.viewer.is_guest && self.viewer.has_no_seat() => ScreenStatus::Unseated,
            _ if self.viewer.is_guest => ScreenStatus::HostDecides,
            Some(Consent::Looking) => ScreenStatus::AcceptRules,
            Some(Consent::Accepted) if empty > 0 => ScreenStatus::EmptySeats(empty),
            Some(_) => ScreenStatus::WaitingForAgreement,
        }
    }

    fn rematch_status(&self, game: &GameView, outcome: &GameOutcome) -> ScreenStatus {
        let keen = outcome.rematch.iter().map(|&seat| &game.seats[seat]);
        let keen: Vec<_> =
            keen.filter(|player| player.bot.is_none()).map(|player| player.name.clone()).collect();
        let empty = outcome.next.as_ref().map_or(0, empty_seats);
        let is_left_out = outcome.next.as_ref().is_some_and(|next| !self.sits_in(next));
        if !outcome.can_rematch {
            ScreenStatus::GameOver
        } else if game.is_board() {
            ScreenStatus::PlayersRematch
        } else if self.viewer.is_guest && is_left_out {
            ScreenStatus::NotInNextGame
        } else if self.wants_rematch() && empty > 0 {
            ScreenStatus::EmptySeats(empty)
        } else if self.wants_rematch() {
            ScreenStatus::WaitingForRematch
        } else if self.viewer.is_guest {
            ScreenStatus::HostRematches
        } else if keen.is_empty() {
            ScreenStatus::AnotherGame
        } else {
            ScreenStatus::RematchWantedBy(keen)
        }
    }
}

fn empty_seats(lobby: &LobbyView) -> usize {
    lobby.seats.saturating_sub(lobby.players.len())
}

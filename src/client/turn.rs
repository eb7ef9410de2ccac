//! Who chooses next, for the interfaces whose input can come before the question.

use crate::view::{Prompt, Stage, View, Waiting};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WhoChooses<'a> {
    /// The node has no table to show yet.
    Starting,
    Ours(&'a Prompt),
    /// The node has not yet taken in the answer to the prompt that it shows.
    Answered,
    /// Another node's seat is on turn, or this node only watches.
    Theirs,
    /// The dice or the bots will soon tell.
    Unknown,
    /// Nobody chooses until somebody acts: in the lobby, at a full disk, with a player absent.
    Stalled,
}

impl<'a> WhoChooses<'a> {
    /// `answered` is the id of the last prompt that the interface answered.
    pub fn of(view: &'a View, answered: Option<u64>) -> Self {
        let game = match &view.stage {
            Stage::Game(game) => game,
            Stage::Lobby(_) => return Self::Stalled,
            Stage::Connecting { .. } if view.notice.is_some() => return Self::Stalled,
            Stage::Connecting { .. } | Stage::Closed { .. } => return Self::Starting,
        };
        let on_turn = game.picture.turn.and_then(|seat| game.seats.get(seat));
        let elsewhere = on_turn.is_some_and(|seat| seat.local.is_none() && !seat.is_computer());
        let is_held_up =
            |waiting: &Waiting| waiting.can_go_on || waiting.agreed || waiting.offers_seat;
        let absent = game.waiting.as_ref().is_some_and(is_held_up) || game.deserted;
        match &game.prompt {
            Some(prompt) if answered != Some(prompt.id) => Self::Ours(prompt),
            _ if elsewhere || game.spectating => Self::Theirs,
            _ if absent || view.notice.is_some() => Self::Stalled,
            Some(_) => Self::Answered,
            None => Self::Unknown,
        }
    }
}

//! What a screen offers and says at a table, as data.

use serde::Serialize;

use super::Refusal;
use crate::game::Choice;
use crate::phrase::Phrase;
use crate::view::{ChatLine, NearbyTable};

/// Something that a player may do at a table. [`super::TableFlow::check`] says when.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Accept,
    StartNow,
    WaitForMore,
    AddPlayer,
    TurnAway,
    Hint,
    GoOn,
    /// Hands this screen's seats to the stand-in.
    Away,
    /// Takes them back. While it is offered, any key means it.
    Back,
    Nudge,
    LetIn,
    /// A spectator takes a free seat.
    Sit,
    /// The opener changes the bots or the rules, with [`super::Draft::of_lobby`].
    ChangeGame,
    Colour,
    Rematch,
    Review,
    Replay,
    Chat,
    /// Ends the session, by one of the [`WayOut`]s.
    Exit,
    /// The prompt lists the choices, so they are not among [`Self::ALL`].
    #[serde(skip)]
    Choose(Choice),
}

impl Action {
    pub const ALL: [Self; 19] = [
        Self::Accept,
        Self::StartNow,
        Self::WaitForMore,
        Self::AddPlayer,
        Self::TurnAway,
        Self::Hint,
        Self::GoOn,
        Self::Away,
        Self::Back,
        Self::Nudge,
        Self::LetIn,
        Self::Sit,
        Self::ChangeGame,
        Self::Colour,
        Self::Rematch,
        Self::Review,
        Self::Replay,
        Self::Chat,
        Self::Exit,
    ];
}

/// What to ask someone who wants to go.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WayOut {
    /// Nothing is lost, so there is no question.
    Free,
    /// Others have joined this node's lobby, and must go too.
    CloseTable,
    /// Make the table wait or leave for good, or let a bot play on if the game has `stand_ins`.
    PauseOrLeave,
}

/// Where things stand for one screen, when no prompt and no wait says it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Status {
    WatchingLobby,
    /// This computer is at the table, and this screen has none of its seats.
    Unseated,
    HostDecides,
    AcceptRules,
    EmptySeats(usize),
    WaitingForAgreement,
    Watching,
    /// The others went on without the host's computer.
    HostWasDropped,
    /// A stand-in plays for this screen.
    Away,
    AnotherGame,
    RematchWantedBy(Vec<String>),
    WaitingForRematch,
    HostRematches,
    GameOver,
}

/// Something to say once. It belongs to its moment, and a screen lets it go.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    /// The node's words for a request that it could not carry out.
    Failed(Phrase),
    /// The node's words for news that is no part of the game.
    News(Phrase),
    Chat(ChatLine),
    OnlyMove,
    GameSaved,
    LeftForGood,
    // A tab's last words.
    Stopped,
    StaleAddress,
    GuestLeft,
    GuestRemoved,
    GuestMoved,
    NoNewGuests,
}

/// What picking a nearby table does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Visit {
    Join,
    Watch,
}

impl Visit {
    pub fn to(table: &NearbyTable) -> Result<Self, Refusal> {
        match &table.problem {
            Some(problem) => Err(Refusal::OutOfReach(problem.clone())),
            None if table.started || table.taken >= table.seats => Ok(Self::Watch),
            None => Ok(Self::Join),
        }
    }
}

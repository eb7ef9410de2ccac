//! What a screen offers and says at a table, as data.

use serde::Serialize;

use super::Refusal;
use crate::base::phrase::Phrase;
use crate::game::Choice;
use crate::view::{ChatLine, GameView, NearbyTable};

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
    /// Undoes a move or a hold that is not signed yet.
    TakeBack,
    GoOn,
    /// Hands this screen's seats to the stand-in.
    Away,
    /// Takes them back.
    Back,
    /// Gives up seats of this screen, which stays at the table.
    Resign,
    /// Says yes to the seat that the game offers a returner, or a player of a side game.
    TakeSeat,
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
    pub const ALL: [Self; 22] = [
        Self::Accept,
        Self::StartNow,
        Self::WaitForMore,
        Self::AddPlayer,
        Self::TurnAway,
        Self::Hint,
        Self::TakeBack,
        Self::GoOn,
        Self::Away,
        Self::Back,
        Self::Resign,
        Self::TakeSeat,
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
    /// A game is on, and [`super::TableFlow::leave_dialog`] has the ways.
    PauseOrLeave,
}

/// Where things stand for one screen, when no prompt and no wait says it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ScreenStatus {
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
    /// Everyone at this screen is away. No stand-in plays while the whole table is.
    Away {
        has_stand_in: bool,
    },
    /// It plays for these people, and the others at this screen play on.
    SomeAway(Vec<String>),
    /// A resignation waits for a computer that is out of reach.
    Resigning,
    /// The game goes on without this screen's seats.
    Out,
    AnotherGame,
    RematchWantedBy(Vec<String>),
    WaitingForRematch,
    HostRematches,
    NotInNextGame,
    /// This computer is only the board, so it has no say.
    PlayersRematch,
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
    /// It is saved, and the others may finish it for a result that counts.
    GameConceded,
    LeftForGood,
    // A tab's last words.
    Stopped,
    StaleAddress,
    GuestLeft,
    GuestRemoved,
    GuestMoved,
    NoNewGuests,
}

impl WayOut {
    /// Those who are out of a game leave nothing behind in it.
    pub fn of_game(game: &GameView) -> Self {
        let mut seats = game.seats.iter().enumerate();
        let has_stake =
            seats.any(|(seat, player)| player.local.is_some() && !game.picture.out.contains(&seat));
        if game.can_resume() && (has_stake || game.is_board()) {
            Self::PauseOrLeave
        } else {
            Self::Free
        }
    }
}

impl Notice {
    /// What to tell someone who closes this game without leaving it for good.
    pub fn on_closing(game: &GameView) -> Option<Self> {
        if game.closing_concedes {
            return Some(Self::GameConceded);
        }
        (WayOut::of_game(game) == WayOut::PauseOrLeave).then_some(Self::GameSaved)
    }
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

//! Why a screen can't do what its player asked.

use crate::base::failure::{ErrorCode, Failure};
use crate::base::phrase::{Argument, Phrase};
use crate::base::text::{Name, NameError};
use crate::game::RulesError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    // Setting up.
    Name(NameError),
    Rules(RulesError),
    NobodyHere,
    TooFewPlayers {
        least: usize,
    },
    NoFreeSeat,
    /// The node's words for why it can't go to a nearby table.
    OutOfReach(Phrase),

    // At a table.
    /// A second press. [`super::TableFlow::send`] passes over it in silence.
    AlreadyDone,
    NotReady,
    NotStarted,
    AlreadyStarted,
    OnlyWatching,
    OpenerOnly,
    NobodyHasJoined,
    TooFewToStart {
        least: usize,
    },
    NotYourTurn,
    RollFirst,
    NotAChoice,
    Stuck {
        token: u8,
        why: Phrase,
    },
    HintsOff,
    TooLate,
    NobodyIsLate,
    NoSeat,
    NotYourSeat,
    OutOfPlay,
    NoSeatOnOffer,
    BoardHasNoSay,
    HasSeat,
    ColourTaken,
    ClockTooLong,
    NotOver,
    GameOver,
    NoRematch,
    NobodyToChatWith,
    NoSeatToChat,
    ChatTooLong,
    ChatTooFast,

    // With guests.
    OwnerOnly,
    Nonsense,
    NoGame,
    GameIsOn,
    NoSuchGame,
    GuestHasLeft,
    GuestNameTaken(Name),
    NewAddress,
    MoveDeclined,
    TooManyGuests {
        most: usize,
    },
}

impl Refusal {
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::Name(_)
            | Self::Rules(_)
            | Self::NobodyHere
            | Self::TooFewPlayers { .. }
            | Self::NoFreeSeat
            | Self::ColourTaken
            | Self::ClockTooLong
            | Self::ChatTooLong
            | Self::Nonsense
            | Self::GuestHasLeft
            | Self::GuestNameTaken(_) => ErrorCode::BadInput,
            Self::NotYourTurn => ErrorCode::NotYourTurn,
            Self::RollFirst | Self::NotAChoice | Self::Stuck { .. } => ErrorCode::IllegalChoice,
            Self::NoSuchGame => ErrorCode::NoSuchGame,
            Self::TooManyGuests { .. } => ErrorCode::TableFull,
            _ => ErrorCode::NotNow,
        }
    }
}

impl From<NameError> for Refusal {
    fn from(error: NameError) -> Self {
        Self::Name(error)
    }
}

impl From<RulesError> for Refusal {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.code(), refusal.to_phrase())
    }
}

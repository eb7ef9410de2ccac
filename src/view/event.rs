//! What a session tells its interface, and what the interface tells it.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Colour, Consent, Invitation, NextGame, Picture, TokenRef, View};
use crate::base::failure::ErrorCode;
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::game::{Choice, Dice, DropCause, Game, Position, Seat};

/// What happened since the last update, and the view after all of it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Update {
    pub events: Vec<Event>,
    pub view: Arc<View>,
}

/// One thing that happened.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameEvent"))]
pub struct Event {
    #[serde(flatten)]
    pub kind: EventKind,
    /// The same in words: "Ann rolls a 6."
    pub text: Phrase,
    /// The game just after it, for a screen that plays events back at its own pace.
    pub picture: Option<Picture>,
    /// It happened before this node came or came back, so a screen need not act it out.
    pub past: bool,
    /// A drop undid it and it has been made again, so the story has it already.
    pub repeated: bool,
}

impl Event {
    pub fn new(kind: EventKind, text: impl Into<Phrase>) -> Self {
        Self { kind, text: text.into(), picture: None, past: false, repeated: false }
    }

    pub fn note(message: impl Into<Phrase>) -> Self {
        let message = message.into();
        Self::new(EventKind::Note { message: message.clone() }, message)
    }

    pub fn error(code: ErrorCode, message: impl Into<Phrase>) -> Self {
        let message = message.into();
        Self::new(EventKind::Error { code, message: message.clone() }, message)
    }
}

/// An event as `--json` prints it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum EventKind {
    Table(Invitation),
    /// This node has entered a lobby, or its players have changed.
    Lobby {
        players: Vec<String>,
        seats: usize,
    },
    /// A game begins, or this node comes back to it. A rematch begins with one too.
    Start {
        id: String,
        game: Game,
        rules: serde_json::Map<String, serde_json::Value>,
        seats: Vec<StartSeat>,
        #[serde(serialize_with = "crate::base::text::lossy_path")]
        record: PathBuf,
    },
    Ask {
        seat: Seat,
        choices: Vec<Choice>,
        state: Position,
        /// The faces of the latest roll. There are none before the first.
        dice: Vec<u8>,
    },
    Roll {
        number: u32,
        seat: Seat,
        dice: Dice,
        /// Whether a stand-in chose.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        stand_in: bool,
    },
    Move {
        seat: Seat,
        /// Whose token it is: the seat's own, or its partner's.
        owner: Seat,
        token: u8,
        from: i8,
        to: i8,
        /// Every progress that the token stepped on. The last is `to`.
        path: Vec<i8>,
        captured: Vec<TokenRef>,
        /// Whether a stand-in chose.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        stand_in: bool,
    },
    Hold {
        seat: Seat,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        stand_in: bool,
    },
    /// The latest move or hold was tentative, and is undone. A program makes none, and never sees this.
    TakenBack {
        seat: Seat,
    },
    /// The stand-in takes these seats.
    Away {
        seats: Vec<Seat>,
    },
    /// It hands them back.
    Back {
        seats: Vec<Seat>,
    },
    /// A player of this node is nudged, or is running out of time.
    Hurry {
        seat: Seat,
    },
    Waiting {
        seats: Vec<Seat>,
        /// Whether the game would still count after going on.
        counts: bool,
        /// Whether the player is asked to take their seat, and not to go on.
        offers_seat: bool,
    },
    /// Moves since the last roll are undone with it, and `state` is where the game goes on from.
    Dropped {
        seats: Vec<Seat>,
        cause: DropCause,
        state: Position,
    },
    End {
        winner: Option<Seat>,
        /// The winner and its partner.
        winners: Vec<Seat>,
        /// Whether this is the game's result.
        counts: bool,
        state: Position,
        head: String,
    },
    Chat {
        from: String,
        message: String,
        /// The speaker's place in this node's list of players, if it is one of them.
        #[serde(skip)]
        local: Option<usize>,
    },
    /// News for the player that is no part of the game, such as who has joined the lobby.
    Note {
        message: Phrase,
    },
    Error {
        code: ErrorCode,
        message: Phrase,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StartSeat {
    pub name: String,
    pub mine: bool,
}

/// In whose name a line of chat is said.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Speaker {
    /// The player at this place in the node's list. A node with no players speaks as the computer.
    Player(usize),
    Computer,
}

impl Default for Speaker {
    fn default() -> Self {
        Self::Player(0)
    }
}

/// What a player asks of their node.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(tag = "intent", rename_all = "snake_case")]
pub enum Intent {
    /// Answers the prompt of this id. If that is no longer the open one, it is ignored.
    Choose {
        prompt: u64,
        choice: Choice,
    },
    /// The same, but a move or a hold is only shown, and is signed after `millis`. On a computer that
    /// nobody else waits for, it stays unsigned until the next person acts.
    Try {
        prompt: u64,
        choice: Choice,
        millis: u32,
    },
    /// Undoes the tentative answer to the prompt of this id, which then opens again.
    TakeBack {
        prompt: u64,
    },
    /// Signs the tentative choice now, if there is one.
    Confirm,
    /// Fills in the hint of the open prompt.
    Hint,
    /// In the lobby: this node's answer to the table.
    Consent {
        consent: Consent,
    },
    /// In the lobby: the people who play on this node.
    Players {
        names: Vec<Name>,
    },
    /// In the lobby, from the opener.
    TurnAway {
        party: u32,
    },
    Chat {
        text: String,
        /// A page does not choose this. Its server knows who sits at it.
        #[serde(skip)]
        speaker: Speaker,
    },
    /// Agrees to drop those whom the table has waited for too long.
    GoOn,
    Rematch,
    /// Hands these of this node's players to the stand-in, by their places in its list. All, if none.
    Away {
        #[serde(default)]
        players: Option<Vec<usize>>,
    },
    /// Takes them back.
    Back {
        #[serde(default)]
        players: Option<Vec<usize>>,
    },
    /// Gives up the seats of these of this node's players, or of all. The node stays at the table.
    Resign {
        #[serde(default)]
        players: Option<Vec<usize>>,
    },
    /// Asks the player on turn to get on with it.
    Nudge,
    /// Lets those back in who have been cut off several times.
    LetIn,
    /// A spectator takes a free seat in a lobby, in this computer's name if none is given.
    Sit {
        #[serde(default)]
        names: Vec<Name>,
    },
    /// In a lobby, from the opener.
    #[serde(skip)]
    Change(NextGame),
    /// In a lobby: `player` is a place in its list, of one of this node's people or the opener's bots.
    Colour {
        player: usize,
        colour: Option<Colour>,
    },
    /// Closes, and lets the table play on with a stand-in. The game can be resumed.
    Goodbye,
    /// The page is hidden. That is a goodbye if two other people's nodes deal on, and otherwise nothing.
    Hide,
    /// Gives up this node's seats for good, and closes.
    Leave,
    /// Closes, and the table waits, unless every player here is away. An unfinished game can be resumed.
    Pause,
}

impl Intent {
    /// Whether it makes a tentative choice final, so that whoever stops playing loses no move.
    pub fn confirms(&self) -> bool {
        matches!(
            self,
            Self::Confirm
                | Self::GoOn
                | Self::Away { .. }
                | Self::Resign { .. }
                | Self::Goodbye
                | Self::Hide
                | Self::Leave
                | Self::Pause
        )
    }
}

//! A game as scripts write it, and why one may be impossible.

use serde::{Deserialize, Serialize};

use super::{Game, Seat};

/// Where a game stands, as scripts see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Position {
    /// A game of Ludo.
    #[non_exhaustive]
    Ludo {
        /// The seat on turn.
        turn: usize,
        /// Progress by seat and token: -1 in the yard, up to 50 on the ring, 56 when finished.
        /// Under `must-capture`, 57 is the ring square between 50 and the start square.
        /// With five or six seats these are 76, 82 and 83.
        tokens: Vec<Vec<i8>>,
        /// Under `must-capture`: whether each seat's home column is open.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        open: Option<Vec<bool>>,
    },
    /// A game of Double Hog.
    #[non_exhaustive]
    Hog {
        /// The seat on turn.
        turn: usize,
        /// Banked points by seat.
        scores: Vec<i32>,
        /// The turn's points that are not banked yet.
        #[serde(default)]
        at_risk: i32,
    },
}

/// Why no game can stand at a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("it is not a state of {}; give `turn` and `{}`", .0.title(),
        .0.profile().position_field)]
    Game(Game),
    #[error("the game has {seats} seats and the state is for {given}; make the two agree")]
    Seats { given: usize, seats: usize },
    #[error("it is the turn of seat {turn}; give a seat from 0 to {last}")]
    Turn { turn: Seat, last: Seat },
    #[error("seat {seat} has the wrong number of tokens; give {tokens}, or change the rule tokens")]
    Tokens { seat: Seat, tokens: u8 },
    #[error("seat {seat} has a token at {progress}; give a progress from -1 to {last}")]
    Progress { seat: Seat, progress: i8, last: i8 },
    #[error("`open` is not for {0} seats; give true or false for each")]
    OpenCount(usize),
    #[error(
        "the column of seat {0} can't be shut; that needs must-capture, no token in it or home, \
         and the partner's shut too"
    )]
    Shut(Seat),
    #[error("seat {0} has finished and still has tokens in play; put them in the yard")]
    Lingering(Seat),
    #[error("seat {seat} has two tokens at {progress}; part them, or set stacking=on")]
    Stack { seat: Seat, progress: i8 },
    #[error("seats {0} and {1} are both on ring square {2}, which is not safe; move one of them")]
    Shared(Seat, Seat, u8),
    #[error("seat {0} has finished already; give a state in which there is a turn to play")]
    Finished(Seat),
    #[error("seat {seat} has {score} points; give at least {lowest}")]
    Score { seat: Seat, score: i32, lowest: i32 },
    #[error("no turn has {0} points at risk under these rules; give 0")]
    AtRisk(i32),
}

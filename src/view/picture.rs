//! What there is to draw of a game.

use serde::Serialize;

use crate::base::limits::COLOURS;
use crate::base::phrase::Phrase;
use crate::game::{Seat, State, hog::Variant, ludo};

/// A seat's colour. On the Ludo board each has its arm, clockwise from the top left yard.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Red,
    Green,
    Yellow,
    Blue,
    Purple,
    Cyan,
}

impl Colour {
    /// In the order of the arms: colour `n` starts on ring square `13 * n`.
    pub const ALL: [Self; COLOURS] =
        [Self::Red, Self::Green, Self::Yellow, Self::Blue, Self::Purple, Self::Cyan];

    pub fn of(state: &State, seat: Seat) -> Self {
        Self::ALL[match state {
            State::Ludo(game) => game.arm(seat).into(),
            State::Hog(_) => seat,
        }]
    }

    /// The arm of a seat in Ludo, by the colour that it has when nobody chooses one.
    pub fn of_arm(seat: Seat, seats: usize) -> Self {
        Self::ALL[usize::from(ludo::arm(seat, seats))]
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Red => phrase!("colour-red"),
            Self::Green => phrase!("colour-green"),
            Self::Yellow => phrase!("colour-yellow"),
            Self::Blue => phrase!("colour-blue"),
            Self::Purple => phrase!("colour-purple"),
            Self::Cyan => phrase!("colour-cyan"),
        }
    }
}

/// A token, by its seat and its number from 0. People see the number plus one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TokenRef {
    pub seat: Seat,
    pub token: u8,
}

impl TokenRef {
    pub(super) fn captured_by(made: &ludo::Move) -> Vec<Self> {
        made.captured().map(|(seat, token)| Self { seat, token }).collect()
    }
}

/// A game at one instant.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    /// The seat on turn, until the game is over.
    pub turn: Option<Seat>,
    /// The seats that have earned a place, the winner first. A winning team holds two.
    pub places: Vec<Seat>,
    /// The seats that have forfeited, or are out with their partner. Their tokens are off the board.
    pub out: Vec<Seat>,
    #[serde(flatten)]
    pub board: Board,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Board {
    Ludo {
        /// Four, or six for five or six seats. Each has 13 squares of the ring.
        #[cfg_attr(test, ts(type = "number"))]
        arms: ludo::Shape,
        /// Progress by seat and token. The highest, one beyond home, is on the ring.
        tokens: Vec<Vec<ludo::Progress>>,
        /// The ring squares that the rules in force make safe.
        safe: Vec<u8>,
        /// Under `must-capture`: whether each seat's home column is open.
        open: Option<Vec<bool>>,
        /// Whether the seats on opposite arms are partners.
        teams: bool,
        /// The tokens that a seat must bring home, or under `teams` its team.
        home_to_win: u8,
    },
    Hog {
        scores: Vec<i32>,
        /// The turn's unbanked points, in the games that have them.
        at_risk: Option<i32>,
        goal: u16,
        /// How many dice a roll throws.
        dice: usize,
    },
}

impl Board {
    /// The measurements of a Ludo board.
    pub fn shape(&self) -> Option<ludo::Shape> {
        match self {
            Self::Ludo { arms, .. } => Some(*arms),
            Self::Hog { .. } => None,
        }
    }

    /// The seat with which `seat` wins or loses, if the game has teams.
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        match self {
            Self::Ludo { arms, teams, .. } => teams.then(|| arms.partner(seat)),
            Self::Hog { .. } => None,
        }
    }

    pub fn has_teams(&self) -> bool {
        self.partner(0).is_some()
    }

    /// Whether a seat must capture before its tokens may go home.
    pub fn is_column_shut(&self, seat: Seat) -> bool {
        match self {
            Self::Ludo { open, .. } => open.as_ref().is_some_and(|open| !open[seat]),
            Self::Hog { .. } => false,
        }
    }

    /// Whether it can be told in one line, which is short enough to repeat after every step.
    pub fn fits_in_a_line(&self) -> bool {
        match self {
            Self::Ludo { .. } => false,
            Self::Hog { .. } => true,
        }
    }

    /// Where a token stands, if the game has that token.
    pub fn progress(&self, token: TokenRef) -> Option<ludo::Progress> {
        match self {
            Self::Ludo { tokens, .. } => {
                tokens.get(token.seat)?.get(usize::from(token.token)).copied()
            }
            Self::Hog { .. } => None,
        }
    }

    /// Puts a token on another square, if the game has that token.
    pub fn put(&mut self, token: TokenRef, progress: ludo::Progress) {
        let seats_tokens = match self {
            Self::Ludo { tokens, .. } => tokens.get_mut(token.seat),
            Self::Hog { .. } => None,
        };
        if let Some(slot) = seats_tokens.and_then(|own| own.get_mut(usize::from(token.token))) {
            *slot = progress;
        }
    }
}

impl Picture {
    pub fn new(state: &State) -> Self {
        let seats = 0..state.seats();
        let board = match state {
            State::Ludo(game) => Board::Ludo {
                arms: game.shape(),
                tokens: seats.clone().map(|seat| game.tokens(seat).to_vec()).collect(),
                safe: (0..game.shape().ring())
                    .filter(|&square| game.rules().is_safe(square))
                    .collect(),
                open: game.open_columns(),
                teams: game.rules().teams,
                home_to_win: game.rules().goal(),
            },
            State::Hog(game) => Board::Hog {
                scores: game.scores().to_vec(),
                at_risk: (game.rules().variant != Variant::Classic).then(|| game.at_risk()),
                goal: game.rules().goal,
                dice: state.dice_count(),
            },
        };
        Self {
            turn: (!state.is_over()).then(|| state.turn()),
            places: state.places(),
            out: seats.filter(|&seat| state.is_out(seat)).collect(),
            board,
        }
    }
}

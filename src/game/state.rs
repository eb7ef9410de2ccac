//! A game in progress, whichever game it is.

use serde::{Deserialize, Serialize};

use super::{Choice, Choices, Dice, Effect, Happening, Rules, Seat, hog, ludo};
use crate::limits::{MAX_SEATS, MIN_SEATS};

/// Why a choice or a throw was refused. The state is unchanged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    Over,
    #[error("`{0}` is not a legal choice now")]
    Choice(Choice),
    #[error("this game is played with {}", if *.0 == 1 { "one die" } else { "two dice" })]
    DiceCount(usize),
}

/// Where a game stands, as scripts see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Position {
    /// A game of Ludo.
    #[non_exhaustive]
    Ludo {
        /// The seat on turn.
        turn: usize,
        /// Progress by seat and token: -1 in the yard, up to 50 on the ring, 56 when finished.
        tokens: Vec<Vec<i8>>,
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

/// Everything that decides what can happen next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum State {
    Ludo(ludo::State),
    Hog(hog::State),
}

macro_rules! either {
    ($state:expr, $game:ident => $body:expr) => {
        match $state {
            State::Ludo($game) => $body,
            State::Hog($game) => $body,
        }
    };
}

impl State {
    /// The start of a game. `seats` is brought within 2 to 4.
    pub fn new(rules: Rules, seats: usize) -> Self {
        let seats = seats.clamp(MIN_SEATS, MAX_SEATS);
        match rules {
            Rules::Ludo(rules) => Self::Ludo(ludo::State::new(rules, seats)),
            Rules::Hog(rules) => Self::Hog(hog::State::new(rules, seats)),
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Ludo(game) => Rules::Ludo(*game.rules()),
            Self::Hog(game) => Rules::Hog(*game.rules()),
        }
    }

    pub fn seats(&self) -> usize {
        either!(self, game => game.seats())
    }

    pub fn turn(&self) -> Seat {
        either!(self, game => game.turn())
    }

    /// Every legal choice of the seat on turn. It is empty only when the game is over.
    pub fn choices(&self) -> Choices {
        either!(self, game => game.choices())
    }

    pub fn is_over(&self) -> bool {
        either!(self, game => game.is_over())
    }

    /// The seats that have earned a place so far, the winner first.
    pub fn places(&self) -> Vec<Seat> {
        either!(self, game => game.places().collect())
    }

    /// The winner, once the game is over.
    pub fn winner(&self) -> Option<Seat> {
        either!(self, game => game.places().next().filter(|_| game.is_over()))
    }

    pub fn has_forfeited(&self, seat: Seat) -> bool {
        either!(self, game => game.has_forfeited(seat))
    }

    /// How many dice a roll throws.
    pub fn dice_count(&self) -> usize {
        match self {
            Self::Ludo(_) => 1,
            Self::Hog(game) => game.rules().dice_count(),
        }
    }

    pub fn position(&self) -> Position {
        either!(self, game => game.position())
    }

    /// Refuses a choice that is not among [`Self::choices`].
    pub fn check(&self, choice: Choice) -> Result<(), Illegal> {
        match self.choices() {
            choices if choices.contains(&choice) => Ok(()),
            choices if choices.is_empty() => Err(Illegal::Over),
            _ => Err(Illegal::Choice(choice)),
        }
    }

    /// The seat on turn chose to roll, and threw `dice`.
    pub fn roll(&mut self, dice: Dice) -> Result<Effect, Illegal> {
        self.check(Choice::Roll)?;
        if dice.len() != self.dice_count() {
            return Err(Illegal::DiceCount(self.dice_count()));
        }
        Ok(match self {
            Self::Ludo(game) => Effect::Ludo(game.roll(dice[0])),
            Self::Hog(game) => Effect::Hog(game.roll(dice)),
        })
    }

    /// Applies a choice. Choosing to roll changes nothing until [`Self::roll`] brings the dice.
    pub fn play(&mut self, choice: Choice) -> Result<Option<Happening>, Illegal> {
        self.check(choice)?;
        Ok(match (self, choice) {
            (Self::Ludo(game), Choice::Move(token)) => game.advance(token).map(Happening::Moved),
            (Self::Hog(game), Choice::Hold) => Some(Happening::Held { banked: game.hold() }),
            _ => None,
        })
    }

    /// Takes seats out of the game, all at once. One that has finished keeps its place.
    pub fn forfeit(&mut self, seats: &[Seat]) {
        either!(self, game => game.forfeit(seats));
    }
}

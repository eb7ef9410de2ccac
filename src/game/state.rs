//! A game in progress, whichever game it is.

use super::{
    Choice, Choices, Dice, Happening, Position, PositionError, RollOutcome, Rules, Seat, hog, ludo,
};
use crate::base::limits::{MAX_SEATS, MIN_SEATS};
use crate::base::phrase::{Argument, Phrase};

/// Why a choice or a throw was refused. The state is unchanged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_phrase())]
pub enum Illegal {
    Over,
    Choice(Choice),
    DiceCount(usize),
}

impl Argument for Illegal {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Over => phrase!("illegal-over"),
            Self::Choice(choice) => phrase!("illegal-choice", choice = choice.to_string()),
            Self::DiceCount(dice) => phrase!("illegal-dice", dice),
        }
    }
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
    /// The start of a game. `seats` is brought within 2 to 6.
    pub fn new(rules: Rules, seats: usize) -> Self {
        let seats = seats.clamp(MIN_SEATS, MAX_SEATS);
        match rules {
            Rules::Ludo(rules) => Self::Ludo(ludo::State::new(rules, seats)),
            Rules::Hog(rules) => Self::Hog(hog::State::new(rules, seats)),
        }
    }

    /// The game that stands at `position`, with no die waiting to be played.
    pub fn at(rules: Rules, seats: usize, position: &Position) -> Result<Self, PositionError> {
        let (turn, given) = match position {
            Position::Ludo { turn, tokens, .. } => (*turn, tokens.len()),
            Position::Hog { turn, scores, .. } => (*turn, scores.len()),
        };
        let start = Self::new(rules, seats);
        match (start, position) {
            _ if given != start.seats() => Err(PositionError::Seats { given, seats }),
            _ if turn >= given => Err(PositionError::Turn { turn, last: given - 1 }),
            (Self::Ludo(game), Position::Ludo { tokens, open, .. }) => {
                game.arranged(turn, tokens, open.as_deref()).map(Self::Ludo)
            }
            (Self::Hog(game), Position::Hog { scores, at_risk, .. }) => {
                game.arranged(turn, scores, *at_risk).map(Self::Hog)
            }
            (Self::Ludo(_) | Self::Hog(_), _) => Err(PositionError::Game(rules.game())),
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
    #[inline]
    pub fn choices(&self) -> Choices {
        either!(self, game => game.choices())
    }

    pub fn is_over(&self) -> bool {
        either!(self, game => game.is_over())
    }

    /// The seats that have earned a place so far, the winner first. A winning team holds two.
    pub fn places(&self) -> Vec<Seat> {
        either!(self, game => game.places().collect())
    }

    /// The winner, once the game is over. Of a team, it is the seat that made the winning move.
    pub fn winner(&self) -> Option<Seat> {
        if self.is_over() { either!(self, game => game.places().next()) } else { None }
    }

    /// The winner and its partner, in the order of play.
    pub fn winners(&self) -> Vec<Seat> {
        self.winner().map_or_else(Vec::new, |seat| self.side(seat))
    }

    /// A seat and its partner if it has one, in the order of play.
    pub fn side(&self, seat: Seat) -> Vec<Seat> {
        match self {
            Self::Ludo(game) => {
                (0..game.seats()).filter(|&other| !game.are_opponents(seat, other)).collect()
            }
            Self::Hog(_) => vec![seat],
        }
    }

    /// Whose tokens or points the seat on turn plays with. Only a partner plays another's.
    pub fn owner(&self) -> Seat {
        match self {
            Self::Ludo(game) => game.owner(),
            Self::Hog(game) => game.turn(),
        }
    }

    pub fn has_forfeited(&self, seat: Seat) -> bool {
        either!(self, game => game.has_forfeited(seat))
    }

    /// Whether a seat has forfeited, or has had to stop because its partner did.
    pub fn is_out(&self, seat: Seat) -> bool {
        match self {
            Self::Ludo(game) => game.is_out(seat),
            Self::Hog(game) => game.has_forfeited(seat),
        }
    }

    /// Whether a seat still has turns to come.
    pub fn is_playing(&self, seat: Seat) -> bool {
        match self {
            Self::Ludo(game) => game.is_racing(seat),
            Self::Hog(game) => seat < game.seats() && !game.is_over() && !game.has_forfeited(seat),
        }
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
    #[inline]
    pub fn check(&self, choice: Choice) -> Result<(), Illegal> {
        match self.choices() {
            choices if choices.contains(&choice) => Ok(()),
            choices if choices.is_empty() => Err(Illegal::Over),
            _ => Err(Illegal::Choice(choice)),
        }
    }

    /// The seat on turn chose to roll, and threw `dice`.
    #[inline]
    pub fn roll(&mut self, dice: Dice) -> Result<RollOutcome, Illegal> {
        self.check(Choice::Roll)?;
        if dice.len() != self.dice_count() {
            return Err(Illegal::DiceCount(self.dice_count()));
        }
        Ok(match self {
            Self::Ludo(game) => RollOutcome::Ludo(game.roll(dice[0])),
            Self::Hog(game) => RollOutcome::Hog(game.roll(dice)),
        })
    }

    /// Applies a choice. Choosing to roll changes nothing until [`Self::roll`] brings the dice.
    #[inline(always)]
    pub fn play(&mut self, choice: Choice) -> Result<Option<Happening>, Illegal> {
        self.check(choice)?;
        Ok(match (self, choice) {
            (Self::Ludo(game), Choice::Move(token)) => game.advance(token).map(Happening::Moved),
            (Self::Hog(game), Choice::Hold) => Some(Happening::Held { banked: game.hold() }),
            (Self::Ludo(_) | Self::Hog(_), _) => None,
        })
    }

    /// Takes seats out of the game, all at once. One that has finished keeps its place.
    pub fn forfeit(&mut self, seats: &[Seat]) {
        either!(self, game => game.forfeit(seats));
    }
}

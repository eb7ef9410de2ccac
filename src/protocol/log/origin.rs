//! Where a side game starts from: the dice and choices of the game that it left.

use serde::{Deserialize, Serialize};

use super::Log;
use crate::game::{Choice, Dice, DropCause, Happening, Moment, Rules, Seat, State};
use crate::protocol::dice::Hash;

/// The position that a side game starts from. Only those who play the side game vouch for it, which
/// is why the result counts for nobody.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The id of the game that was left.
    pub game: Hash,
    /// The player in each seat. It is empty if the order of play had not been drawn.
    pub order: Vec<u8>,
    pub plays: Vec<BoardStep>,
}

/// One step on the board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardStep {
    /// The faces that the seat on turn threw.
    Roll(Vec<u8>),
    /// A move or a hold.
    Choice(Choice),
    Forfeit(Vec<Seat>),
}

impl Origin {
    /// The whole of a game as it stands.
    pub fn of(log: &Log) -> Self {
        let play = |moment: Moment| match moment.happening {
            Happening::Rolled { dice, .. } => Some(BoardStep::Roll(dice.to_vec())),
            Happening::Moved(made) => Some(BoardStep::Choice(Choice::Move(made.token))),
            Happening::Held { .. } => Some(BoardStep::Choice(Choice::Hold)),
            Happening::Dropped { seats, .. } => Some(BoardStep::Forfeit(seats)),
            Happening::Away { .. } | Happening::Back { .. } => None,
        };
        Self {
            game: log.genesis().id(),
            order: log.cursor().order().unwrap_or_default().to_vec(),
            plays: log.moments().into_iter().filter_map(play).collect(),
        }
    }

    /// The game so far, unless the order or a play is not legal.
    pub fn replay(&self, rules: Rules, players: usize) -> Option<Vec<Moment>> {
        let is_drawn = self.order.len() == players
            && (0..players as u8).all(|player| self.order.contains(&player));
        if !is_drawn {
            let is_unstarted = self.order.is_empty() && self.plays.is_empty();
            return is_unstarted.then(Vec::new);
        }
        let mut state = State::new(rules, players);
        let mut rolls = 0;
        let mut moments = Vec::new();
        for play in &self.plays {
            let before = state;
            let happening = match play {
                BoardStep::Roll(faces) => {
                    let dice = Dice::new(faces)?;
                    rolls += 1;
                    Happening::Rolled { number: rolls, dice, effect: state.roll(dice).ok()? }
                }
                // The choice to roll makes nothing happen, and is refused: a `Roll` includes it.
                BoardStep::Choice(choice) => state.play(*choice).ok().flatten()?,
                BoardStep::Forfeit(seats) => {
                    if seats.iter().any(|&seat| seat >= players) {
                        return None;
                    }
                    if !state.is_over() {
                        state.forfeit(seats);
                    }
                    Happening::Dropped { seats: seats.clone(), cause: DropCause::Left }
                }
            };
            moments.push(Moment::new(happening, before, state));
        }
        Some(moments)
    }

    pub fn rolls(&self) -> u32 {
        self.plays.iter().filter(|play| matches!(play, BoardStep::Roll(_))).count() as u32
    }
}

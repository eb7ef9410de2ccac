//! Where a side game starts from: the dice and choices of the game that it left.

use serde::{Deserialize, Serialize};

use super::Log;
use crate::game::{Choice, Dice, DropCause, Happening, Moment, Rules, Seat, State};
use crate::protocol::dice::Hash;

/// Nobody vouches for it but those who play the side game, which is why that counts for nobody.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The id of the game that was left.
    pub game: Hash,
    /// The player in each seat. It is empty if the order of play had not been drawn.
    pub order: Vec<u8>,
    pub plays: Vec<Play>,
}

/// One step on the board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Play {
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
            Happening::Rolled { dice, .. } => Some(Play::Roll(dice.to_vec())),
            Happening::Moved(made) => Some(Play::Choice(Choice::Move(made.token))),
            Happening::Held { .. } => Some(Play::Choice(Choice::Hold)),
            Happening::Dropped { seats, .. } => Some(Play::Forfeit(seats)),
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
            return (self.order.is_empty() && self.plays.is_empty()).then(Vec::new);
        }
        let mut state = State::new(rules, players);
        let mut number = 0;
        let mut moments = Vec::new();
        for play in &self.plays {
            let before = state;
            let happening = match play {
                Play::Roll(faces) => {
                    let dice = Dice::new(faces)?;
                    number += 1;
                    Happening::Rolled { number, dice, effect: state.roll(dice).ok()? }
                }
                Play::Choice(choice) => state.play(*choice).ok()??,
                Play::Forfeit(seats) if seats.iter().any(|&seat| seat >= players) => return None,
                Play::Forfeit(seats) => {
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
        self.plays.iter().filter(|play| matches!(play, Play::Roll(_))).count() as u32
    }
}

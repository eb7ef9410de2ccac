//! The answer to "was that rigged?".

use serde::Serialize;

use crate::game::{Dice, Happening, Moment, State};
use crate::text;

/// How one roll came about, in plain words.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct RollCheck {
    pub number: u32,
    pub dice: Dice,
    pub contributors: Vec<Contributor>,
    /// The explanation, a sentence each.
    pub lines: Vec<String>,
}

/// A node that put a secret number into a roll.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Contributor {
    /// The people who play on it.
    pub name: String,
    /// The first digits of its number, for comparing two screens.
    pub share: String,
    pub mine: bool,
}

impl RollCheck {
    pub fn new(number: u32, dice: Dice, contributors: Vec<Contributor>) -> Self {
        let names = text::list(&contributors.iter().map(|it| &it.name).collect::<Vec<_>>());
        let lines = if contributors.len() == 1 {
            vec![
                "This computer sealed a secret number for every roll before the game began.".into(),
                "This roll's number matches its seal, so no move has changed it.".into(),
                "No other computer took part, so you are trusting this one.".into(),
            ]
        } else {
            vec![
                format!("{names} each sealed a secret number for this roll before the game began."),
                "They opened them only once the roll was called for, and each matches its seal."
                    .into(),
                "The dice are all the numbers mixed, so nobody could choose or foresee them."
                    .into(),
            ]
        };
        Self { number, dice, contributors, lines }
    }
}

/// The dice so far, against the odds.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct DiceReport {
    /// By seat.
    pub seats: Vec<SeatDice>,
}

/// One seat's dice.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct SeatDice {
    /// How often each face came up, from 1 to 6.
    pub faces: [u32; 6],
    /// How often fair dice show each face in as many throws.
    pub expected: f64,
    /// The most rolls in a row with no six.
    pub longest_wait: u32,
    /// The share of tables like this one at which somebody waits at least that long, 0 to 1.
    pub wait_odds: f64,
}

impl DiceReport {
    pub fn new(state: &State) -> Self {
        Self { seats: vec![SeatDice::default(); state.seats()] }
    }

    pub fn count(&mut self, moment: &Moment) {
        if let Happening::Rolled { dice, .. } = moment.happening {
            let seat = &mut self.seats[moment.before.turn()];
            for &face in dice.iter() {
                seat.faces[usize::from(face) - 1] += 1;
                seat.expected += 1.0 / 6.0;
            }
        }
    }
}

//! Positions to learn from: the mistakes of a game, and the exercises of "Practise".

mod deck;
mod telling;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use self::deck::Deck;
use super::hint::{NOTICEABLE, percent};
use super::{Hint, Picture, Prompt, SeatView, reason};
use crate::base::phrase::Phrase;
use crate::game::{Choice, State};

/// A position with a real choice in it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    /// In a review it is the number of the roll, and in practice that of the card.
    pub id: u32,
    /// The game and its rules.
    pub title: Phrase,
    /// Where the position is from.
    pub caption: Phrase,
    pub seats: Vec<SeatView>,
    pub picture: Picture,
    /// The faces of the latest roll.
    pub dice: Vec<u8>,
    pub prompt: Prompt,
    /// In a review, what was played. In practice, the player is asked.
    pub played: Option<Choice>,
    /// For what was played, or else for every choice.
    pub comparisons: Vec<Comparison>,
}

/// A choice beside the expert's.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    pub choice: Choice,
    /// The expert's choice, or this one if it comes to the same.
    pub best: Choice,
    /// Whether it is no mistake.
    pub is_right: bool,
    /// "That gives away 3.2 percentage points."
    pub verdict: Phrase,
    /// What the choice does, and the chance that it leaves.
    pub played: Phrase,
    /// The same of the expert's, if that differs.
    pub better: Option<Phrase>,
    /// Why the expert's is best.
    pub why: Phrase,
}

/// What a lesson is made from.
pub struct Situation<'a> {
    pub state: State,
    pub hint: &'a Hint,
    pub dice: &'a [u8],
    pub seats: Vec<SeatView>,
}

impl Lesson {
    pub fn new(id: u32, caption: Phrase, situation: Situation, played: Option<Choice>) -> Self {
        let Situation { state, hint, dice, seats } = situation;
        let names: Vec<_> = seats.iter().map(|seat| seat.name.clone()).collect();
        let prompt = Prompt::new(id.into(), &state, &names);
        let choices = prompt.offers.iter().map(|offer| offer.choice);
        let compared = choices.filter(|&choice| played.is_none_or(|played| played == choice));
        let compare = |choice| Comparison::new(choice, &state, hint, &prompt, &names);
        Self {
            id,
            title: state.rules().title(),
            caption,
            comparisons: compared.map(compare).collect(),
            seats,
            picture: Picture::new(&state),
            dice: dice.to_vec(),
            prompt,
            played,
        }
    }
}

impl Comparison {
    fn new(choice: Choice, state: &State, hint: &Hint, prompt: &Prompt, names: &[String]) -> Self {
        let is_best = reason::same(state, choice, hint.best);
        let cost = hint.cost(choice);
        let told = |choice: Choice| {
            let offer = prompt.offers.iter().find(|offer| offer.choice == choice)?;
            let chance = percent(hint.tenths(choice));
            Some(phrase!("coach-choice", offer = offer.text, chance, aim = hint.aim))
        };
        let verdict = match cost {
            _ if is_best => phrase!("coach-best"),
            0..NOTICEABLE => phrase!("coach-as-good"),
            _ => phrase!("coach-costs", cost = percent(cost)),
        };
        let why = if is_best {
            hint.reason.clone()
        } else {
            reason::why(state, hint.best, Some(choice), names)
        };
        Self {
            choice,
            best: if is_best { choice } else { hint.best },
            is_right: cost < NOTICEABLE,
            verdict,
            played: phrase!("coach-played", choice = Phrase::paragraph(told(choice))),
            better: told(hint.best)
                .filter(|_| !is_best)
                .map(|choice| phrase!("coach-better", choice)),
            why: phrase!("coach-why", why),
        }
    }
}

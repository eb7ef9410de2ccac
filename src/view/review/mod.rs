//! Luck and mistakes in a game that has been played.

mod finale;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

pub use self::finale::Finale;
pub(super) use self::finale::{Highlights, places};
use super::hint::share;
use super::odds;
use super::{DiceReport, Hint, SeatDice, reason};
use crate::base::limits::MISTAKES_SHOWN;
use crate::base::phrase::Phrase;
use crate::bot;
use crate::game::{Choice, Happening, Moment, Seat, State};

/// A choice that costs less is within the expert's own error, and is not called a mistake.
const NOTICEABLE: Tenths = 5;

/// A chance in tenths of a percentage point. Chances are rounded before they are subtracted or
/// added, so that the figures which a player reads agree with each other.
type Tenths = u32;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// By seat.
    pub players: Vec<PlayerReview>,
    /// The chances of winning, 0 to 1, at the start and after each roll and its move:
    /// `chart[roll][seat]`.
    pub chart: Vec<Vec<f64>>,
    /// The places and the best moments, if the game is over.
    pub finale: Option<Finale>,
    pub side_game: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerReview {
    pub name: String,
    pub dice: SeatDice,
    /// How far all the rolls moved this player's chance of winning. 0.1 is ten points.
    pub luck: f64,
    /// The chance of winning that all the player's mistakes gave away.
    pub lost: f64,
    /// The worst few, the costliest first.
    pub mistakes: Vec<Mistake>,
    /// "Was it rigged?" and "did I play well?", answered in a few sentences.
    pub lines: Vec<Phrase>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mistake {
    /// The number of the roll that it followed.
    pub roll: u32,
    pub played: Choice,
    pub better: Choice,
    /// The chance of winning that it gave away.
    pub cost: f64,
    pub text: Phrase,
}

/// A choice between things that differ, and what the expert made of it.
struct WeighedChoice {
    state: State,
    roll: u32,
    played: Choice,
    hint: Hint,
}

impl Review {
    /// `names` are by seat.
    pub fn new(moments: &[Moment], names: &[String]) -> Self {
        let Some(last) = moments.last() else {
            let player = |name: &String| PlayerReview::new(name, SeatDice::default(), &[], 0.0);
            return Self {
                players: names.iter().map(player).collect(),
                chart: Vec::new(),
                finale: None,
                side_game: false,
            };
        };
        let row = |state: &State| bot::chances(state).map(share)[..names.len()].to_vec();
        let mut dice = DiceReport::new(&last.after);
        let mut luck = vec![0; names.len()];
        let mut chart = Vec::new();
        for roll in
            moments.iter().filter(|moment| matches!(moment.happening, Happening::Rolled { .. }))
        {
            dice.count(roll);
            chart.push(row(&roll.before));
            for (total, more) in luck.iter_mut().zip(bot::luck(&roll.before, &roll.after)) {
                *total += more;
            }
        }
        chart.push(row(&last.after));

        let decisions = decisions(moments, names);
        let DiceReport { seats, lines } = dice;
        let player = |(seat, dice): (Seat, SeatDice)| {
            let own: Vec<_> =
                decisions.iter().filter(|decision| decision.state.turn() == seat).collect();
            PlayerReview::new(&names[seat], dice, &lines[seat], share(luck[seat]))
                .judged(&own, names)
        };
        let mut highlights = Highlights::default();
        for moment in moments {
            highlights.watch(moment);
        }
        let finale = last.after.is_over().then(|| highlights.finale(&last.after, names));
        Self {
            players: seats.into_iter().enumerate().map(player).collect(),
            chart,
            finale,
            side_game: false,
        }
    }
}

/// The decisions made while first place was open. At most one follows each roll, so a move that a
/// drop took back gives way to the one made in its place.
fn decisions(moments: &[Moment], names: &[String]) -> Vec<WeighedChoice> {
    let mut by_roll = BTreeMap::new();
    let mut latest = 0;
    for Moment { happening, before: state, stand_in, .. } in moments {
        let roll = latest;
        let played = match *happening {
            Happening::Rolled { number, .. } => {
                latest = number;
                Choice::Roll
            }
            Happening::Moved(made) => Choice::Move(made.token),
            Happening::Held { .. } => Choice::Hold,
            Happening::Dropped { .. } | Happening::Away { .. } | Happening::Back { .. } => continue,
        };
        let is_forced = state.choices().iter().all(|&other| reason::same(state, played, other));
        if !is_forced && !stand_in && state.places().is_empty() {
            let hint = Hint::new(state, names);
            by_roll.extend(
                hint.map(|hint| (roll, WeighedChoice { state: *state, roll, played, hint })),
            );
        }
    }
    by_roll.into_values().collect()
}

impl WeighedChoice {
    fn chance(&self, choice: Choice) -> Tenths {
        (1000.0 * self.hint.chance(choice)).round() as Tenths
    }

    fn cost(&self) -> Tenths {
        self.chance(self.hint.best).saturating_sub(self.chance(self.played))
    }

    fn mistake(&self, names: &[String]) -> Mistake {
        let roll = self.roll;
        let played = self.played;
        let better = self.hint.best;
        let name = &names[self.state.turn()];
        let did = match played {
            Choice::Roll => phrase!("review-rolled", roll, name),
            Choice::Hold => phrase!("review-held", roll, name),
            Choice::Move(token) => phrase!("review-moved", roll, name, token = token + 1),
        };
        let why = reason::why(&self.state, better, Some(played), names);
        let should = match better {
            Choice::Roll => phrase!("review-better-roll", why),
            Choice::Hold => phrase!("review-better-hold", why),
            Choice::Move(token) => phrase!("review-better-move", token = token + 1, why),
        };
        let [had, got] = [better, played].map(|choice| percent(self.chance(choice)));
        let text = Phrase::paragraph([did, should, phrase!("review-fell", had, got)]);
        Mistake { roll, played, better, cost: f64::from(self.cost()) / 1000.0, text }
    }
}

impl PlayerReview {
    fn new(name: &str, dice: SeatDice, throws: &[Phrase], luck: f64) -> Self {
        let lines = match dice.rolls {
            0 => vec![phrase!("review-never-rolled", name)],
            _ => [throws, &[faces_line(&dice), luck_line(name, luck)]].concat(),
        };
        Self { name: name.to_owned(), dice, luck, lost: 0.0, mistakes: Vec::new(), lines }
    }

    fn judged(mut self, decisions: &[&WeighedChoice], names: &[String]) -> Self {
        let mut poor: Vec<_> =
            decisions.iter().filter(|decision| decision.cost() >= NOTICEABLE).collect();
        poor.sort_by_key(|decision| Reverse(decision.cost()));
        let lost: Tenths = poor.iter().map(|decision| decision.cost()).sum();
        self.lost = f64::from(lost) / 1000.0;
        self.mistakes =
            poor.iter().take(MISTAKES_SHOWN).map(|decision| decision.mistake(names)).collect();
        let name = &self.name;
        let lost = percent(lost);
        let choices = decisions.len();
        // Never plain "points", which in Double Hog are the score.
        self.lines.push(match poor.len() {
            _ if decisions.is_empty() => phrase!("review-no-choice", name),
            0 => phrase!("review-played-well", name, choices),
            1 => phrase!("review-mistake", name, choices, lost),
            count if count <= MISTAKES_SHOWN => {
                phrase!("review-mistakes", name, count, choices, lost)
            }
            count => {
                phrase!("review-many-mistakes", name, count, choices, lost, shown = MISTAKES_SHOWN)
            }
        });
        self
    }
}

fn faces_line(dice: &SeatDice) -> Phrase {
    match odds::as_uneven(dice.faces) {
        None => phrase!("review-too-few"),
        Some(0.05..) => phrase!("review-even"),
        Some(chance) => phrase!("review-uneven", often = odds::how_often(chance)),
    }
}

fn luck_line(name: &str, luck: f64) -> Phrase {
    let points = (100.0 * luck).round() as i32;
    let by = points.unsigned_abs();
    match points {
        10.. => phrase!("review-lucky", name, by),
        0.. => phrase!("review-a-little-lucky", name, by),
        -9.. => phrase!("review-a-little-unlucky", name, by),
        _ => phrase!("review-unlucky", name, by),
    }
}

fn percent(chance: Tenths) -> String {
    format!("{}.{}", chance / 10, chance % 10)
}

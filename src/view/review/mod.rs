//! Luck and mistakes in a game that has been played.

mod finale;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

pub use self::finale::Finale;
pub(super) use self::finale::Highlights;
use super::hint::share;
use super::odds::{self, counted};
use super::{DiceReport, Hint, SeatDice, reason};
use crate::bot;
use crate::game::{Choice, Happening, Moment, Seat, State};
use crate::limits::MISTAKES_SHOWN;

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
    pub lines: Vec<String>,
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
    pub text: String,
}

/// A choice between things that differ, and what the expert made of it.
struct Decision {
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
            };
        };
        let row = |state: &State| bot::chances(state).map(share)[..names.len()].to_vec();
        let (mut dice, mut luck) = (DiceReport::new(&last.after), vec![0; names.len()]);
        let mut chart = Vec::new();
        for roll in moments.iter().filter(|it| matches!(it.happening, Happening::Rolled { .. })) {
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
            let own: Vec<_> = decisions.iter().filter(|it| it.state.turn() == seat).collect();
            PlayerReview::new(&names[seat], dice, &lines[seat], share(luck[seat]))
                .judged(&own, names)
        };
        let mut highlights = Highlights::default();
        for moment in moments {
            highlights.watch(moment);
        }
        let finale = last.after.is_over().then(|| highlights.finale(&last.after, names));
        Self { players: seats.into_iter().enumerate().map(player).collect(), chart, finale }
    }
}

/// The decisions made while first place was open. At most one follows each roll, so a move that a
/// drop took back gives way to the one made in its place.
fn decisions(moments: &[Moment], names: &[String]) -> Vec<Decision> {
    let (mut by_roll, mut latest) = (BTreeMap::new(), 0);
    for Moment { happening, before: state, .. } in moments {
        let roll = latest;
        let played = match *happening {
            Happening::Rolled { number, .. } => {
                latest = number;
                Choice::Roll
            }
            Happening::Moved(made) => Choice::Move(made.token),
            Happening::Held { .. } => Choice::Hold,
            Happening::Dropped { .. } => continue,
        };
        let is_forced = state.choices().iter().all(|&other| reason::same(state, played, other));
        if !is_forced && state.places().is_empty() {
            let hint = Hint::new(state, names);
            by_roll.extend(hint.map(|hint| (roll, Decision { state: *state, roll, played, hint })));
        }
    }
    by_roll.into_values().collect()
}

impl Decision {
    fn chance(&self, choice: Choice) -> Tenths {
        (1000.0 * self.hint.chance(choice)).round() as Tenths
    }

    fn cost(&self) -> Tenths {
        self.chance(self.hint.best).saturating_sub(self.chance(self.played))
    }

    fn mistake(&self, names: &[String]) -> Mistake {
        let (roll, played, better) = (self.roll, self.played, self.hint.best);
        let name = &names[self.state.turn()];
        let did = match played {
            Choice::Roll => format!("After roll {roll}, {name} rolled again."),
            Choice::Hold => format!("After roll {roll}, {name} held."),
            Choice::Move(token) => format!("After roll {roll}, {name} moved token {}.", token + 1),
        };
        let why = reason::why(&self.state, better, Some(played), names);
        let should = match better {
            Choice::Roll => format!("Rolling again was better: it {why}."),
            Choice::Hold => format!("Holding was better: it {why}."),
            Choice::Move(token) => format!("Moving token {} was better: it {why}.", token + 1),
        };
        let [had, got] = [better, played].map(|it| percent(self.chance(it)));
        let text = format!("{did} {should} The chance of winning fell from {had}% to {got}%.");
        Mistake { roll, played, better, cost: f64::from(self.cost()) / 1000.0, text }
    }
}

impl PlayerReview {
    fn new(name: &str, dice: SeatDice, throws: &[String], luck: f64) -> Self {
        let lines = match dice.rolls {
            0 => vec![format!("{name} never rolled.")],
            _ => [throws, &[faces_line(&dice), luck_line(name, luck)]].concat(),
        };
        Self { name: name.to_owned(), dice, luck, lost: 0.0, mistakes: Vec::new(), lines }
    }

    fn judged(mut self, decisions: &[&Decision], names: &[String]) -> Self {
        let mut poor: Vec<_> = decisions.iter().filter(|it| it.cost() >= NOTICEABLE).collect();
        poor.sort_by_key(|it| Reverse(it.cost()));
        let lost: Tenths = poor.iter().map(|it| it.cost()).sum();
        self.lost = f64::from(lost) / 1000.0;
        self.mistakes = poor.iter().take(MISTAKES_SHOWN).map(|it| it.mistake(names)).collect();
        let (name, lost) = (&self.name, percent(lost));
        let choices = counted(decisions.len() as u32, "choice", "choices");
        // Never plain "points", which in Double Hog are the score.
        self.lines.push(match poor.len() {
            _ if decisions.is_empty() => format!("{name} had no real choice to make."),
            0 => format!("{name} played well: no mistake to speak of in {choices}."),
            1 => format!("{name} made 1 mistake in {choices}. It cost {lost} percentage points."),
            count if count <= MISTAKES_SHOWN => format!(
                "{name} made {count} mistakes in {choices}. They cost {lost} percentage points in all."
            ),
            count => format!(
                "{name} made {count} mistakes in {choices}. They cost {lost} percentage points in \
                 all, and the worst {MISTAKES_SHOWN} are listed."
            ),
        });
        self
    }
}

fn faces_line(dice: &SeatDice) -> String {
    match odds::as_uneven(dice.faces) {
        None => "That is too few rolls to judge the dice by.".to_owned(),
        Some(0.05..) => "The faces are as even as fair dice usually are.".to_owned(),
        Some(chance) => format!(
            "The faces are more uneven than usual, as fair dice leave them {}.",
            odds::how_often(chance)
        ),
    }
}

fn luck_line(name: &str, luck: f64) -> String {
    let points = (100.0 * luck).round() as i32;
    let by = counted(points.unsigned_abs(), "percentage point", "percentage points");
    match points {
        10.. => format!(
            "{name} was lucky: all the rolls together raised their chance of winning by {by}."
        ),
        0.. => format!(
            "{name} had average luck: all the rolls together raised their chance of winning by {by}."
        ),
        -9.. => format!(
            "{name} had average luck: all the rolls together lowered their chance of winning by {by}."
        ),
        _ => format!(
            "{name} was unlucky: all the rolls together lowered their chance of winning by {by}."
        ),
    }
}

fn percent(chance: Tenths) -> String {
    format!("{}.{}", chance / 10, chance % 10)
}

//! Luck and mistakes in a game that has been played.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Serialize;

use super::hint::share;
use super::{DiceReport, Hint, SeatDice, odds, reason};
use crate::bot;
use crate::game::{Choice, Happening, Moment, Seat, State};
use crate::limits::MISTAKES_SHOWN;

/// A choice that costs less is within the expert's own error, and is not called a mistake.
const NOTICEABLE: f64 = 0.005;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Review {
    /// By seat.
    pub players: Vec<PlayerReview>,
    /// The chances of winning, 0 to 1, at the start and after each roll and its move:
    /// `chart[roll][seat]`.
    pub chart: Vec<Vec<f64>>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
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
            let player = |name: &String| PlayerReview::new(name, SeatDice::default(), 0.0);
            return Self { players: names.iter().map(player).collect(), chart: Vec::new() };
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
        let player = |(seat, dice): (Seat, SeatDice)| {
            let own: Vec<_> = decisions.iter().filter(|it| it.state.turn() == seat).collect();
            PlayerReview::new(&names[seat], dice, share(luck[seat])).judged(&own, names)
        };
        Self { players: dice.seats.into_iter().enumerate().map(player).collect(), chart }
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
    fn cost(&self) -> f64 {
        self.hint.cost(self.played)
    }

    fn mistake(&self, names: &[String]) -> Mistake {
        let (roll, played, better, cost) = (self.roll, self.played, self.hint.best, self.cost());
        let words = |choice| match choice {
            Choice::Roll => ("rolled again".to_owned(), "Rolling again".to_owned()),
            Choice::Hold => ("held".to_owned(), "Holding".to_owned()),
            Choice::Move(it) => {
                (format!("moved token {}", it + 1), format!("Moving token {}", it + 1))
            }
        };
        let (name, did, should) = (&names[self.state.turn()], words(played).0, words(better).1);
        let why = reason::why(&self.state, better, Some(played), names);
        let [had, got] = [better, played].map(|it| 100.0 * self.hint.chance(it));
        let text = format!(
            "After roll {roll}, {name} {did}. {should} was better: it {why}. \
             The chance of winning fell from {had:.1}% to {got:.1}%."
        );
        Mistake { roll, played, better, cost, text }
    }
}

impl PlayerReview {
    fn new(name: &str, dice: SeatDice, luck: f64) -> Self {
        let lines = match dice.rolls {
            0 => vec![format!("{name} never rolled.")],
            _ => vec![faces_line(name, &dice), wait_line(&dice), luck_line(name, luck)],
        };
        Self { name: name.to_owned(), dice, luck, lost: 0.0, mistakes: Vec::new(), lines }
    }

    fn judged(mut self, decisions: &[&Decision], names: &[String]) -> Self {
        self.lost = decisions.iter().fold(0.0, |lost, it| lost + it.cost());
        let mut poor: Vec<_> = decisions.iter().filter(|it| it.cost() >= NOTICEABLE).collect();
        poor.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        self.mistakes = poor.iter().take(MISTAKES_SHOWN).map(|it| it.mistake(names)).collect();
        let (name, all, lost) = (&self.name, decisions.len(), points(self.lost));
        let choices = counted(all, "choice", "choices");
        self.lines.push(match poor.len() {
            _ if all == 0 => format!("{name} had no real choice to make."),
            0 => format!("{name} played well: no mistake to speak of in {choices}."),
            count => format!(
                "{name} made {} in {choices}. Better play was worth {lost} in all.",
                counted(count, "mistake", "mistakes")
            ),
        });
        self
    }
}

fn faces_line(name: &str, dice: &SeatDice) -> String {
    let sixes = counted(dice.faces[5] as usize, "six", "sixes");
    let rolls = counted(dice.rolls as usize, "roll", "rolls");
    let verdict = match odds::as_uneven(dice.faces) {
        None => "That is too few rolls to judge the dice by.".to_owned(),
        Some(0.05..) => "The faces are as even as fair dice usually are.".to_owned(),
        Some(chance) => {
            format!(
                "The faces are more uneven than usual, as fair dice leave them {}.",
                odds::how_often(chance)
            )
        }
    };
    format!("{name} threw {sixes} in {rolls}, against {:.1} on average. {verdict}", dice.expected)
}

fn wait_line(dice: &SeatDice) -> String {
    match dice.longest_wait {
        0 => "There was never a wait for a six.".to_owned(),
        wait => format!(
            "The longest wait for a six was {}. At a table like this, fair dice make somebody \
             wait that long {}.",
            counted(wait as usize, "roll", "rolls"),
            odds::how_often(dice.wait_odds)
        ),
    }
}

fn luck_line(name: &str, luck: f64) -> String {
    let verdict = match luck {
        0.1.. => "was lucky",
        ..-0.1 => "was unlucky",
        _ => "had average luck",
    };
    let moved = if luck < 0.0 { "lowered" } else { "raised" };
    let by = points(luck.abs());
    format!("{name} {verdict}: all the rolls together {moved} their chance of winning by {by}.")
}

/// Never plain "points", which in Double Hog are the score.
fn points(chance: f64) -> String {
    counted((100.0 * chance).round() as usize, "percentage point", "percentage points")
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

//! Luck and mistakes in a game that has been played.

mod finale;
mod summary;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

pub use self::finale::Finale;
pub(super) use self::finale::{Highlights, places};
use super::coach::Situation;
use super::hint::{NOTICEABLE, Tenths, percent, share};
use super::odds;
use super::{DiceReport, Hint, Lesson, SeatDice, SeatView, reason};
use crate::base::limits::MISTAKES_SHOWN;
use crate::base::phrase::{Label, Phrase};
use crate::base::progress::Stage;
use crate::base::sorting::SortBy;
use crate::bot;
use crate::game::{Choice, Happening, Moment, Seat, State};

pub(super) const WEIGHING: Label = Label("progress-weighing");

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// What decided the game, a sentence each.
    pub summary: Vec<Phrase>,
    /// The roll that did most for the winner.
    pub turning_point: Option<u32>,
    /// By seat.
    pub players: Vec<PlayerReview>,
    /// The chances of winning, 0 to 1, at the start and after each roll and its move:
    /// `chart[roll][seat]`.
    pub chart: Vec<Vec<f64>>,
    /// The places and the best moments, if the game is over.
    pub finale: Option<Finale>,
    pub side_game: bool,
    /// Everyone's mistakes, the costliest first.
    #[serde(skip)]
    pub slips: Vec<WeighedChoice>,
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
#[derive(Debug, Clone, PartialEq)]
pub struct WeighedChoice {
    pub(super) state: State,
    /// The faces of the roll that it followed.
    pub(super) dice: Vec<u8>,
    roll: u32,
    played: Choice,
    hint: Hint,
}

impl Review {
    /// `names` are by seat.
    pub fn new(moments: &[Moment], names: &[String]) -> Self {
        let Some(last) = moments.last() else {
            let player = |name: &String| PlayerReview::new(name, SeatDice::default(), &[], 0.0);
            return Self { players: names.iter().map(player).collect(), ..Self::default() };
        };
        let row = |state: &State| bot::chances(state).map(share)[..names.len()].to_vec();
        let mut dice = DiceReport::new(&last.after);
        let mut luck = vec![0; names.len()];
        let mut chart = Vec::new();
        // The rolls take about as long as the decisions.
        let mut stage = Stage::new(WEIGHING, 2 * moments.len());
        for (done, roll) in moments.iter().enumerate() {
            if !matches!(roll.happening, Happening::Rolled { .. }) {
                continue;
            }
            stage.reach(done);
            dice.count(roll);
            chart.push(row(&roll.before));
            for (total, more) in luck.iter_mut().zip(bot::luck(&roll.before, &roll.after)) {
                *total += more;
            }
        }
        chart.push(row(&last.after));

        let decisions =
            decisions(moments, names, &|_| true, &mut |done| stage.reach(moments.len() + done));
        let DiceReport { seats, lines } = dice;
        let player = |(seat, dice): (Seat, SeatDice)| {
            let own = decisions
                .iter()
                .filter(|decision| decision.state.turn() == seat)
                .cloned()
                .collect();
            PlayerReview::new(&names[seat], dice, &lines[seat], share(luck[seat]))
                .judged(own, names)
        };
        let mut highlights = Highlights::default();
        for moment in moments {
            highlights.watch(moment);
        }
        let finale = last.after.is_over().then(|| highlights.finale(&last.after, names));
        let players = seats.into_iter().enumerate().map(player).collect();
        let mut review =
            Self { players, chart, finale, slips: slips(decisions), ..Self::default() };
        review.summarise(moments, &last.after, names);
        review
    }

    /// Everyone's mistakes on the board, the costliest first.
    pub fn lessons(&self, seats: &[SeatView]) -> Vec<Lesson> {
        let lesson = |WeighedChoice { state, dice, roll, played, hint }: &WeighedChoice| {
            let caption = phrase!("coach-roll", roll, name = seats[state.turn()].name);
            let situation = Situation { state: *state, hint, dice, seats: seats.to_vec() };
            Lesson::new(*roll, caption, situation, Some(*played))
        };
        self.slips.iter().map(lesson).collect()
    }
}

/// The mistakes among these decisions, the costliest first.
pub(super) fn slips(mut decisions: Vec<WeighedChoice>) -> Vec<WeighedChoice> {
    decisions.retain(|decision| decision.cost() >= NOTICEABLE);
    decisions.order_by(|decision| Reverse(decision.cost()));
    decisions
}

/// The decisions made while first place was open. At most one follows each roll, so a move that a
/// drop took back gives way to the one made in its place. `reach` gets the moments that are done.
pub(super) fn decisions(
    moments: &[Moment],
    names: &[String],
    is_wanted: &dyn Fn(Seat) -> bool,
    reach: &mut dyn FnMut(usize),
) -> Vec<WeighedChoice> {
    let mut by_roll = BTreeMap::new();
    let mut latest = 0;
    let mut thrown = Vec::new();
    for (done, Moment { happening, before: state, stand_in, .. }) in moments.iter().enumerate() {
        let roll = latest;
        let dice = thrown.clone();
        let played = match *happening {
            Happening::Rolled { number, dice, .. } => {
                latest = number;
                thrown = dice.to_vec();
                Choice::Roll
            }
            Happening::Moved(made) => Choice::Move(made.token),
            Happening::Held { .. } => Choice::Hold,
            Happening::Dropped { .. } | Happening::Away { .. } | Happening::Back { .. } => continue,
        };
        let is_own = !stand_in && is_wanted(state.turn());
        if is_own && reason::is_real_choice(state) && state.places().is_empty() {
            reach(done);
            let hint = Hint::new(state, names);
            by_roll.extend(
                hint.map(|hint| (roll, WeighedChoice { state: *state, dice, roll, played, hint })),
            );
        }
    }
    by_roll.into_values().collect()
}

impl WeighedChoice {
    fn cost(&self) -> Tenths {
        self.hint.cost(self.played)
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
        let [had, got] = [better, played].map(|choice| percent(self.hint.tenths(choice)));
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

    fn judged(mut self, decisions: Vec<WeighedChoice>, names: &[String]) -> Self {
        let choices = decisions.len();
        let poor = slips(decisions);
        let lost: Tenths = poor.iter().map(|decision| decision.cost()).sum();
        self.lost = f64::from(lost) / 1000.0;
        self.mistakes =
            poor.iter().take(MISTAKES_SHOWN).map(|decision| decision.mistake(names)).collect();
        let name = &self.name;
        let lost = percent(lost);
        // Never plain "points", which in Double Hog are the score.
        self.lines.push(match poor.len() {
            _ if choices == 0 => phrase!("review-no-choice", name),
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

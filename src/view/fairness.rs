//! The answer to "was that rigged?".

use serde::Serialize;

use super::odds;
use crate::base::phrase::Phrase;
use crate::game::{Dice, Happening, Moment, State, hog};

/// How one roll came about, in plain words.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RollCheck {
    pub number: u32,
    pub dice: Dice,
    pub contributors: Vec<Contributor>,
    /// The explanation, a sentence each.
    pub lines: Vec<Phrase>,
}

/// A node that put a secret number into a roll.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contributor {
    /// The people who play on it.
    pub name: Phrase,
    /// The first digits of its number, for comparing two screens.
    pub share: String,
    pub mine: bool,
}

impl RollCheck {
    pub fn new(number: u32, dice: Dice, contributors: Vec<Contributor>) -> Self {
        let names = Phrase::list(contributors.iter().map(|contributor| &contributor.name));
        let lines = if contributors.len() == 1 {
            vec![
                phrase!("check-sealed-alone"),
                phrase!("check-matches-alone"),
                phrase!("check-trusting"),
            ]
        } else {
            vec![phrase!("check-sealed", names), phrase!("check-opened"), phrase!("check-mixed")]
        };
        Self { number, dice, contributors, lines }
    }
}

/// The dice so far, against the odds.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiceReport {
    /// By seat.
    pub seats: Vec<SeatDice>,
    /// By seat: how often the throws came that matter in this game, a sentence each.
    pub lines: Vec<Vec<Phrase>>,
}

/// One seat's dice.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatDice {
    /// How often each face came up, from 1 to 6.
    pub faces: [u32; 6],
    /// How often fair dice show each face in as many throws.
    pub expected: f64,
    /// The most rolls in a row with no six.
    pub longest_wait: u32,
    /// The share of tables like this one at which somebody waits at least that long, 0 to 1.
    pub wait_odds: f64,
    pub rolls: u32,
    /// The rolls with exactly one 1, which end a turn of Double Hog.
    pub single_ones: u32,
    pub doubles: u32,
    /// Rolls since the last six.
    #[serde(skip)]
    pub waiting: u32,
}

impl DiceReport {
    pub fn new(state: &State) -> Self {
        let seat = SeatDice { wait_odds: 1.0, ..SeatDice::default() };
        Self { seats: vec![seat; state.seats()], lines: vec![Vec::new(); state.seats()] }
    }

    /// Takes the same time and space however long the game is.
    pub fn count(&mut self, moment: &Moment) {
        let Happening::Rolled { dice, .. } = moment.happening else { return };
        let seat = &mut self.seats[moment.before.turn()];
        for &face in dice.iter() {
            seat.faces[usize::from(face) - 1] += 1;
        }
        seat.rolls += 1;
        seat.single_ones += u32::from(hog::Rules::points(dice).is_none());
        seat.doubles += u32::from(matches!(*dice, [first, second] if first == second));
        seat.expected = f64::from(seat.faces.iter().sum::<u32>()) / 6.0;
        seat.waiting = if dice.contains(&6) { 0 } else { seat.waiting + 1 };
        seat.longest_wait = seat.longest_wait.max(seat.waiting);

        let no_six = (5.0_f64 / 6.0).powi(dice.len() as i32);
        for seat in 0..self.seats.len() {
            let wait = self.seats[seat].longest_wait;
            let spared = self.seats.iter().map(|dice| odds::no_run(dice.rolls, wait, no_six));
            self.seats[seat].wait_odds = 1.0 - spared.product::<f64>();
        }
        self.lines = self.seats.iter().map(|seat| seat.lines(&moment.before)).collect();
    }
}

impl SeatDice {
    fn lines(&self, state: &State) -> Vec<Phrase> {
        let tally = |throws: Phrase, chance: f64| {
            let expected = format!("{:.1}", chance * f64::from(self.rolls));
            phrase!("dice-tally", throws, rolls = self.rolls, expected)
        };
        match state {
            _ if self.rolls == 0 => Vec::new(),
            State::Ludo(_) => {
                vec![
                    tally(phrase!("dice-sixes", count = self.faces[5]), 1.0 / 6.0),
                    self.wait_line(),
                ]
            }
            State::Hog(_) if state.dice_count() == 1 => {
                vec![tally(phrase!("dice-ones", count = self.single_ones), 1.0 / 6.0)]
            }
            State::Hog(_) => vec![
                tally(phrase!("dice-single-ones", count = self.single_ones), 10.0 / 36.0),
                tally(phrase!("dice-doubles", count = self.doubles), 1.0 / 6.0),
            ],
        }
    }

    fn wait_line(&self) -> Phrase {
        match self.longest_wait {
            0 => phrase!("dice-no-wait"),
            wait => {
                phrase!("dice-longest-wait", rolls = wait, often = odds::how_often(self.wait_odds))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, RollOutcome, Rules, Seeded, ludo};

    /// The report on a table of two at which each seat threw these dice.
    fn report(throws: [&[Dice]; 2]) -> DiceReport {
        let mut state = State::new(Rules::classic(Game::Ludo), 2);
        let mut report = DiceReport::new(&state);
        for throws in throws {
            for &dice in throws {
                let effect = RollOutcome::Ludo(ludo::LudoRoll::MustMove);
                let happening = Happening::Rolled { number: 1, dice, effect };
                report.count(&Moment::new(happening, state, state));
            }
            state.roll(Dice::new(&[2]).unwrap()).unwrap();
        }
        report
    }

    #[test]
    fn a_wait_is_the_rolls_in_a_row_with_no_six() {
        let dice = [1, 2, 6, 3, 3, 3, 6, 5].map(|face| Dice::new(&[face]).unwrap());
        let seats = report([&dice, &[]]).seats;
        assert_eq!((seats[0].faces, seats[0].longest_wait), ([1, 1, 3, 0, 1, 2], 3));
        assert_eq!((seats[0].expected, seats[1].longest_wait), (8.0 / 6.0, 0));
    }

    #[test]
    fn double_hog_counts_single_ones_and_doubles_and_never_sixes() {
        let lines = |words, throws: &[&[u8]]| {
            let before = State::new(crate::game::tests::rules(words), 2);
            let mut report = DiceReport::new(&before);
            for faces in throws {
                let dice = Dice::new(faces).unwrap();
                let mut after = before;
                let happening =
                    Happening::Rolled { number: 1, dice, effect: after.roll(dice).unwrap() };
                report.count(&Moment::new(happening, before, after));
            }
            report.lines.remove(0)
        };
        assert_eq!(
            lines("hog", &[&[1, 6], &[1, 1], &[6, 6], &[2, 3]]),
            [
                "1 single 1 in 4 rolls, against 1.1 on average.",
                "2 doubles in 4 rolls, against 0.7 on average."
            ]
        );
        assert_eq!(
            lines("hog pig", &[&[1], &[6], &[1]]),
            ["2 ones in 3 rolls, against 0.5 on average."]
        );
    }

    #[test]
    fn the_odds_of_a_wait_are_how_often_it_happens_at_such_a_table() {
        for (count, wait) in [(1, 12), (2, 7)] {
            let mut random = Seeded::new(5, 0);
            let mut table = || {
                let [ann, ben] =
                    [30, 20].map(|n| Vec::from_iter((0..n).map(|_| random.dice(count))));
                report([&ann, &ben]).seats
            };
            let tables: Vec<_> = (0..1500).map(|_| table()).collect();
            let waited =
                tables.iter().filter(|seats| seats.iter().any(|seat| seat.longest_wait >= wait));
            let seen = waited.count() as f64 / tables.len() as f64;
            let told =
                tables.iter().flatten().find(|seat| seat.longest_wait == wait).unwrap().wait_odds;
            assert!((seen - told).abs() < 0.04, "{count} dice: seen {seen}, told {told}");
        }
    }
}

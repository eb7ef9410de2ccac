//! The expert's advice on a choice.

use serde::Serialize;

use super::reason;
use crate::base::phrase::Phrase;
use crate::bot::{self, Level};
use crate::game::{Choice, State};

/// A chance in tenths of a percentage point. Chances are rounded before they are subtracted or
/// added, so that the figures which a player reads agree with each other.
pub(super) type Tenths = u32;

/// A choice that costs less is within the expert's own error, and is not called a mistake.
pub(super) const NOTICEABLE: Tenths = 5;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub best: Choice,
    /// "captures Ben", "gets out of Ann's reach".
    pub reason: Phrase,
    /// What the chances are chances of, to follow a percentage: "to win", "for second place".
    pub aim: Phrase,
    /// Every legal choice, in the order of the offers.
    pub chances: Vec<ChoiceChance>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChoiceChance {
    pub choice: Choice,
    /// The chance of winning after it, 0 to 1. When play goes on after a winner, it is the chance
    /// of taking the next place.
    pub chance: f64,
    /// The same as a player reads it: "30.4%".
    pub percent: String,
    /// What tells it from a choice with the same percentage: "best", "2nd", "same as token 1".
    pub standing: Phrase,
}

impl ChoiceChance {
    /// `all` are the legal choices with their chances.
    fn new(choice: Choice, chance: u32, all: &[(Choice, u32)], best: Choice) -> Self {
        let first_with = |chance: u32| {
            let equals =
                all.iter().filter(|&&(_, other)| other == chance).map(|&(choice, _)| choice);
            equals.min_by_key(|&choice| choice != best)
        };
        let is_ahead = |&&(other, better): &&(Choice, u32)| {
            better > chance && first_with(better) == Some(other)
        };
        let standing = match first_with(chance) {
            _ if choice == best => phrase!("hint-best"),
            Some(Choice::Move(token)) if choice != Choice::Move(token) => {
                phrase!("hint-same", token = token + 1)
            }
            _ => phrase!("hint-rank", rank = all.iter().filter(is_ahead).count().max(1) + 1),
        };
        let chance = share(chance);
        Self { choice, chance, percent: percent(tenths(chance)) + "%", standing }
    }
}

impl Hint {
    /// Advice for the seat on turn, unless the game is over. `names` are by seat.
    pub fn new(state: &State, names: &[String]) -> Option<Self> {
        let best = bot::choose(Level::Expert, state, 0)?;
        let all = bot::weigh(state);
        let chances: Vec<_> = all
            .iter()
            .map(|&(choice, chance)| ChoiceChance::new(choice, chance, &all, best))
            .collect();
        let others = chances.iter().filter(|weighed| !reason::same(state, weighed.choice, best));
        let runner_up =
            others.max_by(|a, b| a.chance.total_cmp(&b.chance)).map(|weighed| weighed.choice);
        let aim = match state.places().len() {
            0 if state.side(state.turn()).len() > 1 => phrase!("aim-team"),
            0 => phrase!("aim-win"),
            1 => phrase!("aim-second"),
            _ => phrase!("aim-third"),
        };
        Some(Self { best, reason: reason::why(state, best, runner_up, names), aim, chances })
    }

    pub(super) fn tenths(&self, choice: Choice) -> Tenths {
        tenths(self.chance(choice))
    }

    /// The chance that a choice gives away.
    pub(super) fn cost(&self, choice: Choice) -> Tenths {
        self.tenths(self.best).saturating_sub(self.tenths(choice))
    }

    pub(super) fn chance(&self, choice: Choice) -> f64 {
        self.chances
            .iter()
            .find(|weighed| weighed.choice == choice)
            .map_or(0.0, |weighed| weighed.chance)
    }
}

fn tenths(share: f64) -> Tenths {
    (1000.0 * share).round() as Tenths
}

/// "30.4", with no sign.
pub(super) fn percent(chance: Tenths) -> String {
    format!("{}.{}", chance / 10, chance % 10)
}

/// A chance in the bots' fixed point, as a share of 1.
pub(super) fn share(chance: impl Into<i64>) -> f64 {
    chance.into() as f64 / f64::from(bot::CERTAIN)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::game::{Dice, tests::at};

    fn hint(words: &str, position: Value, dice: &[u8]) -> Option<Hint> {
        let mut state = at(words, position);
        state.roll(Dice::new(dice).unwrap()).unwrap();
        Hint::new(&state, &["Ann", "Ben", "Cy", "Di"].map(str::to_owned))
    }

    #[test]
    fn a_ludo_hint_names_the_best_move_and_what_it_does() {
        let cases = [
            ("", json!([[18, 2], [48, 56]]), 4, 0, "captures Ben"),
            ("", json!([[3, 44], [14, -1]]), 5, 1, "gets out of Ben's reach"),
            ("", json!([[3, 48], [18, -1]]), 4, 1, "reaches the safe home column"),
            ("", json!([[12, -1], [-1, -1]]), 6, 1, "brings a new token into play"),
            ("", json!([[5, 40], [16, 56]]), 3, 0, "keeps token 2 out of Ben's reach"),
            (" star", json!([[5, 36], [-1, -1]]), 3, 1, "lands on a safe square"),
            (" star", json!([[5, 5], [-1, -1]]), 2, 0, "is the only choice"),
        ];
        for (preset, tokens, die, token, reason) in cases {
            let position = json!({ "turn": 0, "tokens": tokens });
            let hint = hint(&format!("ludo tokens=2{preset}"), position, &[die]).unwrap();
            assert_eq!(
                (hint.best, hint.reason.to_string().as_str()),
                (Choice::Move(token), reason)
            );
            assert_eq!(hint.chances.len(), 2);
            assert!(hint.chances.iter().all(|weighed| weighed.chance <= hint.chance(hint.best)));
        }
    }

    #[test]
    fn choices_with_the_same_percentage_are_told_apart() {
        let standings = |tokens: Value, die: u8| {
            let hint =
                hint("ludo stacking=on", json!({ "turn": 0, "tokens": tokens }), &[die]).unwrap();
            let mut all: Vec<_> = hint.chances.iter().map(|one| one.standing.to_string()).collect();
            all.sort();
            all
        };
        // The game is as good as lost, whichever token moves.
        let hopeless = standings(json!([[1, 5, 9, 14], [56, 56, 56, 55]]), 2);
        assert_eq!(hopeless, ["2nd", "3rd", "4th", "best"]);
        let twins = standings(json!([[18, 2, 2, 2], [48, 56, 56, -1]]), 4);
        assert_eq!(twins, ["2nd", "best", "same as token 2", "same as token 2"]);
    }

    #[test]
    fn a_hint_follows_the_house_rules() {
        let yard = [-1, -1];
        let cases = [
            (
                "must-capture=on",
                json!([[28, 10], [5, -1]]),
                3,
                0,
                "captures Ben and opens the column",
            ),
            (
                "must-capture=on",
                json!([[49, 10], [-1, -1]]),
                4,
                1,
                "keeps token 1 from going round again",
            ),
            ("bounce=on", json!([[55, 10], [-1, -1]]), 5, 1, "keeps token 1 from bouncing back"),
            ("teams=on", json!([[56, 56], [20, -1], [2, 4], yard]), 3, 1, "captures Ben"),
        ];
        for (house, tokens, die, token, reason) in cases {
            let position = json!({ "turn": 0, "tokens": tokens });
            let hint = hint(&format!("ludo tokens=2 {house}"), position, &[die]).unwrap();
            assert_eq!(
                (hint.best, hint.reason.to_string().as_str()),
                (Choice::Move(token), reason)
            );
        }
    }

    #[test]
    fn a_hint_says_what_its_chances_are_chances_of() {
        let aim = |house: &str, tokens: [i8; 3]| {
            let [a, b, c] = tokens.map(|at| [at]);
            let position = json!({ "turn": 0, "tokens": [[3], a, b, c] });
            hint(&format!("ludo tokens=1 {house}"), position, &[1]).unwrap().aim
        };
        assert_eq!(aim("play-on=on", [-1, -1, -1]), "to win");
        assert_eq!(aim("play-on=on", [56, -1, -1]), "for second place");
        assert_eq!(aim("play-on=on", [56, 56, -1]), "for third place");
        assert_eq!(aim("teams=on", [56, -1, -1]), "for your team to win");
    }

    #[test]
    fn a_hog_hint_says_why_to_roll_or_hold() {
        let cases = [
            ([0, 0], 3, Choice::Roll, "risks only 8 for the chance of more"),
            ([0, 10], 25, Choice::Hold, "banks 30 and takes the lead"),
            ([0, 95], 25, Choice::Roll, "presses on, because Ben is close to winning"),
            ([70, 70], 22, Choice::Roll, "goes for the win, only 3 away"),
        ];
        for (scores, at_risk, best, reason) in cases {
            let position = json!({ "turn": 0, "scores": scores, "at_risk": at_risk });
            let hint = hint("hog pig", position, &[5]).unwrap();
            assert_eq!((hint.best, hint.reason.to_string().as_str()), (best, reason));
        }
        let classic = |score| hint("hog", json!({ "turn": 0, "scores": [score, 0] }), &[6, 6]);
        assert!(classic(0).unwrap().reason.to_string().ends_with("holding protects nothing"));
        assert_eq!(classic(90), None);
    }
}

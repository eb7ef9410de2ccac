//! What decided a game, in a few sentences.

use super::{Review, WeighedChoice};
use crate::base::phrase::Phrase;
use crate::bot;
use crate::game::{Happening, Moment, Seat, State};
use crate::view::hint::share;
use crate::view::story;

fn whole(share: f64) -> i32 {
    (100.0 * share).round() as i32
}

impl Review {
    /// What a mistake did to a side's chance. What another gives away is shared among the rest in
    /// proportion to their chances.
    fn worth(slip: &WeighedChoice, side: &[Seat]) -> f64 {
        let cost = f64::from(slip.cost()) / 1000.0;
        let mover = slip.state.turn();
        if side.contains(&mover) {
            return -cost;
        }
        let chances = bot::chances(&slip.state).map(share);
        cost * (chances[side[0]] / (1.0 - chances[mover]).max(f64::EPSILON)).min(1.0)
    }

    /// Fills in `summary` and `turning_point`, from the rest.
    pub(super) fn summarise(&mut self, moments: &[Moment], end: &State, names: &[String]) {
        let Some(&winner) = end.places().first() else {
            return self.summary.push(phrase!("review-undecided"));
        };
        let side = end.side(winner);
        let who = story::names_of(&side, names);
        let rivals: Vec<Seat> = (0..names.len()).filter(|seat| !side.contains(seat)).collect();
        if rivals.iter().all(|&seat| end.has_forfeited(seat)) {
            return self.summary.push(phrase!("review-by-default", who));
        }
        let skill: f64 = self.slips.iter().map(|slip| Self::worth(slip, &side)).sum();
        let luck = self.players[winner].luck;
        let verdict = if skill > luck {
            phrase!("review-by-choices", who)
        } else {
            phrase!("review-by-dice", who)
        };
        let luck = format!("{:+}", whole(luck));
        let shares = match whole(skill) {
            ..0 => phrase!("review-despite"),
            skill => phrase!("review-shares", luck, skill = format!("{skill:+}")),
        };
        self.summary = vec![verdict, shares];

        let rise = |roll: usize| self.chart[roll][winner] - self.chart[roll - 1][winner];
        // That the last roll won the game is no news.
        let earlier_rolls = 1..self.chart.len().saturating_sub(1);
        let Some(roll) = earlier_rolls.max_by(|&a, &b| rise(a).total_cmp(&rise(b))) else {
            return;
        };
        let is_roll = |moment: &Moment| matches!(moment.happening, Happening::Rolled { .. });
        let turns = moments.chunk_by(|_, next| !is_roll(next));
        let Some(turn) = turns.filter(|turn| is_roll(&turn[0])).nth(roll - 1) else { return };
        let what =
            Phrase::paragraph(turn.iter().take(2).map(|moment| story::moment(moment, names)));
        let [from, to] = [roll - 1, roll].map(|row| whole(self.chart[row][winner]));
        self.summary.push(phrase!("review-turning-point", roll, who, from, to, what));
        self.turning_point = Some(roll as u32);
    }
}

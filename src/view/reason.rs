//! Why one choice is better than another, in a few words that follow its name: "captures Ben".
//!
//! The expert weighs chances and has no reasons. These name what a person would see as the plainest
//! difference between the two choices.

use super::story;
use crate::base::phrase::Phrase;
use crate::bot::chaser;
use crate::game::ludo::{self, YARD};
use crate::game::{Choice, Seat, State, hog};

/// Whether two choices come to the same thing, as two tokens on one square do.
pub fn same(state: &State, one: Choice, other: Choice) -> bool {
    match (state, one, other) {
        (State::Ludo(game), Choice::Move(one), Choice::Move(other)) => {
            let at = |token: u8| game.tokens(game.owner()).get(usize::from(token));
            at(one) == at(other)
        }
        (State::Ludo(_) | State::Hog(_), ..) => one == other,
    }
}

/// Whether the seat on turn has choices that differ.
pub fn is_real_choice(state: &State) -> bool {
    state.choices().windows(2).any(|pair| !same(state, pair[0], pair[1]))
}

/// What speaks for `best` rather than `other`, if there is another.
pub fn why(state: &State, best: Choice, other: Option<Choice>, names: &[String]) -> Phrase {
    let reason = match (state, best, other) {
        (State::Ludo(game), Choice::Move(best), Some(Choice::Move(other))) => {
            WeighedMove::new(game, best)
                .zip(WeighedMove::new(game, other))
                .map(|(best, other)| best.over(&other, names))
        }
        (State::Hog(game), _, Some(_)) => Some(roll_or_hold(game, best, names)),
        (State::Ludo(_) | State::Hog(_), ..) => None,
    };
    reason.unwrap_or_else(|| phrase!("reason-only"))
}

/// A move, and what can be seen of its results.
struct WeighedMove {
    made: ludo::Move,
    /// The squares that the token had to go before the move.
    left: u8,
    /// Who could reach the token with one die before the move, and who can after it.
    fled: Option<Seat>,
    exposed: Option<Seat>,
    /// An opponent that it can now reach with one die.
    chases: Option<Seat>,
    left_shelter: bool,
    sheltered: bool,
    blockades: bool,
    wins: bool,
    /// Whether no other token of the seat is further on the ring.
    leads: bool,
}

impl WeighedMove {
    fn new(game: &ludo::State, token: u8) -> Option<Self> {
        let mut after = *game;
        let made = after.advance(token)?;
        let seat = made.owner;
        let is_safe = |at| game.square(seat, at).is_some_and(|square| game.rules().is_safe(square));
        let shape = game.shape();
        let left = shape.squares_left(made.from);
        let is_further =
            |&at: &ludo::Progress| shape.ring_offset(at).is_some() && shape.squares_left(at) < left;
        Some(Self {
            made,
            left,
            fled: chaser(game, seat, made.from),
            exposed: chaser(&after, seat, made.to),
            chases: story::nearest_prey(&after, seat, made.to).map(|prey| prey.rival),
            left_shelter: is_safe(made.from),
            sheltered: is_safe(made.to),
            blockades: after.is_blockade(seat, made.to),
            wins: after.is_over() && game.places().next().is_none(),
            leads: !game.tokens(seat).iter().any(is_further),
        })
    }

    fn over(&self, other: &Self, names: &[String]) -> Phrase {
        let token = other.made.token + 1;
        if self.made.captures() {
            let whom = story::victims(&self.made, names);
            return if self.made.opens_column() {
                phrase!("reason-opens-column", whom)
            } else {
                phrase!("reason-captures", whom)
            };
        }
        match (self.fled, self.exposed, other.exposed, self.chases) {
            _ if self.wins => phrase!("reason-wins"),
            _ if self.made.finishes() => phrase!("reason-home"),
            _ if self.made.reaches_column() => {
                phrase!("reason-column")
            }
            _ if self.blockades => phrase!("reason-blockade"),
            (Some(seat), None, ..) => phrase!("reason-escapes", name = names[seat]),
            _ if self.made.from == YARD => phrase!("reason-enters"),
            _ if self.sheltered => phrase!("reason-safe"),
            _ if other.made.passes_mouth() && !self.made.passes_mouth() => {
                phrase!("reason-not-round", token)
            }
            _ if other.made.bounces() && !self.made.bounces() => {
                phrase!("reason-no-bounce", token)
            }
            (_, None, Some(seat), _) if other.fled.is_none() => {
                phrase!("reason-out-of-reach", token, name = names[seat])
            }
            _ if other.left_shelter => phrase!("reason-stays-safe", token),
            (.., Some(seat)) => phrase!("reason-threatens", name = names[seat]),
            _ if self.made.is_from_column() || self.made.passes_mouth() => {
                phrase!("reason-stands-best", token)
            }
            _ if other.made.is_from_column() => phrase!("reason-not-safe-yet"),
            _ if self.leads => phrase!("reason-front"),
            _ if self.left > other.left => {
                phrase!("reason-behind")
            }
            _ => phrase!("reason-nearer"),
        }
    }
}

fn roll_or_hold(game: &hog::State, best: Choice, names: &[String]) -> Phrase {
    /// About what one turn can be hoped to bring.
    const TURN: i32 = 20;
    let me = game.turn();
    let goal = i32::from(game.rules().goal);
    let at_risk = game.at_risk();
    let total = game.scores()[me] + at_risk;
    let others = (0..game.seats()).filter(|&seat| seat != me && !game.has_forfeited(seat));
    let rival = others.max_by_key(|&seat| game.scores()[seat]).unwrap_or(me);
    let name = &names[rival];
    let theirs = game.scores()[rival];
    match best {
        _ if game.rules().variant == hog::Variant::Classic => {
            phrase!("reason-average")
        }
        Choice::Hold if game.scores()[me] > theirs => phrase!("reason-keeps-lead", at_risk),
        Choice::Hold if total > theirs => phrase!("reason-takes-lead", at_risk),
        Choice::Hold => phrase!("reason-too-much", at_risk),
        _ if goal - total <= TURN => phrase!("reason-goes-for-win", left = goal - total),
        _ if at_risk < TURN => phrase!("reason-small-risk", at_risk),
        _ if goal - theirs <= 2 * TURN => phrase!("reason-presses-on", name),
        _ if theirs > total => phrase!("reason-catch-up", name),
        _ => phrase!("reason-worth-it", at_risk),
    }
}

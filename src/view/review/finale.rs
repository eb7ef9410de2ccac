//! What an end screen shows: everyone's place, and the game's best moments.

use serde::Serialize;

use crate::base::limits::MAX_SEATS;
use crate::base::phrase::Phrase;
use crate::base::sorting::SortBy;
use crate::game::hog::HogRoll;
use crate::game::{DropCause, Happening, Moment, RollOutcome, Seat, State};
use crate::view::story;

/// The least that is worth telling: squares or points made up, squares that a captured token had
/// come, and points lost to one roll.
const FAR_BEHIND: i32 = 20;
const LONG_WAY: i32 = 26;
const PAINFUL_LOSS: i32 = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Finale {
    /// Every seat, the winner first.
    pub places: Vec<Placing>,
    /// A few at most, in the order in which they happened.
    pub highlights: Vec<Highlight>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Placing {
    pub seat: Seat,
    /// From 1. Partners share one, as do those who got equally far.
    pub rank: usize,
    /// How far the seat got: "2 home, 37 squares to go", "84 points".
    pub text: Phrase,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameHighlight"))]
pub struct Highlight {
    /// The number of the roll at which it happened.
    pub roll: u32,
    /// Whose moment it was.
    pub seat: Seat,
    pub text: Phrase,
}

/// The best so far of one kind of moment.
#[derive(Debug, Clone, Copy, Default)]
struct Best {
    size: i32,
    roll: u32,
    seat: Seat,
    /// The other seat concerned, where there is one.
    other: Seat,
}

impl Best {
    fn challenge(&mut self, rival: Self) {
        if rival.size > self.size {
            *self = rival;
        }
    }
}

/// Watches a game for its best moments, in the same time and space however long that is.
#[derive(Debug, Clone, Default)]
pub struct Highlights {
    roll: u32,
    /// The latest move or hold. A drop can still take it back, until the next roll.
    pending: Option<Moment>,
    /// For each seat, the furthest that its side was behind the leader.
    deficits: [Best; MAX_SEATS],
    /// The capture that undid the longest way.
    capture: Best,
    captures: [Best; MAX_SEATS],
    /// The points of the turn in progress, the most that a turn kept, and the most that one lost.
    turn_points: i32,
    best_turn: Best,
    bust: Best,
    /// Why each seat that has forfeited did so.
    causes: [Option<DropCause>; MAX_SEATS],
}

impl Highlights {
    pub fn watch(&mut self, moment: &Moment) {
        match moment.happening {
            Happening::Rolled { number, .. } => {
                self.settle();
                self.roll = number;
                self.count(moment);
            }
            Happening::Dropped { ref seats, cause } => {
                for &seat in seats {
                    self.causes[seat].get_or_insert(cause);
                }
                self.pending = None;
                if moment.after.turn() != moment.before.turn() {
                    self.turn_points = 0;
                }
            }
            Happening::Away { .. } | Happening::Back { .. } => {}
            Happening::Moved(_) | Happening::Held { .. } => self.pending = Some(moment.clone()),
        }
    }

    fn settle(&mut self) {
        if let Some(moment) = self.pending.take() {
            self.count(&moment);
        }
    }

    fn count(&mut self, Moment { happening, before, after, .. }: &Moment) {
        let roll = self.roll;
        let seat = before.turn();
        let best = |size| Best { size, roll, seat, other: seat };
        match (happening, before) {
            (Happening::Moved(made), State::Ludo(game)) => {
                for (other, token) in made.captured() {
                    let left = game.shape().squares_left(game.tokens(other)[usize::from(token)]);
                    // How far a token is from a shut column says nothing of what it loses.
                    if game.is_open(other) {
                        self.capture
                            .challenge(Best { other, ..best(whole_way(before) - i32::from(left)) });
                    }
                    self.captures[seat] = best(self.captures[seat].size + 1);
                }
            }
            (&Happening::Rolled { effect: RollOutcome::Hog(roll), .. }, _) => match roll {
                HogRoll::Scored(points) => self.turn_points += points,
                HogRoll::Deducted(points) => self.turn_points -= points,
                HogRoll::Lost(points) => {
                    self.bust.challenge(best(points));
                    self.turn_points = 0;
                }
            },
            (_, State::Ludo(_) | State::Hog(_)) => {}
        }
        if after.turn() != seat || after.is_over() {
            self.best_turn.challenge(best(std::mem::take(&mut self.turn_points)));
        }
        let seats = (0..after.seats()).filter(|&seat| !after.is_out(seat));
        let Some((lead, other)) = seats.clone().map(|seat| (to_go(after, seat), seat)).min() else {
            return;
        };
        for seat in seats {
            self.deficits[seat].challenge(Best {
                size: to_go(after, seat) - lead,
                roll,
                seat,
                other,
            });
        }
    }

    /// The finale of a game that has ended at `end`. `names` are by seat.
    pub fn finale(mut self, end: &State, names: &[String]) -> Finale {
        self.settle();
        let mut highlights = Vec::new();
        let mut tell = |best: Best, least: i32, text: Phrase| {
            if best.size >= least {
                highlights.push(Highlight { roll: best.roll, seat: best.seat, text });
            }
        };
        let name = |best: Best| &names[best.seat];
        // Whoever wins because the others stopped, or outlasts a leader who did, has made up nothing.
        if let Some(winner) = end.winner().filter(|&winner| to_go(end, winner) <= 0)
            && let best @ Best { size, other, .. } = self.deficits[winner]
            && !end.is_out(other)
        {
            let [us, them] = [winner, other].map(|seat| story::names_of(&end.side(seat), names));
            let text = match end {
                State::Ludo(_) => phrase!("highlight-comeback-squares", us, size, them),
                State::Hog(_) => phrase!("highlight-comeback-points", us, size, them),
            };
            tell(best, FAR_BEHIND, text);
        }
        let best @ Best { size, other, .. } = self.capture;
        let victim = &names[other];
        let left = whole_way(end) - size;
        let text = phrase!("highlight-capture", name = name(best), victim, left);
        tell(best, LONG_WAY, text);
        let mut hunters = self.captures;
        hunters.order_by(|hunter| -hunter.size);
        let [best, second, ..] = hunters;
        let text = phrase!("highlight-most-captures", name = name(best), count = best.size);
        tell(best, 2.max(second.size + 1), text);
        let best = self.best_turn;
        tell(best, 1, phrase!("highlight-best-turn", name = name(best), points = best.size));
        let best = self.bust;
        tell(best, PAINFUL_LOSS, phrase!("highlight-bust", name = name(best), points = best.size));
        highlights.order_by(|highlight| highlight.roll);
        let mut places = places(end);
        for place in places.iter_mut().filter(|place| end.has_forfeited(place.seat)) {
            place.text = why_out(self.causes[place.seat]);
        }
        Finale { places, highlights }
    }
}

/// The squares or points from the start to the finish.
fn whole_way(state: &State) -> i32 {
    match state {
        State::Ludo(game) => game.shape().finish().into(),
        State::Hog(game) => game.rules().goal.into(),
    }
}

/// The squares or points that a seat's side lacks.
fn to_go(state: &State, seat: Seat) -> i32 {
    match state {
        State::Ludo(game) => {
            let tokens = game.side(seat).flat_map(|seat| game.tokens(seat));
            let mut left: Vec<i32> =
                tokens.map(|&at| game.shape().squares_left(at).into()).collect();
            left.order_by(Clone::clone);
            left.iter().take(game.rules().goal().into()).sum()
        }
        State::Hog(game) => i32::from(game.rules().goal) - game.scores()[seat],
    }
}

/// Those who earned a place, then the others by how far they got, then those who forfeited.
pub fn places(end: &State) -> Vec<Placing> {
    let earned = end.places();
    let standing = |seat: Seat| {
        let side = end.side(seat);
        let place = earned.iter().position(|placed| side.contains(placed));
        // Those who earned no place come after all who did.
        (
            place.unwrap_or(earned.len()),
            side.iter().any(|&member| end.has_forfeited(member)),
            to_go(end, seat),
        )
    };
    let mut standings: Vec<_> = (0..end.seats()).map(standing).collect();
    standings.order_by(Clone::clone);
    if end.side(0).len() > 1 {
        standings.dedup();
    }
    let rank = |seat| 1 + standings.partition_point(|&other| other < standing(seat));
    let place = |seat| Placing { seat, rank: rank(seat), text: how_far(end, seat) };
    let mut places: Vec<_> = (0..end.seats()).map(place).collect();
    places.order_by(|place| place.rank);
    places
}

fn how_far(end: &State, seat: Seat) -> Phrase {
    match end {
        _ if end.is_out(seat) => phrase!("place-out-with-partner"),
        State::Hog(game) => phrase!("place-points", points = game.scores()[seat]),
        State::Ludo(game) => match (game.home(seat), to_go(end, seat)) {
            (home, 0) => phrase!("place-home", home),

            (home, left) => phrase!("place-to-go", home, left),
        },
    }
}

fn why_out(cause: Option<DropCause>) -> Phrase {
    match cause {
        Some(DropCause::Resigned) => phrase!("place-resigned"),
        Some(DropCause::Silence) => phrase!("place-dropped-out"),
        Some(DropCause::Cheating) => phrase!("place-cheated"),
        Some(DropCause::Left) | None => phrase!("place-left"),
    }
}

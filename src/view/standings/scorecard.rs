//! What one record means for each of its players.

use serde::{Deserialize, Serialize};

use crate::base::sorting::SortBy;
use crate::base::text::Name;
use crate::bot::{self, Level};
use crate::game::{Game, Seat, State};
use crate::protocol::log::{Log, Owner};
use crate::view::review::{PlayerReview, Review, places};

/// All that the standings need of one record. It takes a review, so it is worth caching.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scorecard {
    pub(super) game: Game,
    pub ending: Ending,
    pub(super) rolls: u32,
    /// In the order of the lobby. There are none in a game that means nothing for anybody.
    pub(super) players: Vec<Score>,
}

/// How a record ends. Of two copies of one game, the later kind tells more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ending {
    Unfinished,
    SideGame,
    /// An older version finished it, and the result does not count.
    TooFewSigned,
    /// It stops before the End, and a player on this computer had left it or lost the seat.
    GivenUp,
    Counts,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    /// As the player gave it, with no number to tell it from another's.
    pub name: Name,
    pub bot: Option<Level>,
    /// The first seat of the player's team, or else its own.
    pub side: Seat,
    pub fate: Fate,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Fate {
    Decided(Finish),
    Unfinished {
        behind: bool,
    },
    /// This record can't say. The others played on after this computer left, for instance.
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Finish {
    pub won: bool,
    /// From 1. A game that nobody won has no places.
    pub place: Option<u8>,
    pub luck: Chance,
    pub mistakes: Chance,
}

/// In billionths. A whole number is short in the cache, which then changes no figure.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Chance(i64);

impl Chance {
    pub fn new(share: f64) -> Self {
        Self((share * 1e9).round() as i64)
    }

    pub fn share(self) -> f64 {
        self.0 as f64 / 1e9
    }
}

impl Score {
    pub fn won(&self) -> bool {
        matches!(self.fate, Fate::Decided(Finish { won: true, .. }))
    }
}

impl Scorecard {
    /// `mine` says for each player whether it played on the node that wrote the log, and `has_left`
    /// whether that node has left for good.
    pub fn new(log: &Log, mine: &[bool], has_left: bool) -> Self {
        let cursor = log.cursor();
        let terms = log.genesis().terms();
        let order = cursor.order().unwrap_or_default();
        let is_mine = |&seat: &Seat| mine.get(usize::from(order[seat])) == Some(&true);
        let given_up: Vec<Seat> = (0..order.len())
            .filter(is_mine)
            .filter(|&seat| has_left || cursor.state.is_out(seat))
            .collect();
        let (ending, fates) = if terms.is_side_game() {
            (Ending::SideGame, Vec::new())
        } else if log.counts() {
            (Ending::Counts, at_the_end(log, &cursor.state))
        } else if cursor.is_finished() {
            (Ending::TooFewSigned, Vec::new())
        } else if given_up.is_empty() {
            (Ending::Unfinished, where_it_stopped(log))
        } else {
            (Ending::GivenUp, after_giving_up(log, &given_up, has_left))
        };
        let mut seats: Vec<Seat> = (0..order.len().min(fates.len())).collect();
        seats.order_by(|&seat| order[seat]);
        let score = |seat: Seat| {
            let player = &terms.players[usize::from(order[seat])];
            Score {
                name: player.name.clone(),
                bot: match player.owner {
                    Owner::Bot(level) => Some(level),
                    Owner::Member(_) => None,
                },
                side: cursor.state.side(seat)[0],
                fate: fates[seat],
            }
        };
        let players = seats.into_iter().map(score).collect();
        Self { game: terms.rules.game(), ending, rolls: cursor.rolls(), players }
    }

    /// Of the copies of one game, the highest is believed.
    pub fn authority(&self) -> (Ending, u32) {
        (self.ending, self.rolls)
    }
}

fn review(log: &Log) -> Review {
    let order = log.cursor().order().unwrap_or_default();
    let name = |&player: &u8| log.genesis().names()[usize::from(player)].clone();
    Review::new(&log.moments(), &order.iter().map(name).collect::<Vec<_>>())
}

/// Each seat's fate in a game that came to `end`.
fn at_the_end(log: &Log, end: &State) -> Vec<Fate> {
    let winners = end.winners();
    let places = places(end);
    let fate = |(seat, player): (Seat, &PlayerReview)| {
        let place = places.iter().find(|place| place.seat == seat && !winners.is_empty());
        Fate::Decided(Finish {
            won: winners.contains(&seat),
            place: place.map(|place| place.rank as u8),
            luck: Chance::new(player.luck),
            mistakes: Chance::new(player.lost),
        })
    };
    review(log).players.iter().enumerate().map(fate).collect()
}

/// Nobody can tell who pulled a plug, so everyone who was still in the game has left it unfinished.
fn where_it_stopped(log: &Log) -> Vec<Fate> {
    let state = &log.cursor().state;
    let chances = bot::chances(state);
    let best = chances.iter().copied().max().unwrap_or(0);
    let fate = |seat: Seat| {
        if state.is_out(seat) {
            return Fate::Unknown;
        }
        Fate::Unfinished { behind: log.cursor().rolls() > 0 && chances[seat] < best }
    };
    (0..state.seats()).map(fate).collect()
}

/// Seats that were given up have lost, unless they had earned a place. That may decide the game for
/// the others too.
fn after_giving_up(log: &Log, given_up: &[Seat], has_left: bool) -> Vec<Fate> {
    let mut state = log.cursor().state;
    let playing: Vec<_> = given_up.iter().copied().filter(|&seat| state.is_playing(seat)).collect();
    if !playing.is_empty() {
        state.forfeit(&playing);
    }
    let mut fates = at_the_end(log, &state);
    if state.is_over() {
        return fates;
    }
    let others = where_it_stopped(log);
    let earned = state.places();
    let last_place = (0..state.seats()).filter(|&seat| state.side(seat)[0] == seat).count();
    for (seat, fate) in fates.iter_mut().enumerate() {
        match fate {
            Fate::Decided(finish) if given_up.contains(&seat) => {
                let place = earned.iter().position(|&other| other == seat);
                finish.won = place == Some(0);
                finish.place = Some(place.map_or(last_place, |above| above + 1) as u8);
            }
            _ if has_left => *fate = Fate::Unknown,
            _ => *fate = others[seat],
        }
    }
    fates
}

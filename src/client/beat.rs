//! How a game's events are acted out: what is shown, in which order, and for how long.

use serde::Serialize;

use super::phrases;
use crate::base::phrase::Phrase;
use crate::game::Seat;
use crate::game::ludo::Progress;
use crate::view::{Board, Event, EventKind, Landing, Picture, Replay, SeatView, TokenRef};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Beat {
    #[serde(flatten)]
    pub act: BeatKind,
    /// How long the next beat waits, at the normal pace.
    pub millis: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "act", rename_all = "snake_case")]
pub enum BeatKind {
    /// A game begins, and what is left of the one before is dropped.
    Begin {
        picture: Picture,
    },
    /// The dice tumble, and come to rest on these faces.
    Throw {
        seat: Seat,
        faces: Vec<u8>,
    },
    /// A token steps on each square of `path`.
    Walk {
        mover: TokenRef,
        from: Progress,
        path: Vec<Progress>,
    },
    /// The token that has walked captures.
    Strike {
        mover: TokenRef,
    },
    /// Captured tokens go back to the yard, each from the progress beside it.
    SendBack {
        victims: Vec<(TokenRef, Progress)>,
    },
    /// The token that has walked is home.
    Arrive {
        mover: TokenRef,
    },
    /// A line of the story, and the game after it. A repeated line is in the story already.
    Tell {
        told: StoryLine,
        picture: Picture,
        past: bool,
        repeated: bool,
    },
    Cheer {
        banner: Banner,
    },
}

/// A line of the game's story.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StoryLine {
    /// The seat whose roll, move or hold it was.
    pub seat: Option<Seat>,
    pub text: Phrase,
}

/// Someone has won, or has earned a place while the others play on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Banner {
    /// The seat whose colour it has.
    pub seat: Seat,
    pub text: Phrase,
}

const THROW: u32 = 500;
const STEP: u32 = 130;
const STRIKE: u32 = 600;
const SEND_BACK: u32 = 600;
const ARRIVE: u32 = 400;
const CHEER: u32 = 1800;
/// More bots than these share the time that these would take.
const UNHURRIED_BOTS: u32 = 3;
// The time to read what a choice did.
const AFTER_MOVE: u32 = 400;
const AFTER_CAPTURE: u32 = 800;
const AFTER_HOLD: u32 = 900;
/// Nobody notices a slip and finds a key in less.
const SHORTEST_MOMENT: u32 = 500;

/// How long a person's move is acted out, or with no landing their hold.
pub(super) fn choice_millis(landing: Option<&Landing>) -> u32 {
    let Some(Landing { path, captures, .. }) = landing else { return AFTER_HOLD };
    let rest = if captures.is_empty() { AFTER_MOVE } else { STRIKE + SEND_BACK + AFTER_CAPTURE };
    STEP * path.len() as u32 + rest
}

/// How long the token walks, or the shortest moment if that is longer.
pub(super) fn walk_millis(landing: Option<&Landing>) -> u32 {
    landing.map_or(0, |landing| STEP * landing.path.len() as u32).max(SHORTEST_MOMENT)
}

/// The times that depend on the game. A share is in hundredths of a person's ordinary move.
struct Pacing {
    /// The share of a bot's roll that ends its turn.
    bots_last_roll: u32,
    /// The share of a person's roll that ends their turn.
    persons_last_roll: u32,
    /// The share of any other step of a bot.
    bots_step: u32,
    /// The same two with more than [`UNHURRIED_BOTS`], before those bots share the time.
    crowds_last_roll: u32,
    crowds_step: u32,
    /// The milliseconds in which to read what a roll did.
    reading_a_roll: u32,
}

impl Pacing {
    fn of(board: &Board) -> Self {
        match board {
            // Nobody is in suspense over a bot's steps, or over a roll that moves nothing.
            Board::Ludo { .. } => Self {
                bots_last_roll: 20,
                persons_last_roll: 50,
                bots_step: 36,
                crowds_last_roll: 20,
                crowds_step: 36,
                reading_a_roll: 550,
            },
            // All that happens in Double Hog is in its words, which take time to read.
            Board::Hog { .. } => Self {
                bots_last_roll: 70,
                persons_last_roll: 100,
                bots_step: 70,
                // Of many bots, only the end of each turn is read. The story keeps the rest.
                crowds_last_roll: 55,
                crowds_step: 7,
                reading_a_roll: 1000,
            },
        }
    }
}

/// How long an event takes, in hundredths of a person's ordinary move.
fn share_of_time(event: &Event, after: &Picture, seats: &[SeatView]) -> u32 {
    let (EventKind::Roll { seat, .. }
    | EventKind::Move { seat, .. }
    | EventKind::Hold { seat, .. }) = event.kind
    else {
        return 100;
    };
    let plays_itself = |player: &SeatView| player.is_computer() || player.away;
    let is_bot = seats.get(seat).is_some_and(plays_itself);
    let pacing = Pacing::of(&after.board);
    let is_last_roll = matches!(event.kind, EventKind::Roll { .. }) && after.turn != Some(seat);
    let captures = matches!(&event.kind, EventKind::Move { captured, .. } if !captured.is_empty());
    if !is_bot {
        return if is_last_roll { pacing.persons_last_roll } else { 100 };
    }
    let bots = seats.iter().filter(|player| plays_itself(player)).count() as u32;
    let is_hold = matches!(event.kind, EventKind::Hold { .. });
    let share = match bots > UNHURRIED_BOTS {
        _ if captures => 70,
        false if is_last_roll => pacing.bots_last_roll,
        false => pacing.bots_step,
        true if is_last_roll || is_hold => pacing.crowds_last_roll,
        true => pacing.crowds_step,
    };
    share * UNHURRIED_BOTS / bots.max(UNHURRIED_BOTS)
}

/// The beats of each event of a record, to be played one step at a time.
pub fn replay_beats(replay: &Replay) -> Vec<Vec<Beat>> {
    let mut steps = Vec::new();
    let mut before = None;
    for event in &replay.events {
        steps.push(of(&Event { past: false, ..event.clone() }, before, &replay.seats));
        before = event.picture.as_ref().or(before);
    }
    steps
}

/// `before` is the game before the event, if that has been shown. What is past takes no time.
pub(super) fn of(event: &Event, before: Option<&Picture>, seats: &[SeatView]) -> Vec<Beat> {
    let Some(after) = &event.picture else { return Vec::new() };
    let mut beats = Vec::new();
    let share = if event.past { 0 } else { share_of_time(event, after, seats) };
    let mut add = |act, millis| beats.push(Beat { act, millis: millis * share / 100 });
    // The seat that acts, and the time to read what it did.
    let (seat, rest) = match &event.kind {
        EventKind::Start { .. } => {
            add(BeatKind::Begin { picture: after.clone() }, 0);
            (None, 1600)
        }
        EventKind::Roll { seat, dice, .. } => {
            add(BeatKind::Throw { seat: *seat, faces: dice.to_vec() }, THROW);
            (Some(*seat), Pacing::of(&after.board).reading_a_roll)
        }
        EventKind::Move { seat, owner, token, from, to, path, captured, .. } => {
            let mover = TokenRef { seat: *owner, token: *token };
            add(
                BeatKind::Walk { mover, from: *from, path: path.clone() },
                STEP * path.len() as u32,
            );
            if !captured.is_empty() {
                let victims =
                    captured.iter().map(|&victim| (victim, progress(before, victim))).collect();
                add(BeatKind::Strike { mover }, STRIKE);
                add(BeatKind::SendBack { victims }, SEND_BACK);
            } else if after.board.shape().is_some_and(|shape| *to == shape.finish()) {
                add(BeatKind::Arrive { mover }, ARRIVE);
            }
            (Some(*seat), if captured.is_empty() { AFTER_MOVE } else { AFTER_CAPTURE })
        }
        EventKind::Hold { seat, .. } => (Some(*seat), AFTER_HOLD),
        EventKind::TakenBack { seat } => (Some(*seat), 0),
        EventKind::End { .. } => (None, 0),
        _ => (None, 1600),
    };
    let told = StoryLine { seat, text: event.text.clone() };
    add(
        BeatKind::Tell { told, picture: after.clone(), past: event.past, repeated: event.repeated },
        rest,
    );
    if let Some(banner) = banner(event, before, after, seats) {
        let millis = if event.past { 0 } else { CHEER };
        beats.push(Beat { act: BeatKind::Cheer { banner }, millis });
    }
    beats
}

fn banner(
    event: &Event,
    before: Option<&Picture>,
    after: &Picture,
    seats: &[SeatView],
) -> Option<Banner> {
    let (cheered, place) = match &event.kind {
        EventKind::End { winners, .. } => (&winners[..], 0),
        _ if after.turn.is_none() || event.past => return None,
        _ => {
            let place = before?.places.len();
            (after.places.get(place..=place)?, place)
        }
    };
    let names: Vec<_> = cheered.iter().filter_map(|&seat| Some(&*seats.get(seat)?.name)).collect();
    Some(Banner { seat: *cheered.first()?, text: phrases::cheer(&names, place) })
}

fn progress(picture: Option<&Picture>, token: TokenRef) -> Progress {
    picture.and_then(|picture| picture.board.progress(token)).unwrap_or(0)
}

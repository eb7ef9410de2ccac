//! The expert's judgement of a position: a small net, in integers.
//!
//! The first layer sums the rows of each token's facts. The second sees a seat's tokens pooled,
//! everyone's tokens pooled, and the seat's own facts, and gives the seat a score. A softmax turns
//! the scores into chances. Partners pool their scores. `train` holds the same net in floating point.

use std::array::from_fn;

use super::Features;
use crate::base::limits::MAX_SEATS;
use crate::bot::first::ludo::features::FACTS;
use crate::bot::{CERTAIN, Chances};
use crate::game::ludo::{State, TEAM_SIZE};

/// Units in each layer.
pub const WIDTH: usize = 32;
/// Binary places in a weight and in a unit's output.
pub const PLACES: u32 = 10;

/// After the first revision's facts come two square blocks with a row for each unit of the second layer: its
/// weights for the seat's own pool, and for everyone's.
pub const OWN: usize = FACTS;
pub const EVERYONE: usize = OWN + WIDTH;
/// The weights of the score: for the second layer, and straight from the seat's pool.
pub const SCORE: usize = EVERYONE + WIDTH;
pub const SHORTCUT: usize = SCORE + 1;
/// The rows of the first revision's net. A later revision's new facts follow them.
pub const ROWS: usize = SHORTCUT + 1;

pub type Row = [i16; WIDTH];

/// A file of weights is the rows in order, little-endian. The compiler decodes it.
pub const fn decode<const COUNT: usize>(bytes: &[u8]) -> [Row; COUNT] {
    assert!(bytes.len() == 2 * WIDTH * COUNT);
    let mut rows = [[0; WIDTH]; COUNT];
    let mut at = 0;
    while at < WIDTH * COUNT {
        rows[at / WIDTH][at % WIDTH] = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
        at += 1;
    }
    rows
}

/// A browser can show a game, and its ordinary bots can play it, before the weights have come.
#[cfg(target_family = "wasm")]
pub fn fetch(name: &str) -> Vec<Row> {
    let rows = crate::base::wasm::built_in(name).chunks_exact(2 * WIDTH);
    rows.map(|row| decode::<1>(row)[0]).collect()
}

/// Each racing seat's chance of being the next one home, when a roll is due. Partners both have
/// their team's.
pub fn chances<F: Features>(game: &State) -> Chances {
    let features = F::new(game);
    let weights = F::weights(game.shape());
    let mut pools = [[0; WIDTH]; MAX_SEATS];
    let mut everyone = [0; WIDTH];
    for (order, pool) in pools.iter_mut().enumerate().take(features.seats().len()) {
        let mut context = [0; WIDTH];
        features.context(order, |fact| add(&mut context, &weights[fact]));
        for at in features.in_play(order) {
            let mut units = context;
            features.token(order, at, |fact| add(&mut units, &weights[fact]));
            add(pool, &each(|unit| units[unit].max(0)));
        }
        add(&mut everyone, &each(|unit| pool[unit] >> 2));
    }
    let shared = layer(&weights[EVERYONE..SCORE], &everyone);
    let mut scores = [None; MAX_SEATS];
    for (order, &seat) in features.seats().iter().enumerate() {
        let mut units = layer(&weights[OWN..EVERYONE], &pools[order]);
        add(&mut units, &shared);
        features.seat(order, |fact| add(&mut units, &weights[fact]));
        let score = dot(&each(|unit| units[unit].max(0)), &weights[SCORE]);
        scores[seat] = Some(i64::from(score) + i64::from(dot(&pools[order], &weights[SHORTCUT])));
    }
    if !game.rules().teams {
        return softmax(scores);
    }
    let teams = game.seats() / TEAM_SIZE;
    let of_team = |first: usize| Some(scores[first]? + scores[first + teams]?);
    let chances = softmax(from_fn(|seat| if seat < teams { of_team(seat) } else { None }));
    from_fn(|seat| if seat < game.seats() { chances[seat % teams] } else { 0 })
}

// The helpers below use `while`: it vectorises as well as an iterator does, and is several
// times faster in a debug build, where tests play whole games.

fn each(value: impl Fn(usize) -> i16) -> Row {
    let mut row = [0; WIDTH];
    let mut unit = 0;
    while unit < WIDTH {
        row[unit] = value(unit);
        unit += 1;
    }
    row
}

fn add(sum: &mut Row, row: &Row) {
    let mut copy = *sum;
    let mut unit = 0;
    while unit < WIDTH {
        copy[unit] = copy[unit].saturating_add(row[unit]);
        unit += 1;
    }
    *sum = copy;
}

/// Inlined, it is vectorised across the calls of a layer, which is slower by half.
#[inline(never)]
fn dot(inputs: &Row, weights: &Row) -> i32 {
    let mut sum = 0i32;
    let mut unit = 0;
    while unit < WIDTH {
        sum = sum.wrapping_add(inputs[unit] as i32 * weights[unit] as i32);
        unit += 1;
    }
    sum
}

fn layer(weights: &[Row], inputs: &Row) -> Row {
    each(|unit| (dot(inputs, &weights[unit]) >> PLACES).clamp(-32_768, 32_767) as i16)
}

/// Scores have twice [`PLACES`] binary places. e^-x is taken as (1 - x/256)^256, as in training.
fn softmax(scores: [Option<i64>; MAX_SEATS]) -> Chances {
    const ONE: i64 = 1 << 30;
    let top = scores.into_iter().flatten().max().unwrap_or(0);
    let weight = |score: i64| {
        let base = (ONE - ((top - score) << (30 - 8 - 2 * PLACES))).max(0);
        (0..8).fold(base, |power, _| (power * power) >> 30)
    };
    let weights = scores.map(|score| score.map_or(0, weight));
    let total = weights.iter().sum::<i64>().max(1);
    weights.map(|weight| (weight * i64::from(CERTAIN) / total) as u32)
}

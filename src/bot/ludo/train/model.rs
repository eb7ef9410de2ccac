//! The net in floating point, with its gradient and its optimiser.
//!
//! It uses only `+ - * /` and square roots, in a fixed order. IEEE 754 defines those to the last
//! bit, so a seed gives the same weights on every machine.

use std::array::from_fn;
use std::marker::PhantomData;

use crate::base::limits::MAX_SEATS;
use crate::bot::ludo::Features;
use crate::bot::ludo::net::{self, EVERYONE, OWN, PLACES, SCORE, SHORTCUT, WIDTH};
use crate::game::Seeded;
use crate::game::ludo::{Shape, State, TEAM_SIZE};

type Row = [f32; WIDTH];
const ZERO: Row = [0.0; WIDTH];

/// Each seat's chance of winning. Partners both have their team's.
pub type WinChances = [f32; MAX_SEATS];

/// The rows are those of the integer net, except that the two square blocks have a row for each
/// input.
pub struct Model<F> {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// Adam's running means of the gradient and of its square.
    moments: Vec<(Row, Row)>,
    features: PhantomData<F>,
}

/// The outputs of the layers, by order.
struct Trace {
    pools: [Row; MAX_SEATS],
    everyone: Row,
    units: [Row; MAX_SEATS],
    shares: WinChances,
}

impl<F: Features> Model<F> {
    fn new(weights: Vec<Row>) -> Self {
        let gradient = vec![ZERO; weights.len()];
        let moments = vec![(ZERO, ZERO); weights.len()];
        Self { weights, gradient, moments, features: PhantomData }
    }

    pub fn random(random: &mut Seeded) -> Self {
        let rows = F::weights(Shape::FOUR_ARMS).len();
        let mut row = |size: f32| from_fn(|_| size * (random.below(2001) as f32 / 1000.0 - 1.0));
        Self::new((0..rows).map(|at| row(if at < OWN { 0.03 } else { 0.15 })).collect())
    }

    /// A model that judges as a smaller net does, and ignores the facts which that one lacks.
    pub fn grown_from(smaller: &[net::Row], shape: Shape) -> Self {
        let mut weights = vec![ZERO; F::weights(shape).len()];
        for at in 0..smaller.len() * WIDTH {
            let (row, unit) = transposed(at / WIDTH, at % WIDTH);
            weights[at / WIDTH][at % WIDTH] = f32::from(smaller[row][unit]) / (1 << PLACES) as f32;
        }
        Self::new(weights)
    }

    pub fn shares(&self, game: &State) -> WinChances {
        self.forward(game, &F::new(game), |_, _| ()).shares
    }

    /// `keep` gets the first layer's output for each token in play, with its seat's order.
    fn forward(&self, game: &State, features: &F, mut keep: impl FnMut(usize, &Row)) -> Trace {
        let weights = &self.weights[..];
        let mut pools = [ZERO; MAX_SEATS];
        let mut everyone = ZERO;
        for (order, pool) in pools.iter_mut().enumerate().take(features.seats().len()) {
            let mut context = ZERO;
            features.context(order, |fact| add(&mut context, 1.0, &weights[fact]));
            for at in features.in_play(order) {
                let mut units = context;
                features.token(order, at, |fact| add(&mut units, 1.0, &weights[fact]));
                let units = rectify(&units);
                keep(order, &units);
                add(pool, 1.0, &units);
            }
            add(&mut everyone, 0.25, pool);
        }
        let shared = self.layer(ZERO, EVERYONE, &everyone);
        let mut units = [ZERO; MAX_SEATS];
        let mut scores = [f32::NEG_INFINITY; MAX_SEATS];
        for (order, &seat) in features.seats().iter().enumerate() {
            let mut sums = self.layer(shared, OWN, &pools[order]);
            features.seat(order, |fact| add(&mut sums, 1.0, &weights[fact]));
            units[order] = rectify(&sums);
            scores[seat] =
                dot(&units[order], &weights[SCORE]) + dot(&pools[order], &weights[SHORTCUT]);
        }
        let shares = if game.rules().teams {
            let teams = game.seats() / TEAM_SIZE;
            let of_team = |first: usize| scores[first] + scores[first + teams];
            let shares =
                softmax(from_fn(
                    |seat| if seat < teams { of_team(seat) } else { f32::NEG_INFINITY },
                ));
            from_fn(|seat| if seat < game.seats() { shares[seat % teams] } else { 0.0 })
        } else {
            softmax(scores)
        };
        Trace { pools, everyone, units, shares }
    }

    fn layer(&self, mut sums: Row, first: usize, inputs: &Row) -> Row {
        for (&input, weights) in inputs.iter().zip(&self.weights[first..]) {
            add(&mut sums, input, weights);
        }
        sums
    }

    /// Adds the gradient of the cross-entropy against `target` to the batch.
    pub fn learn(&mut self, game: &State, target: &WinChances) {
        let features = F::new(game);
        let mut tokens = [[ZERO; 4]; MAX_SEATS];
        let mut counts = [0; MAX_SEATS];
        let trace = self.forward(game, &features, |order, units| {
            tokens[order][counts[order]] = *units;
            counts[order] += 1;
        });
        let mut to_pools = [ZERO; MAX_SEATS];
        let mut to_shared = ZERO;
        for (order, &seat) in features.seats().iter().enumerate() {
            let error = trace.shares[seat] - target[seat];
            add(&mut self.gradient[SCORE], error, &trace.units[order]);
            add(&mut self.gradient[SHORTCUT], error, &trace.pools[order]);
            let to_sums =
                gate(&self.weights[SCORE].map(|weight| weight * error), &trace.units[order]);
            features.seat(order, |fact| add(&mut self.gradient[fact], 1.0, &to_sums));
            to_pools[order] = self.layer_back(OWN, &trace.pools[order], &to_sums);
            add(&mut to_pools[order], error, &self.weights[SHORTCUT]);
            add(&mut to_shared, 1.0, &to_sums);
        }
        let to_everyone = self.layer_back(EVERYONE, &trace.everyone, &to_shared);
        for (order, to_pool) in to_pools.iter_mut().enumerate().take(features.seats().len()) {
            add(to_pool, 0.25, &to_everyone);
            let mut to_context = ZERO;
            for (at, units) in features.in_play(order).zip(&tokens[order]) {
                let to_sums = gate(to_pool, units);
                features.token(order, at, |fact| add(&mut self.gradient[fact], 1.0, &to_sums));
                add(&mut to_context, 1.0, &to_sums);
            }
            features.context(order, |fact| add(&mut self.gradient[fact], 1.0, &to_context));
        }
    }

    fn layer_back(&mut self, first: usize, inputs: &Row, to_sums: &Row) -> Row {
        from_fn(|input| {
            add(&mut self.gradient[first + input], inputs[input], to_sums);
            dot(&self.weights[first + input], to_sums)
        })
    }

    /// Ends the batch with one step of Adam.
    pub fn step(&mut self, rate: f32) {
        // Keeps the means of unused rows away from subnormal numbers, which are slow.
        const FLOOR: f32 = 1e-15;
        let rows = self.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments);
        for ((weights, gradient), (mean, square)) in rows {
            for unit in 0..WIDTH {
                let slope = std::mem::take(&mut gradient[unit]) + FLOOR;
                mean[unit] = 0.9 * mean[unit] + 0.1 * slope;
                square[unit] = 0.999 * square[unit] + 0.001 * slope * slope;
                weights[unit] -= rate * mean[unit] / (square[unit].sqrt() + 1e-3);
            }
        }
    }

    /// The contents of `weights.bin`.
    pub fn export(&self) -> Vec<u8> {
        let weight = |at: usize| {
            let (row, unit) = transposed(at / WIDTH, at % WIDTH);
            self.weights[row][unit]
        };
        let fixed = |weight: f32| (weight * (1 << PLACES) as f32 + 0.5f32.copysign(weight)) as i16;
        (0..self.weights.len() * WIDTH).flat_map(|at| fixed(weight(at)).to_le_bytes()).collect()
    }
}

/// Where a weight of the model lies in the integer net, and the other way round.
fn transposed(row: usize, unit: usize) -> (usize, usize) {
    match row {
        OWN..EVERYONE => (OWN + unit, row - OWN),
        EVERYONE..SCORE => (EVERYONE + unit, row - EVERYONE),
        _ => (row, unit),
    }
}

/// Works on a copy: once inlined, the compiler can't tell that the rows are apart, and would not
/// vectorise.
#[inline(always)]
fn add(sum: &mut Row, times: f32, row: &Row) {
    let mut copy = *sum;
    for unit in 0..WIDTH {
        copy[unit] += times * row[unit];
    }
    *sum = copy;
}

/// Sums by halves, which the compiler can vectorise without changing the order.
fn dot(left: &Row, right: &Row) -> f32 {
    let mut terms: Row = from_fn(|unit| left[unit] * right[unit]);
    let mut half = WIDTH / 2;
    while half > 0 {
        for unit in 0..half {
            terms[unit] += terms[unit + half];
        }
        half /= 2;
    }
    terms[0]
}

fn rectify(sums: &Row) -> Row {
    gate(sums, sums)
}

/// Keeps the values of the units whose output is above zero.
fn gate(values: &Row, outputs: &Row) -> Row {
    from_fn(|unit| if outputs[unit] > 0.0 { values[unit] } else { 0.0 })
}

fn softmax(scores: [f32; MAX_SEATS]) -> WinChances {
    let top = scores.into_iter().fold(f32::MIN, f32::max);
    let base =
        scores.map(|score| if top - score < 30.0 { 1.0 - (top - score) / 256.0 } else { 0.0 });
    let weights = (0..8).fold(base, |powers, _| powers.map(|power| power * power));
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

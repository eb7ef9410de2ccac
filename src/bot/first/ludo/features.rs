//! What the net sees of a position. Each fact is the number of one row of its weights.
//!
//! Facts are told from the side of the token or seat that they concern, so all seats share the
//! same rows, and one net serves any number of seats and tokens.

use super::{FINISH, RING, RING_END};
use crate::base::limits::MAX_SEATS;
use crate::bot::ludo::{Features, net};
use crate::game::Seat;
use crate::game::ludo::{Progress, Rules, Shape, State, YARD};

const SQUARES: usize = RING as usize;
const STEPS: usize = FINISH as usize;

/// The first row of each kind of fact. Context has two sets of rows, one for each layer.
pub mod row {
    use super::{SQUARES, STEPS};

    pub const SWITCH: usize = 0;
    pub const ORDER: usize = SWITCH + 7;
    pub const STREAK: usize = ORDER + 3 * 4;
    pub const IDLE: usize = STREAK + 3 * 3;
    pub const CONTEXT: usize = IDLE + 5 * 5;
    pub const SEAT_PROGRESS: usize = 2 * CONTEXT;
    pub const PROGRESS: usize = SEAT_PROGRESS + STEPS;
    pub const FRIEND: usize = PROGRESS + 2 * STEPS;
    pub const RIVAL: usize = FRIEND + 2 * 7;
    pub const GATE: usize = RIVAL + 4 * 2 * SQUARES;
    pub const END: usize = GATE + 4 * SQUARES;
}

/// How many different facts there are.
pub const FACTS: usize = row::END;

#[cfg(not(target_family = "wasm"))]
static WEIGHTS: [net::Row; net::ROWS] = net::decode(include_bytes!("weights.bin"));
#[cfg(target_family = "wasm")]
static WEIGHTS: std::sync::LazyLock<Vec<net::Row>> =
    std::sync::LazyLock::new(|| net::fetch("weights-1.bin"));

/// The facts of the switches that are on.
pub fn switches(rules: &Rules, mut fact: impl FnMut(usize)) {
    let switches = [
        rules.enter_on_one,
        rules.three_tries,
        rules.safe_squares,
        rules.stacking,
        rules.blockades,
        rules.capture_bonus,
        rules.finish_bonus,
    ];
    for (switch, on) in switches.into_iter().enumerate() {
        if on {
            fact(row::SWITCH + switch);
        }
    }
}

/// A token on the ring, or the start square of a seat that has one waiting to enter.
#[derive(Clone, Copy, Default)]
struct Runner {
    order: u8,
    square: u8,
    /// Ring squares left before it turns into its column.
    reach: u8,
    sheltered: bool,
    waiting: bool,
}

pub struct FirstFeatures {
    game: State,
    seats: [Seat; MAX_SEATS],
    racing: usize,
    /// A seat has at most four: its tokens in the yard count as one.
    runners: [Runner; 4 * MAX_SEATS],
    running: usize,
}

impl FirstFeatures {
    fn push(&mut self, runner: Option<Runner>) {
        if let Some(runner) = runner {
            self.runners[self.running] = runner;
            self.running += 1;
        }
    }

    fn runner(&self, order: usize, at: Progress) -> Option<Runner> {
        let square = self.game.square(self.seats[order], at)?;
        let reach = (RING_END - at) as u8;
        let sheltered = self.game.rules().is_safe(square);
        Some(Runner { order: order as u8, square, reach, sheltered, waiting: false })
    }

    fn tokens(&self, order: usize) -> &[Progress] {
        self.game.tokens(self.seats[order])
    }
}

impl Features for FirstFeatures {
    type Token = Progress;

    fn weights(_: Shape) -> &'static [net::Row] {
        &WEIGHTS
    }

    fn new(game: &State) -> Self {
        let runners = [Runner::default(); 4 * MAX_SEATS];
        let mut all = Self { game: *game, seats: [0; MAX_SEATS], racing: 0, runners, running: 0 };
        let in_order = (game.turn()..game.seats()).chain(0..game.turn());
        for seat in in_order.filter(|&seat| game.is_racing(seat)) {
            let order = all.racing;
            all.seats[order] = seat;
            all.racing += 1;
            for &at in game.tokens(seat) {
                all.push(all.runner(order, at));
            }
            if game.tokens(seat).contains(&YARD) {
                all.push(all.runner(order, 0).map(|gate| Runner { waiting: true, ..gate }));
            }
        }
        all
    }

    fn seats(&self) -> &[Seat] {
        &self.seats[..self.racing]
    }

    /// The progress of each token that is neither in the yard nor finished.
    fn in_play(&self, order: usize) -> impl Iterator<Item = Progress> {
        self.tokens(order).iter().copied().filter(|&at| at != YARD && at != FINISH)
    }

    /// The facts that all tokens of a seat share: the rules, when it rolls, and its idle tokens.
    fn context(&self, order: usize, mut fact: impl FnMut(usize)) {
        switches(self.game.rules(), &mut fact);
        fact(row::ORDER + 4 * self.racing.saturating_sub(2) + order);
        if order == 0 {
            fact(row::STREAK + usize::from(3 * self.game.sixes() + self.game.tries()));
        }
        let in_yard = self.tokens(order).iter().filter(|&&at| at == YARD).count();
        fact(row::IDLE + 5 * in_yard + self.in_play(order).count());
    }

    /// The facts of a seat as a whole: its context, and how far its tokens have come.
    fn seat(&self, order: usize, mut fact: impl FnMut(usize)) {
        self.context(order, |shared| fact(row::CONTEXT + shared));
        for at in self.in_play(order) {
            fact(row::SEAT_PROGRESS + at as usize);
        }
    }

    /// The facts of a token in play: where it is, and how far from it every other one stands.
    fn token(&self, order: usize, at: Progress, mut fact: impl FnMut(usize)) {
        let rules = self.game.rules();
        fact(row::PROGRESS + usize::from(rules.safe_squares) * STEPS + at as usize);
        // The token counts itself, so a second fact for a gap of 0 means a stack.
        for gap in self.in_play(order).map(|friend| friend - at).filter(|gap| (0..=6).contains(gap))
        {
            fact(row::FRIEND + 7 * usize::from(rules.stacking) + gap as usize);
        }
        let Some(me) = self.runner(order, at) else { return };
        for rival in &self.runners[..self.running] {
            if rival.order == me.order {
                continue;
            }
            let behind = (me.square + RING - rival.square) % RING;
            // It can't come here, comes after this seat rolls, comes before, or would do no harm.
            let timing = if me.sheltered { 3 } else { 1 + usize::from(rival.order < me.order) };
            let threat = usize::from(behind <= rival.reach) * timing;
            let prey = usize::from(RING - behind <= me.reach && !rival.sheltered);
            let first = if rival.waiting { row::GATE } else { row::RIVAL + 4 * prey * SQUARES };
            fact(first + threat * SQUARES + usize::from(behind));
        }
    }
}

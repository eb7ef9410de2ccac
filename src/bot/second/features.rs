//! What the second net sees of a position: the first net's facts, and those of the newer rules.
//!
//! The first net's facts keep their rows, so that training can start from its weights.
//! On six arms each fact is told as its like on the usual board, which [`third`] defines.

use crate::base::limits::MAX_SEATS;
use crate::bot::first::ludo::features::{row as old, switches};
use crate::bot::ludo::{Features, net};
use crate::bot::third;
use crate::game::Seat;
use crate::game::ludo::{Progress, Shape, State, TEAM_SIZE, YARD};

/// The board by which the rows are laid out.
const USUAL: Shape = Shape::FOUR_ARMS;
const SQUARES: usize = USUAL.ring() as usize;
const STEPS: usize = USUAL.finish() as usize;

pub const ROWS: usize = row::END;

/// The first row of each new kind of fact. They follow all the rows of the first net.
mod row {
    use super::{SQUARES, STEPS, net};

    // Context, which has two sets of rows, one for each layer.
    pub const SWITCH: usize = net::ROWS;
    pub const SPARES: usize = SWITCH + 6;
    pub const PARTNER_NEEDS: usize = SPARES + 4 * 4;
    pub const PREY_LEFT: usize = PARTNER_NEEDS + 5 * 5;
    pub const CONTEXT_ROWS: usize = PREY_LEFT + 7 - SWITCH;

    /// How far a token has come when it is spare or going round again, again for each layer.
    pub const PLACE: usize = SWITCH + 2 * CONTEXT_ROWS;
    pub const PLACE_ROWS: usize = STEPS + 2 * SQUARES + 1;

    pub const BOUNCE: usize = PLACE + 2 * PLACE_ROWS;
    pub const PARTNER: usize = BOUNCE + 5;
    pub const HUNTING: usize = PARTNER + 7;
    pub const HUNTED: usize = HUNTING + SQUARES;
    pub const END: usize = HUNTED + SQUARES;
}

#[cfg(not(target_family = "wasm"))]
static WEIGHTS: [net::Row; row::END] = net::decode(include_bytes!("weights.bin"));
#[cfg(target_family = "wasm")]
static WEIGHTS: std::sync::LazyLock<Vec<net::Row>> =
    std::sync::LazyLock::new(|| net::fetch("weights-2.bin"));

/// A token in play.
#[derive(Clone, Copy, Default)]
pub struct TokenInPlay {
    at: Progress,
    /// The same on the usual board.
    like: Progress,
    /// Its side has enough tokens further on to win without it.
    spare: bool,
}

/// A token on the ring, or the start square of a seat that has one waiting to enter.
#[derive(Clone, Copy, Default)]
struct Runner {
    order: u8,
    square: u8,
    /// How many ring squares ahead it can still come to.
    reach: u8,
    safe: bool,
    waiting: bool,
}

/// One seat's tokens that are not finished.
#[derive(Clone, Copy, Default)]
struct Hand {
    in_play: [TokenInPlay; 4],
    playing: usize,
    /// Of those that it needs home: how many are in the yard, and how many in play.
    needed: (usize, usize),
    /// The same of the spare ones.
    spare: (usize, usize),
}

impl Hand {
    fn new(game: &State, seat: Seat) -> Self {
        let mut hand = Self::default();
        for (token, &at) in game.tokens(seat).iter().enumerate() {
            if at == game.shape().finish() {
                continue;
            }
            let spare = is_spare(game, seat, token);
            let (in_yard, in_play) = if spare { &mut hand.spare } else { &mut hand.needed };
            if at == YARD {
                *in_yard += 1;
            } else {
                *in_play += 1;
                let like = if game.shape() == USUAL { at } else { third::like_progress(at) };
                hand.in_play[hand.playing] = TokenInPlay { at, like, spare };
                hand.playing += 1;
            }
        }
        hand
    }

    fn needs(&self) -> usize {
        self.needed.0 + self.needed.1
    }
}

/// Whether as many of its side's tokens as must come home are nearer home than this one.
fn is_spare(game: &State, seat: Seat, token: usize) -> bool {
    let rules = game.rules();
    if rules.home_to_win >= rules.tokens {
        return false;
    }
    let rank = |seat: Seat, token: usize| {
        let at = game.tokens(seat)[token];
        (at == YARD, game.shape().squares_left(at), seat, token)
    };
    let side = game
        .side(seat)
        .flat_map(|member| (0..rules.tokens.into()).map(move |token| rank(member, token)));
    let own = rank(seat, token);
    side.filter(|&other| other < own).count() >= rules.goal().into()
}

pub struct SecondFeatures {
    game: State,
    seats: [Seat; MAX_SEATS],
    hands: [Hand; MAX_SEATS],
    racing: usize,
    /// A seat has at most four: its tokens in the yard count as one.
    runners: [Runner; 4 * MAX_SEATS],
    running: usize,
}

impl SecondFeatures {
    fn runner(&self, order: usize, at: Progress) -> Option<Runner> {
        let seat = self.seats[order];
        let square = self.game.square(seat, at)?;
        let shape = self.game.shape();
        let turns_in = self.game.is_open(seat) && at <= shape.ring_end();
        let reach = if turns_in { (shape.ring_end() - at) as u8 } else { shape.ring() };
        let safe = self.game.rules().is_safe(square);
        Some(Runner { order: order as u8, square, reach, safe, waiting: false })
    }

    fn has_six_arms(&self) -> bool {
        self.game.shape() != USUAL
    }

    /// The order of a seat's partner, under `teams`.
    fn partner(&self, order: usize) -> usize {
        (order + self.racing / TEAM_SIZE) % self.racing
    }

    fn is_shut(&self, order: usize) -> bool {
        !self.game.is_open(self.seats[order])
    }

    /// The context, with the rows of one layer: 0 for the first, 1 for the second.
    fn context_in(&self, layer: usize, order: usize, mut fact: impl FnMut(usize)) {
        let game = &self.game;
        let hand = &self.hands[order];
        let rules = game.rules();
        let old_rows = layer * old::CONTEXT;
        let new_rows = layer * row::CONTEXT_ROWS;
        switches(rules, |switch| fact(old_rows + switch));
        fact(old_rows + old::ORDER + 4 * self.racing.min(4).saturating_sub(2) + order.min(3));
        if self.has_six_arms() {
            fact(third::order_fact(layer, self.racing, order));
        }
        if order == 0 {
            fact(old_rows + old::STREAK + usize::from(3 * game.sixes() + game.tries()));
        }
        fact(old_rows + old::IDLE + 5 * hand.needed.0 + hand.needed.1);

        let shut = self.is_shut(order);
        let newer =
            [rules.teams, rules.must_capture, shut, rules.six_must_move, rules.bounce, rules.walls];
        for switch in (0..newer.len()).filter(|&switch| newer[switch]) {
            fact(new_rows + row::SWITCH + switch);
        }
        if hand.spare != (0, 0) {
            fact(new_rows + row::SPARES + 4 * hand.spare.0.min(3) + hand.spare.1.min(3));
        }
        if rules.teams {
            let partner = &self.hands[self.partner(order)];
            fact(new_rows + row::PARTNER_NEEDS + 5 * hand.needs() + partner.needs());
        }
        if shut {
            fact(new_rows + row::PREY_LEFT + self.prey_left(order).min(6));
        }
    }

    /// How many opposing tokens have yet to reach their column.
    fn prey_left(&self, order: usize) -> usize {
        let game = &self.game;
        let rivals =
            self.seats().iter().filter(|&&rival| game.are_opponents(self.seats[order], rival));
        let tokens = rivals.flat_map(|&rival| game.tokens(rival));
        tokens.filter(|&&at| at != game.shape().finish() && !game.shape().is_in_column(at)).count()
    }

    /// The row of how far a token has come, unless the first net has one that fits it.
    fn place(
        &self,
        order: usize,
        TokenInPlay { like: at, spare, .. }: TokenInPlay,
    ) -> Option<usize> {
        let lap = row::PLACE + STEPS;
        match USUAL.ring_offset(at).map(usize::from) {
            Some(offset) if self.is_shut(order) => {
                Some(lap + usize::from(spare) * SQUARES + offset)
            }
            Some(_) if at > USUAL.ring_end() => Some(lap + 2 * SQUARES),
            _ if spare => Some(row::PLACE + at as usize),
            _ => None,
        }
    }

    /// The facts of how far `me` stands from another seat's token or start square.
    fn encounter(&self, me: &Runner, other: &Runner, mut fact: impl FnMut(usize)) {
        let shape = self.game.shape();
        let gap = shape.distance(other.square, me.square);
        let like = if self.has_six_arms() { third::like_distance(gap) } else { Some(gap) };
        let Some(behind) = like else { return };
        let ahead = USUAL.distance(behind, 0);
        if self.game.rules().teams && usize::from(other.order) == self.partner(me.order.into()) {
            if ahead <= 6 && !other.waiting {
                fact(row::PARTNER + usize::from(ahead));
            }
            return;
        }
        let is_threat = gap <= other.reach;
        let is_prey = shape.ring() - gap <= me.reach && !other.safe;
        // The other can't come here, comes after this seat rolls, before it, or would do no harm.
        let threat = match (is_threat, me.safe) {
            (false, _) => 0,
            (true, false) => 1 + usize::from(other.order < me.order),
            (true, true) => 3,
        };
        let column = threat * SQUARES + usize::from(behind);
        if other.waiting {
            return fact(old::GATE + column);
        }
        fact(old::RIVAL + 4 * usize::from(is_prey) * SQUARES + column);
        if is_prey && self.is_shut(me.order.into()) {
            fact(row::HUNTING + usize::from(ahead));
        }
        if !me.safe && self.is_shut(other.order.into()) {
            fact(row::HUNTED + usize::from(behind));
        }
    }
}

impl Features for SecondFeatures {
    type Token = TokenInPlay;

    fn weights(shape: Shape) -> &'static [net::Row] {
        if shape == USUAL { &WEIGHTS } else { &third::WEIGHTS }
    }

    fn new(game: &State) -> Self {
        let (seats, hands, runners) = Default::default();
        let mut all = Self { game: *game, seats, hands, racing: 0, runners, running: 0 };
        for step in 0..game.seats() {
            let seat = (game.turn() + step) % game.seats();
            let order = all.racing;
            if !game.is_racing(seat) {
                continue;
            }
            (all.seats[order], all.hands[order]) = (seat, Hand::new(game, seat));
            all.racing += 1;
            let tokens = game.tokens(seat);
            for (token, &at) in tokens.iter().enumerate() {
                let waiting = at == YARD && !tokens[..token].contains(&YARD);
                if let Some(runner) = all.runner(order, if waiting { 0 } else { at }) {
                    all.runners[all.running] = Runner { waiting, ..runner };
                    all.running += 1;
                }
            }
        }
        all
    }

    fn seats(&self) -> &[Seat] {
        &self.seats[..self.racing]
    }

    fn in_play(&self, order: usize) -> impl Iterator<Item = TokenInPlay> {
        let hand = &self.hands[order];
        hand.in_play[..hand.playing].iter().copied()
    }

    fn context(&self, order: usize, fact: impl FnMut(usize)) {
        self.context_in(0, order, fact);
    }

    fn seat(&self, order: usize, mut fact: impl FnMut(usize)) {
        self.context_in(1, order, &mut fact);
        for token in self.in_play(order) {
            fact(match self.place(order, token) {
                Some(place) => place + row::PLACE_ROWS,
                None => old::SEAT_PROGRESS + token.like as usize,
            });
            if self.has_six_arms() {
                fact(third::place_fact(1, self.is_shut(order), token.at));
            }
        }
    }

    fn token(&self, order: usize, token: TokenInPlay, mut fact: impl FnMut(usize)) {
        let rules = self.game.rules();
        let shape = self.game.shape();
        let at = token.at;
        let progress =
            old::PROGRESS + usize::from(rules.safe_squares) * STEPS + token.like as usize;
        fact(self.place(order, token).unwrap_or(progress));
        if self.has_six_arms() {
            fact(third::place_fact(0, self.is_shut(order), at));
        }
        if rules.bounce && shape.is_in_column(at) {
            fact(row::BOUNCE + (at - shape.ring_end() - 1) as usize);
        }
        for friend in self.in_play(order) {
            let lead = shape.squares_left(at).checked_sub(shape.squares_left(friend.at));
            if let Some(gap @ 0..=6) = lead {
                fact(old::FRIEND + 7 * usize::from(rules.stacking) + usize::from(gap));
            }
        }
        let Some(me) = self.runner(order, at) else { return };
        for other in self.runners[..self.running].iter().filter(|runner| runner.order != me.order) {
            self.encounter(&me, other, &mut fact);
        }
    }
}

//! Ludo's turns: who rolls, who rolls again, and when it ends.

use super::{ARM, Move, Progress, Rules, Shape, TEAM_SIZE, TOKENS, YARD, arm};
use crate::base::limits::MAX_SEATS;
use crate::game::{Choices, Position, Seat};

/// What a roll did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LudoRoll {
    /// A token can move, so one must.
    MustMove,
    /// Nothing can move. After a six, or under `three-tries`, the seat rolls `again`.
    NoMove {
        again: bool,
    },
    ThirdSix,
}

/// A game of Ludo.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    rules: Rules,
    seats: u8,
    shape: Shape,
    tokens: [[Progress; TOKENS]; MAX_SEATS],
    turn: u8,
    /// The die that waits to be played.
    die: Option<u8>,
    /// The tokens that can play it, as bits.
    movable: u8,
    sixes: u8,
    tries: u8,
    /// The seats still racing, as bits. None is, once the game is over.
    racing: u8,
    forfeited: u8,
    /// The seats that stopped because their partner forfeited, while other teams played on.
    stranded: u8,
    /// The seats whose column is open, as bits. Only `must-capture` shuts any.
    open: u8,
    places: [u8; MAX_SEATS],
    placed: u8,
}

impl State {
    pub fn new(rules: Rules, seats: usize) -> Self {
        let shape = Shape::for_seats(seats);
        let start = std::array::from_fn(|token| match token {
            0 if rules.head_start => 0,
            _ if token < rules.tokens.into() => YARD,
            _ => shape.finish(),
        });
        Self {
            rules,
            seats: seats as u8,
            shape,
            tokens: [start; MAX_SEATS],
            turn: 0,
            die: None,
            movable: 0,
            sixes: 0,
            tries: 0,
            racing: (1 << seats) - 1,
            forfeited: 0,
            stranded: 0,
            open: if rules.must_capture { 0 } else { u8::MAX },
            places: [0; MAX_SEATS],
            placed: 0,
        }
    }

    pub(super) fn put(&mut self, seat: Seat, tokens: &[Progress]) {
        self.tokens[seat][..tokens.len()].copy_from_slice(tokens);
    }

    pub(super) fn with_turn(self, turn: Seat) -> Self {
        Self { turn: turn as u8, ..self }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seats(&self) -> usize {
        self.seats.into()
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn turn(&self) -> Seat {
        self.turn.into()
    }

    /// Whose tokens the seat on turn moves: its own, or its partner's once its own are all home.
    #[inline]
    pub fn owner(&self) -> Seat {
        match self.partner(self.turn()) {
            Some(partner) if self.tokens[self.turn()] == [self.shape.finish(); TOKENS] => partner,
            _ => self.turn(),
        }
    }

    /// The seat opposite, under `teams`.
    #[inline]
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        (self.rules.teams && self.seats() == self.shape.arms()).then(|| self.shape.partner(seat))
    }

    /// A seat, and its partner if it has one.
    pub fn side(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        std::iter::once(seat).chain(self.partner(seat))
    }

    pub fn are_opponents(&self, one: Seat, other: Seat) -> bool {
        one != other && self.partner(one) != Some(other)
    }

    /// Whether a seat's tokens may turn into their column.
    #[inline]
    pub fn is_open(&self, seat: Seat) -> bool {
        self.open >> seat & 1 == 1
    }

    /// Whether each seat's column is open, under `must-capture`.
    pub fn open_columns(&self) -> Option<Vec<bool>> {
        self.rules.must_capture.then(|| (0..self.seats()).map(|seat| self.is_open(seat)).collect())
    }

    /// How many tokens a seat has home, its partner's included.
    pub fn home(&self, seat: Seat) -> u8 {
        let tokens = self.side(seat).flat_map(|seat| self.tokens(seat));
        tokens.filter(|&&at| at == self.shape.finish()).count() as u8
    }

    pub fn die(&self) -> Option<u8> {
        self.die
    }

    /// How many sixes in a row the seat on turn has thrown.
    pub fn sixes(&self) -> u8 {
        self.sixes
    }

    /// How many of its `three-tries` the seat on turn has used.
    pub fn tries(&self) -> u8 {
        self.tries
    }

    pub fn tokens(&self, seat: Seat) -> &[Progress] {
        &self.tokens[seat][..usize::from(self.rules.tokens)]
    }

    /// A seat's tokens, made up to four with ones that are finished.
    pub(super) fn slots(&self, seat: Seat) -> &[Progress; TOKENS] {
        &self.tokens[seat]
    }

    /// The arm of the board on which a seat starts.
    pub fn arm(&self, seat: Seat) -> u8 {
        arm(seat, self.seats())
    }

    /// The ring square of a seat's progress 0.
    pub fn start(&self, seat: Seat) -> u8 {
        self.arm(seat) * ARM
    }

    pub fn is_over(&self) -> bool {
        self.racing == 0
    }

    pub fn is_racing(&self, seat: Seat) -> bool {
        seat < MAX_SEATS && self.racing >> seat & 1 == 1
    }

    pub fn has_forfeited(&self, seat: Seat) -> bool {
        seat < MAX_SEATS && self.forfeited >> seat & 1 == 1
    }

    /// Whether a seat's tokens have left the board, because it or its partner forfeited.
    pub fn is_out(&self, seat: Seat) -> bool {
        seat < MAX_SEATS && (self.forfeited | self.stranded) >> seat & 1 == 1
    }

    pub fn places(&self) -> impl Iterator<Item = Seat> {
        self.places[..usize::from(self.placed)].iter().map(|&seat| seat.into())
    }

    pub fn position(&self) -> Position {
        let tokens = (0..self.seats()).map(|seat| self.tokens(seat).to_vec()).collect();
        Position::Ludo { turn: self.turn(), tokens, open: self.open_columns() }
    }

    #[inline]
    pub fn choices(&self) -> Choices {
        match self.die {
            Some(_) => Choices::moves(self.movable),
            None if self.is_over() => Choices::NONE,
            None => Choices::ROLL,
        }
    }

    fn can_move(&self, token: u8) -> bool {
        usize::from(token) < TOKENS && self.movable >> token & 1 == 1
    }

    /// The seat on turn, which has no die to play, throws one.
    pub fn roll(&mut self, die: u8) -> LudoRoll {
        self.sixes = if die == 6 { self.sixes + 1 } else { 0 };
        if self.sixes == 3 {
            self.pass();
            return LudoRoll::ThirdSix;
        }
        self.movable = self.movable_by(die);
        if self.movable != 0 {
            self.die = Some(die);
            return LudoRoll::MustMove;
        }
        let again = if die == 6 { !self.rules.six_must_move } else { self.use_a_try() };
        if !again {
            self.pass();
        }
        LudoRoll::NoMove { again }
    }

    /// Whether `three-tries` gives the seat on turn another roll.
    fn use_a_try(&mut self) -> bool {
        let finish = self.shape.finish();
        let idle = || self.tokens(self.owner()).iter().all(|&at| at == YARD || at == finish);
        if !self.rules.three_tries || !idle() {
            return false;
        }
        self.tries += 1;
        self.tries < 3
    }

    /// Plays the waiting die with `token`, if it can.
    pub fn advance(&mut self, token: u8) -> Option<Move> {
        let die = self.die?;
        if !self.can_move(token) {
            return None;
        }
        let seat = self.turn();
        let owner = self.owner();
        let from = self.tokens[owner][usize::from(token)];
        let track = self.track(owner);
        let to = track.landing(from, die);
        let victims = self.victims_at(owner, to);
        let mut made = Move { owner, token, die, from, to, victims, again: false, track };
        self.tokens[owner][usize::from(token)] = to;
        if made.captures() {
            for (victim, token) in made.captured() {
                self.tokens[victim][usize::from(token)] = YARD;
            }
            self.open_column(seat);
        }
        self.die = None;
        self.movable = 0;
        if made.finishes() && self.has_finished(seat) {
            self.finish(seat);
        }
        let bonus = (self.rules.capture_bonus && made.captures())
            || (self.rules.finish_bonus && made.finishes());
        made.again = self.is_racing(seat) && (die == 6 || bonus);
        if !made.again {
            self.pass();
        }
        Some(made)
    }

    pub fn forfeit(&mut self, seats: &[Seat]) {
        for &seat in seats {
            if self.is_racing(seat) {
                self.forfeited |= 1 << seat;
                self.withdraw(seat);
            }
        }
        if self.rules.teams && self.forfeited != 0 {
            self.drop_broken_teams();
        }
        self.settle();
        match self.die.take() {
            _ if !self.is_racing(self.turn()) => self.pass(),
            // A blockade may have left with its seat, so more tokens may be free to move.
            Some(die) => {
                self.sixes -= u8::from(die == 6);
                self.roll(die);
            }
            None => {}
        }
    }

    fn withdraw(&mut self, seat: Seat) {
        self.racing &= !(1 << seat);
        self.tokens[seat][..usize::from(self.rules.tokens)].fill(YARD);
    }

    /// A team is out once either partner has forfeited. The game goes on if two teams are whole.
    /// Otherwise it is over, and the team that is whole wins, if there is one.
    fn drop_broken_teams(&mut self) {
        let is_whole = |&seat: &Seat| self.side(seat).all(|member| self.is_racing(member));
        let whole: Vec<Seat> = (0..self.seats()).filter(is_whole).collect();
        if whole.len() <= TEAM_SIZE {
            for seat in whole {
                self.place(seat);
            }
            self.racing = 0;
            return;
        }
        for seat in 0..self.seats() {
            if self.is_racing(seat) && !whole.contains(&seat) {
                self.stranded |= 1 << seat;
                self.withdraw(seat);
            }
        }
    }

    pub(super) fn open_column(&mut self, seat: Seat) {
        for seat in self.side(seat) {
            self.open |= 1 << seat;
        }
    }

    pub(super) fn has_finished(&self, seat: Seat) -> bool {
        self.home(seat) >= self.rules.goal()
    }

    /// Gives the next place to a seat that has finished, and to its partner.
    pub(super) fn finish(&mut self, seat: Seat) {
        for seat in self.side(seat) {
            self.place(seat);
        }
        if self.rules.play_on {
            let finish = self.shape.finish();
            self.tokens[seat] = self.tokens[seat].map(|at| if at == finish { at } else { YARD });
        }
        self.settle();
    }

    fn place(&mut self, seat: Seat) {
        self.places[usize::from(self.placed)] = seat as u8;
        self.placed += 1;
        self.racing &= !(1 << seat);
    }

    /// Ends the game if nothing is left to race for.
    fn settle(&mut self) {
        if self.placed > 0 && !self.rules.play_on {
            self.racing = 0;
        } else if self.racing.count_ones() == 1 {
            self.place(self.racing.trailing_zeros() as Seat);
        }
    }

    fn pass(&mut self) {
        self.die = None;
        self.movable = 0;
        self.sixes = 0;
        self.tries = 0;
        while !self.is_over() {
            self.turn = if self.turn + 1 == self.seats { 0 } else { self.turn + 1 };
            if self.is_racing(self.turn()) {
                break;
            }
        }
    }
}

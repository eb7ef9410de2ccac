//! What is worth telling of a step of a game, as data. Each fact becomes one sentence.

use crate::game::hog::HogRoll;
use crate::game::ludo::{self, LudoRoll, Shape, Stuck, YARD};
use crate::game::{Dice, DropCause, Happening, Moment, RollOutcome, Seat, State};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fact {
    OrderDrawn,
    Teams,
    Rolls {
        seat: Seat,
        dice: Dice,
    },
    TurnOf(Seat),
    Away(Vec<Seat>),
    AllAway(Vec<Seat>),
    StoodInFor(Vec<Seat>),
    Redrawn,
    Back(Vec<Seat>),
    ByStandIn,
    Dropped {
        seats: Vec<Seat>,
        cause: DropCause,
    },

    ThirdSix(Seat),
    /// Its partner has forfeited, and the other teams play on.
    Stranded(Seat),
    NoMove {
        why: Stuck,
        one_enters: bool,
    },
    RollsAgain,
    PlaysFor {
        seat: Seat,
        owner: Seat,
    },
    Moves {
        owner: Seat,
        token: u8,
        feat: Feat,
    },
    ColumnOpens(Seat),
    ColumnsOpen(Seat, Seat),
    SixEarnsRoll,
    BonusRoll,
    FinishesEarly(Seat),
    TurnsToHelp {
        seat: Seat,
        partner: Seat,
    },

    Scores(i32),
    Double(i32),
    TwoOnes(i32),
    Deducted(i32),
    Bust {
        lost: i32,
        of_two_dice: bool,
    },
    Holds {
        seat: Seat,
        banked: i32,
    },

    Wins(Seat),
    WinsWith {
        seat: Seat,
        points: i32,
    },
    TeamWins(Seat, Seat),
    /// `place` counts from 1.
    Places {
        seat: Seat,
        place: usize,
    },
    OutOfRolls,
    NobodyLeft,
}

/// The one thing that matters most about a move. They are in order of precedence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Feat {
    Captures {
        victims: Vec<Seat>,
        tokens: usize,
        entering: bool,
    },
    Home,
    Enters,
    Bounces {
        left: u8,
    },
    GoesRound,
    ReachesColumn,
    ReachesSafety,
    Blockades,
    /// One die could bring the rival onto it.
    Ahead {
        rival: Seat,
        by: u8,
    },
    /// One die could bring it onto the rival.
    Behind {
        rival: Seat,
        by: u8,
    },
    Escapes {
        rival: Seat,
    },
    /// Its column is shut, so what matters is the next opponent on the ring, if there is one.
    Hunts {
        next: Option<NearRival>,
    },
    LeavesSafety {
        left: u8,
    },
    Advances {
        left: u8,
    },
}

pub fn of_start(state: &State) -> Vec<Fact> {
    match state.side(0).len() {
        1 => vec![Fact::OrderDrawn],
        _ => vec![Fact::OrderDrawn, Fact::Teams],
    }
}

pub fn of_end(state: &State) -> Vec<Fact> {
    match (state, &state.winners()[..]) {
        (_, []) if state.is_over() => vec![Fact::NobodyLeft],
        (_, []) => vec![Fact::OutOfRolls],
        (_, &[one, other]) => vec![Fact::TeamWins(one, other)],
        (State::Hog(game), &[seat]) if game.scores()[seat] >= game.rules().goal.into() => {
            vec![Fact::WinsWith { seat, points: game.scores()[seat] }]
        }
        (State::Ludo(_) | State::Hog(_), &[winner, ..]) => {
            let others = state.places().into_iter().zip(1..).skip(1);
            let others = others.map(|(seat, place)| Fact::Places { seat, place });
            [Fact::Wins(winner)].into_iter().chain(others).collect()
        }
    }
}

pub fn of_moment(Moment { happening, before, after, .. }: &Moment) -> Vec<Fact> {
    let seat = before.turn();
    let next = Fact::TurnOf(after.turn());
    match (happening, before, after) {
        (&Happening::Rolled { dice, effect: RollOutcome::Hog(roll), .. }, ..) => {
            hog_roll(Fact::Rolls { seat, dice }, dice, roll, next)
        }
        (
            &Happening::Rolled { dice, effect: RollOutcome::Ludo(roll), .. },
            State::Ludo(game),
            _,
        ) => ludo_roll(dice, roll, game),
        (Happening::Moved(made), State::Ludo(before), State::Ludo(after)) => {
            ludo_move(made, before, after)
        }
        (&Happening::Held { banked }, ..) => vec![Fact::Holds { seat, banked }, next],
        (Happening::Dropped { seats, cause }, ..) => {
            let partners = seats.iter().flat_map(|&seat| after.side(seat));
            let stranded =
                partners.filter(|&seat| after.is_out(seat) && !after.has_forfeited(seat));
            let dropped = Fact::Dropped { seats: seats.clone(), cause: *cause };
            [dropped].into_iter().chain(stranded.map(Fact::Stranded)).collect()
        }
        (Happening::Away { seats, said_goodbye, redrawn }, ..) => {
            let gone = if *said_goodbye {
                Fact::Away(seats.clone())
            } else {
                Fact::StoodInFor(seats.clone())
            };
            [gone].into_iter().chain(redrawn.then_some(Fact::Redrawn)).collect()
        }
        (Happening::Back { seats }, ..) => vec![Fact::Back(seats.clone())],
        (Happening::Rolled { .. } | Happening::Moved(_), State::Ludo(_) | State::Hog(_), _) => {
            Vec::new()
        }
    }
}

fn hog_roll(rolls: Fact, dice: Dice, roll: HogRoll, next: Fact) -> Vec<Fact> {
    match (roll, &*dice) {
        (HogRoll::Scored(points), [1, 1]) => vec![rolls, Fact::TwoOnes(points)],
        (HogRoll::Scored(points), [a, b]) if a == b => vec![rolls, Fact::Double(points)],
        (HogRoll::Scored(points), _) => vec![rolls, Fact::Scores(points)],
        (HogRoll::Deducted(points), _) => vec![rolls, Fact::Deducted(points), next],
        (HogRoll::Lost(lost), _) => {
            vec![rolls, Fact::Bust { lost, of_two_dice: dice.len() == 2 }, next]
        }
    }
}

fn ludo_roll(dice: Dice, roll: LudoRoll, before: &ludo::State) -> Vec<Fact> {
    let seat = before.turn();
    let again = match roll {
        LudoRoll::MustMove => return vec![Fact::Rolls { seat, dice }],
        LudoRoll::ThirdSix => return vec![Fact::ThirdSix(seat)],
        LudoRoll::NoMove { again } => again,
    };
    let tokens = 0..before.rules().tokens.into();
    let reasons = tokens.filter_map(|token| before.destination(token, dice[0]).err());
    // A token on the board explains more than one in the yard.
    let why = reasons.min_by_key(|&stuck| (stuck == Stuck::Finished, stuck == Stuck::InYard));
    let mut facts = vec![Fact::Rolls { seat, dice }];
    facts.extend(why.map(|why| Fact::NoMove { why, one_enters: before.rules().enter_on_one }));
    if again {
        facts.push(Fact::RollsAgain);
    }
    facts
}

fn ludo_move(made: &ludo::Move, before: &ludo::State, after: &ludo::State) -> Vec<Fact> {
    let seat = before.turn();
    let owner = made.owner;
    let partner = before.partner(before.turn());
    let mut facts = Vec::new();
    if owner != seat {
        facts.push(Fact::PlaysFor { seat, owner });
    }
    facts.push(Fact::Moves { owner, token: made.token, feat: feat(made, before, after) });
    if after.is_over() {
        return facts;
    }
    if made.opens_column() {
        facts.push(
            partner.map_or(Fact::ColumnOpens(seat), |partner| Fact::ColumnsOpen(seat, partner)),
        );
    }
    let is_all_home = after.tokens(owner).iter().all(|&at| at == after.shape().finish());
    match partner {
        Some(partner) if is_all_home => facts.push(Fact::TurnsToHelp { seat, partner }),
        _ if !after.is_racing(seat) => facts.push(Fact::FinishesEarly(seat)),
        _ => {}
    }
    if made.again {
        facts.push(if made.die == 6 { Fact::SixEarnsRoll } else { Fact::BonusRoll });
    }
    facts
}

/// The seats that a move captures, each once.
pub fn victims(made: &ludo::Move) -> Vec<Seat> {
    let mut seats: Vec<Seat> = made.captured().map(|(seat, _)| seat).collect();
    seats.dedup();
    seats
}

fn feat(made: &ludo::Move, before: &ludo::State, after: &ludo::State) -> Feat {
    let owner = made.owner;
    let from = made.from;
    let to = made.to;
    let left = after.shape().squares_left(to);
    if made.captures() {
        let tokens = made.captured().count();
        return Feat::Captures { victims: victims(made), tokens, entering: from == YARD };
    }
    match from {
        _ if made.finishes() => return Feat::Home,
        YARD => return Feat::Enters,
        _ if made.bounces() => return Feat::Bounces { left },
        _ if made.passes_mouth() => return Feat::GoesRound,
        _ if made.is_from_column() => return Feat::Advances { left },
        _ if made.reaches_column() => return Feat::ReachesColumn,
        _ => {}
    }
    if after.unsafe_square(owner, to).is_none() {
        Feat::ReachesSafety
    } else if after.is_blockade(owner, to) {
        Feat::Blockades
    } else if let Some(NearRival { by, rival }) = nearest_chaser(after, owner, to) {
        Feat::Ahead { rival, by }
    } else if let Some(NearRival { by, rival }) = nearest_prey(after, owner, to) {
        Feat::Behind { rival, by }
    } else if let Some(NearRival { rival, .. }) = nearest_chaser(before, owner, from) {
        Feat::Escapes { rival }
    } else if !after.is_open(owner) {
        Feat::Hunts { next: next_rival(after, owner, to) }
    } else if before.unsafe_square(owner, from).is_none() {
        Feat::LeavesSafety { left }
    } else {
        Feat::Advances { left }
    }
}

/// An opposing token, as seen from one's own. The nearest is the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct NearRival {
    /// The squares from one token to the other.
    pub by: u8,
    pub rival: Seat,
}

/// An opposing token on the ring.
struct RingToken {
    seat: Seat,
    progress: ludo::Progress,
    square: u8,
    shape: Shape,
}

impl RingToken {
    fn ahead_of(&self, square: u8) -> NearRival {
        NearRival { by: self.shape.distance(square, self.square), rival: self.seat }
    }

    fn behind(&self, square: u8) -> NearRival {
        NearRival { by: self.shape.distance(self.square, square), rival: self.seat }
    }
}

fn next_rival(game: &ludo::State, seat: Seat, at: ludo::Progress) -> Option<NearRival> {
    let square = game.square(seat, at)?;
    rivals(game, seat).map(|token| token.ahead_of(square)).min()
}

fn rivals(game: &ludo::State, seat: Seat) -> impl Iterator<Item = RingToken> {
    let seats = (0..game.seats()).filter(move |&other| game.are_opponents(seat, other));
    seats.flat_map(move |rival| {
        game.tokens(rival).iter().filter_map(move |&progress| {
            let square = game.square(rival, progress)?;
            Some(RingToken { seat: rival, progress, square, shape: game.shape() })
        })
    })
}

fn nearest_chaser(game: &ludo::State, seat: Seat, at: ludo::Progress) -> Option<NearRival> {
    let square = game.unsafe_square(seat, at)?;
    let chasers =
        rivals(game, seat).filter(|token| game.reaches(token.seat, token.progress, square));
    chasers.map(|token| token.behind(square)).min()
}

/// The nearest opponent that a token could capture with one die.
pub fn nearest_prey(game: &ludo::State, seat: Seat, at: ludo::Progress) -> Option<NearRival> {
    let square = game.square(seat, at)?;
    let prey = rivals(game, seat).filter(|token| {
        let is_covered =
            game.rules().is_safe(token.square) || game.is_blockade(token.seat, token.progress);
        !is_covered && game.reaches(seat, at, token.square)
    });
    prey.map(|token| token.ahead_of(square)).min()
}

//! The message for each fact. Only names and numbers are put into a sentence, so that another
//! language can order it in its own way.

use super::facts::{Fact, Feat, NearRival};
use super::{names_of, victims};
use crate::base::phrase::Phrase;
use crate::game::ludo::{self, Stuck, YARD};
use crate::game::{DropCause, Seat};

pub fn sentence(fact: &Fact, names: &[String]) -> Phrase {
    let name = |seat: Seat| &names[seat];
    match *fact {
        Fact::OrderDrawn => {
            let then = |first, second| phrase!("story-then", first, second);
            let order = names.iter().map(Phrase::verbatim).reduce(then);
            phrase!("story-order", order = order.unwrap_or(Phrase::List(Vec::new())))
        }
        Fact::Teams if names.len() == ludo::Shape::SIX_ARMS.arms() => {
            let [first, second, third] = [0, 1, 2].map(|seat| names_of(&[seat, seat + 3], names));
            phrase!("story-three-teams", first, second, third)
        }
        Fact::Teams => {
            phrase!("story-teams", a = name(0), b = name(2), c = name(1), d = name(3))
        }
        Fact::Rolls { seat, dice } => match *dice {
            [first, second] => phrase!("story-rolls-two", name = name(seat), first, second),
            _ => phrase!("story-rolls", name = name(seat), face = dice[0]),
        },
        Fact::TurnOf(seat) => phrase!("story-turn", name = name(seat)),
        Fact::Away(ref seats) => phrase!("story-away", who = names_of(seats, names)),
        Fact::AllAway(ref seats) => phrase!("story-all-away", who = names_of(seats, names)),
        Fact::StoodInFor(ref seats) => phrase!("story-stood-in", who = names_of(seats, names)),
        Fact::Redrawn => phrase!("story-redrawn"),
        Fact::Back(ref seats) => phrase!("story-back", who = names_of(seats, names)),
        Fact::ByStandIn => phrase!("story-by-stand-in"),
        Fact::Dropped { ref seats, cause } => dropped(seats, names, cause),

        Fact::ThirdSix(seat) => {
            phrase!("story-third-six", name = name(seat))
        }
        Fact::NoMove { why, one_enters } => no_move(why, one_enters, names),
        Fact::Stranded(seat) => phrase!("story-stranded", name = name(seat)),
        Fact::RollsAgain => phrase!("story-again"),
        Fact::PlaysFor { seat, owner } => {
            phrase!("story-plays-for", name = name(seat), owner = name(owner))
        }
        Fact::Moves { owner, token, ref feat } => moves(name(owner), token + 1, feat, names),
        Fact::ColumnOpens(seat) => phrase!("story-column-opens", name = name(seat)),
        Fact::ColumnsOpen(one, other) => {
            phrase!("story-columns-open", one = name(one), other = name(other))
        }
        Fact::SixEarnsRoll => phrase!("story-six-earns"),
        Fact::BonusRoll => phrase!("story-bonus"),
        Fact::FinishesEarly(seat) => {
            phrase!("story-finishes", name = name(seat))
        }
        Fact::TurnsToHelp { seat, partner } => {
            phrase!("story-helps", name = name(seat), partner = name(partner))
        }

        Fact::Scores(points) => phrase!("story-scores", points),
        Fact::Double(points) => phrase!("story-double", points),
        Fact::TwoOnes(points) => phrase!("story-two-ones", points),
        Fact::Deducted(points) => phrase!("story-deducted", points),
        Fact::Bust { lost, of_two_dice } => match (lost, of_two_dice) {
            (0, false) => phrase!("story-no-points"),
            (0, true) => phrase!("story-single-one"),
            (_, false) => phrase!("story-lost", lost),
            (_, true) => phrase!("story-single-one-lost", lost),
        },
        Fact::Holds { seat, banked: 0 } => phrase!("story-holds", name = name(seat)),
        Fact::Holds { seat, banked } => phrase!("story-banks", name = name(seat), banked),

        Fact::Wins(seat) => phrase!("story-wins", name = name(seat)),
        Fact::WinsWith { seat, points } => phrase!("story-wins-with", name = name(seat), points),
        Fact::TeamWins(one, other) => {
            phrase!("story-team-wins", one = name(one), other = name(other))
        }
        Fact::Places { seat, place: 2 } => phrase!("story-second", name = name(seat)),
        Fact::Places { seat, place: 3 } => phrase!("story-third", name = name(seat)),
        Fact::Places { seat, place: 4 } => phrase!("story-fourth", name = name(seat)),
        Fact::Places { seat, place: 5 } => phrase!("story-fifth", name = name(seat)),
        Fact::Places { seat, .. } => phrase!("story-sixth", name = name(seat)),
        Fact::OutOfRolls => phrase!("story-out-of-rolls"),
        Fact::NobodyLeft => phrase!("story-nobody-left"),
    }
}

fn dropped(seats: &[Seat], names: &[String], cause: DropCause) -> Phrase {
    let who = names_of(seats, names);
    let count = seats.len();
    match cause {
        DropCause::Resigned => phrase!("story-resigned", who, count),
        DropCause::Left => phrase!("story-left", who, count),
        DropCause::Silence => phrase!("story-silence", who),
        DropCause::Cheating => {
            phrase!("story-cheated", who, count)
        }
    }
}

fn no_move(why: Stuck, one_enters: bool, names: &[String]) -> Phrase {
    match why {
        Stuck::Finished => phrase!("story-no-move"),
        Stuck::InYard if one_enters => phrase!("story-needs-one-or-six"),
        Stuck::InYard => phrase!("story-needs-six"),
        Stuck::Overshoots(exactly) => phrase!("story-needs-exactly", exactly),
        Stuck::OwnToken => phrase!("story-own-token"),
        Stuck::Blockade(seat) => phrase!("story-blocked", name = names[seat]),
        Stuck::Wall => phrase!("story-wall"),
    }
}

fn moves(name: &str, token: u8, feat: &Feat, names: &[String]) -> Phrase {
    match *feat {
        Feat::Captures { ref victims, tokens, entering } => {
            let whom = names_of(victims, names);
            if entering {
                phrase!("story-enters-capturing", name, token, whom)
            } else if tokens > 1 && victims.len() == 1 {
                phrase!("story-captures-several", name, tokens, whom)
            } else {
                phrase!("story-captures", name, whom)
            }
        }
        Feat::Home => phrase!("story-home", name, token),
        Feat::Enters => phrase!("story-enters", name, token),
        Feat::Bounces { left } => phrase!("story-bounces", name, token, left),
        Feat::GoesRound => {
            phrase!("story-goes-round", name, token)
        }
        Feat::ReachesColumn => phrase!("story-column", name, token),
        Feat::ReachesSafety => phrase!("story-safety", name, token),
        Feat::Blockades => phrase!("story-blockade", name),
        Feat::Ahead { rival, by } => {
            phrase!("story-ahead", name, token, by, rival = names[rival])
        }
        Feat::Behind { rival, by } => {
            phrase!("story-behind", name, token, by, rival = names[rival])
        }
        Feat::Escapes { rival } => {
            phrase!("story-escapes", name, token, rival = names[rival])
        }
        Feat::LeavesSafety { left } => {
            phrase!("story-leaves-safety", name, token, left)
        }
        Feat::Hunts { next: Some(NearRival { by, rival }) } => {
            phrase!("story-chases", name, token, rival = names[rival], by)
        }
        Feat::Hunts { next: None } => phrase!("story-hunts", name, token),
        Feat::Advances { left } => phrase!("story-advances", name, token, left),
    }
}

/// A move as a button names it.
pub fn offer_move(made: &ludo::Move, names: &[String]) -> Phrase {
    let token = made.token + 1;
    let die = made.die;
    if made.captures() {
        let whom = victims(made, names);
        return match made.from {
            YARD => phrase!("offer-enter-capturing", token, whom),
            _ => phrase!("offer-move-capturing", token, die, whom),
        };
    }
    match made.from {
        YARD => phrase!("offer-enter", token),
        _ if made.finishes() => phrase!("offer-home", token),
        _ if made.bounces() => phrase!("offer-bounce", token),
        _ if made.passes_mouth() => phrase!("offer-round", token),
        _ if made.reaches_column() => {
            phrase!("offer-column", token)
        }
        _ => phrase!("offer-move", token, die),
    }
}

/// Why a token can't move, as its player is told. One that is home needs no excuse.
pub fn why_stuck(stuck: Stuck, game: &ludo::State, names: &[String]) -> Option<Phrase> {
    Some(match stuck {
        Stuck::Finished => return None,
        Stuck::InYard if game.rules().enter_on_one => phrase!("stuck-needs-one-or-six"),
        Stuck::InYard => phrase!("stuck-needs-six"),
        Stuck::Overshoots(exactly) => phrase!("stuck-needs-exactly", exactly),
        Stuck::OwnToken if game.owner() != game.turn() => {
            phrase!("stuck-partners-token", name = names[game.owner()])
        }
        Stuck::OwnToken => phrase!("stuck-own-token"),
        Stuck::Blockade(seat) => phrase!("stuck-blocked", name = names[seat]),
        Stuck::Wall => phrase!("stuck-wall"),
    })
}

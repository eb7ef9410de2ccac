//! The English for each fact. Only names and numbers are put into a sentence, so that another
//! language can order it in its own way.

use super::facts::{Fact, Feat};
use super::{names_of, victims};
use crate::game::ludo::{self, FINISH, Stuck, YARD, is_in_column};
use crate::game::{DropCause, Seat};

pub fn sentence(fact: &Fact, names: &[String]) -> String {
    let name = |seat: Seat| &names[seat];
    match *fact {
        Fact::OrderDrawn => format!("The order of play is drawn: {}.", names.join(", then ")),
        Fact::Teams => {
            format!("{} and {} play against {} and {}.", name(0), name(2), name(1), name(3))
        }
        Fact::Rolls { seat, dice } => match *dice {
            [first, second] => format!("{} rolls {first} and {second}.", name(seat)),
            _ => format!("{} rolls a {}.", name(seat), dice[0]),
        },
        Fact::TurnOf(seat) => format!("It is {}'s turn.", name(seat)),
        Fact::Dropped { ref seats, cause } => dropped(&names_of(seats, names), cause),

        Fact::ThirdSix(seat) => {
            format!("{} rolls a third six in a row, and loses the turn.", name(seat))
        }
        Fact::NoMove { why, one_enters } => no_move(why, one_enters, names),
        Fact::RollsAgain => "Another roll.".to_owned(),
        Fact::PlaysFor { seat, owner } => format!("{} plays for {}.", name(seat), name(owner)),
        Fact::Moves { owner, token, ref feat } => moves(name(owner), token + 1, feat, names),
        Fact::ColumnOpens(seat) => format!("That opens {}'s column.", name(seat)),
        Fact::ColumnsOpen(one, other) => {
            format!("That opens the columns of {} and {}.", name(one), name(other))
        }
        Fact::SixEarnsRoll => "The six earns another roll.".to_owned(),
        Fact::BonusRoll => "That earns a bonus roll.".to_owned(),
        Fact::FinishesEarly(seat) => {
            format!("{} has finished, and the others play on.", name(seat))
        }
        Fact::TurnsToHelp { seat, partner } => {
            format!("From now on {} moves {}'s tokens.", name(seat), name(partner))
        }

        Fact::Scores(points) => format!("That is {points} points."),
        Fact::Double(points) => format!("A double: {points} points!"),
        Fact::TwoOnes(points) => format!("Two 1s! Congratulations, {points} points!"),
        Fact::Deducted(points) => format!("A single 1: {points} points are deducted."),
        Fact::Bust { lost, of_two_dice } => match (lost, of_two_dice) {
            (0, false) => "No points.".to_owned(),
            (0, true) => "A single 1: no points.".to_owned(),
            (_, false) => format!("The turn's {lost} points are lost."),
            (_, true) => format!("A single 1: the turn's {lost} points are lost."),
        },
        Fact::Holds { seat, banked: 0 } => format!("{} holds.", name(seat)),
        Fact::Holds { seat, banked } => format!("{} holds and banks {banked} points.", name(seat)),

        Fact::Wins(seat) => format!("{} wins!", name(seat)),
        Fact::WinsWith { seat, points } => format!("{} wins with {points} points!", name(seat)),
        Fact::TeamWins(one, other) => format!("{} and {} win!", name(one), name(other)),
        Fact::Places { seat, place: 2 } => format!("{} is second.", name(seat)),
        Fact::Places { seat, place: 3 } => format!("{} is third.", name(seat)),
        Fact::Places { seat, .. } => format!("{} is fourth.", name(seat)),
        Fact::OutOfRolls => "The game has run out of rolls, and ends with no winner.".to_owned(),
        Fact::NobodyLeft => "Every side has lost a player, so nobody wins.".to_owned(),
    }
}

fn dropped(who: &str, cause: DropCause) -> String {
    match cause {
        DropCause::Left => format!("{who} left the game."),
        DropCause::Silence => format!("The table goes on without {who}."),
        DropCause::Cheating => {
            format!("{who} broke the rules and must go. The proof is in the game's record.")
        }
    }
}

fn no_move(why: Stuck, one_enters: bool, names: &[String]) -> String {
    match why {
        Stuck::Finished => "No move.".to_owned(),
        Stuck::InYard if one_enters => "No move: needs a 1 or a 6 to enter.".to_owned(),
        Stuck::InYard => "No move: needs a 6 to enter.".to_owned(),
        Stuck::Overshoots(exactly) => format!("No move: needs exactly {exactly}."),
        Stuck::OwnToken => "No move: their own token is there.".to_owned(),
        Stuck::Blockade(seat) => format!("No move: {}'s blockade is in the way.", names[seat]),
        Stuck::Wall => "No move: their own side's blockade is in the way.".to_owned(),
    }
}

fn moves(name: &str, token: u8, feat: &Feat, names: &[String]) -> String {
    let spelled = |gap: u8| ["one", "two", "three", "four", "five", "six"][usize::from(gap) - 1];
    match *feat {
        Feat::Captures { ref victims, tokens, entering } => {
            let whom = names_of(victims, names);
            if entering {
                format!("{name} enters token {token} and captures {whom}!")
            } else if tokens > 1 && victims.len() == 1 {
                format!("{name} captures {tokens} of {whom}'s tokens at once!")
            } else {
                format!("{name} captures {whom}!")
            }
        }
        Feat::Home => format!("{name} brings token {token} home!"),
        Feat::Enters => format!("{name} enters token {token}."),
        Feat::Bounces { left } => format!("{name}'s token {token} bounces back, {left} from home."),
        Feat::GoesRound => {
            format!("{name}'s token {token} passes the shut column and goes round again.")
        }
        Feat::ReachesColumn => format!("{name}'s token {token} reaches the home column."),
        Feat::ReachesSafety => format!("{name}'s token {token} reaches safety."),
        Feat::Blockades => format!("{name} builds a blockade."),
        Feat::Ahead { rival, by } => {
            format!("{name}'s token {token} is {} ahead of {}.", spelled(by), names[rival])
        }
        Feat::Behind { rival, by } => {
            format!("{name}'s token {token} is {} behind {}.", spelled(by), names[rival])
        }
        Feat::Escapes { rival } => {
            format!("{name}'s token {token} gets away from {}.", names[rival])
        }
        Feat::LeavesSafety { left } => {
            format!("{name}'s token {token} leaves safety, {left} from home.")
        }
        Feat::Hunts { next: Some((by, rival)) } => {
            format!("{name}'s token {token} chases {}, who is {by} ahead.", names[rival])
        }
        Feat::Hunts { next: None } => format!("{name}'s token {token} looks for a capture."),
        Feat::Advances { left } => format!("{name}'s token {token} is {left} from home."),
    }
}

/// A move as a button names it.
pub fn offer_move(made: &ludo::Move, names: &[String]) -> String {
    let (token, die) = (made.token + 1, made.die);
    if made.captures() {
        let whom = victims(made, names);
        return match made.from {
            YARD => format!("Enter token {token}, capturing {whom}"),
            _ => format!("Move token {token} by {die}, capturing {whom}"),
        };
    }
    match (made.from, made.to) {
        (YARD, _) => format!("Enter token {token}"),
        (_, FINISH) => format!("Bring token {token} home"),
        _ if made.bounces() => format!("Bounce token {token} off home"),
        _ if made.passes_mouth() => format!("Take token {token} round again"),
        (from, to) if is_in_column(to) && !is_in_column(from) => {
            format!("Move token {token} into the home column")
        }
        _ => format!("Move token {token} by {die}"),
    }
}

/// Why a token can't move, as its player is told. One that is home needs no excuse.
pub fn why_stuck(stuck: Stuck, game: &ludo::State, names: &[String]) -> Option<String> {
    Some(match stuck {
        Stuck::Finished => return None,
        Stuck::InYard if game.rules().enter_on_one => "needs a 1 or a 6 to enter".to_owned(),
        Stuck::InYard => "needs a 6 to enter".to_owned(),
        Stuck::Overshoots(exactly) => format!("needs exactly {exactly}"),
        Stuck::OwnToken if game.owner() != game.turn() => {
            format!("another of {}'s tokens is there", names[game.owner()])
        }
        Stuck::OwnToken => "your own token is there".to_owned(),
        Stuck::Blockade(seat) => format!("{}'s blockade is in the way", names[seat]),
        Stuck::Wall => "your own side's blockade is in the way".to_owned(),
    })
}

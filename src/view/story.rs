//! A game told in words. `names` are always by seat.

use crate::game::ludo::{self, FINISH, RING_END, Stuck, YARD};
use crate::game::{Dice, DropCause, Happening, Moment, RollOutcome, Seat, State, hog};
use crate::text;

pub fn names_of(seats: &[Seat], names: &[String]) -> String {
    text::list(&seats.iter().map(|&seat| &names[seat]).collect::<Vec<_>>())
}

pub fn order(names: &[String]) -> String {
    format!("The order of play is drawn: {}.", names.join(", then "))
}

pub fn ending(state: &State, names: &[String]) -> String {
    let Some(winner) = state.winner() else {
        return "The game has run out of rolls, and ends with no winner.".to_owned();
    };
    let mut told = match state {
        State::Hog(game) if game.scores()[winner] >= game.rules().goal.into() => {
            format!("{} wins with {} points!", names[winner], game.scores()[winner])
        }
        _ => format!("{} wins!", names[winner]),
    };
    for (&seat, place) in state.places().iter().skip(1).zip(["second", "third", "fourth"]) {
        told += &format!(" {} is {place}.", names[seat]);
    }
    told
}

pub fn moment(moment: &Moment, names: &[String]) -> String {
    let (name, next) = (&names[moment.before.turn()], &names[moment.after.turn()]);
    match &moment.happening {
        Happening::Rolled { dice, effect, .. } => match (*effect, &moment.before) {
            (RollOutcome::Ludo(effect), State::Ludo(game)) => {
                ludo_roll(dice[0], effect, game, names)
            }
            (RollOutcome::Hog(effect), _) => hog_roll(*dice, effect, name, next),
            (RollOutcome::Ludo(_), State::Hog(_)) => String::new(),
        },
        Happening::Moved(made) => ludo_move(made, moment, names),
        Happening::Held { banked: 0 } => format!("{name} holds. It is {next}'s turn."),
        Happening::Held { banked } => {
            format!("{name} holds and banks {}. It is {next}'s turn.", points(*banked))
        }
        Happening::Dropped { seats, cause } => {
            let who = names_of(seats, names);
            match cause {
                DropCause::Left => format!("{who} left the game."),
                DropCause::Silence => format!("The table goes on without {who}."),
                DropCause::Cheating => {
                    format!("{who} broke the rules and must go. The proof is in the game's record.")
                }
            }
        }
    }
}

fn points(count: i32) -> String {
    format!("{count} point{}", if count == 1 { "" } else { "s" })
}

fn hog_roll(dice: Dice, effect: hog::HogRoll, name: &str, next: &str) -> String {
    let faces = text::list(&dice.iter().map(u8::to_string).collect::<Vec<_>>());
    let one = if dice.len() == 1 { "" } else { " A single 1:" };
    let result = match (effect, &*dice) {
        (hog::HogRoll::Scored(scored), [1, 1]) => {
            format!(" Two 1s! Congratulations, {}!", points(scored))
        }
        (hog::HogRoll::Scored(scored), [a, b]) if a == b => {
            format!(" A double: {}!", points(scored))
        }
        (hog::HogRoll::Scored(scored), _) => format!(" That is {}.", points(scored)),
        (hog::HogRoll::Deducted(cost), _) => {
            format!("{one} {} are deducted. It is {next}'s turn.", points(cost))
        }
        (hog::HogRoll::Lost(0), _) => format!("{one} No points. It is {next}'s turn."),
        (hog::HogRoll::Lost(lost), _) => {
            format!("{one} The turn's {} are lost. It is {next}'s turn.", points(lost))
        }
    };
    format!("{name} rolls {faces}.{result}")
}

fn ludo_roll(die: u8, effect: ludo::LudoRoll, before: &ludo::State, names: &[String]) -> String {
    let name = &names[before.turn()];
    match effect {
        ludo::LudoRoll::MustMove => format!("{name} rolls a {die}."),
        ludo::LudoRoll::ThirdSix => {
            format!("{name} rolls a third six in a row, and loses the turn.")
        }
        ludo::LudoRoll::NoMove { again } => {
            let tokens = 0..before.tokens(before.turn()).len();
            let reasons = tokens.filter_map(|token| before.destination(token, die).err());
            // A token on the board explains more than one in the yard.
            let reason = reasons.min_by_key(|&it| (it == Stuck::Finished, it == Stuck::InYard));
            let why = reason.and_then(|it| why_stuck(it, before, names)).unwrap_or_default();
            let then = if again { " Another roll." } else { "" };
            format!("{name} rolls a {die}. No move: {why}.{then}")
        }
    }
}

fn ludo_move(made: &ludo::Move, moment: &Moment, names: &[String]) -> String {
    let (seat, token) = (moment.before.turn(), made.token + 1);
    let name = &names[seat];
    let mut told = match (made.from, made.to) {
        (YARD, _) => format!("{name} enters token {token}"),
        (_, FINISH) => format!("{name} brings token {token} home"),
        (from, to) => format!("{name} moves token {token} by {}", to - from),
    };
    if made.captures() {
        told += &format!(" and captures {}!", victims(made, names));
    } else {
        told += if made.to == FINISH { "!" } else { "." };
    }
    let six = matches!(moment.before, State::Ludo(game) if game.die() == Some(6));
    if made.again {
        told += if six { " The six earns another roll." } else { " That earns a bonus roll." };
    } else if !moment.after.is_over() && moment.after.places().contains(&seat) {
        told += " All are home, and the others play on.";
    }
    told
}

pub fn victims(made: &ludo::Move, names: &[String]) -> String {
    let mut seats: Vec<Seat> = made.captured().map(|(seat, _)| seat).collect();
    seats.dedup();
    names_of(&seats, names)
}

pub fn offer_move(made: &ludo::Move, names: &[String]) -> String {
    let token = made.token + 1;
    let action = match (made.from, made.to) {
        (YARD, _) => format!("Enter token {token}"),
        (_, FINISH) => format!("Bring token {token} home"),
        (from, to) if from <= RING_END && to > RING_END => {
            format!("Move token {token} into the home column")
        }
        (from, to) => format!("Move token {token} by {}", to - from),
    };
    if made.captures() { format!("{action}, capturing {}", victims(made, names)) } else { action }
}

/// A token that is home needs no excuse.
pub fn why_stuck(stuck: Stuck, game: &ludo::State, names: &[String]) -> Option<String> {
    Some(match stuck {
        Stuck::Finished => return None,
        Stuck::InYard if game.rules().enter_on_one => "needs a 1 or a 6 to enter".to_owned(),
        Stuck::InYard => "needs a 6 to enter".to_owned(),
        Stuck::Overshoots(exactly) => format!("needs exactly {exactly}"),
        Stuck::OwnToken => "your own token is there".to_owned(),
        Stuck::Blockade(seat) => format!("{}'s blockade is in the way", names[seat]),
    })
}

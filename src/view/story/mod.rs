//! A game told in words. `names` are always by seat.
//!
//! `facts` decides what is worth telling, and `words` has one whole sentence for each fact.

mod facts;
#[cfg(test)]
mod tests;
mod words;

pub(super) use facts::nearest_prey;
pub use words::{offer_move, why_stuck};

use self::facts::Fact;
use crate::base::phrase::Phrase;
use crate::game::{Moment, Seat, State, ludo};

pub fn names_of(seats: &[Seat], names: &[String]) -> Phrase {
    Phrase::list(seats.iter().map(|&seat| &names[seat]))
}

/// The names of those whom a move captures.
pub fn victims(made: &ludo::Move, names: &[String]) -> Phrase {
    names_of(&facts::victims(made), names)
}

pub fn opening(state: &State, names: &[String]) -> Phrase {
    tell(&facts::of_start(state), names)
}

pub fn moment(moment: &Moment, names: &[String]) -> Phrase {
    let mut facts = facts::of_moment(moment);
    if moment.stand_in {
        facts.insert(0, Fact::ByStandIn);
    }
    tell(&facts, names)
}

/// The last of the people has stepped away, so no stand-in plays.
pub fn all_away(seats: &[Seat], names: &[String]) -> Phrase {
    tell(&[Fact::AllAway(seats.to_vec())], names)
}

pub fn ending(state: &State, names: &[String]) -> Phrase {
    tell(&facts::of_end(state), names)
}

fn tell(facts: &[Fact], names: &[String]) -> Phrase {
    Phrase::paragraph(facts.iter().map(|fact| words::sentence(fact, names)))
}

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
use crate::game::{Moment, Seat, State, ludo};
use crate::text;

pub fn names_of(seats: &[Seat], names: &[String]) -> String {
    text::list(&seats.iter().map(|&seat| &names[seat]).collect::<Vec<_>>())
}

/// The names of those whom a move captures.
pub fn victims(made: &ludo::Move, names: &[String]) -> String {
    names_of(&facts::victims(made), names)
}

pub fn opening(state: &State, names: &[String]) -> String {
    tell(&facts::of_start(state), names)
}

pub fn moment(moment: &Moment, names: &[String]) -> String {
    tell(&facts::of_moment(moment), names)
}

pub fn ending(state: &State, names: &[String]) -> String {
    tell(&facts::of_end(state), names)
}

fn tell(facts: &[Fact], names: &[String]) -> String {
    facts.iter().map(|fact| words::sentence(fact, names)).collect::<Vec<_>>().join(" ")
}

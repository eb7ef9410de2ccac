//! The page's forms, checked and turned into a node's plan.

use serde::Deserialize;

use super::{
    guests::{GuestId, Guests},
    messages::bad_input,
    table::Player,
};
use crate::bot::Level;
use crate::game::{Game, Rules};
use crate::limits::{MAX_SEATS, MIN_SEATS};
use crate::node::{Destination, Opening, Plan, Setup};
use crate::text::Name;
use crate::view::Failure;

#[derive(Deserialize)]
pub struct RulesForm {
    game: Game,
    preset: Option<String>,
    /// Each is `NAME=VALUE`.
    #[serde(default)]
    settings: Vec<String>,
}

impl RulesForm {
    pub fn check(&self) -> Result<Rules, Failure> {
        Rules::parse(self.game, self.preset.as_deref(), &self.settings).map_err(bad_input)
    }
}

/// Someone who plays on this node: a name as typed at the owner's screen, or a guest.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Person {
    Here(String),
    Guest(GuestId),
}

pub fn players(people: &[Person], guests: &Guests) -> Result<Vec<Player>, Failure> {
    if !(1..=MAX_SEATS).contains(&people.len()) {
        return Err(bad_input(format!("Name from 1 to {MAX_SEATS} people to play.")));
    }
    let player = |person: &Person| match person {
        Person::Here(name) => Ok(Player { name: Name::new(name).map_err(bad_input)?, guest: None }),
        &Person::Guest(id) => Ok(Player { name: guests.get(id)?.name.clone(), guest: Some(id) }),
    };
    people.iter().map(player).collect()
}

#[derive(Deserialize)]
pub struct OpeningForm {
    name: Option<String>,
    seats: usize,
    #[serde(default)]
    private: bool,
    #[serde(default)]
    internet: bool,
    address: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PlanForm {
    /// On this node alone, unless it has an opening.
    Play {
        rules: RulesForm,
        players: Vec<Person>,
        #[serde(default)]
        bots: usize,
        #[serde(default)]
        level: Level,
        #[serde(default)]
        hints: bool,
        opening: Option<OpeningForm>,
    },
    Join {
        table: String,
        code: Option<String>,
        players: Vec<Person>,
    },
    Watch {
        table: String,
        code: Option<String>,
    },
    Resume {
        handle: String,
    },
}

impl PlanForm {
    /// The plan, and who plays on this node as far as the plan says.
    pub fn check(self, guests: &Guests) -> Result<(Plan, Vec<Player>), Failure> {
        let destination = |table, code| Destination { table: Some(table), code: filled(code) };
        Ok(match self {
            Self::Play { rules, players: people, bots, level, hints, opening } => {
                let here = players(&people, guests)?;
                let taken = here.len().saturating_add(bots);
                let seats = opening.as_ref().map_or(taken, |opening| opening.seats);
                if !(MIN_SEATS.max(taken)..=MAX_SEATS).contains(&seats) {
                    return Err(bad_input(format!(
                        "A game has {MIN_SEATS} to {MAX_SEATS} seats, bots included. \
                         Add or remove a player."
                    )));
                }
                let players = Player::names(&here);
                let setup = Setup { rules: rules.check()?, players, bots, level, hints };
                match opening {
                    None => (Plan::Local(setup), here),
                    Some(opening) => (Plan::Host(setup, opening.check()?), here),
                }
            }
            Self::Join { table, code, players: people } => {
                let here = players(&people, guests)?;
                (Plan::Join(destination(table, code), Player::names(&here)), here)
            }
            Self::Watch { table, code } => (Plan::Watch(destination(table, code)), Vec::new()),
            Self::Resume { handle } => (Plan::Resume(Some(handle)), Vec::new()),
        })
    }
}

impl OpeningForm {
    fn check(self) -> Result<Opening, Failure> {
        let Self { name, seats, private, internet, address } = self;
        let name = filled(name).map(|name| Name::new(&name)).transpose().map_err(bad_input)?;
        Ok(Opening { name, seats, private, code: None, internet, address: filled(address) })
    }
}

/// A field that was left blank is absent.
fn filled(field: Option<String>) -> Option<String> {
    field.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
}

//! The page's forms, checked and turned into a node's plan.

use serde::Deserialize;

use super::guests::{GuestId, Guests};
use super::shared::Player;
use crate::base::text::Name;
use crate::bot::Level;
use crate::client::plans::{self, filled};
use crate::client::{self, Refusal, Visit};
use crate::game::{Game, Rules};
use crate::session::{Opening, Plan, Setup};

#[derive(Deserialize)]
pub struct RulesForm {
    game: Game,
    preset: Option<String>,
    /// Each is `NAME=VALUE`.
    #[serde(default)]
    settings: Vec<String>,
}

impl RulesForm {
    pub fn check(&self) -> Result<Rules, Refusal> {
        Ok(Rules::parse(self.game, self.preset.as_deref(), &self.settings)?)
    }
}

/// Someone who plays on this node: a name as typed at the owner's screen, or a guest.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Person {
    Here(String),
    Guest(GuestId),
}

pub fn players(people: &[Person], guests: &Guests) -> Result<Vec<Player>, Refusal> {
    if people.is_empty() {
        return Err(Refusal::NobodyHere);
    }
    let player = |person: &Person| match person {
        Person::Here(name) => Ok(Player::new(Name::new(name)?, None)),
        &Person::Guest(id) => Ok(Player::new(guests.get(id)?.name.clone(), Some(id))),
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
    /// A whole game at once, for a client with no use for the draft. It is on this node alone,
    /// unless it has an opening.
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
    pub fn check(self, guests: &Guests) -> Result<(Plan, Vec<Player>), Refusal> {
        let visit = |visit, table, code: Option<String>| {
            plans::of_visit(visit, table, code.as_deref().and_then(filled))
        };
        Ok(match self {
            Self::Play { rules, players: people, bots, level, hints, opening } => {
                let (rules, here) = (rules.check()?, players(&people, guests)?);
                let taken = here.len().saturating_add(bots);
                let seats = opening.as_ref().map_or(taken, |opening| opening.seats);
                client::check_seats(&rules, here.len(), taken, seats)?;
                let setup = Setup::new(rules, Player::names(&here), vec![level; bots], hints);
                match opening {
                    None => (Plan::Local(setup), here),
                    Some(opening) => (Plan::Host(setup, opening.check()?), here),
                }
            }
            Self::Join { table, code, players: people } => {
                let (mut plan, here) = (visit(Visit::Join, table, code), players(&people, guests)?);
                if let Plan::Join(_, names) = &mut plan {
                    *names = Player::names(&here);
                }
                (plan, here)
            }
            Self::Watch { table, code } => (visit(Visit::Watch, table, code), Vec::new()),
            Self::Resume { handle } => (Plan::Resume(Some(handle)), Vec::new()),
        })
    }
}

impl OpeningForm {
    fn check(self) -> Result<Opening, Refusal> {
        let Self { name, seats, private, internet, address } = self;
        let name = name.as_deref().and_then(filled).map(|name| Name::new(&name)).transpose()?;
        let address = address.as_deref().and_then(filled);
        Ok(Opening { name, seats, private, code: None, internet, address, ..Opening::default() })
    }
}

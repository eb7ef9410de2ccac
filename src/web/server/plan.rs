//! The page's forms, checked and turned into a node's plan.

use serde::Deserialize;

use super::guests::{GuestId, Guests};
use super::seating::LocalPlayer;
use crate::base::text::Name;
use crate::client::plans::{self, filled};
use crate::client::{Refusal, Visit};
use crate::game::{Game, Rules};
use crate::session::Plan;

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
pub enum PlayerForm {
    Here(String),
    Guest(GuestId),
}

pub fn players(people: &[PlayerForm], guests: &Guests) -> Result<Vec<LocalPlayer>, Refusal> {
    if people.is_empty() {
        return Err(Refusal::NobodyHere);
    }
    let player = |person: &PlayerForm| match person {
        PlayerForm::Here(name) => Ok(LocalPlayer::new(Name::new(name)?, None)),
        &PlayerForm::Guest(id) => Ok(LocalPlayer::new(guests.get(id)?.name.clone(), Some(id))),
    };
    people.iter().map(player).collect()
}

/// A way to a game that exists already. A new one is set up in the draft.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PlanForm {
    Join { table: String, code: Option<String>, players: Vec<PlayerForm> },
    Watch { table: String, code: Option<String> },
    Resume { handle: String },
}

impl PlanForm {
    /// The plan, and who plays on this node as far as the plan says.
    pub fn check(self, guests: &Guests) -> Result<(Plan, Vec<LocalPlayer>), Refusal> {
        let visit = |visit, table, code: Option<String>| {
            plans::of_visit(visit, table, code.as_deref().and_then(filled))
        };
        Ok(match self {
            Self::Join { table, code, players: people } => {
                let mut plan = visit(Visit::Join, table, code);
                let here = players(&people, guests)?;
                if let Plan::Join(_, names) = &mut plan {
                    *names = LocalPlayer::names(&here);
                }
                (plan, here)
            }
            Self::Watch { table, code } => (visit(Visit::Watch, table, code), Vec::new()),
            Self::Resume { handle } => (Plan::Resume(Some(handle)), Vec::new()),
        })
    }
}

//! What the page and the server say to each other, as JSON. `page/types.js` mirrors it.

use serde::{Deserialize, Serialize};

use super::{
    catalogue::Catalogue,
    doorway::AddressView,
    guests::{GuestId, GuestView},
    plan::{Person, PlanForm, RulesForm},
    token::Token,
};
use crate::store::{Pace, Settings};
use crate::text::Name;
use crate::view::{
    ErrorCode, Event, Failure, Intent, NearbyTable, Replay, Review, RulesView, SavedGame, View,
};

/// A tab's first message.
#[derive(Deserialize)]
pub struct Hello {
    /// From the tab's address.
    pub token: String,
    /// The guest's token that this browser remembers, for a phone that scans the code again.
    pub seat: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Request {
    /// For the session. `table` decides whose may pass.
    Intent(Intent),
    Guest(GuestRequest),
    Owner(OwnerRequest),
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum GuestRequest {
    /// Turns the holder of the invitation into a guest.
    Enter {
        name: String,
    },
    Quit,
}

/// Whatever is added here is refused to everyone but the owner.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum OwnerRequest {
    Start {
        plan: PlanForm,
    },
    /// In the lobby: who plays on this node.
    Players {
        players: Vec<Person>,
    },
    Rules {
        rules: RulesForm,
    },
    /// Starts or stops the list of nearby tables.
    Nearby {
        on: bool,
    },
    Games,
    /// A saved game's handle, or none for the game on the table.
    Replay {
        handle: Option<String>,
    },
    Settings {
        name: Option<String>,
        pace: Option<Pace>,
        bell: Option<bool>,
    },
    /// Starts or stops serving guests.
    Invite {
        on: bool,
    },
    /// Hands one of this node's players to a guest, or with none takes it back.
    Hand {
        guest: GuestId,
        player: Option<usize>,
    },
    Dismiss {
        guest: GuestId,
    },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply<'a> {
    /// The first reply to the owner.
    Owner {
        catalogue: Catalogue,
        settings: &'a Settings,
    },
    /// The first reply to the holder of the invitation, who has yet to give a name.
    Visitor {
        host: Option<&'a Name>,
    },
    /// The first reply to a guest.
    Guest {
        host: Option<&'a Name>,
        name: &'a Name,
        token: &'a Token,
        pace: Pace,
    },
    /// `mine` are the places in this node's list of players that the tab plays.
    Update {
        events: Vec<Event>,
        view: Box<View>,
        mine: Vec<usize>,
    },
    /// There is no session, or no longer one.
    Idle {
        failure: Option<Failure>,
    },
    Settings {
        settings: &'a Settings,
    },
    /// To guests, whose screens then keep time with the owner's.
    Pace {
        pace: Pace,
    },
    Guests {
        addresses: Vec<AddressView>,
        guests: Vec<GuestView>,
    },
    Rules {
        rules: RulesView,
    },
    Nearby {
        tables: &'a [NearbyTable],
    },
    Games {
        games: Vec<SavedGame>,
    },
    Replay {
        replay: &'a Replay,
    },
    Review {
        review: Review,
    },
    Refused(Failure),
    Beat,
    /// The last reply. The tab should not connect again.
    Bye {
        message: &'a str,
    },
}

impl Reply<'_> {
    pub fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_else(|cause| {
            let message = format!("The page can't be sent this: {cause}. Try another --data-dir.");
            Self::Refused(refusal(ErrorCode::Storage, message)).encode()
        })
    }
}

pub fn refusal(code: ErrorCode, why: impl ToString) -> Failure {
    Failure { code, message: why.to_string() }
}

pub fn bad_input(why: impl ToString) -> Failure {
    refusal(ErrorCode::BadInput, why)
}

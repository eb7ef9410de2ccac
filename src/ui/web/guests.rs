//! The people who have come in by the invitation.

use serde::{Deserialize, Serialize};

use super::{
    messages::{bad_input, refusal},
    token::Token,
};
use crate::limits::MAX_GUESTS;
use crate::text::Name;
use crate::view::{ErrorCode, Failure};

/// Names a guest to the owner. It is no secret, and is never used twice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestId(u64);

pub struct Guest {
    pub id: GuestId,
    pub name: Name,
    pub token: Token,
}

/// A guest, as the owner sees it.
#[derive(Serialize)]
pub struct GuestView {
    pub id: GuestId,
    pub name: Name,
    /// Whether one of the guest's tabs is connected.
    pub present: bool,
    /// The guest's place in this node's list of players.
    pub player: Option<usize>,
}

#[derive(Default)]
pub struct Guests {
    all: Vec<Guest>,
    last: GuestId,
}

impl Guests {
    /// Names are kept apart, because a resumed game finds each guest's seat by name.
    pub fn admit(&mut self, typed: &str, host: Option<&Name>) -> Result<GuestId, Failure> {
        let name = Name::new(typed).map_err(bad_input)?;
        if host.is_some_and(|host| is_called(host, name.as_str())) {
            return Err(bad_input(format!("Your host is called {name}. Choose another name.")));
        }
        if self.named(name.as_str()).is_some() {
            return Err(bad_input(format!(
                "A guest is called {name} already. Choose another name, or if that is you, \
                 ask your host to remove the old one."
            )));
        }
        if self.all.len() >= MAX_GUESTS {
            let why = format!("There are {MAX_GUESTS} guests already. Ask your host to make room.");
            return Err(refusal(ErrorCode::TableFull, why));
        }
        self.last.0 += 1;
        self.all.push(Guest { id: self.last, name, token: Token::draw()? });
        Ok(self.last)
    }

    pub fn remove(&mut self, id: GuestId) {
        self.all.retain(|guest| guest.id != id);
    }

    pub fn get(&self, id: GuestId) -> Result<&Guest, Failure> {
        let guest = self.iter().find(|guest| guest.id == id);
        guest.ok_or_else(|| bad_input("That guest has left. Choose someone else."))
    }

    pub fn holding(&self, token: &str) -> Option<GuestId> {
        self.iter().find(|guest| guest.token.is(token)).map(|guest| guest.id)
    }

    pub fn named(&self, name: &str) -> Option<GuestId> {
        self.iter().find(|guest| is_called(&guest.name, name)).map(|guest| guest.id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Guest> {
        self.all.iter()
    }
}

fn is_called(name: &Name, other: &str) -> bool {
    name.as_str().to_lowercase() == other.to_lowercase()
}

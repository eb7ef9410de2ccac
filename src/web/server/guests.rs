//! The people who have come in by the invitation.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::token::AccessToken;
use crate::base::limits::MAX_GUESTS;
use crate::base::text::Name;
use crate::client::Refusal;

/// Names a guest to the owner. It is no secret, and is never used twice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuestId(pub u32);

pub struct Guest {
    pub id: GuestId,
    pub name: Name,
    pub token: AccessToken,
    /// Where the token was sent.
    pub address: IpAddr,
}

/// A guest, as the owner sees it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuestView {
    pub id: GuestId,
    pub name: Name,
    /// Whether one of the guest's tabs is connected.
    pub present: bool,
    /// The guest's place in this node's list of players.
    pub player: Option<usize>,
    /// For a guest with no seat: the owner's player that seems to be theirs, to offer to hand over.
    pub likely_player: Option<usize>,
    /// Whether another phone has given this guest's name, and waits to take over.
    pub claimed: bool,
}

#[derive(Default)]
pub struct Guests {
    all: Vec<Guest>,
    last: GuestId,
}

impl Guests {
    /// Names are kept apart, so that the owner can tell the guests apart.
    pub fn admit(
        &mut self,
        name: Name,
        token: AccessToken,
        address: IpAddr,
    ) -> Result<GuestId, Refusal> {
        if self.named(name.as_str()).is_some() {
            return Err(Refusal::GuestNameTaken(name));
        }
        if self.all.len() >= MAX_GUESTS {
            return Err(Refusal::TooManyGuests { most: MAX_GUESTS });
        }
        self.last.0 += 1;
        self.all.push(Guest { id: self.last, name, token, address });
        Ok(self.last)
    }

    /// Gives the guest a new token, so that the phone with the old one can't come back.
    pub fn renew(
        &mut self,
        id: GuestId,
        token: AccessToken,
        address: IpAddr,
    ) -> Result<(), Refusal> {
        let guest = self.all.iter_mut().find(|guest| guest.id == id);
        let guest = guest.ok_or(Refusal::GuestHasLeft)?;
        guest.token = token;
        guest.address = address;
        Ok(())
    }

    pub fn remove(&mut self, id: GuestId) {
        self.all.retain(|guest| guest.id != id);
    }

    pub fn get(&self, id: GuestId) -> Result<&Guest, Refusal> {
        self.iter().find(|guest| guest.id == id).ok_or(Refusal::GuestHasLeft)
    }

    pub fn holding(&self, token: &str) -> Option<&Guest> {
        self.iter().find(|guest| guest.token.is(token))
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

//! How guests are invited, come in, move to another phone and go.

use super::guests::GuestId;
use super::messages::{AddressView, Reply};
use super::state::{GuestInvitation, Server, TabId, TabRole};
use crate::base::text::Name;
use crate::client::{Action, Notice, Refusal};
use crate::view::Failure;

impl Server {
    pub(super) fn admit(&mut self, id: TabId, name: Name) -> Result<(), Failure> {
        let Some(from) = self.tabs.get(&id).map(|tab| tab.from) else { return Ok(()) };
        if let Some(guest) = self.guests.named(name.as_str()) {
            // The owner is asked about one phone at a time: the latest.
            self.drop_claim(guest);
            self.tabs.entry(id).and_modify(|tab| tab.role = TabRole::Claimant(guest));
            self.show_guests();
        } else if self.invitation.is_none() {
            return Err(Refusal::OwnerOnly.into());
        }
        let guest = self.guests.admit(name, self.machine.draw_token()?, from)?;
        let newcomer = self.guests.get(guest)?;
        if let Some(table) = &mut self.table {
            table.welcome([newcomer]);
        }
        if let Some(draft) = self.draft.as_mut().filter(|draft| !draft.is_change) {
            // A guest for whom there is no chair watches.
            let _ = draft.seat_guest(guest.0, &newcomer.name);
        }
        // The other screens now have someone to chat with.
        self.show_table(&[]);
        self.tabs.entry(id).and_modify(|tab| tab.role = TabRole::Guest(guest));
        self.greet(id);
        Ok(())
    }

    /// A guest who has watched a game sits down for the next.
    pub(super) fn seat_guest(&mut self, id: TabId, guest: GuestId) -> Result<(), Refusal> {
        let (Some(tab), Some(table)) = (self.tabs.get(&id), &mut self.table) else {
            return Err(Refusal::NoGame);
        };
        match tab.flow.check(Action::Sit) {
            Ok(()) => table.welcome([self.guests.get(guest)?]),
            Err(Refusal::AlreadyDone) => {}
            Err(refusal) => return Err(refusal),
        }
        self.show_guests();
        Ok(())
    }

    pub(super) fn drop_claim(&mut self, guest: GuestId) {
        for tab in self.tabs.values_mut().filter(|tab| tab.role == TabRole::Claimant(guest)) {
            tab.role = TabRole::Visitor;
        }
    }

    pub(super) fn dismiss(&mut self, guest: GuestId, farewell: &Notice) {
        self.guests.remove(guest);
        self.drop_claim(guest);
        self.send_away(|role| role == TabRole::Guest(guest), farewell);
        if let Some(table) = &mut self.table {
            table.release(guest);
        }
        if let Some(draft) = &mut self.draft {
            draft.unseat_guest(guest.0);
        }
        self.stop_listening_if_alone();
        self.show_table(&[]);
        self.show_draft();
        self.show_guests();
    }

    pub(super) fn stop_listening_if_alone(&mut self) {
        if self.guests.iter().next().is_none() && self.invitation.is_none() {
            self.machine.close_to_guests();
        }
    }

    pub(super) fn move_guest(&mut self, guest: GuestId, allow: bool) -> Result<(), Failure> {
        let Some(id) = self.tab_of(TabRole::Claimant(guest)) else { return Ok(()) };
        self.drop_claim(guest);
        if allow {
            self.guests.renew(guest, self.machine.draw_token()?, self.tabs[&id].from)?;
            self.send_away(|role| role == TabRole::Guest(guest), &Notice::GuestMoved);
            self.tabs.entry(id).and_modify(|tab| tab.role = TabRole::Guest(guest));
            self.greet(id);
        } else {
            self.send(id, &Reply::Refused(Refusal::MoveDeclined.into()));
            self.show_guests();
        }
        Ok(())
    }

    /// Invites guests, and says where they can come in. The token is new each time that inviting begins.
    pub fn invite(&mut self) -> Result<&[AddressView], Failure> {
        let token = match &self.invitation {
            Some(invitation) => invitation.token.clone(),
            None => self.machine.draw_token()?,
        };
        let addresses = self.machine.open_to_guests(&token)?;
        Ok(&self.invitation.insert(GuestInvitation { token, addresses }).addresses)
    }

    /// Guests who are in can still reconnect.
    pub(super) fn stop_inviting(&mut self) {
        self.invitation = None;
        let is_outside = |role| matches!(role, TabRole::Visitor | TabRole::Claimant(_));
        self.send_away(is_outside, &Notice::NoNewGuests);
        self.stop_listening_if_alone();
        self.show_guests();
    }
}

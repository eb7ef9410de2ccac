//! Tells the tabs what has changed.

use super::guests::GuestView;
use super::messages::Reply;
use super::screen::{DraftView, NearbyView};
use super::state::{Server, Tab, TabId, TabRole};
use crate::view::Event;

impl Server {
    pub(super) fn send(&self, id: TabId, reply: &Reply) {
        if let Some(tab) = self.tabs.get(&id) {
            tab.outbox.send(reply);
        }
    }

    /// A tab that has fallen behind is let go. It connects again, and is told the present.
    pub(super) fn show_table(&mut self, events: &[Event]) {
        let Some(table) = &self.table else { return };
        self.tabs.retain(|_, Tab { role, outbox, flow, .. }| {
            let update = role.user().map(|user| table.update_for(user, flow, events, &self.guests));
            update.is_none_or(|update| outbox.send(&update))
        });
    }

    pub(super) fn show_owner(&self, reply: &Reply) {
        for tab in self.tabs.values().filter(|tab| tab.role == TabRole::Owner) {
            tab.outbox.send(reply);
        }
    }

    pub(super) fn show_draft(&self) {
        if let Some(draft) = &self.draft {
            let is_open =
                self.table.as_ref().is_some_and(|table| table.view().invitation.is_some());
            self.show_owner(&Reply::Draft { draft: DraftView::new(draft, is_open) });
        }
    }

    pub(super) fn show_guests(&self) {
        let guests = self.guests.iter().map(|guest| GuestView {
            id: guest.id,
            name: guest.name.clone(),
            present: self.tab_of(TabRole::Guest(guest.id)).is_some(),
            player: self.table.as_ref().and_then(|table| table.places_of(Some(guest.id)).pop()),
            likely_player: self
                .table
                .as_ref()
                .and_then(|table| table.likely_player(guest, self.settings.name.as_ref())),
            claimed: self.tab_of(TabRole::Claimant(guest.id)).is_some(),
        });
        let addresses =
            self.invitation.iter().flat_map(|invitation| invitation.addresses.clone()).collect();
        // The guests who are here would take part in the last game, if it were played again.
        self.show_last_game();
        self.show_owner(&Reply::Guests { addresses, guests: guests.collect() });
    }

    pub(super) fn show_nearby(&self) {
        let tables = self.nearby.iter().flatten().map(NearbyView::new).collect();
        let reply = Reply::Nearby { tables };
        for tab in self.tabs.values().filter(|tab| tab.browsing) {
            tab.outbox.send(&reply);
        }
    }
}

//! A session on a computer, with the files and sockets that the driver needs.

use std::path::Path;

use super::{network::Network, records::Records};
use crate::base::failure::Failure;
use crate::driver::{Platform, Transport};
use crate::gateway::Invite;
use crate::session::{Session, Write};
use crate::view::Event;
use crate::view::saved::Note;

pub struct NodeSession {
    pub session: Session,
    /// A game on this machine has none.
    pub network: Option<Network>,
    pub records: Records,
    /// Whether a program plays one of its seats, or did before the game was resumed.
    pub had_program: bool,
    /// What the player should know of the start. It is added to the first update.
    pub start_events: Vec<Event>,
    /// The events of an update that is due. The event loop delivers it after the driver's step.
    pub unshown: Option<Vec<Event>>,
}

impl Platform for NodeSession {
    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn transport(&mut self) -> Option<&mut dyn Transport> {
        Some(self.network.as_mut()?)
    }

    fn store(&mut self, write: Write) -> Option<Result<(), Failure>> {
        let code = self.network.as_ref().and_then(|network| network.code.as_ref());
        Some(self.records.write(write, code.map(ToString::to_string)))
    }

    fn save_note(&mut self, record: &Path, mut note: Note) {
        if let Some(network) = &self.network {
            if network.is_visit {
                return;
            }
            note.port = Some(network.hub.port());
            note.internet = network.wants_mapping;
            let room = network.room.clone().or_else(|| network.saved_room.clone());
            note.link = room.map(|room| Invite::to_room(room.name, room).to_string());
        }
        note.had_program = self.had_program;
        self.records.save_note(record, &note);
    }

    fn release(&mut self, record: &Path, delete: bool) {
        self.records.release(record, delete);
    }

    fn show(&mut self, events: Vec<Event>) {
        let unshown = self.unshown.get_or_insert_default();
        unshown.extend(events);
        unshown.append(&mut self.start_events);
    }
}

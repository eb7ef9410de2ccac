//! A simulated computer, as the driver sees it. The judges see each effect on its way.

use std::{path::Path, time::Duration};

use super::{Process, SimComputer};
use crate::base::address::Address;
use crate::base::failure::Failure;
use crate::base::text::Name;
use crate::driver::{Platform, Transport};
use crate::protocol::log::Key;
use crate::session::{Dialling, Input, Listing, Message, Session, Write};
use crate::testing::sim::{verdict::Verdict, world::Simulation};
use crate::view::saved::Note;
use crate::view::{Event, Invitation};

pub struct SimPlatform<'a, 'tally> {
    pub world: &'a mut Simulation<'tally>,
    pub at: usize,
    /// The first guarantee that an effect broke. The driver is then given no session, and stops.
    pub verdict: Verdict,
}

impl SimPlatform<'_, '_> {
    fn computer(&mut self) -> &mut SimComputer {
        &mut self.world.computers[self.at]
    }

    fn process(&mut self) -> &mut Process {
        self.computer().process.as_mut().expect("a dead program has no effects")
    }
}

impl Platform for SimPlatform<'_, '_> {
    fn session(&mut self) -> Option<&mut Session> {
        self.verdict.as_ref().ok()?;
        Some(&mut self.computer().process.as_mut()?.session)
    }

    fn transport(&mut self) -> Option<&mut dyn Transport> {
        Some(self)
    }

    fn store(&mut self, write: Write) -> Option<Result<(), Failure>> {
        self.verdict = self.world.store(self.at, &write);
        None
    }

    fn save_note(&mut self, record: &Path, note: Note) {
        if let Some(game) = self.computer().games.iter_mut().find(|game| game.path == record) {
            game.note = Some(note);
        }
    }

    fn release(&mut self, record: &Path, delete: bool) {
        if delete {
            self.computer().games.retain(|game| game.path != record);
        }
    }

    fn show(&mut self, events: Vec<Event>) {
        self.verdict = events.iter().try_for_each(|event| {
            self.world.judge_shown(self.at, event)?;
            self.world.notice(self.at, event);
            Ok(())
        });
    }
}

impl Transport for SimPlatform<'_, '_> {
    fn send(&mut self, to: &[Key], message: Message) {
        self.verdict = self.world.judge_sent(self.at, &message);
        if self.verdict.is_ok() {
            for &peer in to {
                self.world.send(self.at, peer, message.clone());
            }
        }
    }

    fn hang_up(&mut self, peer: Key) {
        if self.process().gateway_layer.is_some() {
            self.world.hang_up_by_layer(self.at, peer);
        } else {
            self.world.transmit_to(self.at, peer, None);
        }
    }

    fn dial(&mut self, dialling: Dialling) {
        if let Some(gateway_layer) = &mut self.process().gateway_layer {
            gateway_layer.dial(&dialling);
        }
        self.process().dialling = dialling;
    }

    fn announce(&mut self, listing: Option<Listing>) {
        let is_browser = self.computer().gateway.is_some();
        self.process().listing = listing.filter(|_| !is_browser);
    }

    fn invite(&mut self, table: &Name, via: Key, _: &[Address]) -> Invitation {
        if let Some(gateway_layer) = &mut self.process().gateway_layer {
            gateway_layer.entrance = via;
        }
        // The step that follows the answer.
        self.world.plan_wake(self.at, self.world.now);
        let port = self.computer().address.port();
        Invitation { name: table.to_string(), port, ..Invitation::default() }
    }

    /// The gateway layer keeps its inputs. The session gets them one at a time when it next wakes.
    fn flush(&mut self, _: Duration) -> Vec<Input> {
        self.verdict = self.world.flush(self.at);
        Vec::new()
    }
}

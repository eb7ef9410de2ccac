//! The transport of a browser: one connection to its gateway, dialled again whenever it is lost.

use std::time::Duration;

use serde_json::json;

use super::{WorkerEvent, link::TableLink};
use crate::base::address::Address;
use crate::base::limits::{REFUSAL_PAUSE, TICK};
use crate::base::text::Name;
use crate::base::wasm;
use crate::driver::Transport;
use crate::gateway::{Refused, Uplink, UplinkEvent};
use crate::protocol::log::Key;
use crate::session::{Dialling, Input, Message, RelayState};
use crate::view::Invitation;

/// The pause between two tries grows up to this, for a laptop that is shut or has no table yet.
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

pub struct GatewayConnection {
    uplink: Uplink,
    link: TableLink,
    /// The page that links lead to.
    site: String,
    /// The words of a private table.
    pub code: Option<String>,
    /// When to dial next. `None` while a connection is open or being dialled.
    dial_at: Option<Duration>,
    pause: Duration,
    /// How the first greeting ended: with the node that leads the lobby, or with a refusal.
    pub greeting: Option<Result<Key, Refused>>,
    pub relay: RelayState,
    /// What the session has yet to be given.
    inputs: Vec<Input>,
}

impl GatewayConnection {
    pub fn new(
        mut uplink: Uplink,
        link: TableLink,
        site: String,
        code: Option<String>,
        now: Duration,
    ) -> Self {
        if let TableLink::Relay { room, key, .. } = &link {
            uplink.set_room(room.name, *key, now);
        }
        Self {
            uplink,
            link,
            site,
            relay: RelayState::Fine,
            code,
            dial_at: Some(Duration::ZERO),
            pause: TICK / 4,
            greeting: None,
            inputs: Vec::new(),
        }
    }

    /// The link by which this browser would come back.
    pub fn url(&self) -> String {
        self.link.url(&self.site, None)
    }

    pub fn is_relayed(&self) -> bool {
        matches!(self.link, TableLink::Relay { .. })
    }

    pub fn handle(&mut self, event: WorkerEvent, now: Duration) {
        match event {
            WorkerEvent::Opened => self.uplink.opened(self.link.gateway().certificate, now),
            WorkerEvent::Received => {
                let bytes = wasm::call(json!(["received"]), &[]).unwrap_or_default();
                self.uplink.receive(&bytes, now);
            }
            WorkerEvent::Closed { on_purpose } => {
                // A relay says why before it hangs up, and that decides when to dial again.
                self.poll(now);
                self.uplink.closed(on_purpose);
                self.dial_later(now);
            }
            _ => {}
        }
    }

    /// Dials if that is due, and writes all that waits to be sent.
    pub fn poll(&mut self, now: Duration) {
        if self.dial_at.take_if(|at| now >= *at).is_some() {
            let gateway = self.link.gateway();
            wasm::call(json!(["dial", gateway.addresses]), &gateway.certificate);
        }
        for event in self.uplink.poll(now) {
            match event {
                UplinkEvent::Write(bytes) => drop(wasm::call(json!(["send"]), &bytes)),
                UplinkEvent::Close => {
                    wasm::tell(json!(["hangUp"]));
                    self.dial_later(now);
                }
                UplinkEvent::Admitted { entrance } => {
                    self.pause = TICK / 4;
                    let gateway = self.uplink.gateway().filter(|_| !self.is_relayed());
                    self.inputs.extend(gateway.map(Input::Gateway));
                    self.greeting.get_or_insert(Ok(entrance));
                }
                UplinkEvent::Refused(why) => _ = self.greeting.get_or_insert(Err(why)),
                UplinkEvent::Input(input) => {
                    if let Input::Relay(state) = input {
                        self.relay = state;
                    }
                    self.inputs.push(input);
                }
            }
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.uplink.deadline().into_iter().chain(self.dial_at).min()
    }

    /// Who answered, after [`Refused::OtherTable`].
    pub fn stranger(&self) -> Option<Key> {
        self.uplink.stranger()
    }

    /// Leaves on purpose, once all that was sent has gone out.
    pub fn finish(mut self, now: Duration) {
        self.dial_at = None;
        self.poll(now);
        self.uplink.say_goodbye();
        self.poll(now);
        wasm::tell(json!(["finish"]));
    }

    fn dial_later(&mut self, now: Duration) {
        self.dial_at = match self.relay {
            RelayState::Fine | RelayState::Silent => Some(now + self.pause),
            RelayState::Idle => None,
            _ => Some(now + REFUSAL_PAUSE),
        };
        self.pause = LONGEST_PAUSE.min(self.pause * 2);
    }
}

impl Transport for GatewayConnection {
    fn send(&mut self, to: &[Key], message: Message) {
        self.uplink.send(to, message);
    }

    fn hang_up(&mut self, peer: Key) {
        self.uplink.hang_up(peer);
    }

    fn dial(&mut self, dialling: Dialling) {
        self.uplink.dial(dialling);
    }

    fn invite(&mut self, table: &Name, via: Key, _: &[Address]) -> Invitation {
        self.uplink.set_entrance(via);
        let are_words_in_link = matches!(self.link, TableLink::Relay { code: Some(_), .. });
        Invitation {
            name: table.to_string(),
            link: Some(self.link.url(&self.site, Some(via))),
            code: self.code.clone().filter(|_| !are_words_in_link),
            is_distant: self.is_relayed(),
            ..Invitation::default()
        }
    }

    fn flush(&mut self, now: Duration) -> Vec<Input> {
        self.poll(now);
        std::mem::take(&mut self.inputs)
    }
}

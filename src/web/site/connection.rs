//! The transport of a browser: one connection to its gateway, dialled again whenever it is lost.

use std::time::Duration;

use serde_json::json;

use super::WorkerEvent;
use crate::base::address::Address;
use crate::base::limits::TICK;
use crate::base::text::Name;
use crate::base::wasm;
use crate::driver::Transport;
use crate::gateway::{GatewayLink, Refused, Uplink, UplinkEvent};
use crate::protocol::log::Key;
use crate::session::{Dialling, Input, Message};
use crate::view::Invitation;

/// The pause between two tries grows up to this, for a laptop that is shut or has no table yet.
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

pub struct GatewayConnection {
    uplink: Uplink,
    link: GatewayLink,
    /// The link as it would be passed on to a friend.
    pub url: String,
    /// The words of a private table.
    pub code: Option<String>,
    /// When to dial next. `None` while a connection is open or being dialled.
    dial_at: Option<Duration>,
    pause: Duration,
    /// How the first greeting ended: with the node that leads the lobby, or with a refusal.
    pub greeting: Option<Result<Key, Refused>>,
    /// What the session has yet to be given.
    inputs: Vec<Input>,
}

impl GatewayConnection {
    /// `site` is the page that the link leads to.
    pub fn new(uplink: Uplink, link: GatewayLink, site: &str, code: Option<String>) -> Self {
        Self {
            uplink,
            url: link.url(site),
            link,
            code,
            dial_at: Some(Duration::ZERO),
            pause: TICK / 4,
            greeting: None,
            inputs: Vec::new(),
        }
    }

    pub fn handle(&mut self, event: WorkerEvent, now: Duration) {
        match event {
            WorkerEvent::Opened => self.uplink.opened(self.link.certificate, now),
            WorkerEvent::Received => {
                let bytes = wasm::call(json!(["received"]), &[]).unwrap_or_default();
                self.uplink.receive(&bytes, now);
            }
            WorkerEvent::Closed { on_purpose } => {
                self.uplink.closed(on_purpose);
                self.dial_later(now);
            }
            _ => {}
        }
    }

    /// Dials if that is due, and writes all that waits to be sent.
    pub fn poll(&mut self, now: Duration) {
        if self.dial_at.take_if(|at| now >= *at).is_some() {
            wasm::call(json!(["dial", self.link.addresses]), &self.link.certificate);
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
                    self.inputs.extend(self.uplink.gateway().map(Input::Gateway));
                    self.greeting.get_or_insert(Ok(entrance));
                }
                UplinkEvent::Refused(why) => _ = self.greeting.get_or_insert(Err(why)),
                UplinkEvent::Input(input) => self.inputs.push(input),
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
        self.dial_at = Some(now + self.pause);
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

    fn invite(&mut self, table: &Name, _: Key, _: &[Address]) -> Invitation {
        Invitation {
            name: table.to_string(),
            link: Some(self.url.clone()),
            code: self.code.clone(),
            ..Invitation::default()
        }
    }

    fn flush(&mut self, now: Duration) -> Vec<Input> {
        self.poll(now);
        std::mem::take(&mut self.inputs)
    }
}

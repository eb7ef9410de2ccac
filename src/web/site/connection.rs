//! A browser's one connection to its table, which is dialled again whenever it is lost.

use std::time::Duration;

use serde_json::json;

use super::WorkerEvent;
use crate::base::limits::TICK;
use crate::base::wasm;
use crate::gateway::{GatewayLink, Uplink, UplinkEvent};

/// The pause between two tries grows up to this, for a laptop that is shut or has no table yet.
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

pub struct GatewayConnection {
    pub uplink: Uplink,
    link: GatewayLink,
    /// There is none while a connection is open or being dialled.
    dial_at: Option<Duration>,
    pause: Duration,
    /// The events that are not this line's own business.
    news: Vec<UplinkEvent>,
}

impl GatewayConnection {
    pub fn new(uplink: Uplink, link: GatewayLink) -> Self {
        Self { uplink, link, dial_at: Some(Duration::ZERO), pause: TICK / 4, news: Vec::new() }
    }

    pub fn hear(&mut self, news: WorkerEvent, now: Duration) {
        match news {
            WorkerEvent::Opened => self.uplink.opened(self.link.certificate, now),
            WorkerEvent::Received => {
                self.uplink.receive(&wasm::call(json!(["received"]), &[]).unwrap_or_default(), now);
            }
            WorkerEvent::Closed { on_purpose } => {
                self.uplink.closed(on_purpose);
                self.dial_later(now);
            }
            _ => {}
        }
    }

    fn dial_later(&mut self, now: Duration) {
        self.dial_at = Some(now + self.pause);
        self.pause = LONGEST_PAUSE.min(self.pause * 2);
    }

    pub fn poll(&mut self, now: Duration) -> Vec<UplinkEvent> {
        self.flush(now);
        std::mem::take(&mut self.news)
    }

    /// Dials and writes.
    pub fn flush(&mut self, now: Duration) {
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
                UplinkEvent::Admitted { .. } => {
                    self.pause = TICK / 4;
                    self.news.push(event);
                }
                event => self.news.push(event),
            }
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.uplink.deadline().into_iter().chain(self.dial_at).min()
    }

    /// Leaves on purpose, once all that was sent has gone out.
    pub fn finish(mut self, now: Duration) {
        self.dial_at = None;
        self.flush(now);
        self.uplink.say_goodbye();
        self.flush(now);
        wasm::tell(json!(["finish"]));
    }
}

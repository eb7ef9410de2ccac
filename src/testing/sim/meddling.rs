//! A gateway that does what it likes with the envelopes that it should pass on.

use std::time::Duration;

use super::world::Simulation;
use crate::gateway::{Router, RouterOutput};
use crate::protocol::log::Key;
use crate::protocol::table::lobby::{self, Rejection};
use crate::session::{Dialling, Envelope, EnvelopeBody, Input, Message};

/// The names under which its tricks are counted.
pub const MEDDLINGS: [&str; 7] = [
    "envelopes dropped",
    "envelopes held back",
    "envelopes replayed",
    "tunnels replayed whole",
    "envelopes altered",
    "players posed as",
    "peers falsely lost",
];

/// An impostor's stand-in for the gateway that it is part of.
const ITSELF: Key = Key([0; 32]);

/// What a gateway keeps for later.
#[derive(Default)]
pub struct Meddler {
    seen: Vec<Envelope>,
    held_back: Vec<Envelope>,
    impostor: Option<Impostor>,
}

/// It calls one player in another's name, and would then turn that one away.
struct Impostor {
    router: Box<Router>,
    claimed: Key,
    victim: Key,
}

pub struct Passed {
    pub to: Key,
    pub message: Message,
}

impl Simulation<'_> {
    /// What really goes out when a gateway passes `message` on. It stops when the faults heal, since
    /// a gateway that goes on is a broken link, which nothing mends.
    pub fn meddle(
        &mut self,
        meddler: Option<&mut Meddler>,
        to: Key,
        message: Message,
    ) -> Vec<Passed> {
        let meddler = meddler.filter(|_| self.weather.healed_at.is_none());
        let (Some(kept), Message::Envelope(real)) = (meddler, &message) else {
            return vec![Passed { to, message }];
        };
        let is_alike = |envelope: &Envelope| (envelope.from, envelope.to) == (real.from, real.to);
        kept.seen.push(real.clone());
        let late = kept.held_back.extract_if(.., |envelope| is_alike(envelope));
        let mut out: Vec<_> = [real.clone()].into_iter().chain(late).collect();
        let mut lost = None;
        if self.random.percent(self.boldness / 2) {
            let seen: Vec<_> = kept.seen.iter().filter(|seen| is_alike(seen)).cloned().collect();
            let trick = self.random.below(MEDDLINGS.len());
            match trick {
                0 => out.clear(),
                1 => kept.held_back.append(&mut out),
                2 => out.extend(self.random.pick(&seen)),
                // Only once, since each call among them brings an answer to meddle with.
                3 => out.extend(kept.seen.extract_if(.., |envelope| is_alike(envelope))),
                4 => out.insert(0, Envelope { body: self.falsify(&real.body), ..*real }),
                5 => kept.impostor = Some(Impostor::new(real, self.random.bytes(), self.now)),
                _ => lost = Some(Passed { to, message: Message::Lost(real.from) }),
            }
            self.weather.has_struck = true;
            self.count(MEDDLINGS[trick]);
        }
        out.extend(kept.impostor.iter_mut().flat_map(|impostor| impostor.hear(real, self.now)));
        let pass =
            |envelope: Envelope| Passed { to: envelope.to, message: Message::Envelope(envelope) };
        out.into_iter().map(pass).chain(lost).collect()
    }

    fn falsify(&mut self, real: &EnvelopeBody) -> EnvelopeBody {
        let mut body = real.clone();
        match &mut body {
            EnvelopeBody::Sealed { seq, .. } if self.random.percent(30) => *seq += 1,
            EnvelopeBody::Call(bytes)
            | EnvelopeBody::Answer(bytes)
            | EnvelopeBody::Sealed { bytes, .. } => {
                let at = self.random.below(bytes.len());
                bytes[at] ^= 1;
            }
        }
        body
    }
}

impl Impostor {
    fn new(real: &Envelope, entropy: [u8; 32], now: Duration) -> Self {
        let mut router = Box::new(Router::impostor(real.from, entropy));
        router.set_gateway(ITSELF);
        router.handle(Input::Connected { peer: ITSELF, address: None }, now);
        router.dial(&Dialling { seated: vec![real.to], ..Dialling::default() });
        Self { router, claimed: real.from, victim: real.to }
    }

    /// Returns what it sends.
    fn hear(&mut self, envelope: &Envelope, now: Duration) -> Vec<Envelope> {
        if (envelope.from, envelope.to) == (self.victim, self.claimed) {
            let message = Message::Envelope(envelope.clone());
            self.router.handle(Input::Message { peer: ITSELF, message }, now);
        }
        let rejection = Message::Lobby(lobby::Message::Rejected(Rejection::TurnedAway));
        self.router.send(&[self.victim], rejection);
        let sent = |output| match output {
            RouterOutput::Send { message: Message::Envelope(envelope), .. } => Some(envelope),
            _ => None,
        };
        let sent = self.router.poll(now).into_iter().filter_map(sent).collect();
        // One call is enough.
        self.router.dial(&Dialling::default());
        sent
    }
}

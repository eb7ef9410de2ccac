//! A gateway that does what it likes with the envelopes that it should pass on.

use super::world::Simulation;
use crate::protocol::log::{Identity, codec};
use crate::protocol::table::lobby::{self, Rejection};
use crate::session::{Envelope, Letter, LetterBody, Message};

/// The names under which its tricks are counted.
pub const MEDDLINGS: [&str; 7] = [
    "envelopes dropped",
    "envelopes held back",
    "envelopes replayed",
    "tunnels replayed whole",
    "envelopes altered",
    "envelopes forged",
    "peers falsely lost",
];

/// What a gateway keeps for later.
#[derive(Default)]
pub struct KeptEnvelopes {
    seen: Vec<Envelope>,
    held_back: Vec<Envelope>,
}

impl Simulation<'_> {
    /// What really goes out when a node passes `message` on. It stops when the faults heal, since a
    /// gateway that goes on is a broken link, which nothing mends.
    pub fn meddle(&mut self, at: usize, message: Message) -> Vec<Message> {
        let is_meddling = self.computers[at].meddles && self.weather.healed_at.is_none();
        let (true, Message::Envelope(real)) = (is_meddling, &message) else { return vec![message] };
        let real = (**real).clone();
        let is_alike = |envelope: &Envelope| {
            (envelope.letter.from, envelope.letter.to) == (real.letter.from, real.letter.to)
        };
        let kept = &mut self.computers[at].kept;
        kept.seen.push(real.clone());
        let late: Vec<_> = kept.held_back.extract_if(.., |envelope| is_alike(envelope)).collect();
        let mut out = [vec![real.clone()], late].concat();
        if self.random.percent(self.boldness / 2) {
            let seen: Vec<_> =
                kept.seen.iter().filter(|envelope| is_alike(envelope)).cloned().collect();
            let trick = self.random.below(MEDDLINGS.len());
            match trick {
                0 => out.clear(),
                1 => kept.held_back.append(&mut out),
                2 => out.extend(self.random.pick(&seen)),
                // Only once, since each call among them brings an answer to meddle with.
                3 => out.extend(kept.seen.extract_if(.., |envelope| is_alike(envelope))),
                4 => out.insert(0, Envelope { letter: self.falsify(&real.letter), ..real }),
                5 => {
                    out.insert(0, self.falsify(&real.letter).sign(&Identity::from_secret(&[0; 32])))
                }
                _ => {}
            }
            self.weather.has_struck = true;
            self.count(MEDDLINGS[trick]);
            if trick == 6 {
                return vec![message, Message::Lost(real.letter.from)];
            }
        }
        out.into_iter().map(|envelope| Message::Envelope(envelope.into())).collect()
    }

    /// A letter that would do harm if it were believed.
    fn falsify(&mut self, real: &Letter) -> Letter {
        let rejection = Message::Lobby(lobby::Message::Rejected(Rejection::TurnedAway));
        match self.random.below(4) {
            0 => Letter { body: LetterBody::Bye, ..real.clone() },
            1 => Letter { body: LetterBody::Message(codec::encode(&rejection)), ..real.clone() },
            2 => Letter { seq: real.seq + 1, ..real.clone() },
            _ => Letter { nonce: [7; 16], ..real.clone() },
        }
    }
}

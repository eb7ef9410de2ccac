//! How a tunnel opens. Two messages of Noise give it keys, and then the two ends greet each other
//! inside it, as a browser and its gateway do. The gateway between them can spoil that, and no more.

use super::greeting::Expected;
use super::noise::{self, Initiator, Pipe, Response};
use super::{Admission, Code, DiallerGreeting, ListenerGreeting, ListenerReply, Refused};
use crate::protocol::dice::Seeds;
use crate::protocol::log::{Identity, Key, codec};
use crate::session::EnvelopeBody;

/// What a node brings to each of its handshakes.
pub struct OwnEnd {
    pub identity: Identity,
    pub key: Key,
    /// The words of a private table.
    pub code: Option<Code>,
    /// The node that leads the lobby, as far as this one knows.
    pub entrance: Key,
    pub seeds: Seeds,
}

pub enum Handshake {
    /// This node sends `call` until it is answered.
    Calling { call: Vec<u8>, noise: Initiator, greeting: DiallerGreeting },
    /// Its call has been answered, by someone who has yet to prove who it is.
    Answered { pipe: Pipe, greeting: DiallerGreeting },
    /// This node has answered `call`, and sent its challenge.
    Challenging { call: Vec<u8>, pipe: Pipe, greeting: ListenerGreeting },
}

/// What an envelope did to a handshake.
pub enum Progress {
    /// It was not meant for this one.
    Unchanged(Handshake),
    Advanced(Handshake),
    /// The caller is told the `entrance`.
    Open {
        pipe: Pipe,
        entrance: Option<Key>,
    },
    /// The peer that this node called has proved its key, and the two will not go on.
    Refused(Refused),
    /// This node has turned a caller away.
    TurnedAway(Refused),
    /// It has failed, and that may be the gateway's doing.
    Spoilt,
}

impl Handshake {
    pub fn call(own: &mut OwnEnd) -> Option<Self> {
        let (greeting, hello) = DiallerGreeting::new(own.key, &mut own.seeds);
        let (noise, call) = Initiator::new(&hello, own.seeds.draw())?;
        Some(Self::Calling { call, noise, greeting })
    }

    /// Adds its answer to `replies`.
    pub fn answer(
        call: Vec<u8>,
        peer: Key,
        own: &mut OwnEnd,
        replies: &mut Vec<EnvelopeBody>,
    ) -> Option<Self> {
        let mut seeds =
            Seeds::new(if planted!(TunnelKeysReused) { [0; 32] } else { own.seeds.draw() });
        let Response { payload: hello, answer, mut pipe } = noise::respond(&call, seeds.draw())?;
        let OwnEnd { identity, code, entrance, .. } = own;
        let binding = pipe.binding;
        let (greeting, challenge) = ListenerGreeting::new(
            &hello,
            identity,
            binding,
            *entrance,
            code.as_ref(),
            seeds.draw(),
        )
        .ok()?;
        if greeting.dialler != peer {
            return None;
        }
        replies.extend([EnvelopeBody::Answer(answer), pipe.seal(&codec::encode(&challenge))]);
        Some(Self::Challenging { call, pipe, greeting })
    }

    /// Takes any body but a call, and adds what it sends back to `replies`.
    pub fn receive(
        self,
        body: &EnvelopeBody,
        peer: Key,
        admission: Admission,
        own: &OwnEnd,
        replies: &mut Vec<EnvelopeBody>,
    ) -> Progress {
        match self {
            Self::Calling { call, mut noise, greeting } => {
                if !matches!(body, EnvelopeBody::Answer(answer) if noise.hears(answer)) {
                    return Progress::Unchanged(Self::Calling { call, noise, greeting });
                }
                let Some(pipe) = noise.into_pipe() else { return Progress::Spoilt };
                Progress::Advanced(Self::Answered { pipe, greeting })
            }
            Self::Answered { mut pipe, mut greeting } => {
                let Some(reply) = pipe.unseal(body) else {
                    return Progress::Unchanged(Self::Answered { pipe, greeting });
                };
                if reply.follows_gap {
                    return Progress::Spoilt;
                }
                if let Some(challenger) = greeting.challenger {
                    return match challenger.check_verdict(&reply.bytes) {
                        Ok(()) => Progress::Open { pipe, entrance: Some(challenger.entrance) },
                        Err(why) => Progress::Refused(why),
                    };
                }
                // A member's key vouches for it. Anyone else must prove the words in turn.
                let expected =
                    Expected { keys: Some(&[peer]), is_vouched_for: admission.is_member };
                let OwnEnd { identity, code, .. } = own;
                match greeting.answer(&reply.bytes, pipe.binding, identity, code.as_ref(), expected)
                {
                    Ok(answer) => {
                        replies.push(pipe.seal(&answer));
                        Progress::Advanced(Self::Answered { pipe, greeting })
                    }
                    Err(why @ Refused::NotPrivate) => Progress::Refused(why),
                    Err(_) => Progress::Spoilt,
                }
            }
            Self::Challenging { call, mut pipe, greeting } => {
                let Some(answer) = pipe.unseal(body) else {
                    return Progress::Unchanged(Self::Challenging { call, pipe, greeting });
                };
                let verdict = greeting.judge(&answer.bytes, admission);
                let reply = verdict.clone().unwrap_or_else(ListenerReply::Refused);
                replies.push(pipe.seal(&codec::encode(&reply)));
                match verdict {
                    Ok(_) => Progress::Open { pipe, entrance: None },
                    Err(why) => Progress::TurnedAway(why),
                }
            }
        }
    }
}

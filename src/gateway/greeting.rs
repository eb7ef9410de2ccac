//! The exchange that opens a browser's connection, and every tunnel.
//!
//! The encryption under it proves neither end's key. It only gives both a **binding**: the hash of
//! the listener's certificate, or of the tunnel's handshake. So each end signs that with the other's
//! challenge, which ties both keys to the connection.

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::{Code, Exchange, ExchangeRole};
use crate::protocol::dice::{Hash, Seeds};
use crate::protocol::log::{Identity, Key, PROTOCOL, Signature, codec};

const LISTENER_LABEL: &[u8] = b"fairroll listener\0";
const DIALLER_LABEL: &[u8] = b"fairroll dialler\0";

/// Why a dialler is not let in, or will not stay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refused {
    /// The table speaks another version.
    Version {
        theirs: u16,
    },
    NeedsCode,
    WrongCode,
    TooManyGuesses,
    /// There is no room for another stranger. A table with no free seat says so later, in its lobby.
    Full,
    /// One end broke the protocol.
    Broken,
    /// The dialler holds words, and the table has none, so it is not the one that was meant.
    NotPrivate,
    /// The listener is no node of the table that the dialler is at.
    OtherTable,
}

/// The dialler's first message. It follows the version, which every version reads alike.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct DiallerHello {
    key: Key,
    nonce: [u8; 32],
}

/// What a listener says.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListenerReply {
    Refused(Refused),
    Challenge(Challenge, Signature),
    /// With the listener's proof of the code, if the dialler's was right.
    Welcome(Option<[u8; 32]>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    key: Key,
    /// The node that leads the lobby.
    entrance: Key,
    nonce: [u8; 32],
    /// At a private table.
    share: Option<Vec<u8>>,
}

/// The dialler's second message.
#[derive(Serialize, Deserialize)]
struct DiallerAnswer {
    signature: Signature,
    guess: Option<Guess>,
}

/// What a dialler that holds words sends to a private table.
#[derive(Serialize, Deserialize)]
struct Guess {
    share: Vec<u8>,
    proof: [u8; 32],
}

/// A hash that names one connection, so that what is signed for it is of no use on another.
fn session(binding: [u8; 32], hello: &DiallerHello, key: Key, nonce: [u8; 32]) -> [u8; 32] {
    Hash::of("fairroll greeting", &[&binding, &hello.key.0, &hello.nonce, &key.0, &nonce]).0
}

fn signed_bytes(label: &[u8], session: [u8; 32], challenge: &Challenge) -> Vec<u8> {
    [label, &session, &codec::encode(challenge)].concat()
}

fn verifies(key: Key, bytes: &[u8], signature: &Signature) -> bool {
    key.verifier().is_some_and(|verifier| verifier.verifies(bytes, signature))
}

/// The dialler's side.
pub struct DiallerGreeting {
    hello: DiallerHello,
    entropy: [u8; 32],
    /// Once the challenge has been answered.
    pub challenger: Option<Challenger>,
    /// The listener, if it was none of those to answer.
    pub stranger: Option<Key>,
}

/// A listener whose challenge the dialler has checked and answered.
#[derive(Clone, Copy)]
pub struct Challenger {
    pub key: Key,
    pub entrance: Key,
    /// The proof of the code that it still owes.
    owed: Option<[u8; 32]>,
}

/// Whom a dialler goes on with.
#[derive(Clone, Copy)]
pub struct Expected<'a> {
    /// Anyone, if none.
    pub keys: Option<&'a [Key]>,
    /// Whether the listener's key is enough, so that it need not prove the code.
    pub is_vouched_for: bool,
}

impl DiallerGreeting {
    /// Also returns the first message.
    pub fn new(key: Key, seeds: &mut Seeds) -> (Self, Vec<u8>) {
        let hello = DiallerHello { key, nonce: seeds.draw() };
        let message = [&PROTOCOL.to_be_bytes()[..], &codec::encode(&hello)].concat();
        (Self { hello, entropy: seeds.draw(), challenger: None, stranger: None }, message)
    }

    /// Returns the second message.
    pub fn answer(
        &mut self,
        reply: &[u8],
        binding: [u8; 32],
        identity: &Identity,
        code: Option<&Code>,
        expected: Expected,
    ) -> Result<Vec<u8>, Refused> {
        let ListenerReply::Challenge(challenge, signature) = read(reply)? else {
            return Err(Refused::Broken);
        };
        let Challenge { key, entrance, nonce, .. } = challenge;
        let session = session(binding, &self.hello, key, nonce);
        let signed = signed_bytes(LISTENER_LABEL, session, &challenge);
        if key == self.hello.key || !verifies(key, &signed, &signature) {
            return Err(Refused::Broken);
        }
        if expected.keys.is_some_and(|keys| !keys.contains(&key)) {
            self.stranger = Some(key);
            return Err(Refused::OtherTable);
        }
        let mut guess = None;
        let mut owed = None;
        match (code, &challenge.share) {
            (Some(code), Some(theirs)) => {
                let keys = [self.hello.key, key];
                let (exchange, ours) =
                    Exchange::start(ExchangeRole::Dialler, code, session, keys, self.entropy);
                let proofs = exchange.finish(theirs).ok_or(Refused::Broken)?;
                guess = Some(Guess { share: ours, proof: proofs.dialler });
                owed = (!expected.is_vouched_for).then_some(proofs.listener);
            }
            (Some(_), None) if !expected.is_vouched_for => return Err(Refused::NotPrivate),
            _ => {}
        }
        self.challenger = Some(Challenger { key, entrance, owed });
        let signature = identity.sign(&signed_bytes(DIALLER_LABEL, session, &challenge));
        Ok(codec::encode(&DiallerAnswer { signature, guess }))
    }
}

impl Challenger {
    /// Reads the listener's last message, which lets the dialler in or refuses it.
    pub fn check_verdict(&self, reply: &[u8]) -> Result<(), Refused> {
        match read(reply)? {
            ListenerReply::Welcome(proof) if self.owed.is_none() || proof == self.owed => Ok(()),
            ListenerReply::Welcome(_) => Err(Refused::WrongCode),
            _ => Err(Refused::Broken),
        }
    }
}

fn read(reply: &[u8]) -> Result<ListenerReply, Refused> {
    match codec::decode(reply) {
        Ok(ListenerReply::Refused(why)) => Err(why),
        Ok(reply) => Ok(reply),
        Err(_) => Err(Refused::Broken),
    }
}

/// The listener's side.
pub struct ListenerGreeting {
    /// The key that the dialler claims. Only a welcome shows that it holds it.
    pub dialler: Key,
    /// What the dialler must sign.
    expected: Vec<u8>,
    exchange: Option<Exchange>,
}

/// What the listener's limits say of a dialler, at the instant of its answer.
#[derive(Clone, Copy)]
pub struct Admission {
    /// A member's key vouches for it, so it need not prove the code.
    pub is_member: bool,
    pub may_guess: bool,
    pub has_room: bool,
}

impl ListenerGreeting {
    /// Reads the dialler's first message. Also returns the challenge.
    pub fn new(
        hello: &[u8],
        identity: &Identity,
        binding: [u8; 32],
        entrance: Key,
        code: Option<&Code>,
        entropy: [u8; 32],
    ) -> Result<(Self, ListenerReply), Refused> {
        let (version, hello) = hello.split_first_chunk().ok_or(Refused::Broken)?;
        if u16::from_be_bytes(*version) != PROTOCOL {
            return Err(Refused::Version { theirs: PROTOCOL });
        }
        let hello: DiallerHello = codec::decode(hello).map_err(|_| Refused::Broken)?;
        let key = identity.key();
        let mut seeds = Seeds::new(entropy);
        if hello.key == key {
            return Err(Refused::Broken);
        }
        let nonce = seeds.draw();
        let session = session(binding, &hello, key, nonce);
        let start = |code| {
            Exchange::start(ExchangeRole::Listener, code, session, [hello.key, key], seeds.draw())
        };
        let (exchange, share) = code.map(start).unzip();
        let challenge = Challenge { key, entrance, nonce, share };
        let signature = identity.sign(&signed_bytes(LISTENER_LABEL, session, &challenge));
        let expected = signed_bytes(DIALLER_LABEL, session, &challenge);
        Ok((
            Self { dialler: hello.key, expected, exchange },
            ListenerReply::Challenge(challenge, signature),
        ))
    }

    /// Reads the dialler's second message, and returns the welcome.
    ///
    /// Count a `WrongCode` against the dialler's address.
    pub fn judge(self, answer: &[u8], admission: Admission) -> Result<ListenerReply, Refused> {
        let DiallerAnswer { signature, guess } =
            codec::decode(answer).map_err(|_| Refused::Broken)?;
        if !verifies(self.dialler, &self.expected, &signature) && !planted!(CallerNotChecked) {
            return Err(Refused::Broken);
        }
        let proof = match (self.exchange, guess) {
            (None, _) => None,
            (Some(_), None) if admission.is_member => None,
            (Some(_), None) => return Err(Refused::NeedsCode),
            (Some(_), Some(_)) if !admission.is_member && !admission.may_guess => {
                return Err(Refused::TooManyGuesses);
            }
            // The dialler proves first, so it learns nothing from a guess that was not counted.
            (Some(exchange), Some(Guess { share, proof })) => {
                let proofs = exchange.finish(&share).ok_or(Refused::Broken)?;
                let is_right = bool::from(proof.ct_eq(&proofs.dialler));
                if !is_right && !admission.is_member {
                    return Err(Refused::WrongCode);
                }
                is_right.then_some(proofs.listener)
            }
        };
        if admission.has_room { Ok(ListenerReply::Welcome(proof)) } else { Err(Refused::Full) }
    }
}

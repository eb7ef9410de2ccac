//! ICE's connectivity checks, as an end that sends none of its own answers them.

use std::net::SocketAddr;

use data_encoding::HEXLOWER;
use is::stun::StunMessage;
use is::{DefaultSha1HmacProvider, Sha1HmacProvider};
use sha2::{Digest, Sha256};

/// The longest answer, which is to an IPv6 address.
const ANSWER_BYTES: usize = 76;

/// The start of the user name that a browser makes up for the gateway. It stays the same when the
/// browser starts its checks afresh, or tries them from another address.
pub type CallerId = [u8; 16];

/// A check from someone who has the link.
pub struct Check {
    pub caller: CallerId,
    pub answer: Vec<u8>,
}

/// The link holds the certificate's hash, so only those who were given it can start a handshake.
pub fn password(certificate: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(certificate))
}

/// DTLS shares the port, and is told from STUN by its first byte (RFC 7983).
pub fn is_check(packet: &[u8]) -> bool {
    matches!(packet, [0..=3, ..])
}

pub fn read(packet: &[u8], from: SocketAddr, password: &str) -> Option<Check> {
    let request = StunMessage::parse(packet).ok()?;
    if !request.is_binding_request() || !request.verify(password.as_bytes(), hmac) {
        return None;
    }
    let caller = *request.username()?.as_bytes().first_chunk()?;
    let seen_from = SocketAddr::new(from.ip().to_canonical(), from.port());
    let reply = StunMessage::binding_reply(request.trans_id(), seen_from);
    let mut answer = vec![0; ANSWER_BYTES];
    let length = reply.to_bytes(Some(password.as_bytes()), &mut answer, hmac).ok()?;
    answer.truncate(length);
    (length <= packet.len()).then_some(Check { caller, answer })
}

fn hmac(key: &[u8], parts: &[&[u8]]) -> [u8; 20] {
    DefaultSha1HmacProvider.sha1_hmac(key, parts)
}

/// A check as a browser sends it.
#[cfg(any(test, fuzzing))]
pub fn request(caller: &str, password: &str) -> Vec<u8> {
    let username = format!("{caller}:browser");
    let transaction = is::stun::TransId::new();
    let request = StunMessage::binding_request(&username, transaction, true, 1, 1, true);
    let mut packet = vec![0; 256];
    let length = request.to_bytes(Some(password.as_bytes()), &mut packet, hmac).unwrap();
    packet.truncate(length);
    packet
}

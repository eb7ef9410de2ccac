//! What a stranger can send to the browsers' port.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::{NEXT, pieces};
use crate::base::limits::{BROWSER_PACKET_BYTES, PIECE_BYTES};
use crate::net::Certificate;
use crate::net::webrtc::checks;
use crate::net::webrtc::data_channel::{Broken, ChannelMessage, DataChannel};

const PASSWORD: &str = "the password of a link";
const ROUNDS: u32 = 12;
/// Where an SCTP packet has its CRC-32C.
const CHECKSUM: std::ops::Range<usize> = 8..12;

static CERTIFICATE: LazyLock<Certificate> = LazyLock::new(|| Certificate::new().unwrap());

/// No packet makes the gateway panic, hold a longer piece, or answer at greater length.
pub fn browser(bytes: &[u8]) {
    let check = checks::read(bytes, "192.0.2.1:1".parse().unwrap(), PASSWORD);
    assert!(check.is_none_or(|check| check.answer.len() <= bytes.len()));
    let _ = converse(bytes);
}

/// A browser opens its channel and writes. The input's pieces take turns: one is laid over a packet
/// of DTLS, and the next over a packet of SCTP before that is encrypted. Returns the bytes that came.
pub fn converse(bytes: &[u8]) -> Result<usize, Broken> {
    let pieces = pieces(bytes);
    let mut outer_masks = pieces.iter().step_by(2);
    let mut inner_masks = pieces.iter().skip(1).step_by(2);
    let start = Instant::now();
    let mut gateway = DataChannel::listen(CERTIFICATE.for_dtls(), start).unwrap();
    let mut browser = DataChannel::dial(CERTIFICATE.for_dtls(), start);
    let mut received = 0;
    for round in 0..ROUNDS {
        let now = start + round * Duration::from_millis(50);
        if browser.has_room() {
            browser.write(&ChannelMessage::Piece(vec![7; 2_000]))?;
        }
        for mut packet in browser.poll_sctp(now)? {
            lay_over(&mut packet, inner_masks.next());
            mend_checksum(&mut packet);
            browser.send_raw(&packet);
        }
        for mut packet in browser.poll(now)? {
            lay_over(&mut packet, outer_masks.next());
            gateway.receive(&packet);
            for answer in gateway.poll(now)? {
                browser.receive(&answer);
            }
        }
        while let Some(message) = gateway.read() {
            if let ChannelMessage::Piece(piece) = message {
                assert!(piece.len() <= PIECE_BYTES);
                received += piece.len();
            }
        }
    }
    Ok(received)
}

/// Zeros change nothing, and a longer mask lengthens the packet.
fn lay_over(packet: &mut Vec<u8>, mask: Option<&&[u8]>) {
    let mask = mask.copied().unwrap_or_default();
    packet.resize(mask.len().min(BROWSER_PACKET_BYTES / 2).max(packet.len()), 0);
    for (byte, change) in packet.iter_mut().zip(mask) {
        *byte ^= change;
    }
}

fn mend_checksum(packet: &mut [u8]) {
    packet[CHECKSUM].fill(0);
    let checksum = crc32c(packet);
    packet[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
}

fn crc32c(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ (0x82f6_3b78 * (crc & 1));
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

/// Masks that change nothing, for each layer, and a true check.
pub fn browser_seeds() -> Vec<Vec<u8>> {
    let masks =
        |outer, inner| [&vec![0; outer][..], NEXT, &vec![0; inner], NEXT].concat().repeat(8);
    vec![masks(24, 0), masks(0, 16), masks(0, 40), checks::request("0123456789abcdef", PASSWORD)]
}

#[test]
fn a_second_association_is_refused_and_the_first_goes_on() {
    let now = Instant::now();
    let mut gateway = DataChannel::listen(CERTIFICATE.for_dtls(), now).unwrap();
    let mut browser = DataChannel::dial(CERTIFICATE.for_dtls(), now);
    let mut exchange = |browser: &mut DataChannel, rounds: std::ops::Range<u32>| {
        for now in rounds.map(|round| now + round * Duration::from_millis(50)) {
            browser.poll(now).ok().unwrap().iter().for_each(|packet| gateway.receive(packet));
            gateway.poll(now).ok().unwrap().iter().for_each(|packet| browser.receive(packet));
        }
        gateway.read()
    };
    let mut opening = browser.poll_sctp(now).ok().unwrap().remove(0);
    browser.send_raw(&opening);
    // With a tag in its header, it is not taken for a repeat of the first.
    opening[4] = 1;
    mend_checksum(&mut opening);
    browser.send_raw(&opening);
    exchange(&mut browser, 0..ROUNDS);
    assert!(browser.write(&ChannelMessage::End).is_ok());
    assert!(matches!(exchange(&mut browser, ROUNDS..2 * ROUNDS), Some(ChannelMessage::End)));
}

//! Bytes as one word that survives being pasted: a prefix, and then the bytes and a checksum in base32.

use std::net::{IpAddr, SocketAddr};
use std::ops::Range;

use data_encoding::BASE32_NOPAD;
use sha2::{Digest, Sha256};

const CHECKSUM_BYTES: usize = 4;
/// The characters after the prefix, in the shortest word and the longest.
const LENGTHS: Range<usize> = 58..920;

// The first byte of an address.
const IPV4: u8 = 4;
const IPV6: u8 = 6;

pub fn write(prefix: &str, body: &[u8]) -> String {
    let bytes = [body, &checksum(prefix, body)].concat();
    format!("{prefix}{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
}

/// A word whose checksum holds, and where it stands in its text.
pub struct Found {
    pub span: Range<usize>,
    pub body: Vec<u8>,
}

/// Only letters and digits count, since a line may have been broken anywhere. So it is the checksum
/// that tells where a word ends.
pub fn find_all(prefix: &str, text: &str) -> Vec<Found> {
    let kept = text.char_indices().filter(|(_, c)| c.is_ascii_alphanumeric());
    let (offsets, letters): (Vec<usize>, String) =
        kept.map(|(at, c)| (at, c.to_ascii_uppercase())).unzip();
    let mut found: Vec<Found> = Vec::new();
    for (start, _) in letters.match_indices(&prefix.to_ascii_uppercase()) {
        let after = start + prefix.len();
        // Base32 has no 1, so this run ends within the next prefix at the latest.
        let run = letters[after..].split(['0', '1', '8', '9']).next().unwrap_or_default();
        let decoded = |length| Some((length, decode(prefix, run.get(..length)?)?));
        if let Some((length, body)) = LENGTHS.into_iter().find_map(decoded)
            && found.last().is_none_or(|last| last.span.end <= offsets[start])
        {
            found.push(Found { span: offsets[start]..offsets[after + length - 1] + 1, body });
        }
    }
    found
}

fn decode(prefix: &str, base32: &str) -> Option<Vec<u8>> {
    let bytes = BASE32_NOPAD.decode(base32.as_bytes()).ok()?;
    let (body, &sum) = bytes.split_last_chunk()?;
    (sum == checksum(prefix, body)).then(|| body.to_vec())
}

fn checksum(prefix: &str, body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let digest = Sha256::new().chain_update(prefix).chain_update(body).finalize();
    std::array::from_fn(|at| digest[at])
}

pub fn push_addresses(body: &mut Vec<u8>, addresses: &[SocketAddr]) {
    for address in addresses {
        match address.ip() {
            IpAddr::V4(ip) => body.extend([&[IPV4], &ip.octets()[..]].concat()),
            IpAddr::V6(ip) => body.extend([&[IPV6], &ip.octets()[..]].concat()),
        }
        body.extend_from_slice(&address.port().to_be_bytes());
    }
}

/// Takes the addresses with which `rest` begins. `None` if the last is cut short.
pub fn take_addresses(rest: &mut &[u8]) -> Option<Vec<SocketAddr>> {
    let mut addresses = Vec::new();
    loop {
        let ip = if take_byte(rest, IPV4) {
            IpAddr::from(take::<4>(rest)?)
        } else if take_byte(rest, IPV6) {
            IpAddr::from(take::<16>(rest)?)
        } else {
            return Some(addresses);
        };
        addresses.push(SocketAddr::new(ip, u16::from_be_bytes(take(rest)?)));
    }
}

/// Takes the first byte if it is this one.
pub fn take_byte(rest: &mut &[u8], byte: u8) -> bool {
    rest.first() == Some(&byte) && take::<1>(rest).is_some()
}

pub fn take<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    let (&first, after) = rest.split_first_chunk()?;
    *rest = after;
    Some(first)
}

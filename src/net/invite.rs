//! One word that says where a table is and whose key must answer there.

use std::net::{IpAddr, SocketAddr};
use std::{fmt, ops::Range, str::FromStr};

use data_encoding::BASE32_NOPAD;
use sha2::{Digest, Sha256};

use super::pasted::split_address;
use super::{NetError, interfaces};
use crate::base::limits::{INVITE_ADDRESSES, NAME_GRAPHEMES};
use crate::protocol::log::Key;

/// The digit is the version of the format.
const PREFIX: &str = "fr1";
const CHECKSUM_BYTES: usize = 4;
/// The characters after the prefix, with a key alone and with as many entries as there can be.
const LENGTHS: Range<usize> = 58..660;

// The kinds of entry.
const HOST: u8 = 1;
const IPV4: u8 = 4;
const IPV6: u8 = 6;

/// It never holds the code of a private table, so showing it to the wrong person admits nobody.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invite {
    pub key: Key,
    pub addresses: Vec<SocketAddr>,
    /// `HOST:PORT`, to be looked up by whoever uses the invite.
    pub host: Option<String>,
}

impl Invite {
    /// Keeps the first few addresses. `host` is left out unless it passes `check_address`.
    pub fn new(
        key: Key,
        addresses: impl IntoIterator<Item = SocketAddr>,
        host: Option<String>,
    ) -> Self {
        let host = host.map(|host| host.trim().to_owned());
        let literal = host.as_ref().and_then(|host| host.parse::<SocketAddr>().ok());
        let host = host.filter(|host| literal.is_none() && split_address(host).is_some());
        let unscoped = |address: SocketAddr| (address.ip().to_canonical(), address.port()).into();
        let all = literal.into_iter().chain(addresses).filter(interfaces::is_unicast);
        let mut addresses = interfaces::distinct(all.map(unscoped));
        addresses.truncate(INVITE_ADDRESSES);
        Self { key, addresses, host }
    }

    /// Whether the text holds an invite, sound or not. No table's name is as long as a damaged one.
    pub fn is_meant(typed: &str) -> bool {
        let is_damaged = |word: &str| {
            word.len() > NAME_GRAPHEMES && word[..PREFIX.len()].eq_ignore_ascii_case(PREFIX)
        };
        typed.split(|c: char| !c.is_ascii_alphanumeric()).any(is_damaged)
            || !Self::find_all(typed).is_empty()
    }

    /// Each sound invite in the text, and where it stands. Only letters and digits count, since a
    /// line may have been broken anywhere. So it is the checksum that tells where an invite ends.
    pub fn find_all(text: &str) -> Vec<(Range<usize>, Self)> {
        let kept = text.char_indices().filter(|(_, c)| c.is_ascii_alphanumeric());
        let (offsets, letters): (Vec<usize>, String) =
            kept.map(|(at, c)| (at, c.to_ascii_uppercase())).unzip();
        let mut found = Vec::new();
        for (start, _) in letters.match_indices(&PREFIX.to_ascii_uppercase()) {
            let after = start + PREFIX.len();
            // Base32 has no 1, so this run ends within the next prefix at the latest.
            let run = letters[after..].split(['0', '1', '8', '9']).next().unwrap_or_default();
            let decoded = |length| Some((length, Self::decode(run.get(..length)?)?));
            if let Some((length, invite)) = LENGTHS.into_iter().find_map(decoded)
                && found.last().is_none_or(|(last, _): &(Range<_>, _)| last.end <= offsets[start])
            {
                found.push((offsets[start]..offsets[after + length - 1] + 1, invite));
            }
        }
        found
    }

    fn decode(base32: &str) -> Option<Self> {
        let bytes = BASE32_NOPAD.decode(base32.as_bytes()).ok()?;
        let (body, &sum) = bytes.split_last_chunk()?;
        if sum == checksum(body) { Self::from_body(body) } else { None }
    }

    fn body(&self) -> Vec<u8> {
        let mut body = self.key.0.to_vec();
        for address in &self.addresses {
            match address.ip() {
                IpAddr::V4(ip) => body.extend([IPV4].into_iter().chain(ip.octets())),
                IpAddr::V6(ip) => body.extend([IPV6].into_iter().chain(ip.octets())),
            }
            body.extend(address.port().to_be_bytes());
        }
        if let Some(host) = &self.host {
            body.push(HOST);
            body.extend(host.bytes());
        }
        body
    }

    fn from_body(body: &[u8]) -> Option<Self> {
        let (&key, mut rest) = body.split_first_chunk()?;
        let mut addresses = Vec::new();
        let mut host = None;
        while let Some((&kind, entry)) = rest.split_first() {
            let (ip, after) = match kind {
                IPV4 => {
                    entry.split_first_chunk::<4>().map(|(&ip, rest)| (IpAddr::from(ip), rest))?
                }
                IPV6 => {
                    entry.split_first_chunk::<16>().map(|(&ip, rest)| (IpAddr::from(ip), rest))?
                }
                HOST => {
                    host = Some(String::from_utf8(entry.to_vec()).ok()?);
                    break;
                }
                _ => return None,
            };
            let (&port, after) = after.split_first_chunk()?;
            addresses.push(SocketAddr::new(ip, u16::from_be_bytes(port)));
            rest = after;
        }
        // Whatever `new` would not have written is refused.
        Some(Self::new(Key(key), addresses, host)).filter(|invite| invite.body() == body)
    }
}

fn checksum(body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let digest = Sha256::new().chain_update(PREFIX).chain_update(body).finalize();
    std::array::from_fn(|at| digest[at])
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = self.body();
        bytes.extend(checksum(&bytes));
        write!(f, "{PREFIX}{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
    }
}

impl FromStr for Invite {
    type Err = NetError;

    fn from_str(typed: &str) -> Result<Self, NetError> {
        Self::find_all(typed).pop().map(|(_, invite)| invite).ok_or(NetError::BadInvite)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Invite {
        let addresses = ["192.168.1.20:4000", "[fe80::1%3]:4000"].map(|text| text.parse().unwrap());
        let key = Key(std::array::from_fn(|at| at as u8));
        Invite::new(key, addresses, Some("ann.example:4001".to_owned()))
    }

    #[test]
    fn the_vector_in_the_spec_holds() {
        let spec = include_str!("../../proto/transport.md");
        let vector = |name| spec.lines().find_map(|line| line.trim().strip_prefix(name)).unwrap();
        assert_eq!(
            data_encoding::HEXLOWER.encode(&sample().body()),
            vector("body: ").replace(' ', "")
        );
        assert_eq!(sample().to_string(), vector("invite: "));
        assert_eq!(vector("invite: ").parse(), Ok(sample()));
    }

    #[test]
    fn it_survives_being_pasted() {
        let text = sample().to_string();
        let (head, tail) = text.split_at(40);
        for pasted in [
            format!("  {text}\r\n"),
            format!("“{head}\n> {tail}”."),
            format!("`fairroll join '{text}'`"),
            text.to_uppercase(),
        ] {
            assert!(Invite::is_meant(&pasted));
            assert_eq!(pasted.parse(), Ok(sample()), "{pasted}");
        }
    }

    #[test]
    fn the_shortest_and_the_longest_read_back() {
        let addresses = (1..=9).map(|port| SocketAddr::new("2001:db8::1".parse().unwrap(), port));
        let longest = Invite::new(sample().key, addresses, Some("a".repeat(253) + ":65535"));
        assert!(longest.host.is_some());
        for invite in [Invite::new(sample().key, [], None), longest] {
            assert_eq!(invite.to_string().parse(), Ok(invite));
        }
    }

    #[test]
    fn any_changed_or_missing_character_is_noticed() {
        let text = sample().to_string();
        for at in 0..text.len() {
            let other = if &text[at..=at] == "a" { "b" } else { "a" };
            let changed = [&text[..at], other, &text[at + 1..]].concat();
            assert_eq!(changed.parse::<Invite>(), Err(NetError::BadInvite));
            assert_eq!(text[..at].parse::<Invite>(), Err(NetError::BadInvite));
        }
    }

    #[test]
    fn a_body_that_new_would_not_write_is_refused() {
        let body = |entries: &[u8]| [&[7; 32], entries].concat();
        assert!(Invite::from_body(&body(b"\x04\x0a\0\0\x01\0\x09")).is_some());
        for entries in [&b"\x04\xe0\0\0\xfb\0\x09"[..], b"\x04\x0a", b"\x01\x1b[2J:9", b"\x09"] {
            assert_eq!(Invite::from_body(&body(entries)), None);
        }
    }

    #[test]
    fn a_host_that_is_an_ip_address_comes_first() {
        let invite = Invite::new(sample().key, sample().addresses, Some("10.0.0.1:9".to_owned()));
        assert_eq!((invite.addresses[0].to_string().as_str(), invite.host), ("10.0.0.1:9", None));
    }

    #[test]
    fn a_name_is_not_taken_for_an_invite() {
        assert!(!Invite::is_meant("Fr1day night"));
    }
}

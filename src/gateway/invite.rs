//! One word that says where a table is and whose key must answer there.

use std::{fmt, net::SocketAddr, ops::Range};

use super::{Relay, Room, word};
use crate::base::address::{distinct, is_unicast, split_address};
use crate::base::limits::{INVITE_ADDRESSES, NAME_GRAPHEMES};
use crate::protocol::log::Key;

/// The digit is the version of the format.
const PREFIX: &str = "fr1";

// The kinds of entry that follow the addresses.
const HOST: u8 = 1;
const RELAY: u8 = 2;
const ROOM: u8 = 3;

/// It never holds the code of a private table, so showing it to the wrong person admits nobody.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invite {
    pub key: Key,
    pub addresses: Vec<SocketAddr>,
    /// Where that node is if no address leads to it.
    pub room: Option<Room>,
    /// `HOST:PORT`, to be looked up by whoever uses the invite.
    pub host: Option<String>,
}

impl Invite {
    /// Keeps the first few addresses. `host` is left out unless it has the form `HOST:PORT`.
    pub fn new(
        key: Key,
        addresses: impl IntoIterator<Item = SocketAddr>,
        host: Option<String>,
    ) -> Self {
        let host = host.map(|host| host.trim().to_owned());
        let literal = host.as_ref().and_then(|host| host.parse::<SocketAddr>().ok());
        let host = host.filter(|host| literal.is_none() && split_address(host).is_some());
        let unscoped = |address: SocketAddr| (address.ip().to_canonical(), address.port()).into();
        let all = literal.into_iter().chain(addresses).filter(is_unicast);
        let mut addresses = distinct(all.map(unscoped));
        addresses.truncate(INVITE_ADDRESSES);
        Self { key, addresses, room: None, host }
    }

    /// One that leads to `key` by a relay alone.
    pub fn to_room(key: Key, room: Room) -> Self {
        Self { key, addresses: Vec::new(), room: Some(room), host: None }
    }

    /// A link to the site. A QR code holds capitals in two thirds of the space.
    pub fn url(&self, site: &str) -> String {
        let site = site.split_once('#').map_or(site, |(site, _)| site);
        format!("{site}#{}", self.to_string().to_ascii_uppercase())
    }

    /// Whether the text holds an invite, sound or not. No table's name is as long as a damaged one.
    pub fn is_meant(typed: &str) -> bool {
        let is_damaged = |word: &str| {
            word.len() > NAME_GRAPHEMES && word[..PREFIX.len()].eq_ignore_ascii_case(PREFIX)
        };
        typed.split(|c: char| !c.is_ascii_alphanumeric()).any(is_damaged)
            || !Self::find_all(typed).is_empty()
    }

    /// Each sound invite in the text, and where it stands.
    pub fn find_all(text: &str) -> Vec<(Range<usize>, Self)> {
        let read = |found: word::Found| Some((found.span, Self::from_body(&found.body)?));
        word::find_all(PREFIX, text).into_iter().filter_map(read).collect()
    }

    /// The last sound invite in the text.
    pub fn find(text: &str) -> Option<Self> {
        Self::find_all(text).pop().map(|(_, invite)| invite)
    }

    fn body(&self) -> Vec<u8> {
        let mut body = self.key.0.to_vec();
        word::push_addresses(&mut body, &self.addresses);
        if let Some(Room { relay, name }) = &self.room {
            body.push(RELAY);
            body.extend(relay.body());
            if *name != self.key {
                body.push(ROOM);
                body.extend_from_slice(&name.0);
            }
        }
        if let Some(host) = &self.host {
            body.push(HOST);
            body.extend_from_slice(host.as_bytes());
        }
        body
    }

    fn from_body(body: &[u8]) -> Option<Self> {
        let rest = &mut &*body;
        let key = Key(word::take(rest)?);
        let addresses = word::take_addresses(rest)?;
        let mut room = None;
        if word::take_byte(rest, RELAY) {
            let relay = Relay::take(rest)?;
            let name = if word::take_byte(rest, ROOM) { Key(word::take(rest)?) } else { key };
            room = Some(Room { relay, name });
        }
        let host = word::take_byte(rest, HOST).then(|| String::from_utf8_lossy(rest).into_owned());
        // Whatever would not have been written so is refused.
        Some(Self { room, ..Self::new(key, addresses, host) })
            .filter(|invite| invite.body() == body)
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&word::write(PREFIX, &self.body()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gateway::GatewayLink;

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
        assert_eq!(Invite::find(vector("invite: ")), Some(sample()));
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
            assert_eq!(Invite::find(&pasted), Some(sample()), "{pasted}");
        }
    }

    #[test]
    fn the_shortest_and_the_longest_read_back() {
        let addresses = (1..=9).map(|port| SocketAddr::new("2001:db8::1".parse().unwrap(), port));
        let longest = Invite::new(sample().key, addresses, Some("a".repeat(253) + ":65535"));
        assert!(longest.host.is_some());
        let link = GatewayLink::new([9; 32], longest.addresses.clone()).unwrap();
        let room = Room { relay: Relay { key: Key([1; 32]), link }, name: Key([2; 32]) };
        let opener = Invite::to_room(room.name, room.clone());
        let longest = Invite { room: Some(room), ..longest };
        for invite in [Invite::new(sample().key, [], None), opener, longest] {
            assert_eq!(Invite::find(&invite.to_string()), Some(invite));
        }
    }

    #[test]
    fn any_changed_or_missing_character_is_noticed() {
        let text = sample().to_string();
        for at in 0..text.len() {
            let other = if &text[at..=at] == "a" { "b" } else { "a" };
            let changed = [&text[..at], other, &text[at + 1..]].concat();
            assert_eq!(Invite::find(&changed), None);
            assert_eq!(Invite::find(&text[..at]), None);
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

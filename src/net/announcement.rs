//! What a node says of its table over mDNS. It is a hint from a stranger: only a handshake is proof.

use data_encoding::HEXLOWER;

use crate::base::limits::MAX_SEATS;
use crate::base::text::{Name, clean};
use crate::protocol::dice::Hash;
use crate::protocol::log::{Key, PROTOCOL};

/// Bytes in a game's name, which may be of a game that this version doesn't have.
const GAME_BYTES: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Announcement {
    /// The one version that the node speaks.
    pub protocol: u16,
    pub table: Name,
    pub game: String,
    pub seats: u8,
    pub taken: u8,
    pub private: bool,
    pub started: bool,
    pub key: Key,
    /// The opener's key: the same for all members of one table.
    pub room: Key,
    pub port: u16,
    /// The id of an unfinished game, for which the node lacks a member.
    pub seeking: Option<Hash>,
}

impl Announcement {
    /// Of a node that has no table, and only wants to be found.
    pub(super) fn bare(key: Key, port: u16) -> Self {
        Self {
            protocol: PROTOCOL,
            table: Name::lossy("-"),
            game: String::new(),
            seats: 1,
            taken: 1,
            private: false,
            started: false,
            key,
            room: key,
            port,
            seeking: None,
        }
    }

    /// The entries of the TXT record.
    pub fn properties(&self) -> Vec<(&'static str, String)> {
        let mut properties = vec![
            ("v", self.protocol.to_string()),
            ("name", self.table.to_string()),
            ("key", HEXLOWER.encode(&self.key.0)),
            ("room", HEXLOWER.encode(&self.room.0)),
            ("game", self.game.clone()),
            ("seats", self.seats.to_string()),
            ("taken", self.taken.to_string()),
            ("private", u8::from(self.private).to_string()),
            ("started", u8::from(self.started).to_string()),
        ];
        properties.extend(self.seeking.map(|id| ("seeking", HEXLOWER.encode(&id.0))));
        properties
    }

    /// Reads a TXT record. Of another version only `v`, `name` and `key` are required, which is
    /// enough to tell the player who should update.
    pub fn parse<'a>(get: impl Fn(&str) -> Option<&'a [u8]>, port: u16) -> Option<Self> {
        let text = |name| get(name).map(String::from_utf8_lossy);
        let count = |name| text(name)?.parse::<u8>().ok();
        let bytes = |name| HEXLOWER.decode(get(name)?).ok()?.try_into().ok();
        let key = |name| bytes(name).map(Key);
        let flag = |name| get(name) == Some(b"1");

        let protocol: u16 = text("v")?.parse().ok()?;
        let own = key("key")?;
        let announcement = Self {
            protocol,
            table: Name::lossy(&text("name")?),
            game: clean(&text("game").unwrap_or_default(), GAME_BYTES),
            seats: count("seats").unwrap_or(0),
            taken: count("taken").unwrap_or(0),
            private: flag("private"),
            started: flag("started"),
            key: own,
            room: key("room").unwrap_or(own),
            port,
            seeking: bytes("seeking").map(Hash),
        };
        let seats = announcement.seats;
        let seats_make_sense =
            (1..=MAX_SEATS).contains(&seats.into()) && announcement.taken <= seats;
        let is_usable = seats_make_sense || protocol != PROTOCOL;
        (port != 0 && is_usable).then_some(announcement)
    }

    /// The version of a node that this one can't play with.
    pub fn other_version(&self) -> Option<u16> {
        (self.protocol != PROTOCOL).then_some(self.protocol)
    }

    pub fn has_free_seat(&self) -> bool {
        !self.started && self.taken < self.seats
    }

    #[cfg(test)]
    pub fn sample(name: &str) -> Self {
        let bare = Self::bare(Key(super::random()), 9);
        Self { table: Name::lossy(name), game: "ludo".to_owned(), seats: 4, ..bare }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_with(sent: &Announcement, changes: &[(&str, &[u8])]) -> Option<Announcement> {
        let properties = sent.properties();
        let own = properties.iter().map(|(name, value)| (*name, value.as_bytes()));
        let all: Vec<_> = changes.iter().copied().chain(own).collect();
        let get =
            |wanted: &str| all.iter().find(|(name, _)| *name == wanted).map(|(_, value)| *value);
        Announcement::parse(get, sent.port)
    }

    #[test]
    fn it_reads_back() {
        let sent = Announcement {
            private: true,
            room: Key([1; 32]),
            seeking: Some(Hash([2; 32])),
            ..Announcement::sample("李")
        };
        assert_eq!(parse_with(&sent, &[]), Some(sent));
    }

    #[test]
    fn it_has_the_entries_of_version_3() {
        let sent = Announcement {
            seats: 6,
            taken: 2,
            private: true,
            key: Key([1; 32]),
            room: Key([2; 32]),
            seeking: Some(Hash([3; 32])),
            ..Announcement::sample("Kitchen")
        };
        let entry = |(name, value)| format!("{name}={value}\n");
        let entries: String = sent.properties().into_iter().map(entry).collect();
        assert_eq!(entries, include_str!("../../tests/samples/v3/announcement.txt"));
    }

    #[test]
    fn its_text_is_cleaned_and_cut() {
        let changes = [("name", &b"a\x1b[2J\xff"[..]), ("game", &[b'x'; 200])];
        let read = parse_with(&Announcement::sample("a"), &changes).unwrap();
        assert_eq!((read.table.as_str(), read.game.len()), ("a[2J\u{fffd}", GAME_BYTES));
    }

    #[test]
    fn nonsense_is_dropped() {
        for change in [("v", &b""[..]), ("key", b"00"), ("seats", b"200"), ("taken", b"5")] {
            assert_eq!(parse_with(&Announcement::sample("a"), &[change]), None);
        }
    }

    #[test]
    fn another_version_may_say_other_things() {
        let changes = [("v", &b"999"[..]), ("seats", b"many")];
        assert_eq!(parse_with(&Announcement::sample("a"), &changes).unwrap().protocol, 999);
    }
}

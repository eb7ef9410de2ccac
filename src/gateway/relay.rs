//! One word that says where a relay is and what its key is.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{GatewayLink, word};
use crate::protocol::log::Key;

/// The digit is the version of the format.
const PREFIX: &str = "relay1";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Relay {
    /// What it proves to a program.
    pub key: Key,
    /// Its addresses, and what it proves to a browser.
    pub link: GatewayLink,
}

/// Where a table meets on a relay.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Room {
    pub relay: Relay,
    /// The key of the node that opened the table, which nobody can guess.
    pub name: Key,
}

impl Relay {
    pub(super) fn body(&self) -> Vec<u8> {
        let mut body = [self.key.0, self.link.certificate].concat();
        word::push_addresses(&mut body, &self.link.addresses);
        body
    }

    /// Takes the relay with which `rest` begins.
    pub(super) fn take(rest: &mut &[u8]) -> Option<Self> {
        let key = Key(word::take(rest)?);
        let certificate = word::take(rest)?;
        Some(Self { key, link: GatewayLink::new(certificate, word::take_addresses(rest)?)? })
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&word::write(PREFIX, &self.body()))
    }
}

/// Text may surround the word.
impl FromStr for Relay {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let read = |body: Vec<u8>| Self::take(&mut &body[..]).filter(|relay| relay.body() == body);
        let found = word::find_all(PREFIX, typed).pop().and_then(|found| read(found.body));
        found.ok_or(
            "it is no relay's word; copy the whole of what `fairroll relay` prints, from relay1 on",
        )
    }
}

impl TryFrom<String> for Relay {
    type Error = &'static str;

    fn try_from(written: String) -> Result<Self, Self::Error> {
        written.parse()
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> Self {
        relay.to_string()
    }
}

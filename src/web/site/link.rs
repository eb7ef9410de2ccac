//! The links by which a browser comes to a table.

use crate::base::failure::{ErrorCode, Failure};
use crate::gateway::{Code, GatewayLink, Invite, Room};
use crate::protocol::log::Key;

/// Stands between an invite and the words, in a link that holds both.
const BEFORE_WORDS: char = '.';

pub enum TableLink {
    /// To a computer at the table.
    Computer(GatewayLink),
    Relay {
        room: Room,
        /// The node to call there.
        key: Key,
        /// A table that a browser opens has its words in its link, so that one message lets a
        /// friend in. No server sees that part of an address.
        code: Option<Code>,
    },
}

impl TableLink {
    pub fn parse(text: &str) -> Result<Self, Failure> {
        let failure = |message| Failure::new(ErrorCode::BadInput, message);
        if let Some(link) = GatewayLink::parse(text) {
            return Ok(Self::Computer(link));
        }
        let found = Invite::find_all(text).pop();
        let (span, invite) = found.ok_or_else(|| failure(phrase!("site-bad-link")))?;
        let room = invite.room.ok_or_else(|| failure(phrase!("site-invite-for-computers")))?;
        let after = text[span.end..].strip_prefix(BEFORE_WORDS).unwrap_or_default();
        let mut words = after.split(|c: char| !c.is_ascii_alphabetic() && c != '-');
        Ok(Self::Relay { room, key: invite.key, code: words.next().and_then(Code::read) })
    }

    pub fn gateway(&self) -> &GatewayLink {
        match self {
            Self::Computer(link) => link,
            Self::Relay { room, .. } => &room.relay.link,
        }
    }

    /// A link to a relay leads on to `via`, or with none to the node that it led to.
    pub fn url(&self, site: &str, via: Option<Key>) -> String {
        match self {
            Self::Computer(link) => link.url(site),
            Self::Relay { room, key, code } => {
                let mut url = Invite::to_room(via.unwrap_or(*key), room.clone()).url(site);
                url.extend(code.as_ref().map(|code| format!("{BEFORE_WORDS}{code}")));
                url
            }
        }
    }
}

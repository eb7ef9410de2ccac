//! From strangers to a signed genesis. The opener runs the lobby, and nothing after it.

mod guest;
mod host;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::guest::Guest;
pub use self::host::{Host, Invitee};
use super::Secrets;
use crate::base::limits::{COLOURS, MAX_SEATS};
use crate::base::text::{self, Name};
use crate::bot::{Level, Revision};
use crate::game::Rules;
use crate::protocol::dice::{Chain, Link, Seeds};
use crate::protocol::log::{
    Absent, Genesis, Identity, Key, Member, Owner, PROTOCOL, Player, PlayerId, Signature,
    TablePolicy, Terms,
};

pub const BOT_NAMES: [&str; MAX_SEATS - 1] = ["Robo", "Pixel", "Bolt", "Gizmo", "Chip"];

/// What a node says to the table on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Consent {
    /// Still reading the rules.
    Looking,
    /// Accepts the rules, and starts when the table is full.
    Accepted,
    /// Accepts the rules, and would start with those present.
    StartNow,
}

/// What a node brings to a lobby.
pub struct Entrant {
    pub identity: Identity,
    pub names: Vec<Name>,
    pub consent: Consent,
    pub seeds: Seeds,
    /// The only length of game that it proposes or signs.
    pub max_rolls: u32,
    /// Whether its consent holds for any table, as a program's does.
    pub accepts_anything: bool,
}

impl Entrant {
    fn key(&self) -> Key {
        self.identity.key()
    }

    fn fresh_chain(&mut self) -> Chain {
        Terms::chain(PROTOCOL, self.max_rolls, self.key(), self.seeds.draw())
    }
}

/// What a player accepts by sitting down.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub name: Name,
    pub rules: Rules,
    pub hints: bool,
    /// How many seats the table has, the bots' among them.
    pub seats: u8,
    pub bots: Vec<Level>,
    pub bot_revision: u16,
    pub policy: TablePolicy,
}

impl Offer {
    /// The same table again.
    pub fn rematch(terms: &Terms) -> Self {
        let bots = terms.players.iter().filter_map(|player| match player.owner {
            Owner::Bot(level) => Some(level),
            Owner::Member(_) => None,
        });
        Self {
            name: terms.name.clone(),
            rules: terms.rules,
            hints: terms.hints,
            seats: terms.players.len() as u8,
            bots: bots.collect(),
            bot_revision: terms.bot_revision,
            policy: terms.policy(),
        }
    }

    /// Whether this program has the bots on offer, if there are any.
    fn has_known_bots(&self) -> bool {
        let needs_bots = !self.bots.is_empty() || self.policy.absent == Absent::StandIn;
        let revision = Revision::from_number(self.bot_revision);
        !needs_bots
            || revision.is_some_and(|revision| revision.can_play(&self.rules, self.seats.into()))
    }
}

/// A node in the lobby, and the people who play on it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub key: Key,
    pub names: Vec<Name>,
    pub consent: Consent,
}

/// The lobby as everyone sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// Grows each time that a proposal falls through. Whoever signed that one draws a new seed.
    pub attempt: u32,
    pub offer: Offer,
    /// The opener is first.
    pub parties: Vec<Party>,
    /// The colour that each player has chosen, if any has.
    pub colours: Vec<Option<u8>>,
}

impl Roster {
    /// In the order of [`Self::players`].
    pub fn player_ids(&self) -> Vec<PlayerId> {
        let people = self.parties.iter().flat_map(|party| {
            (0..party.names.len()).map(|number| PlayerId::Person(party.key, number))
        });
        let bots = (0..self.offer.bots.len()).map(PlayerId::Bot);
        people.chain(bots).collect()
    }

    /// The party of the node with this key, if it is in.
    fn party(&self, key: Key) -> Option<&Party> {
        self.parties.iter().find(|party| party.key == key)
    }

    /// How many seats are taken, by people and bots.
    pub fn taken(&self) -> usize {
        self.offer.bots.len() + self.parties.iter().map(|party| party.names.len()).sum::<usize>()
    }

    /// Everyone who is in, bots last.
    pub fn players(&self) -> Vec<Player> {
        let people = (0..).zip(&self.parties).flat_map(|(member, party)| {
            let owner = Owner::Member(member);
            party.names.iter().map(move |name| Player { name: name.clone(), owner })
        });
        let bots = BOT_NAMES.iter().zip(&self.offer.bots);
        let bots =
            bots.map(|(name, &level)| Player { name: Name::lossy(name), owner: Owner::Bot(level) });
        people.chain(bots).collect()
    }

    /// The players' names, each different from the others, bots last.
    pub fn names(&self) -> Vec<String> {
        text::distinct(self.players().iter().map(|player| &player.name))
    }

    /// Whether it could be a table. A peer's roster is checked before anything is shown of it. The
    /// opener may hold no seat.
    pub fn is_sound(&self) -> bool {
        let seats = usize::from(self.offer.seats);
        self.offer.rules.can_seat(seats)
            && self.taken() <= seats
            && !self.parties.is_empty()
            && self.parties.iter().skip(1).all(|guest| !guest.names.is_empty())
            && self.offer.policy.is_sound()
            && self.colours.iter().flatten().all(|&colour| usize::from(colour) < COLOURS)
    }

    /// Whether a node that has given `consent` would play with exactly these.
    fn satisfies(&self, consent: Consent) -> bool {
        let is_full = self.taken() == usize::from(self.offer.seats);
        let needed = if is_full { Consent::Accepted } else { Consent::StartNow };
        self.offer.rules.can_seat(self.taken()) && consent >= needed
    }

    /// The terms of this lobby, given each party's commitment. The opener adds the date and the score.
    fn terms(&self, max_rolls: u32, tips: impl IntoIterator<Item = Link>) -> Terms {
        let members =
            self.parties.iter().zip(tips).map(|(party, tip)| Member { key: party.key, tip });
        Terms {
            protocol: PROTOCOL,
            policy: Some(self.offer.policy),
            colours: self.colours.clone(),
            name: self.offer.name.clone(),
            rules: self.offer.rules,
            hints: self.offer.hints,
            max_rolls,
            bot_revision: self.offer.bot_revision,
            members: members.collect(),
            players: self.players(),
            date: 0,
            score: Vec::new(),
            origin: None,
        }
    }
}

/// Why a node has no seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    Full,
    Started,
    TurnedAway,
    Closed,
    /// Some seats are free, but fewer than the node has players.
    TooMany {
        free: u8,
    },
}

/// What an opener and its guests send each other. "The lobby" in `proto/table.md` has their order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// To the opener: this node's players, its answer and its commitment. It may be sent again.
    Sit {
        attempt: u32,
        names: Vec<Name>,
        consent: Consent,
        tip: Link,
    },
    Roster(Roster),
    Propose(Terms),
    /// To the opener: the signature on the proposed terms.
    Signed(Signature),
    Rejected(Rejection),
    /// To the opener: one of this node's players takes a colour, or gives it up.
    Colour {
        player: u8,
        colour: Option<u8>,
    },
}

/// What a lobby asks its session to do, in this order.
#[allow(clippy::large_enum_variant, reason = "a lobby has a few, and keeps none")]
pub enum LobbyEffect {
    Send(Key, Message),
    /// Store the game before anything that follows is sent. The opener, which signs last, also
    /// has the signatures that start it.
    Begin(Arc<Genesis>, Box<Secrets>, Option<Vec<Signature>>),
    /// The game that was stored will never start.
    Abandon,
    /// This node has no seat.
    Rejected(Rejection),
    /// The opener offers bots of a revision that this program does not have.
    UnknownBots,
}

#[cfg(test)]
mod tests;

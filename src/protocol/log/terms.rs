//! The terms that every member signs before the first roll, and their encoding in each version.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::shares::SKIPPED_BY_A_RETURN;
use super::{Absent, Key, MemberId, Origin, PROTOCOL, TablePolicy, codec, older};
use crate::base::limits::{COLOURS, DEFAULT_GRACE};
use crate::base::text::Name;
use crate::bot::{Level, Revision};
use crate::game::Rules;
use crate::protocol::dice::{Chain, Hash, Link};

/// Everything that is fixed before the start. Its hash is the table's id.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Terms {
    pub protocol: u16,
    pub name: Name,
    pub rules: Rules,
    pub hints: bool,
    pub max_rolls: u32,
    pub bot_revision: u16,
    pub members: Vec<Member>,
    /// In the order of the lobby. Roll 0 shuffles them into seats.
    pub players: Vec<Player>,
    /// Version 1 has none.
    pub policy: Option<TablePolicy>,
    /// The colour that each player chose, if any did. They are numbered clockwise.
    pub colours: Vec<Option<u8>>,
    /// Seconds since 1970. Only version 3 has this field and those after it.
    pub date: u64,
    /// The games that each player had won at this table before this one. It is only shown.
    pub score: Vec<(PlayerId, u32)>,
    /// Only a side game has one.
    pub origin: Option<Origin>,
}

impl Serialize for Terms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            protocol, name, rules, hints, max_rolls, bot_revision, members, players, ..
        } = self;
        let version_1 = (protocol, name, rules, hints, max_rolls, bot_revision, members, players);
        let added_in_2 = (self.policy(), &self.colours);
        let added_in_3 = (self.date, &self.score, &self.origin);
        match *protocol {
            2 => (version_1, added_in_2).serialize(serializer),
            PROTOCOL => (version_1, added_in_2, added_in_3).serialize(serializer),
            _ => version_1.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Terms {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(3, TermsVisitor)
    }
}

/// Each version's terms are those of the one before, and then some more.
struct TermsVisitor;

impl<'de> Visitor<'de> for TermsVisitor {
    type Value = Terms;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the terms of a game")
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut parts: S) -> Result<Terms, S::Error> {
        let (protocol, name, rules, hints, max_rolls, bot_revision, members, players) =
            codec::next(&mut parts)?;
        let (policy, colours) = match protocol {
            2 | PROTOCOL => {
                codec::next(&mut parts).map(|(policy, colours)| (Some(policy), colours))?
            }
            _ => Default::default(),
        };
        let (date, score, origin) =
            if protocol == PROTOCOL { codec::next(&mut parts)? } else { Default::default() };
        Ok(Terms {
            protocol,
            name,
            rules,
            hints,
            max_rolls,
            bot_revision,
            members,
            players,
            policy,
            colours,
            date,
            score,
            origin,
        })
    }
}

/// A node at the table, and its commitment to every roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub key: Key,
    pub tip: Link,
}

/// A person or a bot that has a seat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub owner: Owner,
}

/// Who makes a player's choices.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    Member(MemberId),
    Bot(Level),
}

impl Owner {
    /// The member that makes the choices, unless a table bot does.
    pub fn member(self) -> Option<MemberId> {
        match self {
            Self::Member(member) => Some(member),
            Self::Bot(_) => None,
        }
    }
}

/// A player for as long as a table lasts, rematches included. Two players may share a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PlayerId {
    /// A node's key, and the player's place among those who play on it.
    Person(Key, usize),
    /// The bot's place among the table's bots.
    Bot(usize),
}

impl Terms {
    /// When the game began by its opener's clock, in seconds since 1970. Older versions don't say.
    pub fn date(&self) -> Option<u64> {
        (self.protocol == PROTOCOL).then_some(self.date)
    }

    /// Whether too few went on with another game's position, so that the result counts for nobody.
    pub fn is_side_game(&self) -> bool {
        self.origin.is_some()
    }

    /// Version 1 has no policy in its terms, and its absent players always forfeit.
    pub fn policy(&self) -> TablePolicy {
        self.policy.unwrap_or(TablePolicy::new(Absent::Forfeit, None, DEFAULT_GRACE))
    }

    /// The id of the game that a side game left.
    pub fn origin_id(&self) -> Option<Hash> {
        self.origin.as_ref().map(|origin| origin.game)
    }

    /// The revision of the table's bots, if this program has it.
    pub fn bots(&self) -> Option<Revision> {
        let revision = Revision::from_number(self.bot_revision)?;
        revision.can_play(&self.rules, self.players.len()).then_some(revision)
    }

    /// The names of those who play on a member's node, as they gave them.
    pub fn names_of(&self, member: MemberId) -> Vec<Name> {
        let own = self.players.iter().filter(|player| player.owner == Owner::Member(member));
        own.map(|player| player.name.clone()).collect()
    }

    /// The id of each player, in the order of the lobby.
    pub fn player_ids(&self) -> Vec<PlayerId> {
        let mut ids = Vec::new();
        for player in &self.players {
            let numbered = |number| match player.owner {
                Owner::Member(member) => {
                    PlayerId::Person(self.members[usize::from(member)].key, number)
                }
                Owner::Bot(_) => PlayerId::Bot(number),
            };
            let first_unused = (0..).map(numbered).find(|id| !ids.contains(id));
            ids.extend(first_unused);
        }
        ids
    }

    /// Whether a bot plays for a node that has gone, and the node can come back.
    pub fn has_stand_ins(&self) -> bool {
        self.policy().absent == Absent::StandIn
    }

    /// The last stay that a member's chain is long enough for.
    pub fn last_stay(&self) -> u32 {
        last_stay(self.max_rolls)
    }

    /// The roll after which the game ends with no winner. The chains of an older game must also
    /// last for the links that version 3 skips.
    pub(super) fn last_roll(&self) -> u32 {
        if self.protocol == PROTOCOL { self.max_rolls } else { self.max_rolls / 2 }
    }

    /// A member's chain for a game of `max_rolls`: a link for each roll, those that it skips in
    /// each stay, one for each time that any of eight members can be cut, and a few to spare.
    pub fn chain(protocol: u16, max_rolls: u32, key: Key, seed: [u8; 32]) -> Chain {
        let length = match protocol {
            PROTOCOL => max_rolls + 16 + (SKIPPED_BY_A_RETURN + 8) * (last_stay(max_rolls) + 1),
            _ => older::chain_length(protocol, max_rolls),
        };
        Chain::new(seed, key.0, length)
    }

    /// Either nobody chose a colour, or each player has a choice or none, and no two are the same.
    pub(super) fn has_valid_colours(&self) -> bool {
        let chosen: Vec<u8> = self.colours.iter().flatten().copied().collect();
        if chosen.is_empty() || self.protocol == 1 {
            return self.colours.is_empty();
        }
        let exists = |colour: &u8| usize::from(*colour) < COLOURS;
        let is_repeated = |index: usize| chosen[..index].contains(&chosen[index]);
        self.colours.len() == self.players.len()
            && chosen.iter().all(exists)
            && !(0..chosen.len()).any(is_repeated)
    }
}

/// A member may come back once for every 32 rolls, and a few times more.
fn last_stay(max_rolls: u32) -> u32 {
    max_rolls / 32 + 16
}

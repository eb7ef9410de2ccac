//! The terms that every member signs before the first roll.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::keys::Verifier;
use super::shares::SKIPPED_BY_A_RETURN;
use super::{
    Absent, Attendance, Claim, Identity, Key, MemberId, Members, Origin, PROTOCOL, Place,
    Statement, TablePolicy, codec, older,
};
use crate::base::limits::{
    DEFAULT_GRACE, MAX_MEMBERS, MAX_ROLLS, MAX_SEATS, MIN_SEATS, SCORED_PLAYERS,
};
use crate::base::phrase::{Argument, Phrase};
use crate::base::text::{self, Name};
use crate::bot::{Level, Revision};
use crate::game::{Moment, Rules};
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
    /// Seconds since 1970. It and the rest are of version 3.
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
        let first = (protocol, name, rules, hints, max_rolls, bot_revision, members, players);
        let second = (self.policy(), &self.colours);
        let third = (self.date, &self.score, &self.origin);
        match *protocol {
            2 => (first, second).serialize(serializer),
            PROTOCOL => (first, second, third).serialize(serializer),
            _ => first.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Terms {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(3, Parts)
    }
}

/// Each version's terms are those of the one before, and then some more.
struct Parts;

impl<'de> Visitor<'de> for Parts {
    type Value = Terms;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the terms of a game")
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut parts: S) -> Result<Terms, S::Error> {
        let (protocol, name, rules, hints, max_rolls, bot_revision, members, players) =
            codec::next(&mut parts)?;
        let (policy, colours) = match protocol {
            2 | PROTOCOL => codec::next(&mut parts).map(|(all, colours)| (Some(all), colours))?,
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
        Revision::from_number(self.bot_revision).filter(|it| it.can_play(&self.rules))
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
            let nth = |place| match player.owner {
                Owner::Member(it) => PlayerId::Person(self.members[usize::from(it)].key, place),
                Owner::Bot(_) => PlayerId::Bot(place),
            };
            ids.extend((0..).map(nth).find(|id| !ids.contains(id)));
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
    fn has_sound_colours(&self) -> bool {
        let chosen: Vec<u8> = self.colours.iter().flatten().copied().collect();
        let is_free =
            |at: usize| usize::from(chosen[at]) < MAX_SEATS && !chosen[..at].contains(&chosen[at]);
        let expected = if chosen.is_empty() || self.protocol == 1 { 0 } else { self.players.len() };
        self.colours.len() == expected && (0..chosen.len()).all(is_free)
    }
}

fn last_stay(max_rolls: u32) -> u32 {
    max_rolls / 32 + 16
}

/// Why some terms can't be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_phrase())]
pub enum TermsError {
    Protocol(u16),
    Seats,
    Rolls,
    Owners,
    Key,
    Repeat,
    TablePolicy,
    Origin,
}

impl Argument for TermsError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Protocol(theirs) => phrase!("terms-protocol", theirs, protocol = PROTOCOL),
            Self::Seats => phrase!("terms-seats", min_seats = MIN_SEATS, max_seats = MAX_SEATS),
            Self::Rolls => phrase!("terms-rolls", max_rolls = MAX_ROLLS),
            Self::Owners => phrase!("terms-owners"),
            Self::Key => phrase!("terms-key"),
            Self::Repeat => phrase!("terms-repeat"),
            Self::TablePolicy => phrase!("terms-policy"),
            Self::Origin => phrase!("terms-origin"),
        }
    }
}

/// Terms that have been checked.
#[derive(Debug, Clone)]
pub struct Genesis {
    terms: Terms,
    id: Hash,
    verifiers: Vec<Verifier>,
    names: Vec<String>,
}

impl Genesis {
    pub fn new(terms: Terms) -> Result<Self, TermsError> {
        if !(1..=PROTOCOL).contains(&terms.protocol) {
            return Err(TermsError::Protocol(terms.protocol));
        }
        if terms.policy.map(TablePolicy::is_sound) != (terms.protocol > 1).then_some(true)
            || !terms.has_sound_colours()
            || terms.score.len() > SCORED_PLAYERS
        {
            return Err(TermsError::TablePolicy);
        }
        if !terms.rules.seats().contains(&terms.players.len()) {
            return Err(TermsError::Seats);
        }
        if !(1..=MAX_ROLLS).contains(&terms.max_rolls) {
            return Err(TermsError::Rolls);
        }
        if let Some(origin) = &terms.origin
            && (origin.rolls() > terms.max_rolls
                || origin.replay(terms.rules, terms.players.len()).is_none())
        {
            return Err(TermsError::Origin);
        }
        let owners = terms.players.iter().filter_map(|player| match player.owner {
            Owner::Member(member) => Some(usize::from(member)),
            Owner::Bot(_) => None,
        });
        let owners: std::collections::BTreeSet<_> = owners.collect();
        let members = terms.members.len();
        if owners.last().is_none_or(|&last| last >= members)
            || members > MAX_MEMBERS
            || (terms.protocol == 1 && owners.len() != members)
        {
            return Err(TermsError::Owners);
        }
        for (at, member) in terms.members.iter().enumerate() {
            if terms.members[..at].iter().any(|it| it.key == member.key || it.tip == member.tip) {
                return Err(TermsError::Repeat);
            }
        }
        let verifiers = terms.members.iter().map(|member| member.key.verifier());
        let verifiers = verifiers.collect::<Option<_>>().ok_or(TermsError::Key)?;
        let id = Hash::of("fairroll table", &[&codec::encode(&terms)]);
        let names = text::distinct(terms.players.iter().map(|player| &player.name));
        Ok(Self { terms, id, verifiers, names })
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn id(&self) -> Hash {
        self.id
    }

    pub fn members(&self) -> Members {
        (0..self.terms.members.len() as u8).collect()
    }

    pub fn dealers(&self, attendance: Attendance) -> Members {
        self.members() - attendance.absent()
    }

    /// What had happened on the board before the start, which is nothing except in a side game.
    pub(super) fn opening(&self) -> Vec<Moment> {
        let Terms { rules, players, origin, .. } = &self.terms;
        let replayed = origin.as_ref().and_then(|origin| origin.replay(*rules, players.len()));
        replayed.unwrap_or_default()
    }

    /// The members who hold a seat. Any other is only the board.
    pub fn seated(&self) -> Members {
        let owner = |player: &Player| match player.owner {
            Owner::Member(member) => Some(member),
            Owner::Bot(_) => None,
        };
        self.terms.players.iter().filter_map(owner).collect()
    }

    /// The attendance at the start. The board never deals, except in a game of version 2.
    pub fn first_attendance(&self) -> Attendance {
        match self.terms.protocol {
            PROTOCOL => Attendance::without(self.members() - self.seated()),
            _ => Attendance::FULL,
        }
    }

    /// What every change of version 3 has, whatever its causes. It brings an older game up to date.
    pub fn upgrade(&self) -> Attendance {
        if self.terms.protocol == PROTOCOL { Attendance::FULL } else { Attendance::UPGRADED }
    }

    /// Whether the rules of version 3 hold under this attendance.
    pub fn is_current(&self, attendance: Attendance) -> bool {
        self.terms.protocol == PROTOCOL || attendance.is_upgraded()
    }

    /// Whether a claim that binds its signer was made under version 3.
    pub(super) fn is_current_claim(&self, claim: &Claim) -> bool {
        let promised = claim.promise().map(|(attendance, _)| attendance);
        let attendance = promised.or(claim.share().map(|(_, attendance)| attendance));
        attendance.map_or(claim.is_goodbye(), |attendance| self.is_current(attendance))
    }

    /// Whether a change can lead to such an attendance at this table.
    pub fn admits(&self, attendance: Attendance) -> bool {
        let is_late = |_, place: Place| place.is_dealing() && place.stay() > self.terms.last_stay();
        attendance.beyond(Attendance::FULL).is_subset(self.members())
            && !self.dealers(attendance).is_empty()
            && attendance.filter(is_late).is_empty()
            && attendance.is_upgraded() == self.upgrade().is_upgraded()
    }

    /// Whether one member made both claims, as no honest one would. Signatures are not looked at.
    pub fn contradiction(&self, one: &Statement, other: &Statement) -> bool {
        let signer = one.signer;
        let rules_out = |first: &Claim, second: &Claim| match (
            self.is_current_claim(first),
            self.is_current_claim(second),
        ) {
            (true, true) => first.rules_out(second, signer),
            (false, false) => older::rules_out(first, second, signer),
            _ => false,
        };
        signer == other.signer
            && (one.claim.differs_from(&other.claim)
                || rules_out(&one.claim, &other.claim)
                || rules_out(&other.claim, &one.claim))
    }

    pub fn key(&self, member: MemberId) -> Key {
        self.terms.members[usize::from(member)].key
    }

    pub fn keys(&self, members: Members) -> Vec<Key> {
        members.iter().map(|member| self.key(member)).collect()
    }

    pub fn member_with(&self, key: Key) -> Option<MemberId> {
        self.members().iter().find(|&member| self.key(member) == key)
    }

    /// The players' names, each different from the others, in the order of the lobby.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The names of those who play on these members' nodes.
    pub fn names_on(&self, members: Members) -> Vec<String> {
        let plays_there =
            |it: &Player| matches!(it.owner, Owner::Member(on) if members.contains(on));
        let named = self.names.iter().zip(&self.terms.players);
        named.filter(|(_, player)| plays_there(player)).map(|(name, _)| name.clone()).collect()
    }

    pub fn sign(&self, signer: MemberId, identity: &Identity, claim: Claim) -> Statement {
        Statement { signer, claim, signature: identity.sign(&self.signed_bytes(&claim)) }
    }

    /// Whether a member of this table signed the statement, for this table.
    pub fn verifies(&self, statement: &Statement) -> bool {
        let verifier = self.verifiers.get(usize::from(statement.signer));
        statement.claim.exists_in(self.terms.protocol)
            && verifier.is_some_and(|it| {
                it.verifies(&self.signed_bytes(&statement.claim), &statement.signature)
            })
    }

    /// What a signature on `claim` covers.
    pub fn signed_bytes(&self, claim: &Claim) -> Vec<u8> {
        let label: &[u8] = b"fairroll statement\0";
        [label, &self.terms.protocol.to_le_bytes(), &self.id.0, &codec::encode(claim)].concat()
    }
}

//! The terms that every member signs before the first roll.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::keys::Verifier;
use super::{
    Absent, Attendance, Claim, Customs, Identity, Key, MemberId, Members, PROTOCOL, Statement,
    codec,
};
use crate::bot::{Level, Revision};
use crate::dice::{Chain, Hash, Link};
use crate::game::Rules;
use crate::limits::{MAX_MEMBERS, MAX_ROLLS, MAX_SEATS, MIN_SEATS};
use crate::phrase::{Argument, Phrase};
use crate::text::{self, Name};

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
    pub customs: Option<Customs>,
    /// The colour that each player chose, if any did. They are numbered clockwise.
    pub colours: Vec<Option<u8>>,
}

type FirstTerms = (u16, Name, Rules, bool, u32, u16, Vec<Member>, Vec<Player>);

impl Serialize for Terms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            protocol, name, rules, hints, max_rolls, bot_revision, members, players, ..
        } = self;
        let first = (protocol, name, rules, hints, max_rolls, bot_revision, members, players);
        codec::serialize_extended(first, self.customs.map(|it| (it, &self.colours)), serializer)
    }
}

impl<'de> Deserialize<'de> for Terms {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (first, more) = codec::deserialize_extended(deserializer, |it: &FirstTerms| it.0 == 2)?;
        let (protocol, name, rules, hints, max_rolls, bot_revision, members, players) = first;
        let (customs, colours) =
            more.map_or((None, Vec::new()), |(it, colours)| (Some(it), colours));
        Ok(Self {
            protocol,
            name,
            rules,
            hints,
            max_rolls,
            bot_revision,
            members,
            players,
            customs,
            colours,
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
        None
    }

    /// Whether too few went on with another game's position, so that the result counts for nobody.
    pub fn is_side_game(&self) -> bool {
        self.origin_id().is_some()
    }

    /// The id of the game that a side game left.
    pub fn origin_id(&self) -> Option<Hash> {
        None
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
        self.customs.is_some_and(|it| it.absent == Absent::StandIn)
    }

    /// The last stay that a member's chain is long enough for.
    pub fn last_stay(max_rolls: u32) -> u32 {
        max_rolls / 8 + 8
    }

    /// A member's chain for a game of `max_rolls`: a link for the order of play, one for each
    /// roll, one that is skipped for each member dropped, and in version 2 two for each return.
    pub fn chain(protocol: u16, max_rolls: u32, key: Key, seed: [u8; 32]) -> Chain {
        let returns = if protocol == 1 { 0 } else { Self::last_stay(max_rolls) };
        Chain::new(seed, key.0, max_rolls + MAX_SEATS as u32 + 2 * returns)
    }

    /// Which link a member reveals in a round of version 2. A goodbye gives away the next round's,
    /// and the table may be a round behind the one who says it, so each return skips two.
    pub fn link_index(&self, round: u32, stay: u32) -> u32 {
        let skipped = if planted!(LinkReusedAfterReturn) { 0 } else { stay.saturating_mul(2) };
        round.min(self.max_rolls + 2).saturating_add(skipped)
    }

    /// Which link a goodbye gives away, if it is said in `round`.
    pub fn goodbye_index(&self, round: u32, stay: u32) -> u32 {
        self.link_index(round.saturating_add(1), stay)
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
    Customs,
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
            Self::Customs => phrase!("terms-customs"),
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
        if !super::speaks(terms.protocol) {
            return Err(TermsError::Protocol(terms.protocol));
        }
        if terms.customs.map(Customs::is_sound) != (terms.protocol > 1).then_some(true)
            || !terms.has_sound_colours()
        {
            return Err(TermsError::Customs);
        }
        if !terms.rules.seats().contains(&terms.players.len()) {
            return Err(TermsError::Seats);
        }
        if !(1..=MAX_ROLLS).contains(&terms.max_rolls) {
            return Err(TermsError::Rolls);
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

    /// Whether this table can have such an attendance.
    pub fn admits(&self, attendance: Attendance) -> bool {
        let last_stay = Terms::last_stay(self.terms.max_rolls);
        let overstaying =
            attendance.filter(|_, place| place.is_dealing() && place.stay() > last_stay);
        attendance.beyond(Attendance::FULL).is_subset(self.members())
            && !self.dealers(attendance).is_empty()
            && overstaying.is_empty()
            && (self.terms.has_stand_ins() || attendance == Attendance::without(attendance.out()))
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

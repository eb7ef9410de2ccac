//! Terms that have been checked, and the signing of statements under them.

use super::keys::Verifier;
use super::{
    Attendance, Claim, Identity, Key, MemberId, Members, Owner, PROTOCOL, Place, Player, Statement,
    TablePolicy, Terms, codec,
};
use crate::base::limits::{MAX_MEMBERS, MAX_ROLLS, MAX_SEATS, MIN_SEATS, SCORED_PLAYERS};
use crate::base::phrase::{Argument, Phrase};
use crate::base::text;
use crate::game::Moment;
use crate::protocol::dice::Hash;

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

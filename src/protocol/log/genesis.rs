//! Terms that have been checked, and the signing of statements under them.

use super::keys::Verifier;
use super::{
    Attendance, Claim, Identity, Key, Member, MemberId, Members, PROTOCOL, Player, Statement,
    Terms, codec, older,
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
    /// Checks that the terms are valid.
    pub fn new(terms: Terms) -> Result<Self, TermsError> {
        if !(1..=PROTOCOL).contains(&terms.protocol) {
            return Err(TermsError::Protocol(terms.protocol));
        }
        if !has_valid_policy(&terms)
            || !terms.has_valid_colours()
            || terms.score.len() > SCORED_PLAYERS
        {
            return Err(TermsError::TablePolicy);
        }
        let fits_its_version = terms.protocol == PROTOCOL || older::has_room_for(&terms);
        if !terms.rules.can_seat(terms.players.len()) || !fits_its_version {
            return Err(TermsError::Seats);
        }
        if !(1..=MAX_ROLLS).contains(&terms.max_rolls) {
            return Err(TermsError::Rolls);
        }
        if !has_valid_origin(&terms) {
            return Err(TermsError::Origin);
        }
        if !has_valid_owners(&terms) {
            return Err(TermsError::Owners);
        }
        if repeats_key_or_tip(&terms.members) {
            return Err(TermsError::Repeat);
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
        self.terms.players.iter().filter_map(|player| player.owner.member()).collect()
    }

    /// The attendance at the start. The board never deals, except in a game of version 2.
    pub fn first_attendance(&self) -> Attendance {
        match self.terms.protocol {
            PROTOCOL => Attendance::without(self.members() - self.seated()),
            _ => Attendance::FULL,
        }
    }

    /// What every change has, whatever its causes. In a game that began under an older version, that
    /// is the flag which brings it up to date. Otherwise it is nothing.
    pub fn upgrade(&self) -> Attendance {
        if self.terms.protocol == PROTOCOL { Attendance::FULL } else { Attendance::UPGRADED }
    }

    /// Whether the rules of version 3 hold under this attendance.
    pub fn is_current(&self, attendance: Attendance) -> bool {
        self.terms.protocol == PROTOCOL || attendance.is_upgraded()
    }

    /// Whether a claim that binds its signer was made under version 3.
    pub(super) fn is_current_claim(&self, claim: &Claim) -> bool {
        if let Some((promised, _)) = claim.promise() {
            self.is_current(promised)
        } else if let Some(dealt) = claim.dealer_claim() {
            self.is_current(dealt.attendance)
        } else {
            claim.is_goodbye()
        }
    }

    /// Whether a change can lead to such an attendance at this table.
    pub fn admits(&self, attendance: Attendance) -> bool {
        self.can_deal_under(attendance, self.terms.last_stay())
            && attendance.is_upgraded() == self.upgrade().is_upgraded()
    }

    /// Whether the attendance names only members, has a dealer, and has none in a stay beyond
    /// `last_stay`, for which its chain would be too short.
    pub(super) fn can_deal_under(&self, attendance: Attendance, last_stay: u32) -> bool {
        let named = attendance.beyond(Attendance::FULL);
        let overstayed =
            attendance.filter(|_, place| place.is_dealing() && place.stay() > last_stay);
        named.is_subset(self.members())
            && !self.dealers(attendance).is_empty()
            && overstayed.is_empty()
    }

    /// The members who are not gone for good. A majority is counted among them.
    pub fn electorate(&self, attendance: Attendance) -> Members {
        self.members() - attendance.out()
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
            |player: &Player| player.owner.member().is_some_and(|member| members.contains(member));
        let named = self.names.iter().zip(&self.terms.players);
        named.filter(|(_, player)| plays_there(player)).map(|(name, _)| name.clone()).collect()
    }

    pub fn sign(&self, signer: MemberId, identity: &Identity, claim: Claim) -> Statement {
        Statement { signer, claim, signature: identity.sign(&self.signed_bytes(&claim)) }
    }

    /// Whether a member of this table signed the statement, for this table.
    pub fn verifies(&self, statement: &Statement) -> bool {
        let Statement { signer, claim, signature } = statement;
        let Some(verifier) = self.verifiers.get(usize::from(*signer)) else { return false };
        claim.exists_in(self.terms.protocol)
            && verifier.verifies(&self.signed_bytes(claim), signature)
    }

    /// What a signature on `claim` covers.
    pub fn signed_bytes(&self, claim: &Claim) -> Vec<u8> {
        let label: &[u8] = b"fairroll statement\0";
        [label, &self.terms.protocol.to_le_bytes(), &self.id.0, &codec::encode(claim)].concat()
    }
}

/// Version 1 has no policy, and every later version has one.
fn has_valid_policy(terms: &Terms) -> bool {
    match terms.policy {
        Some(policy) => terms.protocol > 1 && policy.is_sound(),
        None => terms.protocol == 1,
    }
}

/// A side game must start from a legal game that fits within its own rolls.
fn has_valid_origin(terms: &Terms) -> bool {
    let Some(origin) = &terms.origin else { return true };
    origin.rolls() <= terms.max_rolls && origin.replay(terms.rules, terms.players.len()).is_some()
}

/// Some player is a member's, and none names a member that is not there. Version 1 has no board, so
/// there every member owns a player.
fn has_valid_owners(terms: &Terms) -> bool {
    let owners = terms.players.iter().filter_map(|player| player.owner.member());
    let owners: Vec<usize> = owners.map(usize::from).collect();
    let members = terms.members.len();
    members <= MAX_MEMBERS
        && !owners.is_empty()
        && owners.iter().all(|&owner| owner < members)
        && (terms.protocol > 1 || (0..members).all(|member| owners.contains(&member)))
}

fn repeats_key_or_tip(members: &[Member]) -> bool {
    members.iter().enumerate().any(|(index, member)| {
        let earlier = &members[..index];
        earlier.iter().any(|other| other.key == member.key || other.tip == member.tip)
    })
}

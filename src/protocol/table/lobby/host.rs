//! The opener's side of the lobby.

use std::collections::{BTreeMap, BTreeSet};
use std::{sync::Arc, time::Duration};

use super::{Consent, Entrant, LobbyEffect, Message, Offer, Party, Rejection, Roster};
use crate::base::limits::{COLOURS, MAX_SEATS, QUIET, TURNED_AWAY};
use crate::base::text::Name;
use crate::bot::Revision;
use crate::protocol::dice::{Chain, Link};
use crate::protocol::log::{Claim, Genesis, Key, MemberId, PlayerId, Signature, Statement, Terms};
use crate::protocol::table::Secrets;

/// The opener is the first party, and so the first member.
const OPENER: MemberId = 0;

/// A node that is expected at a rematch.
pub struct Invitee {
    pub key: Key,
    /// How many seats are kept for it.
    pub seats: usize,
}

pub struct Host {
    me: Entrant,
    chain: Chain,
    roster: Roster,
    /// The commitments made for this attempt.
    tips: BTreeMap<Key, Link>,
    proposal: Option<ProposedTerms>,
    /// The colours that players have chosen, also of those who have left for now.
    colours: BTreeMap<PlayerId, u8>,
    /// Only for a rematch: the nodes that must sit.
    invited: Option<Vec<Invitee>>,
    /// The games won at this table so far.
    pub score: Vec<(PlayerId, u32)>,
    /// The latest is first.
    turned_away: Vec<Key>,
    roll_call: Option<RollCall>,
    effects: Vec<LobbyEffect>,
    /// The roster as it was last sent.
    published: Roster,
    /// Who has been sent that one.
    informed: BTreeSet<Key>,
}

/// The terms that are out to be signed.
struct ProposedTerms {
    genesis: Arc<Genesis>,
    /// The guests' signatures so far.
    signatures: BTreeMap<Key, Signature>,
}

/// What a node asks for with a [`Message::Sit`].
struct SeatRequest {
    attempt: u32,
    party: Party,
    tip: Link,
}

/// A connection outlives a killed node by seconds, and that node may be the one who asks for a
/// seat. So before a full table refuses anyone, it finds out which of its guests still answer.
struct RollCall {
    unanswered: Vec<Key>,
    ends_at: Duration,
    /// The last request of each newcomer.
    newcomers: BTreeMap<Key, SeatRequest>,
}

// What the opener's player and session do.
impl Host {
    /// `attempt` must be above any that this node has used with the same guests.
    pub fn new(mut me: Entrant, offer: Offer, attempt: u32) -> Self {
        let key = me.key();
        let chain = me.fresh_chain();
        let own = Party { key, names: me.names.clone(), consent: me.consent };
        let roster = Roster { attempt, offer, parties: vec![own], colours: Vec::new() };
        let mut tips = BTreeMap::new();
        tips.insert(key, chain.tip());
        Self {
            me,
            published: roster.clone(),
            informed: BTreeSet::new(),
            roster,
            tips,
            chain,
            proposal: None,
            colours: BTreeMap::new(),
            invited: None,
            score: Vec::new(),
            turned_away: Vec::new(),
            roll_call: None,
            effects: Vec::new(),
        }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn guests(&self) -> Vec<Key> {
        self.roster.parties[1..].iter().map(|party| party.key).collect()
    }

    /// Makes this the lobby of a rematch among these other nodes.
    pub fn invite(&mut self, nodes: Vec<Invitee>) {
        self.invited = Some(nodes);
        self.refresh_roster();
    }

    /// Returns whether those who are in, or have seats kept, have room in it.
    pub fn set_offer(&mut self, offer: Offer) -> bool {
        let people = self.roster.taken() - self.roster.offer.bots.len();
        let fits = people + self.kept_seats() + offer.bots.len() <= self.capacity();
        if fits {
            self.edit_roster(|roster| roster.offer = offer);
        }
        fits
    }

    /// A colour that another player at the table holds stays theirs.
    pub fn set_colour(&mut self, player: PlayerId, colour: Option<u8>) {
        if let Some(colour) = colour {
            let is_taken = self.roster.colours.contains(&Some(colour));
            if usize::from(colour) < COLOURS && !is_taken {
                // A player who has left may still hold it.
                self.colours.retain(|_, held| *held != colour);
                self.colours.insert(player, colour);
            }
        } else {
            self.colours.remove(&player);
        }
        self.refresh_roster();
    }

    pub fn set_consent(&mut self, consent: Consent) {
        self.edit_roster(|roster| roster.parties[usize::from(OPENER)].consent = consent);
    }

    /// Returns whether there is room for them.
    pub fn set_names(&mut self, names: Vec<Name>) -> bool {
        let fits = self.has_room(self.me.key(), names.len());
        if fits {
            self.edit_roster(|roster| roster.parties[usize::from(OPENER)].names = names);
        }
        fits
    }

    pub fn turn_away(&mut self, key: Key) {
        if self.guests().contains(&key) {
            self.turned_away.insert(0, key);
            self.turned_away.truncate(TURNED_AWAY);
            self.reject(key, Rejection::TurnedAway);
        }
    }

    /// What was sent on an earlier connection may have been lost, so the node gets the roster again.
    pub fn connected(&mut self, key: Key) {
        self.informed.remove(&key);
    }

    pub fn disconnected(&mut self, key: Key) {
        self.tips.remove(&key);
        self.informed.remove(&key);
        if let Some(call) = &mut self.roll_call {
            call.unanswered.retain(|&guest| guest != key);
            call.newcomers.remove(&key);
        }
        self.edit_roster(|roster| roster.parties.retain(|party| party.key != key));
    }

    pub fn receive(&mut self, key: Key, message: Message, now: Duration) {
        if let Some(call) = &mut self.roll_call {
            call.unanswered.retain(|&guest| guest != key);
        }
        if key == self.me.key() {
            return;
        }
        match message {
            Message::Sit { attempt, names, consent, tip } => {
                let party = Party { key, names, consent };
                self.receive_sit(SeatRequest { attempt, party, tip }, now);
            }
            Message::Signed(signature) => self.receive_signature(key, signature),
            Message::Colour { player, colour } if self.guests().contains(&key) => {
                self.set_colour(PlayerId::Person(key, player.into()), colour);
            }
            _ => {}
        }
    }

    /// What is to be done now. `onlookers` get the roster too.
    pub fn poll(&mut self, onlookers: &[Key], now: Duration) -> Vec<LobbyEffect> {
        self.end_roll_call(now);
        self.publish_roster(onlookers);
        self.propose(now);
        self.begin_if_signed();
        std::mem::take(&mut self.effects)
    }

    fn send(&mut self, to: Key, message: Message) {
        self.effects.push(LobbyEffect::Send(to, message));
    }
}

// Seats.
impl Host {
    /// How many seats the table can have. A rematch grows as people sit down.
    pub fn capacity(&self) -> usize {
        if self.is_rematch() { MAX_SEATS } else { self.roster.offer.seats.into() }
    }

    fn is_rematch(&self) -> bool {
        self.invited.is_some()
    }

    /// The seats that are kept for the invited who have not sat down yet, and still could.
    fn kept_seats(&self) -> usize {
        let invited = self.invited.iter().flatten();
        invited
            .filter(|invitee| self.roster.party(invitee.key).is_none())
            .map(|invitee| invitee.seats)
            .filter(|seats| self.roster.taken() + seats <= self.capacity())
            .sum()
    }

    /// Whether a node could have this many players, in place of any that it has.
    fn has_room(&self, key: Key, players: usize) -> bool {
        (1..=self.room_for(key)).contains(&players)
    }

    fn room_for(&self, key: Key) -> usize {
        let own = self.roster.party(key).map_or(0, |party| party.names.len());
        let others = self.roster.taken() - own;
        let is_invited = self.invited.iter().flatten().any(|invitee| invitee.key == key);
        let kept = if is_invited { 0 } else { self.kept_seats() };
        self.capacity().saturating_sub(others + kept)
    }

    fn receive_sit(&mut self, request: SeatRequest, now: Duration) {
        let key = request.party.key;
        let is_newcomer = self.roster.party(key).is_none();
        if self.turned_away.contains(&key) {
            self.reject(key, Rejection::TurnedAway);
        } else if is_newcomer && !self.has_room(key, request.party.names.len()) {
            self.start_roll_call(now).newcomers.insert(key, request);
        } else {
            self.seat(request);
        }
    }

    fn seat(&mut self, request: SeatRequest) {
        let SeatRequest { attempt, mut party, tip } = request;
        let key = party.key;
        if !self.has_room(key, party.names.len()) {
            // One that has a seat keeps it, and sees from the roster that it got no more.
            let Some(seated) = self.roster.party(key) else {
                let free = self.room_for(key) as u8;
                let is_too_many = free > 0 && !party.names.is_empty();
                let why = if is_too_many { Rejection::TooMany { free } } else { Rejection::Full };
                return self.reject(key, why);
            };
            party.names = seated.names.clone();
            self.informed.remove(&key);
        }
        // Terms with one tip twice are not valid, so a copied tip would keep the game from starting.
        let is_copied = self.tips.iter().any(|(&other, &theirs)| other != key && theirs == tip);
        if is_copied {
            return self.reject(key, Rejection::TurnedAway);
        }
        // A node that sits again may have missed the proposal, so that starts over in any case.
        self.abandon_proposal();
        self.edit_roster(|roster| {
            match roster.parties.iter_mut().find(|seated| seated.key == key) {
                Some(seated) => *seated = party,
                None => roster.parties.push(party),
            }
        });
        // The tip of an earlier attempt may be spent. The roster tells the node to sit again.
        if attempt == self.roster.attempt {
            self.tips.insert(key, tip);
        } else {
            self.informed.remove(&key);
        }
    }

    fn reject(&mut self, key: Key, why: Rejection) {
        self.disconnected(key);
        self.send(key, Message::Rejected(why));
    }

    /// The roll call that is under way, or a new one. A guest answers a proposal by signing it. If
    /// there is none, a new attempt makes it answer by sitting again.
    fn start_roll_call(&mut self, now: Duration) -> &mut RollCall {
        let mut unanswered = self.guests();
        match &self.proposal {
            Some(proposal) => unanswered.retain(|key| !proposal.signatures.contains_key(key)),
            None if self.roll_call.is_none() => self.next_attempt(),
            None => {}
        }
        let call = RollCall { unanswered, ends_at: now + QUIET, newcomers: BTreeMap::new() };
        self.roll_call.get_or_insert(call)
    }

    /// Once all have answered or the time is up, those who have not lose their seats to the newcomers.
    fn end_roll_call(&mut self, now: Duration) {
        let is_over = |call: &mut RollCall| call.unanswered.is_empty() || now >= call.ends_at;
        let Some(call) = self.roll_call.take_if(is_over) else { return };
        for key in call.unanswered {
            self.reject(key, Rejection::Full);
        }
        for request in call.newcomers.into_values() {
            self.seat(request);
        }
    }
}

// The roster and the proposal.
impl Host {
    /// Edits the roster, and then the parts that follow from the rest. Any change ends a proposal.
    fn edit_roster(&mut self, edit: impl FnOnce(&mut Roster)) {
        let before = self.roster.clone();
        edit(&mut self.roster);
        if self.is_rematch() {
            // Between two games, the table has as many seats as are taken, or as those need.
            let rules = self.roster.offer.rules;
            let seats = rules.seats_for(self.roster.taken());
            self.roster.offer.seats = seats as u8;
            self.roster.offer.bot_revision = Revision::oldest_for(&rules, seats).number();
        }
        self.roster.colours = self.chosen_colours();
        if self.roster != before {
            self.abandon_proposal();
        }
    }

    fn refresh_roster(&mut self) {
        self.edit_roster(|_| {});
    }

    /// Each player's colour, or an empty list if none has chosen one.
    fn chosen_colours(&self) -> Vec<Option<u8>> {
        let players = self.roster.player_ids();
        let colours: Vec<_> = players.iter().map(|id| self.colours.get(id).copied()).collect();
        if colours.iter().any(Option::is_some) { colours } else { Vec::new() }
    }

    fn publish_roster(&mut self, onlookers: &[Key]) {
        if self.published != self.roster {
            self.published = self.roster.clone();
            self.informed.clear();
        }
        for &key in self.guests().iter().chain(onlookers) {
            if self.informed.insert(key) {
                self.send(key, Message::Roster(self.roster.clone()));
            }
        }
    }

    fn propose(&mut self, now: Duration) {
        if self.proposal.is_some() {
            return;
        }
        let Some(genesis) = self.agreed_terms(now) else { return };
        for key in self.guests() {
            self.send(key, Message::Propose(genesis.terms().clone()));
        }
        let genesis = Arc::new(genesis);
        self.proposal = Some(ProposedTerms { genesis, signatures: BTreeMap::new() });
    }

    /// The terms, once everyone has sat down, consented, and made a commitment for this attempt.
    fn agreed_terms(&self, now: Duration) -> Option<Genesis> {
        let parties = &self.roster.parties;
        // Nothing waits for the consent of a computer that is only the board.
        let mut playing = parties.iter().filter(|party| !party.names.is_empty());
        if self.kept_seats() > 0 || !playing.all(|party| self.roster.satisfies(party.consent)) {
            return None;
        }
        let tips = parties.iter().map(|party| self.tips.get(&party.key).copied());
        let tips: Vec<Link> = tips.collect::<Option<_>>()?;
        let terms = self.roster.terms(self.me.max_rolls, tips);
        Genesis::new(Terms { date: now.as_secs(), score: self.score.clone(), ..terms }).ok()
    }

    fn receive_signature(&mut self, key: Key, signature: Signature) {
        let Some(proposal) = &mut self.proposal else { return };
        let Some(signer) = proposal.genesis.member_with(key) else { return };
        if proposal.genesis.verifies(&Statement { signer, claim: Claim::Start, signature }) {
            proposal.signatures.insert(key, signature);
        }
    }

    /// The opener signs last, so a proposal that it gives up can never be completed by others.
    fn begin_if_signed(&mut self) {
        let guests = self.guests();
        let is_signed = |proposal: &mut ProposedTerms| proposal.signatures.len() == guests.len();
        let Some(proposal) = self.proposal.take_if(is_signed) else { return };

        let identity = self.me.identity.clone();
        let mut signatures = vec![proposal.genesis.sign(OPENER, &identity, Claim::Start).signature];
        signatures.extend(guests.iter().map(|key| proposal.signatures[key]));
        let secrets = Secrets { member: OPENER, identity, chain: self.chain.clone() };
        self.effects.push(LobbyEffect::Begin(
            proposal.genesis,
            Box::new(secrets),
            Some(signatures),
        ));

        // Without the tips, the same terms can't be proposed again.
        self.tips.clear();
        if let Some(call) = self.roll_call.take() {
            for key in call.newcomers.into_keys() {
                self.send(key, Message::Rejected(Rejection::Started));
            }
        }
    }

    fn abandon_proposal(&mut self) {
        if self.proposal.take().is_some() {
            self.next_attempt();
        }
    }

    /// A guest that signed has spent its chain, so every guest must sit again with a tip.
    fn next_attempt(&mut self) {
        self.roster.attempt += 1;
        let own = self.me.key();
        self.tips.retain(|&key, _| key == own);
    }
}

//! The opener's side of the lobby.

use std::collections::{BTreeMap, BTreeSet};
use std::{sync::Arc, time::Duration};

use super::{Consent, Entrant, Message, Offer, Party, Rejection, Request, Roster};
use crate::base::limits::{MAX_SEATS, QUIET, TURNED_AWAY};
use crate::base::text::Name;
use crate::protocol::dice::{Chain, Link};
use crate::protocol::log::{Claim, Genesis, Key, PlayerId, Signature, Statement, Terms};
use crate::protocol::table::Secrets;

pub struct Host {
    me: Entrant,
    chain: Chain,
    roster: Roster,
    /// The commitments made for this attempt.
    tips: BTreeMap<Key, Link>,
    /// The terms that are out to be signed, and the signatures so far.
    proposal: Option<(Arc<Genesis>, BTreeMap<Key, Signature>)>,
    colours: BTreeMap<PlayerId, u8>,
    /// For a rematch: the nodes that must sit, with the seats that are kept for each.
    invited: Option<Vec<(Key, usize)>>,
    /// The games won at this table so far.
    pub score: Vec<(PlayerId, u32)>,
    turned_away: Vec<Key>,
    roll_call: Option<RollCall>,
    requests: Vec<Request>,
    /// The roster as it was last sent, and who has it.
    published: (Roster, BTreeSet<Key>),
}

/// A connection outlives a killed node by seconds, and that node may be the one who asks for a
/// seat. So before a full table refuses anyone, it finds out which of its guests still answer.
struct RollCall {
    unanswered: Vec<Key>,
    ends_at: Duration,
    /// The last `Sit` of each newcomer.
    newcomers: BTreeMap<Key, Message>,
}

impl Host {
    /// `attempt` must be above any that this node has used with the same guests.
    pub fn new(mut me: Entrant, offer: Offer, attempt: u32) -> Self {
        let (key, chain) = (me.key(), me.fresh_chain());
        let own = Party { key, names: me.names.clone(), consent: me.consent };
        let roster = Roster { attempt, offer, parties: vec![own], colours: Vec::new() };
        Self {
            me,
            published: (roster.clone(), BTreeSet::new()),
            roster,
            tips: BTreeMap::from([(key, chain.tip())]),
            chain,
            proposal: None,
            colours: BTreeMap::new(),
            invited: None,
            score: Vec::new(),
            turned_away: Vec::new(),
            roll_call: None,
            requests: Vec::new(),
        }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn guests(&self) -> Vec<Key> {
        self.roster.parties[1..].iter().map(|party| party.key).collect()
    }

    /// Makes this the lobby of a rematch among these other nodes.
    pub fn invite(&mut self, nodes: Vec<(Key, usize)>) {
        self.invited = Some(nodes);
        self.change(|_| {});
    }

    /// Returns whether those who are in have room in it.
    pub fn set_offer(&mut self, offer: Offer) -> bool {
        let fits = self.roster.taken() + self.kept() - self.roster.offer.bots.len()
            + offer.bots.len()
            <= self.capacity();
        if fits {
            self.edit(|roster| roster.offer = offer);
        }
        fits
    }

    /// A colour that another player holds stays theirs.
    pub fn set_colour(&mut self, player: PlayerId, colour: Option<u8>) {
        match colour {
            Some(colour)
                if usize::from(colour) >= MAX_SEATS
                    || self.roster.colours.contains(&Some(colour)) => {}
            Some(colour) => {
                self.colours.retain(|_, held| *held != colour);
                self.colours.insert(player, colour);
            }
            None => _ = self.colours.remove(&player),
        }
        self.change(|_| {});
    }

    fn is_invited(&self, key: Key) -> bool {
        self.invited.iter().flatten().any(|it| it.0 == key)
    }

    /// The invited who have not sat down yet, and still could.
    fn expected(&self) -> impl Iterator<Item = usize> {
        let is_seated = |key| self.roster.parties.iter().any(|party| party.key == key);
        let absent =
            self.invited.iter().flatten().filter(move |it| !is_seated(it.0)).map(|it| it.1);
        absent.filter(|seats| self.roster.taken() + seats <= self.capacity())
    }

    fn kept(&self) -> usize {
        self.expected().sum()
    }

    /// Between two games, the table has as many seats as are taken.
    fn grows(&self) -> bool {
        self.invited.is_some()
    }

    pub fn capacity(&self) -> usize {
        if self.grows() { MAX_SEATS } else { self.roster.offer.seats.into() }
    }

    pub fn set_consent(&mut self, consent: Consent) {
        self.change(|parties| parties[0].consent = consent);
    }

    /// Returns whether there is room for them.
    pub fn set_names(&mut self, names: Vec<Name>) -> bool {
        let fits = self.has_room(self.me.key(), names.len());
        if fits {
            self.change(|parties| parties[0].names = names);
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

    /// What was sent on an earlier connection may have been lost.
    pub fn connected(&mut self, key: Key) {
        self.published.1.remove(&key);
    }

    pub fn disconnected(&mut self, key: Key) {
        self.tips.remove(&key);
        self.published.1.remove(&key);
        if let Some(call) = &mut self.roll_call {
            call.unanswered.retain(|&it| it != key);
            call.newcomers.remove(&key);
        }
        self.change(|parties| parties.retain(|party| party.key != key));
    }

    pub fn receive(&mut self, key: Key, message: Message, now: Duration) {
        if let Some(call) = &mut self.roll_call {
            call.unanswered.retain(|&it| it != key);
        }
        match &message {
            _ if key == self.me.key() => {}
            Message::Sit { .. } if self.turned_away.contains(&key) => {
                self.reject(key, Rejection::TurnedAway);
            }
            Message::Sit { names, .. }
                if !self.has_room(key, names.len()) && !self.guests().contains(&key) =>
            {
                self.call_the_roll(now).newcomers.insert(key, message);
            }
            Message::Sit { .. } => self.sit(key, message),
            &Message::Signed(signature) => {
                if let Some((genesis, signatures)) = &mut self.proposal
                    && let Some(signer) = genesis.member_with(key)
                    && genesis.verifies(&Statement { signer, claim: Claim::Start, signature })
                {
                    signatures.insert(key, signature);
                }
            }
            &Message::Colour { player, colour } if self.guests().contains(&key) => {
                self.set_colour(PlayerId::Person(key, player.into()), colour);
            }
            _ => {}
        }
    }

    /// What is to be done now. `onlookers` get the roster too.
    pub fn poll(&mut self, onlookers: &[Key], now: Duration) -> Vec<Request> {
        self.end_roll_call(now);
        let guests = self.guests();
        if self.published.0 != self.roster {
            self.published = (self.roster.clone(), BTreeSet::new());
        }
        for &key in guests.iter().chain(onlookers) {
            if self.published.1.insert(key) {
                self.send_roster(key);
            }
        }
        if self.proposal.is_none()
            && let Some(genesis) = self.agreed_terms(now)
        {
            for &key in &guests {
                self.requests.push(Request::Send(key, Message::Propose(genesis.terms().clone())));
            }
            self.proposal = Some((Arc::new(genesis), BTreeMap::new()));
        }
        // The opener signs last, so a proposal that it gives up can never be completed by others.
        if let Some((genesis, theirs)) = self.proposal.take_if(|it| it.1.len() == guests.len()) {
            let (identity, chain) = (self.me.identity.clone(), self.chain.clone());
            let own = genesis.sign(0, &identity, Claim::Start).signature;
            let signatures =
                [own].into_iter().chain(guests.iter().map(|key| theirs[key])).collect();
            let secrets = Box::new(Secrets { member: 0, identity, chain });
            self.requests.push(Request::Begin(genesis, secrets, Some(signatures)));
            self.tips.clear();
            for key in self.roll_call.take().into_iter().flat_map(|call| call.newcomers.into_keys())
            {
                self.requests.push(Request::Send(key, Message::Rejected(Rejection::Started)));
            }
        }
        std::mem::take(&mut self.requests)
    }

    fn send_roster(&mut self, to: Key) {
        self.requests.push(Request::Send(to, Message::Roster(self.roster.clone())));
    }

    /// A guest answers a proposal by signing it, and a new attempt by sitting again.
    fn call_the_roll(&mut self, now: Duration) -> &mut RollCall {
        let mut unanswered = self.guests();
        match &self.proposal {
            Some((_, signatures)) => unanswered.retain(|key| !signatures.contains_key(key)),
            None if self.roll_call.is_none() => self.next_attempt(),
            None => {}
        }
        let (ends_at, newcomers) = (now + QUIET, BTreeMap::new());
        self.roll_call.get_or_insert(RollCall { unanswered, ends_at, newcomers })
    }

    fn end_roll_call(&mut self, now: Duration) {
        let is_over = |call: &mut RollCall| call.unanswered.is_empty() || now >= call.ends_at;
        let Some(call) = self.roll_call.take_if(is_over) else { return };
        for key in call.unanswered {
            self.reject(key, Rejection::Full);
        }
        for (key, sit) in call.newcomers {
            self.sit(key, sit);
        }
    }

    fn sit(&mut self, key: Key, sit: Message) {
        let Message::Sit { attempt, mut names, consent, tip } = sit else { return };
        if !self.has_room(key, names.len()) {
            // One that has a seat keeps it, and sees from the roster that it got no more.
            let Some(seated) = self.roster.parties.iter().find(|it| it.key == key) else {
                return self.reject(key, Rejection::Full);
            };
            names = seated.names.clone();
            self.published.1.remove(&key);
        }
        if self.tips.iter().any(|(&other, &theirs)| other != key && theirs == tip) {
            return self.reject(key, Rejection::TurnedAway);
        }
        // A node that sits again may have missed the proposal, so that starts over in any case.
        self.abandon_proposal();
        let party = Party { key, names, consent };
        self.change(|parties| match parties.iter_mut().find(|it| it.key == key) {
            Some(known) => *known = party,
            None => parties.push(party),
        });
        if attempt == self.roster.attempt {
            self.tips.insert(key, tip);
        } else {
            self.published.1.remove(&key);
        }
    }

    fn agreed_terms(&self, now: Duration) -> Option<Genesis> {
        let parties = &self.roster.parties;
        // Nothing waits for a computer that is only the board.
        let mut seated = parties.iter().filter(|party| !party.names.is_empty());
        if self.kept() > 0 || !seated.all(|party| self.roster.satisfies(party.consent)) {
            return None;
        }
        let tips = parties.iter().map(|party| self.tips.get(&party.key).copied());
        let tips: Vec<Link> = tips.collect::<Option<_>>()?;
        let terms = self.roster.terms(self.me.max_rolls, tips);
        Genesis::new(Terms { date: now.as_secs(), score: self.score.clone(), ..terms }).ok()
    }

    fn has_room(&self, key: Key, players: usize) -> bool {
        let own = self.roster.parties.iter().find(|party| party.key == key);
        let others = self.roster.taken() - own.map_or(0, |party| party.names.len());
        let kept = if self.is_invited(key) { 0 } else { self.kept() };
        players > 0 && others + kept + players <= self.capacity()
    }

    fn reject(&mut self, key: Key, why: Rejection) {
        self.disconnected(key);
        self.requests.push(Request::Send(key, Message::Rejected(why)));
    }

    fn change(&mut self, edit: impl FnOnce(&mut Vec<Party>)) {
        self.edit(|roster| edit(&mut roster.parties));
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Roster)) {
        let before = self.roster.clone();
        edit(&mut self.roster);
        if self.grows() {
            self.roster.offer.seats =
                self.roster.taken().max(*self.roster.offer.rules.seats().start()) as u8;
        }
        let colours: Vec<_> =
            self.roster.player_ids().iter().map(|it| self.colours.get(it).copied()).collect();
        let is_chosen = colours.iter().any(Option::is_some);
        self.roster.colours = if is_chosen { colours } else { Vec::new() };
        if self.roster != before {
            self.abandon_proposal();
        }
    }

    fn abandon_proposal(&mut self) {
        if self.proposal.take().is_some() {
            self.next_attempt();
        }
    }

    fn next_attempt(&mut self) {
        self.roster.attempt += 1;
        let own = self.me.key();
        self.tips.retain(|&key, _| key == own);
    }
}

//! The opener's side of the lobby.

use std::{collections::BTreeMap, sync::Arc};

use super::{Consent, DrawSeed, Effect, Message, Offer, Party, Rejection, Roster, fresh_chain};
use crate::dice::{Chain, Link};
use crate::limits::TURNED_AWAY;
use crate::log::{Claim, Genesis, Identity, Key, Signature, Statement};
use crate::table::Secrets;
use crate::text::Name;

pub struct Host {
    identity: Identity,
    chain: Chain,
    roster: Roster,
    /// The commitments made for this attempt.
    tips: BTreeMap<Key, Link>,
    /// The terms that are out to be signed, and the signatures so far.
    proposal: Option<(Arc<Genesis>, BTreeMap<Key, Signature>)>,
    /// For a rematch: the only nodes that may sit, all of which must.
    invited: Option<Vec<Key>>,
    turned_away: Vec<Key>,
    effects: Vec<Effect>,
    /// The roster as it was last sent.
    published: Option<Roster>,
}

impl Host {
    pub fn new(identity: Identity, offer: Offer, me: (Vec<Name>, Consent), draw: DrawSeed) -> Self {
        let key = identity.key();
        let (chain, (names, consent)) = (fresh_chain(key, draw), me);
        Self {
            identity,
            roster: Roster { attempt: 0, offer, parties: vec![Party { key, names, consent }] },
            tips: BTreeMap::from([(key, chain.tip())]),
            chain,
            proposal: None,
            invited: None,
            turned_away: Vec::new(),
            effects: Vec::new(),
            published: None,
        }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Makes this the lobby of a rematch among these other nodes.
    pub fn invite(&mut self, nodes: Vec<Key>) {
        self.invited = Some(nodes);
    }

    pub fn set_consent(&mut self, consent: Consent) {
        self.change(|parties| parties[0].consent = consent);
    }

    /// Returns whether there is room for them.
    pub fn set_names(&mut self, names: Vec<Name>) -> bool {
        let fits = self.has_room(self.identity.key(), names.len());
        if fits {
            self.change(|parties| parties[0].names = names);
        }
        fits
    }

    pub fn turn_away(&mut self, key: Key) {
        if self.roster.parties[1..].iter().any(|party| party.key == key) {
            self.turned_away.insert(0, key);
            self.turned_away.truncate(TURNED_AWAY);
            self.reject(key, Rejection::TurnedAway);
        }
    }

    pub fn disconnected(&mut self, key: Key) {
        self.tips.remove(&key);
        self.change(|parties| parties.retain(|party| party.key != key));
    }

    pub fn receive(&mut self, key: Key, message: Message) {
        match message {
            _ if key == self.identity.key() => {}
            Message::Sit { .. } if self.turned_away.contains(&key) => {
                self.reject(key, Rejection::TurnedAway);
            }
            Message::Sit { .. } if self.invited.as_ref().is_some_and(|it| !it.contains(&key)) => {
                self.reject(key, Rejection::Started);
            }
            Message::Sit { names, .. } if !self.has_room(key, names.len()) => {
                // One that has a seat keeps it, and sees from the roster that it got no more.
                match self.roster.parties.iter().any(|party| party.key == key) {
                    true => self.send_roster(key),
                    false => self.reject(key, Rejection::Full),
                }
            }
            Message::Sit { attempt, names, consent, tip } => {
                self.sit(Party { key, names, consent }, attempt, tip);
            }
            Message::Signed(signature) => {
                if let Some((genesis, signatures)) = &mut self.proposal
                    && let Some(signer) = genesis.member_with(key)
                    && genesis.verifies(&Statement { signer, claim: Claim::Start, signature })
                {
                    signatures.insert(key, signature);
                }
            }
            Message::Roster(_) | Message::Propose(_) | Message::Rejected(_) => {}
        }
    }

    /// What is to be done now. `onlookers` get the roster too.
    pub fn poll(&mut self, onlookers: &[Key]) -> Vec<Effect> {
        let guests: Vec<Key> = self.roster.parties[1..].iter().map(|party| party.key).collect();
        if self.published.as_ref() != Some(&self.roster) {
            self.published = Some(self.roster.clone());
            let others = onlookers.iter().filter(|key| !guests.contains(key));
            guests.iter().chain(others).for_each(|&key| self.send_roster(key));
        }
        if self.proposal.is_none()
            && let Some(genesis) = self.agreed_terms()
        {
            let propose = |&key| Effect::Send(key, Message::Propose(genesis.terms().clone()));
            self.effects.extend(guests.iter().map(propose));
            self.proposal = Some((Arc::new(genesis), BTreeMap::new()));
        }
        // The opener signs last, so a proposal that it gives up can never be completed by others.
        if let Some((genesis, theirs)) = self.proposal.take_if(|it| it.1.len() == guests.len()) {
            let own = genesis.sign(0, &self.identity, Claim::Start).signature;
            let signatures =
                [own].into_iter().chain(guests.iter().map(|key| theirs[key])).collect();
            let (identity, chain) = (self.identity.clone(), self.chain.clone());
            let secrets = Box::new(Secrets { member: 0, identity, chain });
            self.effects.push(Effect::Begin(genesis, secrets, Some(signatures)));
            self.tips.clear();
        }
        std::mem::take(&mut self.effects)
    }

    pub fn send_roster(&mut self, to: Key) {
        self.effects.push(Effect::Send(to, Message::Roster(self.roster.clone())));
    }

    fn sit(&mut self, party: Party, attempt: u32, tip: Link) {
        let key = party.key;
        if self.tips.iter().any(|(&other, &theirs)| other != key && theirs == tip) {
            return self.reject(key, Rejection::TurnedAway);
        }
        // A node that sits again may have missed the proposal, so that starts over in any case.
        self.abandon_proposal();
        self.change(|parties| match parties.iter_mut().find(|it| it.key == key) {
            Some(known) => *known = party,
            None => parties.push(party),
        });
        if attempt == self.roster.attempt {
            self.tips.insert(key, tip);
        } else {
            self.send_roster(key);
        }
    }

    fn agreed_terms(&self) -> Option<Genesis> {
        let parties = &self.roster.parties;
        let all_came = self.invited.as_ref().is_none_or(|it| it.len() + 1 == parties.len());
        let tips = parties.iter().map(|party| self.tips.get(&party.key).copied());
        let tips: Vec<Link> = tips.collect::<Option<_>>()?;
        let agreed = all_came && parties.iter().all(|party| self.roster.satisfies(party.consent));
        agreed.then(|| Genesis::new(self.roster.terms(tips)).ok())?
    }

    fn has_room(&self, key: Key, players: usize) -> bool {
        let own = self.roster.parties.iter().find(|party| party.key == key);
        let others = self.roster.taken() - own.map_or(0, |party| party.names.len());
        players > 0 && others + players <= self.roster.offer.seats.into()
    }

    fn reject(&mut self, key: Key, why: Rejection) {
        self.disconnected(key);
        self.effects.push(Effect::Send(key, Message::Rejected(why)));
    }

    fn change(&mut self, edit: impl FnOnce(&mut Vec<Party>)) {
        let before = self.roster.parties.clone();
        edit(&mut self.roster.parties);
        if self.roster.parties != before {
            self.abandon_proposal();
        }
    }

    fn abandon_proposal(&mut self) {
        if self.proposal.take().is_some() {
            self.roster.attempt += 1;
            self.tips.retain(|&key, _| key == self.identity.key());
        }
    }
}

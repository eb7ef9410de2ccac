//! A joiner's side of the lobby. It signs only what its player saw and accepted.

use std::sync::Arc;

use super::{Consent, DrawSeed, Effect, Message, Offer, Roster, fresh_chain};
use crate::bot::Revision;
use crate::dice::Chain;
use crate::log::{Claim, Genesis, Identity, Key, Terms};
use crate::table::Secrets;
use crate::text::Name;

pub struct Guest {
    identity: Identity,
    opener: Key,
    names: Vec<Name>,
    consent: Consent,
    /// The first offer seen. The opener can't swap it for another afterwards.
    offer: Option<Offer>,
    roster: Option<Roster>,
    draw: DrawSeed,
    chain: Chain,
    /// Whether the chain is spent on a genesis.
    signed: bool,
    effects: Vec<Effect>,
}

impl Guest {
    /// For a rematch, `offer` is the only one that it will take.
    pub fn new(
        identity: Identity,
        opener: Key,
        offer: Option<Offer>,
        (names, consent): (Vec<Name>, Consent),
        draw: DrawSeed,
    ) -> Self {
        let chain = fresh_chain(identity.key(), draw);
        let (roster, signed, effects) = (None, false, Vec::new());
        Self { identity, opener, names, consent, offer, roster, draw, chain, signed, effects }
    }

    pub fn opener(&self) -> Key {
        self.opener
    }

    pub fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref()
    }

    pub fn set_consent(&mut self, consent: Consent) {
        self.consent = consent;
        self.sit();
    }

    /// Returns whether there is room for them, as far as this node knows.
    pub fn set_names(&mut self, names: Vec<Name>) -> bool {
        let fits = |it: &Roster| {
            it.taken() + names.len() <= self.names.len() + usize::from(it.offer.seats)
        };
        let fits = !names.is_empty() && self.roster.as_ref().is_none_or(fits);
        if fits {
            self.names = names;
            self.sit();
        }
        fits
    }

    /// Tells the opener where this node stands. Call it on every new connection.
    pub fn sit(&mut self) {
        let attempt = self.roster.as_ref().map_or(0, |roster| roster.attempt);
        let (names, consent, tip) = (self.names.clone(), self.consent, self.chain.tip());
        self.effects.push(Effect::Send(self.opener, Message::Sit { attempt, names, consent, tip }));
    }

    pub fn receive(&mut self, from: Key, message: Message) {
        match message {
            _ if from != self.opener => {}
            Message::Roster(roster) => self.see(roster),
            Message::Propose(terms) => self.consider(terms),
            Message::Rejected(why) => self.effects.push(Effect::Rejected(why)),
            Message::Sit { .. } | Message::Signed(_) => {}
        }
    }

    pub fn poll(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn see(&mut self, roster: Roster) {
        if !roster.is_sound()
            || *self.offer.get_or_insert_with(|| roster.offer.clone()) != roster.offer
        {
            return;
        }
        let bots = Revision::from_number(roster.offer.bot_revision);
        if !roster.offer.bots.is_empty() && !bots.is_some_and(|it| it.can_play(&roster.offer.rules))
        {
            return self.effects.push(Effect::UnknownBots);
        }
        let retry = roster.attempt != self.roster.as_ref().map_or(0, |last| last.attempt);
        self.roster = Some(roster);
        if retry {
            if std::mem::take(&mut self.signed) {
                self.chain = fresh_chain(self.identity.key(), self.draw);
                self.effects.push(Effect::Abandon);
            }
            self.sit();
        }
    }

    fn consider(&mut self, terms: Terms) {
        let Some(roster) = self.roster.as_ref().filter(|_| !self.signed) else { return };
        let as_seen = terms == roster.terms(terms.members.iter().map(|member| member.tip));
        let Some(genesis) = Genesis::new(terms).ok().filter(|_| as_seen) else { return };
        let Some(member) = genesis.member_with(self.identity.key()) else { return };
        let at = usize::from(member);
        // The opener may have had room for only the first few of this node's players.
        if genesis.terms().members[at].tip != self.chain.tip()
            || !self.names.starts_with(&roster.parties[at].names)
            || !roster.satisfies(self.consent)
        {
            return;
        }
        self.signed = true;
        let signature = genesis.sign(member, &self.identity, Claim::Start).signature;
        let secrets =
            Secrets { member, identity: self.identity.clone(), chain: self.chain.clone() };
        self.effects.push(Effect::Begin(Arc::new(genesis), Box::new(secrets), None));
        self.effects.push(Effect::Send(self.opener, Message::Signed(signature)));
    }
}

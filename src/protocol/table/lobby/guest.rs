//! A joiner's side of the lobby. It signs only what its player saw and accepted.

use std::sync::Arc;

use super::{Consent, Entrant, Message, Offer, Party, Request, Roster};
use crate::base::limits::MAX_MEMBERS;
use crate::base::text::Name;
use crate::protocol::dice::Chain;
use crate::protocol::log::{Claim, Genesis, Key, Terms};
use crate::protocol::table::Secrets;

pub struct Guest {
    me: Entrant,
    opener: Key,
    /// The offer that the player has seen.
    offer: Option<Offer>,
    /// For a rematch, which a player asks for with one key: the nodes and names that they have seen.
    company: Option<Vec<(Key, Vec<Name>)>>,
    roster: Option<Roster>,
    chain: Chain,
    /// The terms on which the chain is spent, if it is.
    signed: Option<Terms>,
    requests: Vec<Request>,
}

impl Guest {
    pub fn new(mut me: Entrant, opener: Key, last_game: Option<Arc<Genesis>>) -> Self {
        Self {
            chain: me.fresh_chain(),
            me,
            opener,
            offer: last_game.as_ref().map(|last| Offer::rematch(last.terms())),
            company: last_game.map(|last| {
                last.members().iter().map(|it| (last.key(it), last.terms().names_of(it))).collect()
            }),
            roster: None,
            signed: None,
            requests: Vec::new(),
        }
    }

    pub fn opener(&self) -> Key {
        self.opener
    }

    pub fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref()
    }

    pub fn consent(&self) -> Consent {
        self.me.consent
    }

    pub fn set_colour(&mut self, player: u8, colour: Option<u8>) {
        self.requests.push(Request::Send(self.opener, Message::Colour { player, colour }));
    }

    pub fn set_consent(&mut self, consent: Consent) {
        self.me.consent = consent;
        self.sit();
    }

    /// Returns whether there is room for them, as far as this node knows.
    pub fn set_names(&mut self, names: Vec<Name>) -> bool {
        let fits = |it: &Roster| {
            it.taken() + names.len() <= self.me.names.len() + usize::from(it.offer.seats)
        };
        let fits = !names.is_empty() && self.roster.as_ref().is_none_or(fits);
        if fits {
            self.me.names = names;
            self.sit();
        }
        fits
    }

    /// Tells the opener where this node stands. Call it on every new connection.
    pub fn sit(&mut self) {
        let attempt = self.roster.as_ref().map_or(0, |roster| roster.attempt);
        let (names, consent, tip) = (self.me.names.clone(), self.me.consent, self.chain.tip());
        let sit = Message::Sit { attempt, names, consent, tip };
        self.requests.push(Request::Send(self.opener, sit));
    }

    pub fn receive(&mut self, from: Key, message: Message) {
        match message {
            _ if from != self.opener => {}
            Message::Roster(roster) => self.see(roster),
            Message::Propose(terms) => self.consider(terms),
            Message::Rejected(why) => self.requests.push(Request::Rejected(why)),
            _ => {}
        }
    }

    pub fn poll(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn see(&mut self, roster: Roster) {
        if !roster.is_sound() {
            return;
        }
        let seen = self.offer.get_or_insert_with(|| roster.offer.clone());
        if self.company.is_some() {
            seen.seats = roster.offer.seats;
        }
        let is_same_offer = *seen == roster.offer;
        if !roster.offer.has_known_bots() {
            return self.requests.push(Request::UnknownBots);
        }
        let is_same_company = roster.parties.iter().all(|party| self.would_sit_with(party));
        let asks_again = !(self.me.accepts_anything || (is_same_offer && is_same_company));
        if asks_again {
            (self.offer, self.me.consent) = (Some(roster.offer.clone()), Consent::Looking);
            if let Some(company) = &mut self.company {
                company.retain(|(key, _)| roster.parties.iter().all(|it| it.key != *key));
                company.truncate(MAX_MEMBERS);
                company.extend(roster.parties.iter().map(|it| (it.key, it.names.clone())));
            }
        }
        let retry = roster.attempt != self.roster.as_ref().map_or(0, |last| last.attempt);
        // The opener was not ready for its `Sit`.
        let is_missing = roster.parties.iter().all(|party| party.key != self.me.key())
            && !planted!(EarlySitForgotten);
        self.roster = Some(roster);
        if retry {
            self.abandon();
        }
        if retry || asks_again || is_missing {
            self.sit();
        }
    }

    fn abandon(&mut self) {
        if self.signed.take().is_some() {
            self.chain = self.me.fresh_chain();
            self.requests.push(Request::Abandon);
        }
    }

    /// A player asks for a rematch without seeing a roster, so each key must keep its names.
    fn would_sit_with(&self, party: &Party) -> bool {
        let is_known = |(key, names): &(Key, Vec<Name>)| *key == party.key && *names == party.names;
        self.company.as_ref().is_none_or(|company| company.iter().any(is_known))
            || planted!(RematchTakesAnyKey)
    }

    fn consider(&mut self, terms: Terms) {
        let Some(roster) = &self.roster else { return };
        let tips = terms.members.iter().map(|member| member.tip);
        // The date and the score are only shown, so the opener's word is enough for them.
        let (date, score) = (terms.date, terms.score.clone());
        let expected = Terms { date, score, ..roster.terms(self.me.max_rolls, tips) };
        if self.signed.as_ref() == Some(&terms) || terms != expected {
            return;
        }
        if self.signed.is_some() {
            // It slept through a game, and this is the next lobby, which counts its attempts afresh.
            self.abandon();
            return self.sit();
        }
        let Ok(genesis) = Genesis::new(terms) else { return };
        let Some(member) = genesis.member_with(self.me.key()) else { return };
        let at = usize::from(member);
        // The opener may have had room for only the first few of this node's players.
        if genesis.terms().members[at].tip != self.chain.tip()
            || !self.me.names.starts_with(&roster.parties[at].names)
            || !roster.satisfies(self.me.consent)
        {
            return;
        }
        self.signed = Some(genesis.terms().clone());
        let identity = self.me.identity.clone();
        let signature = genesis.sign(member, &identity, Claim::Start).signature;
        let secrets = Secrets { member, identity, chain: self.chain.clone() };
        self.requests.push(Request::Begin(Arc::new(genesis), Box::new(secrets), None));
        self.requests.push(Request::Send(self.opener, Message::Signed(signature)));
    }
}

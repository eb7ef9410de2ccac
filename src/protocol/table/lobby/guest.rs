//! A joiner's side of the lobby. It signs only what its player saw and accepted.

use std::sync::Arc;

use super::{Consent, Entrant, LobbyEffect, Message, Offer, Party, Roster};
use crate::base::limits::MAX_MEMBERS;
use crate::base::text::Name;
use crate::protocol::dice::Chain;
use crate::protocol::log::{Claim, Genesis, Key, MemberId, Terms};
use crate::protocol::table::Secrets;

pub struct Guest {
    me: Entrant,
    opener: Key,
    /// The offer that the player has seen.
    offer: Option<Offer>,
    /// Only for a rematch: the nodes that the player has seen at the table.
    company: Option<Vec<SeenParty>>,
    roster: Option<Roster>,
    chain: Chain,
    /// The terms that it has signed. A chain goes into one game at most, so these have spent it.
    signed: Option<Terms>,
    effects: Vec<LobbyEffect>,
}

/// A node, with the names under which a player has seen it.
struct SeenParty {
    key: Key,
    names: Vec<Name>,
}

impl Guest {
    /// For a rematch, `last_game` is what the player has seen and agrees to play again.
    pub fn new(mut me: Entrant, opener: Key, last_game: Option<Arc<Genesis>>) -> Self {
        let company_of = |game: &Genesis| {
            let seen =
                |member| SeenParty { key: game.key(member), names: game.terms().names_of(member) };
            game.members().iter().map(seen).collect()
        };
        Self {
            chain: me.fresh_chain(),
            me,
            opener,
            offer: last_game.as_deref().map(|game| Offer::rematch(game.terms())),
            company: last_game.as_deref().map(company_of),
            roster: None,
            signed: None,
            effects: Vec::new(),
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
        self.effects.push(LobbyEffect::Send(self.opener, Message::Colour { player, colour }));
    }

    pub fn set_consent(&mut self, consent: Consent) {
        self.me.consent = consent;
        self.sit();
    }

    /// Returns whether there is room for them, as far as this node knows.
    pub fn set_names(&mut self, names: Vec<Name>) -> bool {
        let has_room = |roster: &Roster| {
            let given_up = self.me.names.len();
            roster.taken() + names.len() <= usize::from(roster.offer.seats) + given_up
        };
        let fits = !names.is_empty() && self.roster.as_ref().is_none_or(has_room);
        if fits {
            self.me.names = names;
            self.sit();
        }
        fits
    }

    /// Tells the opener where this node stands. Call it on every new connection.
    pub fn sit(&mut self) {
        let sit = Message::Sit {
            attempt: self.attempt(),
            names: self.me.names.clone(),
            consent: self.me.consent,
            tip: self.chain.tip(),
        };
        self.effects.push(LobbyEffect::Send(self.opener, sit));
    }

    fn attempt(&self) -> u32 {
        self.roster.as_ref().map_or(0, |roster| roster.attempt)
    }

    pub fn receive(&mut self, from: Key, message: Message) {
        match message {
            _ if from != self.opener => {}
            Message::Roster(roster) => self.receive_roster(roster),
            Message::Propose(terms) => self.receive_proposal(terms),
            Message::Rejected(why) => self.effects.push(LobbyEffect::Rejected(why)),
            _ => {}
        }
    }

    pub fn poll(&mut self) -> Vec<LobbyEffect> {
        std::mem::take(&mut self.effects)
    }

    fn receive_roster(&mut self, roster: Roster) {
        if !roster.is_sound() {
            return;
        }
        let is_same_offer = self.compare_offer(&roster.offer);
        if !roster.offer.has_known_bots() {
            return self.effects.push(LobbyEffect::UnknownBots);
        }
        let is_same_company = roster.parties.iter().all(|party| self.would_sit_with(party));
        let keeps_consent = self.me.accepts_anything || (is_same_offer && is_same_company);
        if !keeps_consent {
            self.ask_again(&roster);
        }
        let is_new_attempt = roster.attempt != self.attempt();
        // A roster without this node means that its `Sit` came before the opener was ready for it.
        let is_missing = roster.party(self.me.key()).is_none() && !planted!(EarlySitForgotten);
        self.roster = Some(roster);
        if is_new_attempt {
            self.abandon();
        }
        if is_new_attempt || !keeps_consent || is_missing {
            self.sit();
        }
    }

    /// Whether this is the offer that the player has seen, which the first one becomes. A rematch has
    /// as many seats as are taken, so there a change of their number is no new offer, and nor is
    /// the revision of the bots that follows from it.
    fn compare_offer(&mut self, offer: &Offer) -> bool {
        let seen = self.offer.get_or_insert_with(|| offer.clone());
        if self.company.is_some() {
            seen.seats = offer.seats;
            seen.bot_revision = offer.bot_revision;
        }
        seen == offer
    }

    /// Takes the player's consent back, since it was for another table than this roster shows.
    fn ask_again(&mut self, roster: &Roster) {
        self.offer = Some(roster.offer.clone());
        self.me.consent = Consent::Looking;
        let Some(company) = &mut self.company else { return };
        // A few of those who are not in this roster are remembered, since they may yet sit down.
        company.retain(|seen| roster.party(seen.key).is_none());
        company.truncate(MAX_MEMBERS);
        for party in &roster.parties {
            company.push(SeenParty { key: party.key, names: party.names.clone() });
        }
    }

    /// Gives up the terms that it has signed, if any, and draws a new chain for the next.
    fn abandon(&mut self) {
        if self.signed.take().is_some() {
            self.chain = self.me.fresh_chain();
            self.effects.push(LobbyEffect::Abandon);
        }
    }

    /// A player asks for a rematch without seeing a roster, so each key must keep its names.
    fn would_sit_with(&self, party: &Party) -> bool {
        let is_known = |seen: &SeenParty| seen.key == party.key && seen.names == party.names;
        self.company.as_ref().is_none_or(|company| company.iter().any(is_known))
            || planted!(RematchTakesAnyKey)
    }

    /// Signs the terms, if they are those of the last roster and the player has accepted that.
    fn receive_proposal(&mut self, terms: Terms) {
        let Some(roster) = &self.roster else { return };
        if self.signed.as_ref() == Some(&terms) || !self.are_terms_of(roster, &terms) {
            return;
        }
        if self.signed.is_some() {
            // This node slept through a game, and this is the next lobby, which counts its attempts
            // afresh. Its chain is spent, so it sits again with a new one.
            self.abandon();
            return self.sit();
        }
        let Ok(genesis) = Genesis::new(terms) else { return };
        let Some(member) = genesis.member_with(self.me.key()) else { return };
        let index = usize::from(member);
        let has_own_tip = genesis.terms().members[index].tip == self.chain.tip();
        // The opener may have had room for only the first few of this node's players.
        let has_own_players = self.me.names.starts_with(&roster.parties[index].names);
        if has_own_tip && has_own_players && roster.satisfies(self.me.consent) {
            self.sign(genesis, member);
        }
    }

    /// The date and the score are only shown, so the opener's word is enough for them.
    fn are_terms_of(&self, roster: &Roster, terms: &Terms) -> bool {
        let tips = terms.members.iter().map(|member| member.tip);
        let expected = roster.terms(self.me.max_rolls, tips);
        *terms == Terms { date: terms.date, score: terms.score.clone(), ..expected }
    }

    /// The game is stored before the signature is sent, since that may be the last one it needs.
    fn sign(&mut self, genesis: Genesis, member: MemberId) {
        self.signed = Some(genesis.terms().clone());
        let identity = self.me.identity.clone();
        let signature = genesis.sign(member, &identity, Claim::Start).signature;
        let secrets = Secrets { member, identity, chain: self.chain.clone() };
        self.effects.push(LobbyEffect::Begin(Arc::new(genesis), Box::new(secrets), None));
        self.effects.push(LobbyEffect::Send(self.opener, Message::Signed(signature)));
    }
}

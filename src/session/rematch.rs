//! After a game: a new lobby among the members who are still here, run by the first of them. In
//! version 2 it is open to others too, and its opener may change the game.

use std::collections::{BTreeMap, BTreeSet};

use super::gathering::{self, Gathering, Side};
use super::peers::{Search, Wanted};
use super::{Message, context::Context, playing::Playing, present::names};
use crate::failure::ErrorCode;
use crate::log::{Key, Members};
use crate::phrase::Phrase;
use crate::table::lobby::{self, Consent, Guest, Host, Offer, Roster};
use crate::view::{Event, Outcome};

#[derive(Default)]
pub struct Rematch {
    /// Whether this node's player has asked for one.
    is_wanted: bool,
    pub gathering: Option<Gathering>,
    /// Each member's last `Sit` or `Roster`. Members notice at different times that the game is
    /// over or that the opener has gone, so one can come before this node is ready for it.
    offers: BTreeMap<Key, lobby::Message>,
    /// Members who are still connected, and will not play again with this node.
    elsewhere: BTreeSet<Key>,
    /// The first attempt that this node has not used as an opener.
    attempt: u32,
}

impl Rematch {
    /// The other members with whom this node could play again now.
    fn company(&self, game: &Playing, context: &Context) -> Vec<Key> {
        // All must agree on who opens, so it goes by the End and not by a goodbye that came after it.
        let mut others = game.genesis().keys(game.table.fellows() - game.table.cursor().absent());
        others.retain(|&it| context.peers.is_connected(it) && !self.elsewhere.contains(&it));
        others
    }

    pub fn is_possible(&self, game: &Playing, context: &Context) -> bool {
        let has_newcomer =
            self.roster().is_some_and(|it| it.parties.len() > 1 && it.offer.customs.is_some());
        game.genesis().members().len() == 1
            || has_newcomer
            || !self.company(game, context).is_empty()
    }

    pub fn roster(&self) -> Option<&Roster> {
        self.gathering.as_ref()?.roster()
    }

    pub fn ask(&mut self) {
        if let (false, Some(gathering)) = (self.is_wanted, &mut self.gathering) {
            gathering.set_consent(Consent::StartNow);
        }
        self.is_wanted = true;
    }

    /// A connection with `peer` has begun or ended.
    pub fn reconnected(&mut self, peer: Key) {
        self.offers.remove(&peer);
        self.elsewhere.remove(&peer);
    }

    pub fn receive(&mut self, peer: Key, message: lobby::Message, context: &Context) {
        match &message {
            lobby::Message::Sit { .. } | lobby::Message::Roster(_) => {
                self.offers.insert(peer, message.clone());
            }
            lobby::Message::Rejected(_) => {
                self.elsewhere.insert(peer);
            }
            _ => {}
        }
        if let Some(gathering) = &mut self.gathering {
            gathering.receive(peer, message, context);
            // A guest takes its word back when the table is no longer the one that it was given for.
            self.is_wanted &=
                !matches!(&gathering.side, Side::Guest(it) if it.consent() == Consent::Looking);
        }
    }

    /// Returns the next game once it has started.
    pub fn step(&mut self, game: &Playing, context: &mut Context) -> Option<Playing> {
        self.regroup(game, context);
        let company = self.company(game, context);
        let is_possible = self.is_possible(game, context);
        let gathering = self.gathering.as_mut()?;
        if let Side::Host(host) = &mut gathering.side {
            host.invite(seats_of(game, &company));
            host.set_consent(if self.is_wanted && is_possible {
                Consent::StartNow
            } else {
                Consent::Looking
            });
        }
        let is_open = game.genesis().terms().protocol > 1;
        let onlookers =
            if is_open { [company, context.peers.spectators()].concat() } else { company };
        match gathering.step(&onlookers, context) {
            Ok(Some(next)) if is_open && gathering.opener().is_none() => {
                context.send(
                    next.others(),
                    Message::Score(context.wins.clone().into_iter().collect()),
                );
                Some(next)
            }
            Ok(None) if is_open => {
                gathering.tell_changes(context);
                None
            }
            Ok(next) => next,
            Err(failure) => {
                if let Some(opener) = gathering.opener()
                    && context.peers.is_connected(opener)
                {
                    // Or it would wait for this node's signature for ever.
                    context.reject(vec![opener], lobby::Rejection::Closed);
                    let is_news = self.elsewhere.insert(opener) && self.is_wanted;
                    context
                        .events
                        .extend(is_news.then(|| Event::error(ErrorCode::NotNow, failure.message)));
                }
                self.gathering = None;
                self.regroup(game, context);
                None
            }
        }
    }

    /// Keeps the lobby in step with who is still here. One that this node has signed in stays until
    /// its game starts or is given up.
    fn regroup(&mut self, game: &Playing, context: &mut Context) {
        let (genesis, company) = (game.genesis(), self.company(game, context));
        let first = company.first().copied();
        let was_absent = game.table.cursor().absent().contains(game.table.member());
        let opener =
            first.filter(|&it| was_absent || genesis.member_with(it) < Some(game.table.member()));
        let is_open = genesis.terms().protocol > 1;
        let is_possible = is_open || self.is_possible(game, context);
        let is_outdated =
            |it: &mut Gathering| it.signed.is_none() && (it.opener() != opener || !is_possible);
        if let Some(Gathering { side: Side::Host(host), .. }) = self.gathering.take_if(is_outdated)
        {
            self.attempt = host.roster().attempt + 1;
        }
        let is_asked = is_open || company.iter().any(|peer| self.offers.contains_key(peer));
        if self.gathering.is_some() || !is_possible || !(self.is_wanted || is_asked) {
            return;
        }
        let me = context.entrant(genesis.terms().names_of(game.table.member()), Consent::Looking);
        let mut gathering = Gathering::new(match opener {
            Some(opener) => Side::Guest(Box::new(Guest::new(me, opener, Some(genesis.clone())))),
            None => {
                let mut host = Host::new(me, Offer::rematch(genesis.terms()), self.attempt);
                host.invite(seats_of(game, &company));
                for (player, &colour) in
                    genesis.terms().player_ids().into_iter().zip(&genesis.terms().colours)
                {
                    host.set_colour(player, colour);
                }
                Side::Host(Box::new(host))
            }
        });
        gathering.last_game = genesis.names().to_vec();
        gathering.set_consent(if self.is_wanted { Consent::StartNow } else { Consent::Looking });
        self.gathering = Some(gathering);
        if !(planted!(EarlySitForgotten) && self.is_wanted) {
            for (peer, offer) in self.offers.clone() {
                self.receive(peer, offer, context);
            }
        }
    }

    /// Those who dozed off are dialled again, and those who went home are not.
    pub fn wanted(&self, game: &Playing, context: &Context) -> Wanted {
        let mut peers = game.others();
        peers.retain(|&peer| !context.peers.has_gone_on_purpose(peer));
        peers.extend(
            self.gathering.as_ref().and_then(Gathering::opener).filter(|it| !peers.contains(it)),
        );
        let search = if game.table.is_needed() { Search::IfAnyIsMissing } else { Search::Never };
        Wanted { peers, search }
    }

    pub fn fill_in(&self, outcome: &mut Outcome, game: &Playing, context: &Context) {
        let genesis = game.genesis();
        let parties =
            self.gathering.iter().filter_map(Gathering::roster).flat_map(|it| &it.parties);
        let keen = parties.filter(|party| party.consent == Consent::StartNow);
        let mut askers: Members = keen.filter_map(|party| genesis.member_with(party.key)).collect();
        outcome.can_rematch = self.is_possible(game, context);
        if self.is_wanted && outcome.can_rematch {
            askers |= Members::one(game.table.member());
        }
        if !self.is_wanted {
            askers = askers - Members::one(game.table.member());
        }
        outcome.rematch = game.table.cursor().seats_of(genesis, askers);
        outcome.rematch_asked = self.is_wanted;
        outcome.next = self
            .roster()
            .filter(|it| it.offer.customs.is_some())
            .map(|it| gathering::lobby_view(it, context));
    }

    /// Why there can be no rematch, at a table that had other players.
    pub fn notice(&self, game: &Playing, context: &Context) -> Option<Phrase> {
        if self.is_possible(game, context) || game.table.others().is_empty() {
            return None;
        }
        let genesis = game.genesis();
        let elsewhere = game.table.others().filter(|it| self.elsewhere.contains(&genesis.key(it)));
        Some(if elsewhere.is_empty() {
            phrase!("rematch-gone")
        } else {
            phrase!("rematch-not-with", who = names(game.table.log(), elsewhere))
        })
    }
}

/// How many played on each of these members' nodes.
fn seats_of(game: &Playing, members: &[Key]) -> Vec<(Key, usize)> {
    let seats = |key| {
        game.genesis().member_with(key).map_or(0, |it| game.genesis().terms().names_of(it).len())
    };
    members.iter().map(|&key| (key, seats(key))).collect()
}

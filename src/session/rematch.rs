//! After a game: a new lobby among the members who are still here, run by the first of them. It is
//! open to others too, and its opener may change the game.

use std::collections::{BTreeMap, BTreeSet};

use super::gathering::{self, Gathering, Side};
use super::peers::{Search, Wanted};
use super::{Message, context::Context, playing::Playing, present::names, watching::Watching};
use crate::base::failure::ErrorCode;
use crate::base::phrase::Phrase;
use crate::protocol::log::{Key, Members};
use crate::protocol::table::lobby::{self, Consent, Guest, Host, Offer, Roster};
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
    /// One of those, who has said that a later game is under way.
    ahead: Option<Key>,
    /// The first attempt that this node has not used as an opener.
    attempt: u32,
}

impl Rematch {
    /// The other members with whom this node could play again now.
    fn company(&self, game: &Playing, context: &Context) -> Vec<Key> {
        // All must agree on who opens, so it goes by the End and not by a goodbye that came after it.
        let mut others = game.genesis().keys(stayed(game) - Members::one(game.table.member()));
        others.retain(|&it| context.peers.is_connected(it) && !self.elsewhere.contains(&it));
        others
    }

    pub fn is_possible(&self, game: &Playing, context: &Context) -> bool {
        let has_newcomer = self.roster().is_some_and(|it| it.parties.len() > 1);
        game.genesis().members().len() == 1
            || has_newcomer
            || self.ahead.is_some()
            || !self.company(game, context).is_empty()
    }

    pub fn roster(&self) -> Option<&Roster> {
        self.gathering.as_ref()?.roster()
    }

    /// Whether this lobby has anything to say to `peer`, which did not play in the last game.
    pub fn lets_in(&self, peer: Key, context: &Context) -> bool {
        let opener = self.gathering.as_ref().and_then(Gathering::opener);
        opener.is_none_or(|opener| opener == peer) || context.peers.is_spectator(peer)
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
        self.ahead.take_if(|ahead| *ahead == peer);
    }

    pub fn receive(&mut self, peer: Key, message: lobby::Message, context: &mut Context) {
        match &message {
            // This opener has forgotten that the two have parted, and would keep a seat for ever.
            lobby::Message::Roster(_) if self.elsewhere.contains(&peer) => {
                return context.reject([peer], lobby::Rejection::Closed);
            }
            lobby::Message::Sit { .. } | lobby::Message::Roster(_) => {
                self.offers.insert(peer, message.clone());
            }
            lobby::Message::Rejected(why) => {
                self.elsewhere.insert(peer);
                self.offers.remove(&peer);
                if *why == lobby::Rejection::Started {
                    self.ahead = Some(peer);
                }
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

    /// If the others are in a later game, one who wants to play again watches that, and has a seat
    /// kept in the next. The board just watches.
    pub fn catch_up(&self, game: &Playing, context: &mut Context) -> Option<Watching> {
        let names = game.genesis().terms().names_of(game.table.member());
        let has_signed = self.gathering.as_ref().is_some_and(|lobby| lobby.signed.is_some());
        let ahead = self.ahead.filter(|_| (self.is_wanted || names.is_empty()) && !has_signed)?;
        let mut watching = Watching::new(ahead);
        if !names.is_empty() {
            watching.reserved = Some(names);
            context.events.push(Event::note(phrase!("rematch-reserved")));
        }
        for peer in context.peers.connected() {
            watching.connected(peer, context);
        }
        Some(watching)
    }

    /// Returns the next game once it has started.
    pub fn step(&mut self, game: &Playing, context: &mut Context) -> Option<Playing> {
        self.regroup(game, context);
        let company = self.company(game, context);
        let is_possible = self.is_possible(game, context);
        let gathering = self.gathering.as_mut()?;
        if let Side::Host(host) = &mut gathering.side {
            host.invite(invited(game, &company, context));
            host.set_consent(if self.is_wanted && is_possible {
                Consent::StartNow
            } else {
                Consent::Looking
            });
        }
        let onlookers = [company, context.peers.spectators()].concat();
        match gathering.step(&onlookers, context) {
            Ok(None) => {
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
        let was_absent = !stayed(game).contains(game.table.member());
        let opener =
            first.filter(|&it| was_absent || genesis.member_with(it) < Some(game.table.member()));
        let is_outdated =
            |lobby: &mut Gathering| lobby.signed.is_none() && lobby.opener() != opener;
        match self.gathering.take_if(is_outdated).map(|lobby| lobby.side) {
            Some(Side::Host(host)) => {
                // A guest who has signed waits for the start until it sees a new attempt.
                let last = Roster { attempt: host.roster().attempt + 1, ..host.roster().clone() };
                self.attempt = last.attempt + 1;
                context.send(host.guests(), Message::Lobby(lobby::Message::Roster(last)));
            }
            // An opener that had no room would wait for this node once it has.
            Some(Side::Guest(guest))
                if self.elsewhere.contains(&guest.opener()) && self.ahead.is_none() =>
            {
                context.reject([guest.opener()], lobby::Rejection::Closed);
            }
            _ => {}
        }
        if self.gathering.is_some() {
            return;
        }
        let me = context.entrant(genesis.terms().names_of(game.table.member()), Consent::Looking);
        let mut gathering = Gathering::new(match opener {
            Some(opener) => Side::Guest(Box::new(Guest::new(me, opener, Some(genesis.clone())))),
            None => {
                let mut host = Host::new(me, Offer::rematch(genesis.terms()), self.attempt);
                host.score = game.table.log().score();
                host.invite(invited(game, &company, context));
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
        outcome.next = self.roster().map(|roster| gathering::lobby_view(roster, context));
        let members = genesis.keys(genesis.members()).into_iter();
        let known: Vec<_> = members.map(gathering::party_number).collect();
        for player in outcome.next.iter_mut().flat_map(|next| &mut next.players) {
            player.is_newcomer &= player.party.is_some_and(|party| !known.contains(&party));
        }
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

/// The members who were at the table when the game ended: its dealers, and the board.
fn stayed(game: &Playing) -> Members {
    let genesis = game.genesis();
    genesis.dealers(game.table.cursor().attendance) | (genesis.members() - genesis.seated())
}

/// The nodes whose seats the next lobby keeps: `company`, and those who have come back since.
fn invited(game: &Playing, company: &[Key], context: &Context) -> Vec<(Key, usize)> {
    let genesis = game.genesis();
    let seats = |key| genesis.member_with(key).map_or(0, |id| genesis.terms().names_of(id).len());
    let returned = context.reserved.iter().map(|(&key, &seats)| (key, seats));
    company.iter().map(|&key| (key, seats(key))).chain(returned).collect()
}

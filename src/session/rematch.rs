//! After a game: a new lobby among the members who are still here, run by the first of them. It is
//! open to others too, and its opener may change the game.

use std::collections::{BTreeMap, BTreeSet};

use super::gathering::{Gathering, LobbySide};
use super::lobby_view::{self, party_number};
use super::peers::{Search, Wanted};
use super::{
    Message, context::Context, playing::Playing, present::names, waiting, watching::Watching,
};
use crate::base::failure::ErrorCode;
use crate::base::phrase::Phrase;
use crate::protocol::log::{Key, Members};
use crate::protocol::table::lobby::{self, Consent, Guest, Host, Invitee, Offer, Roster};
use crate::view::{Event, GameOutcome};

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
        // All must agree on who opens the lobby. So this goes by the End, which all hold, and not by
        // a goodbye that came after it.
        let mut others = game.genesis().keys(stayed(game) - Members::one(game.table.member()));
        others.retain(|&peer| context.peers.is_connected(peer) && !self.elsewhere.contains(&peer));
        others
    }

    pub fn is_possible(&self, game: &Playing, context: &Context) -> bool {
        let has_newcomer = self.roster().is_some_and(|roster| roster.parties.len() > 1);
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
        if !self.is_wanted
            && let Some(gathering) = &mut self.gathering
        {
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
            if let LobbySide::Guest(guest) = &gathering.side
                && guest.consent() == Consent::Looking
            {
                self.is_wanted = false;
            }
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
        if let LobbySide::Host(host) = &mut gathering.side {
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
                    // Unless it is told, the opener waits for this node's signature for ever.
                    context.reject(vec![opener], lobby::Rejection::Closed);
                    let is_news = self.elsewhere.insert(opener);
                    if is_news && self.is_wanted {
                        context.events.push(Event::error(ErrorCode::NotNow, failure.message));
                    }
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
        let company = self.company(game, context);
        let opener = rightful_opener(game, &company);
        let is_outdated =
            |lobby: &mut Gathering| lobby.signed.is_none() && lobby.opener() != opener;
        if let Some(outdated) = self.gathering.take_if(is_outdated) {
            self.leave(outdated.side, context);
        }
        if self.gathering.is_some() {
            return;
        }
        self.gathering = Some(self.new_lobby(game, opener, &company, context));
        if !(planted!(EarlySitForgotten) && self.is_wanted) {
            for (peer, offer) in self.offers.clone() {
                self.receive(peer, offer, context);
            }
        }
    }

    /// Makes sure that nobody in a lobby which this node leaves goes on waiting for it.
    fn leave(&mut self, side: LobbySide, context: &mut Context) {
        match side {
            LobbySide::Host(host) => {
                // A guest who has signed waits for the start until it sees a new attempt.
                let last = Roster { attempt: host.roster().attempt + 1, ..host.roster().clone() };
                self.attempt = last.attempt + 1;
                context.send(host.guests(), Message::Lobby(lobby::Message::Roster(last)));
            }
            LobbySide::Guest(guest) => {
                // An opener that had no room would keep a seat for this node once it has.
                if self.elsewhere.contains(&guest.opener()) && self.ahead.is_none() {
                    context.reject([guest.opener()], lobby::Rejection::Closed);
                }
            }
        }
    }

    /// A lobby for the same game again, with the same colours. This node runs it if no `opener` does.
    fn new_lobby(
        &self,
        game: &Playing,
        opener: Option<Key>,
        company: &[Key],
        context: &mut Context,
    ) -> Gathering {
        let genesis = game.genesis();
        let terms = genesis.terms();
        let me = context.entrant(terms.names_of(game.table.member()), Consent::Looking);
        let side = match opener {
            Some(opener) => {
                LobbySide::Guest(Box::new(Guest::new(me, opener, Some(genesis.clone()))))
            }
            None => {
                let mut host = Host::new(me, Offer::rematch(terms), self.attempt);
                host.score = game.table.log().score();
                host.invite(invited(game, company, context));
                for (player, &colour) in terms.player_ids().into_iter().zip(&terms.colours) {
                    host.set_colour(player, colour);
                }
                LobbySide::Host(Box::new(host))
            }
        };
        let mut gathering = Gathering::new(side);
        gathering.last_game = genesis.names().to_vec();
        gathering.set_consent(if self.is_wanted { Consent::StartNow } else { Consent::Looking });
        gathering
    }

    /// Those who dozed off are dialled again, and those who went home are not.
    pub fn wanted(&self, game: &Playing, context: &Context) -> Wanted {
        let mut peers = game.others();
        peers.retain(|&peer| !context.peers.has_gone_on_purpose(peer));
        let opener = self.gathering.as_ref().and_then(Gathering::opener);
        peers.extend(opener.filter(|opener| !peers.contains(opener)));
        let search = if game.table.is_needed() { Search::IfAnyIsMissing } else { Search::Never };
        Wanted { peers, search }
    }

    /// Adds to a game's outcome who wants to play again, and the lobby in which they would.
    pub fn fill_in(&self, outcome: &mut GameOutcome, game: &Playing, context: &Context) {
        let genesis = game.genesis();
        let me = Members::one(game.table.member());
        outcome.can_rematch = self.is_possible(game, context);
        outcome.rematch_asked = self.is_wanted;

        let parties = self.roster().into_iter().flat_map(|roster| &roster.parties);
        let keen = parties.filter(|party| party.consent == Consent::StartNow);
        let mut askers: Members = keen.filter_map(|party| genesis.member_with(party.key)).collect();
        // This node knows its own player's wish sooner than the roster does.
        if !self.is_wanted {
            askers = askers - me;
        } else if outcome.can_rematch {
            askers |= me;
        }
        outcome.rematch = game.table.cursor().seats_of(genesis, askers);

        // A phone that is cut off runs a lobby of its own, in which it can start nothing.
        let is_cut_off = waiting::lost_gateway(&game.table, context).is_some();
        outcome.next =
            self.roster().filter(|_| !is_cut_off).map(|roster| lobby_view::view(roster, context));
        if let Some(next) = &outcome.next {
            outcome.next_changes = lobby_view::changes(genesis.terms(), next);
        }
        let members: Vec<u32> = game.member_keys().into_iter().map(party_number).collect();
        for player in outcome.next.iter_mut().flat_map(|next| &mut next.players) {
            player.is_newcomer &= player.party.is_some_and(|party| !members.contains(&party));
        }
    }

    /// Why there can be no rematch, at a table that had other players.
    pub fn notice(&self, game: &Playing, context: &Context) -> Option<Phrase> {
        if self.is_possible(game, context) || game.table.others().is_empty() {
            return None;
        }
        if let Some(lost) = waiting::lost_gateway(&game.table, context) {
            return Some(Phrase::Sentence(lost.into()));
        }
        let genesis = game.genesis();
        let is_elsewhere = |member| self.elsewhere.contains(&genesis.key(member));
        let elsewhere = game.table.others().filter(is_elsewhere);
        Some(if elsewhere.is_empty() {
            phrase!("rematch-gone")
        } else {
            phrase!("rematch-not-with", who = names(game.table.log(), elsewhere))
        })
    }
}

/// The node that runs the next lobby, unless it is this one. That is the first member who is still
/// here, among those who stayed to the end.
fn rightful_opener(game: &Playing, company: &[Key]) -> Option<Key> {
    let me = game.table.member();
    let first = *company.first()?;
    let comes_before_me = game.genesis().member_with(first) < Some(me);
    (comes_before_me || !stayed(game).contains(me)).then_some(first)
}

/// The members who were at the table when the game ended: its dealers, and the board.
fn stayed(game: &Playing) -> Members {
    let genesis = game.genesis();
    genesis.dealers(game.table.cursor().attendance) | (genesis.members() - genesis.seated())
}

/// The nodes whose seats the next lobby keeps: `company`, and those who have come back since.
fn invited(game: &Playing, company: &[Key], context: &Context) -> Vec<Invitee> {
    let genesis = game.genesis();
    let seats = |key| genesis.member_with(key).map_or(0, |id| genesis.terms().names_of(id).len());
    let returned = context.reserved.iter().map(|(&key, &seats)| Invitee { key, seats });
    company.iter().map(|&key| Invitee { key, seats: seats(key) }).chain(returned).collect()
}

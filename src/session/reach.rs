//! Whom a node dials, what it announces, and how it invites friends. Each is asked for only when it
//! has changed.

use std::collections::BTreeMap;

use super::{Effect, Listing, context::Context, peers::Search, phase::Phase, playing::Playing};
use crate::base::limits::{QUIET, UNREACHABLE};
use crate::base::phrase::Phrase;
use crate::protocol::dice::Hash;
use crate::protocol::log::{Key, MemberId, Members, PROTOCOL, Terms};

use crate::view::Event;

#[derive(Default)]
pub struct Reach {
    listing: Option<Listing>,
    /// The count of address changes at the last dialling.
    dialled: u64,
    /// The node that the last invitation leads to, and the count of address changes then.
    invited: Option<(Key, u64)>,
    /// This computer's other unfinished games, by handle.
    other_games: Vec<(String, Terms)>,
    /// That a friend waits in one of them.
    wrong_game: Option<Phrase>,
    /// Why the lobby may not be seen.
    hidden: Option<Phrase>,
    pub is_offline: bool,
    /// The version of each peer that has refused this node's, until it is connected.
    other_versions: BTreeMap<Key, u16>,
    /// Why the other players can't be reached, if this node knows.
    obstacle: Option<Phrase>,
}

impl Reach {
    pub fn new(other_games: Vec<(String, Terms)>) -> Self {
        Self { other_games, ..Self::default() }
    }

    /// Returns whether it has asked for an invitation.
    pub fn invite(&mut self, phase: &Phase, context: &mut Context) -> bool {
        let basis = (phase.entrance(context), context.peers.moves());
        let table =
            phase.roster().map(|it| &it.offer.name).or(phase.genesis().map(|it| &it.terms().name));
        let (true, Some(table)) = (context.is_networked, table) else { return false };
        if self.invited.replace(basis) == Some(basis) {
            return false;
        }
        let (via, addresses) = (basis.0, context.peers.addresses_of(basis.0));
        context.outbox.push(Effect::Invite { table: table.clone(), via, addresses });
        true
    }

    /// `earlier` are the members of the table's earlier games, who may still come back to them.
    /// `left` is the game that stands beside a side game.
    pub fn step(
        &mut self,
        phase: &Phase,
        left: Option<&Playing>,
        earlier: impl Iterator<Item = Key>,
        context: &mut Context,
    ) {
        if !context.is_networked {
            return;
        }
        let mut wanted = phase.wanted(context);
        let mut seated = phase.seated();
        if let Some(game) = left.filter(|game| !game.is_finished()) {
            let missing = game.sought().into_iter().filter(|peer| !wanted.peers.contains(peer));
            wanted.peers.extend(missing.collect::<Vec<_>>());
            wanted.search = Search::IfAnyIsMissing;
        }
        // Once that game is over they are still no strangers, and may want another.
        if let Some(game) = left {
            seated.extend(game.genesis().keys(game.genesis().members()));
        }
        seated.extend(earlier);
        let has_changed = context.peers.seek(wanted, seated, context.now);
        let moves = context.peers.moves();
        if std::mem::replace(&mut self.dialled, moves) != moves || has_changed {
            context.outbox.push(Effect::Dial(context.peers.dialling()));
        }
        let listing = left.and_then(|game| game.listing(context)).or(phase.listing(context));
        let seeking = unfinished(phase, left).filter(|_| context.peers.is_searching());
        let listing = listing.map(|listing| Listing { seeking, ..listing });
        if listing != self.listing {
            self.listing.clone_from(&listing);
            context.outbox.push(Effect::Announce(listing));
        }
        // The room for strangers is small, and players must find some of it free.
        for peer in context.peers.idle_since(context.now.saturating_sub(UNREACHABLE)) {
            context.outbox.push(Effect::HangUp(peer));
        }
        if !context.peers.is_searching() {
            self.wrong_game = None;
        }
        self.other_versions.retain(|&peer, _| !context.peers.is_connected(peer));
        let obstacle = self.find_obstacle(phase, context);
        if std::mem::replace(&mut self.obstacle, obstacle) != self.obstacle {
            context.events.extend(self.obstacle.clone().map(Event::note));
        }
    }

    pub fn note_version(&mut self, peer: Key, theirs: u16, context: &Context) {
        if context.peers.is_of_interest(peer) {
            self.other_versions.insert(peer, theirs);
        }
    }

    fn find_obstacle(&self, phase: &Phase, context: &Context) -> Option<Phrase> {
        let genesis = phase.genesis()?;
        // Two copies on one machine play with no network.
        if self.is_offline && context.peers.alone_for(context.now) >= QUIET {
            return Some(phrase!("alone-offline"));
        }
        let (member, theirs) = self
            .other_versions
            .iter()
            .find_map(|(&peer, &theirs)| Some((genesis.member_with(peer)?, theirs)))?;
        let who = genesis.names_on(Members::one(member));
        Some(match theirs > PROTOCOL {
            true => phrase!("alone-they-are-newer"),
            false if who.is_empty() => phrase!("alone-board-is-older"),
            false => phrase!("alone-they-are-older", who),
        })
    }

    /// A node nearby is not of this table. It may be a friend who has resumed another game.
    pub fn sight_stranger(&mut self, node: Key, context: &mut Context) {
        let found = self.other_games.iter().find_map(|(handle, terms)| {
            Some((handle, terms, terms.members.iter().position(|it| it.key == node)?))
        });
        let Some((handle, terms, member)) = found else { return };
        let names: Vec<_> =
            terms.names_of(member as MemberId).iter().map(ToString::to_string).collect();
        let notice = phrase!(
            "alone-other-game",
            names,
            game = terms.rules.game().title(),
            table = terms.name,
            handle
        );
        if self.wrong_game.is_none() {
            context.events.push(Event::note(notice.clone()));
            self.wrong_game = Some(notice);
        }
    }

    /// The invitation changes too, since the table's name is of no use to one who can't see it.
    pub fn hide(&mut self, why: Option<Phrase>, context: &mut Context) {
        context.events.extend(why.clone().map(Event::note));
        (self.hidden, self.invited) = (why, None);
    }

    pub fn notice(&self) -> Option<Phrase> {
        let is_lobby = self.listing.as_ref().is_some_and(|it| !it.started);
        if is_lobby {
            self.hidden.clone()
        } else {
            self.wrong_game.clone().or(self.obstacle.clone())
        }
    }
}

/// The id of the game whose result this node lacks.
fn unfinished(phase: &Phase, left: Option<&Playing>) -> Option<Hash> {
    match (left.or(phase.game()), phase) {
        (Some(game), _) => (!game.is_finished()).then(|| game.genesis().id()),
        (None, Phase::Repairing(repairing)) => Some(repairing.repair.genesis().id()),
        (None, _) => None,
    }
}

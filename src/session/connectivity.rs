//! Whom a node dials, what it announces, and how it invites friends. Each is asked for only when it
//! has changed.

use std::collections::BTreeMap;

use super::{Effect, Listing, context::Context, peers::Search, phase::Phase, playing::Playing};
use super::{RelayState, io::UnfinishedGame};
use crate::base::limits::{QUIET, UNREACHABLE};
use crate::base::phrase::Phrase;
use crate::protocol::dice::Hash;
use crate::protocol::log::{Key, MemberId, Members, PROTOCOL};
use crate::view::Event;

#[derive(Default)]
pub struct Connectivity {
    listing: Option<Listing>,
    /// The count of address changes at the last dialling.
    dialled: u64,
    invited: Option<InvitationBasis>,
    /// This computer's other unfinished games.
    other_games: Vec<UnfinishedGame>,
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

/// What the last invitation was made from. A new one is asked for when this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct InvitationBasis {
    /// The node that it leads to.
    via: Key,
    /// The count of address changes.
    moves: u64,
}

impl Connectivity {
    pub fn new(other_games: Vec<UnfinishedGame>) -> Self {
        Self { other_games, ..Self::default() }
    }

    /// Returns whether it has asked for an invitation.
    pub fn invite(&mut self, phase: &Phase, context: &mut Context) -> bool {
        let in_lobby = phase.roster().map(|roster| &roster.offer.name);
        let in_game = phase.genesis().map(|genesis| &genesis.terms().name);
        let Some(table) = in_lobby.or(in_game).filter(|_| context.is_networked) else {
            return false;
        };
        let via = phase.entrance(context);
        let basis = InvitationBasis { via, moves: context.peers.moves() };
        if self.invited.replace(basis) == Some(basis) {
            return false;
        }
        let addresses = context.peers.addresses_of(via);
        context.outbox.push(Effect::Invite { table: table.clone(), via, addresses });
        true
    }

    /// `main_game` is the game that counts, during a side game. `earlier` are the members of the
    /// table's earlier games, who may still come back to them.
    pub fn step(
        &mut self,
        phase: &Phase,
        main_game: Option<&Playing>,
        earlier: impl Iterator<Item = Key>,
        context: &mut Context,
    ) {
        if !context.is_networked {
            return;
        }
        self.dial(phase, main_game, earlier, context);
        self.announce(phase, main_game, context);
        // The room for strangers is small, and players must find some of it free.
        for peer in context.peers.idle_since(context.now.saturating_sub(UNREACHABLE)) {
            context.outbox.push(Effect::HangUp(peer));
        }
        if !context.peers.is_searching() {
            self.wrong_game = None;
        }
        self.other_versions.retain(|&peer, _| !context.peers.is_connected(peer));
        let obstacle = self.find_obstacle(phase, context);
        if obstacle != self.obstacle {
            context.events.extend(obstacle.clone().map(Event::note));
            self.obstacle = obstacle;
        }
    }

    fn dial(
        &mut self,
        phase: &Phase,
        main_game: Option<&Playing>,
        earlier: impl Iterator<Item = Key>,
        context: &mut Context,
    ) {
        let mut wanted = phase.wanted(context);
        let mut seated = phase.seated();
        if let Some(game) = main_game {
            if !game.is_finished() {
                let mut missing = game.sought();
                missing.retain(|peer| !wanted.peers.contains(peer));
                wanted.peers.extend(missing);
                wanted.search = Search::IfAnyIsMissing;
            }
            // Once that game is over its members are still no strangers, and may want another.
            seated.extend(game.member_keys());
        }
        seated.extend(earlier);
        let has_changed = context.peers.seek(wanted, seated, context.now);
        let moves = context.peers.moves();
        if has_changed || moves != self.dialled {
            self.dialled = moves;
            context.outbox.push(Effect::Dial(context.peers.dialling()));
        }
    }

    fn announce(&mut self, phase: &Phase, main_game: Option<&Playing>, context: &mut Context) {
        let listing = main_game.and_then(|game| game.listing(context)).or(phase.listing(context));
        let lacks_member = context.peers.is_searching() && context.peers.is_any_missing();
        let seeking = unfinished(phase, main_game).filter(|_| lacks_member);
        let listing = listing.map(|listing| Listing { seeking, ..listing });
        if listing != self.listing {
            self.listing.clone_from(&listing);
            context.outbox.push(Effect::Announce(listing));
        }
    }

    pub fn note_version(&mut self, peer: Key, theirs: u16, context: &Context) {
        if context.peers.is_of_interest(peer) {
            self.other_versions.insert(peer, theirs);
        }
    }

    /// The way in for phones may change with it.
    pub fn note_relay(&mut self, state: RelayState, context: &mut Context) {
        context.relay = Some(state);
        self.invited = None;
    }

    fn find_obstacle(&self, phase: &Phase, context: &Context) -> Option<Phrase> {
        // A game whose players all reach each other has no need of its relay.
        let needs_relay = phase.genesis().is_none() || context.peers.is_any_missing();
        let relay = context.relay.filter(|_| needs_relay).and_then(RelayState::trouble);
        let Some(genesis) = phase.genesis() else { return relay };
        // Being offline is an obstacle only to one who is alone: two copies on a machine need no network.
        if self.is_offline && context.peers.alone_for(context.now) >= QUIET {
            return Some(phrase!("alone-offline"));
        }
        if relay.is_some() {
            return relay;
        }
        let (member, theirs) = self
            .other_versions
            .iter()
            .find_map(|(&peer, &theirs)| Some((genesis.member_with(peer)?, theirs)))?;
        let who = genesis.names_on(Members::one(member));
        Some(if theirs > PROTOCOL {
            phrase!("alone-they-are-newer")
        } else if who.is_empty() {
            phrase!("alone-board-is-older")
        } else {
            phrase!("alone-they-are-older", who)
        })
    }

    /// A node nearby is not of this table. It may be a friend who has resumed another game.
    pub fn sight_stranger(&mut self, node: Key, context: &mut Context) {
        let found = self.other_games.iter().find_map(|UnfinishedGame { handle, terms }| {
            Some((handle, terms, terms.members.iter().position(|member| member.key == node)?))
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

    /// Notes why the lobby may not be seen nearby, or that it can be again. The invitation changes
    /// too, since the table's name is of no use to one who can't see it.
    pub fn hide(&mut self, why: Option<Phrase>, context: &mut Context) {
        context.events.extend(why.clone().map(Event::note));
        self.hidden = why;
        self.invited = None;
    }

    pub fn notice(&self) -> Option<Phrase> {
        let is_lobby = self.listing.as_ref().is_some_and(|listing| !listing.started);
        if is_lobby {
            self.obstacle.clone().or(self.hidden.clone())
        } else {
            self.wrong_game.clone().or(self.obstacle.clone())
        }
    }
}

/// The id of the game whose result this node lacks.
fn unfinished(phase: &Phase, main_game: Option<&Playing>) -> Option<Hash> {
    match (main_game.or(phase.game()), phase) {
        (Some(game), _) => (!game.is_finished()).then(|| game.genesis().id()),
        (None, Phase::Repairing(repairing)) => Some(repairing.repair.genesis().id()),
        (None, _) => None,
    }
}

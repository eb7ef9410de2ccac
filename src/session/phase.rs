//! The phases of a life at a table, and the ways from one to the next.
//!
//! ```text
//! Gathering ──► Playing ──► Over ──► Playing (a rematch)
//! Repairing ──►    ▲          │
//!                  │          ▼ (the others are in a later game)
//!              Gathering ◄── Watching
//! ```

use std::{sync::Arc, time::Duration};

use super::context::Context;
use super::conversation::Speakers;
use super::gathering::{self, Gathering};
use super::lobby_view;
use super::peers::{Search, Wanted};
use super::playing::{self, Playing};
use super::rematch::Rematch;
use super::repairing::Repairing;
use super::watching::Watching;
use super::{Listing, Resumed, Start};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::limits::TICK;
use crate::base::phrase::Phrase;
use crate::protocol::log::{Genesis, Key, Members};
use crate::protocol::table::lobby::{Rejection, Roster};
use crate::protocol::table::{Memory, Repair};
use crate::view::{Event, GameView, Stage};

pub enum Phase {
    /// In a table's first lobby.
    Gathering(Gathering),
    /// Fetching what a damaged record has lost.
    Repairing(Repairing),
    /// In a game. The rematch only listens, since a faster member can ask for one just before the end.
    Playing(Playing, Rematch),
    /// After a game, in the lobby of the next.
    Over(Playing, Rematch),
    /// At a table, with no seat.
    Watching(Watching),
    Closed,
}

impl Phase {
    pub fn first(start: Start, context: &mut Context) -> Result<Self, Failure> {
        Ok(match start {
            Start::Local(setup) => {
                let seats = setup.players.len() + setup.bots.len();
                Self::Gathering(Gathering::open(setup, None, seats, context)?)
            }
            Start::Host { setup, name, seats } => {
                Self::Gathering(Gathering::open(setup, name, seats, context)?)
            }
            Start::Join { opener, names } => {
                Self::Gathering(Gathering::join(opener, names, context))
            }
            Start::Watch { opener } => Self::Watching(Watching::new(opener)),
            Start::Resume(resumed) => Self::resume(*resumed, context),
        })
    }

    pub fn resume(resumed: Resumed, context: &mut Context) -> Self {
        let Resumed { record, secrets, journal, memory, damage, note, .. } = resumed;
        let genesis = journal.log().genesis().clone();
        let addresses = note.iter().flat_map(|note| &note.addresses);
        for (member, addresses) in genesis.terms().members.iter().zip(addresses) {
            if member.key != context.key {
                context.peers.learn(member.key, addresses);
            }
        }
        if let Some(damage) = damage {
            let remedy = match memory {
                Memory::Whole => {
                    phrase!("damage-goes-on")
                }
                Memory::Damaged(_) => {
                    phrase!("damage-fetched")
                }
                Memory::Lost => phrase!("damage-kept"),
            };
            let message = phrase!("damage-found", path = record, damage, remedy);
            context.events.push(Event::note(message));
        }
        match memory {
            Memory::Whole => Self::playing(Playing::resume(record, journal, secrets, context)),
            Memory::Damaged(intact) => {
                let repair = Repair::new(genesis, intact, context.now);
                Self::Repairing(Repairing::new(repair, secrets, record))
            }
            Memory::Lost => {
                context.fail(Failure::new(ErrorCode::BadRecord, phrase!("damage-lost-memory")));
                Self::Closed
            }
        }
    }

    pub fn playing(game: Playing) -> Self {
        Self::Playing(game, Rematch::default())
    }

    /// Does what is due in this phase, and in each that it leads to. Also returns the game that a
    /// rematch has replaced, if one has.
    pub fn step(self, context: &mut Context) -> (Self, Option<Playing>) {
        let stay = match self {
            Self::Gathering(mut gathering) => {
                match gathering.step(&context.peers.spectators(), context) {
                    Ok(Some(game)) => {
                        gathering.tell(context);
                        return Self::playing(game).step(context);
                    }
                    Ok(None) => gathering.tell(context),
                    Err(failure) => context.fail(failure),
                }
                Self::Gathering(gathering)
            }
            Self::Repairing(mut repairing) => match repairing.step(context) {
                Some(game) => return Self::playing(game).step(context),
                None => Self::Repairing(repairing),
            },
            Self::Playing(game, _) if game.will_never_start(context) => {
                game.discard(context);
                context.fail(gathering::rejection(Rejection::Closed));
                Self::Closed
            }
            Self::Playing(mut game, rematch) => {
                game.step(context);
                if game.is_finished() {
                    return Self::Over(game, rematch).step(context);
                }
                Self::Playing(game, rematch)
            }
            Self::Over(mut game, mut rematch) => {
                game.step(context);
                if context.closing.is_none()
                    && let Some(next) = rematch.step(&game, context)
                {
                    return (Self::playing(next).step(context).0, Some(game));
                }
                if let Some(watching) = rematch.catch_up(&game, context) {
                    return (Self::Watching(watching), Some(game));
                }
                Self::Over(game, rematch)
            }
            Self::Watching(mut watching) => {
                watching.step(context);
                Self::Watching(watching)
            }
            Self::Closed => Self::Closed,
        };
        (stay, None)
    }

    /// The game in which this node has a seat, running or over.
    pub fn game(&self) -> Option<&Playing> {
        match self {
            Self::Playing(game, _) | Self::Over(game, _) => Some(game),
            _ => None,
        }
    }

    pub fn game_mut(&mut self) -> Option<&mut Playing> {
        match self {
            Self::Playing(game, _) | Self::Over(game, _) => Some(game),
            _ => None,
        }
    }

    pub fn gathering(&self) -> Option<&Gathering> {
        match self {
            Self::Gathering(gathering) => Some(gathering),
            Self::Over(_, rematch) => rematch.gathering.as_ref(),
            _ => None,
        }
    }

    pub fn gathering_mut(&mut self) -> Option<&mut Gathering> {
        match self {
            Self::Gathering(gathering) => Some(gathering),
            Self::Over(_, rematch) => rematch.gathering.as_mut(),
            _ => None,
        }
    }

    /// The terms of the game that this node plays, repairs or watches.
    pub fn genesis(&self) -> Option<&Arc<Genesis>> {
        match self {
            Self::Repairing(repairing) => Some(repairing.repair.genesis()),
            Self::Watching(watching) => watching.game.as_ref().map(|game| game.genesis()),
            _ => self.game().map(Playing::genesis),
        }
    }

    /// The roster of the table's first lobby, while that is open.
    pub fn roster(&self) -> Option<&Roster> {
        match self {
            Self::Gathering(gathering) => gathering.roster(),
            Self::Watching(watching) => watching.roster(),
            _ => None,
        }
    }

    /// Who may chat as a player: the lobby's parties, or the game's members and the next lobby's newcomers.
    pub fn speakers(&self) -> Speakers {
        if let Some(roster) = self.roster() {
            return Speakers::of_lobby(roster);
        }
        let mut speakers = match self {
            Self::Watching(Watching { game: Some(game), .. }) => {
                Speakers::of_game(game.genesis(), game.fellows())
            }
            Self::Playing(game, _) | Self::Over(game, _) => {
                let me = Members::one(game.table.member());
                Speakers::of_game(game.genesis(), game.table.fellows() | game.board() | me)
            }
            _ => return Speakers::default(),
        };
        if let Self::Over(game, rematch) = self
            && let Some(roster) = rematch.roster()
        {
            speakers.add_newcomers(roster, game.genesis());
        }
        speakers
    }

    pub fn deadline(&self, context: &Context) -> Option<Duration> {
        // A session that is closing no longer runs the game that its lobby has signed.
        let lobby = self.gathering().filter(|_| context.closing.is_none());
        let signed = lobby.and_then(|lobby| lobby.signed.as_ref());
        let games = self.game().into_iter().chain(signed).filter_map(|game| game.deadline(context));
        let other = match self {
            Self::Repairing(repairing) => Some(repairing.repair.deadline()),
            Self::Watching(watching) => watching.deadline(context.now),
            _ => None,
        };
        games.chain(other).min()
    }

    /// Whom this node dials.
    pub fn wanted(&self, context: &Context) -> Wanted {
        let all_of = |peers| Wanted { peers, search: Search::IfAnyIsMissing };
        match self {
            Self::Gathering(gathering) => gathering.wanted(context),
            Self::Repairing(repairing) => all_of(repairing.others()),
            Self::Playing(game, _) => all_of(game.sought()),
            Self::Over(game, rematch) => rematch.wanted(game, context),
            Self::Watching(watching) => watching.wanted(context),
            Self::Closed => Wanted::default(),
        }
    }

    /// The nodes that have a seat with this one. A spectator has no say in that.
    pub fn seated(&self) -> Vec<Key> {
        match self {
            Self::Watching(_) => Vec::new(),
            Self::Over(game, rematch) => {
                let mut keys = game.member_keys();
                let is_newcomer = |key: &Key| game.genesis().member_with(*key).is_none();
                keys.extend(party_keys(rematch.roster()).filter(is_newcomer));
                keys
            }
            _ if let Some(genesis) = self.genesis() => genesis.keys(genesis.members()),
            _ => party_keys(self.roster()).collect(),
        }
    }

    /// What this node announces on the local network, if anything.
    pub fn listing(&self, context: &Context) -> Option<Listing> {
        match self {
            Self::Gathering(gathering) => gathering.listing(context),
            Self::Repairing(repairing) if context.peers.is_searching() => {
                Some(playing::listing(repairing.repair.genesis().terms()))
            }
            Self::Over(game, Rematch { gathering: Some(lobby), .. })
                if let Some(listing) = lobby.listing(context) =>
            {
                // The table keeps its size, with one seat more once that is taken up.
                let played = game.genesis().terms().players.len() as u8;
                let seats = played.max(listing.taken + 1).min(listing.seats);
                Some(Listing { room: game.genesis().key(0), seats, ..listing })
            }
            Self::Playing(game, _) | Self::Over(game, _) => game.listing(context),
            _ => None,
        }
    }

    /// The node through which friends are invited.
    pub fn entrance(&self, context: &Context) -> Key {
        match self {
            Self::Gathering(gathering) => gathering.opener().unwrap_or(context.key),
            Self::Watching(watching) => watching.opener(),
            Self::Over(_, Rematch { gathering: Some(lobby), .. }) => {
                lobby.opener().unwrap_or(context.key)
            }
            _ => context.key,
        }
    }

    /// What the screen shows. There is nothing for the instant between a lobby and its game, and the
    /// lobby then stays up.
    pub fn stage(&self, context: &Context) -> Option<Stage> {
        let game = |view: GameView| Stage::Game(Box::new(view));
        let stage = match self {
            Self::Gathering(lobby) => {
                return lobby_view::stage(lobby.roster(), lobby.opener(), false, context);
            }
            Self::Watching(watching) => return watching.stage(context),
            Self::Playing(playing, _) => playing.view(context).map(game),
            Self::Over(playing, rematch) => playing.view(context).map(|mut view| {
                if let Some(outcome) = &mut view.outcome {
                    rematch.fill_in(outcome, playing, context);
                }
                game(view)
            }),
            Self::Repairing(_) | Self::Closed => None,
        };
        let is_held_up = context.peers.alone_for(context.now) >= TICK
            || self.game().is_some_and(|game| game.is_undrawn_after(TICK, context));
        let waiting = || Stage::Connecting { doing: phrase!("doing-waiting") };
        stage.or_else(|| is_held_up.then(waiting))
    }

    /// Something that stays true until it is put right, with what to do.
    pub fn notice(&self, context: &Context) -> Option<Phrase> {
        match self {
            Self::Repairing(_) => context.is_unreachable().then(|| phrase!("damage-stuck")),
            Self::Playing(game, _) => game.notice(context),
            Self::Over(game, rematch) => rematch.notice(game, context),
            Self::Watching(watching) => watching.notice(context),
            Self::Gathering(_) | Self::Closed => None,
        }
    }
}

fn party_keys(roster: Option<&Roster>) -> impl Iterator<Item = Key> {
    roster.into_iter().flat_map(|roster| &roster.parties).map(|party| party.key)
}

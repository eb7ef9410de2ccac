//! Side games. Too few to go on may finish from the game's position at a table of their own, with
//! new chains and bots in the empty seats. The game itself runs on unseen, and its seat is offered
//! again once enough are there.
//!
//! There is no lobby: each who wants one says with whom, and the terms follow from what they said.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{GameTag, Message, context::Context, playing::Playing, present::names};
use crate::base::limits::{QUIET, TICK};
use crate::base::phrase::Phrase;
use crate::bot::Level;
use crate::protocol::dice::{Chain, Link};
use crate::protocol::log::{
    Genesis, Key, Log, Member, MemberId, Members, Origin, Owner, PROTOCOL, Parting, Player, Terms,
};
use crate::protocol::table::{Return, Secrets};
use crate::view::{Event, EventKind, GameView, Waiting};

/// A member's wish for a side game. It is repeated for as long as it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    /// The members of the game who would play it.
    company: Members,
    /// How many steps of the game the sender holds. The side game starts where all have got to.
    plays: u32,
    date: u64,
    tip: Link,
}

/// This node's own proposal.
struct OwnProposal {
    proposal: Proposal,
    origin: Origin,
    chain: Chain,
    made_at: Duration,
    repeat_at: Duration,
    /// Until then, what is heard may be about terms that this node has given up.
    signs_at: Duration,
}

struct HeardProposal {
    proposal: Proposal,
    at: Duration,
}

#[derive(Default)]
pub struct SideGames {
    own: Option<OwnProposal>,
    heard: BTreeMap<MemberId, HeardProposal>,
    /// A side game that is stored, and whose start this node has not seen signed by all.
    pub signed: Option<Playing>,
    /// The game that counts, while a side game is on the screen.
    pub main_game: Option<Playing>,
    /// What the player was last told of either.
    told: Option<Waiting>,
}

impl SideGames {
    /// The player wants one, with the others who are here and still play. Asked again after they have
    /// not all agreed, it leaves out those who have not.
    pub fn propose(&mut self, game: &Playing, context: &mut Context) {
        if self.own.as_ref().is_some_and(|own| !own.is_late(game, context)) {
            return;
        }
        let table = &game.table;
        let log = table.log();
        let plays_on = |member| {
            let seats = log.cursor().seats_of(log.genesis(), Members::one(member));
            seats.is_empty() || seats.into_iter().any(|seat| log.cursor().state.is_playing(seat))
        };
        let me = Members::one(table.member());
        let here = (table.in_touch() & log.genesis().seated()) - table.awaited().overdue;
        let company = match &self.own {
            None => here.filter(plays_on) | me,
            Some(own) => {
                let willing = (own.proposal.company & self.proposers()) | me;
                if willing == own.proposal.company { me } else { willing }
            }
        };
        self.give_up(context);
        self.own = Some(OwnProposal::new(log, company, context));
    }

    pub fn hear(&mut self, game: &Playing, peer: Key, proposal: Proposal, now: Duration) {
        if let Some(member) = game.genesis().member_with(peer) {
            self.heard.insert(member, HeardProposal { proposal, at: now });
        }
    }

    /// Returns the side game once it has started. `game` is the one on the screen.
    pub fn step(&mut self, game: &Playing, context: &mut Context) -> Option<Playing> {
        self.heard.retain(|_, heard| context.now < heard.at + QUIET);
        if self.own.is_some() && self.signed.is_none() && !game.table.awaited().is_short {
            self.give_up(context);
        }
        let own = self.own.as_mut()?;
        if context.now >= own.repeat_at {
            own.repeat_at = context.now + TICK;
            let message = Message::SideGame(GameTag::of(game.genesis()), own.proposal);
            context.send(game.genesis().keys(game.table.others()), message);
        }
        let may_sign = context.now >= own.signs_at;
        match (self.terms(game), &self.signed) {
            (Some(terms), None) if may_sign => self.sign(terms, context),
            (Some(terms), Some(signed)) if terms != *signed.genesis().terms() => {
                // The terms have changed since this node signed. A chain goes into one game at most,
                // so it draws a new one, as will any other who has signed. It waits for their new
                // tips before it signs again, or each would undo the other's terms for ever.
                let OwnProposal { proposal, made_at, .. } = self.own.take()?;
                self.give_up(context);
                let own = OwnProposal::new(game.table.log(), proposal.company, context);
                self.own = Some(OwnProposal { made_at, signs_at: context.now + QUIET, ..own });
            }
            (None, Some(signed)) if signed.will_never_start(context) => self.give_up(context),
            _ => {}
        }
        self.signed.as_mut()?.step_unseen(context);
        let started = self.signed.take_if(|signed| signed.has_started())?;
        self.own = None;
        self.heard.clear();
        Some(started)
    }

    /// A side game takes the place of `game` on the screen.
    pub fn put_aside(&mut self, game: Playing, context: &mut Context) {
        if self.main_game.is_some() {
            game.quit(context);
        } else {
            self.main_game = Some(game);
        }
    }

    /// The game that was left, if its seat is on offer.
    pub fn take_seat(&mut self) -> Option<Playing> {
        let mut game = self.main_game.take_if(|game| offer(game).is_some())?;
        game.show_again();
        game.table.take_seat();
        Some(game)
    }

    /// Keeps the game that was left going, and tells the player what has changed.
    pub fn tell(&mut self, game: Option<&Playing>, context: &mut Context) {
        if let Some(main_game) = &mut self.main_game {
            main_game.step_aside(context);
        }
        let waiting = game.and_then(|game| self.waiting(game, context));
        if waiting == self.told {
            return;
        }
        self.told.clone_from(&waiting);
        if let Some(Waiting { seats, text, counts, offers_seat, can_go_on, .. }) = waiting {
            let is_question = offers_seat || can_go_on;
            context.events.push(if is_question {
                Event::new(EventKind::Waiting { seats, counts, offers_seat }, text)
            } else {
                Event::note(Phrase::sentence(&text))
            });
        }
    }

    pub fn fill_in(&self, view: &mut GameView) {
        view.waiting = self.told.clone().or(view.waiting.take());
        view.closing_concedes |= self.main_game.as_ref().is_some_and(Playing::closing_concedes);
    }

    /// The session is closing.
    pub fn close(&mut self, context: &mut Context) {
        self.give_up(context);
        if let Some(main_game) = &mut self.main_game {
            main_game.part(Parting::Wait);
        }
    }

    pub fn give_up(&mut self, context: &mut Context) {
        self.own = None;
        if let Some(signed) = self.signed.take() {
            signed.discard(context);
        }
    }

    /// What there is to say beyond what `game` says for itself.
    fn waiting(&self, game: &Playing, context: &Context) -> Option<Waiting> {
        if let Some(text) = self.main_game.as_ref().and_then(offer) {
            return Some(Waiting { offers_seat: true, ..Waiting::new(Vec::new(), text) });
        }
        let log = game.table.log();
        let overdue = game.overdue().filter(|overdue| !overdue.counts)?;
        let Some(own) = &self.own else {
            let proposers = self.proposers();
            let text = phrase!("waiting-side-game-ready", who = names(log, proposers));
            return (!proposers.is_empty()).then_some(Waiting { text, ..overdue });
        };
        let me = Members::one(game.table.member());
        let missing = own.proposal.company - self.proposers() - me;
        let who = names(log, if missing.is_empty() { own.proposal.company - me } else { missing });
        if own.is_late(game, context) {
            return Some(Waiting { text: phrase!("waiting-side-game-late", who), ..overdue });
        }
        let text = phrase!("waiting-side-game-agreement", who);
        Some(Waiting { text, can_go_on: false, agreed: true, ..overdue })
    }

    fn proposers(&self) -> Members {
        self.heard.keys().copied().collect()
    }

    /// The side game's terms, once all its company have proposed it.
    fn terms(&self, game: &Playing) -> Option<Terms> {
        let own = self.own.as_ref()?;
        let company = own.proposal.company;
        let proposal_of = |member| {
            if member == game.table.member() {
                return Some(own.proposal);
            }
            let theirs = self.heard.get(&member)?.proposal;
            (theirs.company == company).then_some(theirs)
        };
        let proposals: Vec<Proposal> = company.iter().map(proposal_of).collect::<Option<_>>()?;
        let mut origin = own.origin.clone();
        let held_by_all = proposals.iter().map(|proposal| proposal.plays).min()?;
        origin.plays.truncate(held_by_all as usize);
        let genesis = game.genesis();
        let cursor = game.table.cursor();
        let terms = genesis.terms();
        let member = |(id, proposal): (MemberId, &Proposal)| Member {
            key: genesis.key(id),
            tip: proposal.tip,
        };
        let player = |player: &Player| {
            let Owner::Member(id) = player.owner else { return player.clone() };
            // Members are numbered afresh, and a bot takes the seat of each who is not there.
            let owner = match company.iter().position(|member| member == id) {
                Some(new_id) => Owner::Member(new_id as MemberId),
                None => Owner::Bot(Level::Normal),
            };
            Player { name: player.name.clone(), owner }
        };
        // Those who chose no colour were given one by the draw, and keep it.
        let mut colours = terms.colours.clone();
        for (&id, &colour) in origin.order.iter().zip(cursor.colours().unwrap_or_default()) {
            colours[usize::from(id)] = Some(colour);
        }
        Some(Terms {
            protocol: PROTOCOL,
            policy: Some(terms.policy()),
            members: company.iter().zip(&proposals).map(member).collect(),
            players: terms.players.iter().map(player).collect(),
            colours,
            date: proposals[0].date,
            origin: Some(origin),
            ..terms.clone()
        })
    }

    fn sign(&mut self, terms: Terms, context: &mut Context) {
        let Some(own) = &self.own else { return };
        let Ok(genesis) = Genesis::new(terms) else { return };
        let Some(member) = genesis.member_with(context.key) else { return };
        let identity = context.options.identity.clone();
        let secrets = Secrets { member, identity, chain: own.chain.clone() };
        self.signed = Some(Playing::begin(Arc::new(genesis), secrets, context));
    }
}

impl OwnProposal {
    fn new(log: &Log, company: Members, context: &mut Context) -> Self {
        let terms = log.genesis().terms();
        let mut origin = Origin::of(log);
        // A side game of a side game still stands beside the game that counts.
        origin.game = terms.origin_id().unwrap_or(origin.game);
        let chain = Terms::chain(PROTOCOL, terms.max_rolls, context.key, context.seeds.draw());
        let proposal = Proposal {
            company,
            plays: origin.plays.len() as u32,
            date: context.now.as_secs(),
            tip: chain.tip(),
        };
        let now = context.now;
        Self { proposal, origin, chain, made_at: now, repeat_at: now, signs_at: now }
    }

    /// Whether the others have had time enough to agree.
    fn is_late(&self, game: &Playing, context: &Context) -> bool {
        context.now >= self.made_at + context.patience(game.genesis().terms()).grace + QUIET
    }
}

/// The question to a side game's player, if the game that they left has something for them.
fn offer(main_game: &Playing) -> Option<Phrase> {
    if main_game.is_finished() {
        Some(phrase!("waiting-game-finished"))
    } else if main_game.table.has_enough() || main_game.table.returning() == Some(Return::Held) {
        Some(phrase!("waiting-game-goes-on"))
    } else {
        None
    }
}

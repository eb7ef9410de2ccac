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
struct Plan {
    proposal: Proposal,
    origin: Origin,
    chain: Chain,
    made_at: Duration,
    repeat_at: Duration,
    /// Until then, what is heard may be about terms that this node has given up.
    signs_at: Duration,
}

struct Heard {
    proposal: Proposal,
    at: Duration,
}

#[derive(Default)]
pub struct SideGames {
    plan: Option<Plan>,
    heard: BTreeMap<MemberId, Heard>,
    /// A side game that is stored, and whose start this node has not seen signed by all.
    pub signed: Option<Playing>,
    /// The game itself, while a side game is on the screen.
    pub left: Option<Playing>,
    /// What the player was last told of either.
    told: Option<Waiting>,
}

impl SideGames {
    /// The player wants one, with the others who are here and still play. Asked again after they have
    /// not all agreed, it leaves out those who have not.
    pub fn propose(&mut self, game: &Playing, context: &mut Context) {
        if self.plan.as_ref().is_some_and(|plan| !plan.is_late(game, context)) {
            return;
        }
        let (table, log) = (&game.table, game.table.log());
        let plays_on = |member| {
            let seats = log.cursor().seats_of(log.genesis(), Members::one(member));
            seats.is_empty() || seats.into_iter().any(|seat| log.cursor().state.is_playing(seat))
        };
        let me = Members::one(table.member());
        let here = (table.in_touch() & log.genesis().seated()) - table.awaited().overdue;
        let company = match &self.plan {
            None => here.filter(plays_on) | me,
            Some(plan) => {
                let willing = (plan.proposal.company & self.proposers()) | me;
                if willing == plan.proposal.company { me } else { willing }
            }
        };
        self.give_up(context);
        self.plan = Some(Plan::new(log, company, context));
    }

    pub fn hear(&mut self, game: &Playing, peer: Key, proposal: Proposal, now: Duration) {
        if let Some(member) = game.genesis().member_with(peer) {
            self.heard.insert(member, Heard { proposal, at: now });
        }
    }

    /// Returns the side game once it has started. `game` is the one on the screen.
    pub fn step(&mut self, game: &Playing, context: &mut Context) -> Option<Playing> {
        self.heard.retain(|_, heard| context.now < heard.at + QUIET);
        if self.plan.is_some() && self.signed.is_none() && !game.table.awaited().is_short {
            self.give_up(context);
        }
        let plan = self.plan.as_mut()?;
        if context.now >= plan.repeat_at {
            plan.repeat_at = context.now + TICK;
            let message = Message::SideGame(GameTag::of(game.genesis()), plan.proposal);
            context.send(game.genesis().keys(game.table.others()), message);
        }
        let may_sign = context.now >= plan.signs_at;
        match (self.terms(game), &self.signed) {
            (Some(terms), None) if may_sign => self.sign(terms, context),
            (Some(terms), Some(signed)) if terms != *signed.genesis().terms() => {
                // A chain goes into one game at most. Any other who has signed will draw a new one
                // too, and to sign before that would have each undo the other's for ever.
                let Plan { proposal, made_at, .. } = self.plan.take()?;
                self.give_up(context);
                let plan = Plan::new(game.table.log(), proposal.company, context);
                self.plan = Some(Plan { made_at, signs_at: context.now + QUIET, ..plan });
            }
            (None, Some(signed)) if signed.will_never_start(context) => self.give_up(context),
            _ => {}
        }
        self.signed.as_mut()?.step_unseen(context);
        let started = self.signed.take_if(|signed| signed.has_started())?;
        self.plan = None;
        self.heard.clear();
        Some(started)
    }

    /// A side game takes the place of `game` on the screen.
    pub fn put_aside(&mut self, game: Playing, context: &mut Context) {
        if self.left.is_some() {
            game.quit(context);
        } else {
            self.left = Some(game);
        }
    }

    /// The game that was left, if its seat is on offer.
    pub fn take_seat(&mut self) -> Option<Playing> {
        let mut game = self.left.take_if(|game| offer(game).is_some())?;
        game.show_again();
        game.table.take_seat();
        Some(game)
    }

    /// Keeps the game that was left going, and tells the player what has changed.
    pub fn tell(&mut self, game: Option<&Playing>, context: &mut Context) {
        if let Some(left) = &mut self.left {
            left.step_aside(context);
        }
        let waiting = game.and_then(|game| self.waiting(game, context));
        if waiting == self.told {
            return;
        }
        self.told.clone_from(&waiting);
        if let Some(Waiting { seats, text, counts, offers_seat, can_go_on, .. }) = waiting {
            context.events.push(match offers_seat || can_go_on {
                true => Event::new(EventKind::Waiting { seats, counts, offers_seat }, text),
                false => Event::note(Phrase::sentence(&text)),
            });
        }
    }

    pub fn fill_in(&self, view: &mut GameView) {
        view.waiting = self.told.clone().or(view.waiting.take());
        view.closing_concedes |= self.left.as_ref().is_some_and(Playing::closing_concedes);
    }

    /// The session is closing.
    pub fn close(&mut self, context: &mut Context) {
        self.give_up(context);
        if let Some(left) = &mut self.left {
            left.part(Parting::Wait);
        }
    }

    pub fn give_up(&mut self, context: &mut Context) {
        self.plan = None;
        if let Some(signed) = self.signed.take() {
            signed.release(true, context);
        }
    }

    /// What there is to say beyond what `game` says for itself.
    fn waiting(&self, game: &Playing, context: &Context) -> Option<Waiting> {
        if let Some(text) = self.left.as_ref().and_then(offer) {
            return Some(Waiting { offers_seat: true, ..Waiting::new(Vec::new(), text) });
        }
        let log = game.table.log();
        let overdue = game.overdue().filter(|overdue| !overdue.counts)?;
        let Some(plan) = &self.plan else {
            let proposers = self.proposers();
            let text = phrase!("waiting-side-game-ready", who = names(log, proposers));
            return (!proposers.is_empty()).then_some(Waiting { text, ..overdue });
        };
        let me = Members::one(game.table.member());
        let missing = plan.proposal.company - self.proposers() - me;
        let who = names(log, if missing.is_empty() { plan.proposal.company - me } else { missing });
        Some(match plan.is_late(game, context) {
            true => Waiting { text: phrase!("waiting-side-game-late", who), ..overdue },
            false => Waiting {
                text: phrase!("waiting-side-game-agreement", who),
                can_go_on: false,
                agreed: true,
                ..overdue
            },
        })
    }

    fn proposers(&self) -> Members {
        self.heard.keys().copied().collect()
    }

    /// The side game's terms, once all its company have proposed it.
    fn terms(&self, game: &Playing) -> Option<Terms> {
        let plan = self.plan.as_ref()?;
        let company = plan.proposal.company;
        let proposal_of = |member| match member == game.table.member() {
            true => Some(plan.proposal),
            false => Some(self.heard.get(&member)?.proposal).filter(|its| its.company == company),
        };
        let proposals: Vec<Proposal> = company.iter().map(proposal_of).collect::<Option<_>>()?;
        let mut origin = plan.origin.clone();
        origin.plays.truncate(proposals.iter().map(|proposal| proposal.plays).min()? as usize);
        let (genesis, cursor) = (game.genesis(), game.table.cursor());
        let terms = genesis.terms();
        let member = |(id, proposal): (MemberId, &Proposal)| Member {
            key: genesis.key(id),
            tip: proposal.tip,
        };
        let player = |player: &Player| {
            let owner = match player.owner {
                Owner::Member(id) => company.iter().position(|member| member == id),
                Owner::Bot(_) => return player.clone(),
            };
            let owner = owner.map_or(Owner::Bot(Level::Normal), |at| Owner::Member(at as MemberId));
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
        let (Ok(genesis), Some(plan)) = (Genesis::new(terms), &self.plan) else { return };
        let Some(member) = genesis.member_with(context.key) else { return };
        let identity = context.options.identity.clone();
        let secrets = Secrets { member, identity, chain: plan.chain.clone() };
        self.signed = Some(Playing::begin(Arc::new(genesis), secrets, context));
    }
}

impl Plan {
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
fn offer(left: &Playing) -> Option<Phrase> {
    if left.is_finished() {
        Some(phrase!("waiting-game-finished"))
    } else if left.table.has_enough() || left.table.returning() == Some(Return::Held) {
        Some(phrase!("waiting-game-goes-on"))
    } else {
        None
    }
}

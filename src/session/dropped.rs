//! The others have gone on without this node. It watches their game, and keeps its own table open
//! in case they were the cheats.

use super::peers::{Search, Wanted};
use super::playing::{Playing, lost_memory};
use super::{Message, context::Context, present::names, watching::Watched};
use crate::failure::{ErrorCode, Failure};
use crate::log::{Key, Log, Members};
use crate::phrase::Phrase;
use crate::table::Gossip;
use crate::view::GameView;

pub struct Dropped {
    pub own: Playing,
    /// The game that went on, once one of its players has been heard.
    pub theirs: Option<Watched>,
    /// The connected players of that game, each of whom has been asked to let this node watch.
    sources: Members,
    trouble: Failure,
}

impl Dropped {
    pub fn new(own: Playing, context: &mut Context) -> Self {
        let trouble = went_on(own.table.log(), own.table.gone_on(), !context.options.scripted);
        context.report(&trouble);
        Self { own, theirs: None, sources: Members::NONE, trouble }
    }

    /// A connection with `peer` has begun or ended.
    pub fn reconnected(&mut self, peer: Key) {
        let member = self.own.genesis().member_with(peer);
        self.sources = self.sources - member.into_iter().collect();
        if let Some(theirs) = &mut self.theirs {
            theirs.follower.disconnected(peer);
        }
    }

    pub fn receive(&mut self, peer: Key, gossip: &Gossip, context: &Context) {
        let is_source =
            self.own.genesis().member_with(peer).is_some_and(|it| self.sources.contains(it));
        if let (true, Some(theirs)) = (is_source, &mut self.theirs) {
            theirs.follower.receive(peer, gossip, context.now);
        }
    }

    pub fn step(&mut self, context: &mut Context) {
        self.own.step_unseen(context);
        if context.options.scripted || context.closing.is_some() || planted!(DroppedPlayerNotShown)
        {
            return;
        }
        let genesis = self.own.genesis();
        for member in (self.own.table.gone_on() - self.sources).iter() {
            let peer = genesis.key(member);
            if context.peers.is_connected(peer) {
                // This node's own record stays as it is, so the copy needs another name.
                let begin =
                    || Watched::begin(genesis.clone(), Key(context.seeds.draw()), true, context);
                self.theirs.get_or_insert_with(begin).follower.connected(peer);
                self.sources |= Members::one(member);
                context.send([peer], Message::Watch);
            }
        }
        if let Some(theirs) = &mut self.theirs {
            theirs.step(context);
        }
    }

    /// Back to this node's own table, which the player has chosen or the others turn out to share.
    pub fn into_own(mut self, context: &mut Context) -> Playing {
        if let Some(theirs) = self.theirs {
            theirs.release(context);
        }
        self.own.presenter.restart();
        self.own
    }

    pub fn wanted(&self) -> Wanted {
        if self.theirs.as_ref().is_some_and(Watched::is_finished) {
            return Wanted::default();
        }
        Wanted { peers: self.own.others(), search: Search::IfAllAreMissing }
    }

    pub fn view(&self, context: &Context) -> Option<GameView> {
        let theirs = self.theirs.as_ref().and_then(|theirs| theirs.view(context));
        let mut view =
            theirs.or_else(|| Some(GameView { waiting: None, ..self.own.view(context)? }))?;
        view.waiting = self.own.overdue().or(view.waiting);
        Some(GameView { dropped: true, ..view })
    }

    pub fn notice(&self) -> Phrase {
        if self.own.table.has_lost_memory() && self.theirs.is_none() {
            return lost_memory().message;
        }
        self.trouble.message.clone()
    }
}

/// `who` may be empty, if it was an earlier run that heard them.
pub fn went_on(log: &Log, who: Members, watches: bool) -> Failure {
    let news = if who.is_empty() {
        phrase!("dropped-by-others")
    } else {
        phrase!("dropped-by", who = names(log, who))
    };
    let advice = if watches { phrase!("dropped-shown") } else { phrase!("dropped-watch") };
    Failure::new(ErrorCode::Dropped, Phrase::paragraph([news, advice]))
}

//! Watching: a lobby, its game, and each rematch.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::gathering;
use super::lobby_view::{self, AnnouncedPlayers};
use super::peers::{Search, Wanted};
use super::{
    Effect, Message, Write, availability::Availabilities, clock::TurnClock, context::Context,
    present, present::Presenter,
};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::protocol::dice::Hash;
use crate::protocol::log::{Genesis, Key, Members, Place, Terms};
use crate::protocol::table::Follower;
use crate::protocol::table::lobby::{self, Rejection, Roster};
use crate::view::saved::{Note, SavedStatus};
use crate::view::{GameView, Stage};

/// One game as a spectator follows it, with its record.
pub struct Watched {
    pub follower: Follower,
    pub availabilities: Availabilities,
    clock: TurnClock,
    presenter: Presenter,
    record: PathBuf,
    noted: Option<SavedStatus>,
}

impl Watched {
    fn begin(genesis: Arc<Genesis>, context: &mut Context) -> Self {
        let record = context.create(&genesis, None);
        Self {
            follower: Follower::new(genesis, context.now),
            availabilities: Availabilities::default(),
            clock: TurnClock::default(),
            presenter: Presenter::new(&record, None, false),
            record,
            noted: None,
        }
    }

    pub fn genesis(&self) -> &Arc<Genesis> {
        self.follower.log().genesis()
    }

    pub fn is_finished(&self) -> bool {
        self.follower.log().cursor().is_finished()
    }

    fn dealers(&self) -> Members {
        self.genesis().dealers(self.follower.log().cursor().attendance)
    }

    fn cheats(&self) -> Members {
        let attendance = self.follower.log().cursor().attendance;
        attendance.filter(|_, place| place == Place::Out) & self.genesis().seated()
    }

    /// The members who are at the table, whether they deal just now or not.
    pub fn fellows(&self) -> Members {
        self.genesis().members() - self.cheats()
    }

    pub fn step(&mut self, context: &mut Context) {
        let output = self.follower.poll(context.now);
        let log = self.follower.log();
        if output.afresh {
            self.presenter.restart();
        }
        if !output.store.is_empty() {
            let record = self.record.clone();
            context.outbox.push(Effect::Store(Write::Append { record, items: output.store }));
        }
        context.send_gossip(log.genesis(), output.send);
        let status = if self.is_finished() { SavedStatus::Finished } else { SavedStatus::Watched };
        if self.noted.replace(status) != Some(status) {
            let record = self.record.clone();
            context.outbox.push(Effect::Note { record, note: Note::new(log, status) });
        }
        self.presenter.tell(log, output.show, false, context);
        self.presenter.tell_away(&self.availabilities.away(log), context);
        self.clock.follow(log, self.availabilities.is_deserted(log), context.now);
        self.presenter.tell_departures(log, self.dealers(), context);
    }

    pub fn view(&self, context: &Context) -> Option<GameView> {
        let log = self.follower.log();
        let mut view = self.presenter.view(log, Members::NONE)?;
        let needed = present::needed(log);
        view.timer = self.clock.timer(context.now);
        view.deserted = self.availabilities.is_deserted(log) && view.outcome.is_none();
        view.waiting = self.presenter.waiting(log, needed, Members::NONE, view.deserted);
        Some(view)
    }

    /// A copy with nothing in it is not worth keeping.
    pub fn release(self, context: &mut Context) {
        let delete = self.follower.log().cursor().round() == 0;
        context.outbox.push(Effect::Release { record: self.record, delete });
    }
}

/// The phase of a node that came to watch.
pub struct Watching {
    /// The node that it came to.
    opener: Key,
    roster: Option<Roster>,
    announced: AnnouncedPlayers,
    pub game: Option<Watched>,
    /// A game that has begun, to be watched once the last one has been seen to its end.
    next: Option<Arc<Genesis>>,
    /// Every game that it has been told of. A slow member may still speak of an old one.
    known: Vec<Hash>,
    /// Who asked for a seat after a game's end, and before its opener had sent the next roster.
    pub early_sitters: Option<Vec<Name>>,
    /// Who played at this table before, and has a seat kept in its next game.
    pub reserved: Option<Vec<Name>>,
}

impl Watching {
    pub fn new(opener: Key) -> Self {
        Self {
            opener,
            roster: None,
            announced: AnnouncedPlayers::default(),
            game: None,
            next: None,
            known: Vec::new(),
            early_sitters: None,
            reserved: None,
        }
    }

    pub fn connected(&mut self, peer: Key, context: &mut Context) {
        context.send([peer], Message::Watch);
        if self.reserved.is_some() {
            context.send([peer], Message::Reserve);
        }
        if let Some(game) = &mut self.game {
            game.follower.connected(peer);
        }
    }

    pub fn opener(&self) -> Key {
        self.opener
    }

    /// Whether `node` plays in a game that this node is about to watch.
    pub fn knows(&self, node: Key) -> bool {
        self.next.as_ref().is_some_and(|next| next.member_with(node).is_some())
    }

    /// The lobby, until the first game begins.
    pub fn roster(&self) -> Option<&Roster> {
        if self.game.is_some() { None } else { self.roster.as_ref() }
    }

    /// Whether a game has ended, and the lobby of the next is still to be heard of.
    pub fn awaits_lobby(&self, context: &Context) -> bool {
        self.game.as_ref().is_some_and(Watched::is_finished)
            && self.next.is_none()
            && self.open_lobby(context).is_none()
            && !context.peers.connected().is_empty()
    }

    /// The lobby in which this node could take a seat: the first, or the one after a game.
    pub fn open_lobby(&self, context: &Context) -> Option<&Roster> {
        let is_between_games =
            self.game.as_ref().is_none_or(Watched::is_finished) && self.next.is_none();
        let roster = self.roster.as_ref()?;
        let is_opener_here = context.peers.is_connected(roster.parties[0].key);
        (is_between_games && is_opener_here).then_some(roster)
    }

    pub fn receive_lobby(&mut self, peer: Key, message: lobby::Message, context: &mut Context) {
        let is_member =
            self.game.as_ref().is_some_and(|game| game.genesis().member_with(peer).is_some());
        match message {
            lobby::Message::Roster(roster)
                if is_member && roster.is_sound() && roster.parties[0].key == peer =>
            {
                self.roster = Some(roster);
            }
            _ if peer != self.opener || self.game.is_some() => {}
            lobby::Message::Roster(roster) if roster.is_sound() => self.roster = Some(roster),
            lobby::Message::Rejected(Rejection::Full) => {
                let message = phrase!("watching-crowded");
                context.fail(Failure::new(ErrorCode::TableFull, message));
            }
            // One who asked for a seat too late was told so, and watches instead. That is no failure.
            lobby::Message::Rejected(Rejection::Started) => {}
            lobby::Message::Rejected(why) => context.fail(gathering::rejection(why)),
            _ => {}
        }
    }

    /// A peer says which game it plays.
    pub fn receive_terms(&mut self, peer: Key, terms: Terms, context: &Context) {
        let is_trusted = match &self.game {
            Some(game) => game
                .genesis()
                .member_with(peer)
                .is_some_and(|member| game.fellows().contains(member)),
            None => peer == self.opener,
        };
        if is_trusted
            && let Ok(genesis) = Genesis::new(terms)
            && !self.known.contains(&genesis.id())
            // A game that this node played in has its record already, under the same name.
            && genesis.member_with(context.key).is_none()
        {
            self.known.push(genesis.id());
            self.next = Some(Arc::new(genesis));
            self.roster = None;
        }
    }

    pub fn step(&mut self, context: &mut Context) {
        if self.game.as_ref().is_none_or(Watched::is_finished)
            && let Some(genesis) = self.next.take()
        {
            let mut game = Watched::begin(genesis, context);
            for peer in context.peers.connected() {
                game.follower.connected(peer);
            }
            if let Some(last) = self.game.replace(game) {
                last.release(context);
            }
        }
        match &mut self.game {
            Some(game) => game.step(context),
            None if context.peers.missing_for(self.opener, context.now)
                >= context.lobby_patience() =>
            {
                context.fail(gathering::rejection(Rejection::Closed));
            }
            None => {
                if let Some(roster) = &self.roster {
                    self.announced.tell(roster, context);
                }
            }
        }
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let game = self.game.as_ref()?;
        if game.is_finished() && self.next.is_some() { Some(now) } else { game.follower.deadline() }
    }

    /// Every member is dialled. The one who serves this node may leave, and the game end without it.
    pub fn wanted(&self, context: &Context) -> Wanted {
        let Some(game) = &self.game else {
            return Wanted { peers: vec![self.opener], search: Search::IfAllAreMissing };
        };
        let mut peers = game.genesis().keys(game.genesis().members());
        if game.is_finished() {
            peers.retain(|&peer| !context.peers.has_gone_on_purpose(peer));
            return Wanted { peers, search: Search::Never };
        }
        Wanted { peers, search: Search::IfAllAreMissing }
    }

    pub fn stage(&self, context: &Context) -> Option<Stage> {
        match &self.game {
            Some(game) => {
                let mut view = game.view(context)?;
                if let Some(outcome) = &mut view.outcome {
                    outcome.next =
                        self.open_lobby(context).map(|roster| lobby_view::view(roster, context));
                }
                Some(Stage::Game(Box::new(view)))
            }
            None => lobby_view::stage(self.roster.as_ref(), Some(self.opener), true, context),
        }
    }

    pub fn notice(&self, context: &Context) -> Option<Phrase> {
        let game = self.game.as_ref()?;
        let dealers = game.genesis().keys(game.dealers());
        let is_alone = !dealers.into_iter().any(|dealer| context.peers.is_connected(dealer));
        if game.is_finished() {
            is_alone.then_some(phrase!("watching-gone"))
        } else if context.is_unreachable() {
            Some(phrase!("watching-away"))
        } else {
            self.reserved.as_ref().map(|_| phrase!("rematch-reserved"))
        }
    }
}

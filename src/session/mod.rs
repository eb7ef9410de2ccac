//! One player's whole life at a table: lobby, start, play, rematch, resume and watching.
//!
//! A [`Session`] is a state machine with no I/O. Give it each [`Input`] with the time, then poll it
//! and carry out the [`Effect`]s in order. Read `io.rs` for those two types first, and then
//! `phase.rs`, which shows how the phases follow each other.

mod availability;
mod clock;
mod connectivity;
mod context;
mod conversation;
mod gathering;
mod intents;
mod io;
mod lobby_view;
mod news;
mod outbox;
mod peers;
mod phase;
mod plan;
mod playing;
mod present;
mod rematch;
mod repairing;
mod report;
mod side_game;
mod stand_in;
mod tentative;
mod waiting;
mod watching;
mod wire;

use std::{collections::VecDeque, sync::Arc, time::Duration};

pub use self::io::{
    Dialling, Effect, Input, Listing, Options, Resumed, Start, UnfinishedGame, Write,
};
pub use self::plan::{Destination, Opening, Plan, Setup};
pub use self::report::{Report, replay};
pub use self::wire::{Envelope, EnvelopeBody, GameTag, Message, RelayState};
use self::{connectivity::Connectivity, playing::Playing, side_game::SideGames};
use self::{context::Context, conversation::Conversation, phase::Phase};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::limits::{EARLIER_GAMES, QUIET, TICK};
use crate::base::phrase::Phrase;
use crate::protocol::table::{Memory, lobby::Rejection};
use crate::view::{Event, EventKind, Invitation, Stage, View};

pub struct Session {
    phase: Phase,
    context: Context,
    /// Finished games, the latest first, for a player of theirs who lacks the end.
    earlier: VecDeque<Playing>,
    side_games: SideGames,
    conversation: Conversation,
    connectivity: Connectivity,
    invitation: Option<Invitation>,
    /// Whether friends need an invitation from this node, which opened or resumed the table.
    invites: bool,
    /// The view as it was last built.
    view: Arc<View>,
    polled_at: Duration,
    /// Since when the session has been closing.
    closing_since: Option<Duration>,
    is_closed: bool,
    /// Whether an input has come since the last step. One may come during a write.
    has_news: bool,
}

impl Session {
    /// `entropy` comes from the system's generator. `now` is the time since 1970, and must never
    /// go back.
    pub fn new(
        options: Options,
        mut start: Start,
        entropy: [u8; 32],
        now: Duration,
    ) -> Result<Self, Failure> {
        let mut is_networked = !matches!(start, Start::Local(_));
        let mut other_games = Vec::new();
        // A side game is resumed together with the game that counts.
        let mut main_game = None;
        if let Start::Resume(resumed) = &mut start {
            other_games = std::mem::take(&mut resumed.other_games);
            main_game = resumed.origin.take().filter(|origin| origin.memory == Memory::Whole);
            let has_other_members = resumed.journal.log().genesis().members().len() > 1;
            is_networked = has_other_members || main_game.is_some();
        }
        let invites = matches!(start, Start::Host { .. } | Start::Resume(_));
        let mut context = Context::new(options, is_networked, entropy, now);
        let mut side_games = SideGames::default();
        if let Some(resumed) = main_game
            && let Phase::Playing(game, _) = Phase::resume(*resumed, &mut context)
        {
            side_games.put_aside(game, &mut context);
        }
        Ok(Self {
            phase: Phase::first(start, &mut context)?,
            side_games,
            context,
            earlier: VecDeque::new(),
            conversation: Conversation::default(),
            connectivity: Connectivity::new(other_games),
            invitation: None,
            invites,
            view: Arc::default(),
            polled_at: now,
            closing_since: None,
            is_closed: false,
            has_news: false,
        })
    }

    /// Several inputs in a row share the write of the next [`Self::poll`].
    pub fn handle(&mut self, input: Input, now: Duration) {
        self.context.now = now;
        self.has_news |= !matches!(input, Input::Stored(_));
        match input {
            Input::Intent(intent) => self.act_on(intent),
            Input::Connected { peer, address } => self.connected(peer, address),
            Input::Message { peer, message } => self.receive(peer, message),
            Input::Disconnected { peer, on_purpose } => self.disconnected(peer, on_purpose),
            Input::Located { node, addresses } => self.locate(node, &addresses),
            Input::Hidden(why) => self.connectivity.hide(why, &mut self.context),
            #[cfg(target_family = "wasm")]
            Input::Gateway(gateway) => self.context.gateway = Some(gateway),
            Input::Relay(state) => self.connectivity.note_relay(state, &mut self.context),
            Input::Offline(is_offline) => self.connectivity.is_offline = is_offline,
            Input::OtherVersion { peer, theirs } => {
                self.connectivity.note_version(peer, theirs, &self.context)
            }
            Input::Invitation(invitation) => self.set_invitation(invitation),
            Input::Stored(outcome) => self.stored(outcome),
        }
    }

    /// Does all that follows from the inputs and the time. If the last effect is a write or an
    /// invitation, poll again once it is answered.
    pub fn poll(&mut self, now: Duration) -> Vec<Effect> {
        self.context.now = now;
        let has_slept = now >= self.polled_at + QUIET;
        self.polled_at = now;
        if has_slept {
            self.context.peers.wake();
        }
        if self.context.outbox.is_clear() && !self.is_closed {
            self.has_news = false;
            self.step();
        } else if self.context.outbox.failure().is_some() {
            // The held effects may never go out, and the player must still be heard and told.
            self.show();
            if let Some(outcome) = self.context.closing.clone() {
                self.context.outbox.push(Effect::Close(outcome));
            }
        }
        self.context.outbox.release(now)
    }

    /// When to poll even if no input comes.
    pub fn deadline(&self) -> Option<Duration> {
        let Context { outbox, now, .. } = &self.context;
        if outbox.is_writing() {
            return outbox.retry_at();
        }
        if outbox.is_due() {
            return Some(*now);
        }
        if self.is_closed {
            return None;
        }
        if self.has_news {
            return Some(*now);
        }
        let pause = if self.context.closing.is_some() { TICK / 10 } else { TICK };
        let tick = self.context.is_networked.then_some(*now + pause);
        let side_games = self.side_games.signed.iter().chain(&self.side_games.main_game);
        let unseen = side_games.filter_map(|game| game.table.deadline());
        self.phase.deadline(&self.context).into_iter().chain(unseen).chain(tick).min()
    }

    /// What a screen shows. It never runs ahead of the disk: during a write it stays as it was.
    pub fn view(&mut self) -> Arc<View> {
        let mut stage = None;
        let mut notice = self.stall();
        if !self.context.outbox.is_writing() {
            stage = self.phase.stage(&self.context);
            if let Some(Stage::Game(game)) = &mut stage {
                self.side_games.fill_in(game);
            }
            notice = self.connectivity.notice().or_else(|| self.phase.notice(&self.context));
        }
        self.view = Arc::new(View {
            stage: stage.unwrap_or_else(|| self.last_stage()),
            invitation: self.invitation.clone(),
            chat: self.conversation.history.clone(),
            notice,
        });
        self.view.clone()
    }

    /// The stage as it was last shown, without its prompt, which may have been answered since. One
    /// who has gone on to watch a later game sees it until that begins, and can ask for no rematch.
    fn last_stage(&self) -> Stage {
        let mut stage = self.view.stage.clone();
        if let Stage::Game(game) = &mut stage {
            game.prompt = None;
            game.tentative = None;
            if let Some(outcome) = &mut game.outcome {
                outcome.can_rematch &= !matches!(self.phase, Phase::Watching(_));
            }
        }
        stage
    }

    /// The table of the game in which this node has a seat, for the simulator to judge.
    #[cfg(any(test, fuzzing))]
    pub fn table(&self) -> Option<&crate::protocol::table::Table> {
        let signed = self.phase.gathering().and_then(|gathering| gathering.signed.as_ref());
        signed.or(self.phase.game()).map(|game| &game.table)
    }

    /// Runs the phase, which runs its table, and queues the effects in the outbox.
    fn step(&mut self) {
        // The invitation is the first thing that an opener is shown, so all else waits for it.
        let has_asked = self.connectivity.invite(&self.phase, &mut self.context);
        if has_asked && self.invites && self.invitation.is_none() {
            return;
        }
        self.sit_if_asked();
        let before = self.phase.game().map(|game| game.genesis().id());
        self.begin_side_game();
        let (phase, replaced) =
            std::mem::replace(&mut self.phase, Phase::Closed).step(&mut self.context);
        self.phase = phase;
        if let Some(replaced) = replaced {
            self.retire(replaced);
        }
        if self.phase.game().is_some_and(|game| Some(game.genesis().id()) != before) {
            self.introduce_game();
        }
        self.side_games.tell(self.phase.game(), &mut self.context);
        for game in &mut self.earlier {
            game.answer(&mut self.context);
        }
        self.show();
        let earlier_members = self.earlier.iter().flat_map(Playing::member_keys);
        let main_game = self.side_games.main_game.as_ref();
        self.connectivity.step(&self.phase, main_game, earlier_members, &mut self.context);
        self.close_if_done();
    }

    /// Puts a side game on the screen, once all who play it have signed.
    fn begin_side_game(&mut self) {
        let Phase::Playing(game, _) = &mut self.phase else {
            return self.side_games.give_up(&mut self.context);
        };
        // A node that was stopped after it had signed a side game resumes with that on its screen.
        if game.will_never_start(&self.context)
            && let Some(mut main_game) = self.side_games.main_game.take()
        {
            main_game.show_again();
            std::mem::replace(game, main_game).discard(&mut self.context);
        }
        if let Some(side_game) = self.side_games.step(game, &mut self.context) {
            self.side_games.put_aside(std::mem::replace(game, side_game), &mut self.context);
        }
    }

    fn show(&mut self) {
        let events = std::mem::take(&mut self.context.events);
        self.context.outbox.push(Effect::Show(events));
    }

    /// A rematch has begun. Whoever played the last game and is not in it is told so.
    fn retire(&mut self, game: Playing) {
        let seated = self.phase.seated();
        let mut left_out = game.genesis().keys(game.table.fellows());
        left_out.retain(|peer| !seated.contains(peer));
        if self.phase.game().is_some() {
            self.context.reject(left_out, Rejection::Started);
        }
        if let Some(main_game) = self.side_games.main_game.take() {
            main_game.release(&mut self.context);
        }
        game.release(&mut self.context);
        if planted!(EarlierGamesForgotten) {
            return;
        }
        self.earlier.retain(|game| game.table.is_missed());
        self.earlier.truncate(EARLIER_GAMES - 1);
        self.earlier.push_front(game);
    }

    /// Why the game is paused, if the disk has paused it.
    fn stall(&self) -> Option<Phrase> {
        let why = self.context.outbox.failure()?;
        Some(phrase!("table-stalled", why))
    }

    /// A game whose record can't be made never starts. Any other write is tried until it succeeds.
    fn stored(&mut self, outcome: Result<(), Failure>) {
        let Context { outbox, now, .. } = &mut self.context;
        let is_first_try = outbox.failure().is_none();
        let is_creating = outbox.is_creating();
        outbox.stored(outcome.clone(), *now);
        match outcome {
            Err(failure) if is_creating => self.context.fail(failure),
            Err(_) if is_first_try => {
                let stall = self.stall().map(|notice| Event::error(ErrorCode::Storage, notice));
                self.context.events.extend(stall);
            }
            _ => {}
        }
    }

    fn set_invitation(&mut self, invitation: Invitation) {
        if self.invitation.is_none() && self.invites {
            let Invitation { name, command, .. } = &invitation;
            let text = phrase!("table-open", name, command);
            self.context.events.insert(0, Event::new(EventKind::Table(invitation.clone()), text));
        }
        self.context.admits_phones = invitation.link.is_some();
        self.invitation = Some(invitation);
    }

    /// After the End a session stays a little, for those who lack it. A goodbye may have to wait a
    /// moment for a change to end.
    fn close_if_done(&mut self) {
        let Some(outcome) = self.context.closing.clone() else { return };
        let now = self.context.now;
        let is_early = now < *self.closing_since.get_or_insert(now) + QUIET;
        let stays = |game: &Playing| game.lingers(now) || (is_early && game.table.is_parting());
        if self.phase.game().is_some_and(stays) {
            return;
        }
        if let Some(gathering) = self.phase.gathering_mut() {
            gathering.close(&mut self.context);
        }
        self.context.outbox.push(Effect::Close(outcome));
        self.is_closed = true;
    }
}

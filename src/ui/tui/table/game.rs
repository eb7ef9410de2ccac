//! A game being played. The prompt opens only once the screen has caught up with the node.

use std::time::Instant;

use crossterm::event::KeyCode::Char;
use ratatui::layout::Rect;

use super::controls::Controls;
use super::fairness::Fairness;
use super::question::Question;
use crate::ui::tui::draw::{Canvas, PLAIN};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Action, Context, Effect, Source};
use crate::ui::tui::screens::{self, Choose, Reader, Wait};
use crate::ui::tui::stage::{Playback, Stage};
use crate::view::{EventKind, GameView, Intent, Picture, Update, View};

pub struct Match {
    view: GameView,
    playback: Playback,
    /// The prompt that was opened last.
    question: Option<Question>,
    /// Whether the player is known to be looking: nobody else has played since they last were.
    alerted: bool,
}

impl Match {
    pub fn new(view: &GameView, picture: Option<&Picture>) -> Self {
        let playback = Playback::new(picture.unwrap_or(&view.picture).clone());
        let alerted = view.seats.iter().all(|seat| seat.local.is_some() || seat.bot.is_some());
        Self { view: view.clone(), playback, question: None, alerted }
    }

    pub fn is_over(&self) -> bool {
        self.view.outcome.is_some()
    }

    /// The session has ended, and the last position stays to be looked at.
    pub fn close(&mut self) {
        self.view.outcome.iter_mut().for_each(|outcome| outcome.can_rematch = false);
    }

    pub fn update(&mut self, update: &Update, view: &GameView, context: &mut Context) {
        for event in &update.events {
            match &event.kind {
                EventKind::Start { .. } => *self = Self::new(view, event.picture.as_ref()),
                EventKind::Roll { seat, .. } => {
                    self.alerted &= view.seats.get(*seat).is_some_and(|it| it.local.is_some());
                }
                EventKind::Error { .. } => {
                    // A refused answer changes nothing, so its prompt opens again.
                    self.question.iter_mut().for_each(|question| question.answered = false);
                    continue;
                }
                EventKind::Note { message } => {
                    context.flash(message);
                    continue;
                }
                EventKind::Table(_)
                | EventKind::Lobby { .. }
                | EventKind::Ask { .. }
                | EventKind::Waiting { .. }
                | EventKind::Chat { .. } => continue,
                _ => {}
            }
            self.playback.queue(event.clone());
        }
        self.view = view.clone();
        self.tick(context);
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.playback.deadline().or(self.open().and_then(|question| question.plays_itself))
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.playback.advance(context.now, context.settings.pace);
        if !self.playback.is_done() {
            return;
        }
        self.playback.shown.picture = self.view.picture.clone();
        self.playback.shown.turn = self.view.picture.turn;
        let Some(prompt) = &self.view.prompt else { return };
        self.question.take_if(|question| question.prompt.id != prompt.id);
        let question = self.question.get_or_insert_with(|| Question::new(prompt, context));
        if !std::mem::replace(&mut self.alerted, true) && context.settings.bell {
            context.push(Action::Do(Effect::Bell));
        }
        question.tick(prompt, context);
    }

    /// The question that the player can see and answer.
    fn open(&self) -> Option<&Question> {
        let (prompt, question) = self.view.prompt.as_ref().zip(self.question.as_ref())?;
        let current = question.prompt.id == prompt.id && !question.answered;
        (current && self.playback.is_done()).then_some(question)
    }

    fn answer(&mut self, command: Command, context: &mut Context) {
        let open = self.open().is_some();
        if let Some(question) = self.question.as_mut().filter(|_| open) {
            question.act(command, context);
            // What follows from an answer is shown at once.
            self.playback.skip(context.now);
        }
    }

    pub fn keys(&self) -> Keys {
        let keys = self.open().map(|question| question.keys(self.view.hints)).unwrap_or_default();
        let (view, done) = (&self.view, self.playback.is_done());
        let outcome = view.outcome.as_ref().filter(|_| done);
        let can_go_on = view.waiting.as_ref().is_some_and(|it| it.can_go_on);
        keys.when(!done, |keys| keys.on(&[Char(' ')], Command::Last, "skip"))
            .when(done && can_go_on, |keys| keys.letter('g', Command::GoOn, "go on"))
            .when(outcome.is_some_and(|it| it.can_rematch), |keys| {
                keys.letter('a', Command::Rematch, "another game").unhinted()
            })
            .when(outcome.is_some(), |keys| {
                let keys = keys.letter('v', Command::Review, "review").unhinted();
                let keys = keys.letter('p', Command::Replay, "replay").unhinted();
                keys.letter('x', Command::Exit, "exit").unhinted()
            })
            .letter('f', Command::Fairness, "rigged?")
            .when(done, |keys| keys.letter('l', Command::Story, "story").unhinted())
            .on(&[Char('+'), Char('=')], Command::Faster, "pace")
            .on(&[Char('-'), Char('_')], Command::Slower, "pace")
            .when(done, Keys::unhinted)
            .letter('b', Command::Bell, "bell on or off")
            .unhinted()
    }

    /// Any key ends the acting out, but for those that set its pace.
    pub fn pressed(&mut self, command: Option<Command>, context: &mut Context) {
        if !self.playback.is_done() && !matches!(command, Some(Command::Faster | Command::Slower)) {
            self.playback.skip(context.now);
            self.alerted |= self.view.prompt.is_some();
            self.tick(context);
        }
    }

    pub fn act(&mut self, command: Command, context: &mut Context) {
        let record = || Source::File(self.view.record.clone());
        match command {
            Command::Rematch => context.send(Intent::Rematch),
            Command::Review => Wait::review(record(), context),
            Command::Replay => Wait::replay(record(), context),
            Command::Fairness => context.open(Fairness::new(&self.view)),
            Command::Story => {
                let (story, seats) = (self.playback.shown.story.clone(), self.view.seats.clone());
                let lines = move |width| {
                    story.iter().flat_map(|it| it.lines(&seats, PLAIN, width)).collect()
                };
                context.open(Reader::new("The story so far", lines).at_the_end());
            }
            Command::Faster | Command::Slower => screens::change_pace(command, context),
            Command::Bell => {
                context.settings.bell ^= true;
                context.flash(if context.settings.bell {
                    "The bell is on."
                } else {
                    "The bell is off."
                });
            }
            Command::GoOn => context.open(confirm_going_on()),
            Command::Back if !self.can_resume() => context.push(Action::Home),
            Command::Back => context.open(confirm_leaving()),
            _ => self.answer(command, context),
        }
    }

    /// Whether closing the session now leaves a game to come back to.
    pub fn can_resume(&self) -> bool {
        self.view.can_resume()
    }

    pub fn draw(&self, table: &View, canvas: &mut Canvas, area: Rect) {
        let choosing = self.open().map(|question| (&question.prompt, question.selected));
        let mut seats = self.view.seats.clone();
        // The running score must not give away an ending that is still to be acted out.
        let untold = self.view.outcome.as_ref().filter(|_| !self.playback.is_done());
        if let Some(winner) = untold.and_then(|outcome| seats.get_mut(outcome.winner?)) {
            winner.wins = winner.wins.saturating_sub(1);
        }
        let (shown, title) = (&self.playback.shown, &self.view.rules.title);
        let controls = Controls {
            game: &self.view,
            keys: self.keys(),
            choosing,
            caught_up: self.playback.is_done(),
            notice: table.notice.as_deref(),
        };
        let stage = Stage { title, seats: &seats, shown, choosing, chat: &table.chat };
        stage.draw(canvas, area, &|canvas, area| controls.draw(canvas, area));
    }
}

fn confirm_leaving() -> Choose {
    Choose::new("Leave this game?", "")
        .option("Pause", "Your seat is kept. Come back to it with Resume.", |context| {
            context.push(Action::Home);
        })
        .option("Leave for good", "You give up your seat. This can't be undone.", |context| {
            context.send(Intent::Leave);
            context.push(Action::Home);
            context.say("You have left the game.");
        })
        .option("Keep playing", "", |_| {})
}

fn confirm_going_on() -> Choose {
    Choose::new("Go on without them?", "Nobody is dropped unless all who stay agree.")
        .option("Wait", "They can still come back to their seat.", |_| {})
        .option("Go on", "They lose their seat. This can't be undone.", |context| {
            context.send(Intent::GoOn);
        })
}

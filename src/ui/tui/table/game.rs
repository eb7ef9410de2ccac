//! A game being played. The prompt opens only once the screen has caught up with the node.

use std::time::Duration;

use crossterm::event::KeyCode::{Backspace, Char};
use ratatui::layout::Rect;

use super::controls::Controls;
use super::fairness::Fairness;
use super::question::{self, OpenPrompt};
use super::{leaving, seating};
use crate::client::{Action, Beat, Playback};
use crate::game::Choice;
use crate::ui::language::say;
use crate::ui::tui::draw::{Canvas, PLAIN};
use crate::ui::tui::keys::{ENTER, Keys, ScreenCommand};
use crate::ui::tui::screen::{AppChange, AppContext, AppOutput, Source};
use crate::ui::tui::screens::{self, Reader, Wait};
use crate::ui::tui::stage::{AnimationFrame, Choosing, GameDrawing, next_frame, story_lines};
use crate::view::{ChatLine, GameView, Intent};

pub struct GameScreen {
    pub view: GameView,
    /// Whether the bell rings when the screen has caught up.
    pub rings: bool,
    playback: Playback,
    /// The prompt that was opened last.
    question: Option<OpenPrompt>,
}

impl GameScreen {
    pub fn new(view: &GameView) -> Self {
        let playback = Playback::new(view.picture.clone());
        Self { view: view.clone(), rings: false, playback, question: None }
    }

    pub fn queue(&mut self, beat: Beat) {
        self.playback.queue(beat);
    }

    pub fn catch_up(&mut self, within: Duration, now: Duration) {
        self.playback.catch_up(within, now);
    }

    pub fn deadline(&self, context: &AppContext) -> Option<Duration> {
        let forced = self.open(context).and_then(|question| question.plays_itself);
        next_frame(&self.playback, context.now).into_iter().chain(forced).min()
    }

    pub fn tick(&mut self, context: &mut AppContext) {
        self.playback.advance(context.now, context.tempo());
        if !self.playback.is_done() {
            return;
        }
        self.playback.shown.picture = self.view.picture.clone();
        self.playback.shown.turn = self.view.picture.turn;
        if std::mem::take(&mut self.rings) && context.settings.bell {
            context.push(AppChange::Do(AppOutput::Bell));
        }
        let Some(prompt) = context.flow.prompt().cloned() else { return };
        self.question.take_if(|question| question.id != prompt.id);
        let question = self.question.get_or_insert_with(|| OpenPrompt::new(&prompt, context));
        question.tick(&prompt, context);
    }

    /// The question that the player can see and answer.
    fn open(&self, context: &AppContext) -> Option<&OpenPrompt> {
        let (prompt, question) = context.flow.prompt().zip(self.question.as_ref())?;
        (question.id == prompt.id && self.playback.is_done()).then_some(question)
    }

    fn choose(&mut self, choice: Choice, context: &mut AppContext) {
        if self.playback.is_done() && question::choose(choice, context) {
            // What follows from an answer is shown at once.
            self.playback.skip();
        }
    }

    pub fn keys(&self, context: &AppContext) -> Keys {
        let done = self.playback.is_done();
        let offers = |action| context.flow.is_offered(action);
        let offers_seat = offers(Action::TakeSeat);
        // Whoever has asked for more time must not lose it to a key that was pressed twice.
        let waits_out_moment = offers(Action::TakeBack)
            && context.flow.prompt().is_none()
            && (done || context.settings.take_back == 0);
        let keys = if context.flow.resting_places().is_some() {
            Keys::default().on(ENTER, ScreenCommand::Return, say!("tui-key-come-back"))
        } else if waits_out_moment {
            Keys::default().on(ENTER, ScreenCommand::Keep, say!("tui-key-skip"))
        } else if done {
            question::keys(context)
                .letter('g', ScreenCommand::GoOn, say!("tui-key-go-on"))
                .offered(offers(Action::GoOn))
                .letter('d', ScreenCommand::Nudge, say!("tui-key-nudge"))
                .offered(offers(Action::Nudge))
                .when(!offers_seat, |keys| {
                    keys.letter('y', ScreenCommand::LetIn, say!("tui-key-let-in"))
                        .offered(offers(Action::LetIn))
                })
                .letter('a', ScreenCommand::Rematch, say!("tui-key-rematch"))
                .offered(offers(Action::Rematch))
                .unhinted()
                .letter('v', ScreenCommand::Review, say!("tui-key-review"))
                .offered(offers(Action::Review))
                .unhinted()
                .letter('p', ScreenCommand::Replay, say!("tui-key-replay"))
                .offered(offers(Action::Replay))
                .unhinted()
                .when(self.view.outcome.is_some(), |keys| {
                    let keys =
                        keys.letter('c', ScreenCommand::Check, say!("tui-key-check-finished"));
                    let keys = keys
                        .letter('x', ScreenCommand::Exit, say!("term-menu-exit-key"))
                        .unhinted();
                    seating::keys(keys, 'k', &context.flow)
                })
        } else {
            Keys::default().on(&[Char(' ')], ScreenCommand::Last, say!("tui-key-skip"))
        };
        let keys = keys
            .on(&[Backspace], ScreenCommand::TakeBack, say!("tui-key-take-back"))
            .offered(offers(Action::TakeBack));
        keys.when(offers_seat, |keys| {
            keys.letter('y', ScreenCommand::TakeSeat, say!("tui-key-take-seat"))
        })
        .letter('f', ScreenCommand::Fairness, say!("tui-key-fairness"))
        .letter('w', ScreenCommand::Away, say!("tui-key-away"))
        .offered(offers(Action::Away))
        .when(done, |keys| keys.letter('l', ScreenCommand::Story, say!("tui-key-story")).unhinted())
        .on(&[Char('+'), Char('=')], ScreenCommand::Faster, say!("tui-key-pace"))
        .on(&[Char('-'), Char('_')], ScreenCommand::Slower, say!("tui-key-pace"))
        .when(done, Keys::unhinted)
        .letter('b', ScreenCommand::Bell, say!("tui-key-bell"))
        .unhinted()
    }

    /// Any key ends the acting out, but for those that set its pace. It also takes the seats back
    /// from the stand-in, unless it is a way out.
    pub fn pressed(&mut self, command: Option<ScreenCommand>, context: &mut AppContext) {
        if !matches!(command, Some(ScreenCommand::Back | ScreenCommand::Resign))
            && let Some(back) = context.flow.come_back()
        {
            context.send(back);
        }
        if !self.playback.is_done()
            && !matches!(command, Some(ScreenCommand::Faster | ScreenCommand::Slower))
        {
            self.playback.skip();
            self.rings = false;
            self.tick(context);
        }
    }

    pub fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        let record = || Source::File(self.view.record.clone());
        match command {
            ScreenCommand::Choose(choice) => self.choose(choice, context),
            ScreenCommand::Pick(token) => self.choose(Choice::Move(token as u8), context),
            ScreenCommand::Confirm => {
                if let Some(question) = self.open(context) {
                    self.choose(Choice::Move(question.selected as u8), context);
                }
            }
            ScreenCommand::TakeBack => {
                if let Some(intent) = context.unless_refused(context.flow.take_back()) {
                    context.send(intent);
                }
            }
            ScreenCommand::Keep => _ = context.send(Intent::Confirm),
            ScreenCommand::Away => leaving::step_away(context),
            ScreenCommand::Resign => leaving::resign(context),
            ScreenCommand::TakeSeat => _ = context.send(Intent::Back { players: None }),
            ScreenCommand::Nudge => _ = context.send(Intent::Nudge),
            ScreenCommand::LetIn => _ = context.send(Intent::LetIn),
            ScreenCommand::Hint => _ = context.send(Intent::Hint),
            ScreenCommand::Rematch => _ = context.send(Intent::Rematch),
            ScreenCommand::Review if context.allows(Action::Review) => {
                Wait::review(record(), context)
            }
            ScreenCommand::Replay if context.allows(Action::Replay) => {
                Wait::replay(record(), context)
            }
            ScreenCommand::GoOn => leaving::go_on(context),
            ScreenCommand::Check => Wait::check(self.view.record.clone(), context),
            ScreenCommand::Fairness => context.open(Fairness::new(&self.view)),
            ScreenCommand::Story => {
                let story = self.playback.shown.story.clone();
                let seats = self.view.seats.clone();
                let lines = move |width| {
                    story.iter().flat_map(|line| story_lines(line, &seats, PLAIN, width)).collect()
                };
                context.open(Reader::new(say!("tui-game-story"), lines).at_the_end());
            }
            ScreenCommand::Faster | ScreenCommand::Slower => screens::change_pace(command, context),
            ScreenCommand::Bell => {
                context.settings.bell ^= true;
                let bell = context.settings.bell;
                context.flash(if bell {
                    say!("tui-game-bell-on")
                } else {
                    say!("tui-game-bell-off")
                });
            }
            ScreenCommand::Back => leaving::leave(context),
            _ => {
                if let Some((question, prompt)) = self.question.as_mut().zip(context.flow.prompt())
                {
                    question.point(prompt, command);
                }
            }
        }
    }

    pub fn draw(&self, chat: &[ChatLine], canvas: &mut Canvas, area: Rect, context: &AppContext) {
        let open = context.flow.prompt().zip(self.open(context));
        let choosing =
            open.map(|(prompt, question)| Choosing { prompt, selected: question.selected });
        let caught_up = self.playback.is_done();
        let mut seats = self.view.seats.clone();
        let mut finale = None;
        match &self.view.outcome {
            Some(outcome) if caught_up => finale = Some(&outcome.finale),
            // The running score must not give away an ending that is still to be acted out.
            Some(outcome) if outcome.counts => {
                for &winner in &outcome.winners {
                    seats[winner].wins = seats[winner].wins.saturating_sub(1);
                }
            }
            _ => {}
        }
        let controls = Controls {
            game: &self.view,
            keys: self.keys(context),
            choosing,
            caught_up,
            notice: context.flow.view().notice.as_ref(),
            status: context.flow.status(),
            go_on: Action::GoOn.label(&context.flow),
        };
        let shown = AnimationFrame::new(&self.playback, context.now);
        let title = &say(&self.view.rules.title);
        let stage = GameDrawing {
            title,
            seats: &seats,
            shown,
            choosing,
            chat,
            timer: self.view.timer,
            finale,
            side_game: self.view.side_game,
            deserted: self.view.deserted,
        };
        stage.draw(canvas, area, &|canvas, area| controls.draw(canvas, area));
    }
}

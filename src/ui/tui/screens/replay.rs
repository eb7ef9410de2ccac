//! A recorded game, to step through, play or seek in.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Wait, change_pace};
use crate::store::Pace;
use crate::ui::tui::draw::{self, ACCENT, Canvas, KEY, MUTED};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Screen, Source};
use crate::ui::tui::stage::{Playback, Stage};
use crate::view::{Event, EventKind, Replay};

/// The events before a step that are told on a jump to it: enough to fill the tallest story.
const LEAD_IN: usize = 60;

pub struct Viewer {
    replay: Replay,
    /// The latest event that has been given to the playback.
    at: usize,
    playback: Option<Playback>,
    playing: bool,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        Self { replay, at: 0, playback: None, playing: false }
    }

    fn last(&self) -> usize {
        self.replay.events.len().saturating_sub(1)
    }

    fn seek(&mut self, to: usize, now: Instant) {
        (self.at, self.playing) = (to.min(self.last()), false);
        let told =
            self.replay.events.iter().take(self.at + 1).skip(self.at.saturating_sub(LEAD_IN));
        self.playback = told.clone().find_map(|event| event.picture.clone()).map(Playback::new);
        if let Some(playback) = &mut self.playback {
            told.for_each(|event| playback.queue(event.clone()));
            playback.skip(now);
        }
    }

    /// Acts out the next event, if there is one.
    fn step(&mut self, now: Instant, pace: Pace) {
        let next = self.replay.events.get(self.at + 1).zip(self.playback.as_mut());
        let Some((event, playback)) = next else { return self.playing = false };
        self.at += 1;
        playback.queue(Event { past: false, ..event.clone() });
        playback.advance(now, pace);
    }

    /// The next capture, hold or drop.
    fn next_highlight(&self) -> usize {
        let mut later = self.replay.events.iter().enumerate().skip(self.at + 1);
        let found = later.find(|(_, event)| match &event.kind {
            EventKind::Move { captured, .. } => !captured.is_empty(),
            kind => matches!(kind, EventKind::Hold { .. } | EventKind::Dropped { .. }),
        });
        found.map_or(self.last(), |(at, _)| at)
    }

    fn draw_controls(&self, canvas: &mut Canvas, area: &mut Rect) {
        let rolls = |events: &[Event]| {
            events.iter().filter(|event| matches!(event.kind, EventKind::Roll { .. })).count()
        };
        let (so_far, all) = (rolls(&self.replay.events[..=self.at]), rolls(&self.replay.events));
        canvas.say(area, Line::styled(format!("Replay: roll {so_far} of {all}"), KEY));
        let bar = draw::take(area, 1);
        let length = usize::from(bar.width).saturating_sub(1).max(1);
        let done = self.at * length / self.last().max(1);
        let (before, after) = ("━".repeat(done) + "●", "─".repeat(length - done));
        canvas.line(bar, vec![Span::styled(before, ACCENT), Span::styled(after, MUTED)]);
        for (column, place) in bar.columns().enumerate() {
            canvas.spot(place, Command::Pick((column * self.last()).div_ceil(length)));
        }
        draw::take(area, 1);
        let mut row = draw::take(area, 1);
        canvas.button(&mut row, "←", "", Command::Left);
        canvas.button(&mut row, "→", "", Command::Right);
        canvas.button(
            &mut row,
            "Enter",
            if self.playing { "Pause" } else { "Play" },
            Command::Confirm,
        );
    }
}

impl Screen for Viewer {
    fn keys(&self) -> Keys {
        let tenth = |keys: Keys, tenth: u8| {
            let to = Command::Pick(self.last() * usize::from(tenth) / 10);
            keys.letter(char::from(b'0' + tenth), to, "to that tenth of the game").unhinted()
        };
        let keys = Keys::default()
            .left_right("step")
            .up_down("by ten")
            .confirm(if self.playing { "pause" } else { "play" })
            .pages("by a hundred")
            .letter('n', Command::GoOn, "next capture or hold")
            .unhinted()
            .letter('v', Command::Review, "luck or skill?")
            .on(&[KeyCode::Char('+'), KeyCode::Char('=')], Command::Faster, "pace")
            .letter('-', Command::Slower, "pace");
        (0..10).fold(keys, tenth).back("back")
    }

    fn shown(&mut self, context: &mut Context) {
        self.seek(self.at, context.now);
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        let (at, now) = (self.at, context.now);
        match command {
            Command::Right => {
                self.seek(at, now);
                self.step(now, context.settings.pace);
            }
            Command::Left => self.seek(at.saturating_sub(1), now),
            Command::Up => self.seek(at.saturating_sub(10), now),
            Command::Down => self.seek(at + 10, now),
            Command::PageUp => self.seek(at.saturating_sub(100), now),
            Command::PageDown => self.seek(at + 100, now),
            Command::First => self.seek(0, now),
            Command::Last => self.seek(usize::MAX, now),
            Command::Pick(to) => self.seek(to, now),
            Command::GoOn => self.seek(self.next_highlight(), now),
            Command::Confirm if self.playing => self.seek(at, now),
            Command::Confirm => {
                self.seek(if at == self.last() { 0 } else { at }, now);
                self.playing = true;
                self.tick(context);
            }
            Command::Faster | Command::Slower => change_pace(command, context),
            Command::Review => {
                Wait::review(Source::Checked(Box::new(self.replay.clone())), context)
            }
            Command::Back => context.back(),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let playback = self.playback.as_ref()?;
        if self.playing { playback.rests_until() } else { playback.deadline() }
    }

    fn tick(&mut self, context: &mut Context) {
        // At no pace at all there would be nothing to watch.
        let pace =
            Some(context.settings.pace).filter(|&it| it != Pace::Instant).unwrap_or(Pace::Fast);
        let Some(playback) = &mut self.playback else { return };
        playback.advance(context.now, pace);
        if self.playing && playback.rests_until().is_none_or(|until| until <= context.now) {
            self.step(context.now, pace);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let Some(Playback { shown, .. }) = &self.playback else { return };
        let Replay { rules, seats, .. } = &self.replay;
        let stage = Stage { title: &rules.title, seats, shown, choosing: None, chat: &[] };
        stage.draw(canvas, area, &|canvas, area| self.draw_controls(canvas, area));
    }
}

//! A recorded game, to step through, play or seek in.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Wait, change_pace};
use crate::client::{self, Beat, Playback, Tempo};
use crate::store::Pace;
use crate::ui::language::say;
use crate::ui::tui::draw::{self, ACCENT, Canvas, KEY, Livery, MUTED};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, Screen, Source};
use crate::ui::tui::stage::{AnimationFrame, GameDrawing, next_frame};
use crate::view::{Event, EventKind, Replay};

/// The events before a step that are told on a jump to it: enough to fill the tallest story.
const LEAD_IN: usize = 60;

pub struct ReplayScreen {
    replay: Replay,
    /// By event.
    beats: Vec<Vec<Beat>>,
    /// The latest event that has been given to the playback.
    at: usize,
    playback: Option<Playback>,
    playing: bool,
    /// By seat, after the event `at`.
    chances: Vec<f64>,
}

impl ReplayScreen {
    pub fn new(replay: Replay) -> Self {
        Self {
            beats: client::replay_beats(&replay),
            replay,
            at: 0,
            playback: None,
            playing: false,
            chances: Vec::new(),
        }
    }

    fn last(&self) -> usize {
        self.replay.events.len().saturating_sub(1)
    }

    fn seek(&mut self, to: usize) {
        self.at = to.min(self.last());
        self.playing = false;
        self.chances = self.replay.chances(self.at);
        let first = self.at.saturating_sub(LEAD_IN);
        let picture = self.replay.events.get(first).and_then(|event| event.picture.clone());
        self.playback = picture.map(Playback::new);
        if let Some(playback) = &mut self.playback {
            for beat in self.beats[first..=self.at].iter().flatten() {
                playback.queue(beat.clone());
            }
            playback.skip();
        }
    }

    /// Queues the next event, if there is one.
    fn step(&mut self) {
        let next = self.beats.get(self.at + 1).zip(self.playback.as_mut());
        let Some((beats, playback)) = next else {
            self.playing = false;
            return;
        };
        self.at += 1;
        self.chances = self.replay.chances(self.at);
        for beat in beats {
            playback.queue(beat.clone());
        }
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

    /// Each seat's chance of winning, in as many rows as they need.
    fn draw_chances(&self, canvas: &mut Canvas, area: &mut Rect) {
        const WIDTH: u16 = 8;
        canvas.prose(area, say!("tui-replay-chances"), MUTED);
        let mut row = Rect::ZERO;
        for (seat, &chance) in self.replay.seats.iter().zip(&self.chances) {
            if row.width < WIDTH - 1 {
                row = draw::take(area, 1);
            }
            let spans = vec![Livery::of(seat.colour).badge(), Span::raw(draw::percent(chance))];
            canvas.line(draw::take_left(&mut row, WIDTH), spans);
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas, area: &mut Rect) {
        let rolls = |events: &[Event]| {
            events.iter().filter(|event| matches!(event.kind, EventKind::Roll { .. })).count()
        };
        let so_far = rolls(&self.replay.events[..=self.at]);
        let all = rolls(&self.replay.events);
        canvas.prose(area, say!("tui-replay-title", so_far = so_far, all = all), KEY);
        let bar = draw::take(area, 1);
        let length = usize::from(bar.width).saturating_sub(1).max(1);
        let done = self.at * length / self.last().max(1);
        let before = "━".repeat(done) + "●";
        let after = "─".repeat(length - done);
        canvas.line(bar, vec![Span::styled(before, ACCENT), Span::styled(after, MUTED)]);
        for (column, place) in bar.columns().enumerate() {
            canvas.spot(place, ScreenCommand::Pick((column * self.last()).div_ceil(length)));
        }
        self.draw_chances(canvas, area);
        let mut row = draw::take(area, 1);
        canvas.button(&mut row, "←", "", ScreenCommand::Left);
        canvas.button(&mut row, "→", "", ScreenCommand::Right);
        canvas.button(
            &mut row,
            "Enter",
            &if self.playing { say!("tui-replay-pause") } else { say!("tui-replay-play") },
            ScreenCommand::Confirm,
        );
    }
}

impl Screen for ReplayScreen {
    fn keys(&self, _: &AppContext) -> Keys {
        let tenth = |keys: Keys, tenth: u8| {
            let to = ScreenCommand::Pick(self.last() * usize::from(tenth) / 10);
            keys.letter(char::from(b'0' + tenth), to, say!("tui-replay-digit-keys")).unhinted()
        };
        let keys = Keys::default()
            .left_right(say!("tui-key-step"))
            .up_down(say!("tui-key-step-ten"))
            .confirm(if self.playing { say!("tui-key-pause") } else { say!("tui-key-play-replay") })
            .pages(say!("tui-key-step-hundred"))
            .letter('n', ScreenCommand::GoOn, say!("tui-key-next-highlight"))
            .unhinted()
            .letter('v', ScreenCommand::Review, say!("tui-key-review-from-replay"))
            .on(
                &[KeyCode::Char('+'), KeyCode::Char('=')],
                ScreenCommand::Faster,
                say!("tui-key-pace"),
            )
            .letter('-', ScreenCommand::Slower, say!("tui-key-pace"));
        (0..10).fold(keys, tenth).back(say!("tui-key-back"))
    }

    fn shown(&mut self, _: &mut AppContext) {
        self.seek(self.at);
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        let at = self.at;
        match command {
            ScreenCommand::Right => {
                self.seek(at);
                self.step();
                self.tick(context);
            }
            ScreenCommand::Left => self.seek(at.saturating_sub(1)),
            ScreenCommand::Up => self.seek(at.saturating_sub(10)),
            ScreenCommand::Down => self.seek(at + 10),
            ScreenCommand::PageUp => self.seek(at.saturating_sub(100)),
            ScreenCommand::PageDown => self.seek(at + 100),
            ScreenCommand::First => self.seek(0),
            ScreenCommand::Last => self.seek(usize::MAX),
            ScreenCommand::Pick(to) => self.seek(to),
            ScreenCommand::GoOn => self.seek(self.next_highlight()),
            ScreenCommand::Confirm if self.playing => self.seek(at),
            ScreenCommand::Confirm => {
                self.seek(if at == self.last() { 0 } else { at });
                self.playing = true;
                self.tick(context);
            }
            ScreenCommand::Faster | ScreenCommand::Slower => change_pace(command, context),
            ScreenCommand::Review => {
                Wait::review(Source::Checked(Box::new(self.replay.clone())), context)
            }
            ScreenCommand::Back => context.back(),
            _ => {}
        }
    }

    fn deadline(&self, context: &AppContext) -> Option<Duration> {
        let playback = self.playback.as_ref()?;
        let rest = if self.playing { playback.current().map(|beat| beat.ends) } else { None };
        next_frame(playback, context.now).or(rest)
    }

    fn tick(&mut self, context: &mut AppContext) {
        // At no pace at all there would be nothing to watch.
        let pace = context.settings.pace;
        let pace = if pace == Pace::Instant { Pace::Fast } else { pace };
        let tempo = Tempo(pace.percent());
        while let Some(playback) = &mut self.playback {
            playback.advance(context.now, tempo);
            if !self.playing || playback.current().is_some() {
                break;
            }
            self.step();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &AppContext) {
        let Some(playback) = &self.playback else { return };
        let title = &say(&self.replay.rules.title);
        let seats = &self.replay.seats;
        let shown = AnimationFrame::new(playback, context.now);
        let stage = GameDrawing {
            title,
            seats,
            shown,
            choosing: None,
            chat: &[],
            timer: None,
            deserted: false,
            finale: None,
            side_game: self.replay.side_game,
        };
        stage.draw(canvas, area, &|canvas, area| self.draw_controls(canvas, area));
    }
}

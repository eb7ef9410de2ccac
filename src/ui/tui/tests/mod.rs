//! The screens, with no terminal and no node: keys and news go in, frames and requests come out.

mod behaviour;
mod fixture;
mod gallery;
mod languages;
mod looks;
mod play;
mod seats;

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::draw::Theme;
use super::screen::{AppContext, AppOutput, News, NodeRequest, Ticket};
use crate::base::text::Name;
use crate::node::Plan;
use crate::store::Settings;
use crate::ui::FirstStep;
use crate::view::{Intent, Update};

const COLOUR: Theme = Theme { colour: true, ascii: false };
const NO_COLOUR: Theme = Theme { colour: false, ascii: false };
const ASCII: Theme = Theme { colour: true, ascii: true };
const BARE: Theme = Theme { colour: false, ascii: true };

/// An app, its clock, and all that it has asked for.
struct Bench {
    app: App,
    now: Duration,
    size: (u16, u16),
    outputs: Vec<AppOutput>,
    ticket: Option<Ticket>,
}

impl Bench {
    fn new(start: FirstStep, theme: Theme) -> Self {
        Self::of(start, theme, Some(Name::lossy("Ann")))
    }

    fn of(start: FirstStep, theme: Theme, name: Option<Name>) -> Self {
        let now = Duration::ZERO;
        let app =
            App::new(AppContext::new(Settings::default(), name, Some("ann.lee")), theme, start);
        let mut bench = Self { app, now, size: (80, 24), outputs: Vec::new(), ticket: None };
        bench.collect();
        bench
    }

    fn collect(&mut self) -> &mut Self {
        for effect in self.app.outputs() {
            if let AppOutput::Node(
                NodeRequest::Sit(ticket, _)
                | NodeRequest::Replay(ticket, _)
                | NodeRequest::Review(ticket, _)
                | NodeRequest::Check(ticket, _)
                | NodeRequest::Practise(ticket)
                | NodeRequest::Standings(ticket),
            ) = effect
            {
                self.ticket = Some(ticket);
            }
            self.outputs.push(effect);
        }
        self
    }

    fn input(&mut self, event: Event) -> &mut Self {
        self.app.input(event);
        self.collect()
    }

    fn key(&mut self, key: KeyCode) -> &mut Self {
        self.input(Event::Key(key.into()))
    }

    /// A key for each character. An arrow, `\n` and `\x1b` stand for their keys.
    fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |bench, key| {
            bench.key(match key {
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                _ => KeyCode::Char(key),
            })
        })
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.input(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    #[track_caller]
    fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let mut rows = screen.lines().zip(0..);
        let found =
            rows.find_map(|(line, row)| Some((line[..line.find(text)?].width() as u16, row)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.mouse(MouseEventKind::Down(MouseButton::Left), place)
    }

    fn hear(&mut self, news: News) -> &mut Self {
        self.app.hear(&news);
        self.collect()
    }

    fn update(&mut self, update: Update) -> &mut Self {
        self.hear(News::Update(self.ticket.unwrap(), update))
    }

    fn wait(&mut self, time: Duration) -> &mut Self {
        self.now += time;
        self.app.tick(self.now);
        self.collect()
    }

    /// Lets time pass up to the next deadline. Returns whether there was one.
    fn beat(&mut self) -> bool {
        let deadline = self.app.deadline();
        deadline.map(|at| self.wait(at.saturating_sub(self.now))).is_some()
    }

    fn settle(&mut self) -> &mut Self {
        while self.beat() {}
        self
    }

    fn frame(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        let line = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            for (column, cell) in cells.iter().enumerate() {
                // A wide character covers the cell after it.
                if column == 0 || cells[column - 1].symbol().width() < 2 {
                    line += cell.symbol();
                }
            }
            line.trim_end().to_owned()
        };
        frame.content.chunks(self.size.0.into()).map(line).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(!screen.contains(text), "{text:?} is in\n{screen}");
        self
    }

    fn requests(&self) -> impl DoubleEndedIterator<Item = &NodeRequest> {
        self.outputs.iter().filter_map(|output| {
            if let AppOutput::Node(request) = output { Some(request) } else { None }
        })
    }

    fn intents(&self) -> Vec<Intent> {
        let intent = |request: &NodeRequest| {
            if let NodeRequest::Send(intent) = request { Some(intent.clone()) } else { None }
        };
        self.requests().filter_map(intent).collect()
    }

    /// That of the latest session.
    fn plan(&self) -> Option<&Plan> {
        self.requests().rev().find_map(|request| {
            if let NodeRequest::Sit(_, plan) = request { Some(plan) } else { None }
        })
    }
}

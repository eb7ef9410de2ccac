//! The stack of screens, and how input reaches the top one.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::widgets::{Clear, Widget};

use super::draw::{self, BOLD, Canvas, Spots, Theme, WARNING};
use super::keys::{Keys, ScreenCommand};
use super::layouts::{self, Certainty};
use super::screen::{AppChange, AppContext, AppOutput, News, NodeRequest, Screen, ScreenKind};
use super::screens::{self, Choose, Reader};
use super::script;
use crate::base::limits::{DOUBLE_CLICK, MIN_WINDOW};
use crate::store::Settings;
use crate::ui::language::{say, sentence};
use crate::ui::{FirstStep, language};
use crate::view::Failure;

const FLASH: Duration = Duration::from_secs(1);
const FLASH_PER_LETTER: Duration = Duration::from_millis(80);

pub struct App {
    stack: Vec<Box<dyn Screen>>,
    context: AppContext,
    theme: Theme,
    /// What the mouse can reach on the frame that was drawn last.
    spots: Spots,
    /// When a click last answered a prompt.
    answered: Option<Duration>,
    /// Words that stand in place of the key hints until the next key.
    said: Option<String>,
    flash: Option<Flash>,
    outside: Outside,
    failure: Option<Failure>,
}

/// Words that stand in place of the key hints for a moment.
struct Flash {
    words: String,
    until: Duration,
}

/// What has been asked of the world outside.
struct Outside {
    outputs: Vec<AppOutput>,
    saved: Settings,
    browsing: bool,
}

impl App {
    pub fn new(mut context: AppContext, theme: Theme, start: FirstStep) -> Self {
        let saved = context.settings.clone();
        let ascii = theme.ascii || context.settings.ascii;
        language::set(script::drawn(context.language, ascii));
        screens::begin(start, &mut context);
        let excuse = script::excuse(context.language);
        let mut app = Self {
            stack: Vec::new(),
            context,
            theme,
            spots: Spots::default(),
            answered: None,
            said: excuse,
            flash: None,
            outside: Outside { outputs: Vec::new(), saved, browsing: false },
            failure: None,
        };
        app.settle();
        app
    }

    #[cfg(test)]
    pub fn set_locale(&mut self, locale: &str) {
        self.context.locales = vec![locale.to_owned()];
    }

    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    /// From here on words are printed as lines, in the player's own language. Returns why the
    /// screens were not in it, if they were not.
    pub fn leave_the_screen(&self) -> Option<String> {
        let excuse = script::excuse(self.context.language).is_some();
        language::set(self.context.language);
        excuse.then(|| script::in_english(self.context.language.name()))
    }

    /// The words to leave in the terminal, or why the program failed.
    pub fn finish(mut self) -> Result<Option<String>, Failure> {
        self.close_from(0);
        self.failure.map_or(Ok(self.said), Err)
    }

    pub fn outputs(&mut self) -> Vec<AppOutput> {
        std::mem::take(&mut self.outside.outputs)
    }

    pub fn wants_mouse(&self) -> bool {
        self.stack.last().is_some_and(|top| top.kind() != ScreenKind::Selectable)
    }

    pub fn deadline(&self) -> Option<Duration> {
        let screens = self.stack.iter().filter_map(|screen| screen.deadline(&self.context));
        screens.chain(self.flash.as_ref().map(|flash| flash.until)).min()
    }

    pub fn tick(&mut self, now: Duration) {
        self.context.now = now;
        self.flash.take_if(|flash| flash.until <= now);
        for screen in &mut self.stack {
            screen.tick(&mut self.context);
        }
        self.settle();
    }

    pub fn hear(&mut self, news: &News) {
        match news {
            News::Trouble(failure) | News::RuleSets(Err(failure)) => {
                self.said = Some(sentence(&failure.message))
            }
            News::RuleSets(Ok((sets, done))) => {
                self.context.settings.rule_sets = sets.clone();
                self.context.flash(done);
            }
            _ => {}
        }
        for screen in &mut self.stack {
            screen.hear(news, &mut self.context);
        }
        self.settle();
    }

    pub fn input(&mut self, event: Event) {
        match event {
            // Windows reports a key's release too.
            Event::Key(key) if key.kind == KeyEventKind::Press => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => {
                let Some(top) = self.stack.last_mut() else { return };
                match top.field() {
                    Some(field) => field.insert(&text),
                    None => top.paste(&text, &mut self.context),
                }
            }
            _ => {}
        }
        self.settle();
    }

    fn keys(&mut self) -> Keys {
        let Some(top) = self.stack.last_mut() else { return Keys::default() };
        top.keys(&self.context).complete(top.field().is_some())
    }

    fn key(&mut self, key: KeyEvent) {
        self.said = None;
        self.flash = None;
        let AppContext { locales, language, .. } = &self.context;
        let locales = locales.iter().map(String::as_str).chain([language.tag()]);
        let (code, certainty) = layouts::latin(key.code, locales);
        if key.modifiers == KeyModifiers::CONTROL && certainty != Certainty::Guess {
            match code {
                KeyCode::Char('c') => return self.context.push(AppChange::Exit),
                KeyCode::Char('l') => return self.context.push(AppChange::Do(AppOutput::Redraw)),
                KeyCode::Char('z') => return self.context.push(AppChange::Do(AppOutput::Suspend)),
                _ => {}
            }
        }
        let field = self.stack.last_mut().and_then(|top| top.field());
        if field.is_some_and(|field| field.edit(key)) {
            return;
        }
        let plain = !key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
        let command = if plain { self.keys().command(code) } else { None };
        if command.is_some_and(|command| !command.is_allowed(certainty)) {
            return self.context.flash(say!("tui-window-latin-keys"));
        }
        self.press(command);
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let under = self.spots.at(Position::new(mouse.column, mouse.row));
        let command = match (mouse.kind, under) {
            (MouseEventKind::Down(MouseButton::Left), _) => return self.click(under),
            (MouseEventKind::ScrollUp, _) => ScreenCommand::Up,
            (MouseEventKind::ScrollDown, _) => ScreenCommand::Down,
            (MouseEventKind::Moved, Some(ScreenCommand::Pick(item))) => ScreenCommand::Point(item),
            _ => return,
        };
        if let Some(top) = self.stack.last_mut() {
            top.act(command, &mut self.context);
        }
    }

    /// The second half of a double click must not answer the prompt that the first half brought.
    fn click(&mut self, command: Option<ScreenCommand>) {
        let now = self.context.now;
        if self.answered.is_some_and(|then| now < then + DOUBLE_CLICK) {
            return;
        }
        self.said = None;
        self.flash = None;
        self.press(command);
        let sends = |change: &AppChange| {
            matches!(change, AppChange::Do(AppOutput::Node(NodeRequest::Send(_))))
        };
        self.answered = self.context.changes.iter().any(sends).then_some(now);
    }

    fn press(&mut self, command: Option<ScreenCommand>) {
        let keys = self.keys();
        let Some(top) = self.stack.last_mut() else { return };
        top.pressed(command, &mut self.context);
        match command {
            Some(ScreenCommand::Help) if top.kind() == ScreenKind::Keys => self.context.back(),
            Some(ScreenCommand::Help) => self.context.open(Reader::keys(&keys)),
            Some(ScreenCommand::Exit) => self.context.push(AppChange::Exit),
            Some(command) => top.act(command, &mut self.context),
            None => {}
        }
    }

    /// Carries out what the screens have asked for.
    fn settle(&mut self) {
        while !self.context.changes.is_empty() {
            let mut moved = false;
            for action in std::mem::take(&mut self.context.changes) {
                moved |=
                    !matches!(action, AppChange::Say(_) | AppChange::Flash(_) | AppChange::Do(_));
                self.apply(action);
            }
            if moved && let Some(top) = self.stack.last_mut() {
                self.spots = Spots::default();
                top.shown(&mut self.context);
            }
        }
        language::set(script::drawn(self.context.language, self.theme().ascii));
        let browsing =
            self.stack.get(self.page()).is_some_and(|screen| screen.kind() == ScreenKind::Browser);
        let outside = &mut self.outside;
        if std::mem::replace(&mut outside.browsing, browsing) != browsing {
            outside.outputs.push(AppOutput::Node(NodeRequest::Browse(browsing)));
        }
        if outside.saved != self.context.settings {
            outside.saved = self.context.settings.clone();
            outside.outputs.push(AppOutput::Node(NodeRequest::Save(outside.saved.clone().into())));
        }
    }

    fn apply(&mut self, action: AppChange) {
        let find = |kind| self.stack.iter().position(|screen| screen.kind() == kind);
        match action {
            AppChange::Open(screen) => self.stack.push(screen),
            AppChange::Back => self.close_from(self.stack.len().saturating_sub(1)),
            AppChange::Close(kind) => self.close_from(find(kind).unwrap_or(self.stack.len())),
            AppChange::Home => self.close_from(find(ScreenKind::Home).map_or(0, |home| home + 1)),
            AppChange::Exit => self.close_from(0),
            AppChange::Fail(failure) if self.stack.is_empty() => self.failure = Some(failure),
            AppChange::Fail(failure) => {
                self.said = None;
                self.stack.push(Box::new(Choose::failure(&failure)));
            }
            AppChange::Say(words) => self.said = Some(words),
            AppChange::Flash(words) => {
                // Long enough to read at a child's speed.
                let time = FLASH + FLASH_PER_LETTER * words.chars().count() as u32;
                self.flash = Some(Flash { words, until: self.context.now + time });
            }
            AppChange::Do(output) => self.outside.outputs.push(output),
        }
    }

    fn close_from(&mut self, depth: usize) {
        for screen in self.stack.split_off(depth) {
            if screen.kind() == ScreenKind::Table {
                self.outside.outputs.push(AppOutput::Node(NodeRequest::Stand));
                self.said = screen.parting_words().map(say);
            }
        }
    }

    /// The depth of the highest screen that fills the window.
    fn page(&self) -> usize {
        self.stack
            .iter()
            .rposition(|screen| !matches!(screen.kind(), ScreenKind::Dialog | ScreenKind::Keys))
            .unwrap_or(0)
    }

    fn theme(&self) -> Theme {
        Theme { ascii: self.theme.ascii || self.context.settings.ascii, ..self.theme }
    }

    /// Returns where the cursor belongs, if someone is typing.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let window = buffer.area;
        let page = self.page();
        let keys = self.keys();
        let mut canvas = Canvas::new(buffer, self.theme());
        let (columns, rows) = MIN_WINDOW;
        if window.width < columns || window.height < rows {
            let plea = say!("tui-window-too-small", columns = columns, rows = rows);
            canvas.prose(&mut { window }, &plea, BOLD);
        } else {
            let mut body = window.inner(Margin::new(1, 0));
            let foot = draw::take_bottom(&mut body, 1);
            for screen in &mut self.stack[page..] {
                canvas.new_layer();
                screen.draw(&mut canvas, body, &self.context);
            }
            match self.said.as_ref().or(self.flash.as_ref().map(|flash| &flash.words)) {
                Some(words) => draw_said(&mut canvas, foot, words),
                None => keys.draw_hints(&mut canvas, foot),
            }
        }
        let (spots, cursor) = canvas.finish();
        self.spots = spots;
        cursor
    }
}

/// Long words grow upward from the foot.
fn draw_said(canvas: &mut Canvas, foot: Rect, words: &str) {
    let height = draw::wrap(words, foot.width).len().min(foot.y.into()) as u16;
    let mut area = Rect { y: foot.bottom() - height, height, ..foot };
    Clear.render(area, canvas.buffer);
    canvas.prose(&mut area, words, WARNING);
}

//! Text to read: the keys, a table's rules, a game's story, and the rules of both games.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::play;
use crate::base::phrase::{Argument, Phrase};
use crate::game::{Game, Rules};
use crate::ui::language::say;
use crate::ui::tui::draw::{self, BOLD, Canvas, KEY, MUTED, PLAIN, Scroll};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, Screen, ScreenKind};
use crate::view::{LobbyView, RulesView};

/// A text in a box over another screen, or on a page of its own.
pub struct Reader {
    title: String,
    /// The text at a given width.
    lines: Box<dyn Fn(u16) -> Vec<Line<'static>>>,
    scroll: Scroll,
    kind: ScreenKind,
}

impl Reader {
    pub fn new(title: impl Argument, lines: impl Fn(u16) -> Vec<Line<'static>> + 'static) -> Self {
        Self {
            title: say(title),
            lines: Box::new(lines),
            scroll: Scroll::default(),
            kind: ScreenKind::Dialog,
        }
    }

    pub fn on_a_page(self) -> Self {
        Self { kind: ScreenKind::Page, ..self }
    }

    pub fn at_the_end(self) -> Self {
        Self { scroll: Scroll::END, ..self }
    }

    pub fn keys(keys: &Keys) -> Self {
        let mut rows = keys.list();
        rows.push(("Ctrl-C".to_owned(), say!("tui-help-interrupt-key")));
        let lines = move |width| {
            let row = |(keys, label): &(String, String)| {
                draw::hang(Span::styled(draw::fit(keys, 26), KEY), label, PLAIN, width)
            };
            rows.iter().flat_map(row).collect()
        };
        Self { kind: ScreenKind::Keys, ..Self::new(say!("tui-help-keys-title"), lines) }
    }

    /// The rules on offer, after the table's policy.
    pub fn table(lobby: &LobbyView) -> Self {
        let sentences = [&lobby.policy[..], &lobby.rules.lines].concat();
        Self::new(&lobby.rules.title, move |width| bullets(&sentences, width))
    }

    pub fn rules(rules: &RulesView) -> Self {
        let sentences = rules.lines.clone();
        Self::new(&rules.title, move |width| bullets(&sentences, width))
    }
}

pub fn bullets(sentences: &[Phrase], width: u16) -> Vec<Line<'static>> {
    let bullet = |sentence: &Phrase| draw::hang(Span::styled("• ", MUTED), sentence, PLAIN, width);
    sentences.iter().flat_map(bullet).collect()
}

impl Screen for Reader {
    fn kind(&self) -> ScreenKind {
        self.kind
    }

    fn keys(&self, _: &AppContext) -> Keys {
        Keys::default()
            .up_down(say!("tui-key-scroll"))
            .pages(say!("tui-key-page"))
            .confirm(say!("tui-key-close"))
            .unhinted()
            .back(say!("tui-key-back"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        match command {
            ScreenCommand::Back | ScreenCommand::Confirm => context.back(),
            _ => self.scroll.follow(command),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        const WIDTH: u16 = 62;
        if self.kind == ScreenKind::Page {
            let body = canvas.page(area, &self.title);
            return self.scroll.draw(canvas, body, (self.lines)(body.width));
        }
        let lines = (self.lines)(WIDTH);
        let body = canvas.dialog(area, &self.title, WIDTH, lines.len() as u16);
        self.scroll.draw(canvas, body, lines);
    }
}

/// How each game is played. It ends by offering a game, or the way out.
pub struct RuleBook {
    game: Game,
    scroll: Scroll,
}

impl RuleBook {
    pub fn new(game: Game) -> Self {
        Self { game, scroll: Scroll::default() }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines = bullets(&RulesView::new(Rules::classic(self.game)).lines, width);
        lines.extend([Line::default(), Line::styled(say!("tui-help-presets-title"), BOLD)]);
        let presets = self.game.presets().iter().skip(1).map(|preset| (preset.name, preset.about));
        let options = self.game.options().map(|spec| (spec.name, spec.about));
        for (name, about) in presets.chain(options) {
            lines.extend(draw::hang(Span::styled(format!("{name:<15}"), KEY), about, PLAIN, width));
        }
        lines
    }
}

impl Screen for RuleBook {
    fn keys(&self, _: &AppContext) -> Keys {
        let keys = Keys::default()
            .left_right(say!("tui-key-game"))
            .up_down(say!("tui-key-scroll"))
            .pages(say!("tui-key-page"));
        keys.confirm(say!("tui-key-play"))
            .letter('x', ScreenCommand::Exit, say!("term-menu-exit-key"))
            .back(say!("tui-key-back"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        match command {
            ScreenCommand::Left | ScreenCommand::Right => {
                *self = Self::new(draw::turn(&Game::ALL, self.game, 1));
            }
            ScreenCommand::Pick(game) => *self = Self::new(Game::ALL[game]),
            ScreenCommand::Confirm => play::start(self.game, context),
            ScreenCommand::Back => context.back(),
            _ => self.scroll.follow(command),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        let mut body = canvas.page(area, &say!("term-menu-rules"));
        let mut tabs = draw::take(&mut body, 1);
        for (number, game) in Game::ALL.into_iter().enumerate() {
            canvas.tab(&mut tabs, number, &say(game.title()), game == self.game);
        }
        draw::take(&mut body, 1);
        let mut foot = draw::take_bottom(&mut body, 1);
        canvas.button(
            &mut foot,
            "Enter",
            &say!("term-menu-play-game", game = self.game.title()),
            ScreenCommand::Confirm,
        );
        canvas.button(&mut foot, "x", &say!("term-menu-exit"), ScreenCommand::Exit);
        let lines = self.lines(body.width);
        self.scroll.draw(canvas, body, lines);
    }
}

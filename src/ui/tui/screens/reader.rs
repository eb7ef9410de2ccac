//! Text to read: the keys, a table's rules, a game's story, and the rules of both games.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::play;
use crate::game::{Game, Rules};
use crate::ui::tui::draw::{self, BOLD, Canvas, KEY, MUTED, PLAIN, Scroll};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Kind, Screen};
use crate::view::RulesView;

/// A text in a box over another screen, or on a page of its own.
pub struct Reader {
    title: String,
    /// The text at a given width.
    lines: Box<dyn Fn(u16) -> Vec<Line<'static>>>,
    scroll: Scroll,
    kind: Kind,
}

impl Reader {
    pub fn new(title: &str, lines: impl Fn(u16) -> Vec<Line<'static>> + 'static) -> Self {
        Self {
            title: title.to_owned(),
            lines: Box::new(lines),
            scroll: Scroll::default(),
            kind: Kind::Dialog,
        }
    }

    pub fn on_a_page(self) -> Self {
        Self { kind: Kind::Page, ..self }
    }

    pub fn at_the_end(self) -> Self {
        Self { scroll: Scroll::END, ..self }
    }

    pub fn keys(keys: &Keys) -> Self {
        let mut rows = keys.list();
        rows.push(("Ctrl-C".to_owned(), "exit at once; a game is saved"));
        let line = |(keys, label): &(String, &'static str)| {
            Line::from(vec![Span::styled(draw::fit(keys, 26), KEY), Span::raw(*label)])
        };
        Self { kind: Kind::Keys, ..Self::new("Keys", move |_| rows.iter().map(line).collect()) }
    }

    pub fn rules(rules: &RulesView) -> Self {
        let sentences = rules.lines.clone();
        Self::new(&rules.title.to_string(), move |width| {
            bullets(&Vec::from_iter(sentences.iter().map(ToString::to_string)), width)
        })
    }
}

pub fn bullets(sentences: &[String], width: u16) -> Vec<Line<'static>> {
    let bullet = |sentence: &String| draw::hang(Span::styled("• ", MUTED), sentence, PLAIN, width);
    sentences.iter().flat_map(bullet).collect()
}

impl Screen for Reader {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn keys(&self, _: &Context) -> Keys {
        Keys::default().up_down("scroll").pages("page").confirm("close").unhinted().back("back")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Back | Command::Confirm => context.back(),
            _ => self.scroll.follow(command),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        const WIDTH: u16 = 62;
        if self.kind == Kind::Page {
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
        let mut lines = bullets(
            &Vec::from_iter(
                RulesView::new(Rules::classic(self.game)).lines.iter().map(ToString::to_string),
            ),
            width,
        );
        lines.extend([Line::default(), Line::styled("Other ways to play", BOLD)]);
        let presets = self.game.presets().iter().skip(1).map(|it| (it.name, it.about));
        for (name, about) in presets.chain(self.game.options().map(|it| (it.name, it.about))) {
            lines.extend(draw::hang(
                Span::styled(format!("{name:<15}"), KEY),
                &about.to_string(),
                PLAIN,
                width,
            ));
        }
        lines
    }
}

impl Screen for RuleBook {
    fn keys(&self, _: &Context) -> Keys {
        let keys = Keys::default().left_right("game").up_down("scroll").pages("page");
        keys.confirm("play").letter('x', Command::Exit, "exit").back("back")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Left | Command::Right => {
                *self = Self::new(draw::turn(&Game::ALL, self.game, 1));
            }
            Command::Pick(game) => *self = Self::new(Game::ALL[game]),
            Command::Confirm => play::start(self.game, context),
            Command::Back => context.back(),
            _ => self.scroll.follow(command),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let mut body = canvas.page(area, "Rules");
        let mut tabs = draw::take(&mut body, 1);
        for (number, game) in Game::ALL.into_iter().enumerate() {
            canvas.tab(&mut tabs, number, &game.title().to_string(), game == self.game);
        }
        draw::take(&mut body, 1);
        let mut foot = draw::take_bottom(&mut body, 1);
        canvas.button(&mut foot, "Enter", &format!("Play {}", self.game.title()), Command::Confirm);
        canvas.button(&mut foot, "x", "Exit", Command::Exit);
        let lines = self.lines(body.width);
        self.scroll.draw(canvas, body, lines);
    }
}

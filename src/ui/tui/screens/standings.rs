//! Who wins most, from the saved games.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::ui::standings;
use crate::ui::tui::draw::{self, Canvas, KEY, MUTED, PLAIN, Scroll};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Screen};
use crate::view::Standings;

pub struct StandingsScreen {
    text: String,
    scroll: Scroll,
}

impl StandingsScreen {
    pub fn new(standings: &Standings) -> Self {
        Self { text: standings::text(standings), scroll: Scroll::default() }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for paragraph in self.text.split("\n\n") {
            // A table's rows are set in below its head.
            if let Some((head, _)) = paragraph.split_once("\n  ") {
                lines.push(Line::styled(head.to_owned(), KEY));
                lines
                    .extend(paragraph.lines().skip(1).map(|it| Line::styled(it.to_owned(), PLAIN)));
            } else {
                lines.extend(draw::hang(
                    Span::raw(""),
                    &paragraph.replace('\n', " "),
                    MUTED,
                    width,
                ));
            }
            lines.push(Line::default());
        }
        lines
    }
}

impl Screen for StandingsScreen {
    fn keys(&self, _: &Context) -> Keys {
        Keys::default().up_down("scroll").pages("page").back("back")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Back => context.back(),
            _ => self.scroll.follow(command),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let body = canvas.page(area, "Standings");
        let lines = self.lines(body.width);
        self.scroll.draw(canvas, body, lines);
    }
}

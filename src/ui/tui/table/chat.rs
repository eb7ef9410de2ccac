//! Talk at the table.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::base::limits::TYPED_BYTES;
use crate::ui::tui::draw::{self, Canvas, Field, MUTED, Scroll};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, News, Screen, ScreenKind, Ticket};
use crate::ui::tui::stage::chat_lines;
use crate::view::{ChatLine, Intent};

pub struct ChatDialog {
    ticket: Ticket,
    history: Vec<ChatLine>,
    scroll: Scroll,
    field: Field,
}

impl ChatDialog {
    pub fn new(ticket: Ticket, history: Vec<ChatLine>) -> Self {
        Self { ticket, history, scroll: Scroll::END, field: Field::new(TYPED_BYTES, "") }
    }
}

impl Screen for ChatDialog {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn keys(&self, _: &AppContext) -> Keys {
        Keys::default()
            .on(&[KeyCode::Enter], ScreenCommand::Confirm, say!("tui-key-send"))
            .up_down(say!("tui-key-scroll"))
            .back(say!("tui-key-back"))
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        let text = self.field.text().to_owned();
        match command {
            // A line that is refused stays, to be shortened or sent again.
            ScreenCommand::Confirm if !text.is_empty() => {
                if context.send(Intent::Chat { text, speaker: Default::default() }) {
                    context.back();
                }
            }
            ScreenCommand::Confirm | ScreenCommand::Back => context.back(),
            _ => self.scroll.follow(command),
        }
    }

    fn hear(&mut self, news: &News, _: &mut AppContext) {
        if let News::Update(ticket, update) = news
            && *ticket == self.ticket
            && update.view.chat != self.history
        {
            self.history = update.view.chat.clone();
            self.scroll = Scroll::END;
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        const WIDTH: u16 = 56;
        let mut lines: Vec<_> =
            self.history.iter().flat_map(|line| chat_lines(line, WIDTH)).collect();
        if lines.is_empty() {
            lines = draw::hang(Span::raw(""), say!("tui-chat-about"), MUTED, WIDTH);
        }
        let mut body =
            canvas.dialog(area, &say!("tui-chat-title"), WIDTH, lines.len().min(10) as u16 + 2);
        self.field.draw(canvas, draw::take_bottom(&mut body, 1), true);
        draw::take_bottom(&mut body, 1);
        self.scroll.draw(canvas, body, lines);
    }
}

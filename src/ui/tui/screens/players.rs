//! Asks how many play on this keyboard, then their names.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Reader, setup};
use crate::base::limits::NAME_BYTES;
use crate::base::phrase::Phrase;
use crate::client::{ChairKind, Draft};
use crate::ui::language::say;
use crate::ui::tui::draw::{self, BOLD, Canvas, Field, MUTED, Selection};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, Screen};
use crate::view::RulesView;

pub struct PlayersForm {
    draft: Draft,
    count: usize,
    /// Empty until the count is settled.
    names: Vec<Field>,
    cursor: Selection,
}

/// The field for the name of this keyboard's player number `index`, from 0.
pub fn name_field(index: usize, context: &AppContext) -> Field {
    let suggestion = if index == 0 {
        context.name().to_string()
    } else {
        say!("term-setup-player-number", number = index + 1)
    };
    Field::new(NAME_BYTES, suggestion)
}

/// Puts what has been typed into the draft's first chairs.
pub fn write_names(fields: &[Field], draft: &mut Draft) {
    for (chair, field) in draft.chairs.iter_mut().zip(fields) {
        chair.name = field.text().to_owned();
    }
}

impl PlayersForm {
    pub fn new(draft: Draft) -> Self {
        let count = *draft.rules.seats().start();
        Self { draft, count, names: Vec::new(), cursor: Selection::default() }
    }

    fn counts(&self) -> Vec<usize> {
        self.draft.rules.seats().filter(|&seats| self.draft.rules.can_seat(seats)).collect()
    }

    fn ask_names(&mut self, count: usize, context: &AppContext) {
        self.count = count;
        self.cursor = Selection::default();
        self.draft.set_count(ChairKind::Person, count);
        self.names = (0..count).map(|index| name_field(index, context)).collect();
    }

    fn next_name(&mut self, context: &mut AppContext) {
        let mut draft = self.draft.clone();
        write_names(&self.names[..=self.cursor.at], &mut draft);
        if self.cursor.at + 1 == self.count {
            setup::suggest_and_start(draft, context);
        } else if context.unless_refused(draft.players()).is_some() {
            self.cursor.at += 1;
        }
    }
}

impl Screen for PlayersForm {
    fn keys(&self, _: &AppContext) -> Keys {
        let keys = Keys::default();
        if !self.names.is_empty() {
            let label = if self.cursor.at + 1 < self.count {
                say!("tui-key-next")
            } else {
                say!("tui-key-start")
            };
            return keys
                .on(&[KeyCode::Enter], ScreenCommand::Confirm, label)
                .up_down(say!("tui-key-name"))
                .back(say!("tui-key-back"));
        }
        let digit = |keys: Keys, count: usize| {
            keys.letter(
                char::from(b'0' + count as u8),
                ScreenCommand::Pick(count),
                say!("tui-key-player-count"),
            )
            .unhinted()
        };
        let keys = self
            .counts()
            .into_iter()
            .fold(keys.left_right(say!("tui-key-choose")).confirm(say!("tui-key-next")), digit);
        keys.letter('u', ScreenCommand::Rules, say!("tui-key-rules")).back(say!("tui-key-back"))
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.names.get_mut(self.cursor.at)
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        match (self.names.is_empty(), command) {
            (true, ScreenCommand::Left) => self.count = draw::turn(&self.counts(), self.count, -1),
            (true, ScreenCommand::Right) => self.count = draw::turn(&self.counts(), self.count, 1),
            (true, ScreenCommand::Confirm) => self.ask_names(self.count, context),
            (true, ScreenCommand::Pick(count)) => self.ask_names(count, context),
            (true, ScreenCommand::Rules) => {
                context.open(Reader::rules(&RulesView::new(self.draft.rules)))
            }
            (true, ScreenCommand::Back) => context.back(),
            (true, _) | (_, ScreenCommand::Point(_)) => {}
            (_, ScreenCommand::Confirm) => self.next_name(context),
            (_, ScreenCommand::Back) => self.names.clear(),
            _ => _ = self.cursor.follow(command, self.count),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        let rules = RulesView::new(self.draft.rules);
        let mut body = canvas.page(draw::centre(area, 64, 18), &say(&rules.title));
        canvas.prose(&mut body, Phrase::paragraph(rules.lines.iter().take(2)), MUTED);
        draw::take(&mut body, 1);
        let (least, most) = self.draft.rules.seats().into_inner();
        let question = match self.names.len() {
            0 => say!("tui-players-ask-count", least = least, most = most),
            count => say!("tui-players-ask-names", count = count),
        };
        canvas.prose(&mut body, &question, BOLD);
        draw::take(&mut body, 1);
        if self.names.is_empty() {
            let mut row = draw::take(&mut body, 1);
            for count in self.counts() {
                canvas.tab(&mut row, count, &count.to_string(), count == self.count);
            }
            return;
        }
        for (index, name) in self.names.iter().enumerate() {
            let label = say!("term-setup-player-number", number = index + 1);
            let focus = index == self.cursor.at;
            let room = canvas.label(&mut body, index, &label, focus, draw::label_width([&label]));
            name.draw(canvas, Rect { width: room.width.min(28), ..room }, focus);
        }
        draw::take(&mut body, 1);
        let label = if self.cursor.at + 1 < self.count {
            say!("tui-players-next")
        } else {
            say!("tui-players-start")
        };
        canvas.button(&mut draw::take(&mut body, 1), "Enter", &label, ScreenCommand::Confirm);
    }
}

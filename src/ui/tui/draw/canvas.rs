//! A frame being drawn. Whatever falls outside it is clipped.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::{
    ACCENT, BOLD, KEY, MUTED, SELECTED, Theme, centre, fit, hang, take, take_bottom, take_left,
    widest, wrap,
};
use crate::base::phrase::Argument;
use crate::ui::language::say;
use crate::ui::tui::keys::ScreenCommand;

/// The places that can be clicked. A later one lies over an earlier one.
#[derive(Default)]
pub struct Spots(Vec<(Rect, ScreenCommand)>);

impl Spots {
    pub fn at(&self, position: Position) -> Option<ScreenCommand> {
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, command)| command)
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub(super) cursor: Option<Position>,
    spots: Spots,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        Self { buffer, theme, cursor: None, spots: Spots::default() }
    }

    /// What has been drawn so far stays in sight, and out of reach.
    pub fn new_layer(&mut self) {
        self.spots = Spots::default();
        self.cursor = None;
    }

    pub fn finish(self) -> (Spots, Option<Position>) {
        self.theme.reduce(self.buffer);
        (self.spots, self.cursor)
    }

    pub fn spot(&mut self, area: Rect, command: ScreenCommand) {
        self.spots.0.push((area, command));
    }

    /// Colours that `style` leaves unset stay as they were.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains(Position::new(x, y)) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    /// Draws on the first row of `area`, and cuts with an ellipsis what is too long.
    pub fn line<'l>(&mut self, mut area: Rect, line: impl Into<Line<'l>>) {
        let line = line.into();
        let spare = usize::from(area.width).saturating_sub(line.width()) as u16;
        match line.alignment {
            Some(Alignment::Center) => take_left(&mut area, spare / 2),
            Some(Alignment::Right) => take_left(&mut area, spare),
            _ => area,
        };
        if area.height == 0 {
            #[cfg(test)]
            super::cuts::note(&line.to_string());
            return;
        }
        for span in &line.spans {
            let place = take_left(&mut area, span.width().try_into().unwrap_or(u16::MAX));
            let text = fit(&span.content, place.width);
            self.put(place.x, place.y, &text, line.style.patch(span.style));
        }
    }

    /// Draws a line at the top of `area`, which shrinks by it. Returns the row.
    pub fn say<'l>(&mut self, area: &mut Rect, line: impl Into<Line<'l>>) -> Rect {
        let row = take(area, 1);
        self.line(row, line);
        row
    }

    /// The same for several lines. Returns their rows.
    pub fn lines(&mut self, area: &mut Rect, lines: Vec<Line>) -> Rect {
        let rows = take(area, lines.len() as u16);
        let mut left = rows;
        for line in lines {
            self.say(&mut left, line);
        }
        rows
    }

    pub fn prose(&mut self, area: &mut Rect, text: impl Argument, style: Style) {
        let lines = wrap(&say(text), area.width).into_iter().map(|line| Line::styled(line, style));
        self.lines(area, lines.collect());
    }

    /// Returns the rows that it takes.
    pub fn centred_prose(&mut self, area: &mut Rect, text: impl Argument, style: Style) -> Rect {
        let lines = wrap(&say(text), area.width).into_iter().map(|line| Line::styled(line, style));
        self.lines(area, lines.map(Line::centered).collect())
    }

    /// A title with a rule after it.
    pub fn heading(&mut self, area: &mut Rect, title: &str) {
        let rule = "─".repeat(usize::from(area.width).saturating_sub(title.width() + 1));
        self.say(area, vec![Span::styled(title, KEY), Span::raw(" "), Span::styled(rule, MUTED)]);
    }

    /// Begins a screen of text, which keeps a readable size in a large window. Returns its body.
    pub fn page(&mut self, area: Rect, title: &str) -> Rect {
        let mut body = centre(area, 100, 32).inner(Margin::new(1, 0));
        let roomy = body.height > 20;
        take(&mut body, roomy.into());
        self.heading(&mut body, title);
        take(&mut body, 1);
        body.height = body.height.saturating_sub(roomy.into());
        body
    }

    /// Clears a box in the middle of `area`, with this much room inside. Returns the inside.
    pub fn dialog(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        let frame = centre(area, width + 6, height.saturating_add(4));
        for y in frame.top()..frame.bottom() {
            // Half of a wide character would hide the border.
            let beside = self.buffer.cell_mut((frame.x.saturating_sub(1), y));
            if let Some(cell) = beside.filter(|cell| cell.symbol().width() > 1) {
                cell.set_symbol(" ");
            }
        }
        Clear.render(frame, self.buffer);
        self.border(frame, ACCENT);
        self.line(frame.inner(Margin::new(2, 0)), Line::styled(format!(" {title} "), BOLD));
        frame.inner(Margin::new(3, 2))
    }

    pub fn border(&mut self, area: Rect, style: Style) {
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(style);
        block.render(area, self.buffer);
    }

    /// A row of a list, which a click picks.
    pub fn item(&mut self, row: Rect, number: usize, label: &str, selected: bool) {
        let text = fit(&format!(" {} {label}", if selected { "▸" } else { " " }), row.width);
        self.line(row, Line::styled(text, if selected { SELECTED } else { Style::new() }));
        self.spot(row, ScreenCommand::Pick(number));
    }

    /// A key and what it does, at the left of `row`, which shrinks by it.
    pub fn button(&mut self, row: &mut Rect, key: &str, label: &str, command: ScreenCommand) {
        let key = Span::styled(format!(" {key} "), SELECTED);
        let line = Line::from(vec![key, Span::raw(" "), Span::raw(label)]);
        let place = take_left(row, line.width() as u16);
        take_left(row, 3);
        self.line(place, line);
        self.spot(place, command);
    }

    /// One of a row of choices, at the left of `row`, which shrinks by it.
    pub fn tab(&mut self, row: &mut Rect, number: usize, label: &str, selected: bool) {
        let text = if selected { format!("[ {label} ]") } else { format!("  {label}  ") };
        let place = take_left(row, text.width() as u16);
        take_left(row, 1);
        self.line(place, Line::styled(text, if selected { SELECTED } else { Style::new() }));
        self.spot(place, ScreenCommand::Pick(number));
    }

    /// The value of a row of a form, which arrows change.
    pub fn value(&mut self, mut rest: Rect, number: usize, value: &str, focus: bool) {
        let (left, right) = if focus { ("‹ ", " ›") } else { ("  ", "  ") };
        let text = format!("{left}{value}{right}");
        rest.width = rest.width.min(text.width() as u16);
        self.line(rest, Line::styled(text, if focus { SELECTED } else { BOLD }));
        self.spot(rest, ScreenCommand::Turn(number, 1));
        self.spot(take_left(&mut rest, 2), ScreenCommand::Turn(number, -1));
    }

    /// The name of a row of a form, in a column of `width` at the top of `area`, which shrinks by
    /// it. Returns the room for its value.
    pub fn label(
        &mut self,
        area: &mut Rect,
        number: usize,
        label: &str,
        focus: bool,
        width: u16,
    ) -> Rect {
        let style = if focus { KEY } else { Style::new() };
        let indent = &label[..label.len() - label.trim_start().len()];
        let lead = Span::styled(format!("{} {indent}", if focus { "▸" } else { " " }), style);
        let rows = self.lines(area, hang(lead, label, style, width));
        self.spot(rows, ScreenCommand::Pick(number));
        let mut room = take_bottom(&mut { rows }, 1);
        take_left(&mut room, width);
        room
    }
}

/// The width of a form's column of these labels.
pub fn label_width(labels: impl IntoIterator<Item = impl AsRef<str>>) -> u16 {
    (widest(labels) + 2).max(17)
}

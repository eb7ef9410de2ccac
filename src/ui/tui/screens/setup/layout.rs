//! Draws the set-up form: the seats on the left, and the rules on the right.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::SetupForm;
use super::rows::{Purpose, RowText, SetupRow};
use crate::ui::language::say;
use crate::ui::tui::draw::{self, ACCENT, Canvas, KEY, MUTED};
use crate::ui::tui::keys::ScreenCommand;
use crate::ui::tui::screens::settings::on_or_off;

/// The width of the column of labels.
const LABELS: u16 = 17;

/// A line of a column.
enum ColumnLine {
    Heading(String),
    SetupRow(usize, SetupRow),
}

impl SetupForm {
    pub(super) fn draw_form(&mut self, canvas: &mut Canvas, area: Rect) {
        let Purpose { title, button, .. } = self.purpose();
        let mut right = canvas.page(draw::centre(area, 80, 22), &title);
        canvas.button(
            &mut draw::take_bottom(&mut right, 1),
            "Enter",
            &button,
            ScreenCommand::Confirm,
        );
        let about = self.describe(self.focus()).about;
        let height = draw::wrap(&about, right.width).len().max(2) as u16;
        canvas.prose(&mut draw::take_bottom(&mut right, height), &about, ACCENT);
        let width = right.width / 2;
        let mut left = draw::take_left(&mut right, width);
        left.width = width.saturating_sub(2);
        let rows = self.rows();
        let entry = |row| {
            rows.iter()
                .position(|&listed| listed == row)
                .map(|number| ColumnLine::SetupRow(number, row))
        };
        let seats = rows.iter().skip(1).take_while(|&&row| row != SetupRow::Preset);
        let seats: Vec<_> = seats.filter_map(|&row| entry(row)).collect();
        let mut rules = Vec::new();
        for (group, specs) in self.draft.rules.game().groups() {
            rules.push(ColumnLine::Heading(say(group.title())));
            rules.extend(specs.into_iter().map(SetupRow::Rule).filter_map(entry));
        }
        for (mut column, head, entries) in
            [(left, SetupRow::Game, seats), (right, SetupRow::Preset, rules)]
        {
            if let Some(ColumnLine::SetupRow(number, row)) = entry(head) {
                self.draw_row(number, row, canvas, &mut column);
            }
            draw::take(&mut column, 1);
            self.draw_column(&entries, canvas, column);
        }
    }

    /// The width of a row's label, in a column this wide.
    fn label_width(&self, row: SetupRow, column: u16) -> u16 {
        match row {
            SetupRow::Rule(_) => {
                column.saturating_sub(4 + draw::widest([true, false].map(on_or_off)).max(3))
            }
            // A long value takes room from its label, which then has two lines.
            _ => LABELS.min(column.saturating_sub(draw::widest([self.describe(row).value]) + 4)),
        }
    }

    fn height(&self, entry: &ColumnLine, column: u16) -> usize {
        let ColumnLine::SetupRow(_, row) = entry else { return 1 };
        let label = self.describe(*row).label;
        let indent = 2 + label.len() - label.trim_start().len();
        draw::wrap(&label, self.label_width(*row, column).saturating_sub(indent as u16)).len()
    }

    /// It scrolls, to keep the row in focus in view.
    fn draw_column(&mut self, entries: &[ColumnLine], canvas: &mut Canvas, mut area: Rect) {
        let heights: Vec<_> = entries.iter().map(|entry| self.height(entry, area.width)).collect();
        let overflows = heights.iter().sum::<usize>() > area.height.into();
        let foot = draw::take_bottom(&mut area, overflows.into());
        let focus = entries
            .iter()
            .position(|entry| matches!(entry, ColumnLine::SetupRow(at, _) if *at == self.cursor.at))
            .unwrap_or(0);
        let fits =
            |first: &usize| heights[*first..=focus].iter().sum::<usize>() <= area.height.into();
        let first = (0..focus).find(fits).unwrap_or(focus);
        for (entry, height) in entries.iter().zip(heights).skip(first) {
            if height > area.height.into() {
                canvas.line(
                    foot,
                    Line::styled(format!("↓ {}", say!("tui-window-more-rows")), KEY)
                        .right_aligned(),
                );
                return canvas.spot(foot, ScreenCommand::PageDown);
            }
            match entry {
                ColumnLine::Heading(heading) => {
                    _ = canvas.say(&mut area, Line::styled(heading.as_str(), MUTED))
                }
                &ColumnLine::SetupRow(number, row) => self.draw_row(number, row, canvas, &mut area),
            }
        }
    }

    fn draw_row(&mut self, number: usize, row: SetupRow, canvas: &mut Canvas, area: &mut Rect) {
        let RowText { label, value, .. } = self.describe(row);
        let focus = number == self.cursor.at;
        let width = self.label_width(row, area.width);
        let mut room = canvas.label(area, number, &label, focus, width);
        match self.field_of(row) {
            Some(field) => {
                draw::take_left(&mut room, 2);
                field.draw(canvas, room, focus);
            }
            None => canvas.value(room, number, &value, focus),
        }
    }
}

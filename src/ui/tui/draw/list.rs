//! A place in a list, and a place in a text that is longer than its room.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Canvas, KEY, take_bottom};
use crate::ui::tui::keys::ScreenCommand;

const PAGE: usize = 10;

/// The selected item of a list.
#[derive(Debug, Clone, Copy, Default)]
pub struct Selection {
    pub at: usize,
    top: usize,
}

impl Selection {
    /// Moves as `command` says, in a list of `length`. Returns the item, if it was taken.
    pub fn follow(&mut self, command: ScreenCommand, length: usize) -> Option<usize> {
        let last = length.checked_sub(1)?;
        let at = self.at.min(last);
        self.at = match command {
            ScreenCommand::Up => at.checked_sub(1).unwrap_or(last),
            ScreenCommand::Down => (at + 1) % length,
            ScreenCommand::PageUp => at.saturating_sub(PAGE),
            ScreenCommand::PageDown => (at + PAGE).min(last),
            ScreenCommand::First => 0,
            ScreenCommand::Last => last,
            ScreenCommand::Pick(item)
            | ScreenCommand::Point(item)
            | ScreenCommand::Turn(item, _) => Some(item).filter(|&item| item <= last)?,
            _ => at,
        };
        matches!(command, ScreenCommand::Confirm | ScreenCommand::Pick(_)).then_some(self.at)
    }

    /// The items to show in `rows`, the selected one among them.
    pub fn window(&mut self, length: usize, rows: u16) -> Range<usize> {
        let rows = usize::from(rows).max(1);
        self.at = self.at.min(length.saturating_sub(1));
        self.top = self.top.min(length.saturating_sub(rows));
        self.top = self.top.clamp((self.at + 1).saturating_sub(rows), self.at);
        self.top..length.min(self.top + rows)
    }
}

/// The first line in sight.
#[derive(Debug, Clone, Copy, Default)]
pub struct Scroll(usize);

impl Scroll {
    pub const END: Self = Self(usize::MAX);

    pub fn follow(&mut self, command: ScreenCommand) {
        self.0 = match command {
            ScreenCommand::Up => self.0.saturating_sub(1),
            ScreenCommand::Down => self.0.saturating_add(1),
            ScreenCommand::PageUp => self.0.saturating_sub(PAGE),
            ScreenCommand::PageDown => self.0.saturating_add(PAGE),
            ScreenCommand::First => 0,
            ScreenCommand::Last => usize::MAX,
            _ => self.0,
        };
    }

    /// If the lines don't all fit, the last row says which way there are more.
    pub fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, lines: Vec<Line>) {
        let overflows = lines.len() > area.height.into();
        let foot = take_bottom(&mut area, overflows.into());
        let last = lines.len().saturating_sub(area.height.into());
        self.0 = self.0.min(last);
        let in_sight = lines.into_iter().skip(self.0).take(area.height.into()).collect();
        canvas.lines(&mut area, in_sight);
        if !overflows {
            return;
        }
        let (more, command) = if self.0 < last {
            (format!("↓ {}", say!("tui-window-more-rows")), ScreenCommand::PageDown)
        } else {
            (format!("↑ {}", say!("tui-window-more-rows")), ScreenCommand::PageUp)
        };
        canvas.line(foot, Line::styled(more, KEY).right_aligned());
        canvas.spot(foot, command);
    }
}

/// The value that is `steps` on from `current`, going round.
pub fn turn<T: Copy + PartialEq>(values: &[T], current: T, steps: i32) -> T {
    let at = values.iter().position(|&value| value == current).unwrap_or(0);
    values[(at as i32 + steps).rem_euclid(values.len() as i32) as usize]
}

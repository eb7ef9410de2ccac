//! A line of text being typed.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::words::head;
use super::{BOLD, Canvas, MUTED, fit};
use crate::base::text;

#[derive(Debug, Clone)]
pub struct Field {
    typed: String,
    /// In bytes, between two characters.
    cursor: usize,
    max_bytes: usize,
    /// What stands until something is typed.
    suggestion: String,
}

impl Field {
    pub fn new(max_bytes: usize, suggestion: impl Into<String>) -> Self {
        Self { typed: String::new(), cursor: 0, max_bytes, suggestion: suggestion.into() }
    }

    pub fn text(&self) -> &str {
        if self.typed.trim().is_empty() { &self.suggestion } else { self.typed.trim() }
    }

    pub fn clear(&mut self) {
        self.typed = String::new();
        self.cursor = 0;
    }

    /// Line breaks become spaces. Control characters, and what is past the limit, are dropped.
    pub fn insert(&mut self, raw: &str) {
        for typed in raw.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter }) {
            let safe = typed == ' ' || !text::clean(&typed.to_string(), usize::MAX).is_empty();
            if safe && self.typed.len() + typed.len_utf8() <= self.max_bytes {
                self.typed.insert(self.cursor, typed);
                self.cursor += typed.len_utf8();
            }
        }
    }

    /// Returns whether the key was one that types or edits.
    pub fn edit(&mut self, key: KeyEvent) -> bool {
        let (before, after) = self.typed.split_at(self.cursor);
        let previous = self.cursor - before.graphemes(true).next_back().map_or(0, str::len);
        let next = self.cursor + after.graphemes(true).next().map_or(0, str::len);
        let word = before.trim_end().rfind(' ').map_or(0, |space| space + 1);
        // Windows reports AltGr as Control and Alt together, and that types a character.
        let control = key.modifiers == KeyModifiers::CONTROL;
        match (key.code, control) {
            (KeyCode::Char('u'), true) => self.clear(),
            (KeyCode::Char('w'), true) => self.remove(word, self.cursor),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => {
                self.remove(previous, self.cursor);
            }
            (KeyCode::Delete, _) => self.remove(self.cursor, next),
            (KeyCode::Left, _) => self.cursor = previous,
            (KeyCode::Right, _) => self.cursor = next,
            (KeyCode::Home, _) | (KeyCode::Char('a'), true) => self.cursor = 0,
            (KeyCode::End, _) | (KeyCode::Char('e'), true) => self.cursor = self.typed.len(),
            (KeyCode::Char(typed), false) => self.insert(&typed.to_string()),
            _ => return false,
        }
        true
    }

    fn remove(&mut self, from: usize, to: usize) {
        self.typed.replace_range(from..to, "");
        self.cursor = from;
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect, focus: bool) {
        let width = usize::from(row.width);
        let mut start = 0;
        while focus && start < self.cursor && self.typed[start..self.cursor].width() >= width {
            start += self.typed[start..self.cursor].graphemes(true).next().map_or(1, str::len);
        }
        let (text, style) = match &self.typed[start..] {
            "" => (&*self.suggestion, MUTED),
            typed => (head(typed, width), BOLD),
        };
        let style = if focus { style.add_modifier(Modifier::UNDERLINED) } else { style };
        canvas.line(row, Line::styled(fit(text, row.width), style));
        if focus && !row.is_empty() {
            let column = self.typed[start..self.cursor].width() as u16;
            canvas.cursor = Some(Position::new(row.x + column, row.y));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grapheme_is_edited_whole() {
        let mut field = Field::new(99, "");
        field.insert("Zoe\u{308}李");
        for key in [KeyCode::Left, KeyCode::Backspace, KeyCode::Char('é')] {
            assert!(field.edit(key.into()));
        }
        assert_eq!(field.text(), "Zoé李");
    }

    #[test]
    fn a_paste_is_cleaned_and_bounded() {
        let mut field = Field::new(6, "Ann");
        assert_eq!(field.text(), "Ann");
        field.insert("a\x1b\u{202e}b\nc李明");
        assert_eq!(field.text(), "ab c");
    }
}

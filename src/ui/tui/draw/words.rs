//! Text made to fit. Width is display width, and a cut falls between graphemes.

use crate::base::phrase::Argument;
use crate::ui::language::say;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The longest start of `text` that is at most `width` wide.
pub(super) fn head(text: &str, width: usize) -> &str {
    let mut used = 0;
    let over = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > width
    });
    &text[..over.map_or(text.len(), |(at, _)| at)]
}

/// `text` at exactly this width: padded, or cut with an ellipsis.
pub fn fit(text: &str, width: u16) -> String {
    let width = usize::from(width);
    #[cfg(test)]
    if text.trim_end().width() > width {
        super::cuts::note(text);
    }
    let cut = match width {
        _ if text.width() <= width => text.to_owned(),
        0 => String::new(),
        _ => format!("{}…", head(text, width - 1)),
    };
    format!("{cut}{}", " ".repeat(width.saturating_sub(cut.width())))
}

/// The width of the widest of `texts`.
pub fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> u16 {
    texts.into_iter().map(|text| text.as_ref().width() as u16).max().unwrap_or(0)
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width);
    let mut lines: Vec<String> = Vec::new();
    for mut word in text.split_whitespace() {
        if let Some(line) = lines.last_mut().filter(|line| line.width() + word.width() < width) {
            *line += " ";
            *line += word;
            continue;
        }
        while let piece = head(word, width)
            && !piece.is_empty()
        {
            lines.push(piece.to_owned());
            word = &word[piece.len()..];
        }
    }
    lines
}

/// `text` wrapped beside `lead`, which stands on the first line alone.
pub fn hang(
    lead: Span<'static>,
    text: impl Argument,
    style: Style,
    width: u16,
) -> Vec<Line<'static>> {
    let indent = Span::raw(" ".repeat(lead.width()));
    let pieces = wrap(&say(text), width.saturating_sub(lead.width() as u16));
    let leads = std::iter::once(lead).chain(std::iter::repeat(indent));
    leads
        .zip(pieces)
        .map(|(lead, piece)| Line::from(vec![lead, Span::styled(piece, style)]))
        .collect()
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_and_combining_characters_are_measured_and_never_split() {
        assert_eq!(fit("李明", 5), "李明 ");
        assert_eq!(fit("李明李明", 6), "李明… ");
        assert_eq!(fit("Zoe\u{308}lla", 4), "Zoe\u{308}…");
        assert_eq!(fit("👩\u{200d}🚀👩\u{200d}🚀", 3), "👩\u{200d}🚀…");
        assert_eq!(wrap("李明李明李 a b", 5), ["李明", "李明", "李 a", "b"]);
        assert!(wrap("李", 1).is_empty());
    }
}

//! Who wins most, from the saved games.

use ratatui::text::{Line, Span};

use super::Reader;
use crate::ui::standings;
use crate::ui::tui::draw::{self, KEY, MUTED, PLAIN};
use crate::view::Standings;

pub fn page(standings: &Standings) -> Reader {
    let text = standings::text(standings);
    Reader::new(say!("tui-saved-standings-title"), move |width| lines(&text, width)).on_a_page()
}

fn lines(text: &str, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in text.split("\n\n") {
        // A table's rows are set in below its head.
        if let Some((head, _)) = paragraph.split_once("\n  ") {
            lines.push(Line::styled(head.to_owned(), KEY));
            lines
                .extend(paragraph.lines().skip(1).map(|line| Line::styled(line.to_owned(), PLAIN)));
        } else {
            lines.extend(draw::hang(Span::raw(""), paragraph.replace('\n', " "), MUTED, width));
        }
        lines.push(Line::default());
    }
    lines
}

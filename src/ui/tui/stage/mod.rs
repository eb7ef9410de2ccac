//! A game on the screen, whether it is being played or replayed.

mod hog;
mod ludo;
mod playback;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

pub use playback::{Playback, Shown, at_pace};

use super::draw::{self, ACCENT, BOLD, Canvas, KEY, Livery, MUTED, PLAIN, WARNING};
use crate::game::Seat;
use crate::view::{Board, ChatLine, Colour, Prompt, SeatView};

/// All that a game's drawing needs.
pub struct Stage<'a> {
    pub title: &'a str,
    pub seats: &'a [SeatView],
    pub shown: &'a Shown,
    /// The open prompt, and the token whose move is previewed.
    pub choosing: Option<(&'a Prompt, usize)>,
    pub chat: &'a [ChatLine],
}

impl Stage<'_> {
    /// `controls` draws what the player can do, and shrinks its area by what it used.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, controls: &dyn Fn(&mut Canvas, &mut Rect)) {
        match &self.shown.picture.board {
            Board::Ludo { tokens, safe, .. } => {
                ludo::draw(self, tokens, safe, canvas, area, controls)
            }
            Board::Hog { scores, at_risk, goal, dice } => {
                let game = hog::Hog { scores, at_risk: *at_risk, goal: *goal, dice: *dice };
                game.draw(self, canvas, area, controls);
            }
        }
        if let Some(frame) = self.shown.confetti {
            confetti(canvas, area, frame);
        }
    }

    fn colour(&self, seat: Seat) -> Option<Colour> {
        self.seats.get(seat).map(|it| it.colour)
    }

    /// "▸ R Ann      you", in exactly `width`.
    fn seat(&self, seat: Seat, width: u16) -> Vec<Span<'static>> {
        let (player, picture) = (&self.seats[seat], &self.shown.picture);
        let on_turn = self.shown.turn == Some(seat);
        let alone = self.seats.iter().filter(|it| it.local.is_some()).count() == 1;
        let place = picture.places.iter().position(|&it| it == seat);
        let (note, style) = match place.and_then(|at| ["1st", "2nd", "3rd", "4th"].get(at)) {
            Some(&place) => (place, KEY),
            None if picture.out.contains(&seat) => ("out", MUTED),
            None if !player.present => ("away", WARNING),
            None if alone && player.local.is_some() => ("you", MUTED),
            None => (player.bot.map_or("", |level| level.name()), MUTED),
        };
        let score = self.seats.iter().any(|it| it.wins > 0).then(|| format!(" ★{}", player.wins));
        let (note, score) = (format!(" {note}"), score.unwrap_or_default());
        let room = width.saturating_sub((5 + note.len() + score.chars().count()) as u16);
        vec![
            Span::styled(if on_turn { "▸" } else { " " }, KEY),
            Livery::of(player.colour).badge(),
            Span::raw(" "),
            Span::styled(draw::fit(&player.name, room), if on_turn { BOLD } else { PLAIN }),
            Span::styled(note, style),
            Span::styled(score, ACCENT),
        ]
    }

    /// What came before the headline, as far back as fits, and under it the latest chat.
    fn story(&self, canvas: &mut Canvas, mut area: Rect) {
        if area.height < 2 {
            return;
        }
        let said = self.chat.iter().rev().take(1 + usize::from(area.height) / 8).rev();
        let mut chat: Vec<_> = said.flat_map(|line| chat_lines(line, area.width)).collect();
        chat.drain(..chat.len().saturating_sub(area.height.div_ceil(2).into()));
        let mut below = draw::take_bottom(&mut area, chat.len() as u16);
        canvas.lines(&mut below, chat);

        let rule = Line::styled("─".repeat(area.width.into()), MUTED);
        canvas.say(&mut area, rule);
        let mut lines = Vec::new();
        for told in self.shown.earlier().rev() {
            let more = told.lines(self.seats, MUTED, area.width);
            if lines.len() + more.len() > area.height.into() {
                break;
            }
            lines.splice(..0, more);
        }
        canvas.lines(&mut area, lines);
    }
}

pub fn chat_lines(line: &ChatLine, width: u16) -> Vec<Line<'static>> {
    let from = draw::fit(&line.from, width / 3);
    let lead = Span::styled(format!("{}: ", from.trim_end()), if line.mine { BOLD } else { KEY });
    draw::hang(lead, &line.text, PLAIN, width)
}

/// Falls in front of everything but words.
fn confetti(canvas: &mut Canvas, area: Rect, frame: u16) {
    for piece in 0..u32::from(area.width) {
        let scatter = piece.wrapping_mul(2_654_435_761) >> 16;
        let fallen = u32::from(frame) * (2 + scatter % 2) * u32::from(area.height) / 32;
        let Some(row) = fallen.checked_sub(scatter / 2 % u32::from(area.height.max(1))) else {
            continue;
        };
        let (x, y) = (area.x + piece as u16, area.y.saturating_add(row as u16));
        if y < area.bottom() && canvas.buffer[(x, y)].symbol() == " " {
            let colour = Livery::of(Colour::ALL[piece as usize % 4]).strong;
            canvas.put(x, y, ["★", "•", "◆"][piece as usize % 3], PLAIN.fg(colour));
        }
    }
}

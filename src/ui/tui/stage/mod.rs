//! A game on the screen, whether it is being played or replayed.

mod frame;
mod hog;
mod ludo;

use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

pub use frame::{AnimationFrame, next_frame};

use super::draw::{self, ACCENT, BOLD, Canvas, KEY, Livery, MUTED, PLAIN, WARNING};
use crate::base::limits::COLOURS;
use crate::client::StoryLine;
use crate::game::{self, Seat};
use crate::ui::language::say;
use crate::view::{Board, ChatLine, Colour, Finale, Prompt, SeatView, Timer};

/// `place` counts from 0.
fn ordinal(place: usize) -> String {
    match place {
        0 => say!("tui-game-first"),
        1 => say!("tui-game-second"),
        2 => say!("tui-game-third"),
        3 => say!("tui-game-fourth"),
        4 => say!("tui-game-fifth"),
        _ => say!("tui-game-sixth"),
    }
}

/// A prompt that is open at this screen.
#[derive(Clone, Copy)]
pub struct Choosing<'a> {
    pub prompt: &'a Prompt,
    /// The token whose move is previewed.
    pub selected: usize,
}

/// All that a game's drawing needs.
pub struct GameDrawing<'a> {
    pub title: &'a str,
    pub seats: &'a [SeatView],
    pub shown: AnimationFrame<'a>,
    pub choosing: Option<Choosing<'a>>,
    pub chat: &'a [ChatLine],
    pub timer: Option<Timer>,
    /// How the game went, which takes the story's place once it is over.
    pub finale: Option<&'a Finale>,
    pub side_game: bool,
    /// Whether every person is away, so that no bot plays for them.
    pub deserted: bool,
}

impl GameDrawing<'_> {
    /// `controls` draws what the player can do, and shrinks its area by what it used.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, controls: &dyn Fn(&mut Canvas, &mut Rect)) {
        match &self.shown.picture.board {
            Board::Ludo { arms, tokens, safe, .. } => {
                ludo::draw(self, *arms, tokens, safe, canvas, area, controls)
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

    /// The title names each house rule. It gets a second row if the controls can spare one.
    fn heading(&self, canvas: &mut Canvas, area: &mut Rect) {
        if area.height > 20 && draw::wrap(self.title, area.width).len() == 2 {
            canvas.prose(area, self.title, KEY);
        } else {
            canvas.say(area, Line::styled(self.title, KEY));
        }
        if self.side_game {
            canvas.prose(area, say!("page-game-side-game"), WARNING);
        }
    }

    fn colour(&self, seat: Seat) -> Option<Colour> {
        self.seats.get(seat).map(|player| player.colour)
    }

    fn arm(&self, seat: Seat) -> usize {
        game::ludo::arm(seat, self.seats.len()).into()
    }

    fn sitter(&self, arm: usize) -> Option<Seat> {
        (0..self.seats.len()).find(|&seat| self.arm(seat) == arm)
    }

    /// The colour of whoever sits at `arm`. Empty arms share out the colours that are left.
    fn colour_at(&self, arm: usize) -> Colour {
        if let Some(seat) = self.sitter(arm) {
            return self.seats[seat].colour;
        }
        let empty_before = (0..arm).filter(|&earlier| self.sitter(earlier).is_none()).count();
        let is_free = |colour: &Colour| self.seats.iter().all(|seat| seat.colour != *colour);
        Colour::ALL.into_iter().filter(is_free).nth(empty_before).unwrap_or(Colour::ALL[arm])
    }

    /// "▸ R Ann      you", in exactly `width`.
    fn seat(&self, seat: Seat, width: u16) -> Vec<Span<'static>> {
        let player = &self.seats[seat];
        let picture = &self.shown.picture;
        let on_turn = self.shown.turn == Some(seat);
        let alone = self.seats.iter().filter(|other| other.local.is_some()).count() == 1;
        let teams = picture.board.has_teams();
        let place = picture.places.iter().position(|&placed| placed == seat);
        let place = if teams { place.map(|_| 0) } else { place };
        // Only the others need to see how long they have waited.
        let timer = self.timer.filter(|timer| {
            timer.seat == seat && (timer.limit.is_some() || player.local.is_none())
        });
        let (note, style) = match place {
            Some(place) => (ordinal(place), KEY),
            None if picture.out.contains(&seat) => (say!("term-table-seat-out"), MUTED),
            None if player.away && self.deserted => (say!("tui-game-note-away"), WARNING),
            None if player.away => (say!("tui-game-note-stand-in"), WARNING),
            None if let Some(timer) = timer => {
                let seconds = timer.seconds;
                let note = match timer.limit {
                    Some(_) => say!("term-table-seconds-left", seconds = seconds),
                    None => say!("tui-game-note-waited", seconds = seconds),
                };
                (note, if timer.urgent { WARNING } else { KEY })
            }
            None if !player.present => (say!("tui-game-note-away"), WARNING),
            None if alone && player.local.is_some() => (say!("tui-game-note-own-seat"), MUTED),
            None => (player.bot.map(|level| say(level.label())).unwrap_or_default(), MUTED),
        };
        let score =
            self.seats.iter().any(|other| other.wins > 0).then(|| format!(" ★{}", player.wins));
        let partner = picture.board.partner(seat).and_then(|partner| self.colour(partner));
        let partner =
            partner.map(|colour| format!(" +{}", Livery::of(colour).letter)).unwrap_or_default();
        let note = format!(" {note}");
        let score = partner + &score.unwrap_or_default();
        let room = width.saturating_sub((5 + note.width() + score.width()) as u16);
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
        if let Some(finale) = self.finale {
            return self.draw_finale(finale, canvas, area);
        }
        let mut lines = Vec::new();
        for told in self.shown.earlier().rev() {
            let more = story_lines(told, self.seats, MUTED, area.width);
            if lines.len() + more.len() > area.height.into() {
                break;
            }
            lines.splice(..0, more);
        }
        canvas.lines(&mut area, lines);
    }

    /// As many of the places and the highlights as fit whole.
    fn draw_finale(&self, finale: &Finale, canvas: &mut Canvas, mut area: Rect) {
        for place in &finale.places {
            let rank = Span::styled(place.rank.to_string(), KEY);
            let badge = Livery::of(self.seats[place.seat].colour).badge();
            let lines = draw::hang(Span::raw(" ".repeat(5)), &place.text, PLAIN, area.width);
            if lines.len() > area.height.into() {
                return;
            }
            let rows = canvas.lines(&mut area, lines);
            canvas.line(rows, vec![rank, badge]);
        }
        for highlight in &finale.highlights {
            let told = StoryLine { seat: Some(highlight.seat), text: highlight.text.clone() };
            let lines = story_lines(&told, self.seats, MUTED, area.width);
            if lines.len() <= area.height.into() {
                canvas.lines(&mut area, lines);
            }
        }
    }

    /// A block in the colour of whoever has won, across the three rows in the middle of `area`.
    fn banner(&self, canvas: &mut Canvas, area: Rect) {
        let Some(banner) = self.shown.banner else { return };
        let Some(colour) = self.colour(banner.seat) else { return };
        let style = Livery::of(colour).solid();
        let words = Line::styled(format!("    {}    ", say(&banner.text)), style);
        let mut block = draw::centre(area, words.width() as u16, 3);
        let blank = Line::styled(" ".repeat(block.width.into()), style);
        canvas.lines(&mut block, vec![blank.clone(), words, blank]);
    }
}

pub fn story_lines(
    told: &StoryLine,
    seats: &[SeatView],
    style: Style,
    width: u16,
) -> Vec<Line<'static>> {
    let livery = told.seat.and_then(|seat| seats.get(seat)).map(|player| Livery::of(player.colour));
    let lead = Span::styled("▎", livery.map_or(style, |livery| Style::new().fg(livery.strong)));
    let line = |words| Line::from(vec![lead.clone(), Span::styled(words, style)]);
    draw::wrap(&say(&told.text), width.saturating_sub(1)).into_iter().map(line).collect()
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
        let x = area.x + piece as u16;
        let y = area.y.saturating_add(row as u16);
        let is_blank = |cell: &Cell| cell.symbol() == " " && cell.modifier.is_empty();
        if y < area.bottom() && is_blank(&canvas.buffer[(x, y)]) {
            let colour = Livery::of(Colour::ALL[piece as usize % COLOURS]).strong;
            canvas.put(x, y, ["★", "•", "◆"][piece as usize % 3], PLAIN.fg(colour));
        }
    }
}

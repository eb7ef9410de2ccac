//! Luck or skill: everyone's chance of winning through a game, and an account of each player.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::bullets;
use super::course::CourseScreen;
use crate::base::phrase::Phrase;
use crate::ui::tui::draw::{self, BOLD, Canvas, Livery, MUTED, PLAIN, Pixels, Scroll, WARNING};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, Screen};
use crate::ui::tui::table::dice_table;
use crate::view::{Review, SeatView};

/// More would leave no room for the names.
const TABS_IN_A_ROW: usize = 4;

pub struct ReviewScreen {
    review: Review,
    seats: Vec<SeatView>,
    selected: usize,
    scroll: Scroll,
}

impl ReviewScreen {
    /// It opens on this computer's player, or else the first who is not a bot.
    pub fn new(review: &Review, seats: &[SeatView]) -> Self {
        let likeliest = |at: &usize| (seats[*at].local.is_none(), seats[*at].bot.is_some());
        let selected = (0..seats.len()).min_by_key(likeliest).unwrap_or(0);
        Self { review: review.clone(), seats: seats.to_vec(), selected, scroll: Scroll::default() }
    }

    fn has_mistakes(&self) -> bool {
        self.review.players.get(self.selected).is_some_and(|player| !player.mistakes.is_empty())
    }

    fn select(&mut self, seat: usize) {
        self.selected = seat % self.seats.len().max(1);
        self.scroll = Scroll::default();
    }

    /// The chances are stacked, so each player is a band as thick as their chance.
    fn draw_chart(&self, canvas: &mut Canvas, mut area: Rect) {
        let Some(last) = self.review.chart.len().checked_sub(1) else { return };
        let axis = draw::take_bottom(&mut area, 1);
        let span = usize::from(area.width).saturating_sub(1).max(1);
        let livery_at = |column: u16, depth: f64| {
            let mut sum = 0.0;
            let chances = self.review.chart[usize::from(column) * last / span].iter();
            // Partners both have their team's chance, so a row may add up to 2.
            let depth = depth * chances.clone().sum::<f64>().round().max(1.0);
            let band = chances.zip(&self.seats).find(|(chance, _)| {
                sum += **chance;
                depth < sum
            });
            band.map(|(_, seat)| Livery::of(seat.colour))
        };
        let mut pixels = Pixels::new(area.width, 2 * area.height);
        for at in Rect::new(0, 0, area.width, 2 * area.height).positions() {
            let depth = (f64::from(at.y) + 0.5) / f64::from(2 * area.height);
            let Some(livery) = livery_at(at.x, depth) else { continue };
            if canvas.theme.paints() {
                pixels.set(at.x, at.y, livery.strong);
            } else {
                canvas.put(
                    area.x + at.x,
                    area.y + at.y / 2,
                    livery.pattern,
                    PLAIN.fg(livery.strong),
                );
            }
        }
        pixels.draw(canvas, area.x, area.y);
        for (number, seat) in self.seats.iter().enumerate() {
            let y = area.y + area.height * (2 * number as u16 + 1) / (2 * self.seats.len() as u16);
            canvas.line(Rect { y, ..area }, Livery::of(seat.colour).badge());
        }

        canvas.line(axis, Line::styled("─".repeat(axis.width.into()), MUTED));
        for mistake in
            self.review.players.get(self.selected).iter().flat_map(|player| &player.mistakes)
        {
            let column = (mistake.roll as usize).min(last) * span / last.max(1);
            canvas.put(axis.x + column as u16, axis.y, "▲", WARNING);
        }
    }

    fn account(&self, width: u16) -> Vec<Line<'static>> {
        let Some(player) = self.review.players.get(self.selected) else { return Vec::new() };
        let mut lines = bullets(&player.lines, width);
        for mistake in &player.mistakes {
            lines.extend(draw::hang(Span::styled("▲ ", WARNING), &mistake.text, PLAIN, width));
        }
        lines.push(Line::default());
        lines.extend(dice_table(
            self.seats.iter().zip(self.review.players.iter().map(|player| &player.dice)),
        ));
        lines
    }
}

impl Screen for ReviewScreen {
    fn keys(&self, _: &AppContext) -> Keys {
        Keys::default()
            .when(self.has_mistakes(), |keys| keys.confirm(say!("tui-key-mistakes")))
            .left_right(say!("tui-key-player"))
            .up_down(say!("tui-key-scroll"))
            .pages(say!("tui-key-page"))
            .back(say!("tui-key-back"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        match command {
            ScreenCommand::Left => {
                self.select((self.selected + self.seats.len()).saturating_sub(1))
            }
            ScreenCommand::Right => self.select(self.selected + 1),
            ScreenCommand::Pick(seat) => self.select(seat),
            ScreenCommand::Confirm => {
                let mut lessons = self.review.lessons(&self.seats);
                lessons.retain(|lesson| lesson.prompt.seat == self.selected);
                context.open(CourseScreen::new(lessons));
            }
            ScreenCommand::Back => context.back(),
            _ => self.scroll.follow(command),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        let mut body = draw::centre(area, 120, 44);
        let title = say!("tui-review-title");
        canvas.heading(&mut body, &title);
        let rolls = self.review.chart.len().saturating_sub(1);
        let caption = say!("tui-review-chart", rolls = rolls);
        canvas.prose(&mut body, Phrase::paragraph(&self.review.summary), BOLD);
        canvas.line(draw::take(&mut body, 1), Line::styled(caption, MUTED).right_aligned());
        if self.review.side_game {
            canvas.say(&mut body, Line::styled(say!("page-game-side-game"), WARNING));
        }
        let rows = body.height * 2 / 5 + 1;
        self.draw_chart(canvas, draw::take(&mut body, rows));
        let in_a_row = self.seats.len().div_ceil(self.seats.len().div_ceil(TABS_IN_A_ROW));
        let room = (body.width / in_a_row as u16).saturating_sub(9);
        let mut tabs = Rect::ZERO;
        for (number, seat) in self.seats.iter().enumerate() {
            if number % in_a_row == 0 {
                tabs = draw::take(&mut body, 1);
            }
            let livery = Livery::of(seat.colour);
            let key = Span::styled(livery.pattern, PLAIN.fg(livery.strong));
            let key = if canvas.theme.paints() { livery.badge() } else { key };
            canvas.line(draw::take_left(&mut tabs, key.width() as u16), key);
            let name = draw::fit(&seat.name, room);
            canvas.tab(&mut tabs, number, name.trim_end(), number == self.selected);
        }
        draw::take(&mut body, 1);
        let lines = self.account(body.width);
        self.scroll.draw(canvas, body, lines);
    }
}

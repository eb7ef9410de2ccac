//! Double Hog: the dice, and the race to the goal.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::GameDrawing;
use crate::game::Seat;
use crate::ui::language::say;
use crate::ui::tui::draw::{self, BOLD, Canvas, Die, KEY, Livery, MUTED, PLAIN};

pub struct Hog<'a> {
    pub scores: &'a [i32],
    pub at_risk: Option<i32>,
    pub goal: u16,
    pub dice: usize,
}

/// The first of several sentences, and the rest.
fn first_sentence(text: &str) -> (&str, &str) {
    let end =
        [". ", "। ", "۔ "].into_iter().filter_map(|stop| Some(text.find(stop)? + stop.len())).min();
    text.split_at(end.unwrap_or(0))
}

impl Hog<'_> {
    pub fn draw(
        &self,
        stage: &GameDrawing,
        canvas: &mut Canvas,
        area: Rect,
        controls: &dyn Fn(&mut Canvas, &mut Rect),
    ) {
        // The dice give way to the scores of a fifth and a sixth player.
        let height = area.height - stage.seats.len().saturating_sub(4) as u16;
        let scale = match (area.width, height) {
            (104.., 35..) => 2,
            (_, 22..) => 1,
            _ => 0,
        };
        let mut side = draw::centre(area, 150, Die::size(scale).height + 24);
        let width = side.width * 3 / 5;
        let mut main = draw::take_left(&mut side, width);
        draw::take_left(&mut side, 3);
        let roomy = main.height > 26;

        let goal = say!("title-goal", goal = self.goal);
        let heading = Line::raw(format!("{}  {goal}", stage.title));
        if !stage.title.contains(&goal) && heading.width() <= usize::from(main.width) {
            canvas.line(main, Line::styled(goal, MUTED).right_aligned());
        }
        stage.heading(canvas, &mut main);
        draw::take(&mut main, u16::from(scale > 0));
        self.draw_dice(stage, canvas, draw::take(&mut main, Die::size(scale).height), scale);
        draw::take(&mut main, u16::from(scale > 0));
        let mut headline = draw::take(&mut main, 3 + u16::from(scale > 0));
        if let Some(told) = stage.shown.headline() {
            // The throw has a line to itself, and what it does has the rest.
            let text = say(&told.text);
            let (throw, result) = first_sentence(&text);
            canvas.centred_prose(&mut headline, throw, PLAIN);
            canvas.centred_prose(&mut headline, result, BOLD);
        }
        for seat in 0..stage.seats.len().min(self.scores.len()) {
            self.draw_score(stage, canvas, draw::take(&mut main, 1), seat);
            draw::take(&mut main, roomy.into());
        }
        let has_spare_row = main.height > 4;
        draw::take(&mut main, has_spare_row.into());
        controls(canvas, &mut main);

        if stage.shown.banner.is_some() {
            stage.banner(canvas, draw::take(&mut side, 3));
        } else {
            canvas.say(&mut side, Line::styled(say!("tui-game-story"), MUTED));
        }
        stage.story(canvas, side);
    }

    fn draw_dice(&self, stage: &GameDrawing, canvas: &mut Canvas, area: Rect, scale: u16) {
        let pitch = Die::size(scale).width + 2 + scale;
        let gap = 2 + scale;
        let left = draw::centre(area, (pitch * self.dice as u16).saturating_sub(gap), 0).x;
        let thrown = stage.shown.dice.as_ref();
        for die in 0..self.dice {
            let face = thrown.and_then(|throw| throw.faces.get(die)).copied().unwrap_or(0);
            let colour = thrown.and_then(|throw| stage.colour(throw.seat));
            Die { face, colour, scale }.draw(canvas, left + pitch * die as u16, area.y);
        }
    }

    fn draw_score(&self, stage: &GameDrawing, canvas: &mut Canvas, mut row: Rect, seat: Seat) {
        let width = (row.width / 2).min(32);
        let name = draw::take_left(&mut row, width);
        canvas.line(name, stage.seat(seat, name.width));
        let score = self.scores[seat];
        let at_risk =
            if stage.shown.picture.turn == Some(seat) { self.at_risk.unwrap_or(0) } else { 0 };
        let mut spans = vec![Span::styled(format!("{score:>4} "), BOLD)];
        if self.at_risk.is_some() {
            let unbanked = if at_risk > 0 { format!("+{at_risk}") } else { String::new() };
            spans.push(Span::styled(format!("{unbanked:<4}"), KEY));
        }
        let length = usize::from(row.width).saturating_sub(spans.iter().map(Span::width).sum());
        let reach = |points: i32| {
            (points.max(0) as usize * length).div_ceil(self.goal.max(1).into()).min(length)
        };
        let banked = reach(score);
        let hoped = reach(score + at_risk);
        let colour = PLAIN.fg(Livery::of(stage.seats[seat].colour).strong);
        spans.extend([
            Span::styled("█".repeat(banked), colour),
            Span::styled("▒".repeat(hoped - banked), colour),
            Span::styled("·".repeat(length - hoped), MUTED),
        ]);
        canvas.line(row, spans);
    }
}

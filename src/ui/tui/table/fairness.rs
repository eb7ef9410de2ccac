//! "Was that rigged?": how the latest roll was checked, and the dice so far against the odds.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::base::phrase::Phrase;
use crate::ui::language::say;
use crate::ui::tui::draw::{self, BOLD, Canvas, KEY, Livery, MUTED, PLAIN, Scroll};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, Screen};
use crate::view::{GameView, SeatDice, SeatView};

pub struct Fairness {
    game: GameView,
    scroll: Scroll,
}

impl Fairness {
    pub fn new(game: &GameView) -> Self {
        Self { game: game.clone(), scroll: Scroll::default() }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let prose = |text: &str, style| draw::hang(Span::raw(""), text, style, width);
        let mut lines = Vec::new();
        match &self.game.check {
            Some(check) => {
                let faces = Phrase::list(check.dice.iter());
                let verdict = say!("tui-fairness-roll", number = check.number, faces = faces);
                lines.extend(draw::hang(Span::styled("✓ ", KEY), &verdict, BOLD, width));
                lines.extend(prose(&say(Phrase::paragraph(&check.lines)), PLAIN));
                for contributor in &check.contributors {
                    let name = if contributor.mine {
                        say!("tui-fairness-own-dealer", name = &contributor.name)
                    } else {
                        say(&contributor.name)
                    };
                    let lead = Span::raw(format!("  {} ", draw::fit(&name, 30)));
                    let share = say!("tui-fairness-share", share = &contributor.share);
                    lines.extend(draw::hang(lead, &share, MUTED, width));
                }
            }
            None => lines.extend(prose(&say!("tui-fairness-no-rolls"), BOLD)),
        }
        lines.push(Line::default());
        lines.extend(dice_table(self.game.seats.iter().zip(&self.game.dice.seats)));
        lines.push(Line::default());
        for (seat, sentences) in self.game.seats.iter().zip(&self.game.dice.lines) {
            let mut told =
                draw::hang(Span::raw("    "), Phrase::paragraph(sentences), PLAIN, width);
            if let Some(first) = told.first_mut() {
                first.spans.splice(..1, [Livery::of(seat.colour).badge(), Span::raw(" ")]);
            }
            lines.extend(told);
        }
        lines.push(Line::default());
        lines.extend(prose(&say(Phrase::paragraph(&self.game.trust)), MUTED));
        lines
    }
}

/// How often each player threw each face, beside what fair dice give.
pub fn dice_table<'a>(
    seats: impl Iterator<Item = (&'a SeatView, &'a SeatDice)>,
) -> Vec<Line<'static>> {
    let face = |face: u8| format!("{:>5}", say!("tui-fairness-face-column", face = face));
    let faces = (1..=6).map(face).collect::<String>();
    let title = say!("tui-fairness-tally");
    let expected = say!("tui-fairness-expected");
    let names = draw::widest([&title]).max(19);
    let last = usize::from(draw::widest([&expected])) + 3;
    let head = format!("{}{faces}   {expected}", draw::fit(&title, names));
    let row = |(seat, dice): (&SeatView, &SeatDice)| {
        let counts: String = dice.faces.iter().map(|count| format!("{count:>5}")).collect();
        Line::from(vec![
            Livery::of(seat.colour).badge(),
            Span::raw(format!(" {}{counts}", draw::fit(&seat.name, names - 4))),
            Span::styled(format!("{:>last$.1}", dice.expected), MUTED),
        ])
    };
    [Line::styled(head, KEY)].into_iter().chain(seats.map(row)).collect()
}

impl Screen for Fairness {
    fn keys(&self, _: &AppContext) -> Keys {
        Keys::default()
            .up_down(say!("tui-key-scroll"))
            .pages(say!("tui-key-page"))
            .back(say!("tui-key-back"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        match command {
            ScreenCommand::Back => context.back(),
            _ => self.scroll.follow(command),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        let body = canvas.page(area, &say!("tui-fairness-title"));
        let lines = self.lines(body.width);
        self.scroll.draw(canvas, body, lines);
    }
}

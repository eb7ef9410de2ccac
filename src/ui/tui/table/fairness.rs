//! "Was that rigged?": how the latest roll was checked, and the dice so far against the odds.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::phrase::Phrase;
use crate::text;
use crate::ui::tui::draw::{self, BOLD, Canvas, KEY, Livery, MUTED, PLAIN, Scroll};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Screen};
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
                let faces = text::list(&check.dice.iter().map(u8::to_string).collect::<Vec<_>>());
                let verdict = format!("Roll {} came up {faces}, and it checks out.", check.number);
                lines.push(Line::from(vec![Span::styled("✓ ", KEY), Span::styled(verdict, BOLD)]));
                lines.extend(prose(&Phrase::paragraph(&check.lines).to_string(), PLAIN));
                for it in &check.contributors {
                    let name = format!("{}{}", it.name, if it.mine { " (here)" } else { "" });
                    lines.push(Line::from(vec![
                        Span::raw(format!("  {}", draw::fit(&name, 30))),
                        Span::styled(format!(" put in a number that begins {}", it.share), MUTED),
                    ]));
                }
            }
            None => lines.extend(prose("Nobody has rolled yet. Every roll will be checked.", BOLD)),
        }
        lines.push(Line::default());
        lines.extend(dice_table(self.game.seats.iter().zip(&self.game.dice.seats)));
        lines.push(Line::default());
        for (seat, sentences) in self.game.seats.iter().zip(&self.game.dice.lines) {
            let mut told = draw::hang(
                Span::raw("    "),
                &Phrase::paragraph(sentences).to_string(),
                PLAIN,
                width,
            );
            if let Some(first) = told.first_mut() {
                first.spans.splice(..1, [Livery::of(seat.colour).badge(), Span::raw(" ")]);
            }
            lines.extend(told);
        }
        lines.push(Line::default());
        lines.extend(prose(&Phrase::paragraph(&self.game.trust).to_string(), MUTED));
        lines
    }
}

/// How often each player threw each face, beside what fair dice give.
pub fn dice_table<'a>(
    seats: impl Iterator<Item = (&'a SeatView, &'a SeatDice)>,
) -> Vec<Line<'static>> {
    let faces: String = (1..=6).map(|face| format!("{face:>4}s")).collect();
    let head = format!("{:<19}{faces}   expected", "The dice so far");
    let row = |(seat, dice): (&SeatView, &SeatDice)| {
        let counts: String = dice.faces.iter().map(|count| format!("{count:>5}")).collect();
        Line::from(vec![
            Livery::of(seat.colour).badge(),
            Span::raw(format!(" {}{counts}", draw::fit(&seat.name, 15))),
            Span::styled(format!("{:>11.1}", dice.expected), MUTED),
        ])
    };
    [Line::styled(head, KEY)].into_iter().chain(seats.map(row)).collect()
}

impl Screen for Fairness {
    fn keys(&self, _: &Context) -> Keys {
        Keys::default().up_down("scroll").pages("page").back("back")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Back => context.back(),
            _ => self.scroll.follow(command),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let body = canvas.page(area, "Was that rigged?");
        let lines = self.lines(body.width);
        self.scroll.draw(canvas, body, lines);
    }
}

//! "Was that rigged?": how the latest roll was checked, and the dice so far against the odds.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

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
                lines.extend(prose(&check.lines.join(" "), PLAIN));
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
        let seats = || self.game.seats.iter().zip(&self.game.dice.seats);
        lines.extend(dice_table(seats()));
        if let Some((seat, dice)) = seats().max_by_key(|it| it.1.longest_wait)
            && dice.longest_wait > 1
        {
            let odds = match dice.wait_odds {
                ..0.01 => "under 1%".to_owned(),
                odds => draw::percent(odds),
            };
            let words = format!(
                "{} went {} rolls without a six. Fair dice do that to somebody at {odds} of tables \
                 like this one.",
                seat.name, dice.longest_wait
            );
            lines.push(Line::default());
            lines.extend(prose(&words, PLAIN));
        }
        lines.push(Line::default());
        lines.extend(prose(&self.game.trust.join(" "), MUTED));
        lines
    }
}

/// How often each player threw each face, beside what fair dice give.
pub fn dice_table<'a>(
    seats: impl Iterator<Item = (&'a SeatView, &'a SeatDice)>,
) -> Vec<Line<'static>> {
    let faces: String = (1..=6).map(|face| format!("{face:>4}s")).collect();
    let head = format!("{:<19}{faces}   expected longest wait", "The dice so far");
    let row = |(seat, dice): (&SeatView, &SeatDice)| {
        let counts: String = dice.faces.iter().map(|count| format!("{count:>5}")).collect();
        let wait = draw::count(dice.longest_wait, "roll");
        Line::from(vec![
            Livery::of(seat.colour).badge(),
            Span::raw(format!(" {}{counts}", draw::fit(&seat.name, 15))),
            Span::styled(format!("{:>11.1}{wait:>13}", dice.expected), MUTED),
        ])
    };
    [Line::styled(head, KEY)].into_iter().chain(seats.map(row)).collect()
}

impl Screen for Fairness {
    fn keys(&self) -> Keys {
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

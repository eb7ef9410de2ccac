//! The ways to start a game. The first needs no further question.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::players::Players;
use super::setup::SetupForm;
use super::{Ask, Entry};
use crate::bot::Level;
use crate::game::{Game, Rules};
use crate::node::{Plan, Setup};
use crate::ui::tui::draw::{self, BOLD, Canvas, Cursor, MUTED};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Screen};
use crate::ui::tui::table;

const WAYS: [Entry; 6] = [
    Entry {
        label: "Ludo against three bots",
        about: "The classic game. It starts at once.",
        then: |context| start(Game::Ludo, context),
    },
    Entry {
        label: "Ludo on one keyboard",
        about: "Two to four people take turns here.",
        then: |context| context.open(Players::new(classic(Game::Ludo, 0))),
    },
    Entry {
        label: "Double Hog against a bot",
        about: "Two dice, and a race to 100.",
        then: |context| table::sit(Plan::Local(classic(Game::Hog, 1)), context),
    },
    Entry {
        label: "Double Hog on one keyboard",
        about: "Two to four people take turns here.",
        then: |context| start(Game::Hog, context),
    },
    Entry {
        label: "Set up a game",
        about: "Choose the players, bots and rules.",
        then: |context| context.open(SetupForm::new(false, context)),
    },
    Entry {
        label: "Open a table",
        about: "Friends join from their computers.",
        then: |context| context.open(SetupForm::new(true, context)),
    },
];

fn classic(game: Game, bots: usize) -> Setup {
    let rules = Rules::classic(game);
    Setup { rules, players: Vec::new(), bots, level: Level::default(), hints: true }
}

/// Starts `game` as it is most often played.
pub fn start(game: Game, context: &mut Context) {
    match game {
        Game::Ludo => table::sit(Plan::Local(classic(game, 3)), context),
        Game::Hog => context.open(Players::new(classic(game, 0))),
    }
}

#[derive(Default)]
pub struct Play {
    cursor: Cursor,
}

impl Screen for Play {
    fn keys(&self) -> Keys {
        let keys = Keys::default().up_down("choose").confirm("play");
        keys.letter('n', Command::Rename, "change name").back("back")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        match (self.cursor.follow(command, WAYS.len()), command) {
            (Some(way), _) => (WAYS[way].then)(context),
            (_, Command::Rename) => context.open(Ask::own_name(context, |_| {})),
            (_, Command::Back) => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let mut below = draw::centre(area, area.width, 19);
        draw::logo(canvas, draw::take(&mut below, 6));
        let mut body = canvas.page(draw::centre(below, 74, below.height), "Play");
        for (number, way) in WAYS.iter().enumerate() {
            let mut row = draw::take(&mut body, 1);
            canvas.spot(row, Command::Pick(number));
            canvas.item(draw::take_left(&mut row, 31), number, way.label, number == self.cursor.at);
            canvas.line(row, Line::styled(format!("  {}", way.about), MUTED));
            draw::take(&mut body, number as u16 % 2);
        }
        let name = Span::styled(context.name().as_str(), BOLD);
        let line = vec![Span::raw("   You play as "), name, Span::styled("  (n to change)", MUTED)];
        let row = canvas.say(&mut body, line);
        canvas.spot(row, Command::Rename);
    }
}

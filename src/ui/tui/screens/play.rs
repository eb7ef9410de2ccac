//! The ways to start a game. The first needs no further question.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::players::Players;
use super::setup::{self, SetupForm};
use super::{Ask, Entry};
use crate::client::{ChairKind, Draft};
use crate::game::{Game, Rules};
use crate::ui::tui::draw::{self, BOLD, Canvas, MUTED, Selection};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Screen};

const WAYS: [Entry; 6] = [
    Entry {
        label: "Ludo against three bots",
        about: "It starts at once.",
        then: |context| against_bots(Game::Ludo, context),
    },
    Entry {
        label: "Ludo on one keyboard",
        about: "Two to four people take turns here.",
        then: |context| on_one_keyboard(Game::Ludo, context),
    },
    Entry {
        label: "Double Hog against a bot",
        about: "Two dice, and a race to 100.",
        then: |context| against_bots(Game::Hog, context),
    },
    Entry {
        label: "Double Hog on one keyboard",
        about: "Two to four people take turns here.",
        then: |context| on_one_keyboard(Game::Hog, context),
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

fn rules(game: Game, context: &Context) -> Rules {
    let preset = (game == Game::Ludo && context.as_in_apps).then_some("star");
    Rules::parse::<&str>(game, preset, &[]).unwrap_or(Rules::classic(game))
}

fn against_bots(game: Game, context: &mut Context) {
    let draft = Draft::new(rules(game, context), context.name().as_str(), ChairKind::Bot);
    setup::start(&draft, context);
}

fn on_one_keyboard(game: Game, context: &mut Context) {
    context.open(Players::new(Draft::new(rules(game, context), "", ChairKind::Person)));
}

/// Starts `game` as it is most often played.
pub fn start(game: Game, context: &mut Context) {
    match game {
        Game::Ludo => against_bots(game, context),
        Game::Hog => on_one_keyboard(game, context),
    }
}

#[derive(Default)]
pub struct Play {
    cursor: Selection,
}

impl Screen for Play {
    fn keys(&self, _: &Context) -> Keys {
        let keys = Keys::default().up_down("choose").confirm("play");
        keys.letter('r', Command::Rules, "change rules")
            .letter('n', Command::Rename, "change name")
            .back("back")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        match (self.cursor.follow(command, WAYS.len()), command) {
            (Some(way), _) => (WAYS[way].then)(context),
            (_, Command::Rename) => context.open(Ask::own_name(context, |_| {})),
            (_, Command::Rules) => context.as_in_apps ^= true,
            (_, Command::Back) => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let mut below = draw::centre(area, area.width, 20);
        draw::logo(canvas, draw::take(&mut below, 6));
        let mut body = canvas.page(draw::centre(below, 74, below.height), "Play");
        for (number, way) in WAYS.iter().enumerate() {
            let mut row = draw::take(&mut body, 1);
            canvas.spot(row, Command::Pick(number));
            canvas.item(draw::take_left(&mut row, 31), number, way.label, number == self.cursor.at);
            canvas.line(row, Line::styled(format!("  {}", way.about), MUTED));
            draw::take(&mut body, number as u16 % 2);
        }
        let how = match context.as_in_apps {
            false => "the classic way, with no safe squares",
            true => "as in phone apps, with safe squares",
        };
        let hint = Span::styled("  (r to change)", MUTED);
        let row = canvas
            .say(&mut body, vec![Span::raw("   Ludo is played "), Span::styled(how, BOLD), hint]);
        canvas.spot(row, Command::Rules);
        let name = Span::styled(context.name().as_str(), BOLD);
        let line = vec![Span::raw("   You play as "), name, Span::styled("  (n to change)", MUTED)];
        let row = canvas.say(&mut body, line);
        canvas.spot(row, Command::Rename);
    }
}

//! The ways to start a game. The first needs no further question.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::players::PlayersForm;
use super::setup::{self, SetupForm};
use super::{Ask, MenuItem};
use crate::client::{ChairKind, Draft, Featured};
use crate::game::{Game, Rules};
use crate::ui::language::say;
use crate::ui::tui::draw::{self, BOLD, Canvas, MUTED, Selection};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, Screen};

fn ways() -> [MenuItem; 8] {
    [
        MenuItem {
            label: say!("term-menu-ludo-bots"),
            about: say!("tui-play-ludo-bots-about"),
            then: |context| against_bots(rules(Game::Ludo, context), context),
        },
        MenuItem {
            label: say!("tui-play-ludo-shared"),
            about: say!("tui-play-shared-about"),
            then: |context| on_one_keyboard(Game::Ludo, context),
        },
        MenuItem {
            label: say!("tui-play-hog-bot"),
            about: say!("tui-play-hog-bot-about"),
            then: |context| against_bots(rules(Game::Hog, context), context),
        },
        MenuItem {
            label: say!("tui-play-hog-shared"),
            about: say!("tui-play-shared-about"),
            then: |context| on_one_keyboard(Game::Hog, context),
        },
        MenuItem {
            label: say(Featured::QUICK_LUDO.title),
            about: say(Featured::QUICK_LUDO.about),
            then: |context| against_bots(Featured::QUICK_LUDO.rules(), context),
        },
        MenuItem {
            label: say(Featured::BIG_PIG.title),
            about: say(Featured::BIG_PIG.about),
            then: |context| against_bots(Featured::BIG_PIG.rules(), context),
        },
        MenuItem {
            label: say!("tui-play-setup"),
            about: say!("tui-play-setup-about"),
            then: |context| context.open(SetupForm::new(false, context)),
        },
        MenuItem {
            label: say!("tui-play-host"),
            about: say!("tui-play-host-about"),
            then: |context| context.open(SetupForm::new(true, context)),
        },
    ]
}

fn rules(game: Game, context: &AppContext) -> Rules {
    let preset = game.profile().app_preset.filter(|_| context.as_in_apps);
    Rules::parse::<&str>(game, preset, &[]).unwrap_or(Rules::classic(game))
}

fn against_bots(rules: Rules, context: &mut AppContext) {
    let draft = Draft::new(rules, context.name().as_str(), ChairKind::Bot);
    setup::start(&draft, context);
}

fn on_one_keyboard(game: Game, context: &mut AppContext) {
    context.open(PlayersForm::new(Draft::new(rules(game, context), "", ChairKind::Person)));
}

/// Starts `game` as it is most often played.
pub fn start(game: Game, context: &mut AppContext) {
    match game {
        Game::Ludo => against_bots(rules(game, context), context),
        Game::Hog => on_one_keyboard(game, context),
    }
}

#[derive(Default)]
pub struct PlayMenu {
    cursor: Selection,
}

impl Screen for PlayMenu {
    fn keys(&self, _: &AppContext) -> Keys {
        let keys = Keys::default().up_down(say!("tui-key-choose")).confirm(say!("tui-key-play"));
        keys.letter('r', ScreenCommand::Rules, say!("tui-key-change-rules"))
            .letter('n', ScreenCommand::Rename, say!("tui-key-change-name"))
            .back(say!("tui-key-back"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        match (self.cursor.follow(command, ways().len()), command) {
            (Some(way), _) => (ways()[way].then)(context),
            (_, ScreenCommand::Rename) => context.open(Ask::own_name(context, |_| {})),
            (_, ScreenCommand::Rules) => context.as_in_apps ^= true,
            (_, ScreenCommand::Back) => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &AppContext) {
        let labels = draw::widest(ways().map(|way| way.label)) + 5;
        let abouts = draw::widest(ways().map(|way| way.about)) + 2;
        let width = (labels + abouts + 2).max(74.min(area.width));
        // Where the two columns don't fit, only the selected way is explained, below the list.
        let beside = width <= area.width;
        let rows = if beside { 23 } else { 26 };
        let mut below = draw::centre(area, area.width, rows);
        if below.height >= rows {
            draw::logo(canvas, draw::take(&mut below, 6));
        }
        let mut body =
            canvas.page(draw::centre(below, width, below.height), &say!("term-menu-play"));
        for (number, way) in ways().iter().enumerate() {
            let mut row = draw::take(&mut body, 1);
            canvas.spot(row, ScreenCommand::Pick(number));
            canvas.item(
                draw::take_left(&mut row, labels),
                number,
                &way.label,
                number == self.cursor.at,
            );
            if beside {
                canvas.line(row, Line::styled(format!("  {}", way.about), MUTED));
            }
            draw::take(&mut body, number as u16 % 2);
        }
        draw::take_left(&mut body, 3);
        if !beside {
            canvas.prose(&mut body, &ways()[self.cursor.at].about, MUTED);
        }
        let how = if context.as_in_apps {
            say!("tui-play-preset-star")
        } else {
            say!("tui-play-preset-classic")
        };
        let name = say!("tui-play-own-name", name = context.name().as_str());
        for (words, key, command) in
            [(how, "r", ScreenCommand::Rules), (name, "n", ScreenCommand::Rename)]
        {
            let hint = Span::styled(format!("  {}", say!("tui-play-change-key", key = key)), MUTED);
            let mut lines = draw::hang(Span::raw(""), &words, BOLD, body.width);
            match lines.last_mut() {
                Some(last) if last.width() + hint.width() <= body.width.into() => {
                    last.push_span(hint)
                }
                _ => lines.push(hint.into()),
            }
            let rows = canvas.lines(&mut body, lines);
            canvas.spot(rows, command);
        }
    }
}

//! The greeting and the menu.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::nearby::NearbyScreen;
use super::play::PlayMenu;
use super::reader::RuleBook;
use super::saved::{self, Saved};
use super::settings::SettingsScreen;
use super::{MenuItem, Wait, setup};
use crate::client::Draft;
use crate::game::Game;
use crate::ui::language::say;

use crate::ui::tui::draw::{self, ACCENT, BOLD, Canvas, MUTED, PLAIN, Selection};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppChange, AppContext, News, NodeRequest, Screen, ScreenKind};
use crate::view::SavedGame;

fn items() -> [MenuItem; 5] {
    [
        MenuItem {
            label: say!("term-menu-play"),
            about: say!("tui-menu-play-about"),
            then: |context| context.open(PlayMenu::default()),
        },
        MenuItem {
            label: say!("term-menu-nearby"),
            about: say!("tui-menu-nearby-about"),
            then: |context| context.open(NearbyScreen::new(false, None)),
        },
        MenuItem {
            label: say!("term-menu-resume"),
            about: say!("tui-menu-resume-about"),
            then: |context| context.open(Saved::default()),
        },
        MenuItem {
            label: say!("term-menu-rules"),
            about: say!("tui-menu-rules-about"),
            then: |context| context.open(RuleBook::new(Game::Ludo)),
        },
        MenuItem {
            label: say!("term-menu-exit"),
            about: say!("tui-menu-exit-about"),
            then: |context| context.push(AppChange::Exit),
        },
    ]
}

fn last(context: &AppContext) -> Option<Draft> {
    Draft::of_saved_setup(context.settings.last.as_ref()?)
}

#[derive(Default)]
pub struct Menu {
    cursor: Selection,
    /// The latest game that can be resumed.
    unfinished: Option<Arc<SavedGame>>,
}

impl Menu {
    /// The short cuts to a game, which stand below the menu.
    fn offers(&self, context: &AppContext) -> Vec<(String, ScreenCommand)> {
        let mut offers = Vec::new();
        if let Some(game) = &self.unfinished {
            let title = game.game.title();
            let players = draw::fit(&say(&game.players), 32);
            offers.push((
                say!("tui-menu-continue", title = title, players = players.trim_end()),
                ScreenCommand::Resume,
            ));
        }
        if let Some(draft) = last(context) {
            offers.push((
                say!("tui-menu-repeat-last", title = draft.title()),
                ScreenCommand::Rematch,
            ));
        }
        offers
    }
}

impl Screen for Menu {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Home
    }

    fn keys(&self, context: &AppContext) -> Keys {
        Keys::default()
            .up_down(say!("tui-key-choose"))
            .confirm(say!("tui-key-open"))
            .when(self.unfinished.is_some(), |keys| {
                keys.letter('c', ScreenCommand::Resume, say!("tui-key-continue"))
            })
            .when(last(context).is_some(), |keys| {
                keys.letter('a', ScreenCommand::Rematch, say!("tui-key-repeat-last")).unhinted()
            })
            .letter('p', ScreenCommand::Practise, say!("tui-key-practise"))
            .letter('w', ScreenCommand::Standings, say!("tui-key-standings"))
            .letter('s', ScreenCommand::Settings, say!("tui-key-settings"))
            .letter('q', ScreenCommand::Exit, say!("term-menu-exit-key"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        match (self.cursor.follow(command, items().len()), command, &self.unfinished) {
            (Some(item), ..) => (items()[item].then)(context),
            (_, ScreenCommand::Resume, Some(_)) => saved::resume_latest(context),
            (_, ScreenCommand::Rematch, _) => {
                if let Some(draft) = last(context) {
                    setup::start(&draft, context);
                }
            }
            (_, ScreenCommand::Practise, _) => Wait::practise(context),
            (_, ScreenCommand::Standings, _) => Wait::standings(context),
            (_, ScreenCommand::Settings, _) => context.open(SettingsScreen::default()),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, context: &mut AppContext) {
        NearbyScreen::new(false, None).paste(text, context);
    }

    fn shown(&mut self, context: &mut AppContext) {
        context.request(NodeRequest::ListGames);
    }

    fn hear(&mut self, news: &News, _: &mut AppContext) {
        if let News::Saved { games, .. } = news {
            let mut games = games.iter().flatten();
            self.unfinished = games.find(|game| game.is_waiting()).cloned();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &AppContext) {
        let games = say!("tui-menu-games-about");
        let offers = self.offers(context);
        let abouts = items().map(|item| draw::wrap(&item.about, area.width).len());
        let abouts = abouts.into_iter().max().unwrap_or(1) as u16;
        let texts = offers.iter().map(|(words, _)| words).chain([&games]);
        let prose: usize = texts.map(|text| draw::wrap(text, area.width).len()).sum();
        let height = 16 + abouts + prose as u16 + u16::from(self.unfinished.is_none());
        let mut body = draw::centre(area, area.width, height);
        draw::logo(canvas, draw::take(&mut body, 6));
        canvas.centred_prose(&mut body, say!("tui-menu-welcome"), BOLD);
        canvas.centred_prose(&mut body, &games, PLAIN);
        canvas.centred_prose(&mut body, say!("tui-menu-tagline"), PLAIN);
        draw::take(&mut body, 1);
        let width = draw::widest(items().map(|item| item.label)).max(16) + 4;
        for (number, item) in items().iter().enumerate() {
            let row = draw::centre(draw::take(&mut body, 1), width, 1);
            canvas.item(row, number, &item.label, number == self.cursor.at);
        }
        draw::take(&mut body, 1);
        canvas.centred_prose(
            &mut draw::take(&mut body, abouts),
            &items()[self.cursor.at].about,
            MUTED,
        );
        draw::take(&mut body, 1);
        for (offer, command) in offers {
            let rows = canvas.centred_prose(&mut body, offer, ACCENT);
            canvas.spot(rows, command);
        }
    }
}

//! The greeting and the menu.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::nearby::NearbyScreen;
use super::play::Play;
use super::reader::RuleBook;
use super::saved::{self, Saved};
use super::settings::Preferences;
use super::{Entry, Wait, setup};
use crate::client::Draft;
use crate::game::Game;
use crate::text;
use crate::ui::tui::draw::{self, ACCENT, BOLD, Canvas, MUTED, PLAIN, Selection};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Change, Context, Kind, News, Request, Screen};
use crate::view::{SavedGame, SavedStatus};

const ITEMS: [Entry; 5] = [
    Entry {
        label: "Play",
        about: "Against bots, on one keyboard, or with friends on your network.",
        then: |context| context.open(Play::default()),
    },
    Entry {
        label: "Nearby tables",
        about: "Join or watch a game that someone has opened.",
        then: |context| context.open(NearbyScreen::new(false, None)),
    },
    Entry {
        label: "Resume",
        about: "Go on with a saved game, or look back on a finished one.",
        then: |context| context.open(Saved::default()),
    },
    Entry {
        label: "Rules",
        about: "How Ludo and Double Hog are played.",
        then: |context| context.open(RuleBook::new(Game::Ludo)),
    },
    Entry { label: "Exit", about: "See you soon.", then: |context| context.push(Change::Exit) },
];

fn last(context: &Context) -> Option<Draft> {
    Draft::of_recipe(context.settings.last.as_ref()?)
}

#[derive(Default)]
pub struct Menu {
    cursor: Selection,
    /// The latest game that can be resumed.
    unfinished: Option<SavedGame>,
}

impl Screen for Menu {
    fn kind(&self) -> Kind {
        Kind::Home
    }

    fn keys(&self, context: &Context) -> Keys {
        Keys::default()
            .up_down("choose")
            .confirm("open")
            .when(self.unfinished.is_some(), |keys| keys.letter('c', Command::Resume, "continue"))
            .when(last(context).is_some(), |keys| {
                keys.letter('a', Command::Rematch, "the same as last time").unhinted()
            })
            .letter('w', Command::Standings, "standings")
            .letter('s', Command::Settings, "settings")
            .letter('q', Command::Exit, "exit")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        match (self.cursor.follow(command, ITEMS.len()), command, &self.unfinished) {
            (Some(item), ..) => (ITEMS[item].then)(context),
            (_, Command::Resume, Some(game)) => saved::resume(game, context),
            (_, Command::Rematch, _) => {
                if let Some(draft) = last(context) {
                    setup::start(&draft, context);
                }
            }
            (_, Command::Standings, _) => Wait::standings(context),
            (_, Command::Settings, _) => context.open(Preferences::default()),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        NearbyScreen::new(false, None).paste(text, context);
    }

    fn shown(&mut self, context: &mut Context) {
        context.request(Request::ListGames);
    }

    fn hear(&mut self, news: &News, _: &mut Context) {
        if let News::Saved { games, .. } = news {
            let mut games = games.iter().flatten();
            self.unfinished = games.find(|game| game.status == SavedStatus::Unfinished).cloned();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let last = last(context);
        let mut body = draw::centre(area, area.width, 19 + u16::from(last.is_some()));
        draw::logo(canvas, draw::take(&mut body, 6));
        canvas.centred_prose(&mut body, "Welcome to Fairroll!", BOLD);
        let games = "Race four tokens home in Ludo, or roll your way to 100 in Double Hog.";
        canvas.centred_prose(&mut body, games, PLAIN);
        canvas.centred_prose(&mut body, "No server, and dice that nobody can cheat.", PLAIN);
        draw::take(&mut body, 1);
        for (number, item) in ITEMS.iter().enumerate() {
            let row = draw::centre(draw::take(&mut body, 1), 20, 1);
            canvas.item(row, number, item.label, number == self.cursor.at);
        }
        draw::take(&mut body, 1);
        canvas.centred_prose(&mut body, ITEMS[self.cursor.at].about, MUTED);
        draw::take(&mut body, 1);
        if let Some(game) = &self.unfinished {
            let players = draw::fit(&text::list(&game.players), 32);
            let (title, players) = (game.game.title(), players.trim_end());
            let offer = format!("Press c to continue {title} with {players}");
            let row = canvas.say(&mut body, Line::styled(offer, ACCENT).centered());
            canvas.spot(row, Command::Resume);
        }
        if let Some(draft) = last {
            let title = draw::fit(&draft.title().to_string(), 34);
            let offer = format!("Press a for the same as last time: {}", title.trim_end());
            let row = canvas.say(&mut body, Line::styled(offer, ACCENT).centered());
            canvas.spot(row, Command::Rematch);
        }
    }
}
